// What the user should know before leaving, in the same words for `/companion-away`, `away on` and `doctor`.
import { existsSync } from "node:fs"
import { join } from "node:path"
import type { Merged } from "../config/merge.ts"
import type { Config } from "../config/schema.ts"
import { nextPin, pinFile, type PinReading, readPin } from "../core/check/file.ts"
import { type Environment, type ProjectPaths, queueFolder } from "../core/paths.ts"
import { openDestinations } from "../destinations/index.ts"
import type { AwaySummary } from "../protocol/away-summary.ts"
import { openQueue } from "../queue/index.ts"
import { counted, describeHold } from "../report/index.ts"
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
  /** The models that have no price. Only a running host can tell. */
  unpriced?: string[]
}

const fact = (text: string): Fact => ({ text: terminalSafe(text), isGap: false })
const gap = (text: string): Fact => ({ text: terminalSafe(text), isGap: true })

export function summariseAway({ paths, env, config, latest, isAway, unpriced = [] }: Input): AwaySummary {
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
    ...describeTasks(paths),
    ...describeBudget(config, unpriced),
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

const inDollars = (amount: number) => `$${Number.isInteger(amount) || amount < 0.01 ? amount : amount.toFixed(2)}`

function describeBudget({ awayMode: { enabled, maxCost, maxTotalCost } }: Config, unpriced: string[]): Fact[] {
  const limits = [
    ...(maxTotalCost
      ? [`${inDollars(maxTotalCost)} for the project, ${enabled ? "in any 24 hours" : "since away mode came on"}`]
      : []),
    ...(maxCost ? [`${inDollars(maxCost)} for each session, from your last message in it`] : []),
  ]
  const free =
    unpriced.length > 0
      ? [
          gap(
            `OpenCode knows no price for ${unpriced.join(", ")}, so no budget can stop work on ${unpriced.length > 1 ? "them" : "it"}`,
          ),
        ]
      : []
  return [
    limits.length > 0
      ? fact(`Budget: ${limits.join(", and ")}`)
      : gap("Budget: none, so no cost stops the work (awayMode.maxTotalCost)"),
    ...free,
  ]
}

function describeTasks(paths: ProjectPaths): Fact[] {
  const queue = openQueue(queueFolder(paths))
  const [left, hold] = [queue.count("waiting") + queue.count("started"), queue.hold()]
  if (left === 0) return []
  // A spent budget is looked at anew.
  if (!hold || hold.reason === "budget") return [fact(`Queue: ${counted(left, "task")}`)]
  return [
    gap(`Queue: ${counted(left, "task")}, but it is held: ${describeHold({ detail: null, taskId: null, ...hold })}`),
  ]
}

/** The models that the night may use, besides the host's default and those of its sessions. */
export function modelsOfNight(paths: ProjectPaths, { awayMode }: Config): string[] {
  const tasks = openQueue(queueFolder(paths)).read("waiting")
  return [...new Set([awayMode.fallbackModel, ...tasks.map(({ model }) => model)].flatMap((model) => model ?? []))]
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
