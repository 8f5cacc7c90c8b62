import {
  withSqlJs,
  chooseStore
} from "./cli-ev0a4k4j.js";
import {
  projectPaths,
  recordsFolder,
  snapshotsFolder,
  tell
} from "./cli-b5f3re32.js";
import {
  terminalSafe
} from "./cli-cf40ap1k.js";

// src/cli/commands/reset.ts
import { existsSync, rmSync } from "node:fs";
import { createInterface } from "node:readline";
var run = withSqlJs(async ({ yes, db }) => {
  const { store } = chooseStore(db);
  const paths = projectPaths(process.cwd());
  const folders = db === undefined ? [recordsFolder(paths), snapshotsFolder(paths)] : [];
  if (!store.exists() && !folders.some(existsSync))
    return tell(`There is nothing to erase at ${store.path}.`);
  store.refuseIfForeign();
  if (!yes && !await confirm(`Erase everything in ${store.path}?`))
    throw new Error("Nothing was erased.");
  if (store.exists())
    await store.reset();
  for (const folder of folders)
    rmSync(folder, { recursive: true, force: true });
  tell(`Erased everything in ${store.path}.`);
});
async function confirm(question) {
  if (!process.stdin.isTTY)
    throw new Error("There is no terminal to ask on, so nothing was erased. Add --yes to go ahead.");
  process.stderr.write(`${terminalSafe(question)} [y/N] `);
  const lines = createInterface({ input: process.stdin });
  const { value: answer = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}
export {
  run
};
