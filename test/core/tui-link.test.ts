import { expect, jest, test } from "bun:test"
import { until } from "../../sandbox/support/until.ts"
import { BUILD } from "../../src/support/build.ts"
import { fakeContext } from "../fake-host.ts"
import { scratchFolders } from "../scratch.ts"

const scratch = scratchFolders()

async function open(options?) {
  const fake = fakeContext({}, scratch(), options)
  const link = fake.context.tui
  const held = []
  link.onHold((questionId) => held.push(questionId))
  await link.sent()
  return { ...fake, link, held }
}

test("only announces itself until a TUI speaks the protocol", async () => {
  const { tui, link, held, context } = await open()
  for (const noise of [undefined, "hello", { type: "started" }, { type: "hold", questionId: 7 }]) tui.say(noise)
  context.tellUser("A problem")
  await link.sent()
  expect(tui.got).toEqual([{ type: "started" }])
  expect(await link.attached()).toBe(false)
  expect(held).toEqual([])
})

test("passes holds and pauses on, and answers a burst with the latest state alone", async () => {
  const { tui, link, held, context } = await open()
  context.answering.set("on")
  tui.say({ type: "hold", questionId: "q1" })
  tui.say({ type: "pause", paused: true })
  context.tellUser("A late problem")
  await link.sent()
  expect(held).toEqual(["q1"])
  expect(tui.got).toMatchObject([
    { type: "started" },
    { answering: "paused", problems: ["A late problem"] },
    { type: "switched" },
  ])
})

test("with smart questions off, a request to resume switches nothing on", async () => {
  const { tui, link } = await open()
  tui.say({ type: "pause", paused: false })
  await link.sent()
  expect(tui.got.at(-2)).toMatchObject({ answering: "off", panels: [] })
})

test("a switch is confirmed after the state that shows it, and the overview lists it", async () => {
  const { tui, link } = await open()
  tui.say({ type: "away", on: true, requestId: "r1" })
  await link.sent()
  expect(tui.got.at(-2).switches).toEqual({ paused: false, away: true, awayForMs: expect.any(Number) })
  expect(tui.got.at(-1)).toEqual({ type: "switched", requestId: "r1" })
  tui.say({ type: "report" })
  expect((await until(() => tui.got.find(({ type }) => type === "overview"))).features).toEqual({ awayMode: true })
})

test.each([
  ["unavailable", true, "config is mended"],
  ["always", false, "config keeps away mode on"],
])("with away mode %s, the TUI is told why it cannot switch it", async (awayConfig, on, why) => {
  const { tui, link, context } = await open({ awayConfig })
  tui.say({ type: "away", on, requestId: "r1" })
  await link.sent()
  expect(tui.got.at(-1).problem).toContain(why)
  expect(context.away.isOn()).toBe(!on)
})

test("a TUI is attached for as long as one answers a ping", async () => {
  const { tui, link } = await open()
  const pings = () => tui.got.filter(({ type }) => type === "ping").length
  tui.say({ type: "hello" })
  jest.useFakeTimers()
  try {
    expect(await link.attached()).toBe(true)
    tui.answersPings = false
    const asking = link.attached()
    jest.advanceTimersByTime(5000)
    expect([await asking, await link.attached(), pings()]).toEqual([false, false, 2])
    tui.answersPings = true
    tui.say({ type: "hello" })
    expect(await link.attached()).toBe(true)
  } finally {
    jest.useRealTimers()
  }
})

test.each(["another", undefined])(
  "a TUI of build %p is not attached, but gets the state and can hold",
  async (build) => {
    const { tui, link, held } = await open()
    tui.say({ type: "hello", build })
    tui.say({ type: "hold", questionId: "q1", build })
    await link.sent()
    expect(await link.attached()).toBe(false)
    expect(tui.got.at(-1)).toMatchObject({ type: "state", build: BUILD })
    expect(held).toEqual(["q1"])
  },
)

test("a failed message is logged and sent again", async () => {
  const { tui, link, warnings } = await open()
  tui.down = true
  tui.say({ type: "hello" })
  await link.sent()
  expect([warnings.length, link.lastPublishFailed()]).toEqual([1, true])
  tui.down = false
  await until(() => !link.lastPublishFailed())
  expect(tui.got.at(-1)).toMatchObject({ type: "state" })
})
