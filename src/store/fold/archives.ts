// Moves the oldest rows into immutable files, so that a fold costs the same at any size.
// Rows that arrive late, as imported ones do, can make archives overlap in time. An export is then in order only within each.
import { fsyncSync, mkdirSync, rmSync } from "node:fs"
import { basename, join } from "node:path"
import type { Database } from "sql.js"
import { textsOf } from "../database/database.ts"
import { bestEffort, FOLDER_MODE, uniqueName, withFile, writeDurably } from "../files.ts"
import { HAS_UNDECIDED } from "./apply-sessions.ts"
import type { FoldContext, Job } from "./job.ts"
import { databaseId } from "../queries/summarise.ts"
import { APPLICATION_ID, ownFiles } from "../ownership.ts"
import { MIGRATIONS, ROW_TABLES } from "../database/schema.ts"

/** What each table keeps. A fold holds the whole database in memory and rewrites it, so this bounds both costs. */
export const LIVE_ROWS = 10_000
/** Archives are small because sql.js copies a growing file again and again, and each copy stays in memory for a while. */
const ARCHIVE_SHARE = 0.25

/**
 * Archives each table's oldest rows, for as long as they fill an archive and `liveRows` remain.
 * `onFile` is called before each file is created.
 */
export function archiveOverflow(context: FoldContext, liveRows: number, onFile: (path: string) => void): void {
  const { db, files } = context
  const archiveRows = Math.ceil(liveRows * ARCHIVE_SHARE)
  for (const table of ROW_TABLES) {
    const rows = Number(db.exec(`SELECT count(*) FROM ${table}`)[0]?.values[0]?.[0])
    for (let excess = rows - liveRows; excess >= archiveRows; excess -= archiveRows) {
      const name = `${databaseId(db)}-${uniqueName()}.db`
      const oldest = `FROM ${table} ORDER BY ${table === "sessions" ? `${HAS_UNDECIDED}, ` : ""}at, id LIMIT ${archiveRows}`
      // Only the background process has this. Without it, the copies that sql.js has dropped pile up.
      globalThis.gc?.()
      onFile(join(files.archives, name))
      writeArchive(context, name, table, oldest)
      const records = table === "calls" ? "count(*)" : "0"
      db.run(`INSERT INTO archives SELECT ?, ${records}, min(at), max(at) FROM (SELECT at ${oldest})`, [name])
      db.run(`DELETE FROM ${table} WHERE id IN (SELECT id ${oldest})`)
    }
  }
}

/**
 * Deletes the archive files that this database does not list. They are chosen before the commit, because a file that
 * appears later may belong to the next fold. Archives of another database, such as one that was set aside, are kept.
 */
export const deleteUnlistedArchives: Job = ({ db, files }) => {
  const prefix = `${databaseId(db)}-`
  const listed = new Set(textsOf(db, "SELECT name FROM archives"))
  const unlisted = ownFiles(files, "archive")
    .map((path) => basename(path))
    .filter((name) => name.startsWith(prefix) && !listed.has(name))
  return () => {
    for (const name of unlisted) bestEffort(() => rmSync(join(files.archives, name)))
  }
}

function writeArchive({ db, sql, files, touch }: FoldContext, name: string, table: string, rows: string): void {
  const archive = new sql.Database()
  try {
    createTables(db, archive)
    // This leaves out generated columns, which the archive works out for itself.
    const columns = textsOf(db, `SELECT name FROM pragma_table_info('${table}')`)
    const read = db.prepare(`SELECT ${columns.join()} ${rows}`)
    const write = archive.prepare(`INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => "?").join()})`)
    archive.run("BEGIN")
    while (read.step()) {
      write.run(read.get())
      touch()
    }
    read.free()
    archive.run("COMMIT")
    mkdirSync(files.archives, { recursive: true, mode: FOLDER_MODE })
    withFile(join(files.archives, name), "wx", (fd) => writeDurably(fd, archive.export()))
    // The file must be on disk before the commit that lists it. Not every system can sync a folder.
    bestEffort(() => withFile(files.archives, "r", fsyncSync))
  } finally {
    archive.close()
  }
}

/** Every archive has every row table, so the same query works on any archive. */
function createTables(live: Database, archive: Database): void {
  const tables = ROW_TABLES.map((table) => `'${table}'`).join()
  archive.run(`PRAGMA journal_mode = OFF`)
  archive.run(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`)
  const definitions = `SELECT sql FROM sqlite_schema WHERE tbl_name IN (${tables}) AND sql NOT NULL ORDER BY type DESC`
  for (const definition of textsOf(live, definitions)) archive.run(definition)
}
