// Takes the place of src/server/companion.ts: the real one, and then one more user of the port.
import { appendFileSync, existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { createCompanion as createReal } from "../../../src/server/companion.ts"

export async function createCompanion(directory: string, options: unknown) {
  const companion = await createReal(directory, options)
  const note = (event) => appendFileSync(join(directory, "events.jsonl"), `${JSON.stringify(event)}\n`)
  return {
    ...companion,
    async start(host) {
      const stop = await companion.start(host)
      host.sessions.onEvent(note)
      host.questions.beforeOpen(async () => ({ kind: "show", notice: "Seen by the probe." }))
      host.sessions.onHumanMessage((message) => note({ type: "human-message", ...message, isRun: host.isRun }))
      const questions = new Map()
      host.questions.onOpen((question) => {
        questions.set(question.sessionId, question)
        note({ type: "question-opened", sessionId: question.sessionId, id: question.id })
      })
      const methods = {
        ...host.sessions,
        keepLoaded: async () => host.sessions.keepLoaded(companion.shutdown),
        reply: (sessionId, resultText) =>
          questions.get(sessionId).reply({ answers: [[]], shownAnswers: [[]], resultText }),
      }
      note({ type: "started" })
      companion.shutdown.addEventListener("abort", () => note({ type: "shutdown" }))
      // At once, before the host has finished loading the plugin.
      const toCatchUp = join(directory, "catch-up.json")
      for (const [sessionId, wasUnloaded] of existsSync(toCatchUp) ? JSON.parse(readFileSync(toCatchUp, "utf8")) : []) {
        const found = host.sessions.catchUp(sessionId, wasUnloaded).catch((error) => `rejected: ${error}`)
        void found.then((result) => note({ type: "caught-up", sessionId, result }))
      }
      host.subagents.onEnd(async ({ output }) => ({ kind: "report", text: `${output} Seen by the probe.` }))
      host.model.defineTool({
        name: "probe",
        description: "Calls a method of the port's sessions, or replies to a session's question.",
        parameters: {
          properties: { method: { type: "string" }, args: { type: "array", items: { type: "string" } } },
          required: [],
        },
        execute: ({ method, args }) => methods[method](...args).then(() => "Called."),
      })
      return stop
    },
  }
}
