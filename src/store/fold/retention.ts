// Drops what is older than `retentionDays`. The daily totals stay.
import type { Database } from "sql.js"
import { ROW_TABLES } from "../database/schema.ts"
import { HAS_UNDECIDED } from "./apply-sessions.ts"

/** A deferred question stays until a person has settled it. */
const mayExpire = (table: string) => (table === "sessions" ? `NOT ${HAS_UNDECIDED}` : "true")

/** A session that stays takes over the cost of its subagents that expire. */
const KEEP_SUBAGENTS_COST = `
  WITH RECURSIVE expired (heir, session_id, cost) AS (
    SELECT parent_id, session_id, cost FROM sessions
    WHERE at < ?1 AND parent_id IN (SELECT session_id FROM sessions WHERE at >= ?1)
    UNION SELECT heir, s.session_id, s.cost FROM sessions s, expired WHERE s.parent_id = expired.session_id AND s.at < ?1)
  UPDATE sessions SET cost = cost + (SELECT total(cost) FROM expired WHERE heir = sessions.session_id)
  WHERE session_id IN (SELECT heir FROM expired)`

/** An archive is never rewritten, so it is dropped only when its newest row has expired. */
export function dropExpired(db: Database, cutoff: number): void {
  if (cutoff <= 0) return
  db.run(KEEP_SUBAGENTS_COST, [cutoff])
  for (const table of ROW_TABLES) db.run(`DELETE FROM ${table} WHERE at < ? AND ${mayExpire(table)}`, [cutoff])
  db.run("UPDATE identity SET expired_before = max(expired_before, ?)", [cutoff])
  db.run("DELETE FROM archives WHERE last_at < ?", [cutoff])
}

/** A cutoff after this time would drop something. Null when there is nothing to drop. */
export function oldestTime(db: Database): number | null {
  const times = [
    ...ROW_TABLES.map((table) => `SELECT min(at) AS at FROM ${table} WHERE ${mayExpire(table)}`),
    "SELECT min(last_at) FROM archives",
  ]
  const oldest = db.exec(`SELECT min(at) FROM (${times.join(" UNION ALL ")})`)[0]?.values[0]?.[0]
  return typeof oldest === "number" ? oldest : null
}
