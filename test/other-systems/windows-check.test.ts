// How a check is started and stopped on Windows. Only the calls are checked, not what Windows makes of them.
import { expect, test } from "bun:test"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { isAlive } from "../../sandbox/support/is-alive.ts"
import { hostsIn } from "../features/away-mode/check/in-process.ts"
import { scratchFolders } from "../scratch.ts"
import { nodeOn } from "./pretend.ts"

const scratch = scratchFolders()
const host = await hostsIn(scratch())

async function onWindows(command: string, timeoutMs: number) {
  const directory = scratch()
  const file = join(directory, "calls.jsonl")
  const script = `console.log(JSON.stringify(await runCheck(${JSON.stringify({ command, directory, timeoutMs })}, signal)))`
  const result = await host(nodeOn("win32", `CALLS=${file}`, "SystemRoot=C:\\Windows"), script).stdout.json()
  const lines = readFileSync(file, "utf8").match(/.+/g)
  return { result, calls: lines.map((line) => JSON.parse(line)) }
}

test("the command runs in cmd, in a job that ends with it", async () => {
  const { result, calls } = await onWindows('echo "a & b"', 60_000)
  expect(result).toEqual({ status: "passed", exitCode: 0, output: "a & b\n" })
  expect(calls).toMatchObject([
    { program: "C:\\Windows\\System32\\cmd.exe", detached: false },
    { program: expect.stringMatching(/powershell\.exe$/), detached: false },
  ])
  expect(calls[1].args.at(-1)).toContain(`AssignProcessToJobObject($job, (Get-Process -Id ${calls[0].pid})`)
  expect(isAlive(`${calls[1].pid}`)).toBe(false)
})

test("a command that outlasts its job is stopped with its tree", async () => {
  const { result, calls } = await onWindows("exec sleep 600", 1)
  expect(result.status).toBe("timed-out")
  const args = ["/t", "/f", "/pid", `${calls[0].pid}`]
  expect(calls.at(-1)).toEqual({ program: "C:\\Windows\\System32\\taskkill.exe", args })
})
