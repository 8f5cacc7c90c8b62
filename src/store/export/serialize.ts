// Rows as JSON or CSV, piece by piece, so that an export of any size needs little memory.
import { stringify } from "csv-stringify/sync"
import { toJson } from "../../support/json.ts"
import { spellOut } from "../../support/text.ts"

/** Public. The first twelve are the older adaptive plugin's, in its order. */
export const EXPORT_COLUMNS = [
  ["id", "task_id", "model", "agent", "tool_name", "tokens_in", "tokens_out", "exit_code", "confidence"],
  ["signal_json", "prompt_hash", "timestamp"],
  ["provider", "session_id", "call_id", "outcome", "error_class", "duration_ms", "repeats", "cost"],
].flat()

type Row = Record<string, string | number | null>

const ROWS_PER_PIECE = 100

export function* serialize(rows: Iterable<Row>, format: "json" | "csv"): Generator<string> {
  if (format === "csv") {
    yield toCsv([EXPORT_COLUMNS])
    for (const batch of inBatches(rows)) yield toCsv(batch.map((row) => EXPORT_COLUMNS.map((column) => row[column])))
    return
  }
  let before = "[\n"
  for (const batch of inBatches(rows)) {
    yield before + batch.map((row) => toJson(row)).join(",\n")
    before = ",\n"
  }
  yield before === "[\n" ? "[]\n" : "\n]\n"
}

/** What a spreadsheet would run as a formula, also in its full-width form or after white space. */
const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/

/** A spreadsheet that splits at semicolons or tabs misreads our quotes, so to it a cell can start inside one of ours. */
const INNER_FORMULA = /(?<=[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g

/** CSV has no escape for these, and a terminal would obey them. */
const CONTROLS = /[^\P{Cc}\t\r\n]/gu

function toCsv(records: unknown[][]): string {
  return stringify(records, {
    record_delimiter: "\r\n",
    quoted_match: /[;\t\r\n]/,
    // Only text is escaped: a negative number must stay a number.
    cast: {
      string: (text) => (FORMULA.test(text) ? "'" : "") + text.replace(INNER_FORMULA, "'").replace(CONTROLS, spellOut),
    },
  })
}

function* inBatches(rows: Iterable<Row>): Generator<Row[]> {
  let batch: Row[] = []
  for (const row of rows) {
    if (batch.push(row) < ROWS_PER_PIECE) continue
    yield batch
    batch = []
  }
  if (batch.length > 0) yield batch
}
