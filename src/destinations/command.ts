// Sends a message by running the user's program, with no shell.
import { homedir } from "node:os"
import { redact } from "../support/redact.ts"
import { shorten } from "../support/text.ts"
import { describeMs } from "../support/time.ts"
import { type Destination, type Message, PermanentFailure } from "./destination.ts"
import type { Ending } from "./run-program.ts"
import { runSupervised } from "./run-supervised.ts"

const TIMEOUT_MS = 30_000
const SHOWN_OUTPUT_CHARS = 300

export const expandHome = (program: string) => program.replace(/^~(?=[/\\])/, () => homedir())

/** Reading the program's error output keeps this process alive, so a host leaves `readErrors` off. */
export function commandDestination([program = "", ...args]: string[], readErrors: boolean): Destination {
  async function send({ event, title, message, sessionId, directory }: Message): Promise<void> {
    // In one pass, so that a placeholder inside the title stays text.
    const filled = args.map((arg) =>
      arg.replace(/\{title\}|\{message\}/g, (found) => (found === "{title}" ? title : message)),
    )
    const input = `${JSON.stringify({ event, title, message, sessionId, directory })}\n`
    const run = { program: expandHome(program), args: filled, input, timeoutMs: TIMEOUT_MS, readErrors }
    throwIfFailed(await runSupervised(run))
  }

  // A whole command line, secrets and all, may have been given as the program.
  return {
    name: /^[\w./\\:~-]+$/.test(program) && !program.includes("://") ? `the command ${program}` : "the command",
    send,
  }
}

function throwIfFailed(ending: Ending): void {
  // It may have shown the message by now, so it is not run again.
  if (ending.kind === "timed-out") throw new PermanentFailure(`it was stopped after ${describeMs(TIMEOUT_MS)}`)
  if (ending.kind === "not-started") {
    const { code } = ending
    throw new PermanentFailure(code === "ENOENT" ? "there is no such program" : `it could not start (${code})`)
  }
  if (ending.code === 0) return
  const said = shorten(redact(ending.errors.trim()), SHOWN_OUTPUT_CHARS)
  throw new Error(`it ended with ${ending.signal ?? `exit code ${ending.code}`}${said && ` (${said})`}`)
}
