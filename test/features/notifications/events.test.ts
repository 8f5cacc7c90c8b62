// When a person is called, and when not.
import { expect, jest, spyOn, test } from "bun:test"
import { WEEK_MS } from "../../../src/support/time.ts"
import { MINUTE, pass } from "../away-mode/running.ts"
import { notifiers, TOKEN } from "./running.ts"

const notifier = notifiers()
const SOON = 3000
const said = (lastText: string) => ({ state: "finished", lastText })
const asking = (text: string) => [{ header: "", text, options: [], multiple: false }]

test("a prompt is sent once, after the delay, and withdrawn when it closes", async () => {
  const { askPermission, emit, server, texts } = notifier()
  askPermission("one", "edit")
  await pass(MINUTE - 1000)
  expect(texts()).toEqual([])
  await pass(10 * MINUTE)
  expect([texts(), server.withdrawn]).toEqual([[expect.stringContaining("your permission for edit")], []])
  emit("prompt-closed", "root", { promptId: "one" })
  await pass(0)
  expect(server.withdrawn).toEqual([server.sent[0].sequence_id])
})

test("a prompt that stays open for weeks is still withdrawn when it closes", async () => {
  const { askPermission, emit, server } = notifier()
  askPermission("one", "edit")
  await pass(2 * MINUTE)
  // Only the clock jumps, since weeks of the core's timer ticks take seconds to play.
  const now = performance.now.bind(performance)
  spyOn(performance, "now").mockImplementation(() => now() + 3 * WEEK_MS)
  await pass(SOON)
  expect([server.sent.length, server.withdrawn]).toEqual([1, []])
  emit("prompt-closed", "root", { promptId: "one" })
  await pass(0)
  expect(server.withdrawn).toEqual([server.sent[0].sequence_id])
})

test("a key press in the root holds back a subagent's prompt", async () => {
  const { askPermission, start, press, texts } = notifier()
  start("child", "root")
  askPermission("one", "edit", "child")
  await pass(MINUTE / 2)
  press()
  await pass(MINUTE - 1000)
  expect(texts()).toEqual([])
  await pass(2 * SOON)
  expect(texts()).toEqual([expect.stringMatching(/^"root" › "child" needs/)])
})

test("a countdown sends nothing, and the delay runs from when it is stopped", async () => {
  const { ask, context, texts } = notifier()
  await ask(asking("Which?"))
  const [item] = context.attention.items()
  const show = (status) => context.attention.set({ ...item, handling: { agent: "build", openedAt: 0, status } })
  show({ state: "AUTO", picks: [], fallback: false, endsAt: 0 })
  await pass(5 * MINUTE)
  show({ state: "MANUAL", reason: "held" })
  await pass(MINUTE - 1000)
  expect(texts()).toEqual([])
  await pass(2 * SOON)
  expect(texts()).toEqual(['"root" asks: Which?'])
})

test("a burst is one message, which is withdrawn only when all of it is settled", async () => {
  const { start, end, fire, server } = notifier()
  const ids = Array.from({ length: 40 }, (_, index) => `root ${index} ${"界".repeat(100)}`)
  for (const id of ids) {
    start(id)
    end(id === ids[39] ? { state: "failed", failure: { cause: "auth" } } : said(`${"界".repeat(400)}?`), id)
    await pass(100)
  }
  await pass(SOON)
  expect(server.sent).toMatchObject([{ title: expect.stringMatching(/^Failed in .*, and 39 more$/) }])
  expect(server.sent[0].message).toMatch(/^"root 39[^]*\nAnd 34 more\.$/)
  expect(Buffer.byteLength(server.sent[0].message)).toBeLessThan(4096)
  for (const id of ids) {
    expect(server.withdrawn).toEqual([])
    fire("onHumanMessage", { sessionId: id, metadata: {} })
    start(id)
    await pass(0)
  }
  expect(server.withdrawn).toHaveLength(1)
})

test("a failure is sent only once away mode has given up on it", async () => {
  const { fail, texts, resume } = notifier({}, { away: true })
  fail("outage")
  await pass(2 * MINUTE)
  expect([resume.length, texts()]).toEqual([1, []])
  fail("quota", { status: 402 })
  await pass(SOON)
  expect(texts()).toEqual([`"root" failed. The provider's credit or quota ran out (HTTP 402).`])
})

test("a quota that may pass is tried again, and sent once until the provider answers", async () => {
  const { fail, texts, resume, server, start, end } = notifier({ longTurnMs: 600 * MINUTE }, { away: true })
  for (let tries = 0; tries < 3; tries++) {
    fail("quota", { status: 429 })
    await pass(5 * MINUTE)
  }
  expect([resume.length, texts(), server.withdrawn]).toEqual([3, [expect.stringContaining("may be empty")], []])
  end({ state: "finished", lastText: "Done." })
  await pass(SOON)
  expect(server.withdrawn).toHaveLength(1)

  start()
  for (const calls of [1, 1, 1, 2]) {
    fail("quota", { status: 429 })
    await pass(10 * MINUTE)
    expect(texts()).toHaveLength(calls)
  }
})

test("a limit that resets too late is sent at once, with its wait", async () => {
  const { fail, texts } = notifier({}, { away: true })
  fail("rate-limit", { retryAfterMs: 20 * 60 * MINUTE })
  await pass(SOON)
  expect(texts()).toEqual([expect.stringMatching(/rate limit.*a wait of 20h/)])
})

test.each([
  ["away mode goes off", ({ setAway }) => setAway(false)],
  [
    "the host refuses the resume",
    ({ context }) => (context.host.sessions.resume = () => Promise.reject(new Error("No"))),
  ],
  ["the resume starts no turn", ({ context }) => (context.host.sessions.resume = async () => {})],
])("a failure that waited for its resume is sent when %s", async (_, interfere) => {
  const running = notifier({}, { away: true })
  running.fail("outage")
  await pass(MINUTE / 2)
  expect(running.texts()).toEqual([])
  interfere(running)
  await pass(2 * MINUTE)
  expect(running.texts()).toEqual([expect.stringContaining("had an outage")])
})

test("only a long turn is sent as finished, and a user's abort never", async () => {
  const { start, end, texts } = notifier()
  for (const [ms, how] of [
    [4 * MINUTE, said("Done.")],
    [6 * MINUTE, { state: "aborted", by: "user" }],
    [MINUTE, said("Done.")],
    [6 * MINUTE, said("")],
  ]) {
    start()
    await pass(ms)
    end(how)
    await pass(SOON)
  }
  expect(texts()).toEqual(['"root" ended its turn after 6m, with an empty reply.'])
})

test("a finished turn counts the time before a resume, and says what a timer refused", async () => {
  const { askPermission, emit, fail, end, texts } = notifier(
    { on: ["finished"] },
    { away: true, awaySettings: { waitMs: 1000 } },
  )
  askPermission("one")
  await pass(1500)
  emit("prompt-closed", "root", { promptId: "one" })
  await pass(4 * MINUTE)
  fail("outage")
  await pass(MINUTE + SOON)
  end(said("Done."))
  await pass(SOON)
  expect(texts()).toEqual([
    '"root" ended its turn after 5m. Its work was not checked. A timer refused 1 permission, so work may be left undone.',
  ])
})

test.each([
  ["waits for its resume", false],
  ["another process has gone on from", true],
])("the user's short turn is not added to a long one that %s", async (_, wentOnElsewhere) => {
  const { fail, sessions, write, start, end, texts } = notifier({ on: ["finished"] }, { away: true })
  await pass(6 * MINUTE)
  fail("outage")
  if (wentOnElsewhere) sessions.get("root").transcript = [{ role: "user", at: Date.now() + 1000 }]
  await pass(wentOnElsewhere ? 2 * MINUTE : MINUTE / 2)
  write()
  start()
  end(said("Done."))
  await pass(SOON)
  expect(texts()).toEqual([])
})

test.each([
  ["a question in prose", ({ end }) => end(said("Which name do you prefer?"))],
  ["a stop at the budget", ({ fire }) => fire("onStep", { sessionId: "root", cost: 2 })],
  ["a stop in a loop", ({ loop }) => loop()],
  ["a failure", ({ fail }) => fail("auth")],
])("%s is withdrawn by the user's message, and not by another plugin's", async (_, happen) => {
  const running = notifier({}, { away: true, awaySettings: { maxCost: 1 } })
  running.context.host.sessions.resume = async () => false
  happen(running)
  await pass(2 * SOON)
  running.write({ source: "another-plugin" })
  await pass(0)
  expect([running.server.sent.length, running.server.withdrawn]).toEqual([1, []])
  running.write()
  await pass(0)
  expect(running.server.withdrawn).toHaveLength(1)
})

test("a question in prose is sent once, also after a compaction", async () => {
  const { start, end, texts } = notifier()
  end(said("Which name do you prefer?"))
  await pass(SOON)
  start()
  end({ state: "finished" })
  await pass(SOON)
  expect(texts()).toEqual(['"root" ended on a question: Which name do you prefer?'])
})

test.each([
  ["stops", async () => {}, 1],
  ["gets the user's answer", async ({ write }) => write(), 0],
  ["asks through the tool", async ({ ask }) => (await ask(asking("Which?"))).close(), 0],
])("after away mode's reminder the agent %s", async (_, act, count) => {
  const running = notifier({}, { away: true })
  running.end(said("Which name do you prefer?"))
  await pass(2 * SOON)
  expect(running.texts()).toEqual([])
  await act(running)
  running.end(said("Stopping."))
  await pass(SOON)
  expect(running.texts()).toEqual(Array(count).fill(expect.stringContaining("Which name do you prefer?")))
})

test("a hung root is sent only when away mode no longer restarts it, and progress withdraws that", async () => {
  const { texts, stop, emit, server } = notifier({}, { away: true, stallMs: MINUTE })
  await pass(4 * MINUTE)
  expect([stop.length, texts()]).toEqual([3, []])
  await pass(10 * MINUTE)
  expect(texts()).toEqual(['"root" has shown no progress for 1m.'])
  emit("progress", "root")
  await pass(0)
  expect(server.withdrawn).toHaveLength(1)
})

test.each([
  [({ loop }) => loop(), "was stopped: the same read call failed 10 times."],
  [({ fire }) => fire("onStep", { sessionId: "root", cost: 2 }), "was stopped at its budget, with $2.00 spent."],
  [({ fail }) => fail("auth"), "failed. The provider refused the credentials."],
])(
  "an end that another plugin keeps prompting into is one call, and a subagent's is none: %#",
  async (endTurn, text) => {
    const running = notifier({}, { away: true, awaySettings: { maxCost: 1 } })
    const { start, loop, write, texts, server } = running
    start("child", "root")
    loop("child")
    for (let prompts = 0; prompts < 3; prompts++) {
      endTurn(running)
      await pass(SOON)
      write({ source: "another-plugin" })
      start()
      await pass(SOON)
    }
    expect([texts(), server.withdrawn]).toEqual([[`"root" ${text}`], []])
    await pass(MINUTE)
    write()
    await pass(0)
    expect(server.withdrawn).toHaveLength(1)
  },
)

test("a failure is withdrawn once another plugin's prompt has got past it, and the next one is a new call", async () => {
  const { fail, start, end, texts, server } = notifier()
  for (const count of [1, 2]) {
    fail("auth")
    await pass(SOON)
    start()
    end(said("Done."))
    start()
    await pass(SOON)
    expect([texts().length, server.withdrawn.length]).toEqual([count, count])
  }
})

test("a question that is asked again after each deferral is one call, and another question a second", async () => {
  const { ask, setAway, texts } = notifier({}, { away: true })
  for (const text of ["Drop the table?", "drop the  table", "Drop the table?", "Drop the index?"]) {
    await ask(asking(text))
    await pass(11 * MINUTE)
  }
  expect(texts()).toEqual(['"root" asks: Drop the table?', '"root" asks: Drop the index?'])
  // No timer closes it now.
  setAway(false)
  await ask(asking("Drop the table?"))
  await pass(11 * MINUTE)
  expect(texts()).toHaveLength(3)
})

test("a permission that is asked again after each refusal is one call, until it waits for good", async () => {
  const { askPermission, emit, on, texts } = notifier({}, { away: true })
  let open = 0
  on("refusePermissions")(() => (emit("prompt-closed", "root", { promptId: `per_${open}` }), true))
  for (; open < 6; open++) {
    expect(texts()).toHaveLength(Math.min(open, 1))
    askPermission(`per_${open}`)
    await pass(11 * MINUTE)
  }
  expect(texts()).toHaveLength(2)
})

test.each(["shutDown", "kill"])("after a %s, neither a planned resume nor a known failure calls", async (how) => {
  for (const away of [true, false]) {
    const first = notifier({}, { away })
    first.fail("outage")
    await pass(SOON)
    first[how]()
    const second = first.another()
    await pass(2 * MINUTE)
    expect([first.texts().length, second.resume.length]).toEqual(away ? [0, 1] : [1, 0])
    second.shutDown()
  }
})

test.each([
  [said("Which name do you prefer?"), "ended on a question"],
  [{ state: "failed", failure: { cause: "auth" } }, "failed"],
])("a background subagent holds back only `finished`: %j", async (how, text) => {
  const { start, end, texts } = notifier()
  start("child", "root")
  end(how)
  await pass(6 * MINUTE)
  expect(texts()).toEqual([expect.stringContaining(text)])
  end(said("The report."), "child")
  start()
  end(said("Done."))
  await pass(SOON)
  expect(texts().slice(1)).toEqual(['"root" ended its turn after 6m.'])
})

test("a long turn that ends on a question is one message, and one that the user has seen end is none", async () => {
  const { start, end, write, press, texts } = notifier()
  await pass(6 * MINUTE)
  end(said("Which name do you prefer?"))
  await pass(SOON)
  write()
  start()
  await pass(6 * MINUTE)
  end(said("Done."))
  press()
  await pass(2 * MINUTE)
  expect(texts()).toEqual(['"root" ended on a question: Which name do you prefer?'])
})

test("a host that retries without end is sent as stalled, once, until the provider answers", async () => {
  const { emit, texts, server } = notifier()
  for (let number = 1; number <= 8; number++) {
    expect(texts()).toHaveLength(number > 6 ? 1 : 0)
    emit("progress", "root")
    emit("retry-scheduled", "root", { number, nextAttemptAt: Date.now() + 5 * MINUTE })
    await pass(5 * MINUTE)
  }
  expect(texts()).toEqual(['"root" cannot get an answer from its provider. OpenCode tries again in 5m.'])
  emit("call-started", "root", { call: { id: "call", tool: "read", isSubagent: false } })
  await pass(0)
  expect(server.withdrawn).toHaveLength(1)
})

test("a failure that another process has gone on from is not sent", async () => {
  const { fail, sessions, setAway, texts } = notifier({}, { away: true })
  fail("outage")
  sessions.get("root").transcript = [{ role: "user", at: Date.now() + 1000 }]
  await pass(2 * MINUTE)
  setAway(false)
  await pass(2 * SOON)
  expect(texts()).toEqual([])
})

test("text is redacted, holds no control character, and is shortened", async () => {
  const { ask, emit, texts } = notifier({ delayMs: 0 })
  emit("described", "root", { parentId: null, title: `\x1b[31mUse ${TOKEN}\0\ud800` })
  await ask(asking(`Connect to postgres://me:hunter2secret@db? ${"x ".repeat(50_000)}Drop it?`))
  await pass(SOON)
  expect(texts()).toEqual([
    expect.stringMatching(
      /^"Use \[redacted\]\ufffd" asks: Connect to postgres:\/\/me:\[redacted\]@db\?[x ]{1,350}…[x ]{1,350}Drop it\?$/,
    ),
  ])
})

test("without details, only the event and the project are sent", async () => {
  const { ask, server, context } = notifier({ delayMs: 0, details: false })
  await ask([{ ...asking("Private?")[0], options: [{ label: "Yes", description: "" }] }])
  await pass(SOON)
  const project = context.paths.mainRoot.split("/").at(-1)
  expect(server.sent).toMatchObject([
    { title: `Waiting for you in ${project}`, message: `In ${project}: waiting.`, actions: [] },
  ])
})

test("a question's header tells that its text and options are secrets", async () => {
  const { ask, texts } = notifier({ delayMs: 0 })
  await ask([{ header: "DB password", text: "Keep oak41?", options: [{ label: "oak-tree-house", description: "" }] }])
  await pass(SOON)
  expect(texts()).toEqual(['"root" asks: Keep [redacted]?\n• [redacted]'])
})

test("a project's name is sent as it is, even if it looks like a password", async () => {
  const { context, fail, server } = notifier()
  context.paths.mainRoot = "/home/me/ShopFront2024"
  fail("auth")
  await pass(SOON)
  expect(server.sent.map(({ title }) => title)).toEqual(["Failed in ShopFront2024"])
})

test("no timer outlives the plugin, whatever was under way", async () => {
  const { start, end, fail, press, askPermission, shutDown, stop, resume } = notifier(
    {},
    { away: true, stallMs: MINUTE },
  )
  start("busy")
  askPermission("per_1", "bash", "busy")
  start("background", "root")
  start("hung")
  fail("outage")
  end(said("Done."), "background")
  press()
  await pass(1000)
  shutDown()
  // A host may deliver events after it has unloaded the plugin.
  start("late")
  await pass(1000)
  expect(jest.getTimerCount()).toBe(0)
  await pass(5 * MINUTE)
  expect([stop, resume]).toEqual([[], []])
})

test.each([
  [said("Want a summary meanwhile?"), said("Shall I drop the table?")],
  [
    { state: "failed", failure: { cause: "rate-limit" } },
    { state: "failed", failure: { cause: "auth" } },
  ],
])("a different need of the same kind is a call of its own: %j", async (first, second) => {
  const { start, end, texts } = notifier()
  for (const how of [first, second, second]) {
    end(how)
    await pass(SOON)
    start()
  }
  expect([texts().length, new Set(texts()).size]).toEqual([2, 2])
})

test("a prompt calls once, also outside a turn, and before its session's parent is known", async () => {
  const { emit, askPermission, texts, server } = notifier()
  emit("described", "idle", { parentId: null, title: "idle" })
  for (const id of ["idle", "unknown", "late"]) askPermission(`per_${id}`, "edit", id)
  emit("described", "late", { parentId: "root", title: "late" })
  await pass(2 * MINUTE)
  expect(texts()[0].split("\n")).toHaveLength(3)
  for (const id of ["idle", "unknown", "late"]) emit("prompt-closed", id, { promptId: `per_${id}` })
  await pass(0)
  expect(server.withdrawn).toHaveLength(1)
})
