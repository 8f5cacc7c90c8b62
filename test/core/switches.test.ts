// Pause and away mode in the core. Two fake hosts on one folder stand for two processes, or for a restart.
import { afterEach, beforeEach, expect, jest, test } from "bun:test"
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { projectPaths } from "../../src/core/paths.ts"
import { switchFile } from "../../src/core/switches/file.ts"
import { HOUR_MS } from "../../src/support/time.ts"
import { fakeContext } from "../fake-host.ts"
import { scratchFolders } from "../scratch.ts"

const scratch = scratchFolders()
let folder, file

beforeEach(() => {
  folder = scratch()
  file = switchFile(projectPaths(folder, { HOME: folder }))
  jest.useFakeTimers()
})
afterEach(() => jest.useRealTimers())

function start({ answering = "on", awayConfig = "on-request" } = {}) {
  const { context, tui, warnings, shutDown } = fakeContext({}, folder, { awayConfig })
  context.answering.set(answering)
  const awayChanges = []
  context.away.onChange((isOn) => awayChanges.push(isOn))
  return {
    warnings,
    awayChanges,
    shutDown,
    state: () => `${context.answering.get()}${context.away.isOn() ? ", away" : ""}`,
    pause: (paused) => tui.say({ type: "pause", paused }),
    away: (on) => tui.say({ type: "away", on }),
  }
}
const passTwoSeconds = () => jest.advanceTimersByTime(2000)

test("nothing is written until something is switched", () => {
  const host = start()
  host.pause(false)
  host.away(false)
  start({ answering: "paused" })
  passTwoSeconds()
  expect(readdirSync(folder)).toEqual([])
})

test("each switch ends the other, reaches a running host and outlasts a restart", () => {
  const [host, other] = [start(), start()]
  for (const [act, expected] of [
    [() => host.pause(true), "paused"],
    [() => host.away(false), "paused"],
    [() => host.away(true), "on, away"],
    [() => host.pause(false), "on, away"],
    [() => host.pause(true), "paused"],
    [() => host.pause(false), "on"],
  ]) {
    act()
    expect([host.state(), start().state()]).toEqual([expected, expected])
    passTwoSeconds()
    expect(other.state()).toBe(expected)
  }
  expect(other.awayChanges).toEqual([true, false])
  expect(readdirSync(dirname(file)).toSorted()).toEqual(["check.json", "switches.json"])
})

test("a host that has shut down follows nothing", () => {
  const host = start()
  host.shutDown()
  start().pause(true)
  passTwoSeconds()
  expect(host.state()).toBe("on")
})

test("away mode ends after 16 hours", () => {
  const host = start()
  host.away(true)
  jest.advanceTimersByTime(16 * HOUR_MS - 1000)
  expect(host.state()).toBe("on, away")
  passTwoSeconds()
  expect([host.state(), start().state(), host.awayChanges]).toEqual(["on", "on", [true, false]])
})

test("a pause ends away mode where smart questions is off, and interrupts it where the config keeps it on", () => {
  const host = start({ answering: "off" })
  const server = start({ awayConfig: "always" })
  host.away(true)
  host.pause(true)
  passTwoSeconds()
  expect([host.state(), server.state()]).toEqual(["off", "paused"])
  host.pause(false)
  passTwoSeconds()
  expect([host.state(), server.state()]).toEqual(["off", "on, away"])
})

test("with a mistake in the config, a stored away mode is not on", () => {
  start().away(true)
  expect(start({ awayConfig: "unavailable" }).state()).toBe("on")
})

test("a paused start waits for a resume that comes after it", () => {
  const earlier = start({ answering: "paused" })
  earlier.pause(false)
  const host = start({ answering: "paused", awayConfig: "always" })
  passTwoSeconds()
  expect([earlier.state(), host.state()]).toEqual(["on", "paused"])
  rmSync(file)
  passTwoSeconds()
  expect(host.state()).toBe("paused")
  start({ answering: "paused" }).pause(false)
  passTwoSeconds()
  expect(host.state()).toBe("on, away")
})

test("a paused start lets away mode run its course", () => {
  start().away(true)
  const host = start({ answering: "paused" })
  expect(host.state()).toBe("on, away")
  host.away(false)
  expect(host.state()).toBe("paused")
})

test.each(["", '{"on":"aw', '{"on":"away"}', '{"on":"away","until":1e999}', "null", " ".repeat(5000)])(
  "damaged file %# counts as a pause, is told once, and is mended by a resume",
  (content) => {
    const host = start({ awayConfig: "always" })
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, content)
    passTwoSeconds()
    expect([host.state(), start().state()]).toEqual(["paused", "paused"])
    expect(host.warnings).toEqual([expect.stringContaining(`${file} cannot be read (it is damaged)`)])
    host.pause(false)
    expect(host.state()).toBe("on, away")
  },
)

test("a pause that cannot be replaced stays, and leaves no draft behind", () => {
  mkdirSync(file, { recursive: true })
  const host = start()
  host.pause(false)
  expect([host.state(), host.warnings.at(-1)]).toEqual(["paused", expect.stringContaining("Nothing was switched")])
  expect(readdirSync(dirname(file))).toEqual(["switches.json"])
})

test("with nowhere to write, away mode stays off, and a pause holds in this host alone", () => {
  writeFileSync(join(folder, ".local"), "")
  const host = start()
  host.away(true)
  expect([host.state(), host.warnings.at(-1)]).toEqual(["on", expect.stringContaining("Nothing was switched")])
  host.pause(true)
  passTwoSeconds()
  expect([host.state(), host.warnings.at(-1)]).toEqual(["paused", expect.stringContaining("only until it reloads")])
  host.pause(false)
  expect([host.state(), existsSync(file)]).toEqual(["on", false])
})
