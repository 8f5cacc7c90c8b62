// The report's figures and codes in plain words, the same in every view.
import { failureRate } from "./failing.ts"
import type { QuestionEntry, Reliability, RepairEntry, Tally } from "./model.ts"
import { STAKES_IN_WORDS, stakesBehind } from "../port/stakes.ts"
import { HOUR_MS } from "../support/time.ts"

const FAILURES = new Map([
  ["rate-limit", "The provider's rate limit was reached"],
  ["outage", "The provider had an outage"],
  ["connection", "The connection to the provider was lost"],
  ["auth", "The provider refused the credentials"],
  ["quota", "The provider's credit or quota ran out"],
  ["refused", "The provider refused the request"],
  ["filtered", "The provider's content filter stopped it"],
  ["disk", "The disk with OpenCode's data is full"],
  ["token-limit", "Its reply was cut off at the token limit"],
])

const PROBLEMS = new Map([
  ["empty", "ended with no report"],
  ["split", "had only the end of its report handed over"],
  ["unfinished", "stopped after announcing its next step"],
  ["dropped", "lost its connection mid-reply"],
  ["step-limit", "reached its step limit"],
  ["paused", "was paused by its provider"],
  ["background", "ended before its background command"],
  ["cut", "was cut off at the token limit"],
  ["compacted", "ended on a compaction summary"],
  ["unmarked", "left out its verdict"],
  ["filtered", "was stopped by a content filter"],
  ["failed", "failed"],
  ["stopped", "was stopped by this plugin"],
])

const REMEDIES = new Map([
  ["recovered", "its earlier text was recovered"],
  ["finalized", "it was asked again and reported"],
  ["late", "it was resumed and reported"],
  ["partial", "only partial text was passed on"],
  ["error", "the parent was told, and can resume it"],
])

const REASONS = new Map([
  ["recommended", "the agent's recommendation"],
  ["fallback", "the first option, as nothing was recommended"],
  ["routine-part", "a routine part of a question that was deferred"],
  ["host-stopped", "its host stopped while it was open"],
  ["guardian", "Guardian requires a person"],
  ["manual-marker", "the agent asked for a person"],
  ["stakes", "its stakes were yours to decide"],
  ["second-opinion", "a second opinion held it"],
  ["no-opinion", "the agent declared no stakes, and no second opinion came"],
  ["tripwire", "its words suggested that it needs you"],
  ["no-options", "it has no options"],
  ["duplicate-label", "two options have one label"],
  ["advised-against", "the agent advised against the first option"],
  ["answer-limit", "the limit of automatic answers was reached"],
  ["loop", "the agent kept asking it"],
  ["held", "someone stopped the countdown"],
  ["draft", "another client was drafting an answer"],
  ["paused", "answering was paused"],
  ["switched-off", "smart questions was switched off"],
  ["budget-exhausted", "the agent would not recommend an answer"],
  ["remediation-failed", "the agent could not be asked to recommend"],
  ["unanswered", "nobody answered in time, so away mode closed it"],
  ["reply-failed", "the automatic answer could not be sent"],
])

const TRENDS = { up: "↑ better", down: "↓ worse", flat: "→ steady" }
/** With fewer calls than this, a flat trend is not reported as "steady". */
const FEW_CALLS = 10

export const describeTrend = ({ calls, trend }: Reliability) =>
  calls < FEW_CALLS && trend === "flat" ? "-" : TRENDS[trend]
export const repairLabel = ({ problem, remedy }: RepairEntry) =>
  remedy === "error" || remedy === "partial" || ["unfinished", "dropped", "stopped"].includes(problem)
    ? "Unfinished"
    : "Repaired"

export const describeFailure = (cause: string) => FAILURES.get(cause) ?? "Its turn ended in an error"
export const describeProblem = (problem: string) => PROBLEMS.get(problem) ?? problem
export const describeRemedy = (remedy: string) => REMEDIES.get(remedy) ?? remedy
export const describeErrorClass = (errorClass: string) => errorClass.replace("nonzero", "non-zero").replaceAll("_", " ")

export const describeRepair = ({ agent, problem, remedy }: RepairEntry) =>
  `Subagent ${agent} ${describeProblem(problem)}: ${describeRemedy(remedy)}`

export function describeReason({ why }: QuestionEntry): string {
  const { code } = why
  const stakes = stakesBehind(code, why.detail)
  const detail = stakes ? STAKES_IN_WORDS[stakes] : why.detail
  return (REASONS.get(code) ?? code) + (detail ? ` (${detail})` : "")
}

export function passedOver({ options, picked }: QuestionEntry["steps"][number]): string[] {
  const chosen = new Set(picked)
  return options.filter((option) => !chosen.has(option))
}

/** Below 1,000 it does without `Intl`, whose first use takes longer than a short command. */
export const formatCount = (count: number) =>
  Number.isInteger(count) && count < 1000 ? String(count) : count.toLocaleString("en")

export const counted = (count: number, noun: string) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`

/** For a question that was recorded with `storeText` off. */
export const NO_TEXT = "(its text was not stored)"

/** As "all time", "the last 2 days" or "since Dec 26, 22:00". */
export function describePeriod(since: number | null, now: number): string {
  if (since === null) return "all time"
  const hours = (now - since) / HOUR_MS
  if (!Number.isInteger(hours)) return `since ${formatTime(since)}`
  return `the last ${hours > 24 && hours % 24 === 0 ? counted(hours / 24, "day") : counted(hours, "hour")}`
}

/** Never rounds up to 100% if a call failed, or down to 0% if a call succeeded. */
export function formatSuccess(tally: Tally & { successRate?: number }): string {
  if (tally.attempts === 0 && tally.successRate === undefined) return "-"
  const rate = tally.successRate ?? 1 - failureRate(tally)
  return `${Math.min(rate < 1 ? 99 : 100, Math.max(rate > 0 ? 1 : 0, Math.round(100 * rate)))}%`
}

export function formatTypical({ typicalMs: ms, slower }: Reliability): string {
  if (ms === null) return "-"
  return (slower ? ">" : "≤") + (ms < 1000 ? `${ms}ms` : ms < 60_000 ? `${ms / 1000}s` : `${ms / 60_000}min`)
}

export function formatDuration(ms: number): string {
  if (ms < 60_000) return `${Math.max(0, Math.floor(ms / 1000))}s`
  const minutes = Math.floor(ms / 60_000)
  return ms < HOUR_MS ? `${minutes}m` : `${formatCount(Math.floor(minutes / 60))}h ${minutes % 60}m`
}

export const formatCost = (dollars: number) => (dollars > 0 && dollars < 0.005 ? "<$0.01" : `$${dollars.toFixed(2)}`)

/** The latest that a Date can hold. */
const LAST_TIME = 8.64e15
let timeFormat: Intl.DateTimeFormat | undefined

/** In the reader's own time zone. */
export const formatTime = (at: number) =>
  (timeFormat ??= new Intl.DateTimeFormat("en", {
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  })).format(Math.min(Math.max(at, 0), LAST_TIME))
