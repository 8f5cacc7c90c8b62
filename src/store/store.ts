// The store as the host's thread sees it: append to the journal, read the summary, and fold only when needed.
import type { History } from "../report/index.ts"
import { oneAtATime } from "../support/one-at-a-time.ts"
import type { Exported, ExportRequest } from "./export/deliver.ts"
import { storeFiles } from "./files.ts"
import { Journal } from "./journal/journal.ts"
import { describeStoreError, describeSetAside, StoreProblem } from "./problems.ts"
import { foldInProcess } from "./run-in-process.ts"
import { foldInWorker, type FoldRequest, overviewInWorker } from "./run-in-worker.ts"
import { foldNeed, hasExpiredRows } from "./schedule.ts"
import { type SentTexts, sentTexts } from "./sent-texts.ts"
import { EMPTY_SUMMARY, isCurrent, readSummary, type Summary } from "./summary.ts"

const MAX_WAIT_MS = 2000
/** Longer than a frozen fold's lock takes to expire. A reset or an export cannot fall back on the last summary. */
const COMMAND_MAX_WAIT_MS = 35_000
const BUSY = "Another process is updating the store."
const RETRY_MS = 60_000

export interface Reading {
  summary: Summary
  /** Why the latest events are missing from it. */
  stale?: string
}

export interface Store {
  journal: Journal
  sentTexts: SentTexts
  /** As of the last fold. It never waits. */
  lastSummary(): Summary
  /** Folds first when there is anything new, and falls back on the last summary. Never rejects. */
  read(): Promise<Reading>
  /** Reads the journal too, so it waits for no fold. With `dataDir`, it covers every project. Without an overview, `warning` says why. */
  history(dataDir?: string): Promise<History>
  /** Folds in the background, if `foldNeed` says that a fold is that urgent. Never rejects. */
  catchUp(when: "due" | "overdue"): Promise<void>
  /** Erases everything. Like `export`, it rejects with a message for the user. */
  reset(): Promise<void>
  /** Oldest first. A long export is written to a file. */
  export(request: ExportRequest): Promise<Exported>
}

/** Touches no file until it is used. */
export function openStore(dbPath: string, tellUser: (problem: string) => void, { retentionDays = 0 } = {}): Store {
  const files = storeFiles(dbPath)
  const journal = new Journal(files, (error) => tellUser(describeStoreError(error, dbPath)))
  const lastSummary = () => readSummary(files)?.summary ?? EMPTY_SUMMARY
  // An operation that had to wait usually finds the summary already up to date.
  const queued = oneAtATime()
  let failedAt = -Infinity

  /** Undefined when the store stayed busy. A long wait is made in short tries, since other projects wait their turn. */
  async function foldNow(maxWaitMs: number, request: Pick<FoldRequest, "reset" | "export"> = {}, run = foldInWorker) {
    const deadline = performance.now() + maxWaitMs
    do {
      const reply = await run({ dbPath, retentionDays, maxWaitMs: Math.min(maxWaitMs, MAX_WAIT_MS), ...request })
      if (reply.kind === "failed") throw new StoreProblem(reply.problem)
      if (reply.kind === "busy") continue
      if (reply.setAside) tellUser(describeSetAside(dbPath, reply.setAside))
      return reply
    } while (performance.now() < deadline)
    return undefined
  }

  function noteFailure(error: unknown): string {
    const problem = describeStoreError(error, dbPath)
    tellUser(problem)
    failedAt = Date.now()
    journal.append({ type: "count", at: Date.now(), name: "store_errors", by: 1 })
    return problem
  }

  async function read(): Promise<Reading> {
    try {
      const last = readSummary(files)
      if (isCurrent(files, last) && !(retentionDays > 0 && hasExpiredRows(files, retentionDays)))
        return { summary: last?.summary ?? EMPTY_SUMMARY }
      const folded = await foldNow(MAX_WAIT_MS)
      return folded ? { summary: folded.summary } : { summary: lastSummary(), stale: BUSY }
    } catch (error) {
      return { stale: noteFailure(error), summary: lastSummary() }
    }
  }

  async function catchUp(when: "due" | "overdue"): Promise<void> {
    if (Math.abs(Date.now() - failedAt) < RETRY_MS) return
    try {
      const need = foldNeed(files, retentionDays)
      // It does not wait: whoever holds the lock is doing the same work.
      if (need === "overdue" || need === when) await foldNow(0, {}, foldInProcess)
    } catch (error) {
      noteFailure(error)
    }
  }

  async function history(dataDir?: string): Promise<History> {
    const reply = await overviewInWorker({ dbPath, overviewAt: Date.now(), dataDir })
    return reply.kind === "read"
      ? {
          overview: reply.overview,
          warning: journal.isFailing
            ? "Telemetry cannot be written at present, so the latest events are missing."
            : undefined,
        }
      : { warning: reply.problem }
  }

  async function reset(): Promise<void> {
    // The fold can then delete this segment too.
    journal.seal()
    const folded = await foldNow(COMMAND_MAX_WAIT_MS, { reset: true })
    if (!folded) throw new StoreProblem(`${BUSY} Nothing was erased; try again.`)
  }

  async function exportRows(request: ExportRequest): Promise<Exported> {
    const folded = await foldNow(COMMAND_MAX_WAIT_MS, { export: request })
    if (!folded?.exported) throw new StoreProblem(`${BUSY} Nothing was exported; try again.`)
    return folded.exported
  }

  return {
    journal,
    sentTexts: sentTexts(files),
    lastSummary,
    read: () => queued(read),
    history,
    catchUp: (when) => queued(() => catchUp(when)),
    reset: () => queued(reset),
    export: (request) => queued(() => exportRows(request)),
  }
}
