// Erases everything that the store holds.
import { rmSync } from "node:fs"
import { textsOf } from "../database/database.ts"
import { blankFolded } from "../journal/segments.ts"
import { ownFiles } from "../ownership.ts"
import type { Job } from "./job.ts"

// `segments` is kept: it records that the journal has been read. Without it, the next fold would restore the rows.
const ERASED_TABLES = `
  SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('segments', 'identity', 'sqlite_sequence')`

export const resetJob: Job = ({ db, files }) => {
  for (const table of textsOf(db, ERASED_TABLES)) db.run(`DELETE FROM "${table}"`)
  // Listed before the commit, because a file that appears later was made after the reset and must be kept.
  const paths = (["archive", "export", "hint", "setAside", "unwritten"] as const).flatMap((kind) =>
    ownFiles(files, kind),
  )
  return (segments) => {
    for (const path of paths) rmSync(path, { force: true })
    // The segments that are left are open in some process, and hold the text of questions.
    for (const segment of segments) blankFolded(segment)
  }
}
