// The baseline: SQLite in the host's process, used in the manner of the older adaptive plugin.
import { Database } from "bun:sqlite"
import type { EventOf } from "../../src/store/journal/events.ts"

export function openNative(path: string) {
  const db = new Database(path)
  db.run(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE telemetry (
      id INTEGER PRIMARY KEY AUTOINCREMENT, task_id TEXT, model TEXT, agent TEXT, tool_name TEXT,
      tokens_in INTEGER, tokens_out INTEGER, exit_code INTEGER, confidence REAL, signal_json TEXT, prompt_hash TEXT,
      timestamp TEXT DEFAULT CURRENT_TIMESTAMP);
    CREATE INDEX trends ON telemetry (agent, confidence)`)
  const insert = db.prepare(`
    INSERT INTO telemetry (task_id, model, agent, tool_name, exit_code, confidence, signal_json)
    VALUES (?, ?, ?, ?, ?, ?, ?)`)
  // The cheapest update there is: by row id, and of no indexed column.
  const update = db.prepare("UPDATE telemetry SET tokens_in = 100, tokens_out = 10 WHERE id = ?")
  const trends = db.prepare(`
    SELECT agent, avg(confidence) AS avgConfidence, count(*) AS count FROM telemetry
    GROUP BY agent ORDER BY count DESC LIMIT 20`)

  const add = ({ session, model, agent, tool, exitCode, confidence }: EventOf<"call">) =>
    insert.run(session, model, agent, tool, exitCode ?? null, confidence, '{"success":true}').lastInsertRowid

  return {
    store: (call: EventOf<"call">) => update.run(add(call)),
    trends: () => JSON.stringify(trends.all()),
    fill(rows: number, callAt: (number: number) => EventOf<"call">) {
      db.transaction(() => {
        for (let number = 0; number < rows; number++) add(callAt(number))
      })()
      db.run("PRAGMA wal_checkpoint(TRUNCATE)")
    },
  }
}
