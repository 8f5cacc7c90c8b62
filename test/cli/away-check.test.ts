// The check in `companion away`, and the summary that it and `doctor` print.
import { expect, setDefaultTimeout, test } from "bun:test"
import { rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { writeFiles } from "../../sandbox/support/files.ts"
import { pinFile, readPin } from "../../src/core/check/file.ts"
import { projectPaths } from "../../src/core/paths.ts"
import { SLOW, tempProject } from "./fixtures.ts"

setDefaultTimeout(SLOW)

function project(files = {}) {
  const made = tempProject(files)
  const file = pinFile(projectPaths(made.root, made.env))
  const configure = (config) => writeFiles(made.home, { ".config/opencode/companion.json": config })
  return { ...made, file, configure, pinned: () => readPin(file).pin?.command }
}
const failure = (cause) => ({ code: 1, stderr: expect.stringContaining(cause) })

test("a remembered check outranks the config's until it is forgotten", async () => {
  const { companion, configure, pinned } = project()
  configure({ awayMode: { check: "npm test", maxRounds: 0 } })
  expect((await companion("away", "on", "--check", "make test")).stdout).toContain("Check: make test\n  Remembered")
  for (const args of [["off"], ["on"]]) await companion("away", ...args)
  expect(pinned()).toBe("make test")
  expect((await companion("away", "--no-check")).stdout).toMatch(/Check: npm test\n.*15 minutes.*never goes back/)
  expect(await companion("away", "--check", "x")).toMatchObject(failure("companion away on"))
  expect(await companion("away", "on", "--check", " ")).toMatchObject(failure("is empty"))
})

test.each(["OPENCODE", "OPENCODE_TERMINAL"])("with %s set, nothing changes the check", async (variable) => {
  const { companion, configure, env, pinned } = project()
  configure({ awayMode: { check: "npm test" } })
  await companion("away", "on")
  configure({ awayMode: { check: "true" } })
  env[variable] = "1"
  for (const args of [["--check", "true"], ["--no-check"]])
    expect(await companion("away", "on", ...args)).toMatchObject(failure("a shell that OpenCode started"))
  await companion("away", "off")
  expect((await companion("away", "on")).stdout).toMatch(/Check: npm test\n[^]*config's check counts: true/)
  expect(pinned()).toBe("npm test")
})

test("`away on` and `doctor` print the same summary, with no secret", async () => {
  const { companion, configure } = project({ ".opencode/companion.json": { awayMode: { check: "./ci --fast" } } })
  const ntfy = { url: "http://127.0.0.1:9/secret-topic", token: "tk_secret" }
  configure({ awayMode: { maxCost: 2.5 }, notifications: { on: ["failed"], command: ["echo", "secret"], ntfy } })
  const lines = (await companion("away", "on")).stdout.trimEnd().split("\n").slice(2)
  expect(lines).toEqual([
    'Check: none, so finished work will read "not checked"',
    "Budget: $2.50 for each session, from your last message in it",
    "Calls: to the command echo and ntfy at 127.0.0.1:9",
    "To use the check from companion.json, run: companion away on --check './ci --fast'",
  ])
  expect((await companion("doctor")).stdout).toContain(["Before you go", ...lines].join("\n  "))
})

test("outside git it says what cannot be known", async () => {
  const { companion, root } = project()
  rmSync(join(root, ".git"), { recursive: true })
  expect((await companion("away", "on")).stdout).toContain("changes and weakened tests cannot be known")
})

test("a damaged pin is a problem until away mode is switched on", async () => {
  const { companion, file } = project()
  await companion("away", "on", "--check", "npm test")
  writeFileSync(file, "{")
  expect((await companion("doctor")).stdout).toMatch(/Problem: .*check\.json cannot be read[^]*Check: none/)
  await companion("away", "on")
  expect((await companion("doctor")).stdout).not.toContain("check.json")
})
