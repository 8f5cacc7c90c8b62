// Opens a store's database for a report. It takes no lock and writes nothing.
import type { Database } from "sql.js"
import { emptyDatabase, loadSqlJs, openForReading } from "../database/database.ts"
import type { StoreFiles } from "../files.ts"
import { summarise } from "./summarise.ts"
import { isCurrent, readSummary, type Summary } from "../summary.ts"

export async function withDatabase<Result>(files: StoreFiles, read: (db: Database, summary: Summary) => Result) {
  const sql = await loadSqlJs()
  const db = openForReading(sql, files.database) ?? emptyDatabase(sql)
  try {
    const stamped = readSummary(files)
    return read(db, stamped && isCurrent(files, stamped) ? stamped.summary : summarise(db))
  } finally {
    db.close()
  }
}
