// Decides whether a fold that nobody asked for is worth its cost. Each one rewrites the whole database.
import { existsSync, statSync } from "node:fs"
import { HOUR_MS } from "../support/time.ts"
import type { StoreFiles } from "./files.ts"
import { listSegments } from "./journal/segments.ts"
import { whyForeign } from "./ownership.ts"
import { retentionCutoff } from "./retention-clock.ts"
import { isCurrent, readSummary } from "./summary.ts"

const MIN_INTERVAL_MS = 60_000
/** The larger the database, the longer the time between folds. */
const REWRITTEN_BYTES_PER_HOUR = 6_000_000
/** A journal this large is folded whatever that costs, because every report has to apply it. */
const BACKLOG_BYTES = 4 * 1024 * 1024
const BACKLOG_SEGMENTS = 200

/**
 * `overdue` folds at the next chance. `behind` folds only after a turn, when it is in nobody's way. `backlog` is
 * overdue, and too large to fold at once.
 */
export type FoldNeed = "none" | "behind" | "overdue" | "backlog"

export function foldNeed(files: StoreFiles, retentionDays: number): FoldNeed {
  const stamped = readSummary(files)
  const unread = listSegments(files)
    .map(({ name, size, writtenAt }) => ({ bytes: size - (stamped?.offsets[name] ?? 0), writtenAt }))
    .filter(({ bytes }) => bytes > 0)
  const hasExpired = hasExpiredRows(files, retentionDays)
  if (unread.reduce((sum, { bytes }) => sum + bytes, 0) >= BACKLOG_BYTES) return "backlog"
  if (hasExpired || unread.length >= BACKLOG_SEGMENTS) return "overdue"
  if (isCurrent(files, stamped) || wasFoldedLately(files)) return "none"
  return unread.some(({ writtenAt }) => Math.abs(Date.now() - writtenAt) >= HOUR_MS) ? "overdue" : "behind"
}

/** With an hour's slack, since on a busy store some row expires every moment. */
export function hasExpiredRows(files: StoreFiles, retentionDays: number): boolean {
  if (!existsSync(files.folder) && !existsSync(files.database)) return false
  if (whyForeign(files)) return false
  const cutoff = retentionCutoff(files, retentionDays)
  if (retentionDays === 0 || !existsSync(files.database)) return false
  const oldestAt = readSummary(files)?.oldestAt
  return oldestAt === undefined || (oldestAt !== null && oldestAt < cutoff - HOUR_MS)
}

function wasFoldedLately({ database }: StoreFiles): boolean {
  const stats = statSync(database, { throwIfNoEntry: false })
  if (!stats) return false
  const interval = Math.max(MIN_INTERVAL_MS, (stats.size / REWRITTEN_BYTES_PER_HOUR) * HOUR_MS)
  return Math.abs(Date.now() - stats.mtimeMs) < interval
}
