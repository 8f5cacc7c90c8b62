// Tells the store's files from a user's. `dbPath` and `--db` can name anything, and only what is ours may be changed.
import { existsSync, statSync } from "node:fs"
import { join } from "node:path"
import { startOf } from "../support/file-start.ts"
import { quoteForShell } from "../support/text.ts"
import { namesIn, type StoreFiles, UNIQUE_NAME } from "./files.ts"
import { StoreProblem } from "./problems.ts"

/** "OCCP" in ASCII. */
export const APPLICATION_ID = 0x4f434350
export const HEADER_BYTES = 100
const APPLICATION_ID_AT = 68
const SQLITE_MAGIC = "SQLite format 3\0"
/** A small schema lies well within this much of a database, or of its write-ahead log. */
const SCHEMA_BYTES = 64 * 1024

/** Each kind of file that the store makes: its folder, and the pattern of its name. */
const KINDS = {
  segment: ["journal", String.raw`.+-0\d{5}\.v\d+\.jsonl`],
  archive: ["archives", String.raw`[0-9a-f]{16}-${UNIQUE_NAME}\.db`],
  export: ["exports", String.raw`${UNIQUE_NAME}\.(json|csv)`],
  hint: ["hints", String.raw`session-[\w%-]+|tools-\d{4}-\d\d-\d\d`],
  setAside: ["folder", String.raw`corrupt-${UNIQUE_NAME}\.db`],
  lock: ["folder", String.raw`fold-${UNIQUE_NAME}.*\.tmp`],
  clock: ["folder", String.raw`retention-clock\.json.*`],
  unwritten: ["folder", "unwritten-events"],
} satisfies Record<string, [keyof StoreFiles, string]>

type Kind = keyof typeof KINDS

/** A user could give a file the name of an export or a hint, so those do not show whose a folder is. */
const KINDS_THAT_PROVE_OWNERSHIP: Kind[] = ["segment", "archive", "setAside", "lock", "clock", "unwritten"]
const SYSTEM_FILES = [".DS_Store", "Thumbs.db", "desktop.ini"]

/** The paths of the files of one kind. Whatever else lies in their folder is the user's. */
export function ownFiles(files: StoreFiles, kind: Kind): string[] {
  const [folder, pattern] = KINDS[kind]
  const name = new RegExp(`^(${pattern})$`)
  return namesIn(files[folder])
    .filter((each) => name.test(each))
    .map((each) => join(files[folder], each))
}

export function hasOurHeader(bytes: Buffer): boolean {
  return (
    isSqlite(bytes) && bytes.length >= APPLICATION_ID_AT + 4 && bytes.readInt32BE(APPLICATION_ID_AT) === APPLICATION_ID
  )
}

/** Call this before making any file or folder. */
export function refuseIfForeign(files: StoreFiles): void {
  const refusal = whyForeign(files)
  if (refusal) throw new StoreProblem(refusal)
}

/** Undefined when the store's paths are ours or free. The message's last sentence is the fix. */
export function whyForeign(files: StoreFiles): string | undefined {
  const { database, folder } = files
  const notOurFolder = `${folder} holds files that are not the companion's, and was left as it is. Choose another path than ${database}.`
  // "Free" is asked first: if another process makes the store's first file meanwhile, the folder is then found to be ours.
  if (!statSync(database, { throwIfNoEntry: false }))
    return isFreeFolder(files) || isOurFolder(files) ? undefined : notOurFolder
  if (hasOurHeader(startOf(database, HEADER_BYTES))) {
    // The summary is the one file that a fold would overwrite. A damaged one of ours does not start like JSON.
    const hasSummary = /^[[{]/.test(startOf(files.summary, 1).toString())
    return hasSummary && !isOurFolder(files) ? notOurFolder : undefined
  }

  const isWaiting = hasJournal(files)
  if (isOlderPluginsDatabase(database)) {
    const fix = isWaiting
      ? `Telemetry waits in the journal: rename the file, then run "companion import" on its new name`
      : `Remove it from dbPath or --db, then run: companion import ${quoteForShell(database)}`
    return `${database} is the older adaptive plugin's database, and was left as it is. ${fix}`
  }
  const fix = isWaiting ? "Move it or set dbPath; telemetry waits in the journal." : "Move it, or choose another path."
  return `${database} is not a companion database and was left as it is. ${fix}`
}

/** Events may go on into a journal that is already there, whatever has happened to its database. */
export const hasJournal = (files: StoreFiles) => existsSync(files.journal) && isOurFolder(files)

function isOurFolder(files: StoreFiles): boolean {
  const hasOurSummary = startOf(files.summary, 32).toString().startsWith('{"database":{"id":')
  return hasOurSummary || KINDS_THAT_PROVE_OWNERSHIP.some((kind) => ownFiles(files, kind).length > 0)
}

/** It is absent, or holds at most our own empty subfolders. */
function isFreeFolder(files: StoreFiles): boolean {
  const subfolders = [files.journal, files.archives, files.exports, files.hints]
  const contents = (folder: string) => namesIn(folder).filter((name) => !SYSTEM_FILES.includes(name))
  return contents(files.folder)
    .map((name) => join(files.folder, name))
    .every((path) => subfolders.includes(path) && contents(path).length === 0)
}

function isOlderPluginsDatabase(path: string): boolean {
  const start = startOf(path, SCHEMA_BYTES)
  return (
    isSqlite(start) && [start, startOf(`${path}-wal`, SCHEMA_BYTES)].some((bytes) => bytes.includes("telemetry_v2"))
  )
}

const isSqlite = (bytes: Buffer) => bytes.toString("latin1", 0, SQLITE_MAGIC.length) === SQLITE_MAGIC
