// Loads the database file into sql.js. Refuses a file that is not ours, or that a newer version wrote.
import { readSync } from "node:fs"
import initSqlJs, { type Database, type SqlJsStatic, type SqlValue, type Statement } from "sql.js"
import * as v from "valibot"
import { type Allocate, ifPresent, readInChunks, withFile } from "../files.ts"
import { APPLICATION_ID, hasOurHeader, HEADER_BYTES } from "../ownership.ts"
import { StoreProblem } from "../problems.ts"
import { MIGRATIONS } from "./schema.ts"

const USER_VERSION_AT = 60
// SQLite's error messages for a damaged file. Other errors, such as a lack of memory, do not mean that it is damaged.
const DAMAGE = /malformed|not a database|unsupported file format|corrupt/i

export function loadSqlJs(): Promise<SqlJsStatic> {
  // Without this option sql.js prints a deprecation notice on stderr.
  return initSqlJs({ useOldExtensionFunctions: false })
}

export interface Loaded {
  db: Database
  /** The content of a corrupt file of ours. `db` is then a new, empty database. */
  corrupt?: Uint8Array
}

export function loadDatabase(sql: SqlJsStatic, path: string): Loaded {
  const bytes = ifPresent(() => withFile(path, "r", (fd) => readIfOurs(fd, path)))
  if (!bytes) return { db: emptyDatabase(sql) }
  // sql.js uses `bytes` without copying. If the check fails nothing has written to them,
  // so they can be kept as they are.
  const db = new sql.Database(bytes)
  if (isIntact(db)) return { db: migrate(db) }
  db.close()
  return { db: emptyDatabase(sql), corrupt: bytes }
}

/** Nothing is written back, so this needs no lock. Undefined when there is no such file. */
export function openForReading(sql: SqlJsStatic, path: string, allocate?: Allocate): Database | undefined {
  const bytes = ifPresent(() => withFile(path, "r", (fd) => readIfOurs(fd, path, allocate)))
  return bytes && new sql.Database(bytes)
}

export const emptyDatabase = (sql: SqlJsStatic) => migrate(create(sql))

/** Gives a function that prepares a statement. Running that returns the number of rows that it changed. */
export const preparer = (db: Database) => (sql: string) => {
  const statement = db.prepare(sql)
  return (...values: (SqlValue | undefined)[]) => {
    statement.run(values.map((value) => value ?? null))
    return db.getRowsModified()
  }
}

export function select<Row extends v.GenericSchema>(
  db: Database,
  row: Row,
  query: string,
  ...values: SqlValue[]
): v.InferOutput<Row>[] {
  const statement = db.prepare(query)
  const rows = rowsOf(statement, row, values)
  statement.free()
  return rows
}

/** For a query that runs many times. It is prepared once, and freed with the database. */
export function selector<Row extends v.GenericSchema>(db: Database, row: Row, query: string) {
  let statement: Statement | undefined
  return (...values: SqlValue[]) => rowsOf((statement ??= db.prepare(query)), row, values)
}

function rowsOf<Row extends v.GenericSchema>(statement: Statement, row: Row, values: SqlValue[]): v.InferOutput<Row>[] {
  statement.bind(values)
  // `getAsObject` would decode the names again for each row.
  const names = statement.getColumnNames()
  const rows: v.InferOutput<Row>[] = []
  while (statement.step())
    rows.push(v.parse(row, Object.fromEntries(statement.get().map((value, column) => [names[column], value]))))
  return rows
}

/** The first column of each row. */
export function textsOf(db: Database, query: string): string[] {
  return db.exec(query)[0]?.values.map(([value]) => String(value)) ?? []
}

function readIfOurs(fd: number, path: string, allocate?: Allocate): Buffer {
  const header = Buffer.alloc(HEADER_BYTES)
  readSync(fd, header, 0, HEADER_BYTES, 0)
  if (!hasOurHeader(header)) throw new StoreProblem(`${path} is not a companion database.`)
  if (header.readUInt32BE(USER_VERSION_AT) > MIGRATIONS.length) {
    throw new StoreProblem(
      `${path} was written by a newer companion and was left as it is. Update the plugin; telemetry waits in the journal.`,
    )
  }
  return readInChunks(fd, allocate)
}

function isIntact(db: Database): boolean {
  try {
    return db.exec("PRAGMA quick_check(1)")[0]?.values[0]?.[0] === "ok" && versionOf(db) > 0
  } catch (error) {
    if (error instanceof Error && DAMAGE.test(error.message)) return false
    throw error
  }
}

function create(sql: SqlJsStatic): Database {
  // With auto_vacuum every commit gives free pages back, so the file never needs compacting.
  return new sql.Database().run(`PRAGMA auto_vacuum = FULL; PRAGMA application_id = ${APPLICATION_ID}`)
}

export function migrate(db: Database): Database {
  // A fold that fails is thrown away whole, so SQLite needs no rollback journal.
  db.run("PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON")
  const missing = MIGRATIONS.slice(versionOf(db))
  for (const migration of missing) db.run(migration)
  return missing.length > 0 ? db.run(`PRAGMA user_version = ${MIGRATIONS.length}`) : db
}

export function versionOf(db: Database): number {
  return Number(db.exec("PRAGMA user_version")[0]?.values[0]?.[0])
}
