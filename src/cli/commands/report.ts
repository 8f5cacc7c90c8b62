// `companion report`: what was decided, what was repaired, and what keeps failing.
import { writeFileSync } from "node:fs"
import { resolve } from "node:path"
import { featureSwitches } from "../../config/schema.ts"
import { projectPaths } from "../../core/paths.ts"
import { featureLines, publicFields, renderHtml, type Report, reportLines, toTerminal } from "../../report/index.ts"
import { type DirectStore, statsOf } from "../../store/index.ts"
import { toJson } from "../../support/json.ts"
import { errorCode } from "../../support/text.ts"
import { VERSION } from "../../support/version.ts"
import { catchUp, chooseExistingStore, HOW_TO_GET_DATA } from "../store.ts"
import { print, tell, useColor } from "../terminal.ts"

const PIPE_COLUMNS = 100

interface Options {
  days?: string
  json?: boolean
  html?: string
  db?: string
}

export async function run({ days, json, html, db }: Options): Promise<void> {
  const period = { now: Date.now(), days: parseDays(days) }
  const { store, config } = chooseExistingStore(db)
  await catchUp(store)
  const { report: figures, summary } = await store.report(period)
  const report = { project: db === undefined ? projectPaths(process.cwd()).mainRoot : store.path, ...figures }

  const empty = summary.records + report.daily.length + report.undecided.length + report.decided.length === 0
  if (config && !config.adaptiveTelemetry.enabled) tell("History needs adaptiveTelemetry, which is switched off.")
  else if (empty) tell(HOW_TO_GET_DATA)
  if (html !== undefined) await writePage(resolve(html), report, store)
  if (json)
    return print([`${toJson({ stats: statsOf(summary), trends: summary.trends, ...publicFields(report) }, 2)}\n`])
  if (html !== undefined || empty) return undefined

  const status = config ? featureLines(featureSwitches(config), VERSION, []) : []
  return print([toTerminal([...reportLines(report, process.stdout.columns || PIPE_COLUMNS), ...status], useColor())])
}

function parseDays(days: string | undefined): number | null {
  if (days === undefined) return null
  if (!/^0*[1-9]\d{0,5}$/.test(days)) throw new Error(`--days must be a whole number from 1 to 999999, not "${days}".`)
  return Number(days)
}

async function writePage(path: string, report: Report, store: DirectStore): Promise<void> {
  if (store.owns(path)) throw new Error(`${path} is part of the store. Name another file for the page.`)
  const page = await renderHtml(report)
  try {
    // Only the user may read the page, like the store that its data comes from.
    writeFileSync(path, page, { mode: 0o600 })
  } catch (error) {
    // oxlint-disable-next-line preserve-caught-error -- Its message would only repeat the path.
    throw new Error(`${path} cannot be written (${errorCode(error)}). Name a file in a folder that you can write to.`)
  }
  tell(`Wrote ${path}.`)
}
