// `companion dismiss`: takes a session off the list of what needs the user. It works with no host running.
import { basename } from "node:path"
import { projectPaths, recordsFolder } from "../../core/paths.ts"
import { projectFolders } from "../../core/project-folders.ts"
import { hasRecord, leaveDismissal } from "../../core/roots/folder.ts"
import { appendEvent, knownStores } from "../../store/index.ts"
import { refuseInsideOpenCode } from "../inside-opencode.ts"
import { tell } from "../terminal.ts"

/** The code that reads a store is large, and a session with a record needs none of it. */
const storeSearch = () => import("../store-search.ts")

export async function run(session: string, { db }: { db?: string }): Promise<void> {
  refuseInsideOpenCode("Nothing can be dismissed", "/companion")
  const id = session.trim()
  const paths = projectPaths(process.cwd())
  const known = knownStores(paths.dataDir, () => {})
  let storeDir: string | undefined
  for (const each of projectFolders(paths)) if (hasRecord(recordsFolder({ storeDir: each }), id)) storeDir ??= each

  let dbPaths: string[]
  // A session at rest loses its record after a week, and is then found only by reading the stores.
  if (!storeDir) dbPaths = [await (await storeSearch()).storeWithRoot(id, db, known)]
  else if (db !== undefined) dbPaths = [(await storeSearch()).namedStore(db)]
  else dbPaths = known.flatMap(({ label, dbPath }) => (label === basename(storeDir) ? dbPath : []))

  const at = Date.now()
  if (storeDir) leaveDismissal(recordsFolder({ storeDir }), id, at)
  for (const dbPath of dbPaths) appendEvent(dbPath, { type: "dismissed", at, session: id })
  tell(`Dismissed ${id}. A prompt that is still open, or a turn that hangs, stays listed.`)
}
