// Logs each change in the core, so that the debug log shows what was decided and why.
import { askedIn } from "../port/questions.ts"
import { stakesBehind } from "../port/stakes.ts"
import { redact } from "../support/redact.ts"
import type { AttentionEvent, Handling, Outcome, PromptItem } from "./attention.ts"
import type { Core } from "./feature.ts"
import type { Status } from "./sessions/state.ts"

/** Gives words from a question as they may be logged. */
type Quote = (words: string) => string

/** Without `storeText`, no word of a question is logged. */
export function logChanges(
  { sessions, attention, activity, answering, away, tui, log }: Core,
  storeText: boolean,
): void {
  sessions.onChange(({ root, status }) => log.debug(`session ${root.id}: ${describeStatus(status)}`))
  answering.onChange((state) => log.debug(`automatic answers: ${state}`))
  away.onChange((isOn) => log.debug(`away mode: ${isOn ? "on" : "off"}`))
  tui.onInput((sessionId) => log.debug(`session ${sessionId}: input in a TUI`))
  activity.on((done) => {
    if (done.type === "repair") log.debug(`subagent ${done.childId}: ${done.problem}, so the remedy is ${done.remedy}`)
    if (done.type === "intervention") log.debug(`session ${done.sessionId}: ${done.action} (${done.reason})`)
  })
  attention.onEvent((event) => {
    const { item } = event
    // A problem is in the log already, as a warning.
    if (item.kind === "problem") return
    const asked = item.kind === "question" ? item.subquestions.map(askedIn).join("\n") : ""
    const quote: Quote = (words) => (storeText ? redact(words, asked) : "…")
    log.debug(`${item.kind} ${item.id} in ${item.sessionId}: ${describeEvent(event, item, quote)}`)
  })
}

function describeStatus(status: Status): string {
  if (status.state === "retrying") return `retrying (retry ${status.number})`
  if (status.state === "aborted") return `aborted (${status.by})`
  if (status.state !== "failed") return status.state
  return `failed (${[status.failure.cause, status.failure.status].filter(Boolean).join(", ")})`
}

function describeEvent(event: AttentionEvent, { handling }: PromptItem, quote: Quote): string {
  if (event.type === "closed") return describeOutcome(event.outcome, quote)
  return handling ? describeHandling(handling.status, quote) : "opened"
}

function describeHandling(status: Handling["status"], quote: Quote): string {
  switch (status.state) {
    case "AUTO":
      return `counting down to ${describePicks(status.picks, quote)}`
    case "MANUAL":
      return `left to a person (${[status.reason, stakesBehind(status.reason, status.detail) ?? (status.detail && quote(status.detail))].filter(Boolean).join(", ")})`
    case "ERROR":
      return `left to a person (${status.cause})`
    case "UNCLASSIFIED":
      return `sent back for a recommendation (${status.attempt} of ${status.maxAttempts})`
  }
}

function describeOutcome(outcome: Outcome | undefined, quote: Quote): string {
  if (!outcome) return "closed"
  if (outcome.action === "deferred") return "deferred, with nothing picked"
  return `answered with ${describePicks(outcome.picks, quote)} (${outcome.fallback ? "fallback" : "recommended"})`
}

const describePicks = (picks: string[][], quote: Quote) => JSON.stringify(picks.map((labels) => labels.map(quote)))
