// Defers a question that has waited for a person for too long, at any depth.
import { deferralOf, leftOpenBy, sendDeferral } from "../../core/index.ts"
import type { OpenQuestion, Reply } from "../../port/questions.ts"
import type { AwayContext } from "./context.ts"
import { deferralText } from "./texts.ts"

export function deferQuestions(context: AwayContext): void {
  const { host, attention, roots, away, settings, waits, draftLocked, report } = context
  const open = new Map<string, OpenQuestion>()
  const ourDeferrals = new WeakSet<Reply>()

  function handlingOf(questionId: string) {
    const item = attention.items().find(({ id }) => id === questionId)
    return item?.kind === "question" ? item.handling : undefined
  }

  function waitFor(question: OpenQuestion) {
    const { id, sessionId, subquestions } = question
    async function onEnd(): Promise<void> {
      const { personAt } = roots.recordOf(sessionId)
      const routine = await handlingOf(id)?.answerRoutine?.()
      if (!open.has(id)) return
      // Finding the routine ones may have taken a model's time.
      const isWanted = away.isOn() && roots.recordOf(sessionId).personAt === personAt
      if (!isWanted || draftLocked(id)) return waits.repeat(id, waitFor(question))
      const deferral = deferralOf(subquestions, routine, (leftOpen) => deferralText(leftOpen, settings.waitMs))
      ourDeferrals.add(deferral)
      await sendDeferral(roots, question, deferral)
    }
    return { sessionId, ms: settings.waitMs, onEnd }
  }

  /** The wait starts again with each change, so it counts from when the question was left to a person. */
  function wait(question: OpenQuestion): void {
    if (handlingOf(question.id)?.status.state === "AUTO") waits.cancel(question.id)
    else waits.start(question.id, waitFor(question))
  }

  async function onClosed(question: OpenQuestion): Promise<void> {
    const { id, sessionId, subquestions } = question
    open.delete(id)
    waits.cancel(id)
    const reply = await question.closedBy()
    const [first] = reply && ourDeferrals.has(reply) ? leftOpenBy(reply, subquestions) : []
    if (first)
      report(sessionId, {
        action: "deferred",
        reason: "unanswered",
        detail: first.text,
        header: first.header,
        questionId: id,
      })
  }

  host.questions.onOpen((question, closed) => {
    if (closed.aborted) return
    open.set(question.id, question)
    wait(question)
    closed.addEventListener("abort", () => void onClosed(question))
  })
  attention.onEvent(({ item }) => {
    const question = open.get(item.id)
    if (question) wait(question)
  })
}
