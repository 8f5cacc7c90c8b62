// `companion import`: copies the history of the older adaptive plugin into the store.
import { resolve } from "node:path"
import { projectPaths } from "../../core/paths.ts"
import { counted } from "../../report/index.ts"
import { registerStore } from "../../store/index.ts"
import { withSqlJs } from "../../support/node-deadlock.ts"
import { chooseStore } from "../store.ts"
import { progress, tell } from "../terminal.ts"

export const run = withSqlJs(async (file: string, { db }: { db?: string }) => {
  const { store, config } = chooseStore(db)
  const added = await store.importOlder(resolve(file), (rows) => progress(`Read ${counted(rows, "row")}...`))
  if (config) registerStore(projectPaths(process.cwd()), config.adaptiveTelemetry.dbPath)

  tell(added > 0 ? `Imported ${counted(added, "row")} into ${store.path}.` : "There are no new rows to import.")
  const retentionDays = config?.adaptiveTelemetry.retentionDays
  if (added > 0 && retentionDays)
    tell(`The plugin will drop rows older than retentionDays (${retentionDays}). They stay in the totals.`)
})
