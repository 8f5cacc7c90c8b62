// The store for the `companion` command. Its work runs on the calling thread, and may take minutes. It never applies
// retention: a command cannot see every setting that a host gives the plugin.
import { existsSync } from "node:fs"
import { sep } from "node:path"
import type { ReportRequest } from "../report/index.ts"
import { loadSqlJs } from "./database/database.ts"
import { readSamples } from "./export/prometheus.ts"
import { readRows } from "./export/rows.ts"
import { serialize } from "./export/serialize.ts"
import { realPath as real, realPathOf, storeFiles } from "./files.ts"
import { fold } from "./fold/fold.ts"
import type { Job } from "./fold/job.ts"
import { resetJob } from "./fold/reset.ts"
import { readHealth } from "./health.ts"
import { importJob } from "./import/job.ts"
import { openOlderDatabase } from "./import/older-database.ts"
import { refuseIfForeign } from "./ownership.ts"
import { describeStoreError, StoreProblem } from "./problems.ts"
import { withDatabase } from "./queries/load.ts"
import { readFacts } from "./queries/facts.ts"
import { hasRoot } from "./queries/sessions.ts"
import { isCurrent, readSummary } from "./summary.ts"

/** Long enough for another command's import of millions of rows. */
const MAX_WAIT_MS = 15 * 60_000

export type DirectStore = ReturnType<typeof openDirectStore>

interface Options {
  /** Called as a fold starts. It waits if another process is writing. */
  onFoldStart(): void
  /** `setAside` is where a corrupt database was kept. */
  onFoldEnd(setAside: string | undefined): void
}

/** Touches no file until it is used. Every rejection has a message for the user. */
export function openDirectStore(dbPath: string, { onFoldStart, onFoldEnd }: Options) {
  const files = storeFiles(dbPath)

  async function runFold(...jobs: Job[]): Promise<void> {
    onFoldStart()
    const folded = await fold(files, { maxWaitMs: MAX_WAIT_MS, jobs }).catch((error: unknown) => {
      throw error instanceof StoreProblem ? error : new Error(describeStoreError(error, files.database))
    })
    onFoldEnd(folded?.setAside)
    if (!folded) throw new Error(`Another process keeps ${files.database} busy. Try again later.`)
  }

  return {
    path: files.database,
    realPath: () => realPathOf(files),
    exists: () => existsSync(files.database) || existsSync(files.folder),
    refuseIfForeign: () => refuseIfForeign(files),
    health: () => readHealth(files),
    reset: () => runFold(resetJob),

    /** Whether the file is the database, or in its folder. */
    owns: (file: string) => real(file) === real(files.database) || real(file).startsWith(real(files.folder) + sep),

    /** Folds what is new. A store that cannot be written can still be read: `stale` then says why it is behind. */
    async catchUp(): Promise<{ stale?: string }> {
      try {
        refuseIfForeign(files)
        if (!isCurrent(files, readSummary(files))) await runFold()
        return {}
      } catch (error) {
        if (error instanceof StoreProblem || !(error instanceof Error) || !existsSync(files.database)) throw error
        return { stale: error.message }
      }
    },

    /** Adds the rows of the older adaptive plugin's database, and resolves to their number. */
    async importOlder(file: string, onProgress: (rows: number) => void): Promise<number> {
      const older = openOlderDatabase(await loadSqlJs(), file)
      let added = 0
      await runFold(importJob(older, (rows) => onProgress((added = rows))))
      older.close()
      return added
    },

    /** Like `samples`, this writes nothing and waits for no other process. */
    facts: (request: ReportRequest) => withDatabase(files, (store) => readFacts(store, request)),
    hasRoot: (id: string) => withDatabase(files, ({ db }) => hasRoot(db, id)),
    samples: (project: string) => withDatabase(files, ({ db }) => readSamples(db, project)),

    /** Every call, oldest first, in pieces of text. The rows pass through `follow`, for example to show progress. */
    async rows(format: "json" | "csv", follow: <Row>(rows: Iterable<Row>) => Iterable<Row>): Promise<Iterable<string>> {
      return serialize(follow(readRows(await loadSqlJs(), files)), format)
    },
  }
}
