// Watches one open question: runs its countdown or its deferral, and sends at most one reply.
import type { Activity } from "../../contracts/activity.ts"
import type { ManualReason, Panel, PanelSubject } from "../../contracts/panel.ts"
import type { OpenQuestion, Reply } from "../../contracts/questions.ts"
import { describeError } from "../../support/text.ts"
import { STALL_MS } from "../../support/time.ts"
import { answered, undecided } from "./activity.ts"
import type { Auto, Manual } from "./classify.ts"
import { draftLocked } from "./draft-lock.ts"
import type { Ledger } from "./ledger.ts"
import { type Failure, limitReached, objectionAfter } from "./policy.ts"
import type { SmartQuestionsContext } from "./context.ts"
import type { SecondOpinion } from "./second-opinion.ts"
import { CATCH_UP_MS, watchForStalls } from "./stalls.ts"
import { answerText, deferralText, excerpt, shownAnswers } from "./texts.ts"

export interface Watch {
  sessionId: string
  panel(): Panel
  /** Leaves the question to a person for good: it is neither answered nor deferred. */
  hold(reason: ManualReason): void
}

export interface Watched {
  question: OpenQuestion
  subject: PanelSubject
  verdict: Auto | Manual | Failure
  timeoutMs: number
  /** Absent when it is switched off. */
  secondOpinion: SecondOpinion | undefined
  settled: AbortSignal
  changed(): void
}

export function watchQuestion(context: SmartQuestionsContext, ledger: Ledger, watched: Watched): Watch {
  const { settings, activity, log } = context
  const { question, subject, timeoutMs, secondOpinion, settled, changed } = watched
  const deadline = performance.now() + timeoutMs
  const remainingMs = () => Math.max(0, Math.ceil(deadline - performance.now()))
  const held = new AbortController()
  let verdict = watched.verdict
  let timer: NodeJS.Timeout | undefined
  let replied = false
  let leftOpen: Manual | Failure | undefined

  function schedule(delayMs: number, act: () => Promise<void>): void {
    const due = performance.now() + delayMs
    const expire = async () => {
      if (performance.now() - due > STALL_MS) return schedule(CATCH_UP_MS, act)
      if (!context.stillEnabled()) return hold("switched-off")
      if (draftLocked(context, question.id)) return hold("draft")
      if (context.tuiCutOff()) throw new Error("the TUI could not be told of the countdown")
      await act()
    }
    timer = setTimeout(() => void expire().catch(timerFailed), delayMs).unref()
  }

  function timerFailed(error: unknown): void {
    log.warn("A question's timer failed", error)
    if (!replied) fail(error)
  }

  /** The timer is set only once the second opinion is in, so that nothing can overtake it. */
  async function countDown(auto: Auto): Promise<void> {
    if (!secondOpinion) return schedule(timeoutMs, () => answer(auto))
    const stopped = AbortSignal.any([settled, held.signal])
    const stopWatching = watchForStalls()
    const opinion = await secondOpinion(question, auto.picks, stopped)
    const catchUpMs = stopWatching()
    if (stopped.aborted) return
    const objection = objectionAfter(opinion, auto, settings)
    if (objection) return awaitPerson(objection)
    schedule(Math.max(remainingMs(), catchUpMs), () => answer(auto))
  }

  async function answer(auto: Auto): Promise<void> {
    // Questions that count down side by side share their session's limits.
    const limit = limitReached(ledger.usage(question), settings)
    if (limit) return awaitPerson(limit)
    // Counted first, since the model may ask again before the host confirms the reply.
    ledger.countAnswer(question)
    const resultText = answerText(question.steps, auto, timeoutMs)
    await send(
      { answers: auto.picks, shownAnswers: shownAnswers(auto, settings), resultText },
      answered(question, auto),
    )
  }

  function awaitPerson(why: Manual | Failure): void {
    leaveOpen(why)
    if (settings.deferAfterMs === 0) return
    schedule(settings.deferAfterMs, () => {
      const resultText = deferralText(question.steps, settings.deferAfterMs)
      const answers = question.steps.map(() => [])
      return send({ answers, shownAnswers: answers, resultText }, undecided(question, "deferred", why))
    })
  }

  async function send(reply: Reply, outcome: Activity): Promise<void> {
    replied = true
    leftOpen = undefined
    try {
      if (await question.reply(reply)) activity.emit(outcome)
    } catch (error) {
      log.warn("The reply to a question failed", error)
      fail(error)
    }
  }

  function fail(error: unknown): void {
    if (settled.aborted) return
    leaveOpen({ state: "ERROR", cause: "reply-failed", detail: describeError(error) })
  }

  function hold(reason: ManualReason): void {
    clearTimeout(timer)
    held.abort()
    if (verdict.state === "AUTO" && !replied) leaveOpen({ state: "MANUAL", reason })
  }

  function leaveOpen(why: Manual | Failure): void {
    verdict = why.detail === undefined ? why : { ...why, detail: excerpt(why.detail) }
    leftOpen = verdict
    activity.emit(undecided(question, "held", verdict))
    changed()
  }

  function panel(): Panel {
    if (verdict.state !== "AUTO") return { ...subject, ...verdict }
    return {
      ...subject,
      state: "AUTO",
      picks: verdict.picks.map((labels) => labels.map(excerpt)),
      fallback: verdict.guessed.includes(true),
      remainingMs: remainingMs(),
    }
  }

  const opening = verdict
  if (opening.state === "AUTO") countDown(opening).catch(timerFailed)
  else awaitPerson(opening)
  settled.addEventListener("abort", () => {
    clearTimeout(timer)
    // After a shutdown it stays on the record as waiting: nobody has decided it.
    if (leftOpen && !context.shutdown.aborted) activity.emit(undecided(question, "closed", leftOpen))
  })
  return { sessionId: question.sessionId, panel, hold }
}
