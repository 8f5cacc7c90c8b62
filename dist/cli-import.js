import {
  withSqlJs,
  counted,
  chooseStore
} from "./cli-ev0a4k4j.js";
import {
  projectPaths,
  tell,
  progress
} from "./cli-b5f3re32.js";
import {
  registerStore
} from "./cli-av3p7p5c.js";

// src/cli/commands/import.ts
import { resolve } from "node:path";
var run = withSqlJs(async (file, { db }) => {
  const { store, config } = chooseStore(db);
  const added = await store.importOlder(resolve(file), (rows) => progress(`Read ${counted(rows, "row")}...`));
  if (config)
    registerStore(projectPaths(process.cwd()), config.adaptiveTelemetry.dbPath);
  tell(added > 0 ? `Imported ${counted(added, "row")} into ${store.path}.` : "There are no new rows to import.");
  const retentionDays = config?.adaptiveTelemetry.retentionDays;
  if (added > 0 && retentionDays)
    tell(`The plugin will drop rows older than retentionDays (${retentionDays}). They stay in the totals.`);
});
export {
  run
};
