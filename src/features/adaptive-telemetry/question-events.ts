// Turns changes in the attention list into the question events that are stored.
import { type AttentionEvent, type Reason, reasonOf } from "../../core/index.ts"
import { askedIn, type Subquestion } from "../../port/questions.ts"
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

export function storedStep(subquestion: Subquestion, stored: StoredText, picks: string[] = []) {
  const storedAll = (labels: string[]) => labels.map((label) => stored(label, askedIn(subquestion))).filter(Boolean)
  return {
    text: stored(subquestion.text, subquestion.header),
    options: storedAll(subquestion.options.map(({ label }) => label)),
    picked: storedAll(picks),
  }
}

/** Only the questions that smart questions handles are recorded. A deferral that answers some subquestions makes two events. */
export function questionEvents(event: AttentionEvent, at: number, stored: StoredText): QuestionEvent[] {
  const { item } = event
  const change = changeIn(event)
  if (item.kind !== "question" || !item.handling || !change) return []
  const {
    id,
    sessionId,
    handling: { agent },
  } = item
  const asked = item.subquestions.map(askedIn).join("\n")
  const steps = item.subquestions.map((subquestion, index) => storedStep(subquestion, stored, change.picks?.[index]))

  function toEvent({ action, why: { code, detail } }: Change, wanted: (index: number) => boolean): QuestionEvent {
    const reason = toStoredReason({
      code,
      detail: detail && QUOTES_THE_QUESTION.has(code) ? stored(detail, asked) : detail,
    })
    return {
      type: "question",
      at,
      session: sessionId,
      agent,
      question: id,
      action,
      reason,
      steps: steps.filter((_, index) => wanted(index)),
    }
  }

  const isPicked = (index: number) => Boolean(change.picks?.[index]?.length)
  if (change.action !== "deferred" || !steps.some((_, index) => isPicked(index))) return [toEvent(change, () => true)]
  return [
    toEvent({ action: "answered", why: { code: "routine-part" } }, isPicked),
    toEvent(change, (index) => !isPicked(index)),
  ]
}

function changeIn(event: AttentionEvent): Change | undefined {
  const reason = reasonOf(event.item)
  if (event.type === "closed") {
    const { outcome } = event
    if (outcome?.action === "deferred") return { action: "deferred", why: toWhy(outcome.reason), picks: outcome.picks }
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
