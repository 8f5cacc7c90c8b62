// The store's size and health. It is only read: no fold runs, and no file or folder is made.
import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs"
import { dirname, join } from "node:path"
import type { Database, SqlJsStatic } from "sql.js"
import { loadDatabase, loadSqlJs, textsOf } from "../../features/adaptive-telemetry/store/database.ts"
import { namesIn, SET_ASIDE_PREFIX, type StoreFiles } from "../../features/adaptive-telemetry/store/files.ts"
import { StoreProblem } from "../../features/adaptive-telemetry/store/problems.ts"
import { describeError } from "../../support/text.ts"
import { count } from "../terminal.ts"
import { type Finding, problem, type Section, warning } from "./finding.ts"

const ELSEWHERE = "set adaptiveTelemetry.dbPath in companion.json to another place"

export async function checkStore(files: StoreFiles): Promise<Section> {
  const section: Section = { title: "Store", facts: [files.database], findings: [] }
  const folders = [dirname(files.database), files.folder, files.journal, files.archives]
  section.findings.push(...[...new Set(folders.map(nearestExisting))].flatMap(checkWritable).slice(0, 1))
  try {
    if (existsSync(files.database)) inspectDatabase(await loadSqlJs(), files, section)
    else section.facts.push("No database yet: it is made when recorded calls are first read")
    if (existsSync(files.folder)) inspectFolder(files, section)
  } catch (error) {
    section.findings.push(refusal(error))
  }
  section.facts.push(section.findings.length === 0 ? "Healthy" : "Not healthy: see above")
  return section
}

function nearestExisting(path: string): string {
  return existsSync(path) || path === dirname(path) ? path : nearestExisting(dirname(path))
}

function checkWritable(folder: string): Finding[] {
  const fault = (cause: string, fix: string) => [
    problem(`Telemetry cannot be stored: ${folder} ${cause}.`, `${fix}, or ${ELSEWHERE}.`),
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

function inspectDatabase(sql: SqlJsStatic, files: StoreFiles, { facts, findings }: Section): void {
  facts.push(`Database: ${sizeOf([files.database])}`)
  const { db, corrupt } = loadDatabase(sql, files.database)
  try {
    if (corrupt) {
      const fix = `Restore it from a backup. Or run "companion report", which keeps a copy and starts a new one.`
      return void findings.push(problem(`${files.database} is corrupt.`, fix))
    }
    facts.push(`Recorded: ${count(numberFrom(db, "SELECT total(records) FROM daily_calls"), "call")}`)
    for (const name of textsOf(db, "SELECT name FROM archives"))
      findings.push(...checkArchive(sql, join(files.archives, name)))
    const lost = numberFrom(db, "SELECT total(value) FROM counters WHERE name IN ('dropped', 'unreadable')")
    if (lost > 0) facts.push(`Lost to failed or cut-off writes: ${count(lost, "event")}`)
  } finally {
    db.close()
  }
}

function checkArchive(sql: SqlJsStatic, path: string): Finding[] {
  const fault = (state: string) => [
    problem(
      `The archive ${path} is ${state}, so its rows cannot be exported. The totals still count them.`,
      `Restore it from a backup. Or run "companion reset", which erases the whole store.`,
    ),
  ]
  if (!existsSync(path)) return fault("missing")
  try {
    const { db, corrupt } = loadDatabase(sql, path)
    db.close()
    return corrupt || statSync(path).size === 0 ? fault("corrupt") : []
  } catch (error) {
    if (error instanceof StoreProblem) return fault("corrupt")
    throw error
  }
}

function inspectFolder(files: StoreFiles, { facts, findings }: Section): void {
  const pathsIn = (folder: string) => namesIn(folder).map((name) => join(folder, name))
  const archives = pathsIn(files.archives)
  facts.push(`Journal: ${sizeOf(pathsIn(files.journal))}`)
  if (archives.length > 0) facts.push(`Archives: ${sizeOf(archives)} in ${count(archives.length, "file")}`)
  for (const name of namesIn(files.folder).filter((file) => file.startsWith(SET_ASIDE_PREFIX))) {
    const cause = `A corrupt database was set aside as ${join(files.folder, name)}, and reports lack its rows.`
    findings.push(warning(cause, `Salvage them with sqlite3's ".recover", or delete the file.`))
  }
}

/** The store's own refusals end in a sentence that gives the fix. */
function refusal(error: unknown): Finding {
  const [, cause, fix] = (error instanceof StoreProblem && error.message.match(/^(.*\.) (.+)$/s)) || []
  if (cause && fix) return problem(cause, fix)
  return problem(`The store cannot be read: ${describeError(error)}.`, `Check its permissions, or ${ELSEWHERE}.`)
}

const numberFrom = (db: Database, query: string) => Number(textsOf(db, query)[0])

function sizeOf(paths: string[]): string {
  const bytes = paths.reduce((sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0)
  return bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`
}
