// The queue and the night's budget, on the real core and a fake host, under fake timers.
import { expect, jest, test } from "bun:test"
import { rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { queueFolder, recordsFolder } from "../../../src/core/paths.ts"
import { newRecord } from "../../../src/core/roots/record.ts"
import { decide } from "../../../src/features/away-mode/queue/decide.ts"
import { entryOf, openQueue } from "../../../src/queue/index.ts"
import { DAY_MS } from "../../../src/support/time.ts"
import { MODEL } from "../../fake-host.ts"
import { notifiers } from "../notifications/running.ts"
import { MINUTE, pass } from "./running.ts"

const notifier = notifiers()

/** `world` is what the host stores, which outlasts a restart. A task's session is named after its text. */
function hosting(fake, world = { given: [], sessions: new Map(), losesPrompt: false, startsTurn: true }) {
  const queue = openQueue(queueFolder(fake.context.paths))
  for (const [id, session] of world.sessions) fake.sessions.set(id, session)
  fake.on("create")((title, { agent }) => {
    if (agent === "nobody") throw new Error('OpenCode has no agent "nobody"')
    world.sessions.set(title, { parentId: null, title, transcript: [] })
    fake.sessions.set(title, world.sessions.get(title))
    return title
  })
  fake.on("catchUp")((id) => (world.sessions.has(id) ? "cut" : "gone"))
  fake.on("giveTask")((id, text) => {
    if (world.losesPrompt) return
    world.given.push(text)
    world.sessions.get(id).transcript.push({ role: "user", at: 0, text, synthetic: false, metadata: {} })
    if (!world.startsTurn) return
    fake.start(id)
    fake.fire("onHumanMessage", { sessionId: id, text, metadata: { companion: "task" } })
  })
  return {
    ...fake,
    queue,
    world,
    given: world.given,
    add: (...tasks) =>
      queue.add(
        tasks.map((task) => (task.text ? task : { text: task })),
        fake.context.paths.root,
      ),
    entry: () => entryOf(queue, 0),
    async finish(id, how = { state: "finished", lastText: "Done." }) {
      fake.end(how, id)
      await pass(2000)
    },
    spend: (sessionId, cost) =>
      fake.fire("onStep", { id: "t", sessionId, agent: "build", model: MODEL, tokensIn: 1, tokensOut: 1, cost }),
    another: () => hosting(fake.another(), world),
  }
}

async function night(tasks, awaySettings = {}, away = true) {
  const host = hosting(notifier({ longTurnMs: 0, on: ["failed", "stopped", "finished"] }, { away, awaySettings }))
  host.emit("deleted", "root")
  host.add(...tasks)
  await pass(2000)
  return host
}

test("tasks wait for away mode and for the folder, start one by one, and end on one summary", async () => {
  const { given, setAway, start, finish, entry, server, emit, another } = await night(["a", "b", "c"], {}, false)
  expect([given, entry().isDriven]).toEqual([[], false])
  start("mine")
  setAway(true)
  another()
  await pass(MINUTE)
  expect([given, entry().isDriven]).toEqual([[], true])
  emit("deleted", "mine")
  await pass(MINUTE)
  expect(given).toEqual(["a"])
  await finish("a", { state: "finished", lastText: "Which name do you prefer?" })
  // It is reminded once, and then rests as blocked.
  expect(given).toEqual(["a"])
  await finish("a", { state: "finished", lastText: "Which name do you prefer?" })
  expect(entry()).toMatchObject({
    done: [{ title: "a" }],
    running: [{ title: "b" }],
    left: [{ title: "c" }],
    hold: null,
  })
  await finish("b")
  await finish("c")
  await pass(10_000)
  expect(given).toEqual(["a", "b", "c"])
  expect(server.sent.map(({ message }) => message)).toEqual([
    "The queue has ended after 3 tasks: 1 needs you, 0 verified, 2 not verified.",
  ])
})

test.each([
  ["a person's abort", "aborted", (host) => host.finish("a", { state: "aborted", by: "user" }), 0],
  ["a deleted session", "aborted", (host) => (host.world.sessions.delete("a"), host.emit("deleted", "a")), 0],
  [
    "an abort of ours that nothing follows",
    "gave-up",
    (host) => host.finish("a", { state: "aborted", by: "refusal" }),
    1,
  ],
  [
    "a provider that is given up on",
    "gave-up",
    (host) => host.finish("a", { state: "failed", failure: { cause: "auth" } }),
    1,
  ],
])("%s holds the queue, through a restart, until it is resumed", async (_, reason, happen, calls) => {
  const first = await night(["a", "b"])
  await happen(first)
  await pass(MINUTE)
  first.kill()
  const second = first.another()
  await pass(MINUTE)
  expect([first.given, second.entry().hold.reason]).toEqual([["a"], reason])
  expect(first.texts().filter((text) => text.includes("The queue is held, with 1 task left"))).toHaveLength(calls)
  second.queue.release()
  await pass(2000)
  expect(first.given).toEqual(["a", "b"])
})

test("an outage is waited out in its task, and a session that a person has mended lets the queue go on", async () => {
  const { given, finish, resume, start, fire } = await night(["a", "b"])
  await finish("a", { state: "failed", failure: { cause: "outage" } })
  await pass(2 * MINUTE)
  expect([given, resume.length]).toEqual([["a"], 1])
  await finish("a", { state: "failed", failure: { cause: "auth" } })
  await pass(MINUTE)
  fire("onHumanMessage", { sessionId: "a", metadata: {}, text: "The key is mended." })
  start("a")
  await finish("a")
  expect(given).toEqual(["a", "b"])
})

test.each([
  ["before the host has the prompt", { losesPrompt: true }, 0],
  ["before the turn starts", { startsTurn: false }, 1],
  ["in the turn", {}, 1],
])("a kill %s neither loses the task nor starts it twice, also the next night", async (_, fault, resumes) => {
  const first = await night([], {}, true)
  Object.assign(first.world, fault)
  first.add("a", "b")
  await pass(2000)
  first.kill()
  Object.assign(first.world, { losesPrompt: false, startsTurn: true })
  // Its process is this one, which the next must take for dead.
  const started = first.queue.first("started")
  started.session.prompted.by.pid = Bun.spawnSync(["true"]).pid
  first.queue.update(started)
  jest.setSystemTime(Date.now() + 2 * DAY_MS)

  const second = first.another()
  await pass(20 * MINUTE)
  expect(second.resume).toEqual([])
  second.setAway(true)
  await pass(2 * MINUTE)
  expect([first.given, second.resume.length]).toEqual([["a"], resumes])
  await second.finish("a")
  expect(first.given).toEqual(["a", "b"])
})

test("a task that cannot start stays first, with the reason, and so does a damaged one", async () => {
  const { given, entry, queue, add } = await night([{ text: "a", agent: "nobody" }, "b"])
  expect(entry()).toMatchObject({
    left: [{ title: "a" }, { title: "b" }],
    hold: { reason: "cannot-start", detail: expect.stringContaining('"nobody"') },
  })
  writeFileSync(join(queue.folder, "waiting", queue.first("waiting").name), "{")
  add("c")
  queue.remove(entry().left[0].id)
  await pass(2000)
  expect([given, entry().hold.detail]).toEqual([[], "its file cannot be read"])
  queue.remove(entry().left[0].id)
  await pass(2000)
  expect(given).toEqual(["c"])
  expect(() => queue.remove(entry().running[0].id)).toThrow("is at work")
})

test("the night's budget covers all hosts, stops all work and the queue, and no message or restart renews it", async () => {
  const first = await night(["a", "b"], { maxTotalCost: 10 })
  const other = first.another()
  other.start("theirs")
  other.spend("theirs", 6)
  first.spend("a", 3)
  await pass(2000)
  expect([first.stop, other.stop]).toEqual([[], []])
  first.spend("a", 1)
  await pass(5000)
  expect([first.stop, other.stop, first.entry().hold.reason]).toEqual([[["a"]], [["theirs"]], "budget"])
  expect(first.texts().join()).toContain("at the night's budget, with $10.00 spent")

  first.kill()
  const second = first.another()
  await pass(MINUTE)
  second.fire("onHumanMessage", { sessionId: "a", metadata: {}, text: "Go on." })
  second.start("a")
  await pass(MINUTE)
  expect([second.stop.length, first.given]).toEqual([1, ["a"]])

  second.setAway(false)
  await pass(2000)
  second.setAway(true)
  await pass(3000)
  expect([first.given, second.resume]).toEqual([["a"], [expect.arrayContaining([expect.stringContaining("renewed")])]])
  await second.finish("a")
  expect(first.given).toEqual(["a", "b"])
})

test("where away mode is always on, the budget covers the last 24 hours", async () => {
  const { given, spend, entry, resume, finish } = await night(["a", "b"], { enabled: true, maxTotalCost: 1 })
  spend("a", 1)
  await pass(5000)
  jest.setSystemTime(Date.now() + DAY_MS - MINUTE)
  await pass(5000)
  expect([given, entry().hold.reason]).toEqual([["a"], "budget"])
  await pass(MINUTE)
  expect([given, resume.length]).toEqual([["a"], 1])
  await finish("a")
  expect(given).toEqual(["a", "b"])
})

test("a task that is over its own budget too is not resumed with the night's", async () => {
  const { given, spend, resume, setAway } = await night(["a", "b"], { maxCost: 1, maxTotalCost: 1 })
  spend("a", 1)
  await pass(5000)
  setAway(false)
  await pass(2000)
  setAway(true)
  await pass(5000)
  expect([given, resume]).toEqual([["a", "b"], []])
})

test.each(["remove", "clear"])("a task that %s takes out after a kill is never resumed", async (command) => {
  const first = await night(["a"])
  first.kill()
  first.queue.setDriven(false)
  first.queue[command](first.queue.first("started").id)
  const second = first.another()
  second.setAway(true)
  await pass(20 * MINUTE)
  expect(second.resume).toEqual([])
})

test("a task whose record is lost is resumed, and not taken for done", async () => {
  const first = await night(["a", "b"])
  first.kill()
  rmSync(recordsFolder(first.context.paths), { recursive: true })
  const second = first.another()
  await pass(2 * MINUTE)
  expect([first.given, second.resume.length, second.entry().done]).toEqual([["a"], 1, []])
})

test("an abort with away mode off holds the queue, whatever is said next", async () => {
  const { given, setAway, finish, fire, start, entry } = await night(["a", "b"])
  setAway(false)
  await finish("a", { state: "aborted", by: "user" })
  fire("onHumanMessage", { sessionId: "a", metadata: {}, text: "What did you do?" })
  start("a")
  await finish("a")
  setAway(true)
  await pass(MINUTE)
  expect([given, entry().hold.reason]).toEqual([["a"], "aborted"])
})

test("a task that is stopped while it mends a failing check holds the queue", () => {
  const record = { ...newRecord("a"), turn: 2, check: { status: "failed", weakened: [] } }
  record.sinceMessage.end = { state: "stopped", at: 0, step: { action: "stopped", reason: "loop" } }
  const started = { id: "1", session: { id: "a", prompted: {} } }
  expect(decide({ started, recordOf: () => ({ record }) }).hold.reason).toBe("failing")
})
