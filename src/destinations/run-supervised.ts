// Starts a small process of our own, which goes on after the host has exited or was killed. It keeps a program's time
// limit, or makes a last request.
import { existsSync } from "node:fs"
import { basename, dirname } from "node:path"
import { fileURLToPath } from "node:url"
import { spawn } from "../support/builtins.ts"
import { type Ending, type ProgramRun, runProgram } from "./run-program.ts"

// In the bundle, the supervisor's file is in the same folder as every chunk.
const isSource = new URL(import.meta.url).pathname.endsWith(".ts")
const ENTRY = fileURLToPath(new URL(isSource ? "./supervisor.ts" : "./supervisor.js", import.meta.url).href)

export interface LateRequest {
  url: string
  method: string
  headers: Record<string, string>
  body?: string
}

/** Undefined where there can be no such process. */
function startSupervisor(job: ProgramRun | LateRequest, keepsUsAlive: boolean) {
  // A desktop app's program must not be started a second time, and an upgrade may have removed either file.
  // The host then keeps a program's time limit itself, which does not hold once it has gone.
  const runsScripts = process.versions.bun || /^node(js)?(\.exe)?$/.test(basename(process.execPath))
  if (!runsScripts || ![process.execPath, ENTRY].every(existsSync)) return undefined

  const child = spawn(process.execPath, [ENTRY], {
    // Not the project, whose `bunfig.toml` and `.env` Bun would read.
    cwd: dirname(ENTRY),
    // The host's program is Bun with OpenCode built in. This makes it plain Bun.
    env: { ...process.env, BUN_BE_BUN: "1" },
    stdio: ["pipe", "pipe", "ignore"],
    // Away from the host's terminal, and able to go on after the host has gone.
    detached: true,
    windowsHide: true,
  })
  const { stdin, stdout } = child
  if (!keepsUsAlive) {
    child.unref()
    if (stdout && "unref" in stdout && typeof stdout.unref === "function") stdout.unref()
  }
  stdin?.on("error", () => {}).end(JSON.stringify(job))
  return child
}

/** A host that exits does not wait for a request of its own. False where there can be no process to make it. */
export const requestAfterExit = (request: LateRequest) =>
  startSupervisor(request, false)?.on("error", () => {}) !== undefined

export function runSupervised(run: ProgramRun): Promise<Ending> {
  const child = startSupervisor(run, run.readErrors)
  if (!child) return runProgram(run)
  let reply = ""
  child.stdout?.setEncoding("utf8").on("data", (text: string) => (reply += text))
  return new Promise<string>((resolve, reject) => {
    child.once("error", reject).once("close", (code, signal) => {
      if (reply) resolve(reply)
      else reject(new Error(`the process that runs it ended early with ${signal ?? `code ${code}`}`))
    })
  }).then((ending) => JSON.parse(ending))
}
