// `companion report`: what happened to each session, what was decided, and what keeps failing.
import { resolve } from "node:path"
import { featureSwitches } from "../../config/schema.ts"
import { projectPaths } from "../../core/paths.ts"
import { projectFolders } from "../../core/project-folders.ts"
import { queuesIn } from "../../queue/index.ts"
import {
  addStats,
  addTrends,
  buildReport,
  type Facts,
  featureLines,
  type Line,
  renderHtml,
  type Report,
  reportLines,
  type ReportRequest,
  reportRequest,
  toTerminal,
  withQueues,
} from "../../report/index.ts"
import { type DirectStore, earlierStores, type KnownStore } from "../../store/index.ts"
import { toJson } from "../../support/json.ts"
import { withSqlJs } from "../../support/node-deadlock.ts"
import { errorCode, quoteForShell } from "../../support/text.ts"
import { VERSION } from "../../support/version.ts"
import { readAllStores } from "../all-stores.ts"
import { writeOutputFile } from "../output-file.ts"
import { periodStart } from "../period.ts"
import { readSetup } from "../setup.ts"
import { chooseExistingStore, HOW_TO_GET_DATA } from "../store.ts"
import { findSwitches } from "../switches.ts"
import { print, tell, useColor } from "../terminal.ts"

const PIPE_COLUMNS = 100
const MAX_EARLIER_STORES = 5
const NEEDS_USER = 3

interface Options {
  days?: string
  since?: string
  all?: boolean
  json?: boolean
  html?: string
  db?: string
  exitCode?: boolean
}

interface Read {
  project: string
  stores: DirectStore[]
  facts: Facts[]
  warnings: string[]
  /** Telemetry is off or a store is unreadable, so something may need the user that it does not show. */
  isBlind: boolean
  /** The last lines of the terminal's view. */
  footer: Line[]
}

export const run = withSqlJs(async (options: Options) => {
  const { json, html } = options
  const now = Date.now()
  const request = reportRequest(now, periodStart(options, now))
  const { project, stores, facts, warnings, isBlind, footer } = options.all
    ? await readAll(request)
    : await readOne(options.db, request)
  const paths = projectPaths(process.cwd())
  const queues = queuesIn(
    options.all ? projectFolders(paths) : options.db ? [] : [paths.storeDir],
    request.sessionsSince,
  )
  const report = withQueues(buildReport(project, facts, request), queues)
  report.warnings.unshift(...warnings)

  const empty = facts.every(isEmpty) && queues.length === 0
  const printsText = !json && html === undefined && !empty
  if (!printsText) for (const warning of report.warnings) tell(warning)
  if (html !== undefined) await writePage(resolve(html), report, stores)
  if (json) await print([`${toJson({ stats: addStats(facts), trends: addTrends(facts), ...report }, 2)}\n`])
  if (printsText)
    await print([toTerminal([...reportLines(report, process.stdout.columns || PIPE_COLUMNS), ...footer], useColor())])
  if (!options.exitCode) return
  // Without a period, Monday's script must not miss Friday night.
  if (report.total.needYou + (report.since === null ? report.earlierUnfinished : 0) > 0) process.exitCode = NEEDS_USER
  else if (isBlind || facts.some(({ mayLackEvents, unrecordedSessions }) => mayLackEvents || unrecordedSessions > 0))
    throw new Error("The report is incomplete, so it cannot tell whether anything needs you.")
})

const isEmpty = ({ stats, models, sessions, decisions }: Facts) =>
  stats.totalRecords + models.length + sessions.length + decisions.total === 0

async function readOne(db: string | undefined, request: ReportRequest): Promise<Read> {
  const { store, config } = chooseExistingStore(db)
  // The report reads the journal itself, so it is whole also when this fails.
  const { stale } = await store.catchUp()
  if (stale) tell(stale)
  const facts = await store.facts(request)
  const read = { stores: [store], facts: [facts] }
  const off = config && !config.adaptiveTelemetry.enabled
  if (off) tell("History needs adaptiveTelemetry, which is switched off.")
  else if (isEmpty(facts)) tell(HOW_TO_GET_DATA)
  if (!config) return { ...read, project: store.path, warnings: [], isBlind: false, footer: [] }

  const paths = projectPaths(process.cwd())
  const { same, possible } = earlierStores(paths)
  const where = ({ project, label, dbPath }: KnownStore) =>
    `${project ?? label} is read with: companion report --db ${quoteForShell(dbPath)}`
  const hints = same.length > 0 || !isEmpty(facts) ? [] : possible.slice(0, MAX_EARLIER_STORES)
  for (const earlier of hints) tell(`If this folder was renamed or moved: the history of ${where(earlier)}`)
  const warnings = [
    ...(off && !isEmpty(facts) ? ["Telemetry is off, so whatever happened since it was switched off is missing."] : []),
    ...same
      .filter(({ dbPath }) => dbPath !== store.path)
      .map((earlier) => `This folder was renamed or moved. Its history as ${where(earlier)}`),
  ]
  const features = { ...featureSwitches(config), awayMode: findSwitches(readSetup()).away }
  return {
    ...read,
    project: paths.mainRoot,
    warnings,
    isBlind: off === true,
    footer: featureLines(features, VERSION, []),
  }
}

async function readAll(request: ReportRequest): Promise<Read> {
  const stores: DirectStore[] = []
  const { results: facts, warnings } = await readAllStores((store) => {
    stores.push(store)
    return store.facts(request)
  })
  if (facts.every(isEmpty) && warnings.length === 0) tell(HOW_TO_GET_DATA)
  return { project: "All projects", stores, facts, warnings, isBlind: warnings.length > 0, footer: [] }
}

async function writePage(path: string, report: Report, stores: DirectStore[]): Promise<void> {
  if (stores.some((store) => store.owns(path)))
    throw new Error(`${path} is part of the store. Name another file for the page.`)
  const page = await renderHtml(report)
  try {
    writeOutputFile(path, page)
  } catch (error) {
    const fix = "Name a file in a folder that you can write to, on a disk with free space."
    // oxlint-disable-next-line preserve-caught-error -- Its message would only repeat the path.
    throw new Error(`${path} cannot be written (${errorCode(error)}). ${fix}`)
  }
  tell(`Wrote ${path}.`)
}
