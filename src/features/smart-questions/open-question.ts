// Runs one open question through its lifecycle: sets its timer, sends its one reply, and keeps its attention item.
import type { Handling, Outcome, Reason } from "../../core/index.ts"
import type { OpenQuestion, Reply } from "../../port/questions.ts"
import { isDeepStrictEqual } from "../../support/builtins.ts"
import { describeError } from "../../support/text.ts"
import { type Cancel, onTime } from "../../support/timers.ts"
import type { Auto } from "./classify.ts"
import type { SmartQuestionsContext } from "./context.ts"
import type { Counts } from "./counts.ts"
import { watchForFreezes } from "./freezes.ts"
import {
  firstState,
  nextState,
  type QuestionEvent,
  type QuestionState,
  sentOutcome,
  shownStatus,
  timerEnd,
} from "./lifecycle.ts"
import { limitReached, objectionAfter } from "./policy.ts"
import type { SecondOpinion } from "./second-opinion.ts"
import { answerText, deferralText, shownAnswers } from "./texts.ts"

export interface QuestionToHandle {
  question: OpenQuestion
  closed: AbortSignal
  childTitle: string | undefined
  decision: Auto | Reason
  countdownMs: number
  /** Absent when it is switched off. */
  secondOpinion: SecondOpinion | undefined
}

/** Returns the function through which the question hears of a hold, or of the TUI's return. */
export function handleQuestion(context: SmartQuestionsContext, counts: Counts, toHandle: QuestionToHandle) {
  const { settings, attention, tui, log } = context
  const { question, closed, childTitle, decision, countdownMs, secondOpinion } = toHandle
  const timing = () => ({ now: performance.now(), countdownMs, deferAfterMs: settings.deferAfterMs })
  const openedAt = performance.now()
  const checkEnded = new AbortController()
  let state = firstState(decision, secondOpinion !== undefined, timing())
  let shown: Handling["status"] | undefined
  let cancelTimer: Cancel | undefined

  /** `minDelayMs` holds the next state's timer back. */
  function dispatch(event: QuestionEvent, minDelayMs = 0): void {
    const before = state
    state = nextState(before, event, timing())
    if (state !== before) enter(state, minDelayMs)
  }

  function enter(next: QuestionState, minDelayMs: number): void {
    cancelTimer?.()
    if (next.phase !== "checking") checkEnded.abort()
    if (next.phase === "closed") return attention.close(question.id, next.outcome)

    const endsAt = timerEnd(next)
    if (endsAt !== undefined) startTimer(Math.max(minDelayMs, Math.ceil(endsAt - performance.now())))
    show(shownStatus(next))
    if (next.phase === "replying") send(next.outcome).catch(failed("The reply to a question failed"))
  }

  function show(status: Handling["status"]): void {
    if (isDeepStrictEqual(status, shown)) return
    shown = status
    const { id, sessionId, subquestions, agent } = question
    attention.set({ kind: "question", id, sessionId, subquestions, handling: { agent, childTitle, openedAt, status } })
  }

  function startTimer(delayMs: number): void {
    cancelTimer = onTime(closed, delayMs, () => {
      try {
        dispatch(eventAtTimerEnd())
      } catch (error) {
        failed("A question's timer failed")(error)
      }
    })
  }

  /** Synchronous, so that nothing can happen between these checks and the reply. */
  function eventAtTimerEnd(): QuestionEvent {
    if (!context.stillEnabled()) return { type: "held", reason: "switched-off" }
    if (context.draftLocked(question.id)) return { type: "held", reason: "draft" }
    // Questions that count down side by side share their session's limits.
    const limit = limitReached(counts.usage(question), settings)
    return { type: "timer-ended", tuiReachable: !tui.lastPublishFailed(), limit }
  }

  async function check(auto: Auto, ask: SecondOpinion): Promise<void> {
    const stopWatching = watchForFreezes(closed)
    const opinion = await ask(question, auto, checkEnded.signal)
    dispatch({ type: "checked", objection: objectionAfter(opinion, auto, settings) }, stopWatching())
  }

  async function send(outcome: Outcome): Promise<void> {
    // Counted first, since the model may ask again before the host confirms the reply.
    if (outcome.action === "answered") counts.countAnswer(question)
    await question.reply(toReply(outcome))
  }

  function toReply(outcome: Outcome): Reply {
    const { subquestions } = question
    if (outcome.action === "answered" && decision.state === "AUTO") {
      const resultText = answerText(subquestions, decision, countdownMs)
      return { answers: outcome.picks, shownAnswers: shownAnswers(decision, settings), resultText }
    }
    const answers = subquestions.map(() => [])
    return { answers, shownAnswers: answers, resultText: deferralText(subquestions, settings.deferAfterMs) }
  }

  const failed = (message: string) => (error: unknown) => {
    log.warn(message, error)
    if (!closed.aborted) dispatch({ type: "failed", error: describeError(error) })
  }

  async function close(): Promise<void> {
    const outcome = sentOutcome(state)
    const mayBeByPlugin = outcome !== undefined || state.phase === "left-to-person"
    const reply = mayBeByPlugin ? await question.closedBy() : undefined
    if (outcome && isDeepStrictEqual(reply, toReply(outcome))) return dispatch({ type: "closed", byOurReply: true })
    // Away mode defers a question that we have left to a person, and that must not read as a person's answer.
    dispatch(
      reply?.answers.flat().length === 0 ? { type: "deferred-elsewhere" } : { type: "closed", byOurReply: false },
    )
  }

  enter(state, 0)
  if (decision.state === "AUTO" && secondOpinion)
    check(decision, secondOpinion).catch(failed("A second opinion failed"))
  closed.addEventListener("abort", () => void close())
  return dispatch
}
