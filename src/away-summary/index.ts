// What the user should know before leaving, in the same words for `/companion-away`, `away on` and `doctor`.
import { existsSync } from "node:fs"
import { join } from "node:path"
import type { Merged } from "../config/merge.ts"
import type { Config } from "../config/schema.ts"
import { nextPin, pinFile, type PinReading, readPin } from "../core/check/file.ts"
import type { Environment, ProjectPaths } from "../core/paths.ts"
import { openDestinations } from "../destinations/index.ts"
import type { AwaySummary } from "../protocol/away-summary.ts"
import { terminalSafe } from "../support/text.ts"
import { describeMs } from "../support/time.ts"
import { findOffers } from "./offers.ts"
import { showCommand } from "./show-command.ts"

type Fact = AwaySummary["facts"][number]

interface Input {
  paths: ProjectPaths
  env: Environment
  /** The settings in force. */
  config: Config
  /** The config files as they are now, from which the next check would be pinned. */
  latest: Merged
  isAway: boolean
}

const fact = (text: string): Fact => ({ text: terminalSafe(text), isGap: false })
const gap = (text: string): Fact => ({ text: terminalSafe(text), isGap: true })

export function summariseAway({ paths, env, config, latest, isAway }: Input): AwaySummary {
  const reading = readPin(pinFile(paths))
  const next = nextPin(reading.pin, latest.config.awayMode.check)
  const command = isPinInForce(reading, isAway, config) ? (reading.pin?.command ?? null) : next.command
  const facts = [
    ...describeCheck(command, next.isRemembered, config),
    ...(reading.problem ? [gap(reading.problem)] : []),
    ...(next.command === command ? [] : [describeDifference(next.command)]),
    ...(existsSync(join(paths.root, ".git"))
      ? []
      : [gap("Git: this folder is in no repository, so changes and weakened tests cannot be known")]),
    describeBudget(config),
    ...describeCalls(config, env),
  ]
  const offers = command || next.command ? [] : findOffers(paths, latest.suggestedCheck)
  return { facts, offers, isRemembered: next.isRemembered }
}

/** Otherwise the summary tells of the check that switching on, or the first message, will pin. */
function isPinInForce({ pin, problem }: PinReading, isAway: boolean, { awayMode }: Config): boolean {
  return problem !== undefined || (awayMode.enabled ? pin !== undefined : isAway)
}

function describeCheck(command: string | null, isRemembered: boolean, { awayMode }: Config): Fact[] {
  if (!command) return [gap('Check: none, so finished work will read "not checked"')]
  const { checkTimeoutMs, maxRounds } = awayMode
  const origin = isRemembered ? "Remembered for this project" : "From your config"
  const rounds =
    maxRounds === 0
      ? "never goes back to the agent"
      : `goes back to the agent ${maxRounds === 1 ? "once" : `up to ${maxRounds} times`}`
  return [
    fact(`Check: ${showCommand(command)}`),
    fact(`  ${origin}. It may take ${describeMs(checkTimeoutMs)}, and a failure ${rounds}`),
  ]
}

function describeDifference(configured: string | null): Fact {
  const start = "Once you switch away mode on again, or keep it on,"
  return gap(
    configured ? `${start} your config's check counts: ${showCommand(configured)}` : `${start} there is no check`,
  )
}

function describeBudget({ awayMode: { maxCost } }: Config): Fact {
  if (maxCost === undefined) return gap("Budget: none, so no cost stops a session (awayMode.maxCost)")
  const dollars = Number.isInteger(maxCost) || maxCost < 0.01 ? maxCost : maxCost.toFixed(2)
  return fact(`Budget: $${dollars} for each session, from your last message in it`)
}

/** A destination's name holds no topic, token or argument. */
function describeCalls({ notifications }: Config, env: Environment): Fact[] {
  if (!notifications.enabled) return [gap("Calls: none, since notifications are off")]
  const { usable, problem } = openDestinations(notifications, env)
  const problems = problem ? [gap(problem)] : []
  if (usable.length === 0) return [gap("Calls: none, since notifications have nowhere to go"), ...problems]
  if (notifications.on.length === 0) return [gap("Calls: none, since notifications.on is empty")]
  return [fact(`Calls: to ${usable.map(({ name }) => name).join(" and ")}`), ...problems]
}
