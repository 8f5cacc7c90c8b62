// Questions on V1: seen in the tool's hooks before they open, and in an event when they do.
import type { QuestionCall, Questions } from "../../port/questions.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { QUESTION_TOOL, readSubquestions, withNotice, withStakesField } from "../question-input.ts"
import { QUESTION_SCHEMA } from "./question-schema.ts"
import { createReplies } from "./replies.ts"
import type { V1 } from "./runtime.ts"
import type { Steps } from "./steps.ts"

export function createQuestions(v1: V1, { current: stepOf }: Steps): Questions {
  const { notices } = v1

  function readCall(sessionId: string, callId: string, input: unknown): QuestionCall | undefined {
    const subquestions = readSubquestions(input, notices.get(callKey(sessionId, callId)))
    const author = stepOf(sessionId)
    return subquestions && author && { sessionId, callId, agent: author.agent, model: author.model, subquestions }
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
      const toOpenQuestion = createReplies(v1)

      // A plan approval raises the same events as a question, and any answer but "No" approves the plan.
      v1.hook("tool.execute.before", ({ tool, sessionID, callID }) => {
        if (tool === QUESTION_TOOL) questionCalls.set(callKey(sessionID, callID), true)
        else questionCalls.delete(callKey(sessionID, callID))
      })

      v1.onEvent("question.asked", (asked) => {
        if (!asked.tool || !questionCalls.delete(callKey(asked.sessionID, asked.tool.callID))) return undefined
        const call = readCall(asked.sessionID, asked.tool.callID, asked)
        return call && handler(...toOpenQuestion(asked.id, call))
      })
    },
  }
}
