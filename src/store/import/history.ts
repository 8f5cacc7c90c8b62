// Records which row ids were imported from which file. A file is identified by its first and last rows,
// so it is still recognised after a move.
import type { Database } from "sql.js"
import * as v from "valibot"
import { select } from "../database/database.ts"
import type { OlderDatabase } from "./older-database.ts"
import { StoreProblem } from "../problems.ts"

export interface IdRange {
  lowest: number
  highest: number
}

const Entry = v.object({ source: v.string(), highest_id: v.number() })

/** The ranges of this source that an earlier import has taken. */
export function importedRanges(db: Database, older: OlderDatabase): IdRange[] {
  return select(db, Entry, "SELECT * FROM imports").flatMap(({ source, highest_id: highest }) => {
    const [lowest, first, last] = source.split(" ")
    const range = { lowest: Number(lowest), highest }
    const ends = [
      { now: older.fingerprint(range.lowest), before: first },
      { now: older.fingerprint(highest), before: last },
    ].filter(({ now }) => now !== undefined)
    if (!ends.some(({ now, before }) => now === before)) return []
    if (ends.every(({ now, before }) => now === before)) return [range]
    throw new StoreProblem(
      `${older.path} began as a copy of a file that is already imported, and the two have grown apart. ` +
        "Nothing was imported; delete the rows that they share from a copy of it, and import that.",
    )
  })
}

export function recordImport(db: Database, older: OlderDatabase, { lowest, highest }: IdRange): void {
  const source = [lowest, older.fingerprint(lowest), older.fingerprint(highest)].join(" ")
  db.run("INSERT OR REPLACE INTO imports VALUES (?, ?, ?)", [source, highest, Date.now()])
}
