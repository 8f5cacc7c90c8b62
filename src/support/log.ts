// The plugin's log. It never throws, and never prints, because the host is using the terminal.
import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs"
import { dirname } from "node:path"
import { isNotOurLog } from "./our-log.ts"
import { redact } from "./redact.ts"
import { describeError, terminalSafe } from "./text.ts"

export interface Log {
  warn(message: string, cause?: unknown): void
  debug(message: string): void
}

export interface LogFiles {
  /** Gets warnings. When it is full it becomes `<file>.1`, in place of the previous one. */
  file: string
  /** Gets warnings and debug lines, and is only ever appended to. A file that is not a log of ours gets nothing. */
  debugFile?: string | undefined
}

export const MAX_LOG_BYTES = 512 * 1024
const MAX_LINE_LENGTH = 4000

export function createLog({ file, debugFile }: LogFiles): Log {
  function appendDebug(line: () => string): void {
    if (debugFile && !isNotOurLog(debugFile)) quietly(() => append(debugFile, line()))
  }
  return {
    warn(message, cause) {
      const line = logLine("warn", cause === undefined ? message : `${message}: ${describeError(cause)}`)
      quietly(() => makeRoom(file, line))
      quietly(() => append(file, line))
      if (debugFile !== file) appendDebug(() => line)
    },
    debug: (message) => appendDebug(() => logLine("debug", message)),
  }
}

/** Cut only after redacting, since half of a secret would no longer be recognised. */
function logLine(level: keyof Log, message: string): string {
  return `${new Date().toISOString()} ${level} ${terminalSafe(redact(message.slice(0, 2 * MAX_LINE_LENGTH)).slice(0, MAX_LINE_LENGTH))}\n`
}

function makeRoom(file: string, line: string): void {
  if (statSync(file).size + Buffer.byteLength(line) > MAX_LOG_BYTES) renameSync(file, `${file}.1`)
}

function append(file: string, line: string): void {
  // Opening a pipe that nobody reads would block the host for good.
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) return
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  appendFileSync(file, line, { mode: 0o600 })
}

function quietly(write: () => void): void {
  try {
    write()
  } catch {
    // There is nowhere left to report that the log failed.
  }
}
