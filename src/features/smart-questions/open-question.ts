// Runs one open question through its lifecycle: sets its timer, sends its one reply, and keeps its attention item.
import { deferralOf, type Handling, leftOpenBy, type Outcome, type Reason, sendDeferral } from "../../core/index.ts"
import type { OpenQuestion, Reply, Subquestion } from "../../port/questions.ts"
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
  reasonIn,
  sentOutcome,
  shownStatus,
  timerEnd,
} from "./lifecycle.ts"
import { limitReached, objectionAfter } from "./policy.ts"
import type { AnswerRoutine } from "./routine-part.ts"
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
  answerRoutine: AnswerRoutine
}

/** Returns the function through which the question hears of a hold, or of the TUI's return. */
export function handleQuestion(context: SmartQuestionsContext, counts: Counts, toHandle: QuestionToHandle) {
  const { settings, attention, roots, tui, log } = context
  const { question, closed, childTitle, decision, countdownMs, secondOpinion } = toHandle
  const timing = () => ({ now: performance.now(), countdownMs, deferAfterMs: settings.deferAfterMs })
  const openedAt = performance.now()
  const checkEnded = new AbortController()
  let state = firstState(decision, secondOpinion !== undefined, timing())
  let shown: Handling["status"] | undefined
  let cancelTimer: Cancel | undefined
  let wasHeld = false

  /** `minDelayMs` holds the next state's timer back. */
  function dispatch(event: QuestionEvent, minDelayMs = 0): void {
    const before = state
    if (event.type === "held") wasHeld = true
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
    // Begun now, so that our own deferral comes on time.
    if (next.phase === "left-to-person" && next.deferAt !== undefined) void answerRoutine()
    if (next.phase === "replying") send(next.outcome).catch(failed("The reply to a question failed"))
  }

  function show(status: Handling["status"]): void {
    if (isDeepStrictEqual(status, shown)) return
    shown = status
    const { id, sessionId, subquestions, agent } = question
    attention.set({
      kind: "question",
      id,
      sessionId,
      subquestions,
      handling: { agent, childTitle, openedAt, status, answerRoutine },
    })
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

  /** Once a person has stepped in, no timer answers any part of it. */
  async function answerRoutine(): Promise<Reply | undefined> {
    const reason = reasonIn(state)
    const reply = reason && !wasHeld ? await toHandle.answerRoutine(reason) : undefined
    return wasHeld ? undefined : reply
  }

  async function send(outcome: Outcome): Promise<void> {
    if (outcome.action === "answered" && decision.state === "AUTO") {
      // Counted first, since the model may ask again before the host confirms the reply.
      counts.countAnswer(question)
      return question.reply(answerOf(decision))
    }
    const routine = await answerRoutine()
    const textFor = (leftOpen: Subquestion[]) => deferralText(leftOpen, settings.deferAfterMs)
    if (!closed.aborted) await sendDeferral(roots, question, deferralOf(question.subquestions, routine, textFor))
  }

  const answerOf = (auto: Auto): Reply => ({
    answers: auto.picks,
    shownAnswers: shownAnswers(auto, settings),
    resultText: answerText(question.subquestions, auto, countdownMs),
  })

  const failed = (message: string) => (error: unknown) => {
    log.warn(message, error)
    if (!closed.aborted) dispatch({ type: "failed", error: describeError(error) })
  }

  async function close(): Promise<void> {
    const outcome = sentOutcome(state)
    const mayBeByPlugin = outcome !== undefined || state.phase === "left-to-person"
    const reply = mayBeByPlugin ? await question.closedBy() : undefined
    if (reply && leftOpenBy(reply, question.subquestions).length > 0) {
      if (reply.answers.flat().length > 0) counts.countAnswer(question)
      return dispatch({ type: "deferred", picks: reply.answers })
    }
    dispatch({ type: "closed", byOurReply: decision.state === "AUTO" && isDeepStrictEqual(reply, answerOf(decision)) })
  }

  enter(state, 0)
  if (decision.state === "AUTO" && secondOpinion)
    check(decision, secondOpinion).catch(failed("A second opinion failed"))
  closed.addEventListener("abort", () => void close())
  return dispatch
}
