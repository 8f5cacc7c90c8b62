// Finds the store in which `companion dismiss` notes a dismissal. Each function gives its path, or throws.
import type { KnownStore } from "../store/index.ts"
import { withSqlJs } from "../support/node-deadlock.ts"
import { chooseExistingStore, storeAt } from "./store.ts"

export const namedStore = (db: string) => chooseExistingStore(db).store.path

/** It looks in `--db` alone, or else in this project's store and then in the others. */
export const storeWithRoot = withSqlJs(async (id: string, db: string | undefined, known: KnownStore[]) => {
  const others = db === undefined ? known.map(({ dbPath }) => storeAt(dbPath)) : []
  for (const store of [chooseExistingStore(db).store, ...others])
    if (store.exists() && (await store.hasRoot(id).catch(() => false))) return store.path
  throw new Error(`No session "${id}" is recorded. Use its id as companion report gives it.`)
})
