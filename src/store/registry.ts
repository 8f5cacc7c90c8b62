// Which stores this machine has, and whose each is. A project notes its store in a small file in the data folder.
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import * as v from "valibot"
import { shortHash } from "../support/short-hash.ts"
import { bestEffort, FOLDER_MODE, ifPresent, namesIn, writeAtomically } from "./files.ts"

const FOLDER = "projects"
const DEFAULT_FILE = "telemetry.db"

const Entry = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ dbPath: v.string(), project: v.string(), label: v.string(), folderId: v.string() }),
)

interface Project {
  mainRoot: string
  dataDir: string
  storeDir: string
}

export interface KnownStore {
  dbPath: string
  /** The project's folder name and a hash of its path. */
  label: string
  /** Unknown for a store that only store format 1 has written to. */
  project?: string
  folderId?: string
}

/** It stays the same when a folder is renamed or moved on its disk. */
function folderIdOf(folder: string): string {
  const stats = statSync(folder, { throwIfNoEntry: false })
  return stats ? `${stats.ino}-${stats.birthtimeMs}` : ""
}

export function registerStore({ mainRoot, dataDir, storeDir }: Project, dbPath: string): void {
  const label = basename(storeDir)
  const file = join(dataDir, FOLDER, `${label}-${shortHash(dbPath, 8)}.json`)
  const text = `${JSON.stringify({ dbPath, project: mainRoot, label, folderId: folderIdOf(mainRoot) })}\n`
  if (ifPresent(() => readFileSync(file, "utf8")) === text) return
  mkdirSync(dirname(file), { recursive: true, mode: FOLDER_MODE })
  writeAtomically(file, text)
}

const exists = (dbPath: string) => existsSync(dbPath) || existsSync(`${dbPath}.d`)

/** `warn` hears of each store that there should be, and that cannot be found. */
export function knownStores(dataDir: string, warn: (warning: string) => void): KnownStore[] {
  const entries = namesIn(join(dataDir, FOLDER)).filter((name) => name.endsWith(".json"))
  const registered = entries.toSorted().flatMap((name): KnownStore[] => {
    const file = join(dataDir, FOLDER, name)
    let entry: v.InferOutput<typeof Entry> | undefined
    bestEffort(() => (entry = v.parse(Entry, readFileSync(file, "utf8"))))
    if (!entry) warn(`${file} cannot be read, so the store that it names may be left out.`)
    else if (exists(entry.dbPath)) return [entry]
    // If the project has gone too, it was deleted or has moved with its store.
    else if (existsSync(entry.project) && dirname(dirname(entry.dbPath)) !== dataDir)
      warn(`${entry.dbPath}, the store of ${entry.project}, is missing. If it is gone for good, delete ${file}.`)
    return []
  })
  const inDataFolder = namesIn(dataDir)
    .toSorted()
    .map((label) => ({ label, dbPath: join(dataDir, label, DEFAULT_FILE) }))
  return [
    ...registered,
    ...inDataFolder.filter(({ dbPath }) => exists(dbPath) && !registered.some((entry) => entry.dbPath === dbPath)),
  ]
}

/** `same` are the stores of this very folder under another name, and `possible` those of folders that are gone. */
export function earlierStores({ mainRoot, dataDir, storeDir }: Project) {
  const others = knownStores(dataDir, () => {}).filter(({ label }) => label !== basename(storeDir))
  const folderId = folderIdOf(mainRoot)
  return {
    same: others.filter((store) => store.folderId === folderId),
    possible: others.filter(({ project }) => !(project && existsSync(project))),
  }
}
