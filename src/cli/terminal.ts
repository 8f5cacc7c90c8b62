// Data goes to stdout, and everything meant for a person to stderr. Both are written directly, since creating
// `process.stdout` would take a tenth of a short command's time.
import { fstatSync, writeSync } from "node:fs"
import { errorCode, terminalSafe } from "../support/text.ts"

const [STDOUT, STDERR] = [1, 2]
const ERASE_LINE = "\r\x1b[K"
const FULL_PIPE_WAIT_MS = 2

let stderrStream: NodeJS.WriteStream | undefined

/** Also true for a device such as /dev/null, where that does no harm. */
function isTerminal(fd: number): boolean {
  try {
    return fstatSync(fd).isCharacterDevice()
  } catch {
    return false
  }
}

/** For a command that must still hear signals and timers while nobody reads its messages. */
export function tellWithoutWaiting(): void {
  stderrStream = process.stderr.on("error", () => {})
}

export const printsToTerminal = () => isTerminal(STDOUT)

export const useColor = () => printsToTerminal() && !process.env.NO_COLOR && process.env.TERM !== "dumb"

/** Writes no faster than the reader reads. It is not an error if the reader closes the pipe early, as `head` does. */
export async function print(pieces: Iterable<string> | AsyncIterable<string | Buffer>): Promise<void> {
  try {
    for await (const piece of pieces) write(STDOUT, piece)
  } catch (error) {
    const code = errorCode(error)
    // Windows reports a closed pipe as EOF.
    if (code !== "EPIPE" && code !== "EOF") throw code ? new Error("The output is incomplete", { cause: error }) : error
  }
}

export function tell(message: string): void {
  progress("")
  show(`${terminalSafe(message)}\n`)
}

/** Shows a status line in place of the previous one. "" clears it. Prints nothing unless stderr is a terminal. */
export function progress(message: string): void {
  if (isTerminal(STDERR)) show(ERASE_LINE + message)
}

function show(text: string): void {
  try {
    if (stderrStream) stderrStream.write(text)
    else write(STDERR, text)
  } catch {
    // A terminal that has closed must not stop the work, such as putting a switch back.
  }
}

function write(fd: number, piece: string | Buffer): void {
  // Windows' console would not read the bytes as UTF-8.
  if (process.platform === "win32" && isTerminal(fd))
    return void (fd === STDOUT ? process.stdout : process.stderr).write(piece)
  for (let rest = Buffer.from(piece); rest.length > 0;)
    try {
      rest = rest.subarray(writeSync(fd, rest))
    } catch (error) {
      // The pipe is full, and a program that shares it has made it non-blocking.
      if (errorCode(error) !== "EAGAIN") throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_WAIT_MS)
    }
}
