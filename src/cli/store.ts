// The store that a command works on: the one that the hosts use for this directory, unless `--db` names another.
import { existsSync } from "node:fs"
import { resolve } from "node:path"
import { loadConfig } from "../config/load.ts"
import { type StoreFiles, storeFiles } from "../features/adaptive-telemetry/store/files.ts"
import { fold, type Job } from "../features/adaptive-telemetry/store/fold.ts"
import { describeProblem, describeSetAside, StoreProblem } from "../features/adaptive-telemetry/store/problems.ts"
import { isCurrent, readSummary } from "../features/adaptive-telemetry/store/summary.ts"
import { projectPaths } from "../support/paths.ts"
import { progress, tell } from "./terminal.ts"

/** Long enough for another command's import of millions of rows. */
const PATIENCE_MS = 15 * 60_000

export const DB_ARG = {
  db: { type: "string", valueHint: "file", description: "Another store than this project's" },
} as const

export const HOW_TO_GET_DATA =
  "Nothing is recorded yet. Run OpenCode in this project with the plugin installed, or name another store with --db."

export interface ChosenStore {
  files: StoreFiles
  retentionDays: number
}

export function chooseStore(db: string | undefined): ChosenStore {
  // This project's retention is not another store's.
  if (db !== undefined) return { files: storeFiles(resolve(db)), retentionDays: 0 }
  const { config, problems } = loadConfig({ paths: projectPaths(process.cwd()) })
  // What could not be read may be the very setting that says where the store is.
  const doubt = problems.find(({ disables }) => disables.includes("adaptiveTelemetry"))
  if (doubt) throw new Error(`${doubt.message} Mend it, or name the store with --db.`)
  for (const { message } of problems) tell(message)
  const { dbPath, retentionDays } = config.adaptiveTelemetry
  return { files: storeFiles(dbPath), retentionDays }
}

export const exists = ({ files }: ChosenStore) => existsSync(files.database) || existsSync(files.folder)

/** For the commands that only read: there, a store that is named but absent is a typo. */
export function chooseExistingStore(db: string | undefined): ChosenStore {
  const store = chooseStore(db)
  if (db !== undefined && !exists(store)) throw new Error(`There is no store at ${store.files.database}. Check --db.`)
  return store
}

export async function runFold({ files, retentionDays }: ChosenStore, jobs: Job[] = []): Promise<void> {
  progress("Updating the store, after any other process that is at it...")
  const folded = await fold(files, { patienceMs: PATIENCE_MS, retentionDays, jobs }).catch((error: unknown) => {
    throw error instanceof StoreProblem ? error : new Error(describeProblem(error, files.database))
  })
  progress("")
  if (!folded) throw new Error(`Another process keeps ${files.database} busy. Try again later.`)
  if (folded.setAside) tell(describeSetAside(files.database, folded.setAside))
}

/** Folds what is new. A store that cannot be written is still read, and one that does not exist is not created. */
export async function catchUp(store: ChosenStore): Promise<void> {
  if (isCurrent(store.files, readSummary(store.files))) return
  await runFold(store).catch((error: unknown) => {
    if (error instanceof StoreProblem || !(error instanceof Error) || !existsSync(store.files.database)) throw error
    tell(`${error.message} The latest events are missing below.`)
  })
}
