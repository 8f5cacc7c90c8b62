// `companion import`: takes over the history of the older adaptive plugin.
import { resolve } from "node:path"
import { defineCommand } from "citty"
import { loadSqlJs } from "../../features/adaptive-telemetry/store/database.ts"
import { importJob } from "../../features/adaptive-telemetry/store/import.ts"
import { openOlderDatabase } from "../../features/adaptive-telemetry/store/older-database.ts"
import { chooseStore, DB_ARG, runFold } from "../store.ts"
import { count, progress, tell } from "../terminal.ts"

export default defineCommand({
  meta: { name: "import", description: "Add the rows of the older adaptive plugin, leaving its file as it is" },
  args: { file: { type: "positional", required: true, description: "Its .opencode_telemetry.db" }, ...DB_ARG },
  async run({ args }) {
    const store = chooseStore(args.db)
    const older = openOlderDatabase(await loadSqlJs(), resolve(args.file))
    let added = 0
    await runFold(store, [importJob(older, (rows) => progress(`Read ${count((added = rows), "row")}...`))])
    older.close()

    tell(
      added > 0 ? `Imported ${count(added, "row")} into ${store.files.database}.` : "There are no new rows to import.",
    )
    if (added > 0 && store.retentionDays > 0) {
      tell(`Rows older than retentionDays (${store.retentionDays}) count in the totals, but are not kept.`)
    }
  },
})
