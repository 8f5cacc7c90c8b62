// Work that a fold does on the database while it holds the lock.
import type { Database, SqlJsStatic } from "sql.js"
import type { StoreFiles } from "../files.ts"

export interface FoldContext {
  db: Database
  sql: SqlJsStatic
  files: StoreFiles
  /** Call it often during long work, or another fold takes the lock. */
  touch(): void
}

export interface JobContext extends FoldContext {
  /** Expires and archives what is due. Call it every few thousand added rows, and memory stays bounded. */
  makeRoom(): void
}

/**
 * Further work on the up-to-date database, committed with it. A job runs again when its fold is evicted, so it
 * destroys nothing itself: it returns a function for that, which is called after the commit.
 */
export type Job = (context: JobContext) => (() => void) | void
