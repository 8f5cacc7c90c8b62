// The life of an open question, as one pure function from a state and an event to the next state.
//
//   checking        -> counting, left-to-person
//   counting        -> replying, suspended, left-to-person
//   suspended       -> counting, left-to-person
//   left-to-person  -> replying (a deferral)
//   replying        -> left-to-person (the reply failed)
//   any of them     -> closed
import type { Handling, Outcome, Reason } from "../../core/index.ts"
import { excerpt } from "../../support/text.ts"
import type { Auto, Manual } from "./classify.ts"

export type QuestionState =
  /** The countdown is shown, but nothing is answered before the second opinion is in. */
  | { phase: "checking"; auto: Auto; endsAt: number }
  | { phase: "counting"; auto: Auto; endsAt: number }
  /** The countdown ran out while the TUI could not be reached. It starts again once the TUI can. */
  | { phase: "suspended"; auto: Auto }
  /** `unconfirmed` is a reply whose request failed, and which may have arrived all the same. */
  | { phase: "left-to-person"; reason: Reason; deferAt?: number; unconfirmed?: Outcome }
  /** `shown` stays on the panel until the question closes. */
  | { phase: "replying"; outcome: Outcome; shown: Handling["status"] }
  /** Without an outcome, it was not our reply that closed it. */
  | { phase: "closed"; outcome?: Outcome }

export type QuestionEvent =
  /** The second opinion is in, or has failed. */
  | { type: "checked"; objection: Manual | undefined }
  /** A person has stepped in, so the question is neither answered nor deferred. */
  | { type: "held"; reason: Manual["reason"] }
  /** `limit` is a limit of automatic answers that the session has reached meanwhile. */
  | { type: "timer-ended"; tuiReachable: boolean; limit: Manual | undefined }
  | { type: "tui-recovered" }
  | { type: "failed"; error: string }
  | { type: "closed"; byOurReply: boolean }
  /** A deferral has closed it, which may be away mode's. */
  | { type: "deferred"; picks: string[][] }

/** Times are by `performance.now()`. */
export interface Timing {
  now: number
  countdownMs: number
  /** 0 never defers. */
  deferAfterMs: number
}

const TUI_UNREACHABLE: Reason = {
  state: "ERROR",
  cause: "reply-failed",
  detail: "the TUI could not be told of the countdown",
}

export function firstState(decision: Auto | Reason, withSecondOpinion: boolean, timing: Timing): QuestionState {
  if (decision.state !== "AUTO") return leftToPerson(decision, timing)
  return { phase: withSecondOpinion ? "checking" : "counting", auto: decision, endsAt: timing.now + timing.countdownMs }
}

/** Returns `state` itself when the event changes nothing. */
export function nextState(state: QuestionState, event: QuestionEvent, timing: Timing): QuestionState {
  if (state.phase === "closed") return state
  switch (event.type) {
    case "closed":
      return { phase: "closed", outcome: event.byOurReply ? sentOutcome(state) : undefined }

    case "deferred": {
      const reason = reasonIn(state)
      return { phase: "closed", outcome: reason && { action: "deferred", reason, picks: event.picks } }
    }

    case "failed":
      return {
        phase: "left-to-person",
        reason: { state: "ERROR", cause: "reply-failed", detail: excerpt(event.error) },
        unconfirmed: sentOutcome(state),
      }

    case "held":
      if (state.phase === "replying") return state
      if (state.phase === "left-to-person")
        return state.deferAt === undefined ? state : { ...state, deferAt: undefined }
      return { phase: "left-to-person", reason: { state: "MANUAL", reason: event.reason } }

    case "checked":
      if (state.phase !== "checking") return state
      return event.objection ? leftToPerson(event.objection, timing) : { ...state, phase: "counting" }

    case "timer-ended":
      if (state.phase === "counting") {
        if (!event.tuiReachable) return { phase: "suspended", auto: state.auto }
        if (event.limit) return leftToPerson(event.limit, timing)
        const { picks, fallback } = toCountdown(state.auto, state.endsAt)
        return { phase: "replying", outcome: { action: "answered", picks, fallback }, shown: shownStatus(state) }
      }
      if (state.phase !== "left-to-person" || state.deferAt === undefined) return state
      // A person may be typing an answer that the TUI cannot tell us about, so the wait starts again.
      if (!event.tuiReachable) return leftToPerson(state.reason, timing)
      return { phase: "replying", outcome: { action: "deferred", reason: state.reason }, shown: state.reason }

    // The user may not have seen the panel so far, so its timer starts again.
    case "tui-recovered":
      if (state.phase === "replying") return state
      if (state.phase === "left-to-person")
        return state.deferAt === undefined ? state : leftToPerson(state.reason, timing)
      return firstState(state.auto, state.phase === "checking", timing)
  }
}

/** When the state's timer ends, if it has one. */
export function timerEnd(state: QuestionState): number | undefined {
  if (state.phase === "counting") return state.endsAt
  return state.phase === "left-to-person" ? state.deferAt : undefined
}

/** What the attention list says of a question that is still open. */
export function shownStatus(state: Exclude<QuestionState, { phase: "closed" }>): Handling["status"] {
  switch (state.phase) {
    case "checking":
    case "counting":
      return toCountdown(state.auto, state.endsAt)
    case "suspended":
      return TUI_UNREACHABLE
    case "left-to-person":
      return state.reason
    case "replying":
      return state.shown
  }
}

/** Why it was left to a person, if it was. */
export function reasonIn(state: QuestionState): Reason | undefined {
  if (state.phase === "left-to-person") return state.reason
  return state.phase === "replying" && state.outcome.action === "deferred" ? state.outcome.reason : undefined
}

/** What the reply that was sent would have done. */
export function sentOutcome(state: QuestionState): Outcome | undefined {
  if (state.phase === "replying") return state.outcome
  return state.phase === "left-to-person" ? state.unconfirmed : undefined
}

function leftToPerson(why: Reason, { now, deferAfterMs }: Timing): QuestionState {
  const reason = why.detail === undefined ? why : { ...why, detail: excerpt(why.detail) }
  return { phase: "left-to-person", reason, deferAt: deferAfterMs === 0 ? undefined : now + deferAfterMs }
}

const toCountdown = ({ picks, unmarkedPicks }: Auto, endsAt: number) =>
  ({ state: "AUTO", picks, fallback: unmarkedPicks.includes(true), endsAt }) as const
