// Background commands, commands that never end and unseen arguments: from the port's events to away mode and the phone.
import { expect, test } from "bun:test"
import { outcomeOf } from "../../src/core/index.ts"
import { toNeedLines } from "../../src/core/panels.ts"
import { MINUTE, pass } from "../features/away-mode/running.ts"
import { notifiers } from "../features/notifications/running.ts"

const notifier = notifiers()
const FINISHED = { state: "finished", lastText: "It runs." }

function night(away = true) {
  const fake = notifier({ delayMs: 0, longTurnMs: 0 }, { away, stallMs: MINUTE, awaySettings: { waitMs: 1 } })
  const { sessions, roots } = fake.context
  return {
    ...fake,
    launch: (id = "root") => fake.emit("command-started", id, { commandId: "sh", since: Date.now() }),
    exit: (id = "root") => fake.emit("command-ended", id, { commandId: "sh" }),
    state: () => sessions.treeOf("root").status.state,
    outcome: () => outcomeOf(roots.recordOf("root")),
    needs: () => toNeedLines(roots.all()).map(({ text }) => text),
    async print(minutes: number) {
      for (let half = 0; half < 2 * minutes; half++) {
        fake.emit("progress", "root")
        await pass(MINUTE / 2)
      }
    },
  }
}

test.each(["root", "child"])("the tree runs until the %s's command and the turn after it are over", async (id) => {
  const { start, launch, exit, end, state, outcome, texts, stop } = night()
  if (id === "child") start(id, "root")
  launch(id)
  end(FINISHED, id)
  if (id === "child") end(FINISHED)
  await pass(3 * MINUTE)
  exit(id)
  await pass(2000)
  expect([state(), outcome(), texts(), stop]).toEqual(["running", null, [], []])
  start(id, id === "child" ? "root" : null)
  end(FINISHED, id)
  await pass(MINUTE)
  expect([state(), outcome(), texts()]).toEqual(["finished", "done", [expect.stringContaining("ended its turn")]])
})

test("a command's end that wakes nothing ends the wait", async () => {
  const { launch, exit, end, state, outcome } = night()
  launch()
  end(FINISHED)
  exit()
  await pass(MINUTE)
  expect([state(), outcome()]).toEqual(["finished", "done"])
})

test("neither an abort nor a failure waits for a command", async () => {
  const { launch, end, fail, state, resume, context } = night()
  launch()
  fail("outage")
  expect(state()).toBe("failed")
  await pass(1.5 * MINUTE)
  expect(resume).toHaveLength(1)
  end({ state: "aborted", by: "user" })
  expect([state(), context.roots.recordOf("root").subagents]).toEqual(["aborted", []])
})

test("an idle subagent's command does not hide its parent's hang", async () => {
  const { start, launch, end, steps } = night()
  start("child", "root")
  launch("child")
  end(FINISHED, "child")
  await pass(1.5 * MINUTE)
  expect(steps()).toContain("stopped hung")
})

test("the work of `opencode run` does not wait for a command", async () => {
  const { write, launch, end, context } = night()
  write({}, { fromRun: true })
  launch()
  end(FINISHED)
  expect(context.roots.recordOf("root").subagents).toEqual([])
})

test("a server in the background calls once, the work is judged, and new work settles the need", async () => {
  const { launch, start, end, state, outcome, needs, texts } = night()
  launch()
  end(FINISHED)
  await pass(3.8 * MINUTE)
  expect([state(), needs(), texts()]).toEqual(["running", [], []])
  await pass(10 * MINUTE)
  expect([state(), outcome(), needs()]).toEqual(["finished", "done", ["Has a command that may never end"]])
  expect(texts().filter((text) => text.includes("running in the background for 4"))).toHaveLength(1)
  start()
  end(FINISHED)
  expect([state(), needs()]).toEqual(["finished", []])
})

test("a server in the background calls nobody while the agent works", async () => {
  const { launch, print, end, needs, texts } = night(false)
  launch()
  await print(6)
  expect([needs(), texts()]).toEqual([[], []])
  end(FINISHED)
  await pass(MINUTE)
  expect(texts().join()).toContain("running in the background")
})

test("a command that prints calls once, and is not stopped. Its wait for a permission does not count", async () => {
  const { emit, askPermission, print, needs, texts, stop, state } = night()
  const calls = () => texts().filter((text) => text.includes("has had a command running for 4"))
  emit("call-started", "root", { call: { id: "c", tool: "shell", isSubagent: false } })
  askPermission("p")
  await pass(5 * MINUTE)
  emit("prompt-closed", "root", { promptId: "p" })
  await print(3.5)
  expect(calls()).toEqual([])
  await print(10)
  expect([state(), needs(), calls().length, stop]).toEqual(["running", ["Has a command that may never end"], 1, []])
  emit("call-ended", "root", { callId: "c" })
  expect(needs()).toEqual([])
})

test.each([
  ["subagent", true, 6],
  ["silent command", false, 0],
])("a long %s is no such need", async (_, isSubagent, minutes) => {
  const { emit, print, needs } = night(false)
  emit("call-started", "root", { call: { id: "c", tool: "any", isSubagent, timeoutMs: Infinity } })
  await print(minutes)
  await pass(6 * MINUTE)
  expect(needs()).toEqual(["Shows no progress"])
})

test("unseen arguments get four times as long, and only while they are open", async () => {
  const { emit, state, steps } = night()
  emit("unseen-arguments", "root", { areOpen: true })
  await pass(3.9 * MINUTE)
  expect([state(), steps()]).toEqual(["running", []])
  await pass(0.5 * MINUTE)
  expect(steps()).toEqual(["stopped hung", "resumed hung"])
  emit("unseen-arguments", "root", { areOpen: true })
  emit("unseen-arguments", "root", { areOpen: false })
  await pass(1.2 * MINUTE)
  expect(steps()[2]).toBe("stopped hung")
})
