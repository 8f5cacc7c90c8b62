// Questions on V1: replied to over HTTP, with the tool's result rewritten afterwards.
import { isDeepStrictEqual } from "node:util"
import type { QuestionCall, Questions, Reply } from "../../contracts/questions.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { QUESTION_TOOL, readSteps, withNotice, withStakesField } from "../question-input.ts"
import { HostError } from "./client.ts"
import { QUESTION_SCHEMA } from "./question-schema.ts"
import type { V1 } from "./runtime.ts"
import type { Steps } from "./steps.ts"

export function createQuestions(v1: V1, { current: stepOf }: Steps): Questions {
  const notices = inFlight<string>()

  function readCall(sessionId: string, callId: string, input: unknown): QuestionCall | undefined {
    const steps = readSteps(input, notices.get(callKey(sessionId, callId)))
    const author = stepOf(sessionId)
    return steps && author && { sessionId, callId, agent: author.agent, model: author.model, steps }
  }

  return {
    addStakesField(description) {
      v1.hook("tool.definition", ({ toolID }, definition) => {
        if (toolID !== QUESTION_TOOL) return
        // It is there only when another plugin has set it.
        const { jsonSchema = QUESTION_SCHEMA } = definition as { jsonSchema?: object }
        Object.assign(definition, { jsonSchema: withStakesField(jsonSchema, description) })
      })
    },

    beforeOpen(handler) {
      v1.hook("tool.execute.before", async ({ tool, sessionID, callID }, { args }) => {
        const call = tool === QUESTION_TOOL && readCall(sessionID, callID, args)
        if (!call) return undefined
        const admission = await handler(call, v1.turns.signal(sessionID))
        if (admission.kind === "correct") return { refuse: admission.message }
        if (!admission.notice) return undefined
        notices.set(callKey(sessionID, callID), admission.notice)
        // In place: the tool runs on the object that it already holds.
        Object.assign(args, withNotice(args, admission.notice))
        return undefined
      })

      // The host's result quotes the question, and the notice is not meant for the model.
      v1.hook("tool.execute.after", ({ tool, sessionID, callID }, result) => {
        const notice = tool === QUESTION_TOOL && notices.get(callKey(sessionID, callID))
        if (!notice) return
        notices.delete(callKey(sessionID, callID))
        result.output = result.output.replace(` ${notice}`, "")
      })
    },

    onOpen(handler) {
      const questionCalls = inFlight<true>()
      const open = inFlight<AbortController>()
      const reply = createReplier(v1)

      // A plan approval raises the same events as a question, and any answer but "No" approves the plan.
      v1.hook("tool.execute.before", ({ tool, sessionID, callID }) => {
        if (tool === QUESTION_TOOL) questionCalls.set(callKey(sessionID, callID), true)
        else questionCalls.delete(callKey(sessionID, callID))
      })

      v1.onEvent("question.asked", async (asked) => {
        const key = asked.tool && callKey(asked.sessionID, asked.tool.callID)
        if (!asked.tool || !key || !questionCalls.delete(key)) return
        const call = readCall(asked.sessionID, asked.tool.callID, asked)
        if (!call) return
        const closed = new AbortController()
        const settled = AbortSignal.any([closed.signal, v1.turns.signal(asked.sessionID)])
        open.set(asked.id, closed)
        await handler(
          { ...call, id: asked.id, reply: async (answer) => !settled.aborted && reply(asked.id, key, answer) },
          settled,
        )
      })

      const close = ({ requestID }: { requestID: string }) => {
        open.get(requestID)?.abort()
        open.delete(requestID)
      }
      v1.onEvent("question.replied", close)
      v1.onEvent("question.rejected", close)
    },
  }
}

function createReplier(v1: V1) {
  const sent = inFlight<Reply & { delivered: Promise<boolean> }>()

  v1.hook("tool.execute.after", async ({ tool, sessionID, callID }, result) => {
    const reply = tool === QUESTION_TOOL && sent.get(callKey(sessionID, callID))
    if (!reply) return
    sent.delete(callKey(sessionID, callID))
    // The tool can finish before our request does, and a person may have been quicker than we were.
    const ours = await reply.delivered.catch(() => isDeepStrictEqual(result.metadata?.answers, reply.answers))
    if (!ours) return
    result.output = reply.resultText
    result.metadata = { ...result.metadata, answers: reply.shownAnswers }
  })

  return (questionId: string, key: string, reply: Reply): Promise<boolean> => {
    const delivered = v1.client.post(`/question/${questionId}/reply`, { answers: reply.answers }).then(
      () => true,
      (error: unknown) => {
        // A request that timed out may still arrive.
        if (error instanceof HostError) sent.delete(key)
        if (error instanceof HostError && error.status === 404) return false
        throw error
      },
    )
    sent.set(key, { ...reply, delivered })
    return delivered
  }
}
