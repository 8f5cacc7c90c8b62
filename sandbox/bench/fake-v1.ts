// Drives the bundled server entry as V1 does, with every feature on and no host to add its own time.
import { join } from "node:path"
import { writeFiles } from "../support/files.ts"
import { DIST } from "./fresh.ts"
import { CALLS_PER_SESSION, idOf, TOOLS } from "./workload.ts"

const OUTPUT_BYTES = 2048

/** A hook's name and its arguments. */
export type Signal = [hook: string, ...args: unknown[]]

export async function startPlugin(
  directory: string,
  config = {},
  respond = (_method: string, _request): unknown => ({}),
) {
  writeFiles(directory, { "opencode/companion.json": config })
  process.env.XDG_DATA_HOME = process.env.XDG_CONFIG_HOME = directory
  const answer = (method: string) => async (request) => ({ data: respond(method, request) })
  const client = { _client: { get: answer("get"), post: answer("post"), patch: answer("patch") } }
  const hooks = await (await import(join(DIST, "index.js"))).default.server({ directory, client })
  const runTool = (name: string): Promise<string> => hooks.tool[name].execute({}, { sessionID: "ses", agent: "build" })
  return {
    runTool,
    async play(signals: Signal[]) {
      for (const [hook, input, output] of signals) await hooks[hook]?.(input, output)
    },
    /** A plugin that ignored the calls would be very fast. */
    async expectRecords(count: number) {
      const { totalRecords } = JSON.parse(await runTool("adaptive_status")).stats
      if (totalRecords !== count) throw new Error(`The plugin recorded ${totalRecords} of ${count} calls`)
    },
  }
}

const event = (type: string, properties: object): Signal => ["event", { event: { type, properties } }]

/** All that V1 tells a plugin about one model step with one call: before the call, of the call, and after it. */
export function stepSignals(number: number) {
  const sessionID = idOf("ses", Math.floor(number / CALLS_PER_SESSION))
  const [messageID, callID, now] = [idOf("msg", number), idOf("call", number), Date.now()]
  const info = { id: messageID, sessionID, role: "assistant", agent: "build", providerID: "vendor", modelID: "large-2" }
  const part = (fields: object) =>
    event("message.part.updated", { part: { id: idOf("prt", number), sessionID, messageID, ...fields } })
  const toolPart = (state: object) => part({ type: "tool", tool: "bash", callID, state })
  const input = { command: `npm test -- case-${number}`, description: "Run one test" }
  const result = {
    title: input.description,
    output: Buffer.alloc(OUTPUT_BYTES, `case ${number} passed\n`).toString(),
    metadata: { exit: 0, truncated: false },
  }
  const tokens = { input: 9000, output: 200, reasoning: 0, cache: { read: 0, write: 0 } }
  const offered = [
    ...TOOLS,
    ..."status trends export record reset metrics".split(" ").map((name) => `adaptive_${name}`),
  ]

  const before: Signal[] = [
    event("session.status", { sessionID, status: { type: "busy" } }),
    event("message.updated", { info: { ...info, time: { created: now } } }),
    ...offered.map((toolID): Signal => ["tool.definition", { toolID }, { description: "" }]),
    ["experimental.chat.messages.transform", {}, { messages: [] }],
    ["experimental.chat.system.transform", { sessionID }, { system: [""] }],
    ["chat.params", { sessionID, agent: "build" }, { options: {} }],
    part({ type: "step-start" }),
  ]
  const call: Signal[] = [
    toolPart({ status: "pending", input: {} }),
    ["tool.execute.before", { tool: "bash", sessionID, callID }, { args: input }],
    toolPart({ status: "running", input, time: { start: now } }),
    ["tool.execute.after", { tool: "bash", sessionID, callID, args: input }, result],
    toolPart({ status: "completed", input, ...result, time: { start: now, end: now + 40 } }),
  ]
  const after: Signal[] = [
    part({ type: "step-finish", tokens, cost: 0.03 }),
    event("message.updated", { info: { ...info, time: { created: now, completed: now + 50 } } }),
  ]
  return { sessionID, before, call, after }
}

export function promptSignals(sessionID: string): Signal[] {
  const message = { id: `msg_${sessionID}`, sessionID, role: "user", time: { created: Date.now() } }
  return [
    event("session.created", { sessionID, info: { id: sessionID, title: `The work of session ${sessionID}` } }),
    ["chat.message", { sessionID }, { message, parts: [{ type: "text", text: "Go ahead." }] }],
  ]
}

export const idleSignal = (sessionID: string) => event("session.idle", { sessionID })
