// Questions on V2. A server plugin cannot answer a form, so our reply races the question tool instead.
import type { Result } from "@opencode/plugin/promise/tool"
import * as v from "valibot"
import type { Questions } from "../../contracts/questions.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { QUESTION_TOOL, readSteps, withNotice, withStakesField } from "../question-input.ts"
import type { V2 } from "./runtime.ts"
import { readDeclaredStakes } from "./stakes.ts"
import type { Wrappers } from "./wrappers.ts"

/** MCP forms have another kind. */
const questionForm = v.object({ kind: v.literal("question"), tool: v.object({ id: v.string() }) })

export function createQuestions(v2: V2, wrappers: Wrappers): Questions {
  const notices = inFlight<string>()

  return {
    // For each request, because updating the tool itself would hide its form from the TUI.
    addStakesField: (description) =>
      v2.onEveryRequest(({ tools }) => {
        const tool = tools[QUESTION_TOOL]
        if (tool) tool.input = withStakesField(tool.input, description)
      }),

    beforeOpen(handler) {
      v2.register("the question check", () =>
        v2.context.tool.hook("execute.before", async (event) => {
          if (event.tool !== QUESTION_TOOL) return
          const { sessionID: sessionId, id: callId, agent } = event
          const admission = await v2.boundary("checking a question", async () => {
            const turn = v2.turns.signal(sessionId)
            const repaired = readSteps(event.input)
            if (!repaired) return undefined
            const declared = await readDeclaredStakes(v2, event)
            const steps = repaired.map((step, index) => ({ ...step, stakes: declared[index] }))
            return handler({ sessionId, callId, agent, model: v2.modelOf(sessionId), steps }, turn)
          })
          if (admission?.kind === "correct") throw new Error(admission.message)
          if (!admission?.notice) return
          notices.set(callKey(sessionId, callId), admission.notice)
          event.input = withNotice(event.input, admission.notice)
        }),
      )

      // The host's result quotes the question, and the notice is not meant for the model.
      v2.toolHook("execute.after", (event) => {
        const notice = event.tool === QUESTION_TOOL && notices.get(callKey(event.sessionID, event.id))
        if (!notice) return
        notices.delete(callKey(event.sessionID, event.id))
        if (event.status === "completed") event.result = withoutNotice(event.result, notice)
      })
    },

    onOpen(handler) {
      const awaitingForm = inFlight<(formId: string) => Promise<void> | void>()

      wrappers.race(
        QUESTION_TOOL,
        ({ sessionId, callId, agent, input }, lost) =>
          new Promise((win) => {
            const key = callKey(sessionId, callId)
            const steps = readSteps(input, notices.get(key))
            if (!steps) return
            const won = new AbortController()
            const settled = AbortSignal.any([lost, won.signal, v2.turns.signal(sessionId)])
            lost.addEventListener("abort", () => awaitingForm.delete(key))
            awaitingForm.set(key, (id) =>
              handler(
                {
                  id,
                  sessionId,
                  callId,
                  agent,
                  model: v2.modelOf(sessionId),
                  steps,
                  async reply({ answers, shownAnswers, resultText }) {
                    if (settled.aborted) return false
                    win({ output: { answers }, content: resultText, metadata: { answers: shownAnswers } })
                    won.abort()
                    return true
                  },
                },
                settled,
              ),
            )
          }),
      )

      // The tool starts earlier than its form, and may first wait on a permission prompt that is not ours to pass.
      v2.onEvent("form.created", ({ data: { form }, location }) => {
        if (!v.is(questionForm, form.metadata)) return undefined
        if (!location) v2.log.warn("Another plugin has changed the question tool in a way that hides it from the TUI.")
        const key = callKey(form.sessionID, form.metadata.tool.id)
        const open = awaitingForm.get(key)
        awaitingForm.delete(key)
        return open?.(form.id)
      })
    },
  }
}

function withoutNotice(result: Result, notice: string): Result {
  const strip = (text: string) => text.replace(` ${notice}`, "")
  const content =
    typeof result.content === "string"
      ? strip(result.content)
      : result.content?.map((part) => (part.type === "text" ? { ...part, text: strip(part.text) } : part))
  return { ...result, content }
}
