// Away mode on the real core and a fake host, under fake timers.
import { afterEach, beforeEach, jest } from "bun:test"
import * as v from "valibot"
import { startAwayMode } from "../../../src/features/away-mode/index.ts"
import { awayModeSettings } from "../../../src/features/away-mode/settings.ts"
import { fakeContext } from "../../fake-host.ts"
import { scratchFolders } from "../../scratch.ts"

export const MINUTE = 60_000
const STEP_MS = 250

/** Lets time pass in steps, since a timer that fires late is taken for a frozen host. */
export async function pass(ms: number) {
  for (let left = ms; left >= 0; left -= STEP_MS) {
    for (let turn = 0; turn < 20; turn++) await Promise.resolve()
    jest.advanceTimersByTime(Math.min(left, STEP_MS))
  }
  for (let turn = 0; turn < 20; turn++) await Promise.resolve()
}

export function awayModes() {
  const folder = scratchFolders()
  beforeEach(() => jest.useFakeTimers())
  afterEach(() => jest.useRealTimers())

  return (settings = {}, { on = true, stallMs = 0, startAlso = (_fake) => {} } = {}) => {
    const fake = fakeContext(v.parse(awayModeSettings, { keepAwake: false, ...settings }), folder(), { stallMs })
    const calls = { stop: [], resume: [], refusePermissions: [] }
    const end = (how, id = "root") => fake.emit("turn-ended", id, { end: how })
    const start = (id = "root", parentId = null) => {
      fake.emit("described", id, { parentId, title: id })
      fake.emit("turn-started", id)
    }
    for (const [name, made] of Object.entries(calls)) fake.on(name)((...args) => void made.push(args))
    fake.on("stop")((id) => end({ state: "aborted", by: "companion" }, id))
    fake.on("resume")((id) => start(id))
    const setAway = (isOn: boolean) => fake.tui.say({ type: "away", on: isOn })

    startAwayMode(fake.context)
    startAlso(fake)
    if (on) setAway(true)
    start()
    return {
      ...fake,
      ...calls,
      start,
      end,
      setAway,
      fail: (cause, more = {}) => end({ state: "failed", failure: { cause, ...more } }),
      write: (metadata = {}) => fake.fire("onHumanMessage", { sessionId: "root", metadata }),
      press: () => fake.tui.say({ type: "input", sessionId: "root" }),
      askPermission: (id, action = "bash", sessionId = "root") =>
        fake.emit("prompt-opened", sessionId, { prompt: { id, kind: "permission", action, resources: [] } }),
      steps: () => fake.activity.map(({ action, reason }) => `${action} ${reason}`),
    }
  }
}
