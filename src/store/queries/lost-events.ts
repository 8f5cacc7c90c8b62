// When events last failed to reach the journal.
import { statSync } from "node:fs"
import { textsOf } from "../database/database.ts"
import type { OpenStore } from "./load.ts"

/** Each is a time, or 0 for never. */
export interface LostEvents {
  /** The last failed write of a process that has not caught up since. */
  failingAt: number
  /** That, or when a process that did catch up counted its drops. */
  lostAt: number
}

export function readLostEvents({ db, files }: OpenStore): LostEvents {
  const failingAt = statSync(files.unwritten, { throwIfNoEntry: false })?.mtimeMs ?? 0
  const [droppedAt = 0] = textsOf(db, "SELECT value FROM counters WHERE name = 'dropped_at'")
  return { failingAt, lostAt: Math.max(failingAt, Number(droppedAt)) }
}
