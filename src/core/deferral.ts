// Closes a question that nobody has answered, and keeps it in its root's record until a person has.
import type { Host } from "../port/host.ts"
import type { OpenQuestion, Reply, Subquestion } from "../port/questions.ts"
import { expiringMap } from "../support/expiring.ts"
import { digestOf, keepQuestion } from "./roots/kept-question.ts"
import type { Roots } from "./roots/runner.ts"

/** The subquestions for which a reply of ours picks nothing. */
export const leftOpenBy = (reply: Reply | undefined, subquestions: Subquestion[]) =>
  subquestions.filter((_, index) => reply?.answers[index]?.length === 0)

/** `routine` answers those subquestions that a timer may answer. `textFor` tells the model of the others. */
export function deferralOf(
  subquestions: Subquestion[],
  routine: Reply | undefined,
  textFor: (leftOpen: Subquestion[]) => string,
): Reply {
  const none = subquestions.map(() => [])
  if (!routine) return { answers: none, shownAnswers: none, resultText: textFor(subquestions) }
  return { ...routine, resultText: `${routine.resultText}\n\n${textFor(leftOpenBy(routine, subquestions))}` }
}

/** The record goes first, so that a kill in between loses no question. */
export function sendDeferral(roots: Roots, question: OpenQuestion, deferral: Reply): Promise<void> {
  const { id, sessionId, subquestions } = question
  roots.tell(sessionId, { type: "deferred", question: keepQuestion(id, sessionId, leftOpenBy(deferral, subquestions)) })
  return question.reply(deferral)
}

/** A person may be quicker than a deferral, or answer when the agent asks the same again. */
export function watchAnswers(host: Pick<Host, "questions" | "calls">, roots: Roots): void {
  const byCall = expiringMap<OpenQuestion>({ max: 1000, ttlMs: Infinity })
  host.questions.onOpen((question) => void byCall.set(`${question.sessionId} ${question.callId}`, question))
  host.calls.onCall(async ({ kind, sessionId, callId, outcome }) => {
    const question = kind === "question" ? byCall.peek(`${sessionId} ${callId}`) : undefined
    if (!question || !byCall.delete(`${sessionId} ${callId}`) || outcome !== "ok") return
    const ours = await question.closedBy()
    if (ours && !ours.isPersons) return
    roots.tell(sessionId, { type: "question-answered", id: question.id, digests: question.subquestions.map(digestOf) })
  })
}
