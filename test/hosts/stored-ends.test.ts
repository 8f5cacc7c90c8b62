// Reading a turn's end from stored messages, in the states that are too brief to catch a real host in.
import { describe, expect, test } from "bun:test"
import { isRunCommand } from "../../src/hosts/run-command.ts"
import { catchUp } from "../../src/hosts/v1/catch-up.ts"
import { createRuntime } from "../../src/hosts/v1/runtime.ts"
import { storedEnd as endOnV1 } from "../../src/hosts/v1/stored-end.ts"
import { storedEnd as endOnV2, interruptionOf } from "../../src/hosts/v2/stored-end.ts"

const CUT = undefined
const BY_USER = { state: "aborted", by: "user" }

describe("V1", () => {
  const user = (created, parts = []) => ({ info: { id: "asked", role: "user", time: { created } }, parts })
  const reply = (info, ...parts) => ({
    info: { role: "assistant", parentID: "asked", time: { created: 2, completed: 5 }, ...info },
    parts,
  })
  const call = (state) => ({ type: "tool", state })
  const ran = call({ status: "completed" })
  const done = reply({ finish: "stop" }, { type: "text", text: "Done." })
  const aborted = reply({ error: { name: "MessageAbortedError" } })
  const summary = reply({ finish: "stop", summary: true })
  const feedback = "The user rejected permission to use this specific tool call with the following feedback: Go on."

  test.each([
    ["right after the first prompt", [user(1)], CUT],
    ["right after a later prompt", [user(1), done, user(6)], CUT],
    ["right after the prompt that followed an abort", [user(1), aborted, user(6)], CUT],
    ["between steps", [user(1), reply({ finish: "tool-calls" }, ran)], CUT],
    ["between steps, where the provider calls that a stop", [user(1), reply({ finish: "stop" }, ran)], CUT],
    ["after our refusal", [user(1), reply({ finish: "tool-calls" }, call({ status: "error", error: feedback }))], CUT],
    ["before a queued message was answered", [user(1), done, user(3)], CUT],
    ["aborted with a message queued", [user(1), aborted, user(3)], BY_USER],
    ["after an automatic compaction", [user(1, [{ type: "compaction", auto: true }]), summary], CUT],
    ["after the user's compaction", [user(1, [{ type: "compaction", auto: false }]), summary], { state: "finished" }],
    ["after the user's shell command", [user(1), reply({}, ran)], { state: "finished" }],
  ])("%s", (_, history, end) => expect(endOnV1(history, false)).toEqual(end))

  test("an unloading does not hide an end that came before it", () => {
    expect(endOnV1([user(1), aborted], true)).toBe(CUT)
    expect(endOnV1([user(1), done], true)).toEqual({ state: "finished", lastText: "Done." })
    expect(endOnV1([user(1), reply({ error: { name: "ProviderAuthError", data: {} } })], true)?.state).toBe("failed")
  })

  function hostThatAnswers(get) {
    const companion = { boundary: async (_, work) => work(), shutdown: new AbortController().signal }
    return createRuntime({ client: { _client: { get } } }, companion)
  }

  test("a failing host is not taken for a deleted session", async () => {
    const v1 = hostThatAnswers(async () => ({ error: "down", response: new Response("", { status: 500 }) }))
    await expect(catchUp(v1, "ses", false)).rejects.toThrow("500")
  })

  test("a turn that this instance saw is not fired again, and does not hide a later one of another host", async () => {
    let history = [user(1), done]
    const v1 = hostThatAnswers(async ({ url }) => ({ data: url.includes("message") ? history : { title: "" } }))
    v1.turns.endAsStored("ses", { state: "finished" })
    const types = []
    v1.turns.onEvent(({ type }) => types.push(type))
    expect(await catchUp(v1, "ses", false)).toBe("followed")
    history = [...history, user(Date.now() + 1000)]
    expect(await catchUp(v1, "ses", false)).toBe("cut")
    expect(types).toEqual(["described", "described"])
  })
})

describe("V2", () => {
  const entry = (type, created, rest = {}) => ({ type, time: { created }, content: [], ...rest })
  const first = [
    entry("user", 2),
    entry("assistant", 3, { content: [{ type: "text", text: "Done." }] }),
    entry("idle", 4),
  ]

  test.each([
    ["before a later prompt was delivered", { busy: 5, idle: 4 }, first, CUT],
    [
      "in a turn that began in the millisecond of the last end",
      { busy: 4, idle: 4 },
      [...first, entry("user", 5)],
      CUT,
    ],
    ["in a later turn of an older host", { idle: 4 }, [...first, entry("user", 5)], CUT],
    ["after a turn of an older host", { idle: 4 }, first, { state: "finished", lastText: "Done." }],
    ["after a turn in which the agent was not asked", { busy: 5, idle: 6 }, first, { state: "finished" }],
  ])("%s", (_, time, messages, end) =>
    expect(endOnV2({ session: { time, outcome: "succeeded" }, messages })).toEqual(end),
  )

  test("a subagent's interruption is told from its own abort, and from its parent's", () => {
    const call = (type) =>
      entry("assistant", 1, {
        content: [{ type: "tool", state: { status: "error", error: { type }, metadata: { sessionID: "child" } } }],
      })
    expect(interruptionOf("child", [call("tool.execution")])).toBe("none")
    expect(interruptionOf("other", [call("aborted")])).toBe("none")
    expect(interruptionOf("child", [call("aborted"), entry("idle", 2)])).toBe("stored")
    expect(interruptionOf("child", [call("aborted")])).toBe("unstored")
    // The service has resumed the parent since.
    expect(interruptionOf("child", [call("aborted"), entry("assistant", 2), entry("idle", 3)])).toBe("unstored")
  })
})

test.each([
  ["run hello", true],
  ["--print-logs --log-level DEBUG run hello", true],
  ["--prompt run", false],
  ["--standalone --agent run", false],
  ["./run", false],
  ["serve", false],
])("opencode %s is a run: %p", (line, isRun) => expect(isRunCommand(line.split(" "))).toBe(isRun))
