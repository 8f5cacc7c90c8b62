// Replies to a question on V1 over HTTP. If that reply is what closed it, the tool's result is rewritten to say so.
import type { OpenQuestion, QuestionCall, Reply } from "../../port/questions.ts"
import { NoAnswer } from "../deadline.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { QUESTION_TOOL } from "../question-input.ts"
import { isDeepStrictEqual } from "../../support/builtins.ts"
import { HostError } from "./client.ts"
import type { V1 } from "./runtime.ts"

/** How long a request that timed out may still arrive, once the host is known to be answering again. */
const LATE_ARRIVAL_MS = 30_000

/** After a failed request, the same answers are taken for ours up to that time, by `performance.now()`. */
type Delivery = "accepted" | "not-accepted" | { possibleUntil: number }

interface Sent {
  reply: Reply
  delivery: Promise<Delivery>
}

/** Returns a function that builds an `OpenQuestion` and its `closed` signal. */
export function createReplies(v1: V1): (id: string, call: QuestionCall) => [OpenQuestion, AbortSignal] {
  const closers = inFlight<(answers?: string[][]) => void>()
  const sentByCall = inFlight<Sent>()

  v1.onEvent("question.replied", ({ requestID, answers }) => closers.get(requestID)?.(answers))
  v1.onEvent("question.rejected", ({ requestID }) => closers.get(requestID)?.())

  v1.hook("tool.execute.after", async ({ tool, sessionID, callID }, result) => {
    if (tool !== QUESTION_TOOL) return
    const sent = sentByCall.get(callKey(sessionID, callID))
    sentByCall.delete(callKey(sessionID, callID))
    const reply = await ourReplyIfUsed(result.metadata?.answers, sent)
    if (!reply) return
    result.output = reply.resultText
    result.metadata = { ...result.metadata, answers: reply.shownAnswers }
  })

  async function deliveryAfter(error: unknown, questionId: string): Promise<Delivery> {
    if (error instanceof HostError && error.status && error.status < 500) return "not-accepted"
    const open = await v1.boundary("listing open questions", () => v1.client.get<{ id: string }[]>("/question"))
    // In doubt it is ours: the model must never be told that a person chose what a timer did.
    if (!open?.some(({ id }) => id === questionId)) return { possibleUntil: Infinity }
    // It is still open, so a person who later picks the same option must not be taken for the timer.
    return error instanceof NoAnswer ? { possibleUntil: performance.now() + LATE_ARRIVAL_MS } : "not-accepted"
  }

  return (id, call) => {
    const answered = new AbortController()
    const closed = AbortSignal.any([answered.signal, v1.turns.signal(call.sessionId)])
    let answers: string[][] | undefined
    let sent: Sent | undefined

    closers.set(id, (given) => {
      closers.delete(id)
      answers = given
      answered.abort()
    })

    async function reply(ours: Reply): Promise<void> {
      // Only one reply at a time, or there would be no telling which of them closed the question.
      const earlier = sent
      if (earlier && ((await earlier.delivery) !== "not-accepted" || sent !== earlier)) return
      if (closed.aborted) return
      const request = v1.client.post(`/question/${id}/reply`, { answers: ours.answers })
      const delivery = request.then(
        (): Delivery => "accepted",
        (error: unknown) => deliveryAfter(error, id),
      )
      sent = { reply: ours, delivery }
      sentByCall.set(callKey(call.sessionId, call.callId), sent)
      await delivery
      await request.catch((error: unknown) => {
        if (!isNotFound(error)) throw error
      })
    }

    return [{ ...call, id, reply, closedBy: () => ourReplyIfUsed(answers, sent) }, closed]
  }
}

/** The question was closed before our request reached the host. */
const isNotFound = (error: unknown) => error instanceof HostError && error.status === 404

/** Our reply, if `answers` came from it. The question can close before our request has ended. */
async function ourReplyIfUsed(answers: unknown, sent: Sent | undefined): Promise<Reply | undefined> {
  if (!sent) return undefined
  const closedAt = performance.now()
  const same = isDeepStrictEqual(answers, sent.reply.answers)
  const delivery = await sent.delivery
  const isOurs = delivery === "accepted" || (delivery !== "not-accepted" && same && closedAt <= delivery.possibleUntil)
  return isOurs ? sent.reply : undefined
}
