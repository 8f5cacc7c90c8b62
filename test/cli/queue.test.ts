// `companion queue`, with no host.
import { expect, setDefaultTimeout, test } from "bun:test"
import { chmodSync } from "node:fs"
import { join } from "node:path"
import { writeFiles } from "../../sandbox/support/files.ts"
import { CLI, NODE, SLOW, tempProject } from "./fixtures.ts"

setDefaultTimeout(SLOW)

const titles = async ({ companion }) =>
  JSON.parse((await companion("queue", "list", "--json")).stdout).left.map(({ title }) => title)

test("writers side by side lose nothing, each list keeps its order, and what is left needs the user", async () => {
  const lists = ["a", "b", "c"].map((name) => Array.from({ length: 20 }, (_, index) => `${name} ${index}`))
  const project = tempProject(
    Object.fromEntries(lists.map((list, index) => [`src/${index}.md`, `\ufeff- ${list.join("\r\n- ")}`])),
  )
  const { companion, spawn } = project
  await Promise.all([
    ...lists.map((_, index) => companion("queue", "add", "--file", `${index}.md`)),
    spawn(["sh", "-c", `printf 'Say <b>\\033[2J DB_PASSWORD=Oak41!' | ${NODE} ${CLI} queue add -`]),
  ])
  const left = await titles(project)
  for (const list of lists) expect(left.filter((title) => list.includes(title))).toEqual(list)
  expect(left).toContain("Say <b> DB_PASSWORD=[redacted]")

  const { stdout, code } = await companion("report", "--exit-code")
  expect([code, stdout]).toEqual([
    3,
    expect.stringMatching(/^61 need you[^]*Needs you\nQueue of app: 0 done, 0 started, 61 left. Nothing/),
  ])
  await companion("queue", "remove", stdout.match(/○ (\w+)/)[1])
  expect(await titles(project)).toEqual(left.slice(1))
  await companion("queue", "clear")
  expect(await titles(project)).toEqual([])
})

test("bad input is named, and adds nothing", async () => {
  const project = tempProject({
    "src/long.txt": `Fine\n${"x".repeat(20_001)}`,
    "src/many.txt": "task\n".repeat(1001),
    "src/utf16.txt": "a\0b\0",
    "src/unclear.md": "- one\n\nLeave the database alone.\n- two",
    "src/done.md": "- [x] one",
  })
  const cases = [
    [["--file", "long.txt"], "over 20,000 characters"],
    [["--file", "many.txt"], "takes 1,000 tasks"],
    [["--file", "/dev/zero"], "over 1 MB"],
    [["--file", "utf16.txt"], "not UTF-8"],
    [["--file", "unclear.md"], "Line 3"],
    [["--file", "done.md"], "no task"],
    [["--file", "missing.md"], "ENOENT"],
    [["Fix", "it"], "Unexpected argument 'it'. See: companion queue add"],
    [[" "], "empty"],
    [["Fix it", "--model", "gpt"], "provider/model"],
  ]
  const results = await Promise.all(cases.map(([args]) => project.companion("queue", "add", ...args)))
  expect(results).toMatchObject(cases.map(([, cause]) => ({ code: 1, stderr: expect.stringContaining(cause) })))
  expect((await project.spawn(["env", "OPENCODE=1", NODE, CLI, "queue", "add", "x", "--check", "y"])).stderr).toContain(
    "an agent may",
  )
  expect(await titles(project)).toEqual([])
})

test("a run starts a host that dies three more times, and then puts the switch back and counts what is left", async () => {
  const { companion, home, spawn, env } = tempProject()
  writeFiles(home, {
    "bin/opencode": '#!/bin/sh\n[ "$1" = --version ] && exec echo 2.2.5\necho "no luck with $OPENCODE_PASSWORD"',
  })
  chmodSync(join(home, "bin/opencode"), 0o755)
  await companion("queue", "add", "Fix it")
  await companion("pause", "on")
  const { stdout, stderr, code } = await spawn(["env", `PATH=${home}/bin:${env.PATH}`, NODE, CLI, "queue", "run"])
  expect(stderr.match(/is starting/g)).toHaveLength(4)
  expect([code, stdout, stderr]).toEqual([
    3,
    expect.stringMatching(/^1 needs you/),
    expect.stringContaining("no luck with [redacted]"),
  ])
  expect((await companion("away")).stdout).toBe("Pause: on\nAway mode: off\n")
})

test("away on --for sets its end, which switching it on again does not shorten", async () => {
  const { companion } = tempProject()
  const until = async (...args) => (await companion("away", "on", ...args)).stdout.match(/on until (\w+)/)?.[1]
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toLocaleString("en-GB", { weekday: "long" })
  expect([await until("--for", "72h"), await until(), await until("--for", "2 days")]).toEqual([
    inDays(3),
    inDays(3),
    inDays(2),
  ])
  for (const bad of ["60", "8d", "soon"])
    expect((await companion("away", "on", "--for", bad)).stderr).toContain(`"${bad}"`)
})
