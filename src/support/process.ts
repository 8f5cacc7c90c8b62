// Names this process in such a way that another can later tell whether it still runs.
import { readFileSync, readlinkSync } from "node:fs"
import * as v from "valibot"
import { hostname } from "./builtins.ts"
import { bootOfMac, startedAt } from "./process-without-proc.ts"
import { errorCode } from "./text.ts"

export const ProcessId = v.object({
  pid: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** Where `pid` means something: the machine, its boot where that is known, and on Linux its container. */
  scope: v.string(),
  /** On Linux only. It tells the process from a later one with the same `pid`. */
  startTicks: v.optional(v.string()),
})
export type ProcessId = v.InferOutput<typeof ProcessId>

/** Room for a clock that was corrected. A `pid` is hardly reused this soon. */
const CLOCK_SLACK_MS = 60_000

let scope: string | undefined
// A Mac's host name changes with its network.
const thisScope = () =>
  (scope ??=
    bootOfMac() ??
    [hostname(), fromProc(readText, "sys/kernel/random/boot_id"), fromProc(readlinkSync, "self/ns/pid")].join(" "))

export const thisProcess = (): ProcessId => ({
  pid: process.pid,
  scope: thisScope(),
  startTicks: startTicksOf(process.pid),
})

export const isOnThisMachine = (id: ProcessId) => id.scope === thisScope()

/**
 * Undefined when there is no telling from here. Without `startTicks`, only `seenAt`, a time at which the process ran,
 * tells it from a later one with its `pid`. That takes another program, so pass it only when the answer matters.
 */
export function isRunning(id: ProcessId, seenAt?: number): boolean | undefined {
  if (!isOnThisMachine(id)) return undefined
  const { pid, startTicks } = id
  try {
    // Signal 0 is not sent. It only checks that the process exists.
    process.kill(pid, 0)
  } catch (error) {
    if (errorCode(error) === "ESRCH") return false
    // It is another user's, and /proc may hide those.
    if (startTicks !== undefined && startTicksOf(pid) === undefined) return undefined
  }
  if (startTicks !== undefined) return startTicksOf(pid) === startTicks
  if (seenAt === undefined) return undefined
  const start = startedAt(pid)
  return start === undefined ? undefined : start <= seenAt + CLOCK_SLACK_MS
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
