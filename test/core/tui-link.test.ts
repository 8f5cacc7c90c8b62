import { expect, jest, test } from "bun:test"
import { tmpdir } from "node:os"
import { until } from "../../sandbox/support/until.ts"
import { fakeContext } from "../fake-host.ts"

async function open() {
  const fake = fakeContext({}, tmpdir())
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
  expect(tui.got).toMatchObject([{ type: "started" }, { answering: "paused", problems: ["A late problem"] }])
})

test("with smart questions off, a request to resume switches nothing on", async () => {
  const { tui, link } = await open()
  tui.say({ type: "pause", paused: false })
  await link.sent()
  expect(tui.got.at(-1)).toMatchObject({ answering: "off", panels: [] })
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
