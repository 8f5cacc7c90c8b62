// Reads every stored call, with one file in memory at a time.
import { join } from "node:path"
import type { Database, SqlJsStatic } from "sql.js"
import * as v from "valibot"
import { EXPORT_COLUMNS } from "./serialize.ts"
import { openForReading, select } from "../database/database.ts"
import { type Allocate, reusedBuffer, type StoreFiles } from "../files.ts"
import { StoreProblem } from "../problems.ts"
import { ExportedRow } from "../summary.ts"

const Archive = v.object({ name: v.string(), records: v.number() })

/** The archives' rows and then the live ones, each oldest first. `limit` keeps the newest. */
export function* readRows(sql: SqlJsStatic, files: StoreFiles, { limit = Infinity } = {}) {
  // Read once, so that the rows and the list of archives belong to one commit.
  const live = openForReading(sql, files.database)
  if (!live) return
  try {
    const archives = select(
      live,
      Archive,
      "SELECT name, records FROM archives WHERE records > 0 ORDER BY first_at, name",
    )
    const liveRows = Number(live.exec("SELECT count(*) FROM calls")[0]?.values[0]?.[0])
    let skip = Math.max(0, archives.reduce((sum, { records }) => sum + records, liveRows) - limit)
    const allocate = reusedBuffer()
    for (const { name, records } of archives) {
      if (skip < records) yield* readArchive(sql, join(files.archives, name), skip, allocate)
      skip = Math.max(0, skip - records)
    }
    yield* callsOf(live, skip)
  } finally {
    live.close()
  }
}

function* readArchive(sql: SqlJsStatic, path: string, skip: number, allocate: Allocate) {
  let archive: Database | undefined
  try {
    archive = openForReading(sql, path, allocate)
    if (!archive) throw new Error("it is missing")
    yield* callsOf(archive, skip)
  } catch (error) {
    const cause =
      error instanceof StoreProblem ? "it is not an archive" : error instanceof Error ? error.message : error
    throw new StoreProblem(`The archive ${path} cannot be read: ${cause}. Restore it from a backup, or try again.`)
  } finally {
    archive?.close()
  }
}

function* callsOf(db: Database, skip: number): Generator<v.InferOutput<typeof ExportedRow>> {
  const statement = db.prepare(`SELECT ${EXPORT_COLUMNS.join()} FROM calls ORDER BY at, id LIMIT -1 OFFSET ${skip}`)
  while (statement.step()) yield v.parse(ExportedRow, statement.getAsObject())
}
