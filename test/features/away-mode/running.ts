// Away mode on the real core and a fake host, under fake timers.
import { afterEach, beforeEach, jest } from "bun:test"
import { readFileSync } from "node:fs"
import * as v from "valibot"
import { recordsFolder } from "../../../src/core/paths.ts"
// Loaded now, since under fake timers no test could wait for it.
import "../../../src/features/away-mode/examiners.ts"
import "../../../src/core/inbox/index.ts"
import "../../../src/features/away-mode/queue/driver.ts"
import { startAwayMode } from "../../../src/features/away-mode/index.ts"
import { awayModeSettings } from "../../../src/features/away-mode/settings.ts"
import { writeWhole } from "../../../src/support/whole-file.ts"
import { fakeContext } from "../../fake-host.ts"
import { scratchFolders } from "../../scratch.ts"
import { finishedCall } from "../adaptive-telemetry/fixtures.ts"

export const MINUTE = 60_000
const STEP_MS = 250
const DEAD_PID = Bun.spawnSync(["true"]).pid

export const filesIn = (folder: string) => [...new Bun.Glob("**").scanSync({ cwd: folder, absolute: true })]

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
  beforeEach(() => {
    jest.useFakeTimers()
    // No spread, so that resumes come at known times.
    jest.spyOn(Math, "random").mockReturnValue(0)
  })
  afterEach(() => {
    jest.useRealTimers()
    jest.restoreAllMocks()
  })

  /** With a `directory`, it is a further instance on that project, in which no turn runs. */
  return function awayMode(settings = {}, options = {}) {
    const { on = true, stallMs = 0, startAlso = (_fake) => {}, directory = folder(), storeText } = options
    const awayConfig = settings.enabled ? "always" : "on-request"
    const fake = fakeContext(v.parse(awayModeSettings, { keepAwake: false, ...settings }), directory, {
      stallMs,
      awayConfig,
      storeText,
    })
    const calls = { stop: [], compact: [], resume: [], refusePermissions: [] }
    const end = (how, id = "root") => fake.emit("turn-ended", id, { end: how })
    const start = (id = "root", parentId = null) => {
      fake.emit("described", id, { parentId, title: id })
      fake.emit("turn-started", id)
    }
    for (const [name, made] of Object.entries(calls)) fake.on(name)((...args) => void made.push(args))
    fake.on("stop")((id) => end({ state: "aborted", by: "companion" }, id))
    fake.on("fail")((id, failure) => end({ state: "failed", failure }, id))
    fake.on("compact")((id) => start(id))
    fake.on("resume")((id, _text, model) => {
      if (model) fake.sessions.get(id).model = model
      start(id)
    })
    const setAway = (isOn: boolean) => fake.tui.say({ type: "away", on: isOn })

    startAwayMode(fake.context)
    startAlso(fake)
    if (on && !options.directory && !settings.enabled) setAway(true)
    if (!options.directory) start()

    const records = recordsFolder(fake.context.paths)
    /** Leaves the files as they are now, under a process that has ended. */
    function kill() {
      const files = filesIn(records).map((file) => [file, readFileSync(file, "utf8")])
      fake.shutDown()
      for (const [file, content] of files)
        writeWhole(file, content.replace(`"pid":${process.pid}`, `"pid":${DEAD_PID}`))
    }
    return {
      ...fake,
      ...calls,
      start,
      end,
      setAway,
      setPause: (paused: boolean) => fake.tui.say({ type: "pause", paused }),
      records,
      kill,
      another: () => awayMode(settings, { ...options, directory }),
      fail: (cause, more = {}) => end({ state: "failed", failure: { cause, ...more } }),
      write: (metadata = {}, more = {}) => fake.fire("onHumanMessage", { sessionId: "root", metadata, ...more }),
      press: () => fake.tui.say({ type: "input", sessionId: "root" }),
      askPermission: (id, action = "bash", sessionId = "root") =>
        fake.emit("prompt-opened", sessionId, { prompt: { id, kind: "permission", action, resources: [] } }),
      /** The same call fails ten times. */
      loop(sessionId = "root") {
        const call = finishedCall({ sessionId, tool: "read", outcome: "error" })
        for (let tries = 0; tries < 10; tries++) fake.fire("appendToResult", call, true)
      },
      steps: () => fake.activity.flatMap(({ action, reason }) => (action ? `${action} ${reason}` : [])),
    }
  }
}
