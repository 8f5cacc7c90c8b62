// Decides whether a fold that nobody asked for is worth its cost. Each one rewrites the whole database.
import { existsSync, statSync } from "node:fs"
import { HOUR_MS } from "../support/time.ts"
import type { StoreFiles } from "./files.ts"
import { listSegments } from "./journal/segments.ts"
import { whyForeign } from "./ownership.ts"
import { checkClock } from "./retention-clock.ts"
import { isCurrent, readSummary } from "./summary.ts"

const MIN_INTERVAL_MS = 60_000
/** The larger the database, the longer the time between folds. */
const REWRITTEN_BYTES_PER_HOUR = 6_000_000
/** A journal this large is folded whatever that costs, because every report has to apply it. */
const BACKLOG_BYTES = 4 * 1024 * 1024
const BACKLOG_SEGMENTS = 200

/** A fold that is only due waits until a session is idle. */
export type FoldNeed = "none" | "due" | "overdue"

export function foldNeed(files: StoreFiles, retentionDays: number): FoldNeed {
  const stamped = readSummary(files)
  const unread = listSegments(files)
    .map(({ name, size, writtenAt }) => ({ bytes: size - (stamped?.offsets[name] ?? 0), writtenAt }))
    .filter(({ bytes }) => bytes > 0)
  const unreadBytes = unread.reduce((sum, { bytes }) => sum + bytes, 0)
  if (hasExpiredRows(files, retentionDays)) return "overdue"
  if (unreadBytes >= BACKLOG_BYTES || unread.length >= BACKLOG_SEGMENTS) return "overdue"
  if (isCurrent(files, stamped) || wasFoldedLately(files)) return "none"
  return unread.some(({ writtenAt }) => Math.abs(Date.now() - writtenAt) >= HOUR_MS) ? "overdue" : "due"
}

/** With an hour's slack, since on a busy store some row expires every moment. It notes the clock too. */
export function hasExpiredRows(files: StoreFiles, retentionDays: number): boolean {
  if (!existsSync(files.folder) && !existsSync(files.database)) return false
  if (whyForeign(files)) return false
  const { cutoff } = checkClock(files, retentionDays)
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
