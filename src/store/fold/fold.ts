// A fold applies the journal to the database, and is the only way the database changes: lock, load, make room, replay
// the journal, run the jobs, commit, tidy up.
import { existsSync, rmSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import type { SqlJsStatic } from "sql.js"
import { archiveOverflow, LIVE_ROWS, deleteUnlistedArchives } from "./archives.ts"
import { loadDatabase, loadSqlJs } from "../database/database.ts"
import { bestEffort, type StoreFiles, uniqueName, withFile, writeDurably } from "../files.ts"
import type { Job, JobContext } from "./job.ts"
import { type Lock, tryLock } from "./lock.ts"
import { databaseId, summarise } from "../queries/summarise.ts"
import { replayJournal } from "./replay.ts"
import { resetJob } from "./reset.ts"
import { dropExpired, oldestTime } from "./retention.ts"
import { ROLLUP_TRIGGERS } from "./rollups.ts"
import { deleteFolded } from "../journal/segments.ts"
import { refuseIfForeign } from "../ownership.ts"
import { checkClock } from "../retention-clock.ts"
import { fileIdentity, type Summary, writeSummary } from "../summary.ts"

const RETRY_MS = 100

export interface FoldOptions {
  /** How long to wait for other folds. */
  maxWaitMs: number
  jobs?: Job[]
  /** 0, the default, keeps everything. */
  retentionDays?: number
  /** How many rows each table keeps when it is archived. */
  liveRows?: number
}

export interface Folded {
  summary: Summary
  /** Where a corrupt database was set aside. */
  setAside?: string
}

/** Undefined when other folds kept the lock for longer than `maxWaitMs`. */
export async function fold(files: StoreFiles, options: FoldOptions): Promise<Folded | undefined> {
  refuseIfForeign(files)
  const sql = await loadSqlJs()
  const deadline = performance.now() + options.maxWaitMs
  for (;;) {
    const lock = tryLock(files)
    try {
      const folded = lock && foldLocked(sql, files, lock, options)
      if (folded || performance.now() >= deadline) return folded
    } finally {
      lock?.release()
    }
    // Two folds that start together both back off. A random delay breaks the tie.
    await sleep(Math.random() * RETRY_MS)
  }
}

function foldLocked(sql: SqlJsStatic, files: StoreFiles, lock: Lock, options: FoldOptions): Folded | undefined {
  const { jobs = [], retentionDays = 0, liveRows = LIVE_ROWS } = options
  const { cutoff } = checkClock(files, retentionDays)
  const { db, corrupt } = loadDatabase(sql, files.database)
  const setAside = corrupt && join(files.folder, `corrupt-${uniqueName()}.db`)
  const newFiles = setAside ? [setAside] : []
  const archive = () => archiveOverflow(context, liveRows, (path) => newFiles.push(path))
  const context: JobContext = {
    db,
    sql,
    files,
    touch: lock.touch,
    expireAndArchive() {
      dropExpired(db, cutoff)
      archive()
    },
  }
  let committed
  try {
    // The corrupt file is copied, not moved. Only `lock.commit` may change the database's path, because only it fails
    // safely when this fold has lost the lock.
    if (setAside) withFile(setAside, "wx", (fd) => writeDurably(fd, corrupt))
    db.run(`${ROLLUP_TRIGGERS} BEGIN`)
    // sql.js copies a file to grow it, and a database of version 0.1 can be large. Archiving first frees pages for the
    // journal's rows. Not before a reset, which would delete those archives, and not if they would keep expired rows.
    const hasExpiredRows = (oldestTime(db) ?? Infinity) < cutoff
    if (!jobs.includes(resetJob) && !hasExpiredRows) archive()
    const segments = replayJournal(context, lock.takenAt)
    const afterCommit = [...jobs, context.expireAndArchive, deleteUnlistedArchives].map((job) => job(context))
    db.run("COMMIT")
    // Frees the old buffer of a file that shrank, before `db.export` copies it. Only the background process has `gc`.
    globalThis.gc?.()
    const summary = summarise(db)
    const id = databaseId(db)
    const oldestAt = oldestTime(db)

    committed = lock.commit(db.export())
    if (!committed) return undefined

    const database = { id, file: fileIdentity(committed) }
    const offsets = Object.fromEntries(segments.map(({ name, size }) => [name, size]))
    bestEffort(() => writeSummary(files, { database, offsets, oldestAt, summary }))
    deleteFolded(files, segments)
    for (const tidyUp of afterCommit) tidyUp?.(segments)
    // A reset removes the copy along with everything else.
    return { summary, setAside: setAside && existsSync(setAside) ? setAside : undefined }
  } finally {
    db.close()
    if (!committed) for (const path of newFiles) bestEffort(() => rmSync(path))
  }
}
