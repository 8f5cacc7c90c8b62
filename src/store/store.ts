// The store as the host's thread sees it: append to the journal, read the summary, and fold only when needed.
import type { History } from "../report/index.ts"
import type { Exported, ExportRequest } from "./export/deliver.ts"
import { storeFiles } from "./files.ts"
import { Journal } from "./journal/journal.ts"
import { describeStoreError, describeSetAside, StoreProblem } from "./problems.ts"
import { type SentTexts, sentTexts } from "./sent-texts.ts"
import { EMPTY_SUMMARY, isCurrent, readSummary, type Summary } from "./summary.ts"
import { foldInWorker, type FoldRequest, overviewInWorker } from "./run-in-worker.ts"

const MAX_WAIT_MS = 2000
/** Longer than a killed fold's lock takes to expire. A reset or an export cannot fall back on the last summary. */
const COMMAND_MAX_WAIT_MS = 35_000
const BUSY = "Another process is updating the store."
const BACKGROUND_INTERVAL_MS = 60_000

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
  /** Reads the journal too, so it waits for no fold. Without an overview, `warning` says why. */
  history(): Promise<History>
  /** Folds what is new, at most once a minute. */
  catchUp(): Promise<void>
  /** Erases everything. Like `export`, it rejects with a message for the user. */
  reset(): Promise<void>
  /** Oldest first. A long export is written to a file. */
  export(request: ExportRequest): Promise<Exported>
}

/** Touches no file until it is used. */
export function openStore(dbPath: string, tellUser: (problem: string) => void, { retentionDays = 0 } = {}): Store {
  const files = storeFiles(dbPath)
  const journal = new Journal(files, (error) => {
    tellUser(describeStoreError(error, dbPath))
    // A session that never goes idle can fill the journal. A fold frees that space.
    if (error instanceof StoreProblem) void catchUp()
  })
  const lastSummary = () => readSummary(files)?.summary ?? EMPTY_SUMMARY
  let queue: Promise<unknown> = Promise.resolve()
  let caughtUpAt = -Infinity

  /** Undefined when the store stayed busy. */
  async function foldNow(request: Omit<FoldRequest, "dbPath" | "retentionDays">) {
    const reply = await foldInWorker({ dbPath, retentionDays, ...request })
    if (reply.kind === "failed") throw new StoreProblem(reply.problem)
    if (reply.kind === "busy") return undefined
    if (reply.setAside) tellUser(describeSetAside(dbPath, reply.setAside))
    return reply
  }

  async function refresh(onFold?: () => void): Promise<Reading> {
    try {
      const last = readSummary(files)
      if (isCurrent(files, last)) return { summary: last?.summary ?? EMPTY_SUMMARY }
      onFold?.()
      const folded = await foldNow({ maxWaitMs: MAX_WAIT_MS })
      return folded ? { summary: folded.summary } : { summary: lastSummary(), stale: BUSY }
    } catch (error) {
      const problem = describeStoreError(error, dbPath)
      tellUser(problem)
      journal.append({ type: "count", at: Date.now(), name: "store_errors", by: 1 })
      return { summary: lastSummary(), stale: problem }
    }
  }

  /** Runs one operation at a time. An operation that had to wait usually finds the summary already up to date. */
  function queued<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(() => work())
    queue = result.catch(() => {})
    return result
  }

  function catchUp(): Promise<void> {
    return queued(async () => {
      if (Math.abs(Date.now() - caughtUpAt) >= BACKGROUND_INTERVAL_MS) await refresh(() => (caughtUpAt = Date.now()))
    })
  }

  async function history(): Promise<History> {
    const reply = await overviewInWorker({ dbPath, overviewAt: Date.now() })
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
    // Seal the segment so that the fold deletes it too, since it holds the text of questions.
    journal.seal()
    const folded = await foldNow({ maxWaitMs: COMMAND_MAX_WAIT_MS, reset: true })
    if (!folded) throw new StoreProblem(`${BUSY} Nothing was erased; try again.`)
  }

  async function exportRows(request: ExportRequest): Promise<Exported> {
    const folded = await foldNow({ maxWaitMs: COMMAND_MAX_WAIT_MS, export: request })
    if (!folded?.exported) throw new StoreProblem(`${BUSY} Nothing was exported; try again.`)
    return folded.exported
  }

  return {
    journal,
    sentTexts: sentTexts(files),
    lastSummary,
    read: () => queued(refresh),
    history: () => queued(history),
    catchUp,
    reset: () => queued(reset),
    export: (request) => queued(() => exportRows(request)),
  }
}
