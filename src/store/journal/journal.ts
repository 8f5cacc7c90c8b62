// Appends events to this process's own journal file (a segment). Each write is synchronous, so a kill loses no event.
// It is not synced, so a power cut can. sql.js can only save a whole database: doing that on a timer instead would lose the
// last calls in a crash, pause the host, and let two processes overwrite each other.
import { closeSync, fstatSync, mkdirSync, openSync, rmSync, unlinkSync, writeFileSync, writeSync } from "node:fs"
import type { JournalEvent } from "./events.ts"
import { bestEffort, FILE_MODE, FOLDER_MODE, type StoreFiles, uniqueName } from "../files.ts"
import { StoreProblem } from "../problems.ts"
import { listSegments, markSealed, segmentPath } from "./segments.ts"

const SEGMENT_BYTES = 1024 * 1024
const SEGMENT_AGE_MS = 60 * 60_000
/** Reached only while folds fail. It lies above the 100 MB at which older plugins stopped, so their stores record again. */
export const JOURNAL_BYTES = 250 * 1024 * 1024
const BACKOFF_MS = 5000
const MAX_KEPT_EVENTS = 1000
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
  /** Refused events that are still to be written, oldest first, by `subjectOf`. */
  private readonly kept = new Map<string, JournalEvent>()
  private retryTimer: NodeJS.Timeout | undefined
  private isClosed = false

  constructor(
    private readonly files: StoreFiles,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Whether the latest event was refused. */
  get isFailing(): boolean {
    return this.dropped > 0 || this.kept.size > 0
  }

  /** A row's key, which no other writer can produce. */
  newKey(): string {
    return `${(this.writer ??= uniqueName())}-${(this.keyCount++).toString(36)}`
  }

  /** False when the event was refused. Once writing works again, it is written or else counted as dropped. */
  append(event: JournalEvent): boolean {
    if (Math.abs(Date.now() - this.failedAt) >= BACKOFF_MS && this.tryToWrite(event)) return true
    this.keepOrDrop(event)
    return false
  }

  /** Makes a last try at what is unwritten, and leaves no timer. */
  close(): void {
    this.isClosed = true
    clearTimeout(this.retryTimer)
    if (this.isFailing) this.tryToWrite()
    this.seal()
  }

  /**
   * Closes the segment, so that the next fold can delete it.
   * An unsealed segment can be deleted a day after its last write. So a writer that is frozen for a day between
   * checking its segment's age and writing to it loses that one event.
   */
  seal(): void {
    if (!this.segment) return
    const { fd, path, size } = this.segment
    this.segment = undefined
    bestEffort(() => closeSync(fd))
    // A full disk would otherwise gain an empty segment at every retry.
    bestEffort(() => (size === 0 ? unlinkSync(path) : markSealed(path)))
  }

  private tryToWrite(event?: JournalEvent): boolean {
    const now = Date.now()
    try {
      if (this.isFailing) this.catchUp(now)
      if (event) this.write(event, now)
      return true
    } catch (error) {
      this.seal()
      this.failedAt = now
      // A full disk usually still takes an empty file. It warns the report, also if this process never writes again.
      bestEffort(() => writeFileSync(this.files.unwritten, "", { mode: FILE_MODE }))
      // A session that has ended sends no further event, so nothing else may bring another try.
      clearTimeout(this.retryTimer)
      if (!this.isClosed) this.retryTimer = setTimeout(() => this.tryToWrite(), BACKOFF_MS).unref()
      if (event) this.onFailure(error)
      return false
    }
  }

  private catchUp(now: number): void {
    for (const [subject, event] of this.kept) {
      this.write(event, now)
      this.kept.delete(subject)
    }
    if (this.dropped > 0) this.write({ type: "count", at: now, name: "dropped", by: this.dropped }, now)
    this.dropped = 0
    this.failedAt = -Infinity
    bestEffort(() => rmSync(this.files.unwritten))
  }

  private keepOrDrop(event: JournalEvent): void {
    const subject = subjectOf(event)
    if (subject === undefined) return void this.dropped++
    const [oldest = subject] = this.kept.keys()
    const givesWay = this.kept.has(subject) || this.kept.size < MAX_KEPT_EVENTS ? subject : oldest
    if (this.kept.delete(givesWay)) this.dropped++
    this.kept.set(subject, event)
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

/**
 * What an event is the latest word on, if a report would say something false without it. Undefined for one that only
 * adds to the totals.
 */
function subjectOf(event: JournalEvent): string | undefined {
  switch (event.type) {
    case "alive":
      return event.type
    case "state":
    case "needs":
    case "session":
    case "wrote":
    case "deleted":
      return [event.type, event.session].join()
    case "question":
    case "intervention":
      return [event.type, event.session, event.action, event.question].join()
    default:
      return undefined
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
