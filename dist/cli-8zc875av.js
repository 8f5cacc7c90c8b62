import {
  chooseStore
} from "./cli-0xn38x67.js";
import {
  registerStore
} from "./cli-keff7dbp.js";
import {
  projectPaths
} from "./cli-77xerh11.js";
import {
  tell,
  progress,
  count
} from "./cli-5rg3fmbn.js";

// src/cli/commands/import.ts
import { resolve } from "node:path";
async function run(file, { db }) {
  const { store, config } = chooseStore(db);
  const added = await store.importOlder(resolve(file), (rows) => progress(`Read ${count(rows, "row")}...`));
  if (config)
    registerStore(projectPaths(process.cwd()), config.adaptiveTelemetry.dbPath);
  tell(added > 0 ? `Imported ${count(added, "row")} into ${store.path}.` : "There are no new rows to import.");
  if (added > 0 && store.retentionDays > 0) {
    tell(`Rows older than retentionDays (${store.retentionDays}) count in the totals, but are not kept.`);
  }
}
export {
  run
};
