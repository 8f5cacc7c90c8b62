import {
  chooseStore
} from "./cli-vkr0j9a7.js";
import {
  tell,
  progress,
  count
} from "./cli-9zszz2hv.js";

// src/cli/commands/import.ts
import { resolve } from "node:path";
async function run(file, { db }) {
  const { store } = chooseStore(db);
  const added = await store.importOlder(resolve(file), (rows) => progress(`Read ${count(rows, "row")}...`));
  tell(added > 0 ? `Imported ${count(added, "row")} into ${store.path}.` : "There are no new rows to import.");
  if (added > 0 && store.retentionDays > 0) {
    tell(`Rows older than retentionDays (${store.retentionDays}) count in the totals, but are not kept.`);
  }
}
export {
  run
};
