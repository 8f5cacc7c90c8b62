// Runs a program, and stops it with its children if it takes too long. That limit lasts only as long as this process.
import { homedir, spawn } from "../support/builtins.ts"
import { killWithChildren } from "../support/kill.ts"
import { errorCode } from "../support/text.ts"

const MAX_OUTPUT_CHARS = 10_000

export interface ProgramRun {
  program: string
  args: string[]
  input: string
  timeoutMs: number
  readErrors: boolean
}

export type Ending =
  | { kind: "ended"; code: number | null; signal: string | null; errors: string }
  | { kind: "not-started"; code?: string }
  | { kind: "timed-out" }

/** Unless it reads errors, it does not keep this process alive. */
export function runProgram(run: ProgramRun, env = process.env): Promise<Ending> {
  return new Promise<Ending>((resolve, reject) => {
    const child = spawn(run.program, run.args, {
      // Not the project's folder, where a relative path or an import could reach the project's own code.
      cwd: homedir(),
      env,
      stdio: ["pipe", "ignore", run.readErrors ? "pipe" : "ignore"],
      // It then leads a process group. On Windows it would have no console, without which PowerShell does not run.
      detached: process.platform !== "win32",
      windowsHide: true,
    })
    if (!run.readErrors) child.unref()
    // A program need not read its input.
    child.stdin?.on("error", () => {}).end(run.input)
    let errors = ""
    child.stderr
      ?.setEncoding("utf8")
      .on("data", (text: string) => (errors = (errors + text).slice(0, MAX_OUTPUT_CHARS)))

    const timer = setTimeout(() => {
      killWithChildren(child)
      resolve({ kind: "timed-out" })
    }, run.timeoutMs).unref()
    child.on("error", (error) => {
      clearTimeout(timer)
      reject(error)
    })
    child.on("close", (code, signal) => {
      clearTimeout(timer)
      resolve({ kind: "ended", code, signal, errors })
    })
  }).catch((error: unknown) => ({ kind: "not-started", code: errorCode(error) }))
}
