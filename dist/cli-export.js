import {
  withSqlJs,
  counted,
  prometheusLines,
  HOW_TO_GET_DATA,
  chooseExistingStore
} from "./cli-ev0a4k4j.js";
import {
  projectPaths,
  printsToTerminal,
  print,
  tell,
  progress
} from "./cli-b5f3re32.js";
import {
  readAllStores
} from "./cli-zpetcrg5.js";
import"./cli-av3p7p5c.js";
import {
  shortHash
} from "./cli-cf40ap1k.js";

// src/cli/commands/export.ts
import { basename, dirname, parse } from "node:path";
var ROWS_PER_UPDATE = 1e4;
var run = withSqlJs(async ({ format, project, all, db }) => {
  if (project !== undefined && format !== "prometheus")
    throw new Error("--project only labels metrics. Add --format prometheus, or name another store with --db.");
  if (all) {
    if (format !== "prometheus")
      throw new Error("--all only exports metrics. Add --format prometheus, or export one store at a time.");
    const { results, warnings } = await readAllStores((store, label) => store.samples(label));
    for (const warning of warnings)
      tell(warning);
    return printMetrics(results);
  }
  const { store } = chooseExistingStore(db);
  if (format === "prometheus")
    return printMetrics(store.exists() ? [await store.samples(project ?? projectLabel(store.path, db !== undefined))] : []);
  const { stale } = await store.catchUp();
  if (stale)
    tell(`${stale} The latest events are missing below.`);
  await print(await store.rows(format, withProgress));
});
async function printMetrics(stores) {
  const lines = stores.length > 0 ? [...prometheusLines(stores)] : [];
  if (lines.every((line) => line.startsWith("#")))
    tell(HOW_TO_GET_DATA);
  await print(lines);
}
function* withProgress(rows) {
  let done = 0;
  for (const row of rows) {
    if (++done % ROWS_PER_UPDATE === 0 && !printsToTerminal())
      progress(`Exported ${counted(done, "row")}...`);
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
  return `${name}-${shortHash(database, 12)}`;
}
export {
  run
};
