// The TUI's side of pause and away mode: its notices, its indicator and its reports of input.
import { expect, jest, test } from "bun:test"
import * as v from "valibot"
import { uiText } from "../../src/protocol/ui-text.ts"
import { indicatorOf } from "../../src/tui/indicator.ts"
import { createInputReports } from "../../src/tui/input-reports.ts"
import { OTHER_BUILD } from "../../src/tui/server-faults.ts"
import { setAway, setPause } from "../../src/tui/switch-commands.ts"

const stateWith = (switches, answering = "on") => ({ answering, switches, text: v.parse(uiText, {}) })
const serverWith = (state, reply) => ({
  awaitState: async () => state,
  setSwitch: async () => reply,
})
const togglePause = (server) => setPause(server)
const toggleAway = (server) => setAway(server, true)

test.each([
  [togglePause, stateWith({ away: true }, "off"), {}, false, "paused. Away mode is off"],
  [togglePause, stateWith({ paused: true }, "off"), {}, false, "Smart questions is switched off"],
  [togglePause, stateWith({}), undefined, true, "does not answer"],
  [togglePause, stateWith({ paused: true }), {}, false, "on again"],
  [togglePause, OTHER_BUILD, {}, true, "Restart OpenCode"],
  [toggleAway, stateWith({ paused: true }), {}, false, "Away mode is on. The pause has ended"],
  [toggleAway, stateWith({}), { problem: "No room" }, true, "No room"],
  [toggleAway, OTHER_BUILD, {}, true, "Restart OpenCode"],
])("notice %# says what really happened", async (toggle, state, reply, failed, words) => {
  expect(await toggle(serverWith(state, reply))).toEqual({ failed, message: expect.stringContaining(words) })
})

test("the indicator shows the switch that is on", () => {
  const evening = new Date(2026, 0, 1, 22, 5).getTime()
  const resumes = [{ sessionId: "root", inMs: 3_600_000 }]
  const shown = (...args) => indicatorOf({ ...stateWith(...args), resumes }, evening)?.text
  expect(shown({ paused: false, away: false })).toBeUndefined()
  expect(shown({ paused: true }, "off")).toStartWith("PAUSED")
  expect(shown({ away: true, awayForMs: 16 * 3_600_000 })).toEndWith("until 14:05")
  expect(shown({ away: true })).toBe("AWAY · working unattended")
  expect(indicatorOf({ ...stateWith({ away: true }), resumes }, evening, "root")?.text).toEndWith("resumes at 23:05")
})

test("input is reported at once, then twice a second, for each session", () => {
  jest.useFakeTimers()
  try {
    const sent = []
    const reports = createInputReports((sessionId) => sent.push(sessionId))
    for (const sessionId of "aaab") reports.touched(sessionId)
    expect(sent.join("")).toBe("ab")
    jest.advanceTimersByTime(5000)
    expect(sent.join("")).toBe("aba")
    for (const sessionId of "aa") reports.touched(sessionId)
    reports.stop()
    jest.advanceTimersByTime(5000)
    expect(sent.join("")).toBe("abaa")
  } finally {
    jest.useRealTimers()
  }
})
