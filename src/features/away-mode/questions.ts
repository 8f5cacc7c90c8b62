// Defers a question that has waited for a person for too long, at any depth. Nothing is picked.
import type { OpenQuestion } from "../../port/questions.ts"
import { isDeepStrictEqual } from "../../support/builtins.ts"
import type { AwayContext } from "./context.ts"
import { deferralText } from "./texts.ts"

export function deferQuestions({ host, attention, settings, waits, draftLocked, report }: AwayContext): void {
  const open = new Map<string, OpenQuestion>()

  function statusOf(questionId: string) {
    const item = attention.items().find(({ id }) => id === questionId)
    return item?.kind === "question" ? item.handling?.status : undefined
  }

  function deferral({ subquestions }: OpenQuestion) {
    const answers = subquestions.map(() => [])
    return { answers, shownAnswers: answers, resultText: deferralText(subquestions, settings.waitMs) }
  }

  function waitFor(question: OpenQuestion) {
    const { id, sessionId } = question
    async function onEnd(): Promise<void> {
      if (!open.has(id)) return
      if (draftLocked(id)) return waits.repeat(id, waitFor(question))
      await question.reply(deferral(question))
    }
    return { sessionId, ms: settings.waitMs, onEnd }
  }

  /** The wait starts again with each change, so it counts from when the question was left to a person. */
  function wait(question: OpenQuestion): void {
    if (statusOf(question.id)?.state === "AUTO") waits.cancel(question.id)
    else waits.start(question.id, waitFor(question))
  }

  async function onClosed(question: OpenQuestion): Promise<void> {
    const { id, sessionId, subquestions } = question
    open.delete(id)
    waits.cancel(id)
    if (isDeepStrictEqual(await question.closedBy(), deferral(question)))
      report(sessionId, {
        action: "deferred",
        reason: "unanswered",
        detail: subquestions[0]?.text ?? "",
        header: subquestions[0]?.header,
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
