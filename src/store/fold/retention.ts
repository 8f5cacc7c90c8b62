// Drops what is older than `retentionDays`. The daily totals stay.
import type { Database } from "sql.js"
import { DAY_MS } from "../../support/time.ts"
import { ROW_TABLES } from "../database/schema.ts"

/** A session that stays takes over the cost of its subagents that expire. */
const KEEP_SUBAGENTS_COST = `
  WITH RECURSIVE expired (heir, session_id, cost) AS (
    SELECT parent_id, session_id, cost FROM sessions
    WHERE at < ?1 AND parent_id IN (SELECT session_id FROM sessions WHERE at >= ?1)
    UNION SELECT heir, s.session_id, s.cost FROM sessions s, expired WHERE s.parent_id = expired.session_id AND s.at < ?1)
  UPDATE sessions SET cost = cost + (SELECT total(cost) FROM expired WHERE heir = sessions.session_id)
  WHERE session_id IN (SELECT heir FROM expired)`

/** 0 days keeps everything. An archive is never rewritten, so it is dropped only when its newest row has expired. */
export function dropExpired(db: Database, retentionDays: number): void {
  if (retentionDays <= 0) return
  const cutoff = Date.now() - retentionDays * DAY_MS
  db.run(KEEP_SUBAGENTS_COST, [cutoff])
  for (const table of ROW_TABLES) db.run(`DELETE FROM ${table} WHERE at < ?`, [cutoff])
  db.run("UPDATE identity SET expired_before = max(expired_before, ?)", [cutoff])
  db.run("DELETE FROM archives WHERE last_at < ?", [cutoff])
}
