// Where a store keeps its files, and the few file operations that its parts share.
import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs"
import { dirname, join, resolve } from "node:path"
import { randomHex } from "../support/random-hex.ts"
import { errorCode } from "../support/text.ts"

export const FILE_MODE = 0o600
export const FOLDER_MODE = 0o700
export const CHUNK_BYTES = 256 * 1024
const MAX_LINKS = 40

export interface StoreFiles {
  database: string
  /** Holds every other file. Nothing outside it is ever deleted. */
  folder: string
  journal: string
  summary: string
  clock: string
  /** An empty file, which is there while a process has events that it could not write. */
  unwritten: string
  archives: string
  exports: string
  /** What enrichment has told the model. */
  hints: string
}

export function storeFiles(dbPath: string): StoreFiles {
  // Follow symbolic links here. A fold renames a new file over the database, which would replace a link itself.
  const database = followLinks(dbPath)
  const folder = `${database}.d`
  return {
    database,
    folder,
    journal: join(folder, "journal"),
    summary: join(folder, "summary.json"),
    clock: join(folder, "retention-clock.json"),
    unwritten: join(folder, "unwritten-events"),
    archives: join(folder, "archives"),
    exports: join(folder, "exports"),
    hints: join(folder, "hints"),
  }
}

export const realPath = (path: string) => ifPresent(() => realpathSync.native(path)) ?? path

/** The same for every path that leads to this store. */
export const realPathOf = ({ folder, database }: StoreFiles) => realPath(existsSync(folder) ? folder : database)

/** Unlike `realpath`, it also follows a link to a file that does not exist yet. */
export function followLinks(path: string): string {
  let target = path
  bestEffort(() => {
    for (let links = 0; links < MAX_LINKS && lstatSync(target).isSymbolicLink(); links++)
      target = resolve(realpathSync(dirname(target)), readlinkSync(target))
  })
  return target
}

/** The pattern of a `uniqueName`. */
export const UNIQUE_NAME = "[0-9a-z]{8,9}-[0-9a-f]{12}"

/** These names sort by creation time. */
export function uniqueName(): string {
  return `${Date.now().toString(36).padStart(8, "0")}-${randomHex(12)}`
}

/** Undefined when the file is not there: another process may remove one at any moment. */
export function ifPresent<T>(operation: () => T): T | undefined {
  try {
    return operation()
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined
    throw error
  }
}

/** Ignores any error. For clean-up work, where a failure loses no data and a later fold tries again. */
export function bestEffort(operation: () => void): void {
  try {
    operation()
  } catch {}
}

export function namesIn(folder: string): string[] {
  return ifPresent(() => readdirSync(folder)) ?? []
}

export function withFile<T>(path: string, flags: string, use: (fd: number) => T): T {
  const fd = openSync(path, flags, FILE_MODE)
  try {
    return use(fd)
  } finally {
    closeSync(fd)
  }
}

/** For a small file. It is renamed into place, so that no reader finds half of it. */
export function writeAtomically(path: string, text: string): void {
  const draft = `${path}.${uniqueName()}`
  try {
    writeFileSync(draft, text, { mode: FILE_MODE })
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}

export type Allocate = (size: number) => Buffer

/** For reading large files one after another. With a new buffer for each, memory grows until garbage is collected. */
export function reusedBuffer(): Allocate {
  let buffer = Buffer.alloc(0)
  return (size) => {
    // Twice the size, since the next file may be a little larger. Memory pages that are never used cost nothing.
    if (buffer.length < size) buffer = Buffer.allocUnsafe(2 * size)
    return buffer.subarray(0, size)
  }
}

export function readInChunks(fd: number, allocate: Allocate = Buffer.allocUnsafe): Buffer {
  const bytes = allocate(fstatSync(fd).size)
  let filled = 0
  while (filled < bytes.length) {
    const count = readSync(fd, bytes, filled, Math.min(CHUNK_BYTES, bytes.length - filled), filled)
    if (count === 0) break
    filled += count
  }
  return bytes.subarray(0, filled)
}

export function writeDurably(fd: number, bytes: Uint8Array): void {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    writeFileSync(fd, bytes.subarray(start, start + CHUNK_BYTES))
  }
  fsyncSync(fd)
}
