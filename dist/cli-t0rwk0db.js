import {
  chooseStore
} from "./cli-219nxg05.js";
import"./cli-jsmwg419.js";
import {
  registerStore
} from "./cli-jr3dahae.js";
import"./cli-kzyzb9h2.js";
import"./cli-cjbwmdv5.js";
import {
  projectPaths
} from "./cli-z950tm7e.js";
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
