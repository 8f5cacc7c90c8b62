// The settings of away mode, with their defaults.
import * as v from "valibot"
import { flag, optionalModel, wholeNumber } from "../../support/setting.ts"

const DOLLARS = "an amount in dollars above 0"
const COMMAND = 'a shell command, such as "npm test"'

export const awayModeSettings = v.object({
  enabled: flag(false, "Keep away mode on. Otherwise `/companion-away` or `companion away on` starts it for 16 hours."),
  waitMs: wholeNumber(600_000, "How long a question or a permission prompt waits for a person.", { min: 1 }),
  retryMs: wholeNumber(
    60_000,
    "The wait before a session that its provider failed is resumed. It doubles each time, up to 15 minutes.",
    { min: 1 },
  ),
  keepAwake: flag(true, "Keep the machine from sleeping while away mode has work running or planned."),
  fallbackModel: optionalModel("The model that a session moves to when its own cannot go on, as `provider/model`."),
  maxCost: v.optional(
    v.pipe(
      v.number(DOLLARS),
      v.gtValue(0, DOLLARS),
      v.description("Stop a session that has spent this many dollars, subagents included, since you last wrote in it."),
    ),
  ),
  maxTotalCost: v.optional(
    v.pipe(
      v.number(DOLLARS),
      v.gtValue(0, DOLLARS),
      v.description(
        "Stop all work and the queue once the project has spent this many dollars since away mode came on, or in the last 24 hours where it is always on.",
      ),
    ),
  ),
  check: v.optional(
    v.pipe(
      v.string(COMMAND),
      v.regex(/^[^\0]*$/, COMMAND),
      v.description(
        "A shell command that verifies finished work. A project's file can only suggest one. Empty is none.",
      ),
    ),
  ),
  checkTimeoutMs: wholeNumber(900_000, "The check is ended after this long.", { min: 1 }),
  maxRounds: wholeNumber(3, "How often a failed check goes back to the agent. With 0, it never does."),
})

export type AwayModeSettings = v.InferOutput<typeof awayModeSettings>
