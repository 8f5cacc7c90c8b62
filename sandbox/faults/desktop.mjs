// Plays OpenCode Desktop, which runs V1 on Node: loads an installed entry, and saves what the model would read.
import { writeFileSync } from "node:fs"
import { pathToFileURL } from "node:url"

const [entry, resultFile] = process.argv.slice(2)
const model = { agent: "build", providerID: "mock", modelID: "main" }
const message = (sessionID, id, parts, fields = {}) => ({
  info: { id, sessionID, role: "assistant", ...model, time: { created: Date.now() }, ...fields },
  parts,
})
const finished = (id, text, agent) =>
  message("child", id, [{ type: "text", text }], {
    agent,
    finish: "stop",
    time: { created: Date.now(), completed: Date.now() },
  })

const childMessages = []
let replied
const reply = new Promise((resolve) => (replied = resolve))
const routes = {
  "get /session/parent": () => ({ title: "Parent" }),
  "get /session/parent/message?limit": () => [],
  "get /config": () => ({}),
  "get /session?search": () => [],
  "post /session": () => ({ id: "opinion" }),
  "post /session/opinion/message": ({ agent }) => finished("opinion", "routine", agent),
  "get /session/opinion/message": () => [],
  "delete /session/opinion": () => true,
  "get /session/child": () => ({ id: "child" }),
  "get /session/child/message": () => childMessages,
  "post /session/child/message": ({ agent }) => childMessages.push(finished("final", "The report.", agent)),
  "patch /session/parent/message/step/part/task": () => true,
  "post /question/asked/reply": replied,
  "post /tui/publish": () => true,
}
const route =
  (method) =>
  async ({ url, body }) => ({ data: routes[`${method} ${url.replace(/=.*/, "")}`](body) })
const client = { _client: { get: route("get"), post: route("post"), patch: route("patch"), delete: route("delete") } }

// The host's server keeps the process alive, and the plugin's timers do not.
const server = setInterval(() => {}, 1000)
const hooks = await (await import(pathToFileURL(entry))).default.server({ directory: process.cwd(), client })
const emit = (type, properties) => hooks.event({ event: { type, properties } })

async function askQuestion() {
  const options = ["JSON (Recommended)", "YAML"].map((label) => ({ label, description: "" }))
  const args = { questions: [{ header: "Format", question: "Which format?", options }] }
  const call = { tool: "question", sessionID: "parent", callID: "question" }
  await hooks["tool.execute.before"](call, { args })
  await emit("question.asked", { id: "asked", sessionID: "parent", ...args, tool: call })
  const { answers } = await reply
  await emit("question.replied", { requestID: "asked" })
  const result = { output: "User has answered your questions", metadata: { answers } }
  await hooks["tool.execute.after"](call, result)
  return { answers, output: result.output }
}

async function delegate() {
  const input = { description: "A task", subagent_type: "general" }
  const time = { created: Date.now() }
  childMessages.push(finished("empty", "", "general"))
  // As on a busy V1, the running part does not name the child.
  const running = { status: "running", input, time: { start: Date.now() + 1 } }
  const part = { id: "task", type: "tool", tool: "task", sessionID: "parent", messageID: "step", callID: "task" }
  await emit("message.part.updated", { part: { ...part, state: running } })
  const output = '<task id="child" state="completed">\n<task_result>\n\n</task_result>\n</task>'
  const state = { ...running, status: "completed", output, time: { ...running.time, end: Date.now() + 1 } }
  await emit("message.part.updated", { part: { ...part, state } })
  const messages = [message("parent", "step", [{ ...part, state }], { time })]
  await hooks["experimental.chat.messages.transform"]({}, { messages })
  return messages[0].parts[0].state.output
}

await emit("message.updated", message("parent", "step", []))
const question = await askQuestion()
const repair = await delegate()
clearInterval(server)
const status = JSON.parse(await hooks.tool.adaptive_status.execute({}, { sessionID: "parent", agent: "build" }))
writeFileSync(resultFile, JSON.stringify({ runtime: process.versions.bun ? "bun" : "node", question, repair, status }))
