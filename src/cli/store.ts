// The store that a command works on: the one that the hosts use for this directory, unless `--db` names another.
import { resolve } from "node:path"
import type { Config } from "../config/load.ts"
import { defaultDbPath, type ProjectPaths } from "../core/paths.ts"
import { describeSetAside, type DirectStore, openDirectStore, usableDbPath } from "../store/index.ts"
import { quoteForShell } from "../support/text.ts"
import { readSetup } from "./setup.ts"
import { progress, tell } from "./terminal.ts"

export const HOW_TO_GET_DATA =
  "Nothing is recorded yet. Run OpenCode in this project with the plugin installed, or name another store with --db."

interface Chosen {
  store: DirectStore
  /** Absent for a store that `--db` names, whose project may be set up in another way. */
  config?: Config
}

export function storeAt(dbPath: string): DirectStore {
  return openDirectStore(dbPath, {
    onFoldStart: () => progress("Updating the store. This waits if another process is writing..."),
    onFoldEnd: (setAside) => (setAside ? tell(describeSetAside(dbPath, setAside)) : progress("")),
  })
}

export function chooseStore(db: string | undefined): Chosen {
  if (db !== undefined) return { store: storeAt(resolve(db)) }
  const { paths, loaded } = readSetup()
  const { config, problems } = loaded
  // The broken part of the config may be `dbPath` itself, and then the command would use the wrong store.
  const blockingProblem = problems.find(({ disables }) => disables.includes("adaptiveTelemetry"))
  if (blockingProblem) throw new Error(`${blockingProblem.message} Mend it, or name the store with --db.`)
  for (const { message } of problems) tell(message)
  const store = storeAt(config.adaptiveTelemetry.dbPath)
  for (const message of describeFallback(paths, store)) tell(message)
  return { store, config }
}

/** Where the plugin has recorded, if it refuses `dbPath`. */
export function describeFallback(paths: ProjectPaths, { path }: DirectStore): string[] {
  const fallback = defaultDbPath(paths)
  if (usableDbPath(path, fallback, () => {}) === path || !storeAt(fallback).exists()) return []
  return [
    `While dbPath is refused, the plugin records in another store: companion report --db ${quoteForShell(fallback)}`,
  ]
}

/** For commands that only read. If `--db` names a store that does not exist, it is treated as a typo. */
export function chooseExistingStore(db: string | undefined): Chosen {
  const chosen = chooseStore(db)
  if (db !== undefined && !chosen.store.exists())
    throw new Error(`There is no store at ${chosen.store.path}. Check --db.`)
  return chosen
}
