// How a notification's command is started and stopped on Windows. Only the calls are checked, not what Windows makes of them.
import { expect, test } from "bun:test"
import { readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { writeFiles } from "../../sandbox/support/files.ts"
import { CLI, SLOW, tempProject } from "../cli/fixtures.ts"
import { nodeOn } from "./pretend.ts"

function onWindows() {
  const project = tempProject()
  const file = join(project.home, "calls.jsonl")
  const node = nodeOn("win32", `CALLS=${file}`, `USERPROFILE=${project.home}`, "SystemRoot=C:\\Windows")
  const calls = () =>
    readFileSync(file, "utf8")
      .match(/.+/g)
      .map((line) => JSON.parse(line))
  return { ...project, node, calls }
}

test(
  "the supervisor is detached, and the command is not",
  async () => {
    const { home, spawn, node, calls } = onWindows()
    writeFiles(home, { ".config/opencode/companion.json": { notifications: { command: ["true"] } } })
    expect(await spawn([...node, CLI, "notify", "--test"])).toMatchObject({ code: 0 })
    expect(calls()).toEqual([
      { program: expect.stringContaining("node"), detached: true },
      { program: "true", detached: false },
    ])
  },
  SLOW,
)

test(
  "a command that hangs is stopped with its tree",
  () => {
    const { node, calls } = onWindows()
    const run = { program: "sleep", args: ["600"], input: "", timeoutMs: 1 }
    const { stdout } = Bun.spawnSync([...node, join(dirname(CLI), "supervisor.js")], {
      stdin: Buffer.from(JSON.stringify(run)),
    })
    expect(JSON.parse(String(stdout))).toEqual({ kind: "timed-out" })
    expect(calls().at(-1)).toEqual({
      program: "C:\\Windows\\System32\\taskkill.exe",
      args: ["/t", "/f", "/pid", expect.stringMatching(/^\d+$/)],
    })
  },
  SLOW,
)
