// `companion export`: every row, streamed, or the totals as Prometheus metrics.
import { createHash } from "node:crypto"
import { basename, dirname, parse } from "node:path"
import { projectPaths } from "../../core/paths.ts"
import { catchUp, chooseExistingStore, HOW_TO_GET_DATA } from "../store.ts"
import { count, print, progress, tell } from "../terminal.ts"

const ROWS_PER_UPDATE = 10_000

interface Options {
  format: "json" | "csv" | "prometheus"
  project?: string
  db?: string
}

export async function run({ format, project, db }: Options): Promise<void> {
  if (project !== undefined && format !== "prometheus")
    throw new Error("--project only labels metrics. Add --format prometheus, or name another store with --db.")
  const { store } = chooseExistingStore(db)
  await catchUp(store)
  if (format !== "prometheus") return print(await store.rows(format, withProgress))

  const lines = await store.metrics(project ?? projectLabel(store.path, db !== undefined))
  if (lines.every((line) => line.startsWith("#"))) tell(HOW_TO_GET_DATA)
  await print(lines)
}

function* withProgress<Row>(rows: Iterable<Row>): Generator<Row> {
  let done = 0
  for (const row of rows) {
    if (++done % ROWS_PER_UPDATE === 0 && !process.stdout.isTTY) progress(`Exported ${count(done, "row")}...`)
    yield row
  }
  progress("")
  if (done === 0) tell(HOW_TO_GET_DATA)
}

/** The label is a name plus a hash of the path, because two projects can have the same folder name. */
function projectLabel(database: string, isAnotherStore: boolean): string {
  const { storeDir, dataDir } = projectPaths(process.cwd())
  if (!isAnotherStore) return basename(storeDir)
  const { dir, name, base } = parse(database)
  if (dirname(dir) === dataDir && base === "telemetry.db") return basename(dir)
  return `${name}-${createHash("sha256").update(database).digest("hex").slice(0, 12)}`
}
