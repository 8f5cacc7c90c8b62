// `companion export`: every row, streamed, or the totals as Prometheus metrics.
import { basename, dirname, parse } from "node:path"
import { projectPaths } from "../../core/paths.ts"
import { counted } from "../../report/index.ts"
import { prometheusLines } from "../../store/index.ts"
import { withSqlJs } from "../../support/node-deadlock.ts"
import { shortHash } from "../../support/short-hash.ts"
import { readAllStores } from "../all-stores.ts"
import { chooseExistingStore, HOW_TO_GET_DATA } from "../store.ts"
import { print, printsToTerminal, progress, tell } from "../terminal.ts"

const ROWS_PER_UPDATE = 10_000

interface Options {
  format: "json" | "csv" | "prometheus"
  project?: string
  all?: boolean
  db?: string
}

export const run = withSqlJs(async ({ format, project, all, db }: Options) => {
  if (project !== undefined && format !== "prometheus")
    throw new Error("--project only labels metrics. Add --format prometheus, or name another store with --db.")
  if (all) {
    if (format !== "prometheus")
      throw new Error("--all only exports metrics. Add --format prometheus, or export one store at a time.")
    const { results, warnings } = await readAllStores((store, label) => store.samples(label))
    for (const warning of warnings) tell(warning)
    return printMetrics(results)
  }
  const { store } = chooseExistingStore(db)
  if (format === "prometheus")
    return printMetrics(
      store.exists() ? [await store.samples(project ?? projectLabel(store.path, db !== undefined))] : [],
    )
  // Metrics skip this, because a timer may ask for them every minute and they read the journal themselves.
  const { stale } = await store.catchUp()
  if (stale) tell(`${stale} The latest events are missing below.`)
  await print(await store.rows(format, withProgress))
})

async function printMetrics(stores: Parameters<typeof prometheusLines>[0]): Promise<void> {
  const lines = stores.length > 0 ? [...prometheusLines(stores)] : []
  if (lines.every((line) => line.startsWith("#"))) tell(HOW_TO_GET_DATA)
  await print(lines)
}

function* withProgress<Row>(rows: Iterable<Row>): Generator<Row> {
  let done = 0
  for (const row of rows) {
    if (++done % ROWS_PER_UPDATE === 0 && !printsToTerminal()) progress(`Exported ${counted(done, "row")}...`)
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
  return `${name}-${shortHash(database, 12)}`
}
