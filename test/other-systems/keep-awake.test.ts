// How macOS and Windows are kept awake. `cat` stands in for their programs, so only the calls are checked.
import { expect, test } from "bun:test"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { isAlive } from "../../sandbox/support/is-alive.ts"
import { until } from "../../sandbox/support/until.ts"
import { SLOW, tempProject } from "../cli/fixtures.ts"
import { nodeOn } from "./pretend.ts"

test.each([
  ["darwin", { program: "/usr/bin/caffeinate", args: ["-i", "/bin/cat"], detached: true }],
  [
    "win32",
    {
      program: "C:\\Windows\\System32\\WindowsPowerShell\\v1.0\\powershell.exe",
      args: ["-NoProfile", "-NonInteractive", "-Command", expect.stringContaining(`State(${0x80000001})`)],
      detached: false,
    },
  ],
] as const)(
  "on %s the helper keeps no process alive, and ends with its parent",
  async (system, call) => {
    const { home, spawn } = tempProject()
    const entry = join(import.meta.dir, "../../src/features/away-mode/awake-helper.ts")
    await Bun.build({ entrypoints: [entry], outdir: home, naming: "helper.mjs", target: "node" })
    const file = join(home, "calls.jsonl")
    const script = `import(process.argv[1]).then((helper) => helper.runAwakeHelper(new AbortController().signal, [])).then(console.log)`
    const node = nodeOn(system, `CALLS=${file}`, "SystemRoot=C:\\Windows")
    expect(await spawn([...node, "-e", script, join(home, "helper.mjs")])).toEqual({ code: 0, stdout: "", stderr: "" })
    const { pid, ...made } = JSON.parse(readFileSync(file, "utf8"))
    expect(made).toEqual(call)
    await until(() => !isAlive(`${pid}`))
  },
  SLOW,
)
