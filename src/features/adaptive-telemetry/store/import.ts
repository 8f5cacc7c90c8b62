// Adds the older adaptive plugin's rows in a fold. The ledger, committed with them, keeps any from being added twice.
import * as v from "valibot"
import { select } from "./database.ts"
import { uniqueName } from "./files.ts"
import type { Job } from "./job.ts"
import type { OlderDatabase } from "./older-database.ts"

const ROWS_PER_BATCH = 5000
const UNKNOWN = "unknown"
const FROM_THE_START = Number.MIN_SAFE_INTEGER

const LedgerEntry = v.object({ source: v.string(), highest_id: v.number() })

/** `onProgress` is told how many rows have been added, and last of all the total. */
export function importJob(older: OlderDatabase, onProgress: (rows: number) => void): Job {
  return ({ db, touch, makeRoom }) => {
    // A source is known by its first row or by the last that was taken from it, wherever the file has moved since.
    const first = older.fingerprint(FROM_THE_START)
    const known = select(db, LedgerEntry, "SELECT * FROM imports ORDER BY highest_id DESC").find(
      ({ source, highest_id: id }) => source.startsWith(first) || source.endsWith(older.fingerprint(id)),
    )
    const insert = db.prepare(`
      INSERT INTO calls (key, at, task_id, model, agent, tool_name, tokens_in, tokens_out, exit_code, confidence,
        signal_json, prompt_hash, provider, kind, outcome, error_class)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?9, ?10, ?11, ?12, '', 'other', iif(?9, 'exit', 'ok'), iif(?9, 'nonzero_exit', NULL))`)

    const batch = uniqueName()
    let added = 0
    let highestId: number | undefined
    for (const row of older.rowsFrom(known ? known.highest_id + 1 : FROM_THE_START)) {
      const names = [row.model, row.agent, row.tool_name].map((name) => name ?? UNKNOWN)
      const measures = [row.tokens_in, row.tokens_out, row.exit_code, row.confidence, row.signal_json, row.prompt_hash]
      insert.run([`${batch}-${row.id}`, row.timestamp, row.task_id, ...names, ...measures])
      highestId = row.id
      touch()
      if (++added % ROWS_PER_BATCH !== 0) continue
      makeRoom()
      onProgress(added)
    }
    insert.free()
    onProgress(added)
    if (highestId === undefined) return

    const source = `${first}-${older.fingerprint(highestId)}`
    db.run("INSERT OR REPLACE INTO imports VALUES (?, ?, ?)", [source, highestId, Date.now()])
  }
}
