// `companion report`: what was decided, what was repaired, and what keeps failing.
import { realpathSync, writeFileSync } from "node:fs"
import { resolve, sep } from "node:path"
import { defineCommand } from "citty"
import { featureSwitches } from "../../config/schema.ts"
import type { Report } from "../../contracts/report.ts"
import { readReport } from "../../features/adaptive-telemetry/report/index.ts"
import { withDatabase } from "../../features/adaptive-telemetry/report/load.ts"
import { statsOf } from "../../features/adaptive-telemetry/stats.ts"
import { FILE_MODE, ifPresent, type StoreFiles } from "../../features/adaptive-telemetry/store/files.ts"
import { toJson } from "../../support/json.ts"
import { projectPaths } from "../../support/paths.ts"
import { featureLines } from "../../support/report-lines.ts"
import { errorCode } from "../../support/text.ts"
import { VERSION } from "../../support/version.ts"
import { readSetup } from "../doctor/setup.ts"
import { reportLines, toTerminal } from "../report-text.ts"
import { catchUp, chooseExistingStore, DB_ARG, HOW_TO_GET_DATA } from "../store.ts"
import { print, tell, useColor } from "../terminal.ts"

const PIPE_COLUMNS = 100

export default defineCommand({
  meta: { name: "report", description: "Show what was decided for you, what was repaired and what keeps failing" },
  args: {
    days: { type: "string", valueHint: "n", description: "Only the last n days, instead of all time" },
    json: { type: "boolean", description: "Print JSON" },
    html: { type: "string", valueHint: "file", description: "Write one self-contained page" },
    ...DB_ARG,
  },
  async run({ args }) {
    const period = { now: Date.now(), days: parseDays(args.days) }
    const store = chooseExistingStore(args.db)
    await catchUp(store)
    const paths = projectPaths(process.cwd())
    const project = args.db === undefined ? paths.mainRoot : store.files.database
    const { report, summary } = await withDatabase(store.files, (db, totals) => ({
      report: { project, ...readReport(db, totals, period) },
      summary: totals,
    }))

    const empty = summary.records + report.daily.length + report.undecided.length + report.decided.length === 0
    // Another store's project may be set up in another way.
    const config = args.db === undefined ? readSetup(paths, process.env).loaded.config : undefined
    if (config && !config.adaptiveTelemetry.enabled) tell("History needs adaptiveTelemetry, which is switched off.")
    else if (empty) tell(HOW_TO_GET_DATA)
    if (args.html !== undefined) await writePage(resolve(args.html), report, store.files)
    if (args.json) return print([`${toJson({ stats: statsOf(summary), trends: summary.trends, ...report }, 2)}\n`])
    if (args.html !== undefined || empty) return undefined

    const status = config ? featureLines(featureSwitches(config), VERSION, []) : []
    return print([toTerminal([...reportLines(report, process.stdout.columns || PIPE_COLUMNS), ...status], useColor())])
  },
})

function parseDays(days: string | undefined): number | null {
  if (days === undefined) return null
  if (!/^0*[1-9]\d{0,5}$/.test(days)) throw new Error(`--days must be a whole number from 1 to 999999, not "${days}".`)
  return Number(days)
}

async function writePage(path: string, report: Report, { database, folder }: StoreFiles): Promise<void> {
  const real = (file: string) => ifPresent(() => realpathSync.native(file)) ?? file
  if (real(path) === real(database) || real(path).startsWith(real(folder) + sep)) {
    throw new Error(`${path} is part of the store. Name another file for the page.`)
  }
  const { renderHtml } = await import("../html/page.ts")
  const page = renderHtml(report)
  try {
    writeFileSync(path, page, { mode: FILE_MODE })
  } catch (error) {
    // oxlint-disable-next-line preserve-caught-error -- Its message would only repeat the path.
    throw new Error(`${path} cannot be written (${errorCode(error)}). Name a file in a folder that you can write to.`)
  }
  tell(`Wrote ${path}.`)
}
