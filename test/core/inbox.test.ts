// A deferred question from its deferral to its answer or dismissal, with away mode, smart questions and ntfy on a fake host.
import { expect, jest, test } from "bun:test"
import { readFileSync } from "node:fs"
// Loaded now, since under fake timers no test could wait for them.
import "../../src/core/inbox/index.ts"
import "../../src/features/smart-questions/questions.ts"
import { leaveDismissal } from "../../src/core/roots/folder.ts"
import { startSmartQuestions } from "../../src/features/smart-questions/index.ts"
import { DAY_MS, HOUR_MS } from "../../src/support/time.ts"
import { finishedCall } from "../features/adaptive-telemetry/fixtures.ts"
import { filesIn, MINUTE, pass } from "../features/away-mode/running.ts"
import { notifiers } from "../features/notifications/running.ts"
import { settingsWith } from "../features/smart-questions/fixtures.ts"

const notifier = notifiers()

const asking = (text, labels, stakes?) => ({
  header: "",
  text,
  options: labels.map((label) => ({ label, description: "" })),
  multiple: false,
  stakes,
})
const DROP = asking("Drop the acorns?", ["Drop (Recommended)", "Keep"], "destructive")
const FORMAT = asking("Which format?", ["YAML", "JSON (Recommended)"], "routine")
const ANSWER = {
  kind: "answer",
  sessionId: "root",
  questionId: "que_1",
  steps: [{ text: DROP.text, answers: ["Keep"] }],
}

function withHelpers(fake) {
  const sent = []
  fake.on("sendAsUser")((_, text) => void sent.push(text))
  return {
    ...fake,
    sent,
    needs: () => fake.context.roots.all().flatMap(({ needs }) => needs.map(({ kind }) => kind)),
    act: async (action) => (await fake.context.inbox()).act(action),
    another: () => withHelpers(fake.another()),
  }
}

/** Its one question has been sent to the phone and then deferred, and its turn has ended. */
async function deferred(options = {}) {
  const night = withHelpers(notifier({ longTurnMs: DAY_MS }, { away: true, ...options }))
  await night.ask([DROP])
  await pass(11 * MINUTE)
  night.end({ state: "finished", lastText: "Stopping." })
  await pass(1000)
  return night
}

test("it stays through a message, a restart and a month, and an answer from two hosts is sent once", async () => {
  const first = await deferred()
  first.press()
  first.write({}, { text: "What did you change so far?" })
  first.kill()
  jest.setSystemTime(Date.now() + 30 * DAY_MS)
  const [second, third] = [first.another(), first.another()]
  await pass(MINUTE)
  expect([...second.needs(), ...third.needs()]).toEqual(["deferred"])

  const results = await Promise.all([
    second.act(ANSWER),
    third.act({ ...ANSWER, steps: [{ text: DROP.text, answers: ["Drop"] }] }),
  ])
  expect(results).toEqual([undefined, expect.stringContaining("already")])
  expect(await third.act(ANSWER)).toContain("yours was not sent")
  expect([...second.sent, ...third.sent]).toEqual([
    expect.stringContaining('Question: "Drop the acorns?"\nMy answer: "Keep"'),
  ])
  await pass(2000)
  expect([...second.needs(), ...third.needs()]).toEqual([])
})

test("an answer that did not go out leaves the question, and one in doubt is looked for before it is sent again", async () => {
  const { act, needs, on, sessions } = await deferred()
  let result = () => false
  on("sendAsUser")(() => result())
  expect(await act(ANSWER)).toContain("undo open")
  result = () => Promise.reject(new Error("no answer"))
  expect(await act(ANSWER)).toContain("may not have gone through")
  expect(needs()).toEqual(["deferred"])

  sessions.get("root").transcript = [{ role: "user", at: Infinity, text: `Question: "${DROP.text}"` }]
  expect(await act(ANSWER)).toContain("yours was not sent")
  expect(needs()).toEqual([])
})

test("a session that works in another host gets no second turn from here", async () => {
  const first = await deferred()
  first.start()
  const second = first.another()
  expect(await second.act(ANSWER)).toContain("at work in another OpenCode")
  expect(await first.act({ kind: "go-on", sessionId: "root", since: 1 })).toContain("already at work")
  expect(await first.act(ANSWER)).toBeUndefined()
})

test.each([true, false])("the buttons outlast the deferral and a restart, with storeText %p", async (storeText) => {
  const first = await deferred({ storeText })
  const [{ actions, sequence_id: id, priority }, ...others] = first.server.sent
  expect([priority, others, first.server.withdrawn]).toEqual([4, [], []])
  first.shutDown()
  expect(filesIn(first.records).some((file) => readFileSync(file, "utf8").includes("acorns"))).toBe(storeText)

  const second = first.another()
  second.on("askedQuestions")(() => [FORMAT, { ...DROP, text: `${DROP.text} A notice.` }])
  await pass(MINUTE)
  for (const action of [actions[1], actions[0], actions[1]]) first.tap(action)
  await pass(1000)
  expect(second.sent).toEqual([expect.stringMatching(/from a button[^]*"Drop the acorns\?"\nMy answer: "Keep"/)])
  expect([first.server.sent.length, first.server.withdrawn, first.server.streams.size]).toEqual([1, [id], 0])
})

test("the end of away mode ends the buttons, and not the question", async () => {
  const { server, tap, setAway, sent, needs } = await deferred()
  setAway(false)
  tap(server.sent[0].actions[0])
  await pass(1000)
  expect([sent, server.withdrawn.length, server.streams.size, needs()]).toEqual([[], 1, 0, ["deferred"]])
})

test("a question that dies with its host keeps its buttons too", async () => {
  const first = withHelpers(notifier({}, { away: true }))
  await first.ask([DROP])
  await pass(2 * MINUTE)
  first.kill()
  const second = first.another()
  await pass(10_000)
  first.tap(first.server.sent[0].actions[1])
  await pass(1000)
  expect([second.sent.length, first.server.sent.length]).toEqual([1, 1])
})

test.each([true, false])(
  "a dismissal from the command clears its needs and the phone, with a host running: %p",
  async (isRunning) => {
    const first = await deferred()
    first.start()
    first.fail("auth")
    await pass(10_000)
    expect(first.needs()).toEqual(["failed", "deferred"])
    if (!isRunning) first.kill()
    leaveDismissal(first.records, "root", Date.now())
    const host = isRunning ? first : first.another()
    await pass(5000)
    expect(host.needs()).toEqual([])
    expect(first.server.withdrawn).toContain(first.server.sent[0].sequence_id)

    host.press()
    host.write()
    host.start()
    host.fail("auth")
    await pass(1000)
    expect(host.needs()).toEqual(["failed"])
  },
)

test("the same question is kept once, and a person's answer to its repetition settles it", async () => {
  const { ask, start, needs, fire, server } = await deferred()
  start()
  await ask([{ ...DROP, text: "drop the acorns" }])
  await pass(11 * MINUTE)
  expect([needs(), server.sent.length]).toEqual([["deferred"], 1])
  const again = await ask([DROP])
  again.close()
  fire("onCall", finishedCall({ sessionId: "root", callId: again.callId, kind: "question" }))
  await pass(0)
  expect(needs()).toEqual([])
})

test("questions that only look alike are all kept, and an answer names its header", async () => {
  const { ask, act, needs, sent } = withHelpers(notifier({}, { away: true }))
  const alike = [{ header: "Staging" }, { header: "Production" }, { text: "Delete ./data?" }, { text: "Delete /data?" }]
  for (const differing of alike) await ask([{ ...DROP, ...differing }])
  await pass(11 * MINUTE)
  await act({ ...ANSWER, steps: [{ header: "Staging", text: DROP.text, answers: ["Drop"] }] })
  expect([needs().length, sent]).toEqual([3, [expect.stringContaining('"Drop the acorns?", headed "Staging"')]])
})

test("an answer also settles a repetition that is open, and none follows a dismissal", async () => {
  const { ask, act, start, needs, sent } = await deferred()
  start()
  await ask([DROP])
  await act(ANSWER)
  await pass(11 * MINUTE)
  expect(needs()).toEqual([])

  await ask([FORMAT])
  await pass(11 * MINUTE)
  const seenAt = Date.now()
  await pass(1000)
  await ask([asking("Unseen?", ["Yes"])])
  await pass(11 * MINUTE)
  await act({ kind: "dismiss", sessionId: "root", seenAt })
  expect(await act({ ...ANSWER, questionId: "que_3" })).toContain("yours was not sent")
  expect([needs(), sent.length]).toEqual([["deferred"], 1])
})

test("a tap that was refused never takes effect later, and away mode's return brings new buttons", async () => {
  const first = await deferred()
  first.on("sendAsUser")(() => false)
  const [{ actions }] = first.server.sent
  first.tap(actions[0])
  await pass(1000)
  expect(first.problems).toEqual([expect.stringContaining("undo open")])
  first.shutDown()
  const second = first.another()
  await pass(10_000)
  first.tap(actions[0])
  await pass(1000)
  expect(second.sent).toEqual([])

  second.setPause(true)
  await pass(1000)
  second.setAway(true)
  await pass(10_000)
  first.tap(first.server.sent[1].actions[1])
  await pass(1000)
  expect(second.sent).toEqual([expect.stringContaining('"Keep"')])
})

test("what a used-up quota holds back outlasts a restart", async () => {
  const first = notifier()
  first.server.quota = "used up"
  first.fail("auth")
  await pass(20 * MINUTE)
  first.kill()
  await pass(0)
  first.server.quota = undefined
  for (let restarts = 0; restarts < 2; restarts++) {
    const next = first.another()
    await pass(MINUTE)
    next.kill()
  }
  expect(first.texts()).toEqual([expect.stringContaining('"root" failed')])
})

test("a call that a kill caught before it left is sent by the next host, and one that a shutdown sent is not", async () => {
  for (const stop of ["kill", "shutDown"]) {
    const first = notifier()
    first.fail("auth")
    await pass(500)
    // The fake kill is a shutdown too, whose last burst a real one would not send.
    if (stop === "kill") first.server.status = 503
    first[stop]()
    await pass(0)
    first.server.status = 200
    const second = first.another()
    await pass(MINUTE)
    expect(first.texts()).toHaveLength(1)
    second.shutDown()
  }
})

test("a used-up quota is named once, and what is still needed is sent when it is back", async () => {
  const { server, start, end, emit, problems, texts } = notifier({ longTurnMs: 0 })
  server.quota = "used up"
  for (const id of ["needed", "settled", "good"]) {
    start(id)
    end(id === "good" ? { state: "finished", lastText: "Done." } : { state: "failed", failure: { cause: "auth" } }, id)
    await pass(20_000)
  }
  emit("deleted", "settled")
  await pass(HOUR_MS)
  expect(problems).toEqual([expect.stringContaining("its daily quota of messages is used up")])
  server.quota = undefined
  await pass(6 * MINUTE)
  expect([texts(), server.withdrawn]).toEqual([[expect.stringContaining('"needed" failed')], []])

  start("good")
  end({ state: "finished", lastText: "Done." }, "good")
  await pass(20_000)
  expect(server.sent.map(({ priority }) => priority)).toEqual([4, 2])
})

async function mixed(subquestions, { opinion = "routine", settings = {}, meanwhile = (_night) => {} } = {}) {
  const night = withHelpers(notifier({}, { away: true }))
  startSmartQuestions({ ...night.context, settings: settingsWith(settings) })
  night.on("oneOff")(({ prompt }) => (typeof opinion === "string" ? opinion : opinion(prompt)))
  const { replies } = await night.ask(subquestions)
  meanwhile(night)
  await pass(12 * MINUTE)
  const [{ subquestions: kept }] = night.context.roots.recordOf("root").undecided
  return { ...replies[0], kept: kept.map(({ text }) => text) }
}

test.each([{}, { deferAfterMs: MINUTE }])(
  "a deferral answers the routine part of a call, and keeps the rest: %j",
  async (settings) => {
    expect(await mixed([DROP, FORMAT], { settings })).toMatchObject({
      answers: [[], ["JSON (Recommended)"]],
      shownAnswers: [[], ["JSON (Recommended) [chosen by a timer]"]],
      resultText: expect.stringMatching(
        /a timer chose:\n- "Which format\?".*\nNo person[^]*no option picked:\n- "Drop the acorns\?"\n/,
      ),
      kept: [DROP.text],
    })
  },
)

test.each([
  ["the second opinion objects", [DROP, FORMAT], { opinion: "outward" }],
  ["it has no recommendation", [DROP, asking("Which format?", ["YAML", "JSON"], "routine")], {}],
  ["its words are risky", [DROP, asking("Next?", ["git push --force (Recommended)", "Wait"], "routine")], {}],
  [
    "a person has stepped in",
    [DROP, FORMAT],
    { meanwhile: ({ tui }) => tui.say({ type: "hold", questionId: "que_1" }) },
  ],
  ["no timer may answer any more", [DROP, FORMAT], { settings: { maxAutoAnswers: 0 } }],
  [
    "only both together are risky",
    [asking("Which name?", ["Oak (Recommended)"], "routine"), FORMAT],
    { opinion: (prompt) => (prompt.includes("Oak") && prompt.includes("Which format") ? "outward" : "routine") },
  ],
])("it answers no part when %s", async (_, subquestions, options) => {
  expect(await mixed(subquestions, options)).toMatchObject({ answers: [[], []], kept: { length: 2 } })
})
