// Opens a store's database for a report, with the journal applied in memory. It takes no lock and writes nothing.
import { statSync } from "node:fs"
import type { Database, SqlJsStatic } from "sql.js"
import { emptyDatabase, loadSqlJs, migrate, openForReading } from "../database/database.ts"
import { reusedBuffer, type StoreFiles } from "../files.ts"
import { replayJournal } from "../fold/replay.ts"
import { ROLLUP_TRIGGERS } from "../fold/rollups.ts"
import { refuseIfForeign } from "../ownership.ts"
import { StoreProblem } from "../problems.ts"
import { fileIdentity, isCurrent, readSummary } from "../summary.ts"
import { type AllTime, readAllTime } from "./summarise.ts"

const ATTEMPTS = 5

/** Each database is closed before the next is read. */
const allocate = reusedBuffer()

export interface OpenStore {
  db: Database
  sql: SqlJsStatic
  files: StoreFiles
  summary: AllTime
}

export async function withDatabase<Result>(files: StoreFiles, read: (store: OpenStore) => Result): Promise<Result> {
  refuseIfForeign(files)
  const sql = await loadSqlJs()
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const identity = identityOf(files)
    const db = openForReading(sql, files.database, allocate) ?? emptyDatabase(sql)
    try {
      const summary = bringUpToDate(db, files)
      // Otherwise a fold has committed meanwhile, and may have deleted segments that this copy still lacked.
      if (identityOf(files) === identity) return read({ db, sql, files, summary })
    } finally {
      db.close()
    }
  }
  throw new StoreProblem(`${files.database} keeps changing while it is read. Try again.`)
}

function bringUpToDate(db: Database, files: StoreFiles): AllTime {
  // sql.js copies a whole file to grow it. So the changes are never committed, and stay in SQLite's cache.
  migrate(db.run("PRAGMA temp_store = MEMORY; PRAGMA cache_spill = OFF")).run("BEGIN")
  const last = readSummary(files)
  if (last && isCurrent(files, last)) return last.summary
  db.run(ROLLUP_TRIGGERS)
  replayJournal({ db, files, touch() {}, expireAndArchive() {} })
  return readAllTime(db)
}

function identityOf({ database }: StoreFiles): string | undefined {
  const stats = statSync(database, { throwIfNoEntry: false })
  return stats && fileIdentity(stats)
}
