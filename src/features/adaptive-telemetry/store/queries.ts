// Reads a loaded database. Totals come from the rollups, so their cost does not grow with the rows.
import type { Database } from "sql.js"
import * as v from "valibot"
import { select } from "./database.ts"
import { ExportedRow, type Summary } from "./summary.ts"

const RECENT_ROWS = 10

const EXPORT_COLUMNS = `id, task_id, model, agent, tool_name, tokens_in, tokens_out, exit_code, confidence, signal_json,
  prompt_hash, timestamp, provider, session_id, call_id, outcome, error_class, duration_ms, repeats, cost`

const NamedCount = v.object({ name: v.string(), value: v.number() })

export function databaseId(db: Database): string {
  return String(db.exec("SELECT id FROM identity")[0]?.values[0]?.[0])
}

export function summarise(db: Database): Summary {
  const total = (column: string) => Number(db.exec(`SELECT total(${column}) FROM daily_calls`)[0]?.values[0]?.[0])
  const counts = (query: string) => select(db, NamedCount, query).map((row): [string, number] => [row.name, row.value])
  const recordsBy = (column: string) =>
    counts(`SELECT ${column} AS name, sum(records) AS value FROM daily_calls GROUP BY 1 ORDER BY 2 DESC, 1`)
  return {
    records: total("records"),
    confidenceSum: total("confidence_sum"),
    bands: { high: total("high"), medium: total("medium"), low: total("low") },
    byAgent: recordsBy("agent"),
    byTool: recordsBy("tool_name"),
    counters: counts("SELECT name, value FROM counters"),
    recent: select(
      db,
      ExportedRow,
      `SELECT ${EXPORT_COLUMNS} FROM calls ORDER BY at DESC, id DESC LIMIT ${RECENT_ROWS}`,
    ),
  }
}
