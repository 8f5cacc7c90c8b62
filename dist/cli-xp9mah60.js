import {
  StoreProblem,
  loadSqlJs,
  openForReading,
  select,
  EXPORT_COLUMNS,
  serialize,
  ExportedRow,
  DB_ARG,
  HOW_TO_GET_DATA,
  chooseStore,
  catchUp
} from "./cli-jqk2mks9.js";
import {
  print,
  tell,
  progress,
  count
} from "./cli-d6cpmv08.js";

// src/cli/commands/export.ts
import { defineCommand } from "citty";

// src/features/adaptive-telemetry/store/rows.ts
import { join } from "node:path";
import * as v from "valibot";
var Archive = v.object({ name: v.string(), records: v.number() });
function* readRows(sql, files, { limit = Infinity } = {}) {
  const live = openForReading(sql, files.database);
  if (!live)
    return;
  try {
    const archives = select(live, Archive, "SELECT name, records FROM archives WHERE records > 0 ORDER BY first_at, name");
    const liveRows = Number(live.exec("SELECT count(*) FROM calls")[0]?.values[0]?.[0]);
    let skip = Math.max(0, archives.reduce((sum, { records }) => sum + records, liveRows) - limit);
    for (const { name, records } of archives) {
      if (skip < records)
        yield* readArchive(sql, join(files.archives, name), skip);
      skip = Math.max(0, skip - records);
    }
    yield* callsOf(live, skip);
  } finally {
    live.close();
  }
}
function* readArchive(sql, path, skip) {
  let archive;
  try {
    archive = openForReading(sql, path);
    if (!archive)
      throw new Error("it is missing");
    yield* callsOf(archive, skip);
  } catch (error) {
    const cause = error instanceof StoreProblem ? "it is not an archive" : error instanceof Error ? error.message : error;
    throw new StoreProblem(`The archive ${path} cannot be read: ${cause}. Restore it from a backup, or try again.`);
  } finally {
    archive?.close();
  }
}
function* callsOf(db, skip) {
  const statement = db.prepare(`SELECT ${EXPORT_COLUMNS.join()} FROM calls ORDER BY at, id LIMIT -1 OFFSET ${skip}`);
  while (statement.step())
    yield v.parse(ExportedRow, statement.getAsObject());
}

// src/cli/commands/export.ts
var ROWS_PER_UPDATE = 1e4;
var export_default = defineCommand({
  meta: { name: "export", description: "Print every recorded call, oldest first" },
  args: {
    format: { type: "enum", options: ["json", "csv"], default: "json", description: "The output's format" },
    ...DB_ARG
  },
  async run({ args }) {
    const store = chooseStore(args.db);
    await catchUp(store);
    const sql = await loadSqlJs();
    let rows = 0;
    function* counted() {
      for (const row of readRows(sql, store.files)) {
        if (++rows % ROWS_PER_UPDATE === 0 && !process.stdout.isTTY)
          progress(`Exported ${count(rows, "row")}...`);
        yield row;
      }
      progress("");
      if (rows === 0)
        tell(HOW_TO_GET_DATA);
    }
    await print(serialize(counted(), args.format));
  }
});
export {
  export_default as default
};
