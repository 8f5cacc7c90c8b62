// Orders of events that a real V1 gives only when it is busy.
import { expect, test } from "bun:test"
import { createRuntime } from "../../src/hosts/v1/runtime.ts"
import { createSubagents } from "../../src/hosts/v1/subagents.ts"

const envelope = (state: string, childId = "child") =>
  `<task id="${childId}" state="${state}">\n<task_result>\n\n</task_result>\n</task>`

function runtime(get?) {
  const client = { _client: { get, patch: async () => ({ data: true }) } }
  return createRuntime({ client }, { boundary: async (_, work) => work(), shutdown: new AbortController().signal })
}

/** A parent that has started a background child, whose call V1 announced without naming that child. */
async function unannouncedLaunch() {
  const v1 = runtime()
  const judged = []
  createSubagents(v1).onEnd(async (end) => {
    judged.push(end)
    return { kind: "report", text: "Repaired." }
  })

  const input = { description: "Survey", subagent_type: "scout" }
  const state = { status: "running", input, time: { start: 1500 } }
  const call = { id: "call", type: "tool", tool: "task", sessionID: "parent", state }
  await v1.hooks.event({ event: { type: "message.part.updated", properties: { part: call } } })
  const message = (role: string, part: object) => ({
    info: { id: role, role, sessionID: "parent", time: { created: 1000 } },
    parts: [part],
  })
  const messages = [
    message("assistant", { ...call, state: { ...state, status: "completed", output: envelope("running") } }),
  ]

  return {
    judged,
    async deliver(text: string) {
      const notice = message("user", { id: "notice", type: "text", synthetic: true, text })
      await v1.hooks["chat.message"]({ sessionID: "parent" }, notice)
      messages.push(notice)
    },
    async request() {
      await v1.hooks["experimental.chat.messages.transform"]({}, { messages })
      return messages.at(-1).parts[0].text
    },
  }
}

test.each(["before", "after"])(
  "an unannounced child's result is repaired when it comes %s the next request",
  async (when) => {
    const parent = await unannouncedLaunch()
    if (when === "after") await parent.request()
    await parent.deliver(envelope("completed"))

    expect(await parent.request()).toMatch(/completed: Survey[^]*Repaired\./)
    expect(parent.judged).toMatchObject([{ childId: "child", agent: "scout", earlierIds: new Set() }])
  },
)

test("another child's result is not taken for the unannounced one's", async () => {
  const parent = await unannouncedLaunch()
  await parent.deliver(envelope("completed", "stranger"))

  expect(await parent.request()).toBe(envelope("completed", "stranger"))
  expect(parent.judged).toEqual([])
})

/** A parent whose calls all end with `error`, and whose new children V1 never names. Gives what each call then says. */
async function endUnnamedCalls(descriptions: string[], children: object[], error = "Task cancelled") {
  const v1 = runtime(async ({ url }) => {
    const { prompt: text = "Do it." } = children.find(({ id }) => url === `/session/${id}/message`)
    return { data: [{ info: { role: "user", time: {} }, parts: [{ type: "text", text }] }] }
  })
  const event = (type, properties) => v1.hooks.event({ event: { type, properties } })
  createSubagents(v1).onEnd(async ({ stopReason }) => ({ kind: "error", text: stopReason }))

  for (const { id, description = "Survey", parentID = "parent", isStopped = true, isOld } of children) {
    v1.turns.start("parent")
    await event("session.created", { info: { id, parentID, title: `${description} (@scout subagent)` } })
    v1.turns.start(id)
    if (isStopped) await v1.turns.stop(id, async () => {}, "Hung.")
    for (const ended of isOld ? [id, "parent"] : [id]) v1.turns.end(ended, { state: "aborted", by: "user" })
  }
  const parts = []
  for (const [index, description] of descriptions.entries()) {
    const state = { status: "running", input: { description, subagent_type: "scout", prompt: "Do it." } }
    const part = { id: `part${index}`, callID: `call${index}`, type: "tool", tool: "task", sessionID: "parent", state }
    await event("message.part.updated", { part })
    parts.push({ ...part, state: { ...state, status: "error", error } })
  }
  const messages = [{ info: { id: "step", role: "assistant", sessionID: "parent" }, parts }]
  await v1.hooks["experimental.chat.messages.transform"]({}, { messages })
  return parts.map(({ state }) => /id="(\w+)"[^]*Hung\./.exec(state.error)?.[1] ?? state.error)
}

test("each cancelled call gets its own stopped child, though V1 named none", async () => {
  const children = [{ id: "a" }, { id: "b", description: "Fix" }, { id: "c" }]
  expect(await endUnnamedCalls(["Fix", "Survey", "Survey"], children)).toEqual(["b", "a", "c"])
})

test.each([
  ["a person aborted", { isStopped: false }],
  ["got another prompt", { prompt: "Do something else." }],
  ["belongs to another parent", { parentID: "other" }],
  ["belongs to an earlier turn", { isOld: true }],
])("a cancelled call is not given a child that %s", async (_, child) => {
  expect(await endUnnamedCalls(["Survey"], [{ id: "a", ...child }])).toEqual(["Task cancelled"])
})

test("a call that started no child keeps its own error", async () => {
  expect(await endUnnamedCalls(["Survey"], [{ id: "a" }], "Unknown agent")).toEqual(["Unknown agent"])
})
