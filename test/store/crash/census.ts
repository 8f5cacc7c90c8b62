// Counts what a store holds, and keeps an account of what each reset erased.
import { Database } from "bun:sqlite"
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { textsOf } from "../../../src/store/database/database.ts"
import { resetJob } from "../../../src/store/fold/reset.ts"

/** Retention may drop a row whose tool has this prefix, so such a row is counted by its own daily total. */
export const EXPIRED = "expired:"

const LASTING_KEYS = `SELECT key FROM calls WHERE tool_name = 'read'`
// A row's unique key would hide a line that was applied twice. The repeat that follows each row does not.
const REPLAYED_KEYS = `SELECT key FROM calls WHERE repeats > 2`
const EXPIRED_KEYS = `
  SELECT substr(tool_name, ${EXPIRED.length + 1}) FROM daily_calls, (SELECT 1 AS copy UNION SELECT 2)
  WHERE tool_name LIKE '${EXPIRED}%' AND copy <= records`

function nativeTexts(path, query) {
  using db = new Database(path, { readonly: true })
  return db
    .query(query)
    .values()
    .map(([value]) => String(value))
}

/** A key appears once for each time that it was stored. `ask` queries the live database. */
function census(files, ask) {
  const archives = ask("SELECT name FROM archives").map((name) => join(files.archives, name))
  const present = archives.filter((path) => existsSync(path))
  const sources = [ask, ...present.map((path) => (query) => nativeTexts(path, query))]
  const everywhere = (query) => sources.flatMap((source) => source(query))
  const lasting = everywhere(LASTING_KEYS)
  const total = Number(ask("SELECT total(records) FROM daily_calls WHERE tool_name = 'read'")[0])
  const faults = everywhere("PRAGMA integrity_check").filter((verdict) => verdict !== "ok")
  if (present.length < archives.length) faults.push("a listed archive is missing")
  if (total !== lasting.length) faults.push(`the totals count ${total} rows, but there are ${lasting.length}`)
  return { keys: [...lasting, ...everywhere(REPLAYED_KEYS), ...ask(EXPIRED_KEYS)], archives: archives.length, faults }
}

const RECEIPTS = "SELECT name FROM counters WHERE name LIKE 'receipt-%'"

/** A reset that first writes down what it erases. The receipt counts only if this fold commits its name. */
export function accountedReset(folder) {
  return (context) => {
    const { db, files } = context
    const receipt = `receipt-${crypto.randomUUID()}`
    const receipts = [...textsOf(db, RECEIPTS), receipt]
    writeFileSync(join(folder, receipt), JSON.stringify(censusOrFault(files, (query) => textsOf(db, query))))
    const tidyUp = resetJob(context)
    for (const name of receipts) db.run("INSERT INTO counters VALUES (?, 1)", [name])
    return tidyUp
  }
}

/** Archives can vanish under a fold that was evicted, but then its receipt is never read. */
function censusOrFault(files, ask) {
  try {
    return census(files, ask)
  } catch (error) {
    return { keys: [], archives: 0, faults: [String(error)] }
  }
}

/** One census for each reset that committed, and one of the store as it is. */
export function allCensuses(files, folder) {
  const ask = (query) => nativeTexts(files.database, query)
  const erased = ask(RECEIPTS).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")))
  return [...erased, census(files, ask)]
}
