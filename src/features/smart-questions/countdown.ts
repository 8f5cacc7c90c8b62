// Watches one open question: runs its countdown or its deferral, and sends at most one reply.
import type { Activity } from "../../contracts/activity.ts"
import type { ManualReason, Panel, PanelSubject } from "../../contracts/panel.ts"
import type { OpenQuestion, Reply } from "../../contracts/questions.ts"
import { describeError } from "../../support/text.ts"
import { answered, undecided } from "./activity.ts"
import type { Auto, Manual } from "./classify.ts"
import { draftLocked } from "./draft-lock.ts"
import type { Ledger } from "./ledger.ts"
import { type Failure, limitReached } from "./policy.ts"
import type { SmartQuestionsContext } from "./context.ts"
import { answerText, deferralText, excerpt } from "./texts.ts"

/** A timer this late shows that the host has stalled, and may have a hold still to read. It gets time for that. */
const STALL_MS = 250
const CATCH_UP_MS = 2000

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
  settled: AbortSignal
  changed(): void
}

export function watchQuestion(context: SmartQuestionsContext, ledger: Ledger, watched: Watched): Watch {
  const { settings, activity, log } = context
  const { question, subject, settled, changed } = watched
  const deadline = performance.now() + settings.timeoutMs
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
    timer = setTimeout(() => {
      expire().catch((error: unknown) => {
        log.warn("A question's timer failed", error)
        if (!replied) fail(error)
      })
    }, delayMs).unref()
  }

  async function answer(auto: Auto): Promise<void> {
    // Questions that count down side by side share their session's limits.
    const limit = limitReached(ledger.usage(question), settings)
    if (limit) return awaitPerson(limit)
    // Counted first, since the model may ask again before the host confirms the reply.
    ledger.countAnswer(question)
    const resultText = answerText(question.steps, auto, settings.timeoutMs)
    await send({ answers: auto.picks, resultText }, answered(question, auto))
  }

  function awaitPerson(why: Manual | Failure): void {
    leaveOpen(why)
    if (settings.deferAfterMs === 0) return
    schedule(settings.deferAfterMs, () => {
      const resultText = deferralText(question.steps, settings.deferAfterMs)
      return send({ answers: question.steps.map(() => []), resultText }, undecided(question, "deferred", why))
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
      remainingMs: Math.max(0, Math.ceil(deadline - performance.now())),
    }
  }

  const opening = verdict
  if (opening.state === "AUTO") schedule(settings.timeoutMs, () => answer(opening))
  else awaitPerson(opening)
  settled.addEventListener("abort", () => {
    clearTimeout(timer)
    // After a shutdown it stays on the record as waiting: nobody has decided it.
    if (leftOpen && !context.shutdown.aborted) activity.emit(undecided(question, "closed", leftOpen))
  })
  return { sessionId: question.sessionId, panel, hold }
}
