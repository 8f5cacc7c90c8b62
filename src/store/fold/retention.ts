// Drops what is older than `retentionDays`. The daily totals stay.
import type { Database } from "sql.js"
import { DAY_MS } from "../../support/time.ts"
import { ROW_TABLES } from "../database/schema.ts"

/** 0 days keeps everything. An archive is never rewritten, so it is dropped only when its newest row has expired. */
export function dropExpired(db: Database, retentionDays: number): void {
  if (retentionDays <= 0) return
  const cutoff = Date.now() - retentionDays * DAY_MS
  for (const table of ROW_TABLES) db.run(`DELETE FROM ${table} WHERE at < ?`, [cutoff])
  db.run("DELETE FROM archives WHERE last_at < ?", [cutoff])
}
