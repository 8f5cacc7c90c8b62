// Names this process in such a way that another can later tell whether it still runs.
import { readFileSync, readlinkSync } from "node:fs"
import { hostname } from "./builtins.ts"
import { errorCode } from "./text.ts"

export interface ProcessId {
  pid: number
  /** Where `pid` means something: the machine and, on Linux, its boot and its container. */
  scope: string
  /** On Linux only. It tells the process from a later one with the same `pid`. */
  startTicks?: string
}

let scope: string | undefined
const thisScope = () =>
  (scope ??= [hostname(), fromProc(readText, "sys/kernel/random/boot_id"), fromProc(readlinkSync, "self/ns/pid")].join(
    " ",
  ))

export const thisProcess = (): ProcessId => ({
  pid: process.pid,
  scope: thisScope(),
  startTicks: startTicksOf(process.pid),
})

/** Undefined when there is no telling from here. */
export function isRunning({ pid, scope: itsScope, startTicks }: ProcessId): boolean | undefined {
  if (itsScope !== thisScope()) return undefined
  try {
    // Signal 0 is not sent. It only checks that the process exists.
    process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === "ESRCH" ? false : undefined
  }
  return startTicks === undefined ? undefined : startTicksOf(pid) === startTicks
}

/** Undefined for a process that has ended, also if its parent has yet to collect it. */
function startTicksOf(pid: number): string | undefined {
  // The fields follow the program's name, which is in brackets and may hold anything.
  const fields = fromProc(readText, `${pid}/stat`)?.split(") ").at(-1)?.split(" ")
  return fields?.[0] === "Z" ? undefined : fields?.[19]
}

const readText = (path: string) => readFileSync(path, "utf8").trim()

function fromProc(read: (path: string) => string, name: string): string | undefined {
  try {
    return read(`/proc/${name}`)
  } catch {
    return undefined
  }
}
