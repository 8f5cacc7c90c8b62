import {
  chooseStore
} from "./cli-rnqxah2p.js";
import {
  registerStore
} from "./cli-x813p8fh.js";
import {
  projectPaths
} from "./cli-9kcda21p.js";
import {
  tell,
  progress,
  count
} from "./cli-xf17dmmz.js";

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
