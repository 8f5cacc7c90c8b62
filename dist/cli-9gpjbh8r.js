import {
  featureSwitches,
  DAY_MS,
  utcDay,
  FILE_MODE,
  ifPresent,
  DURATION_BOUNDS,
  DURATION_BUCKETS,
  loadSqlJs,
  openForReading,
  emptyDatabase,
  select,
  toJson,
  readSummary,
  isCurrent,
  JUDGED,
  summarise,
  projectPaths,
  DB_ARG,
  HOW_TO_GET_DATA,
  chooseExistingStore,
  catchUp
} from "./cli-vsa0g2mr.js";
import {
  describeTrend,
  repairLabel,
  describeProblem,
  describeRemedy,
  describeErrorClass,
  describeRepair,
  describeReason,
  passedOver,
  formatCount,
  formatSuccess,
  formatTypical,
  formatCost,
  formatTime
} from "./cli-9tq6c3ya.js";
import {
  readSetup
} from "./cli-s74x1xfa.js";
import {
  terminalSafe,
  errorCode,
  shorten,
  useColor,
  print,
  tell
} from "./cli-gc8s4313.js";
import {
  version
} from "./cli-ppdw5x02.js";

// src/cli/commands/report.ts
import { realpathSync, writeFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import { defineCommand } from "citty";

// src/features/adaptive-telemetry/report/index.ts
import * as v5 from "valibot";

// src/features/adaptive-telemetry/report/decisions.ts
import * as v2 from "valibot";

// src/contracts/report.ts
import * as v from "valibot";
var count = v.number();
var name = v.string();
var tally = { calls: count, failures: count };
var QuestionEntry = v.object({
  type: v.literal("question"),
  action: v.picklist(["answered", "waiting", "deferred"]),
  at: v.number(),
  sessionId: name,
  agent: name,
  reason: v.string(),
  steps: v.array(v.object({ text: v.string(), options: v.array(v.string()), picked: v.array(v.string()) }))
});
var RepairEntry = v.object({
  type: v.literal("repair"),
  at: v.number(),
  sessionId: name,
  childId: name,
  agent: name,
  model: name,
  problem: v.string(),
  remedy: v.string()
});
var Reliability = v.object({
  name,
  ...tally,
  typicalMs: v.nullable(v.number()),
  slower: v.boolean(),
  trend: v.picklist(["up", "down", "flat"]),
  daily: v.array(v.nullable(v.number()))
});
var Overview = v.object({
  generatedAt: v.number(),
  undecided: v.array(QuestionEntry),
  decided: v.array(v.variant("type", [QuestionEntry, RepairEntry])),
  omitted: count,
  tools: v.array(Reliability),
  models: v.array(Reliability)
});
var History = v.object({ overview: v.optional(Overview), warning: v.optional(v.string()) });

// src/features/adaptive-telemetry/report/decisions.ts
var WAITING_MS = 3 * DAY_MS;
var StoredQuestion = v2.object({
  ...QuestionEntry.entries,
  steps: v2.pipe(v2.string(), v2.parseJson(), QuestionEntry.entries.steps)
});
function readDecisions(db, since, limit) {
  const latest = `questions WHERE id IN (SELECT max(id) FROM questions GROUP BY session_id, question_id)`;
  const undecidedRows = `${latest} AND (action = 'held' AND at >= ${since - WAITING_MS} OR action = 'deferred' AND at >= ${since})`;
  const answeredRows = `questions WHERE action = 'answered' AND at >= ${since}`;
  const repairRows = `repairs WHERE at >= ${since}`;
  const newest = `ORDER BY at DESC, id DESC LIMIT ${limit}`;
  const questions = (rows) => select(db, StoredQuestion, `SELECT 'question' AS type, replace(action, 'held', 'waiting') AS action, at, session_id AS sessionId, agent, reason,
        steps_json AS steps FROM ${rows} ${newest}`);
  const repairs = select(db, RepairEntry, `SELECT 'repair' AS type, *, session_id AS sessionId, child_id AS childId FROM ${repairRows} ${newest}`);
  const undecided = questions(undecidedRows);
  const decided = [...repairs, ...questions(answeredRows)].toSorted((a, b) => b.at - a.at).slice(0, limit);
  const counts = [undecidedRows, answeredRows, repairRows].map((rows) => `(SELECT count(*) FROM ${rows})`);
  const total = Number(db.exec(`SELECT ${counts.join(" + ")}`)[0]?.values[0]?.[0]);
  return { undecided, decided, omitted: total - undecided.length - decided.length };
}

// src/features/adaptive-telemetry/report/period.ts
import * as v3 from "valibot";
var dayOf = (now, daysAgo) => utcDay(Math.max(0, now - daysAgo * DAY_MS));
var inPeriod = ({ now, days }) => days === null ? "true" : `day >= '${dayOf(now, days)}'`;
var judgedCalls = (period) => `daily_calls WHERE ${JUDGED} AND ${inPeriod(period)}`;
var TALLY = "sum(records) AS calls, sum(iif(outcome = 'ok', 0, records)) AS failures";
var tally2 = { calls: v3.number(), failures: v3.number() };

// src/features/adaptive-telemetry/report/reliability.ts
import * as v4 from "valibot";
var SPARKLINE_DAYS = 14;
var Total = v4.object({ name: v4.string(), ...tally2, buckets: v4.pipe(v4.string(), v4.parseJson(), v4.array(v4.number())) });
var Day = v4.object({ name: v4.string(), day: v4.string(), ...tally2 });
function readReliability(db, column, period, trends) {
  const buckets = DURATION_BUCKETS.map((bucket) => `sum(${bucket})`).join();
  const totals = select(db, Total, `SELECT ${column} AS name, ${TALLY}, json_array(${buckets}) AS buckets FROM ${judgedCalls(period)} GROUP BY 1 HAVING sum(records) > 0`);
  const lately = select(db, Day, `SELECT ${column} AS name, day, ${TALLY} FROM ${judgedCalls({ ...period, days: SPARKLINE_DAYS })} GROUP BY 1, 2`);
  const rates = new Map(lately.map(({ name, day, calls, failures }) => [day + name, calls > 0 ? 1 - failures / calls : null]));
  const days = Array.from({ length: SPARKLINE_DAYS }, (_, index) => dayOf(period.now, SPARKLINE_DAYS - 1 - index));
  const trendOf = new Map(trends.map(({ group, trend }) => [group, trend]));
  return totals.map(({ buckets: counts, ...total }) => ({
    ...total,
    ...typicalDuration(counts),
    trend: trendOf.get(total.name) ?? "flat",
    daily: days.map((day) => rates.get(day + total.name) ?? null)
  })).toSorted((a, b) => sureFailureRate(b) - sureFailureRate(a) || b.calls - a.calls);
}
function typicalDuration(counts) {
  let remaining = counts.reduce((sum, count) => sum + count, 0) / 2;
  if (remaining === 0)
    return { typicalMs: null, slower: false };
  const bound = DURATION_BOUNDS[counts.findIndex((count) => (remaining -= count) <= 0)];
  return { typicalMs: bound ?? Math.max(...DURATION_BOUNDS), slower: bound === undefined };
}
function sureFailureRate({ calls, failures }) {
  if (failures === 0)
    return 0;
  const z = 1.96;
  const spread = z * Math.sqrt(failures * (calls - failures) / calls + z ** 2 / 4);
  return (failures + z ** 2 / 2 - spread) / (calls + z ** 2);
}

// src/features/adaptive-telemetry/report/index.ts
var REPORT_ENTRIES = 500;
var [name2, amount] = [v5.string(), v5.number()];
function readReport(db, { trends }, period) {
  const { now, days } = period;
  const calls = judgedCalls(period);
  const within = inPeriod(period);
  return {
    days,
    ...readReliabilities(db, trends, period),
    ...readDecisions(db, days === null ? 0 : now - days * DAY_MS, REPORT_ENTRIES),
    daily: select(db, v5.object({ day: name2, ...tally2, cost: amount }), `SELECT day, sum(calls) AS calls, sum(failures) AS failures, total(cost) AS cost FROM (
        SELECT day, ${TALLY}, 0 AS cost FROM ${calls} GROUP BY 1
        UNION ALL SELECT day, 0, 0, cost FROM daily_steps WHERE ${within}) GROUP BY 1 ORDER BY 1`),
    matrix: select(db, v5.object({ tool: name2, model: name2, ...tally2 }), `SELECT tool_name AS tool, model, ${TALLY} FROM ${calls} GROUP BY 1, 2`),
    errors: select(db, v5.object({ tool: name2, model: name2, errorClass: name2, ...tally2 }), `SELECT * FROM (
        SELECT tool_name AS tool, model, ifnull(nullif(error_class, ''), 'other') AS errorClass,
          sum(sum(records)) OVER (PARTITION BY tool_name, model) AS calls, sum(iif(outcome = 'ok', 0, records)) AS failures
        FROM ${calls} GROUP BY 1, 2, 3) WHERE failures > 0 ORDER BY failures DESC, 1, 2, 3`),
    repairs: select(db, v5.object({ model: name2, problem: name2, remedy: name2, count: amount }), `SELECT model, cause AS problem, action AS remedy, sum(count) AS count FROM daily_activity
      WHERE type = 'repair' AND ${within} GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1, 2, 3`),
    subagents: select(db, v5.object({ model: name2, ...tally2 }), `SELECT model, ${TALLY} FROM ${calls} AND kind = 'subagent' GROUP BY 1 ORDER BY failures DESC, 1`),
    usage: select(db, v5.object({ model: name2, steps: amount, tokensIn: amount, tokensOut: amount, cost: amount }), `SELECT model, sum(steps) AS steps, sum(tokens_in) AS tokensIn, sum(tokens_out) AS tokensOut, total(cost) AS cost
      FROM daily_steps WHERE ${within} GROUP BY 1 ORDER BY 5 DESC, 1`)
  };
}
function readReliabilities(db, trends, period) {
  return {
    generatedAt: period.now,
    tools: readReliability(db, "tool_name", period, trends.tool),
    models: readReliability(db, "model", period, trends.model)
  };
}

// src/features/adaptive-telemetry/report/load.ts
async function withDatabase(files, read) {
  const sql = await loadSqlJs();
  const db = openForReading(sql, files.database) ?? emptyDatabase(sql);
  try {
    const stamped = readSummary(files);
    return read(db, stamped && isCurrent(files, stamped) ? stamped.summary : summarise(db));
  } finally {
    db.close();
  }
}

// src/features/adaptive-telemetry/stats.ts
function statsOf({ records, confidenceSum, bands, byAgent, byTool }) {
  return {
    totalRecords: records,
    avgConfidence: records === 0 ? 0 : Math.round(confidenceSum / records * 100) / 100,
    recordsByConfidence: bands,
    recordsByAgent: Object.fromEntries(byAgent),
    recordsByTool: Object.fromEntries(byTool)
  };
}

// src/support/report-lines.ts
var MAX_TEXT = 300;
var MAX_NAME = 28;
var BARS = "▁▂▃▄▅▆▇█";
var line = (text, tone = "text", indent = 0) => ({
  text: terminalSafe(text),
  tone,
  indent
});
var section = (title, lines) => [line(title, "heading"), ...lines, line("")];
function clip(text) {
  if (text.length <= MAX_TEXT)
    return text;
  return shorten(text, MAX_TEXT / 2) + text.slice(-MAX_TEXT / 2).replace(/^[\udc00-\udfff]/, "");
}
function decisionLines({
  undecided,
  decided,
  omitted
}) {
  const entries = [...undecided, ...decided];
  if (entries.length === 0)
    return [line("Nothing was decided for you, and nothing needed repair.", "muted")];
  const rest = omitted > 0 ? [line(`And ${formatCount(omitted)} older ones.`, "muted")] : [];
  return [...entries.flatMap((entry) => entry.type === "repair" ? repairLines(entry) : questionLines(entry)), ...rest];
}
var origin = ({ at, sessionId }) => line(`${formatTime(at)} · ${sessionId}`, "muted", 2);
function repairLines(repair) {
  const label = repairLabel(repair);
  const [sign, tone] = label === "Repaired" ? ["+", "text"] : ["!", "warning"];
  return [line(`${sign} ${label}: ${describeRepair(repair)}`, tone), origin(repair)];
}
function questionLines(question) {
  const label = { answered: "✓ Answered", waiting: "? Waiting for you", deferred: "? Still undecided" }[question.action];
  const answered = question.action === "answered";
  const steps = question.steps.flatMap((step) => {
    const { text, picked } = step;
    const others = passedOver(step);
    return [
      line(`${label}: ${clip(text)}`, answered ? "text" : "warning"),
      ...picked.length > 0 ? [line(`Chose: ${clip(picked.join(", "))}`, "success", 2)] : [],
      ...others.length > 0 ? [line(`${answered ? "Passed over" : "Options"}: ${clip(others.join(", "))}`, "muted", 2)] : []
    ];
  });
  return [...steps, line(`Why: ${clip(describeReason(question))}`, "muted", 2), origin(question)];
}
function reliabilityLines(rows, width) {
  if (rows.length === 0)
    return [line("No calls are recorded for this period.", "muted")];
  const cells = rows.map((row) => [
    row.name,
    formatSuccess(row),
    formatCount(row.calls),
    formatTypical(row),
    describeTrend(row),
    row.daily.map((rate) => rate === null ? "·" : BARS[Math.floor(rate * (BARS.length - 1))]).join("")
  ]);
  const tones = rows.map(({ calls, failures, trend }) => {
    if (failures >= 3 && failures / calls > 0.3)
      return "error";
    return trend === "down" || failures / calls > 0.1 ? "warning" : "text";
  });
  return table(["", ">Success", ">Calls", ">Typical", "Trend", "14 days"], cells, width, tones);
}
function table(titles, rows, width, tones = []) {
  const all = [
    titles.map((title) => title.replace(">", "")),
    ...rows.map((row) => row.map((cell) => terminalSafe(clip(cell))))
  ];
  const widths = titles.map((_, column) => all.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0));
  const others = widths.slice(1).reduce((sum, next) => sum + next + 2, 0);
  const nameWidth = Math.max(0, Math.min(widths[0] ?? 0, MAX_NAME, width - others));
  return all.flatMap(([name = "", ...cells], index) => {
    const tone = index === 0 ? "muted" : tones[index - 1] ?? "text";
    const padded = cells.map((cell, at) => {
      const size = widths[at + 1] ?? 0;
      return titles[at + 1]?.startsWith(">") ? cell.padStart(size) : cell.padEnd(size);
    });
    const row = (first) => line([first.padEnd(nameWidth), ...padded].join("  ").trimEnd(), tone);
    return name.length > nameWidth ? [line(name, tone), row("")] : [row(name)];
  });
}
function featureLines(features, version, problems) {
  const states = Object.entries(features).map(([feature, on]) => `${feature} ${on ? "on" : "off"}`);
  return [
    line([`Companion ${version}`, ...states].join(" · "), "muted"),
    ...problems.map((problem) => line(problem, "error"))
  ];
}

// src/cli/report-text.ts
import { styleText } from "node:util";
var MAX_DECISIONS = 15;
var MAX_ERRORS = 15;
var STYLES = { heading: "bold", muted: "dim", success: "green", warning: "yellow", error: "red" };
function reportLines(report, width) {
  const decided = report.decided.slice(0, MAX_DECISIONS);
  const omitted = report.omitted + report.decided.length - decided.length;
  const period = report.days === null ? "all time" : `the last ${report.days === 1 ? "day" : `${report.days} days`}`;
  const tableSection = (title, titles, rows) => rows.length > 0 ? section(title, table(titles, rows, width)) : [];
  return [
    line(`${report.project}: ${period}`, "muted"),
    line(""),
    ...section("While you were away", decisionLines({ ...report, decided, omitted })),
    ...section("Tools, worst first", reliabilityLines(report.tools, width)),
    ...section("Models, worst first", reliabilityLines(report.models, width)),
    ...tableSection("What fails most", ["Tool", "Model", "Error", ">Failed", ">Of"], report.errors.slice(0, MAX_ERRORS).map((row) => [
      row.tool,
      row.model,
      describeErrorClass(row.errorClass),
      ...counts(row.failures, row.calls)
    ])),
    ...tableSection("Subagent calls, by the calling model", ["Model", ">Success", ">Calls"], report.subagents.map((row) => [row.model, formatSuccess(row), ...counts(row.calls)])),
    ...tableSection("Subagents that needed repair, by their own model", ["Model", ">Times", "What happened"], report.repairs.map(({ model, count, problem, remedy }) => [
      model || "unknown",
      ...counts(count),
      `${describeProblem(problem)}: ${describeRemedy(remedy)}`
    ])),
    ...tableSection("Tokens and cost", ["Model", ">Steps", ">Tokens in", ">Tokens out", ">Cost"], report.usage.map((row) => [
      row.model,
      ...counts(row.steps, row.tokensIn, row.tokensOut),
      formatCost(row.cost)
    ]))
  ];
}
var counts = (...amounts) => amounts.map(formatCount);
function toTerminal(lines, color) {
  const paint = (text, tone) => color && tone !== "text" ? styleText(STYLES[tone], text) : text;
  return lines.map(({ text, tone, indent }) => `${" ".repeat(indent)}${paint(text, tone)}
`).join("");
}

// src/cli/commands/report.ts
var PIPE_COLUMNS = 100;
var report_default = defineCommand({
  meta: { name: "report", description: "Show what was decided for you, what was repaired and what keeps failing" },
  args: {
    days: { type: "string", valueHint: "n", description: "Only the last n days, instead of all time" },
    json: { type: "boolean", description: "Print JSON" },
    html: { type: "string", valueHint: "file", description: "Write one self-contained page" },
    ...DB_ARG
  },
  async run({ args }) {
    const period = { now: Date.now(), days: parseDays(args.days) };
    const store = chooseExistingStore(args.db);
    await catchUp(store);
    const paths = projectPaths(process.cwd());
    const project = args.db === undefined ? paths.mainRoot : store.files.database;
    const { report, summary } = await withDatabase(store.files, (db, totals) => ({
      report: { project, ...readReport(db, totals, period) },
      summary: totals
    }));
    const empty = summary.records + report.daily.length + report.undecided.length + report.decided.length === 0;
    const config = args.db === undefined ? readSetup(paths, process.env).loaded.config : undefined;
    if (config && !config.adaptiveTelemetry.enabled)
      tell("History needs adaptiveTelemetry, which is switched off.");
    else if (empty)
      tell(HOW_TO_GET_DATA);
    if (args.html !== undefined)
      await writePage(resolve(args.html), report, store.files);
    if (args.json)
      return print([`${toJson({ stats: statsOf(summary), trends: summary.trends, ...report }, 2)}
`]);
    if (args.html !== undefined || empty)
      return;
    const status = config ? featureLines(featureSwitches(config), version, []) : [];
    return print([toTerminal([...reportLines(report, process.stdout.columns || PIPE_COLUMNS), ...status], useColor())]);
  }
});
function parseDays(days) {
  if (days === undefined)
    return null;
  if (!/^0*[1-9]\d{0,5}$/.test(days))
    throw new Error(`--days must be a whole number from 1 to 999999, not "${days}".`);
  return Number(days);
}
async function writePage(path, report, { database, folder }) {
  const real = (file) => ifPresent(() => realpathSync.native(file)) ?? file;
  if (real(path) === real(database) || real(path).startsWith(real(folder) + sep)) {
    throw new Error(`${path} is part of the store. Name another file for the page.`);
  }
  const { renderHtml } = await import("./cli-enagpsr5.js");
  const page = renderHtml(report);
  try {
    writeFileSync(path, page, { mode: FILE_MODE });
  } catch (error) {
    throw new Error(`${path} cannot be written (${errorCode(error)}). Name a file in a folder that you can write to.`);
  }
  tell(`Wrote ${path}.`);
}
export {
  report_default as default
};
