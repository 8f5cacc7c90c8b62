import {
  namesIn2,
  writeWhole
} from "./cli-vdjsdxgg.js";
import {
  storeAt,
  chooseExistingStore
} from "./cli-219nxg05.js";
import"./cli-jsmwg419.js";
import {
  knownStores
} from "./cli-jr3dahae.js";
import"./cli-kzyzb9h2.js";
import {
  projectFolders
} from "./cli-8mhkjp90.js";
import"./cli-cjbwmdv5.js";
import {
  refuseInsideOpenCode
} from "./cli-hxyz5f0m.js";
import {
  projectPaths,
  recordsFolder
} from "./cli-z950tm7e.js";
import {
  tell
} from "./cli-4tm5rjkg.js";

// src/cli/commands/dismiss.ts
import { basename } from "node:path";

// src/core/roots/folder.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
var INSTANCE_ID = /^[\da-f-]{36}$/;
var ENDING = ".json";
var fileIn = (place, id) => join(place, encodeURIComponent(id) + ENDING);
var holdersIn = (folder) => namesIn2(join(folder, "held")).flatMap((name) => INSTANCE_ID.test(name) ? join(folder, "held", name) : []);
var hasRecord = (folder, id) => [folder, ...holdersIn(folder)].some((place) => existsSync(fileIn(place, id)));
var dismissalsIn = (folder) => join(folder, "dismissed");
var leaveDismissal = (folder, id, at) => writeWhole(fileIn(dismissalsIn(folder), id), JSON.stringify(at));

// src/cli/commands/dismiss.ts
async function run(session, { db }) {
  refuseInsideOpenCode("Nothing can be dismissed", "/companion");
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
