// When the check is pinned. A second fake host on one folder stands for a restart.
import { expect, test } from "bun:test"
import { mkdirSync, writeFileSync } from "node:fs"
import { until } from "../../sandbox/support/until.ts"
import { pinFile } from "../../src/core/check/file.ts"
import { fakeContext } from "../fake-host.ts"
import { scratchFolders } from "../scratch.ts"

const scratch = scratchFolders()

function project(awayConfig = "on-request") {
  const folder = scratch()
  const config = { check: "npm test" }
  let running
  function restart() {
    running?.shutDown()
    const offers = [{ command: "make test", source: "Makefile" }]
    const host = (running = fakeContext({}, folder, { awayConfig, configuredCheck: () => config.check, offers }))
    return {
      ...host,
      away: (on, more = {}) => host.tui.say({ type: "away", on, ...more }),
      write: (more = {}) => host.fire("onHumanMessage", { sessionId: "root", text: "Go", metadata: {}, ...more }),
    }
  }
  return { config, restart }
}

test("only switching on pins it, and an edit is told once", () => {
  const { config, restart } = project()
  let host = restart()
  expect(host.pinnedCheck()).toBeUndefined()
  host.away(true)
  config.check = "true"
  host = restart()
  host.write()
  expect(host.pinnedCheck()).toBe("npm test")
  expect(host.warnings).toEqual([expect.stringContaining("differs")])
  host.away(true)
  expect(host.pinnedCheck()).toBe("true")
  expect(host.context.attention.items()).toEqual([])
})

test("where the config keeps away mode on, a person's message pins it", () => {
  const { config, restart } = project("always")
  let host = restart()
  host.write({ fromRun: true })
  expect([host.pinnedCheck(), host.warnings]).toEqual(["npm test", []])
  config.check = undefined
  host = restart()
  host.write({ metadata: { plugin: "other" } })
  host.write({ fromRun: true })
  expect(host.pinnedCheck()).toBe("npm test")
  host.write()
  expect([host.pinnedCheck(), host.warnings]).toEqual([undefined, [expect.stringContaining("differs")]])
  config.check = "true"
  host.write()
  expect([host.pinnedCheck(), host.warnings.at(-1)]).toEqual(["true", expect.stringContaining("has changed")])
})

test("a TUI can choose only an offer, which outranks the config until it is forgotten", async () => {
  const { restart } = project()
  let host = restart()
  host.tui.say({ type: "away-summary" })
  await until(() => host.tui.got.some(({ type }) => type === "summarised"))
  host.away(true, { check: "true" })
  expect([host.pinnedCheck(), host.context.away.isOn()]).toEqual([undefined, false])
  host.away(true, { check: "make test" })
  host = restart()
  host.away(true)
  expect([host.pinnedCheck(), host.warnings]).toEqual(["make test", []])
  host.away(true, { check: null })
  expect(host.pinnedCheck()).toBe("npm test")
})

test.each(["", "{", '{"command":" ","isRemembered":true}'])("the pin %j is named, and means no check", (content) => {
  const host = project().restart()
  host.away(true)
  writeFileSync(pinFile(host.context.paths), content)
  expect([host.pinnedCheck(), host.pinnedCheck()]).toEqual([undefined, undefined])
  expect(host.warnings).toEqual([expect.stringContaining("check.json cannot be read")])
  host.away(true)
  expect(host.pinnedCheck()).toBe("npm test")
})

test("away mode comes on although the pin cannot be written", () => {
  const host = project().restart()
  mkdirSync(pinFile(host.context.paths), { recursive: true })
  host.away(true)
  expect([host.context.away.isOn(), host.warnings[0]]).toEqual([true, expect.stringContaining("cannot be written")])
})
