// `companion export`: every row, streamed, or the totals as Prometheus metrics.
import { createHash } from "node:crypto"
import { basename, dirname, parse } from "node:path"
import { defineCommand } from "citty"
import { serialize } from "../../features/adaptive-telemetry/export.ts"
import { loadSqlJs, openForReading } from "../../features/adaptive-telemetry/store/database.ts"
import type { StoreFiles } from "../../features/adaptive-telemetry/store/files.ts"
import { readRows } from "../../features/adaptive-telemetry/store/rows.ts"
import { projectPaths } from "../../support/paths.ts"
import { prometheusLines } from "../prometheus.ts"
import { catchUp, chooseExistingStore, DB_ARG, HOW_TO_GET_DATA } from "../store.ts"
import { count, print, progress, tell } from "../terminal.ts"

const ROWS_PER_UPDATE = 10_000

export default defineCommand({
  meta: { name: "export", description: "Print every recorded call, oldest first, or the totals for Prometheus" },
  args: {
    format: {
      type: "enum",
      options: ["json", "csv", "prometheus"],
      default: "json",
      description: "The output's format",
    },
    project: { type: "string", valueHint: "name", description: "The project label of the Prometheus metrics" },
    ...DB_ARG,
  },
  async run({ args: { format, project, db } }) {
    if (project !== undefined && format !== "prometheus")
      throw new Error("--project only labels metrics. Add --format prometheus, or name another store with --db.")
    const store = chooseExistingStore(db)
    await catchUp(store)
    if (format !== "prometheus") return printRows(store.files, format)
    await printMetrics(store.files, project ?? projectLabel(store.files, db !== undefined))
  },
})

async function printRows(files: StoreFiles, format: "json" | "csv"): Promise<void> {
  const sql = await loadSqlJs()
  let rows = 0
  function* counted() {
    for (const row of readRows(sql, files)) {
      if (++rows % ROWS_PER_UPDATE === 0 && !process.stdout.isTTY) progress(`Exported ${count(rows, "row")}...`)
      yield row
    }
    progress("")
    if (rows === 0) tell(HOW_TO_GET_DATA)
  }
  await print(serialize(counted(), format))
}

async function printMetrics(files: StoreFiles, project: string): Promise<void> {
  const db = openForReading(await loadSqlJs(), files.database)
  if (!db) return tell(HOW_TO_GET_DATA)
  const lines = [...prometheusLines(db, project)]
  db.close()
  if (lines.every((line) => line.startsWith("#"))) tell(HOW_TO_GET_DATA)
  await print(lines)
}

/** A name and a hash of a path, because two projects can be in folders of the same name. */
function projectLabel({ database }: StoreFiles, isAnotherStore: boolean): string {
  const { storeDir, dataDir } = projectPaths(process.cwd())
  if (!isAnotherStore) return basename(storeDir)
  const { dir, name, base } = parse(database)
  if (dirname(dir) === dataDir && base === "telemetry.db") return basename(dir)
  return `${name}-${createHash("sha256").update(database).digest("hex").slice(0, 12)}`
}
