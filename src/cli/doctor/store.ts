// Describes the store's size and health, with a fix for each fault.
import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs"
import { dirname } from "node:path"
import { counted } from "../../report/index.ts"
import { type DirectStore, JOURNAL_BYTES, type StoreHealth, StoreProblem } from "../../store/index.ts"
import { describeError } from "../../support/text.ts"
import { DAY_MS, utcDay } from "../../support/time.ts"
import { type Finding, problem, type Section, warning } from "./finding.ts"

const WHY_ROWS_ARE_KEPT =
  "Only a running OpenCode applies retentionDays, and it counts at most a day for each time that the machine was off."
const MOVE_THE_STORE = "set adaptiveTelemetry.dbPath in companion.json to another place"

export async function checkStore(store: DirectStore, retentionDays: number): Promise<Section> {
  const section: Section = { title: "Store", facts: [store.path], findings: [] }
  const health = store.health()
  section.findings.push(...[...new Set(health.folders.map(nearestExisting))].flatMap(checkWritable).slice(0, 1))
  try {
    const oldestAt = await checkDatabase(store.path, health, section)
    if (retentionDays > 0 && oldestAt !== undefined && oldestAt < Date.now() - (retentionDays + 1) * DAY_MS)
      section.facts.push(`Rows from ${utcDay(oldestAt)} are still kept. ${WHY_ROWS_ARE_KEPT}`)
    checkFolder(health, section)
  } catch (error) {
    section.findings.push(findingFor(error))
  }
  section.facts.push(section.findings.length === 0 ? "Healthy" : "Not healthy: see above")
  return section
}

function nearestExisting(path: string): string {
  return existsSync(path) || path === dirname(path) ? path : nearestExisting(dirname(path))
}

function checkWritable(folder: string): Finding[] {
  const fault = (cause: string, fix: string) => [
    problem(`Telemetry cannot be stored: ${folder} ${cause}.`, `${fix}, or ${MOVE_THE_STORE}.`),
  ]
  if (!statSync(folder).isDirectory()) return fault("is a file, where a folder is needed", "Move that file")
  try {
    accessSync(folder, constants.W_OK | constants.X_OK)
  } catch {
    const how = process.platform === "win32" ? "Properties, Security" : "chmod u+rwx, or chown"
    return fault("is not writable", `Give your user write permission on it (${how})`)
  }
  const { blocks, bavail } = statfsSync(folder)
  return blocks > 0 && bavail === 0 ? fault("is on a full disk", "Free some space") : []
}

/** Gives the time of the oldest row, if there is one. */
async function checkDatabase(path: string, { database }: StoreHealth, { facts, findings }: Section) {
  if (!database) return void facts.push("No database yet: it is made when recorded calls are first read")
  facts.push(`Database: ${formatSize(database.bytes)}`)
  const contents = await database.contents()
  if (contents === "corrupt") {
    const fix = `Restore it from a backup. Or run "companion report", which keeps a copy and starts a new one.`
    return void findings.push(problem(`${path} is corrupt.`, fix))
  }
  facts.push(`Recorded: ${counted(contents.calls, "call")}, and any that still wait in the journal`)
  if (contents.lostEvents > 0) facts.push(`Lost to failed or cut-off writes: ${counted(contents.lostEvents, "event")}`)
  for (const archive of contents.brokenArchives) {
    const cause = `The archive ${archive.path} is ${archive.state}, so its rows cannot be exported. The totals still count them.`
    findings.push(problem(cause, `Restore it from a backup. Or run "companion reset", which erases the whole store.`))
  }
  return contents.oldestAt ?? undefined
}

function checkFolder(health: StoreHealth, { facts, findings }: Section): void {
  const folder = health.folder()
  if (!folder) return
  facts.push(`Journal: ${formatSize(folder.journalBytes)}`)
  if (folder.journalBytes >= JOURNAL_BYTES) {
    const fix = `Run "companion report", which moves the journal into the database or says why it cannot.`
    findings.push(problem("The journal is full, so nothing new is recorded.", fix))
  }
  if (folder.archives > 0)
    facts.push(`Archives: ${formatSize(folder.archiveBytes)} in ${counted(folder.archives, "file")}`)
  for (const path of folder.setAside) {
    const cause = `A corrupt database was set aside as ${path}, and reports lack its rows.`
    findings.push(warning(cause, `Salvage them with sqlite3's ".recover", or delete the file.`))
  }
}

/** The last sentence of a `StoreProblem`'s message is the fix. A command at its end stays whole, whatever its path holds. */
function findingFor(error: unknown): Finding {
  const [, cause, fix] = (error instanceof StoreProblem && error.message.match(/^((?:(?!run: ).)*\.) (.+)$/s)) || []
  if (cause && fix) return problem(cause, fix)
  return problem(`The store cannot be read: ${describeError(error)}.`, `Check its permissions, or ${MOVE_THE_STORE}.`)
}

const formatSize = (bytes: number) =>
  bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`
