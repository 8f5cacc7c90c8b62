// Sends a message by running the user's program, with no shell.
import { type ChildProcess, spawn } from "node:child_process"
import { homedir } from "node:os"
import { redact } from "../support/redact.ts"
import { errorCode, shorten } from "../support/text.ts"
import { describeMs } from "../support/time.ts"
import { type Destination, type Message, PermanentFailure } from "./destination.ts"

const TIMEOUT_MS = 30_000
const MAX_OUTPUT_CHARS = 10_000
const SHOWN_OUTPUT_CHARS = 300

export const expandHome = (program: string) => program.replace(/^~(?=[/\\])/, () => homedir())

/** Reading the program's error output keeps this process alive, so a host leaves `readErrors` off. */
export function commandDestination([program = "", ...args]: string[], readErrors: boolean): Destination {
  function send({ event, title, message, sessionId, directory }: Message): Promise<void> {
    // In one pass, so that a placeholder inside the title stays text.
    const filled = args.map((arg) =>
      arg.replace(/\{title\}|\{message\}/g, (found) => (found === "{title}" ? title : message)),
    )
    const child = spawn(expandHome(program), filled, {
      // Not the project's folder, where a relative path or an import could reach the project's own code.
      cwd: homedir(),
      stdio: ["pipe", "ignore", readErrors ? "pipe" : "ignore"],
      // Away from the host's terminal, and able to finish after the host has gone.
      detached: true,
      windowsHide: true,
    })
    if (!readErrors) child.unref()
    // A program need not read its input.
    child.stdin?.on("error", () => {})
    child.stdin?.end(`${JSON.stringify({ event, title, message, sessionId, directory })}\n`)
    return waitForExit(child)
  }

  // A whole command line, secrets and all, may have been given as the program.
  return {
    name: /^[\w./\\:~-]+$/.test(program) && !program.includes("://") ? `the command ${program}` : "the command",
    send,
  }
}

function waitForExit(child: ChildProcess): Promise<void> {
  let output = ""
  child.stderr?.setEncoding("utf8").on("data", (text: string) => (output = (output + text).slice(0, MAX_OUTPUT_CHARS)))
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      // It may have shown the message by now, so it is not run again.
      reject(new PermanentFailure(`it was stopped after ${describeMs(TIMEOUT_MS)}`))
      killWithChildren(child)
    }, TIMEOUT_MS).unref()
    child.on("error", (error) => {
      clearTimeout(timer)
      const code = errorCode(error)
      reject(new PermanentFailure(code === "ENOENT" ? "there is no such program" : `it could not start (${code})`))
    })
    child.on("close", (code, signal) => {
      clearTimeout(timer)
      if (code === 0) return resolve()
      const said = shorten(redact(output.trim()), SHOWN_OUTPUT_CHARS)
      reject(new Error(`it ended with ${signal ?? `exit code ${code}`}${said && ` (${said})`}`))
    })
  })
}

function killWithChildren(child: ChildProcess): void {
  try {
    // A detached child leads a process group, which a negative id names.
    if (child.pid) process.kill(-child.pid, "SIGKILL")
  } catch {
    // Windows has no process groups.
    child.kill("SIGKILL")
  }
}
