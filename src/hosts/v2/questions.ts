// Questions on V2. A server plugin cannot answer a form, so our reply races the question tool instead.
import type { Result } from "@opencode/plugin/promise/tool"
import type { Questions, Reply } from "../../port/questions.ts"
import { callKey } from "../in-flight.ts"
import { QUESTION_TOOL, readSubquestions, withNotice, withStakesField } from "../question-input.ts"
import { carried, type Race } from "./carried.ts"
import { questionCallId } from "./forms.ts"
import type { V2 } from "./runtime.ts"
import { readDeclaredStakes } from "./stakes.ts"
import type { Wrappers } from "./wrappers.ts"

export function createQuestions(v2: V2, wrappers: Wrappers): Questions {
  const { notices, races } = carried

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
            const repaired = readSubquestions(event.input)
            if (!repaired) return undefined
            const declared = await readDeclaredStakes(v2, event)
            const subquestions = repaired.map((subquestion, index) => ({ ...subquestion, stakes: declared[index] }))
            return handler({ sessionId, callId, agent, model: v2.modelOf(sessionId), subquestions }, turn)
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
      const opened = new WeakSet<Race>()

      wrappers.race(QUESTION_TOOL, (call, toolEnded) => {
        const key = callKey(call.sessionId, call.callId)
        toolEnded.addEventListener("abort", () => races.delete(key))
        return new Promise((returnResult) => races.set(key, { call, owner: v2.shutdown, toolEnded, returnResult }))
      })

      // The tool starts earlier than its form, and may first wait on a permission prompt that is not ours to pass.
      v2.questionsOpened.on(({ sessionId, callId, id }) => {
        const key = callKey(sessionId, callId)
        const race = races.get(key)
        const subquestions = readSubquestions(race?.call.input, notices.get(key))
        if (!race || !subquestions || opened.has(race)) return undefined
        if (race.owner !== v2.shutdown && !race.owner.aborted) return undefined
        race.owner = v2.shutdown
        opened.add(race)
        const answered = new AbortController()
        const closed = AbortSignal.any([race.toolEnded, answered.signal, v2.turns.signal(sessionId)])
        let sent: Reply | undefined

        const reply = async (ours: Reply) => {
          if (closed.aborted) return
          sent = ours
          races.delete(key)
          const { answers, shownAnswers, resultText } = ours
          race.returnResult({ output: { answers }, content: resultText, metadata: { answers: shownAnswers } })
          answered.abort()
        }

        const call = { sessionId, callId, agent: race.call.agent, model: v2.modelOf(sessionId), subquestions }
        return handler({ ...call, id, reply, closedBy: async () => sent }, closed)
      })

      v2.onEvent("form.created", ({ data: { form }, location }) => {
        if (!location && questionCallId(form) !== undefined)
          v2.log.warn("Another plugin has changed the question tool in a way that hides it from the TUI.")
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
