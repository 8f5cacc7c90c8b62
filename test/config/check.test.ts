// Whose `awayMode.check` counts.
import { expect, test } from "bun:test"
import { join } from "node:path"
import { configLoader, GLOBAL, LOCAL, PROJECT } from "./fixtures.ts"

const load = configLoader()
const check = (command) => ({ awayMode: { check: command } })
const git =
  (...commands) =>
  (home) =>
    commands.forEach((args) => Bun.spawnSync(["git", ...args], { cwd: join(home, "app") }))
// The fixture's `.git` is no repository until its HEAD names a branch.
const HEAD = { "app/.git/HEAD": "ref: refs/heads/main\n" }
const untracked = { prepare: git(["init"]) }
const tracked = { prepare: git(["init"], ["add", "-f", ".opencode"]) }

test.each([
  ["the global file", {}, {}, "mine", undefined],
  ["an untracked local file", { [LOCAL]: check(" local\n") }, untracked, "local", undefined],
  ["an empty one there", { [LOCAL]: check("") }, untracked, undefined, undefined],
  ["a tracked local file", { [LOCAL]: check("theirs") }, tracked, "mine", "theirs"],
  ["a local file outside git", { [LOCAL]: check("theirs") }, {}, "mine", "theirs"],
  ["the shared file", { [PROJECT]: check("theirs") }, {}, "mine", "theirs"],
  ["an empty one in the shared file", { [PROJECT]: check("") }, {}, "mine", undefined],
  ["the plugin's options", {}, { options: check("theirs") }, "mine", "theirs"],
])("%s", (_, files, setup, counts, suggested) => {
  const { config, suggestedCheck, problems, loosenings } = load({ ...HEAD, [GLOBAL]: check("mine"), ...files }, setup)
  expect([config.awayMode.check, suggestedCheck?.command]).toEqual([counts, suggested])
  expect([...problems, ...loosenings()]).toEqual([])
})

test("a list is a mistake", () => {
  expect(load({ [GLOBAL]: check(["npm", "test"]) }).problems[0].message).toContain("must be a shell command")
})

test("a project's higher maxRounds is a loosening", () => {
  const loosenings = (maxRounds) => load({ [PROJECT]: { awayMode: { maxRounds } } }).loosenings()
  expect(loosenings(4)).toEqual([expect.stringContaining("awayMode.maxRounds is 4")])
  expect(loosenings(0)).toEqual([])
})
