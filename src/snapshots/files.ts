// The few file operations that snapshots need.
import { mkdir, open, rm, utimes, writeFile } from "node:fs/promises"
import { errorCode } from "../support/text.ts"

export function ifAbsent(error: unknown): undefined {
  if (errorCode(error) !== "ENOENT") throw error
  return undefined
}

export const makeFolder = (folder: string) => mkdir(folder, { recursive: true, mode: 0o700 })

export const remove = (path: string) => rm(path, { recursive: true, force: true, maxRetries: 3 })

/** Git reads an index's own time: it does not trust what the index says of a file that is as new. */
export interface DatedFile {
  content: Buffer
  mtimeMs: number
}

export async function readDated(path: string): Promise<DatedFile | undefined> {
  const file = await open(path).catch(ifAbsent)
  try {
    return file && { mtimeMs: (await file.stat()).mtimeMs, content: await file.readFile() }
  } finally {
    await file?.close()
  }
}

export const writePrivate = (path: string, content: string | Buffer | Buffer[]) =>
  writeFile(path, content, { mode: 0o600 })

export async function writeDated(path: string, file: DatedFile | undefined): Promise<void> {
  if (!file) return
  await writePrivate(path, file.content)
  await utimes(path, file.mtimeMs / 1000, file.mtimeMs / 1000)
}
