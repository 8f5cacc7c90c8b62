// The only way the database changes: lock, load, replay the journal, run the jobs, commit, tidy up.
import { rmSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import type { Database, SqlJsStatic } from "sql.js"
import { loadDatabase, loadSqlJs } from "./database.ts"
import { bestEffort, type StoreFiles, uniqueName, withFile, writeDurably } from "./files.ts"
import { type Lock, tryLock } from "./lock.ts"
import { databaseId, summarise } from "./queries.ts"
import { replayJournal } from "./replay.ts"
import { ROLLUP_TRIGGERS } from "./rollups.ts"
import { deleteFolded } from "./segments.ts"
import { fileIdentity, type Summary, writeSummary } from "./summary.ts"

const RETRY_MS = 100

export interface JobContext {
  db: Database
  sql: SqlJsStatic
  files: StoreFiles
  /** Call it often during long work, or another fold takes the lock. */
  touch(): void
}

/**
 * Further work on the up-to-date database, committed with it. A job runs again when its fold is evicted, so it
 * destroys nothing itself: it returns a function for that, which is called after the commit.
 */
export type Job = (context: JobContext) => (() => void) | void

export interface FoldOptions {
  /** How long to wait for other folds. */
  patienceMs: number
  jobs?: Job[]
}

export interface Folded {
  summary: Summary
  /** Where a corrupt database was set aside. */
  setAside?: string
}

/** Undefined when other folds kept the lock for longer than `patienceMs`. */
export async function fold(files: StoreFiles, { patienceMs, jobs = [] }: FoldOptions): Promise<Folded | undefined> {
  const sql = await loadSqlJs()
  const deadline = performance.now() + patienceMs
  for (;;) {
    const lock = tryLock(files)
    try {
      const folded = lock && foldLocked(sql, files, lock, jobs)
      if (folded || performance.now() >= deadline) return folded
    } finally {
      lock?.release()
    }
    // Two folds that start together both back off. Chance parts them.
    await sleep(Math.random() * RETRY_MS)
  }
}

function foldLocked(sql: SqlJsStatic, files: StoreFiles, lock: Lock, jobs: Job[]): Folded | undefined {
  const { db, corrupt } = loadDatabase(sql, files.database)
  const setAside = corrupt && join(files.folder, `corrupt-${uniqueName()}.db`)
  let committed
  try {
    db.run(`${ROLLUP_TRIGGERS} BEGIN`)
    const segments = replayJournal(db, files, lock.touch)
    const afterCommit = jobs.map((job) => job({ db, sql, files, touch: lock.touch }))
    db.run("COMMIT")
    const summary = summarise(db)
    const id = databaseId(db)

    // Copied, not moved: only the fenced rename may touch the database's path.
    if (setAside) withFile(setAside, "wx", (fd) => writeDurably(fd, corrupt))
    committed = lock.commit(db.export())
    if (!committed) return undefined

    const database = { id, file: fileIdentity(committed) }
    const offsets = Object.fromEntries(segments.map(({ name, size }) => [name, size]))
    bestEffort(() => writeSummary(files, { database, offsets, summary }))
    deleteFolded(files, segments)
    for (const tidyUp of afterCommit) tidyUp?.()
    return { summary, setAside }
  } finally {
    db.close()
    if (setAside && !committed) rmSync(setAside, { force: true })
  }
}
