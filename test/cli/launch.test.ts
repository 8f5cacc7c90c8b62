// The compiled code that the short subcommands keep, which must never change what they do.
import { expect, test } from "bun:test"
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { writeFiles } from "../../sandbox/support/files.ts"
import { commandCacheFolder } from "../../src/core/paths.ts"
import { CLI, NODE, tempProject } from "./fixtures.ts"

const PAUSED = { code: 0, stdout: "Pause: on\nAway mode: off\n", stderr: "" }

async function afterFirstRun() {
  const project = tempProject()
  expect(await project.companion("pause", "on")).toEqual(PAUSED)
  return { ...project, cache: join(commandCacheFolder(project.env), "code-pause-on") }
}

test("it is private, is used from the second run on, and holds nothing of the user's", async () => {
  const { companion, cache } = await afterFirstRun()
  const { ino, mode } = statSync(cache)
  expect(mode & 0o077).toBe(0)
  expect(await companion("pause", "on")).toEqual(PAUSED)
  expect(statSync(cache).ino).toBe(ino)

  await companion("queue", "add", "zebra")
  await companion("dismiss", "zebra")
  await companion("zebra", "--help")
  expect(readdirSync(dirname(cache)).toSorted()).toEqual(["code-pause-on", "code-queue-add"])
  expect(readFileSync(join(dirname(cache), "code-queue-add")).includes("zebra")).toBe(false)
})

test.each([
  ["empty", () => Buffer.alloc(0)],
  ["cut short", (bytes) => bytes.subarray(0, bytes.length / 2)],
  ["all zeros", (bytes) => Buffer.alloc(bytes.length)],
  ["zeros in its middle", (bytes) => Buffer.from(bytes).fill(0, 40_000, 80_000)],
])("a file that is %s is replaced", async (_, damage) => {
  const { companion, cache } = await afterFirstRun()
  const damaged = damage(readFileSync(cache))
  writeFileSync(cache, damaged)
  expect(await companion("pause", "on")).toEqual(PAUSED)
  expect(readFileSync(cache).equals(damaged)).toBe(false)
})

test("another build of the same length runs its own code", async () => {
  const { spawn, home } = await afterFirstRun()
  const dist = join(home, "dist")
  cpSync(dirname(CLI), dist, { recursive: true })
  const edit = (name, from, to) =>
    writeFileSync(join(dist, name), readFileSync(join(dist, name), "utf8").replace(from, to))
  edit("cli-main.cjs", "`Pause: ", "`PAUSE: ")
  edit("cli.cjs", readFileSync(join(dist, "build.txt"), "utf8").trim(), "0".repeat(12))
  expect((await spawn([NODE, join(dist, "cli.cjs"), "pause", "on"])).stdout).toStartWith("PAUSE: on")
})

test("Bun, and Node with other flags, can share the folder", async () => {
  const { spawn } = await afterFirstRun()
  for (const runtime of [[process.execPath], [process.execPath], [NODE], [NODE, "--no-opt"], [NODE]])
    expect(await spawn([...runtime, CLI, "pause", "on"])).toEqual(PAUSED)
})

test("the command works where it cannot be kept", async () => {
  const { companion, home } = tempProject()
  writeFiles(home, { ".cache": "a file" })
  expect(await companion("pause", "on")).toEqual(PAUSED)
})

test("patterns outside ASCII work in the bundle, compiled anew or from the cache", async () => {
  const { companion } = tempProject()
  await companion("queue", "add", "Пароль: blauwal7, für Jörg")
  for (const _ of ["anew", "from the cache"])
    expect((await companion("queue", "list")).stdout).toMatch(/○ .*Пароль: \[redacted\], für Jörg/)
})

test("a slow reader gets all of the output, also through a pipe that another program has made non-blocking", async () => {
  const { companion, spawn, root } = tempProject({ list: `${"A task with a title of some length\n".repeat(900)}` })
  await companion("queue", "add", "--file", join(root, "list"))
  // Node gives a child blocking pipes, so the command is loaded after `process.stdout` in one process.
  writeFiles(root, { "first.cjs": "process.stdout" })
  const command = [NODE, "--require", join(root, "first.cjs"), CLI, "queue", "list", "--json"]
  const { stdout } = await spawn(["sh", "-c", '"$@" | (head -c 1; sleep 0.3; cat)', "sh", ...command])
  expect(JSON.parse(stdout).left).toHaveLength(900)
})
