// Renames one file over another. Windows refuses that while a reader or a virus scanner has either of them open.
import { renameSync } from "node:fs"
import { errorCode } from "../support/text.ts"
import { StoreProblem } from "./problems.ts"

const IN_USE = new Set<string | undefined>(["EPERM", "EACCES", "EBUSY"])
const ATTEMPTS = 20
const PAUSE_MS = 50

/** May block for a second, so it is not for the host's thread. */
export function replaceFile(from: string, to: string): void {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      return renameSync(from, to)
    } catch (error) {
      if (process.platform !== "win32" || !IN_USE.has(errorCode(error))) throw error
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS)
  }
  throw new StoreProblem(`${to} is read-only or open in another program. Close that; telemetry waits in the journal.`)
}
