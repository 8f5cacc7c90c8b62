// Defers a question that has waited for a person for too long, at any depth. Nothing is picked.
import { isDeepStrictEqual } from "node:util"
import type { OpenQuestion } from "../../port/questions.ts"
import type { AwayContext } from "./context.ts"
import { deferralText } from "./texts.ts"

export function deferQuestions({ host, attention, settings, waits, record, attempt }: AwayContext): void {
  const open = new Map<string, OpenQuestion>()

  function statusOf(questionId: string) {
    const item = attention.items().find(({ id }) => id === questionId)
    return item?.kind === "question" ? item.handling?.status : undefined
  }

  function deferral({ subquestions }: OpenQuestion) {
    const answers = subquestions.map(() => [])
    return { answers, shownAnswers: answers, resultText: deferralText(subquestions, settings.waitMs) }
  }

  /** The wait starts again with each change, so it counts from when the question was left to a person. */
  function wait(question: OpenQuestion): void {
    const { id, sessionId } = question
    const status = statusOf(id)
    // A countdown will answer it, or a person is writing an answer in another client.
    if (status?.state === "AUTO" || (status?.state === "MANUAL" && status.reason === "draft")) return waits.cancel(id)
    const onEnd = () => attempt(sessionId, () => question.reply(deferral(question)))
    waits.start(id, { sessionId, ms: settings.waitMs, onEnd })
  }

  async function onClosed(question: OpenQuestion): Promise<void> {
    const { id, sessionId, subquestions } = question
    open.delete(id)
    waits.cancel(id)
    if (isDeepStrictEqual(await question.closedBy(), deferral(question)))
      record(sessionId, {
        action: "deferred",
        reason: "unanswered",
        detail: subquestions[0]?.text ?? "",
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
