import { expect, jest, mock, test } from "bun:test"
import * as v from "valibot"
import { until } from "../sandbox/support/until.ts"
import type { ServerMessage } from "../src/contracts/protocol.ts"
import { uiText } from "../src/contracts/ui-text.ts"
import { createBoundary } from "../src/support/boundary.ts"
import { createTuiLink } from "../src/tui-link.ts"

async function open({ off = false } = {}) {
  const tui = { got: [] as ServerMessage[], down: false, say(_message: unknown) {} }
  const desk = { panels: () => [], paused: () => false, setPaused: mock(), hold: mock(), onChange() {} }
  const log = { warn: mock(), debug() {} }
  const problems: string[] = []
  const channel = {
    async send(message: ServerMessage) {
      if (tui.down) throw new Error("The host is away")
      tui.got.push(message)
    },
    onMessage: (listener: (message: unknown) => void) => void (tui.say = listener),
  }
  const shown = () => ({ desk: off ? undefined : desk, problems, text: v.parse(uiText, {}) })
  const link = createTuiLink(channel, createBoundary(log), shown)
  link.open()
  await link.sent()
  return { tui, desk, log, problems, link }
}

test("only announces itself until a TUI speaks the protocol", async () => {
  const { tui, link, desk } = await open()
  for (const noise of [undefined, "hello", { type: "started" }, { type: "hold", questionId: 7 }]) tui.say(noise)
  link.publish()
  await link.sent()
  expect(tui.got).toEqual([{ type: "started" }])
  expect(await link.attached()).toBe(false)
  expect(desk.hold).not.toHaveBeenCalled()
})

test("passes holds and pauses on, and answers a burst with the latest state alone", async () => {
  const { tui, link, desk, problems } = await open()
  tui.say({ type: "hold", questionId: "q1" })
  tui.say({ type: "pause", paused: true })
  problems.push("A late problem")
  await link.sent()
  expect(desk.hold.mock.calls).toEqual([["q1"]])
  expect(desk.setPaused.mock.calls).toEqual([[true]])
  expect(tui.got).toMatchObject([{ type: "started" }, { type: "state", problems: ["A late problem"] }])
})

test("a TUI is attached for as long as one answers a ping", async () => {
  const { tui, link } = await open()
  const pings = () => tui.got.filter(({ type }) => type === "ping").length
  async function attached(act) {
    const asking = link.attached()
    act()
    return asking
  }
  const answer = () => tui.say({ type: "hello" })
  answer()
  jest.useFakeTimers()
  try {
    expect(await attached(answer)).toBe(true)
    expect(await attached(() => jest.advanceTimersByTime(5000))).toBe(false)
    expect([await link.attached(), pings()]).toEqual([false, 2])
    answer()
    expect(await attached(answer)).toBe(true)
  } finally {
    jest.useRealTimers()
  }
})

test("a failed message is logged and sent again, with smart questions off too", async () => {
  const { tui, link, log } = await open({ off: true })
  tui.down = true
  tui.say({ type: "hello" })
  await link.sent()
  expect(log.warn).toHaveBeenCalledTimes(1)
  expect(link.cutOff()).toBe(true)
  tui.down = false
  await until(() => !link.cutOff())
  expect(tui.got.at(-1)).toMatchObject({ answering: "off", panels: [] })
})
