// Data goes to stdout, and everything meant for a person to stderr.
import { fstatSync, writeFileSync } from "node:fs"
import { pipeline } from "node:stream/promises"
import { errorCode, terminalSafe } from "../support/text.ts"

const ERASE_LINE = "\r\x1b[K"

const ignore = () => {}

export const useColor = () => process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb"

/** Writes no faster than the reader reads. It is not an error if the reader closes the pipe early, as `head` does. */
export async function print(pieces: Iterable<string> | AsyncIterable<string | Buffer>): Promise<void> {
  // A failed write is reported below. Without a listener, the stream would also crash the process.
  const { fd, isTTY } = process.stdout.off("error", ignore).on("error", ignore)
  const target = fstatSync(fd)
  try {
    if (isTTY || target.isFIFO() || target.isSocket()) await pipeline(pieces, process.stdout, { end: false })
    // For a file, `process.stdout` ignores a write that the disk took only part of.
    else for await (const piece of pieces) writeFileSync(fd, piece)
  } catch (error) {
    const code = errorCode(error)
    // Windows reports a closed pipe as EOF.
    if (code !== "EPIPE" && code !== "EOF") throw code ? new Error("The output is incomplete", { cause: error }) : error
  }
}

export function tell(message: string): void {
  progress("")
  process.stderr.write(`${terminalSafe(message)}\n`)
}

/** Shows a status line in place of the previous one. "" clears it. Prints nothing unless stderr is a terminal. */
export function progress(message: string): void {
  if (process.stderr.isTTY) process.stderr.write(ERASE_LINE + message)
}
