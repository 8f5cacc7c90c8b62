// Decides how old a row really is. A clock that has jumped ahead looks the same as a long absence, so retention counts
// only the time that the machine's uptime confirms. The stretches that it does not confirm are kept in a small file.
import { readFileSync, statSync } from "node:fs"
import * as v from "valibot"
import { uptime } from "../support/builtins.ts"
import { thisProcess } from "../support/process.ts"
import { DAY_MS } from "../support/time.ts"
import { bestEffort, type StoreFiles, writeAtomically } from "./files.ts"
import { listSegments } from "./journal/segments.ts"

const TOLERANCE_MS = 60_000
const SAVE_EVERY_MS = 10 * 60_000
const MAX_GAPS = 1000

const ClockRecord = v.object({
  at: v.number(),
  uptimeMs: v.number(),
  /** Two uptimes can be compared only within one scope: a machine and its boot. */
  scope: v.string(),
  /** Stretches of the clock's time that may never have passed, oldest first. */
  gaps: v.array(v.object({ from: v.number(), to: v.number() })),
})

export type ClockRecord = v.InferOutput<typeof ClockRecord>
type ClockReading = Omit<ClockRecord, "gaps">

/**
 * Rows from before this time have expired. It also notes the clock, even with `retentionDays` 0, so that retention
 * knows about earlier jumps when it is switched on. Call it only on a store that is ours.
 */
export function retentionCutoff(files: StoreFiles, retentionDays: number): number {
  const reading = { at: Date.now(), uptimeMs: uptime() * 1000, scope: thisProcess().scope }
  const saved = readRecord(files)
  const record = advance(saved ?? recordFromFileTimes(files), reading)
  if (!saved || Math.abs(record.at - saved.at) >= SAVE_EVERY_MS)
    bestEffort(() => writeAtomically(files.clock, JSON.stringify(record)))
  return retentionDays > 0 ? cutoffOf(record, retentionDays) : -Infinity
}

export function advance(last: ClockRecord, now: ClockReading): ClockRecord {
  const confirmedUntil = last.at + (now.scope === last.scope ? Math.max(0, now.uptimeMs - last.uptimeMs) : 0)
  // A clock that was set back has not reached the rest of a gap.
  const gaps = last.gaps.map(({ from, to }) => ({ from, to: Math.min(to, now.at) }))
  if (now.at - confirmedUntil > TOLERANCE_MS) {
    // The gap before this one now counts for as long as the clock has run since, up to a day. Otherwise a machine that
    // is off at night would expire rows far too late, and a new container for each run would expire none.
    const previous = gaps.at(-1)
    if (previous) previous.to -= Math.min(DAY_MS, now.at - previous.to)
    gaps.push({ from: confirmedUntil, to: now.at })
  }
  return { ...now, gaps: gaps.filter(({ from, to }) => from < to).slice(-MAX_GAPS) }
}

/** Goes back by `days`, and steps over each gap on the way. */
export function cutoffOf({ at, gaps }: ClockRecord, days: number): number {
  return gaps.reduceRight((cutoff, { from, to }) => (to > cutoff ? cutoff - (to - from) : cutoff), at - days * DAY_MS)
}

function readRecord(files: StoreFiles): ClockRecord | undefined {
  try {
    return v.parse(ClockRecord, JSON.parse(readFileSync(files.clock, "utf8")))
  } catch {
    return undefined
  }
}

/** Without a record, the oldest of the store's files shows a time at which it was in use. */
function recordFromFileTimes(files: StoreFiles): ClockRecord {
  const foldedAt = statSync(files.database, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
  const at = listSegments(files).reduce((oldest, { writtenAt }) => Math.min(oldest, writtenAt), foldedAt)
  return { at, uptimeMs: 0, scope: "", gaps: [] }
}
