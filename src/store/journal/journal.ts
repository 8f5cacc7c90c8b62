// Appends events to this process's own journal file (a segment). Each write is synchronous, so a kill loses no event.
import { closeSync, fstatSync, mkdirSync, openSync, unlinkSync, writeSync } from "node:fs"
import type { JournalEvent } from "./events.ts"
import { bestEffort, FILE_MODE, FOLDER_MODE, type StoreFiles, uniqueName } from "../files.ts"
import { StoreProblem } from "../problems.ts"
import { listSegments, markSealed, segmentPath } from "./segments.ts"

const SEGMENT_BYTES = 1024 * 1024
const SEGMENT_AGE_MS = 60 * 60_000
/** Reached only while folds fail. It lies above the 100 MB at which older plugins stopped, so their stores record again. */
export const JOURNAL_BYTES = 250 * 1024 * 1024
const BACKOFF_MS = 5000
const EXISTENCE_CHECK_MS = 1000

interface OpenSegment {
  path: string
  fd: number
  size: number
  openedAt: number
  checkedAt: number
}

export class Journal {
  private writer: string | undefined
  private segment: OpenSegment | undefined
  private segmentCount = 0
  private keyCount = 0
  private failedAt = -Infinity
  private dropped = 0

  constructor(
    private readonly files: StoreFiles,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Whether the latest event was dropped. */
  get isFailing(): boolean {
    return this.dropped > 0
  }

  /** A row's key, which no other writer can produce. */
  newKey(): string {
    return `${(this.writer ??= uniqueName())}-${(this.keyCount++).toString(36)}`
  }

  /** False when the event was dropped. The count of drops is journalled once writing works again. */
  append(event: JournalEvent): boolean {
    const now = Date.now()
    if (Math.abs(now - this.failedAt) >= BACKOFF_MS) {
      try {
        if (this.dropped > 0) this.write({ type: "count", at: now, name: "dropped", by: this.dropped }, now)
        this.dropped = 0
        this.write(event, now)
        return true
      } catch (error) {
        this.seal()
        this.failedAt = now
        this.onFailure(error)
      }
    }
    this.dropped++
    return false
  }

  /**
   * Closes the segment, so that the next fold can delete it.
   * An unsealed segment can be deleted a day after its last write.
   */
  seal(): void {
    if (!this.segment) return
    const { fd, path, size } = this.segment
    this.segment = undefined
    bestEffort(() => closeSync(fd))
    // A full disk would otherwise gain an empty segment at every retry.
    bestEffort(() => (size === 0 ? unlinkSync(path) : markSealed(path)))
  }

  private write(event: JournalEvent, now: number): void {
    if (this.segment && needsNewSegment(this.segment, now)) this.seal()
    const segment = (this.segment ??= this.open(now))
    const line = `${JSON.stringify(event)}\n`
    const written = writeSync(segment.fd, line)
    segment.size += written
    if (written < Buffer.byteLength(line)) throw Object.assign(new Error("short write"), { code: "ENOSPC" })
  }

  private open(now: number): OpenSegment {
    mkdirSync(this.files.journal, { recursive: true, mode: FOLDER_MODE })
    if (listSegments(this.files).reduce((bytes, { size }) => bytes + size, 0) >= JOURNAL_BYTES) {
      throw new StoreProblem(
        `Telemetry is paused: 250 MB in ${this.files.journal} is waiting to be folded into ${this.files.database}.`,
      )
    }
    const path = segmentPath(this.files, (this.writer ??= uniqueName()), this.segmentCount++)
    return { path, fd: openSync(path, "ax", FILE_MODE), size: 0, openedAt: now, checkedAt: now }
  }
}

function needsNewSegment(segment: OpenSegment, now: number): boolean {
  const age = now - segment.openedAt
  if (segment.size >= SEGMENT_BYTES || age >= SEGMENT_AGE_MS || age < 0) return true
  if (now - segment.checkedAt < EXISTENCE_CHECK_MS) return false
  // If someone has deleted the data folder, writes to the open file still succeed but are lost.
  segment.checkedAt = now
  return fstatSync(segment.fd).nlink === 0
}
