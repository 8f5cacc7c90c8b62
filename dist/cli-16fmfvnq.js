import {
  SET_ASIDE_PREFIX,
  namesIn,
  textsOf,
  DB_ARG,
  chooseStore,
  exists,
  runFold
} from "./cli-vsa0g2mr.js";
import {
  terminalSafe,
  tell
} from "./cli-gc8s4313.js";

// src/cli/commands/reset.ts
import { createInterface } from "node:readline";
import { defineCommand } from "citty";

// src/features/adaptive-telemetry/store/reset.ts
import { rmSync } from "node:fs";
import { join } from "node:path";
var ERASED_TABLES = `
  SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('segments', 'identity', 'sqlite_sequence')`;
var resetJob = ({ db, files }) => {
  for (const table of textsOf(db, ERASED_TABLES))
    db.run(`DELETE FROM "${table}"`);
  const paths = [
    ...pathsIn(files.archives),
    ...pathsIn(files.exports),
    files.hints,
    ...pathsIn(files.folder, SET_ASIDE_PREFIX)
  ];
  return () => {
    for (const path of paths)
      rmSync(path, { force: true, recursive: true });
  };
};
function pathsIn(folder, prefix = "") {
  return namesIn(folder).filter((name) => name.startsWith(prefix)).map((name) => join(folder, name));
}

// src/cli/commands/reset.ts
var reset_default = defineCommand({
  meta: { name: "reset", description: "Erase everything that is recorded for this project" },
  args: { yes: { type: "boolean", description: "Do not ask first" }, ...DB_ARG },
  async run({ args }) {
    const store = chooseStore(args.db);
    const { database } = store.files;
    if (!exists(store))
      return tell(`There is nothing to erase at ${database}.`);
    if (!args.yes && !await confirm(`Erase everything in ${database}?`))
      throw new Error("Nothing was erased.");
    await runFold(store, [resetJob]);
    tell(`Erased everything in ${database}.`);
  }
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
  reset_default as default
};
