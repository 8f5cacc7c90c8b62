// Decides how old a row really is. A clock that has jumped ahead looks the same as a long absence, so retention counts
// only the time that the machine's uptime confirms. The stretches that it does not confirm are kept in a small file.
// Two cases can still drop a row early: a clock that is wrong from a boot on, by a day for each such boot, and a row that is
// written while the clock is behind, if the clock is put right before it is next noted here.
import { existsSync, readFileSync, statSync } from "node:fs"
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
  gaps: v.array(v.object({ from: v.number(), to: v.number(), mayCount: v.boolean() })),
})

type ClockRecord = v.InferOutput<typeof ClockRecord>
type ClockReading = Omit<ClockRecord, "gaps">

/**
 * Notes the clock, and gives the time before which rows have expired. Call it even with `retentionDays` 0, so that
 * retention knows of earlier jumps when it is switched on, but only on a store that is ours.
 */
export function checkClock(files: StoreFiles, retentionDays: number): { cutoff: number } {
  const reading = { at: Date.now(), uptimeMs: uptime() * 1000, scope: thisProcess().scope }
  const saved = readRecord(files)
  const record = advance(saved ?? { at: lastKnownUse(files), uptimeMs: 0, scope: "", gaps: [] }, reading)
  if (!saved || Math.abs(record.at - saved.at) >= SAVE_EVERY_MS)
    bestEffort(() => writeAtomically(files.clock, JSON.stringify(record)))
  return { cutoff: retentionDays > 0 ? cutoffOf(record, retentionDays) : -Infinity }
}

function advance(last: ClockRecord, now: ClockReading): ClockRecord {
  const isSameBoot = now.scope === last.scope && now.uptimeMs >= last.uptimeMs
  const confirmedUntil = last.at + (isSameBoot ? now.uptimeMs - last.uptimeMs : 0)
  const gaps = last.gaps.map(({ from, to, mayCount }) =>
    // A day later, up to a day of a gap between boots counts after all. Otherwise a machine that is off for 16 hours
    // each night would keep rows three times too long, and a new container for each run would keep them for ever.
    mayCount && now.at - to >= DAY_MS
      ? { from, to: to - DAY_MS, mayCount: false }
      : // A clock that was set back has not reached the rest of a gap.
        { from, to: Math.min(to, now.at), mayCount },
  )
  if (now.at - confirmedUntil > TOLERANCE_MS) gaps.push({ from: confirmedUntil, to: now.at, mayCount: !isSameBoot })
  return { ...now, gaps: gaps.filter(({ from, to }) => from < to).slice(-MAX_GAPS) }
}

/** Goes back by `days`, and steps over each gap on the way. */
function cutoffOf({ at, gaps }: ClockRecord, days: number): number {
  return gaps.reduceRight((cutoff, { from, to }) => (to > cutoff ? cutoff - (to - from) : cutoff), at - days * DAY_MS)
}

function readRecord(files: StoreFiles): ClockRecord | undefined {
  try {
    return v.parse(ClockRecord, JSON.parse(readFileSync(files.clock, "utf8")))
  } catch {
    return undefined
  }
}

/** Without a record, the store's oldest file shows when it was in use. A damaged record may have held any jump. */
function lastKnownUse(files: StoreFiles): number {
  if (existsSync(files.clock)) return 0
  const foldedAt = statSync(files.database, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
  return listSegments(files).reduce((oldest, { writtenAt }) => Math.min(oldest, writtenAt), foldedAt)
}
