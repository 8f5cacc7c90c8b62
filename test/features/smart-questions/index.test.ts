import { describe, expect, jest, test } from "bun:test"
import { mkdirSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { dangerous, marked, subquestion, unmarked } from "./fixtures.ts"
import { COUNTDOWN, NIGHT, pass, project, start, useFakeProject } from "./running.ts"

useFakeProject()

function lock(name, folder = ".opencode") {
  mkdirSync(join(project, folder), { recursive: true })
  writeFileSync(join(project, folder, `.sq-draft-${name}`), "")
}

const times = (count, item) => Array.from({ length: count }, () => item)

describe("the countdown", () => {
  test("chooses the recommendation at zero, and says that a timer did", async () => {
    const { ask, panel, recorded } = start()
    const asked = await ask(marked())
    await pass(COUNTDOWN - 3000)
    expect(panel()).toMatchObject({ state: "AUTO", id: asked.id, picks: [["Blue (Recommended)"]], remainingMs: 3000 })
    expect(asked.replies).toEqual([])

    await pass(NIGHT)
    expect(asked.replies).toEqual([
      {
        answers: [["Blue (Recommended)"]],
        shownAnswers: [["Blue (Recommended) [chosen by a timer]"]],
        resultText: expect.any(String),
      },
    ])
    expect(asked.replies[0].resultText).toMatch(/^\[companion\] Nobody answered.*timer.*your own.*authorises nothing/s)
    expect(recorded).toMatchObject([{ action: "answered", reason: "recommended", question: asked.id }])
    expect(panel()).toBeUndefined()
  })

  test("gives a stalled host time to read a hold, and answers if none comes", async () => {
    const { ask, hold } = start()
    const [touched, untouched] = [await ask(marked()), await ask(marked())]
    const stalled = jest.spyOn(performance, "now").mockReturnValue(performance.now() + COUNTDOWN + 1000)
    await pass(COUNTDOWN)
    stalled.mockRestore()
    expect([touched.replies, untouched.replies]).toEqual([[], []])

    hold(touched.id)
    await pass(2000)
    expect([touched.replies.length, untouched.replies.length]).toEqual([0, 1])
  })

  test("waits again when the host stalls again", async () => {
    const { ask } = start()
    const asked = await ask(marked())
    let lost = 0
    for (const ms of [COUNTDOWN, 2000]) {
      lost += 1000
      const stalled = jest.spyOn(performance, "now").mockReturnValue(performance.now() + ms + lost)
      await pass(ms)
      stalled.mockRestore()
      expect(asked.replies).toEqual([])
    }
    await pass(2000)
    expect(asked.replies).toHaveLength(1)
  })

  test("is stated in the question only while no TUI can show it", async () => {
    const { ask, tui } = start()
    expect((await ask(marked())).admission.notice).toContain("30 seconds")
    expect((await ask(dangerous())).admission).toEqual({ kind: "show" })
    tui.say({ type: "hello" })
    expect((await ask(marked())).admission).toEqual({ kind: "show" })
  })

  const interruptions = [
    ["a hold", "held", ({ hold }) => hold("que/1")],
    ["a human message", "held", ({ fire }) => fire("onHumanMessage", { sessionId: "root", metadata: {} })],
    ["a pause", "paused", ({ setPaused }) => [true, false].forEach(setPaused)],
    ["a draft lock", "draft", () => lock("que%2F1")],
    ["switching off", "switched-off", ({ switches }) => (switches.enabled = false)],
  ]

  test.each(interruptions)("stops for good on %s, with no deferral", async (_, reason, interrupt) => {
    const world = start({ deferAfterMs: 60_000 })
    const asked = await world.ask(marked(), { id: "que/1" })
    interrupt(world)
    await pass(COUNTDOWN)
    world.switches.enabled = true
    rmSync(join(project, ".opencode"), { recursive: true, force: true })
    await pass(NIGHT)
    expect(asked.replies).toEqual([])
    expect(world.panel()).toMatchObject({ state: "MANUAL", reason })
    expect(world.recorded).toMatchObject([{ action: "held", reason }])
  })

  test.each(interruptions)("a question left to a person is not deferred after %s", async (_, __, interrupt) => {
    const world = start({ deferAfterMs: 60_000 })
    const asked = await world.ask(dangerous(), { id: "que/1" })
    interrupt(world)
    await pass(NIGHT)
    expect(asked.replies).toEqual([])
    expect(world.panel()).toMatchObject({ state: "MANUAL", reason: "tripwire", detail: "delete" })
  })

  test("looks for the draft lock in configDir", async () => {
    lock("que_1", "locks")
    expect(await start({ configDir: "locks" }).outcomes([marked(), marked()])).toEqual(["waiting", "answered"])
  })

  test("looks for it beside the older plugin's config file too", async () => {
    lock("que_1", "older")
    const { outcomes } = start({}, { olderConfigDir: join(project, "older") })
    expect(await outcomes([marked(), marked()])).toEqual(["waiting", "answered"])
  })

  test.each([
    [{}, "Short?", false, 30],
    [{}, "word ".repeat(197), true, 60],
    [{}, "字".repeat(394), false, 60],
    [{ timeoutMs: 30_000 }, "word ".repeat(197), true, 30],
    [{ timeoutMs: 9000 }, "Short?", false, 9],
    [{ headlessTimeoutMs: 5000 }, "word ".repeat(197), false, 5],
    [{ headlessTimeoutMs: 5000 }, "word ".repeat(197), true, 60],
  ])("lasts as long as the settings, the text and the audience ask (%#)", async (settings, text, attached, seconds) => {
    const { ask, tui } = start(settings)
    if (attached) tui.say({ type: "hello" })
    const { replies, admission } = await ask(marked(text))
    expect(admission.notice?.endsWith(`in ${seconds} seconds.`)).toBe(attached ? undefined : true)
    await pass(seconds * 1000 - 1)
    expect(replies).toEqual([])
    await pass(1)
    expect(replies[0].resultText).toContain(`within ${seconds} seconds`)
  })

  test.each([
    [{}, false, "5 minutes", 300],
    [{}, true, "30 seconds", 30],
    [{ timeoutMs: 9000 }, false, "9 seconds", 9],
    [{ headlessTimeoutMs: 9000 }, false, "9 seconds", 9],
  ])("with away mode off, %j and a TUI attached: %p, lasts %s", async (settings, attached, words, seconds) => {
    const { ask, tui } = start(settings, {}, { awayConfig: "on-request" })
    if (attached) tui.say({ type: "hello" })
    const { replies, admission } = await ask(marked())
    expect(admission.notice?.endsWith(`in ${words}.`)).toBe(attached ? undefined : true)
    await pass(seconds * 1000 - 1)
    expect(replies).toEqual([])
    await pass(1)
    expect(replies[0].resultText).toContain(`within ${words}`)
  })

  test("ends when the question settles, and leaves others running", async () => {
    const { ask, hold, panels, context } = start()
    const [closed, held, left] = [await ask(marked("A")), await ask(marked("B")), await ask(marked("C"))]
    const seen = []
    context.attention.onEvent(() => seen.push(panels().map(({ state }) => state)))
    closed.close()
    hold(held.id)
    await pass(NIGHT)
    expect([closed, held, left].map(({ replies }) => replies.length)).toEqual([0, 0, 1])
    expect(seen).toEqual([["AUTO", "AUTO"], ["MANUAL", "AUTO"], ["MANUAL"]])
  })

  test("judges the question that opened, not the one that was admitted", async () => {
    expect(await start().outcome(marked(), { beforeShown: (call) => (call.subquestions = dangerous()) })).toBe(
      "waiting",
    )
  })

  test("keeps every open question, however many there are", async () => {
    const { ask, panels } = start()
    for (let count = 0; count < 1100; count++) await ask(dangerous())
    await pass(30 * NIGHT)
    expect(panels()).toHaveLength(1100)
  })
})

describe("limits", () => {
  test("maxAutoAnswers holds until a human writes", async () => {
    const { outcomes, outcome, panel, fire } = start({ maxAutoAnswers: 2 })
    expect(await outcomes(["A", "B", "C"].map(marked))).toEqual(["answered", "answered", "waiting"])
    expect(panel().reason).toBe("answer-limit")
    fire("onHumanMessage", { sessionId: "root", metadata: { source: "another-plugin" } })
    expect(await outcome(marked("D"))).toBe("waiting")
    fire("onHumanMessage", { sessionId: "root", metadata: {} })
    expect(await outcome(marked("D"))).toBe("answered")
  })

  test("questions that count down together share the limit", async () => {
    const { ask } = start({ maxAutoAnswers: 1 })
    const both = [await ask(marked("A")), await ask(marked("B"))]
    await pass(COUNTDOWN)
    expect(both.map(({ replies }) => replies.length)).toEqual([1, 0])
  })

  test("the same question is answered three times, then only after another tool has run", async () => {
    const { outcomes, outcome, fire, panel } = start()
    expect(await outcomes(["Go?", "GO?", " go? "].map(marked))).toEqual(times(3, "answered"))
    fire("onCall", { sessionId: "root", kind: "question" })
    expect(await outcome(marked("Go?"))).toBe("waiting")
    expect(panel().reason).toBe("loop")
    fire("onCall", { sessionId: "root", kind: "other" })
    expect(await outcome(marked("Go?"))).toBe("answered")
  })
})

describe("unmarked questions", () => {
  test("the correction names the subquestion and the markers, and its panel lasts until the turn ends", async () => {
    const { ask, panel, endTurn } = start()
    const { admission } = await ask([...marked("First?"), ...unmarked("Second?")])
    expect(admission.message).toMatch(/^\[companion\].*Question 2, "Second\?".*\(Recommended\).*\[SQ:manual\]/s)
    expect(admission.message).not.toContain("First?")
    expect(panel()).toMatchObject({ state: "UNCLASSIFIED", attempt: 1, maxAttempts: 3 })
    endTurn("root")
    expect(panel()).toBeUndefined()
  })

  test.each([
    [{}, [...times(3, "corrected"), "waiting"], "ERROR"],
    [{ unclassifiedQuestionPolicy: "remediate-then-fallback" }, [...times(3, "corrected"), "answered"], undefined],
    [{ unclassifiedQuestionPolicy: "fallback-first" }, ["answered"], undefined],
    [{ unclassifiedQuestionPolicy: "ignore" }, ["waiting"], undefined],
    [{ unclassifiedQuestionPolicy: "ignore", fallbackToFirstOption: true }, ["answered"], undefined],
    [{ maxUnclassifiedRemediations: 0 }, ["waiting"], "ERROR"],
  ])("%j gives %j", async (settings, expected, state) => {
    const { outcomes, panel } = start(settings)
    expect(await outcomes(times(expected.length, unmarked()))).toEqual(expected)
    expect(panel()?.state).toBe(state)
  })

  test("a fallback is not passed off as a recommendation", async () => {
    const { ask, recorded } = start({ fallbackToFirstOption: true })
    const asked = await ask(unmarked())
    await pass(COUNTDOWN)
    expect(asked.replies[0].resultText).toContain('"Red" (the first option')
    expect(recorded).toMatchObject([{ reason: "fallback", steps: [{ options: ["Red", "Blue"], picked: ["Red"] }] }])
  })

  test("the correction offers the stakes before it asks for a mark", async () => {
    const { admission } = await start({ answerStakes: ["routine", "outward"] }).ask(unmarked())
    expect(admission.message).toMatch(/stakes.*needs no mark: destructive, money, access, personal\..*\(Recommended\)/s)
  })

  test("rewording earns at most twice the budget", async () => {
    expect(await start().outcomes([..."ABCDEFG"].map(unmarked))).toEqual([...times(6, "corrected"), "waiting"])
  })

  test("a marked question restores the budget", async () => {
    const { outcomes } = start({ maxUnclassifiedRemediations: 1 })
    expect(await outcomes([unmarked(), marked(), unmarked()])).toEqual(["corrected", "answered", "corrected"])
  })

  test("so does settling the question that spent it", async () => {
    const { ask, outcome } = start({ maxUnclassifiedRemediations: 1 })
    await ask(unmarked())
    const shown = await ask(unmarked())
    shown.close()
    expect(await outcome(unmarked())).toBe("corrected")
  })

  test("a correction that cannot be delivered costs nothing", async () => {
    const { ask, outcome } = start({ maxUnclassifiedRemediations: 1 })
    await ask(unmarked(), { turn: AbortSignal.abort() })
    expect(await outcome(unmarked())).toBe("corrected")
  })
})

test.each([
  ["tripwire: delete", dangerous()],
  ["budget-exhausted", [subquestion(["A"]), subquestion(["B"])]],
])("an untouched question (%s) is deferred with nothing picked", async (reason, subquestions) => {
  const { ask, recorded } = start({ deferAfterMs: 600_000, maxUnclassifiedRemediations: 0 })
  const asked = await ask(subquestions)
  await pass(599_999)
  expect(asked.replies).toEqual([])
  await pass(1)
  expect(asked.replies[0].answers).toEqual(subquestions.map(() => []))
  expect(asked.replies[0].resultText).toMatch(/^\[companion\] Nobody answered within 10 minutes.*Nothing is approved/s)
  expect(recorded).toMatchObject([
    { action: "held", reason },
    { action: "deferred", reason },
  ])
})

describe("scope", () => {
  test.each([
    ["a child", {}, { sessionId: "child" }],
    ["a session of unknown parentage", { includeSubagents: true }, { sessionId: "gone" }],
    ["an excluded agent", { excludeAgents: ["Plan"] }, { agent: "plan" }],
    ["a paused project", { startPaused: true }, {}],
  ])("%s is left alone", async (_, settings, caller) => {
    const { sessions, outcome, panels } = start({ deferAfterMs: 1, ...settings })
    sessions.set("child", { parentId: "root", title: "Research" })
    for (const subquestions of [marked(), unmarked(), dangerous()])
      expect(await outcome(subquestions, caller)).toBe("waiting")
    expect(panels()).toEqual([])
  })

  test("an opted-in child is answered, and named in the panel", async () => {
    const { sessions, ask, panel } = start({ includeSubagents: true })
    sessions.set("child", { parentId: "root", title: "Research" })
    const asked = await ask(marked(), { sessionId: "child", agent: "scout" })
    expect(panel().child).toEqual({ agent: "scout", title: "Research" })
    await pass(COUNTDOWN)
    expect(asked.replies).toHaveLength(1)
  })

  test("nothing is corrected while the switch is off", async () => {
    const { switches, outcome } = start()
    switches.enabled = false
    expect(await outcome(unmarked())).toBe("waiting")
  })

  test("only the question tool's description grows", () => {
    const { fire } = start()
    expect(fire("appendToDescription", "question")[0]).toMatch(/stakes.*\[SQ:manual\]/)
    expect(fire("appendToDescription", "bash")).toEqual([undefined])
    expect(fire("appendToSystem", "root")).toEqual([])
  })

  test("a marker that the host does not ask for is named in that description", () => {
    const { fire } = start({ recommendedMarkers: ["[best]"] })
    expect(fire("appendToDescription", "question")[0]).toContain("end its label with [best].")
  })
})
