import {
  hasRecord,
  leaveDismissal,
  projectFolders
} from "./cli-a5pextkg.js";
import {
  storeAt,
  chooseExistingStore
} from "./cli-akv404ce.js";
import {
  knownStores
} from "./cli-pzm2w4v8.js";
import"./cli-gch7t14d.js";
import {
  isInsideOpenCode
} from "./cli-2wyhdxxs.js";
import {
  projectPaths,
  recordsFolder
} from "./cli-tpsgwrbq.js";
import {
  tell
} from "./cli-4tm5rjkg.js";

// src/cli/commands/dismiss.ts
import { basename } from "node:path";
async function run(session, { db }) {
  if (isInsideOpenCode())
    throw new Error("Nothing can be dismissed from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or /companion.");
  const id = session.trim();
  const paths = projectPaths(process.cwd());
  const known = knownStores(paths.dataDir, () => {});
  let storeDir;
  for (const each of projectFolders(paths))
    if (hasRecord(recordsFolder({ storeDir: each }), id))
      storeDir ??= each;
  const named = db === undefined ? undefined : [chooseExistingStore(db).store];
  const stores = storeDir ? named ?? known.flatMap(({ label, dbPath }) => label === basename(storeDir) ? storeAt(dbPath) : []) : await firstWith(id, named ?? [chooseExistingStore(undefined).store, ...known.map(({ dbPath }) => storeAt(dbPath))]);
  if (!storeDir && stores.length === 0)
    throw new Error(`No session "${id}" is recorded. Use its id as companion report gives it.`);
  const at = Date.now();
  if (storeDir)
    leaveDismissal(recordsFolder({ storeDir }), id, at);
  for (const store of stores)
    store.append({ type: "dismissed", at, session: id });
  tell(`Dismissed ${id}. A prompt that is still open, or a turn that hangs, stays listed.`);
}
async function firstWith(id, stores) {
  for (const store of stores)
    if (store.exists() && await store.hasRoot(id).catch(() => false))
      return [store];
  return [];
}
export {
  run
};
