// Logs each change in the core, so that the debug log shows what was decided and why.
import { redact } from "../support/redact.ts"
import type { AttentionEvent, Handling, Outcome, PromptItem } from "./attention.ts"
import type { Core } from "./feature.ts"
import type { Status } from "./sessions/state.ts"

export function logChanges({ sessions, attention, activity, answering, away, tui, log }: Core): void {
  sessions.onChange(({ root, status }) => log.debug(`session ${root.id}: ${describeStatus(status)}`))
  answering.onChange((state) => log.debug(`automatic answers: ${state}`))
  away.onChange((isOn) => log.debug(`away mode: ${isOn ? "on" : "off"}`))
  tui.onInput((sessionId) => log.debug(`session ${sessionId}: input in a TUI`))
  activity.on((done) =>
    log.debug(
      done.type === "repair"
        ? `subagent ${done.childId}: ${done.problem}, so the remedy is ${done.remedy}`
        : `session ${done.sessionId}: ${done.action} (${done.reason})`,
    ),
  )
  attention.onEvent((event) => {
    const { item } = event
    // A problem is in the log already, as a warning.
    if (item.kind !== "problem")
      log.debug(`${item.kind} ${item.id} in ${item.sessionId}: ${describeEvent(event, item)}`)
  })
}

function describeStatus(status: Status): string {
  if (status.state === "retrying") return `retrying (retry ${status.number})`
  if (status.state === "aborted") return `aborted (${status.by})`
  if (status.state !== "failed") return status.state
  return `failed (${[status.failure.cause, status.failure.status].filter(Boolean).join(", ")})`
}

function describeEvent(event: AttentionEvent, { handling }: PromptItem): string {
  if (event.type === "closed") return describeOutcome(event.outcome)
  return handling ? describeHandling(handling.status) : "opened"
}

function describeHandling(status: Handling["status"]): string {
  switch (status.state) {
    case "AUTO":
      return `counting down to ${redact(JSON.stringify(status.picks))}`
    case "MANUAL":
      return `left to a person (${redact([status.reason, status.detail].filter(Boolean).join(", "))})`
    case "ERROR":
      return `left to a person (${status.cause})`
    case "UNCLASSIFIED":
      return `sent back for a recommendation (${status.attempt} of ${status.maxAttempts})`
  }
}

function describeOutcome(outcome: Outcome | undefined): string {
  if (!outcome) return "closed"
  if (outcome.action === "deferred") return "deferred, with nothing picked"
  return `answered with ${redact(JSON.stringify(outcome.picks))} (${outcome.fallback ? "fallback" : "recommended"})`
}
