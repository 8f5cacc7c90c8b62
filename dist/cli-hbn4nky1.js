import {
  reusedBuffer,
  StoreProblem,
  DURATION_BOUNDS,
  DURATION_BUCKETS,
  loadSqlJs,
  openForReading,
  select,
  EXPORT_COLUMNS,
  serialize,
  ExportedRow,
  projectPaths,
  DB_ARG,
  HOW_TO_GET_DATA,
  chooseExistingStore,
  catchUp
} from "./cli-vsa0g2mr.js";
import {
  spellOut,
  print,
  tell,
  progress,
  count
} from "./cli-gc8s4313.js";

// src/cli/commands/export.ts
import { createHash } from "node:crypto";
import { basename, dirname, parse as parse2 } from "node:path";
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
    const allocate = reusedBuffer();
    for (const { name, records } of archives) {
      if (skip < records)
        yield* readArchive(sql, join(files.archives, name), skip, allocate);
      skip = Math.max(0, skip - records);
    }
    yield* callsOf(live, skip);
  } finally {
    live.close();
  }
}
function* readArchive(sql, path, skip, allocate) {
  let archive;
  try {
    archive = openForReading(sql, path, allocate);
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

// src/cli/prometheus.ts
import * as v2 from "valibot";
var ACTOR = { agent: "agent", model: "model" };
var CALL = { tool: "tool_name", ...ACTOR, outcome: "outcome" };
var COUNTERS = [
  {
    name: "companion_tool_calls_total",
    help: "Recorded tool calls. Identical calls in quick succession count once.",
    from: "daily_calls",
    labels: CALL,
    sums: ["records"]
  },
  {
    name: "companion_input_tokens_total",
    help: "Tokens that models read.",
    from: "daily_steps",
    labels: ACTOR,
    sums: ["tokens_in"]
  },
  {
    name: "companion_output_tokens_total",
    help: "Tokens that models wrote.",
    from: "daily_steps",
    labels: ACTOR,
    sums: ["tokens_out"]
  },
  {
    name: "companion_cost_dollars_total",
    help: "The cost of model steps, as the host reports it.",
    from: "daily_steps",
    labels: ACTOR,
    sums: ["cost"]
  },
  {
    name: "companion_questions_total",
    help: "Questions that were answered, held or deferred.",
    from: "daily_activity WHERE type = 'question' AND action != 'closed'",
    labels: { agent: "agent", action: "action" },
    sums: ["count"]
  },
  {
    name: "companion_repairs_total",
    help: "Subagent results that the task guard stepped in on.",
    from: "daily_activity WHERE type = 'repair'",
    labels: { ...ACTOR, problem: "cause", remedy: "action" },
    sums: ["count"]
  }
];
var DURATION = {
  name: "companion_tool_duration_seconds",
  help: "How long tool calls took, for those that were timed.",
  from: "daily_calls",
  labels: CALL,
  sums: ["duration_sum", ...DURATION_BUCKETS]
};
var Row = v2.record(v2.string(), v2.union([v2.string(), v2.number()]));
function* prometheusLines(db, project) {
  for (const counter of COUNTERS) {
    yield header(counter, "counter");
    for (const [labels, [total]] of seriesOf(db, counter, project))
      yield `${counter.name}{${labels}} ${total}
`;
  }
  yield header(DURATION, "histogram");
  for (const [labels, [totalMs = 0, ...buckets]] of seriesOf(db, DURATION, project)) {
    if (buckets.some((calls) => calls > 0))
      yield* histogram(labels, totalMs, buckets);
  }
}
var header = ({ name, help }, type) => `# HELP ${name} ${help}
# TYPE ${name} ${type}
`;
function* histogram(labels, totalMs, buckets) {
  let soFar = 0;
  for (const [index, calls] of buckets.entries()) {
    const boundMs = DURATION_BOUNDS[index];
    soFar += calls;
    yield `${DURATION.name}_bucket{${labels},le="${boundMs === undefined ? "+Inf" : boundMs / 1000}"} ${soFar}
`;
  }
  yield `${DURATION.name}_sum{${labels}} ${totalMs / 1000}
`;
  yield `${DURATION.name}_count{${labels}} ${soFar}
`;
}
function seriesOf(db, { from, labels, sums }, project) {
  const groups = Object.values(labels).join();
  const totals = sums.map((column) => `total(${column}) AS ${column}`).join();
  const series = new Map;
  for (const row of select(db, Row, `SELECT ${groups}, ${totals} FROM ${from} GROUP BY ${groups} ORDER BY ${groups}`)) {
    const pairs = Object.entries(labels).map(([name, column]) => label(name, String(row[column])));
    const key = [label("project", project), ...pairs].join();
    const added = sums.map((column, index) => Number(row[column]) + (series.get(key)?.[index] ?? 0));
    series.set(key, added);
  }
  return series;
}
function label(name, value) {
  const spelt = value.replace(/(?!\n)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, spellOut);
  return `${name}="${spelt.replace(/["\\]/g, "\\$&").replaceAll(`
`, "\\n")}"`;
}

// src/cli/commands/export.ts
var ROWS_PER_UPDATE = 1e4;
var export_default = defineCommand({
  meta: { name: "export", description: "Print every recorded call, oldest first, or the totals for Prometheus" },
  args: {
    format: {
      type: "enum",
      options: ["json", "csv", "prometheus"],
      default: "json",
      description: "The output's format"
    },
    project: { type: "string", valueHint: "name", description: "The project label of the Prometheus metrics" },
    ...DB_ARG
  },
  async run({ args: { format, project, db } }) {
    if (project !== undefined && format !== "prometheus")
      throw new Error("--project only labels metrics. Add --format prometheus, or name another store with --db.");
    const store = chooseExistingStore(db);
    await catchUp(store);
    if (format !== "prometheus")
      return printRows(store.files, format);
    await printMetrics(store.files, project ?? projectLabel(store.files, db !== undefined));
  }
});
async function printRows(files, format) {
  const sql = await loadSqlJs();
  let rows = 0;
  function* counted() {
    for (const row of readRows(sql, files)) {
      if (++rows % ROWS_PER_UPDATE === 0 && !process.stdout.isTTY)
        progress(`Exported ${count(rows, "row")}...`);
      yield row;
    }
    progress("");
    if (rows === 0)
      tell(HOW_TO_GET_DATA);
  }
  await print(serialize(counted(), format));
}
async function printMetrics(files, project) {
  const db = openForReading(await loadSqlJs(), files.database);
  if (!db)
    return tell(HOW_TO_GET_DATA);
  const lines = [...prometheusLines(db, project)];
  db.close();
  if (lines.every((line) => line.startsWith("#")))
    tell(HOW_TO_GET_DATA);
  await print(lines);
}
function projectLabel({ database }, isAnotherStore) {
  const { storeDir, dataDir } = projectPaths(process.cwd());
  if (!isAnotherStore)
    return basename(storeDir);
  const { dir, name, base } = parse2(database);
  if (dirname(dir) === dataDir && base === "telemetry.db")
    return basename(dir);
  return `${name}-${createHash("sha256").update(database).digest("hex").slice(0, 12)}`;
}
export {
  export_default as default
};
