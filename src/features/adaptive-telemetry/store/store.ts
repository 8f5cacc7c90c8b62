// The store as the host's thread sees it: append to the journal, read the summary, and fold only when needed.
import { storeFiles } from "./files.ts"
import { Journal } from "./journal.ts"
import { describeProblem, StoreProblem } from "./problems.ts"
import { EMPTY_SUMMARY, isCurrent, readSummary, type Summary } from "./summary.ts"
import { foldInWorker } from "./worker.ts"

const PATIENCE_MS = 2000
const BACKGROUND_INTERVAL_MS = 60_000

export interface Reading {
  summary: Summary
  /** Why the latest events are missing from it. */
  stale?: string
}

export interface Store {
  journal: Journal
  /** Folds first when there is anything new, and falls back on the last summary. Never rejects. */
  read(): Promise<Reading>
  /** Folds what is new, at most once a minute. */
  catchUp(): Promise<void>
}

/** Touches no file until it is used. */
export function openStore(dbPath: string, tellUser: (problem: string) => void): Store {
  const files = storeFiles(dbPath)
  const journal = new Journal(files, (error) => {
    tellUser(describeProblem(error, dbPath))
    // A session that never goes idle can fill the journal, and then a fold is all it takes.
    if (error instanceof StoreProblem) void catchUp()
  })
  let queue: Promise<unknown> = Promise.resolve()
  let caughtUpAt = -Infinity

  async function refresh(onFold?: () => void): Promise<Reading> {
    const lastSummary = () => readSummary(files)?.summary ?? EMPTY_SUMMARY
    try {
      const last = readSummary(files)
      if (isCurrent(files, last)) return { summary: last?.summary ?? EMPTY_SUMMARY }
      onFold?.()
      const reply = await foldInWorker({ dbPath, patienceMs: PATIENCE_MS })
      if (reply.kind === "failed") throw new StoreProblem(reply.problem)
      if (reply.kind === "busy") return { summary: lastSummary(), stale: "Another process is updating the store." }
      if (reply.setAside) tellUser(`${dbPath} was corrupt, so a new one was started. It is kept as ${reply.setAside}.`)
      return { summary: reply.summary }
    } catch (error) {
      const problem = describeProblem(error, dbPath)
      tellUser(problem)
      journal.append({ type: "count", at: Date.now(), name: "store_errors", by: 1 })
      return { summary: lastSummary(), stale: problem }
    }
  }

  /** One at a time: whoever waited usually finds the summary current. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(() => work())
    queue = result
    return result
  }

  function catchUp(): Promise<void> {
    return inTurn(async () => {
      if (Math.abs(Date.now() - caughtUpAt) >= BACKGROUND_INTERVAL_MS) await refresh(() => (caughtUpAt = Date.now()))
    })
  }

  return { journal, read: () => inTurn(refresh), catchUp }
}
