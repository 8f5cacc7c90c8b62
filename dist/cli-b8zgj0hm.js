import {
  projectPaths,
  HOW_TO_GET_DATA,
  chooseExistingStore,
  catchUp
} from "./cli-vkr0j9a7.js";
import {
  print,
  tell,
  progress,
  count
} from "./cli-9zszz2hv.js";

// src/cli/commands/export.ts
import { createHash } from "node:crypto";
import { basename, dirname, parse } from "node:path";
var ROWS_PER_UPDATE = 1e4;
async function run({ format, project, db }) {
  if (project !== undefined && format !== "prometheus")
    throw new Error("--project only labels metrics. Add --format prometheus, or name another store with --db.");
  const { store } = chooseExistingStore(db);
  await catchUp(store);
  if (format !== "prometheus")
    return print(await store.rows(format, withProgress));
  const lines = await store.metrics(project ?? projectLabel(store.path, db !== undefined));
  if (lines.every((line) => line.startsWith("#")))
    tell(HOW_TO_GET_DATA);
  await print(lines);
}
function* withProgress(rows) {
  let done = 0;
  for (const row of rows) {
    if (++done % ROWS_PER_UPDATE === 0 && !process.stdout.isTTY)
      progress(`Exported ${count(done, "row")}...`);
    yield row;
  }
  progress("");
  if (done === 0)
    tell(HOW_TO_GET_DATA);
}
function projectLabel(database, isAnotherStore) {
  const { storeDir, dataDir } = projectPaths(process.cwd());
  if (!isAnotherStore)
    return basename(storeDir);
  const { dir, name, base } = parse(database);
  if (dirname(dir) === dataDir && base === "telemetry.db")
    return basename(dir);
  return `${name}-${createHash("sha256").update(database).digest("hex").slice(0, 12)}`;
}
export {
  run
};
