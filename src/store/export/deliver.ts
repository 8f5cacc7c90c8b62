// Hands an export to the model: as text when it is short, else as a file, of which the latest few are kept.
import { mkdirSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { bestEffort, CHUNK_BYTES, FOLDER_MODE, type StoreFiles, uniqueName, withFile } from "../files.ts"
import { ownFiles } from "../ownership.ts"

const INLINE_BYTES = 40 * 1024
const KEPT_FILES = 5

export interface ExportRequest {
  format: "json" | "csv"
  /** The newest rows only. Undefined for all of them. */
  limit?: number
}

export type Exported = { text: string } | { path: string; rows: number }

export function deliverExport<Row>(
  files: StoreFiles,
  format: ExportRequest["format"],
  rows: Iterable<Row>,
  serialize: (rows: Iterable<Row>) => Iterable<string>,
): Exported {
  let count = 0
  function* counted() {
    for (const row of rows) {
      count++
      yield row
    }
  }
  const chunks = inChunks(serialize(counted()))
  const first = chunks.next().value ?? ""
  // Only the last chunk can be this short, so `first` is then the whole export.
  if (Buffer.byteLength(first) <= INLINE_BYTES) return { text: first }

  const path = join(files.exports, `${uniqueName()}.${format}`)
  mkdirSync(files.exports, { recursive: true, mode: FOLDER_MODE })
  try {
    withFile(path, "wx", (fd) => {
      writeFileSync(fd, first)
      for (const chunk of chunks) writeFileSync(fd, chunk)
    })
  } catch (error) {
    rmSync(path, { force: true })
    throw error
  }
  removeOlder(files, path)
  return { path, rows: count }
}

function* inChunks(pieces: Iterable<string>): Generator<string, undefined> {
  let chunk = ""
  for (const piece of pieces) {
    chunk += piece
    if (chunk.length < CHUNK_BYTES) continue
    yield chunk
    chunk = ""
  }
  yield chunk
}

function removeOlder(files: StoreFiles, latest: string): void {
  const others = ownFiles(files, "export").filter((path) => path !== latest)
  for (const path of others.toSorted().slice(0, 1 - KEPT_FILES)) bestEffort(() => rmSync(path))
}
