// `companion export`: every row, streamed.
import { defineCommand } from "citty"
import { serialize } from "../../features/adaptive-telemetry/export.ts"
import { loadSqlJs } from "../../features/adaptive-telemetry/store/database.ts"
import { readRows } from "../../features/adaptive-telemetry/store/rows.ts"
import { catchUp, chooseStore, DB_ARG, HOW_TO_GET_DATA } from "../store.ts"
import { count, print, progress, tell } from "../terminal.ts"

const ROWS_PER_UPDATE = 10_000

export default defineCommand({
  meta: { name: "export", description: "Print every recorded call, oldest first" },
  args: {
    format: { type: "enum", options: ["json", "csv"], default: "json", description: "The output's format" },
    ...DB_ARG,
  },
  async run({ args }) {
    const store = chooseStore(args.db)
    await catchUp(store)
    const sql = await loadSqlJs()

    let rows = 0
    function* counted() {
      for (const row of readRows(sql, store.files)) {
        if (++rows % ROWS_PER_UPDATE === 0 && !process.stdout.isTTY) progress(`Exported ${count(rows, "row")}...`)
        yield row
      }
      progress("")
      if (rows === 0) tell(HOW_TO_GET_DATA)
    }
    await print(serialize(counted(), args.format))
  },
})
