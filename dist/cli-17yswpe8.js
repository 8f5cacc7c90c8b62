import {
  uniqueName,
  ifPresent,
  StoreProblem,
  loadSqlJs,
  select,
  DB_ARG,
  chooseStore,
  runFold
} from "./cli-vsa0g2mr.js";
import {
  describeError,
  tell,
  progress,
  count
} from "./cli-gc8s4313.js";

// src/cli/commands/import.ts
import { resolve } from "node:path";
import { defineCommand } from "citty";

// src/features/adaptive-telemetry/store/import-ledger.ts
import * as v from "valibot";
var Entry = v.object({ source: v.string(), highest_id: v.number() });
function importedRanges(db, older) {
  return select(db, Entry, "SELECT * FROM imports").flatMap(({ source, highest_id: highest }) => {
    const [lowest, first, last] = source.split(" ");
    const range = { lowest: Number(lowest), highest };
    const ends = [
      { now: older.fingerprint(range.lowest), before: first },
      { now: older.fingerprint(highest), before: last }
    ].filter(({ now }) => now !== undefined);
    if (!ends.some(({ now, before }) => now === before))
      return [];
    if (ends.every(({ now, before }) => now === before))
      return [range];
    throw new StoreProblem(`${older.path} began as a copy of a file that is already imported, and the two have grown apart. ` + "Nothing was imported; delete the rows that they share from a copy of it, and import that.");
  });
}
function noteImport(db, older, { lowest, highest }) {
  const source = [lowest, older.fingerprint(lowest), older.fingerprint(highest)].join(" ");
  db.run("INSERT OR REPLACE INTO imports VALUES (?, ?, ?)", [source, highest, Date.now()]);
}

// src/features/adaptive-telemetry/store/import.ts
var ROWS_PER_BATCH = 5000;
var UNKNOWN = "unknown";
function importJob(older, onProgress) {
  return ({ db, touch, makeRoom }) => {
    const taken = importedRanges(db, older);
    const insert = db.prepare(`
      INSERT INTO calls (key, at, task_id, model, agent, tool_name, tokens_in, tokens_out, exit_code, confidence,
        signal_json, prompt_hash, provider, kind, outcome, error_class)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?9, ?10, ?11, ?12, '', 'other', iif(?9, 'exit', 'ok'), iif(?9, 'nonzero_exit', NULL))`);
    const batch = uniqueName();
    let added = 0;
    let whole;
    for (const row of older.rowsFrom(Number.MIN_SAFE_INTEGER)) {
      touch();
      whole = { lowest: whole?.lowest ?? row.id, highest: row.id };
      if (taken.some(({ lowest, highest }) => lowest <= row.id && row.id <= highest))
        continue;
      const names = [row.model, row.agent, row.tool_name].map((name) => name ?? UNKNOWN);
      const measures = [row.tokens_in, row.tokens_out, row.exit_code, row.confidence, row.signal_json, row.prompt_hash];
      insert.run([`${batch}-${row.id}`, row.timestamp, row.task_id, ...names, ...measures]);
      if (++added % ROWS_PER_BATCH !== 0)
        continue;
      makeRoom();
      onProgress(added);
    }
    insert.free();
    onProgress(added);
    if (whole && added > 0)
      noteImport(db, older, whole);
  };
}

// src/features/adaptive-telemetry/store/older-database.ts
import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import * as v2 from "valibot";
var MAX_MEGABYTES = 512;
var TIMESTAMP = /^\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:\.\d+)?Z?$/;
var A_TIME = "a UTC time such as 2026-01-31 23:59:00";
var A_FRACTION = "a number from 0 to 1";
var text = v2.nullable(v2.pipe(v2.union([v2.string(), v2.number()], "text"), v2.transform(String)));
var amount = v2.nullable(v2.number("a number"));
var OlderRow = v2.object({
  id: v2.number("a number"),
  task_id: text,
  model: text,
  agent: text,
  tool_name: text,
  tokens_in: amount,
  tokens_out: amount,
  exit_code: amount,
  confidence: v2.pipe(v2.number(A_FRACTION), v2.minValue(0, A_FRACTION), v2.maxValue(1, A_FRACTION)),
  signal_json: text,
  prompt_hash: text,
  timestamp: v2.pipe(v2.string(A_TIME), v2.regex(TIMESTAMP, A_TIME), v2.transform((time) => Date.parse(`${time.replace(" ", "T").replace("Z", "")}Z`)), v2.check((at) => at >= 0, A_TIME))
});
var COLUMNS = Object.keys(OlderRow.entries).join();
function openOlderDatabase(sql, path) {
  const db = load(sql, path);
  function* rowsFrom(firstId) {
    const statement = db.prepare(`SELECT ${COLUMNS} FROM telemetry_v2 WHERE id >= ? ORDER BY id`, [firstId]);
    try {
      while (statement.step())
        yield parseRow(statement.getAsObject(), path);
    } finally {
      statement.free();
    }
  }
  return {
    path,
    rowsFrom,
    fingerprint(id) {
      const [row] = rowsFrom(id);
      if (row?.id !== id)
        return;
      const fixed = [row.id, row.timestamp, row.task_id, row.tool_name, row.agent, row.model];
      return createHash("sha256").update(String(fixed)).digest("hex").slice(0, 16);
    },
    close: () => db.close()
  };
}
function load(sql, path) {
  const refuse = (cause) => new StoreProblem(`${path} ${cause}`);
  const stats = ifPresent(() => statSync(path));
  if (!stats?.isFile())
    throw refuse("is not a file. Give the path of the older plugin's .opencode_telemetry.db.");
  if (stats.size > MAX_MEGABYTES * 1024 * 1024) {
    throw refuse(`is over ${MAX_MEGABYTES} MB. Split it into copies that each keep a range of ids.`);
  }
  if (ifPresent(() => statSync(`${realpathSync(path)}-wal`))?.size) {
    const quoted = process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", `'\\''`)}'`;
    throw refuse(`has rows in its -wal file. Quit OpenCode, then run: sqlite3 ${quoted} "PRAGMA wal_checkpoint(TRUNCATE)"`);
  }
  const db = new sql.Database(readFileSync(path));
  try {
    db.exec(`SELECT ${COLUMNS} FROM telemetry_v2 LIMIT 1`);
    return db;
  } catch (error) {
    db.close();
    throw refuse(`is not the older plugin's .opencode_telemetry.db: ${describeError(error)}.`);
  }
}
function parseRow(row, path) {
  const parsed = v2.safeParse(OlderRow, row, { abortEarly: true });
  if (parsed.success)
    return parsed.output;
  const [issue] = parsed.issues;
  const column = v2.getDotPath(issue) ?? "";
  throw new StoreProblem(`${path}, row ${row.id}: ${column} must be ${issue.message}, not ${JSON.stringify(row[column]).slice(0, 60)}. ` + "Nothing was imported; mend or delete that row.");
}

// src/cli/commands/import.ts
var import_default = defineCommand({
  meta: { name: "import", description: "Add the rows of the older adaptive plugin, leaving its file as it is" },
  args: { file: { type: "positional", required: true, description: "Its .opencode_telemetry.db" }, ...DB_ARG },
  async run({ args }) {
    const store = chooseStore(args.db);
    const older = openOlderDatabase(await loadSqlJs(), resolve(args.file));
    let added = 0;
    await runFold(store, [importJob(older, (rows) => progress(`Read ${count(added = rows, "row")}...`))]);
    older.close();
    tell(added > 0 ? `Imported ${count(added, "row")} into ${store.files.database}.` : "There are no new rows to import.");
    if (added > 0 && store.retentionDays > 0) {
      tell(`Rows older than retentionDays (${store.retentionDays}) count in the totals, but are not kept.`);
    }
  }
});
export {
  import_default as default
};
