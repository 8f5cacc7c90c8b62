// What becomes of a question when its reply fails, or the TUI cannot be reached.
import { describe, expect, test } from "bun:test"
import { dangerous, marked } from "./fixtures.ts"
import { COUNTDOWN, NIGHT, pass, start, useFakeProject } from "./running.ts"

useFakeProject()

const actions = (recorded) => recorded.map(({ action }) => action)
const refuse = () => Promise.reject(new Error("HTTP 500"))

describe("a reply", () => {
  test("that fails is never followed by another", async () => {
    const { ask, panel, recorded } = start({ deferAfterMs: 1000 })
    const asked = await ask(marked(), { reply: refuse })
    await pass(COUNTDOWN)
    await pass(NIGHT)
    expect(asked.replies).toHaveLength(1)
    expect(panel()).toMatchObject({ state: "ERROR", cause: "reply-failed", detail: "HTTP 500" })
    expect(recorded).toMatchObject([{ action: "held", reason: "reply-failed" }])

    asked.close()
    await pass(0)
    expect(actions(recorded)).toEqual(["held", "closed"])
  })

  test.each([
    ["an answer", marked(), "answered"],
    ["a deferral", dangerous(), "deferred"],
  ])("that lands is recorded as %s, whenever its request rejects", async (_, subquestions, action) => {
    const early = start({ deferAfterMs: COUNTDOWN })
    await early.outcome(subquestions, { reply: (sent, close) => (close(sent), refuse()) })

    const late = start({ deferAfterMs: COUNTDOWN })
    const asked = await late.ask(subquestions, { reply: refuse })
    await pass(COUNTDOWN)
    asked.close(asked.replies[0])
    await pass(0)

    for (const { recorded, panels } of [early, late]) expect([recorded.at(-1).action, panels()]).toEqual([action, []])
  })

  test.each([
    [marked(), []],
    [dangerous(), ["held", "closed"]],
  ])("is not recorded when a person got there first (%#)", async (subquestions, expected) => {
    const { outcome, recorded } = start({ deferAfterMs: COUNTDOWN })
    await outcome(subquestions, { reply: async (_, close) => close() })
    expect(actions(recorded)).toEqual(expected)
  })
})

describe("while the TUI cannot be reached", () => {
  /** Both questions open as the channel goes down, and it stays down for `ms`. */
  async function gap(ms) {
    const world = start({ deferAfterMs: 60_000 })
    world.tui.say({ type: "hello" })
    await pass(0)
    const goDown = { beforeShown: () => (world.tui.down = true) }
    const [routine, risky] = [await world.ask(marked(), goDown), await world.ask(dangerous())]
    await passInSteps(ms)
    return { ...world, routine, risky, replies: () => [routine, risky].map(({ replies }) => replies.length) }
  }

  /** In steps, since each attempt to publish sets the timer for the next. */
  async function passInSteps(ms) {
    for (let passed = 0; passed < ms; passed += 200) await pass(200)
  }

  test("nothing is answered or deferred, and the failure is logged once", async () => {
    const { replies, panels, warnings } = await gap(200_000)
    expect(replies()).toEqual([0, 0])
    expect(panels()[0]).toMatchObject({ state: "ERROR", detail: expect.stringContaining("TUI") })
    expect(warnings).toEqual(["updating the TUI failed"])
  })

  test.each([4000, 29_000, 200_000])(
    "after a gap of %d ms the user gets a whole countdown, and both go on",
    async (ms) => {
      const { tui, replies, recorded, routine, risky } = await gap(ms)
      tui.down = false
      await passInSteps(COUNTDOWN - 200)
      expect(routine.replies).toEqual([])
      expect(tui.got.at(-1).panels[0]).toMatchObject({ state: "AUTO" })

      await passInSteps(60_000)
      expect(replies()).toEqual([1, 1])
      const last = ({ id }) => recorded.findLast(({ question }) => question === id).action
      expect([last(routine), last(risky)]).toEqual(["answered", "deferred"])
    },
  )

  test("a deferral waits its whole time once the TUI can show the question", async () => {
    const { tui, risky } = await gap(56_000)
    tui.down = false
    await passInSteps(59_000)
    expect(risky.replies).toEqual([])
  })

  test("a hold that gets through during the gap is final", async () => {
    const { tui, hold, routine, risky, replies } = await gap(40_000)
    for (const { id } of [routine, risky]) hold(id)
    tui.down = false
    await passInSteps(120_000)
    expect(replies()).toEqual([0, 0])
  })
})
