// The journal's files: their names, reading their complete lines, and when one may be deleted.
import { fsyncSync, readSync, rmSync, statSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { DAY_MS } from "../../support/time.ts"
import { bestEffort, CHUNK_BYTES, FILE_MODE, ifPresent, namesIn, type StoreFiles, withFile } from "../files.ts"

// The version in a name keeps an older plugin from consuming segments that it would not understand.
const WRITTEN = ".v5.jsonl"
const isSegment = (name: string) => /.-\d+\.v[1-5]\.jsonl$/.test(name)
// A segment is sealed with a marker file, not by renaming it: a folder listing can miss a file that is being renamed.
const SEALED = ".sealed"
const NEWLINE = 0x0a

export interface Segment {
  name: string
  path: string
  size: number
  writtenAt: number
  /** Sealed or a day old when `size` was taken, so it will not grow. */
  finished: boolean
}

export function segmentPath(files: StoreFiles, writer: string, sequence: number): string {
  return join(files.journal, `${writer}-${String(sequence).padStart(6, "0")}${WRITTEN}`)
}

export function markSealed(path: string): void {
  writeFileSync(path + SEALED, "", { mode: FILE_MODE })
}

/** Each writer's segments come in the order in which it wrote them. */
export function listSegments(files: StoreFiles, now = Date.now()): Segment[] {
  const names = new Set(namesIn(files.journal).toSorted())
  return [...names].flatMap((name) => {
    const path = join(files.journal, name)
    const stats = isSegment(name) && statSync(path, { throwIfNoEntry: false })
    if (!stats) return []
    const { size, mtimeMs: writtenAt } = stats
    return { name, path, size, writtenAt, finished: names.has(name + SEALED) || now - writtenAt >= DAY_MS }
  })
}

/**
 * Passes on the complete lines from `offset` to the listed size, except blank ones, and returns the offset after the
 * last of them.
 */
export function readLines(segment: Segment, offset: number, onLine: (line: string) => void): number {
  if (offset >= segment.size) return offset
  const readFrom = (fd: number) => {
    let consumed = offset
    let unfinished: Buffer[] = []
    for (let position = offset; position < segment.size;) {
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, segment.size - position))
      const chunk = buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, position))
      if (chunk.length === 0) break
      const end = chunk.lastIndexOf(NEWLINE)
      if (end >= 0) {
        const lines = Buffer.concat([...unfinished, chunk.subarray(0, end)]).toString()
        for (const line of lines.split("\n")) if (line.trim()) onLine(line)
        unfinished = []
        consumed = position + end + 1
      }
      unfinished.push(chunk.subarray(end + 1))
      position += chunk.length
    }
    return consumed
  }
  // The file may be gone: the previous fold deletes its segments after it has released the lock.
  return ifPresent(() => withFile(segment.path, "r", readFrom)) ?? offset
}

export interface FoldedSegment extends Segment {
  offset: number
}

/** Call this only after the offsets have been committed. */
export function deleteFolded(files: StoreFiles, segments: FoldedSegment[]): void {
  for (const { path, finished, offset } of segments) {
    bestEffort(() => {
      if (finished && statSync(path).size === offset) rmSync(path)
    })
  }
  const names = new Set(namesIn(files.journal))
  for (const name of names) {
    const segment = name.slice(0, -SEALED.length)
    const isLeftover = name.endsWith(SEALED) && isSegment(segment) && !names.has(segment)
    if (isLeftover) bestEffort(() => rmSync(join(files.journal, name)))
  }
}

/**
 * Overwrites what a fold has read of a segment with spaces. An open segment cannot be deleted or cut short: its writer
 * would lose events, and its offset would be wrong.
 */
export function blankFolded({ path, size, offset }: FoldedSegment): void {
  ifPresent(() => {
    // An incomplete last line goes too, unless its writer has gone on since.
    const length = statSync(path).size === size ? size : offset
    if (length === 0) return
    withFile(path, "r+", (fd) => {
      writeFileSync(fd, `${" ".repeat(length - 1)}\n`)
      fsyncSync(fd)
    })
  })
}
