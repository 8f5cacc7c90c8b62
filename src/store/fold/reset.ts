// Erases everything that the store holds.
import { rmSync } from "node:fs"
import { join } from "node:path"
import { textsOf } from "../database/database.ts"
import { namesIn, SET_ASIDE_PREFIX } from "../files.ts"
import type { Job } from "./job.ts"

// `segments` is kept: it records that the journal has been read. Without it, the next fold would restore the rows.
const ERASED_TABLES = `
  SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('segments', 'identity', 'sqlite_sequence')`

export const resetJob: Job = ({ db, files }) => {
  for (const table of textsOf(db, ERASED_TABLES)) db.run(`DELETE FROM "${table}"`)
  // Listed before the commit, because a file that appears later was made after the reset and must be kept.
  const paths = [
    ...pathsIn(files.archives),
    ...pathsIn(files.exports),
    files.hints,
    ...pathsIn(files.folder, SET_ASIDE_PREFIX),
  ]
  return () => {
    for (const path of paths) rmSync(path, { force: true, recursive: true })
  }
}

function pathsIn(folder: string, prefix = ""): string[] {
  return namesIn(folder)
    .filter((name) => name.startsWith(prefix))
    .map((name) => join(folder, name))
}
