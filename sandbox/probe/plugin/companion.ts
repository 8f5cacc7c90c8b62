// Takes the place of src/server/companion.ts: the real one, and then one more user of the port.
import { appendFileSync, existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { createCompanion as createReal } from "../../../src/server/companion.ts"
import { every } from "../../../src/support/timers.ts"

export function createCompanion(directory: string, options: unknown) {
  const companion = createReal(directory, options)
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
      const has = (file: string) => existsSync(join(directory, file))
      const releases = new Map()
      function wait(type: string, sessionId: string) {
        note({ type, sessionId })
        return new Promise<void>((resolve) => releases.set(sessionId, resolve))
      }
      host.sessions.holdEnds(
        () => has("hold-ends"),
        (sessionId) => wait("held", sessionId),
      )
      host.calls.beforeCall((sessionId) => (has(`hold-calls-${sessionId}`) ? wait("call-held", sessionId) : undefined))
      host.calls.onStep(({ sessionId, cost }) => has("note-steps") && note({ type: "step", sessionId, cost }))
      const oneOff = host.oneOff.define()
      const methods = {
        ...host.sessions,
        release: async (sessionId) => releases.get(sessionId)?.(),
        oneOff(sessionId, prompt) {
          const onUsage = (usage) => note({ type: "usage", sessionId, ...usage })
          return oneOff({ sessionId, prompt, model: { provider: "mock", id: "main" }, onUsage }, companion.shutdown)
        },
        /** Lets go of the hold while the resume is still under way. */
        async resumeAndRelease(sessionId, text) {
          const resumed = host.sessions.resume(sessionId, text)
          releases.get(sessionId)?.()
          return resumed
        },
        keepLoaded: async () => host.sessions.keepLoaded(companion.shutdown),
        reply: (sessionId, resultText) =>
          questions.get(sessionId).reply({ answers: [[]], shownAnswers: [[]], resultText }),
      }
      // For a host that a scenario cannot send requests to, and for calls that must leave no turn behind.
      const orders = join(directory, "orders.jsonl")
      const readOrders = () => (existsSync(orders) ? readFileSync(orders, "utf8").split("\n").slice(0, -1) : [])
      let taken = readOrders().length
      every(companion.shutdown, 20, () => {
        for (const line of readOrders().slice(taken)) {
          taken++
          const { id, method, args } = JSON.parse(line)
          const settled = methods[method](...args).catch((error) => `rejected: ${error}`)
          void settled.then((result) => note({ type: "result", sessionId: id, result }))
        }
      })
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
