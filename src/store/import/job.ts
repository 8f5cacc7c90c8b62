// Adds the older adaptive plugin's rows in a fold. The import history is saved in the same commit,
// so no row is added twice.
import { uniqueName } from "../files.ts"
import { type IdRange, importedRanges, recordImport } from "./history.ts"
import type { Job } from "../fold/job.ts"
import type { OlderDatabase } from "./older-database.ts"

const ROWS_PER_BATCH = 5000
const UNKNOWN = "unknown"

/** `onProgress` is told how many rows have been added, and last of all the total. */
export function importJob(older: OlderDatabase, onProgress: (rows: number) => void): Job {
  return ({ db, touch, expireAndArchive }) => {
    const taken = importedRanges(db, older)
    const insert = db.prepare(`
      INSERT INTO calls (key, at, task_id, model, agent, tool_name, tokens_in, tokens_out, exit_code, confidence,
        signal_json, prompt_hash, provider, kind, outcome, error_class)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?9, ?10, ?11, ?12, '', 'other', iif(?9, 'exit', 'ok'), iif(?9, 'nonzero_exit', NULL))`)

    const batch = uniqueName()
    let added = 0
    let whole: IdRange | undefined
    for (const row of older.rowsFrom(Number.MIN_SAFE_INTEGER)) {
      touch()
      whole = { lowest: whole?.lowest ?? row.id, highest: row.id }
      if (taken.some(({ lowest, highest }) => lowest <= row.id && row.id <= highest)) continue
      const names = [row.model, row.agent, row.tool_name].map((name) => name ?? UNKNOWN)
      const measures = [row.tokens_in, row.tokens_out, row.exit_code, row.confidence, row.signal_json, row.prompt_hash]
      insert.run([`${batch}-${row.id}`, row.timestamp, row.task_id, ...names, ...measures])
      if (++added % ROWS_PER_BATCH !== 0) continue
      expireAndArchive()
      onProgress(added)
    }
    insert.free()
    onProgress(added)
    if (whole && added > 0) recordImport(db, older, whole)
  }
}
