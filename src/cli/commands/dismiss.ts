// `companion dismiss`: takes a session off the list of what needs the user. It works with no host running.
import { basename } from "node:path"
import { projectPaths, recordsFolder } from "../../core/paths.ts"
import { hasRecord, leaveDismissal } from "../../core/roots/folder.ts"
import { type DirectStore, knownStores } from "../../store/index.ts"
import { refuseInsideOpenCode } from "../inside-opencode.ts"
import { projectFolders } from "../../core/project-folders.ts"
import { chooseExistingStore, storeAt } from "../store.ts"
import { tell } from "../terminal.ts"

export async function run(session: string, { db }: { db?: string }): Promise<void> {
  refuseInsideOpenCode("Nothing can be dismissed", "/companion")
  const id = session.trim()
  const paths = projectPaths(process.cwd())
  const known = knownStores(paths.dataDir, () => {})
  let storeDir: string | undefined
  for (const each of projectFolders(paths)) if (hasRecord(recordsFolder({ storeDir: each }), id)) storeDir ??= each

  const named = db === undefined ? undefined : [chooseExistingStore(db).store]
  // A session at rest loses its record after a week, and is then found only by reading the stores.
  const stores = storeDir
    ? (named ?? known.flatMap(({ label, dbPath }) => (label === basename(storeDir) ? storeAt(dbPath) : [])))
    : await firstWith(
        id,
        named ?? [chooseExistingStore(undefined).store, ...known.map(({ dbPath }) => storeAt(dbPath))],
      )
  if (!storeDir && stores.length === 0)
    throw new Error(`No session "${id}" is recorded. Use its id as companion report gives it.`)

  const at = Date.now()
  if (storeDir) leaveDismissal(recordsFolder({ storeDir }), id, at)
  for (const store of stores) store.append({ type: "dismissed", at, session: id })
  tell(`Dismissed ${id}. A prompt that is still open, or a turn that hangs, stays listed.`)
}

async function firstWith(id: string, stores: DirectStore[]): Promise<DirectStore[]> {
  for (const store of stores) if (store.exists() && (await store.hasRoot(id).catch(() => false))) return [store]
  return []
}
