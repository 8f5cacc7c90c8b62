// Reads the `telemetry_v2` table of the older adaptive plugin's database. The file is never written to.
import { readFileSync, realpathSync, statSync } from "node:fs"
import type { Database, SqlJsStatic } from "sql.js"
import * as v from "valibot"
import { sha256 } from "../../support/builtins.ts"
import { describeError, quoteForShell } from "../../support/text.ts"
import { ifPresent } from "../files.ts"
import { StoreProblem } from "../problems.ts"

/** sql.js holds a whole file in memory. */
const MAX_MEGABYTES = 512
const TIMESTAMP = /^\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:\.\d+)?Z?$/
const A_TIME = "a UTC time such as 2026-01-31 23:59:00"
const A_FRACTION = "a number from 0 to 1"

const text = v.nullable(v.pipe(v.union([v.string(), v.number()], "text"), v.transform(String)))
const amount = v.nullable(v.number("a number"))

const OlderRow = v.object({
  id: v.number("a number"),
  task_id: text,
  model: text,
  agent: text,
  tool_name: text,
  tokens_in: amount,
  tokens_out: amount,
  exit_code: amount,
  confidence: v.pipe(v.number(A_FRACTION), v.minValue(0, A_FRACTION), v.maxValue(1, A_FRACTION)),
  signal_json: text,
  prompt_hash: text,
  timestamp: v.pipe(
    v.string(A_TIME),
    v.regex(TIMESTAMP, A_TIME),
    v.transform((time) => Date.parse(`${time.replace(" ", "T").replace("Z", "")}Z`)),
    v.check((at) => at >= 0, A_TIME),
  ),
})

export type OlderRow = v.InferOutput<typeof OlderRow>
export type OlderDatabase = ReturnType<typeof openOlderDatabase>

const COLUMNS = Object.keys(OlderRow.entries).join()

export function openOlderDatabase(sql: SqlJsStatic, path: string) {
  const db = load(sql, path)

  function* rowsFrom(firstId: number): Generator<OlderRow> {
    const statement = db.prepare(`SELECT ${COLUMNS} FROM telemetry_v2 WHERE id >= ? ORDER BY id`, [firstId])
    try {
      while (statement.step()) yield parseRow(statement.getAsObject(), path)
    } finally {
      statement.free()
    }
  }

  return {
    path,
    rowsFrom,
    /**
     * A hash that identifies the row with this id, made from the columns that the older plugin never changes.
     * Undefined if there is no such row.
     */
    fingerprint(id: number): string | undefined {
      const [row] = rowsFrom(id)
      if (row?.id !== id) return undefined
      const fixed = [row.id, row.timestamp, row.task_id, row.tool_name, row.agent, row.model]
      return sha256(String(fixed), "hex").slice(0, 16)
    },
    close: () => db.close(),
  }
}

function load(sql: SqlJsStatic, path: string): Database {
  const refuse = (cause: string) => new StoreProblem(`${path} ${cause}`)
  const stats = ifPresent(() => statSync(path))
  if (!stats?.isFile()) throw refuse("is not a file. Give the path of the older plugin's .opencode_telemetry.db.")
  if (stats.size > MAX_MEGABYTES * 1024 * 1024) {
    throw refuse(`is over ${MAX_MEGABYTES} MB. Split it into copies that each keep a range of ids.`)
  }
  // sql.js does not read the write-ahead log, so it would silently miss the rows that are still there.
  if (ifPresent(() => statSync(`${realpathSync(path)}-wal`))?.size) {
    throw refuse(
      `has rows in its -wal file. Quit OpenCode, then run: sqlite3 ${quoteForShell(path)} "PRAGMA wal_checkpoint(TRUNCATE)"`,
    )
  }
  const db = new sql.Database(readFileSync(path))
  try {
    db.exec(`SELECT ${COLUMNS} FROM telemetry_v2 LIMIT 1`)
    return db
  } catch (error) {
    db.close()
    throw refuse(`is not the older plugin's .opencode_telemetry.db: ${describeError(error)}.`)
  }
}

function parseRow(row: Record<string, unknown>, path: string): OlderRow {
  const parsed = v.safeParse(OlderRow, row, { abortEarly: true })
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  const column = v.getDotPath(issue) ?? ""
  throw new StoreProblem(
    `${path}, row ${row.id}: ${column} must be ${issue.message}, not ${JSON.stringify(row[column]).slice(0, 60)}. ` +
      "Nothing was imported; mend or delete that row.",
  )
}
