// Takes the place of src/server/companion.ts: the real one, and then one more user of the port.
import { appendFileSync } from "node:fs"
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
      host.questions.onOpen(({ sessionId }) => note({ type: "question-opened", sessionId }))
      host.subagents.onEnd(async ({ output }) => ({ kind: "report", text: `${output} Seen by the probe.` }))
      host.model.defineTool({
        name: "probe",
        description: "Calls a method of the port's sessions.",
        parameters: {
          properties: { method: { type: "string" }, args: { type: "array", items: { type: "string" } } },
          required: [],
        },
        execute: ({ method, args }) => host.sessions[method](...args).then(() => "Called."),
      })
      return stop
    },
  }
}
