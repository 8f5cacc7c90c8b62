// `companion pause` and `companion away`.
import { expect, setDefaultTimeout, test } from "bun:test"
import { readdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { until } from "../../sandbox/support/until.ts"
import { projectPaths } from "../../src/core/paths.ts"
import { switchFile } from "../../src/core/switches/file.ts"
import { fakeContext } from "../fake-host.ts"
import { row } from "../features/adaptive-telemetry/fixtures.ts"
import { SLOW, tempProject } from "./fixtures.ts"

setDefaultTimeout(SLOW)

const withConfig = (config) => tempProject({ ".opencode/companion.json": config })
const failure = (cause) => ({ code: 1, stderr: expect.stringContaining(cause) })

test("asking, or switching off what is off, stores no data", async () => {
  const { companion, home } = tempProject()
  for (const args of [["pause"], ["pause", "off"], ["away", "off"]])
    expect(await companion(...args)).toEqual({ code: 0, stdout: "Pause: off\nAway mode: off\n", stderr: "" })
  expect(await companion("away", "yes")).toMatchObject(failure("on, off"))
  expect(readdirSync(home).toSorted()).toEqual([".cache", "app"])
})

test("each switches the other off, and doctor and the report say so after a reset", async () => {
  const { companion, record } = tempProject()
  expect((await companion("away", "on")).stdout).toMatch(/^Pause: off\nAway mode: on until \w+,? \d\d:\d\d\nCheck: /)
  expect((await companion("pause", "on")).stdout).toBe("Pause: on\nAway mode: off\n")
  await companion("away", "on")
  record(row("a"))
  expect((await companion("report")).stdout).toContain("awayMode on")
  expect((await companion("reset", "--yes")).stderr).toContain("Erased")
  expect((await companion("doctor")).stdout).toMatch(/Switches\n +Pause: off\n +Away mode: on until/)
})

test("a config that keeps away mode on yields only to a pause", async () => {
  const { companion } = withConfig({ awayMode: true })
  expect(await companion("away", "off")).toMatchObject(failure("The config keeps away mode on"))
  expect((await companion("pause", "on")).stdout).toContain("Away mode: off until the pause ends")
  expect((await companion("pause", "off")).stdout).toContain("Away mode: on")
})

test("a mistake in the config keeps away mode off, but does not stop a pause", async () => {
  const { companion } = withConfig({ awayMode: { fallbackModel: "gpt" } })
  expect(await companion("pause", "on")).toMatchObject({ code: 0 })
  expect(await companion("away", "on")).toMatchObject(failure("awayMode.fallbackModel must be"))
  expect((await companion("away")).stdout).toStartWith("Pause: on")
})

test("`pause off` resumes a host that started paused", async () => {
  const { companion, env, root } = withConfig({ smartQuestions: { startPaused: true } })
  // The fake host takes the project for its home.
  env.HOME = root
  const { context, shutDown } = fakeContext({}, root)
  context.answering.set("paused")
  expect((await companion("pause", "off")).stdout).toContain("startPaused pauses OpenCode at each start")
  await until(() => context.answering.get() === "on")
  shutDown()
})

test("a damaged file is a problem until a switch is set", async () => {
  const { companion, root, env } = tempProject()
  await companion("away", "on")
  writeFileSync(switchFile(projectPaths(root, env)), "{")
  expect(await companion("away")).toMatchObject({ ...failure("it is damaged"), stdout: "Pause: on\nAway mode: off\n" })
  expect((await companion("doctor")).stdout).toMatch(/Problem: .*switches\.json cannot be read/)
  expect(await companion("pause", "off")).toMatchObject({ code: 0, stderr: "" })
})

test("a failed write claims nothing", async () => {
  const { companion, home } = tempProject()
  writeFileSync(join(home, ".local"), "")
  expect(await companion("pause", "on")).toMatchObject({ ...failure("Nothing was switched"), stdout: "" })
})
