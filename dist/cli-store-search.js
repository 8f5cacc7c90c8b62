import {
  withSqlJs,
  storeAt,
  chooseExistingStore
} from "./cli-ev0a4k4j.js";
import"./cli-b5f3re32.js";

// src/cli/store-search.ts
var namedStore = (db) => chooseExistingStore(db).store.path;
var storeWithRoot = withSqlJs(async (id, db, known) => {
  const others = db === undefined ? known.map(({ dbPath }) => storeAt(dbPath)) : [];
  for (const store of [chooseExistingStore(db).store, ...others])
    if (store.exists() && await store.hasRoot(id).catch(() => false))
      return store.path;
  throw new Error(`No session "${id}" is recorded. Use its id as companion report gives it.`);
});
export {
  namedStore,
  storeWithRoot
};
