// Orders of events that a real V1 gives only when it is busy, and that no scenario can force.
import { expect, test } from "bun:test"
import { createRuntime } from "../../src/hosts/v1/runtime.ts"
import { createSubagents } from "../../src/hosts/v1/subagents.ts"

const envelope = (state: string, childId = "child") =>
  `<task id="${childId}" state="${state}">\n<task_result>\n\n</task_result>\n</task>`

/** A parent that has started a background child, whose call V1 announced without naming that child. */
async function unannouncedLaunch() {
  const client = { _client: { patch: async () => ({ data: true }) } }
  const v1 = createRuntime({ client }, { boundary: async (_, work) => work(), shutdown: new AbortController().signal })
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
