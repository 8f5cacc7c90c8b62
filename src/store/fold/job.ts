// Work that a fold does on the database while it holds the lock.
import type { Database, SqlJsStatic } from "sql.js"
import type { StoreFiles } from "../files.ts"
import type { FoldedSegment } from "../journal/segments.ts"

export interface FoldContext {
  db: Database
  sql: SqlJsStatic
  files: StoreFiles
  /** Call it often during long work, or another fold takes the lock. */
  touch(): void
}

export interface JobContext extends FoldContext {
  /** Drops expired rows and archives excess ones. Call it every few thousand added rows, to limit memory use. */
  expireAndArchive(): void
}

/**
 * Extra work on the up-to-date database, in the same commit. A job runs again if its fold loses the lock, so it must
 * not delete files itself. It can return a function that does so, which is called after the commit with
 * the segments that the fold has read.
 */
export type Job = (context: JobContext) => ((folded: FoldedSegment[]) => void) | void
