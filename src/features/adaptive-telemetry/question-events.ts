// Turns changes in the attention list into the question events that are stored.
import { type AttentionEvent, type Reason, reasonOf } from "../../core/index.ts"
import { askedIn } from "../../port/questions.ts"
import type { Why } from "../../report/index.ts"
import { type EventOf, toStoredReason } from "../../store/index.ts"
import { isDeepStrictEqual } from "../../support/builtins.ts"
import type { StoredText } from "./stored-text.ts"

/** The reasons whose detail is words from the question. */
const QUOTES_THE_QUESTION = new Set(["tripwire", "duplicate-label", "advised-against"])

type QuestionEvent = EventOf<"question">

interface Change {
  action: QuestionEvent["action"]
  why: Why
  picks?: string[][]
}

/** Only the questions that smart questions handles are recorded. */
export function questionEvent(event: AttentionEvent, at: number, stored: StoredText): QuestionEvent | undefined {
  const { item } = event
  if (item.kind !== "question" || !item.handling) return undefined
  const change = changeIn(event)
  if (!change) return undefined
  const { code, detail } = change.why
  const storedAll = (labels: string[], question: string) =>
    labels.map((label) => stored(label, question)).filter(Boolean)
  const asked = item.subquestions.map(askedIn).join("\n")
  return {
    type: "question",
    at,
    session: item.sessionId,
    agent: item.handling.agent,
    question: item.id,
    action: change.action,
    reason: toStoredReason({ code, detail: detail && QUOTES_THE_QUESTION.has(code) ? stored(detail, asked) : detail }),
    steps: item.subquestions.map((subquestion, index) => ({
      text: stored(subquestion.text, subquestion.header),
      options: storedAll(
        subquestion.options.map(({ label }) => label),
        askedIn(subquestion),
      ),
      picked: storedAll(change.picks?.[index] ?? [], askedIn(subquestion)),
    })),
  }
}

function changeIn(event: AttentionEvent): Change | undefined {
  const reason = reasonOf(event.item)
  if (event.type === "closed") {
    const { outcome } = event
    if (outcome?.action === "deferred") return { action: "deferred", why: toWhy(outcome.reason) }
    if (outcome)
      return { action: "answered", why: { code: outcome.fallback ? "fallback" : "recommended" }, picks: outcome.picks }
    return reason && { action: "closed", why: toWhy(reason) }
  }
  const earlier = event.type === "changed" ? reasonOf(event.before) : undefined
  if (reason) return isDeepStrictEqual(reason, earlier) ? undefined : { action: "held", why: toWhy(reason) }
  // It is counting down again, so it no longer waits for a person.
  return earlier && { action: "closed", why: toWhy(earlier) }
}

/**
 * An error's detail is not stored, because it is the host's own text and may contain anything. It belongs in the log.
 */
const toWhy = (reason: Reason): Why =>
  reason.state === "ERROR" ? { code: reason.cause } : { code: reason.reason, detail: reason.detail }
