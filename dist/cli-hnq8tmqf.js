import {
  chooseStore
} from "./cli-akv404ce.js";
import {
  registerStore
} from "./cli-pzm2w4v8.js";
import"./cli-gch7t14d.js";
import {
  projectPaths
} from "./cli-tpsgwrbq.js";
import {
  tell,
  progress,
  count
} from "./cli-4tm5rjkg.js";

// src/cli/commands/import.ts
import { resolve } from "node:path";
async function run(file, { db }) {
  const { store, config } = chooseStore(db);
  const added = await store.importOlder(resolve(file), (rows) => progress(`Read ${count(rows, "row")}...`));
  if (config)
    registerStore(projectPaths(process.cwd()), config.adaptiveTelemetry.dbPath);
  tell(added > 0 ? `Imported ${count(added, "row")} into ${store.path}.` : "There are no new rows to import.");
  const retentionDays = config?.adaptiveTelemetry.retentionDays;
  if (added > 0 && retentionDays)
    tell(`The plugin will drop rows older than retentionDays (${retentionDays}). They stay in the totals.`);
}
export {
  run
};
