import {
  featureSwitches,
  projectPaths,
  failureRate,
  isFailing,
  toJson,
  HOW_TO_GET_DATA,
  chooseExistingStore,
  catchUp
} from "./cli-vkr0j9a7.js";
import {
  version
} from "./cli-ppdw5x02.js";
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
} from "./cli-ht3pwvy9.js";
import {
  terminalSafe,
  errorCode,
  shorten,
  useColor,
  print,
  tell
} from "./cli-9zszz2hv.js";

// src/cli/commands/report.ts
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";

// src/report/json.ts
var withoutWhy = (entry) => ({ ...entry, why: undefined });
var publicFields = (report) => ({
  ...report,
  undecided: report.undecided.map(withoutWhy),
  decided: report.decided.map((entry) => entry.type === "question" ? withoutWhy(entry) : entry)
});

// src/report/lines.ts
import stringWidth from "string-width";
var MAX_TEXT = 300;
var MAX_NAME = 28;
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
var padding = (text, columns) => " ".repeat(Math.max(0, columns - stringWidth(text)));
function table(titles, rows, width, tones = []) {
  const all = [
    titles.map((title) => title.replace(">", "")),
    ...rows.map((row) => row.map((cell) => terminalSafe(clip(cell))))
  ];
  const widths = titles.map((_, column) => all.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? "")), 0));
  const others = widths.slice(1).reduce((sum, next) => sum + next + 2, 0);
  const nameWidth = Math.max(0, Math.min(widths[0] ?? 0, MAX_NAME, width - others));
  return all.flatMap(([name = "", ...cells], index) => {
    const tone = index === 0 ? "muted" : tones[index - 1] ?? "text";
    const padded = cells.map((cell, at) => {
      const gap = padding(cell, widths[at + 1] ?? 0);
      return titles[at + 1]?.startsWith(">") ? gap + cell : cell + gap;
    });
    const row = (first) => line([first + padding(first, nameWidth), ...padded].join("  ").trimEnd(), tone);
    return stringWidth(name) > nameWidth ? [line(name, tone), row("")] : [row(name)];
  });
}

// src/report/sections.ts
var BARS = "▁▂▃▄▅▆▇█";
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
  const subquestions = question.steps.flatMap((subquestion) => {
    const { text, picked } = subquestion;
    const others = passedOver(subquestion);
    return [
      line(`${label}: ${clip(text)}`, answered ? "text" : "warning"),
      ...picked.length > 0 ? [line(`Chose: ${clip(picked.join(", "))}`, "success", 2)] : [],
      ...others.length > 0 ? [line(`${answered ? "Passed over" : "Options"}: ${clip(others.join(", "))}`, "muted", 2)] : []
    ];
  });
  return [...subquestions, line(`Why: ${clip(describeReason(question))}`, "muted", 2), origin(question)];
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
  const tones = rows.map((row) => {
    if (isFailing(row))
      return "error";
    return row.trend === "down" || failureRate(row) > 0.1 ? "warning" : "text";
  });
  return table(["", ">Success", ">Calls", ">Typical", "Trend", "14 days"], cells, width, tones);
}
function featureLines(features, version, problems) {
  const states = Object.entries(features).map(([feature, on]) => `${feature} ${on ? "on" : "off"}`);
  return [
    line([`Companion ${version}`, ...states].join(" · "), "muted"),
    ...problems.map((problem) => line(problem, "error"))
  ];
}

// src/report/html/index.ts
var renderHtml = async (report) => (await import("./cli-hfpbgj9v.js")).renderPage(report);

// src/report/text.ts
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

// src/store/stats.ts
function statsOf({ records, confidenceSum, bands, byAgent, byTool }) {
  return {
    totalRecords: records,
    avgConfidence: records === 0 ? 0 : Math.round(confidenceSum / records * 100) / 100,
    recordsByConfidence: bands,
    recordsByAgent: Object.fromEntries(byAgent),
    recordsByTool: Object.fromEntries(byTool)
  };
}

// src/cli/commands/report.ts
var PIPE_COLUMNS = 100;
async function run({ days, json, html, db }) {
  const period = { now: Date.now(), days: parseDays(days) };
  const { store, config } = chooseExistingStore(db);
  await catchUp(store);
  const { report: figures, summary } = await store.report(period);
  const report = { project: db === undefined ? projectPaths(process.cwd()).mainRoot : store.path, ...figures };
  const empty = summary.records + report.daily.length + report.undecided.length + report.decided.length === 0;
  if (config && !config.adaptiveTelemetry.enabled)
    tell("History needs adaptiveTelemetry, which is switched off.");
  else if (empty)
    tell(HOW_TO_GET_DATA);
  if (html !== undefined)
    await writePage(resolve(html), report, store);
  if (json)
    return print([`${toJson({ stats: statsOf(summary), trends: summary.trends, ...publicFields(report) }, 2)}
`]);
  if (html !== undefined || empty)
    return;
  const status = config ? featureLines(featureSwitches(config), version, []) : [];
  return print([toTerminal([...reportLines(report, process.stdout.columns || PIPE_COLUMNS), ...status], useColor())]);
}
function parseDays(days) {
  if (days === undefined)
    return null;
  if (!/^0*[1-9]\d{0,5}$/.test(days))
    throw new Error(`--days must be a whole number from 1 to 999999, not "${days}".`);
  return Number(days);
}
async function writePage(path, report, store) {
  if (store.owns(path))
    throw new Error(`${path} is part of the store. Name another file for the page.`);
  const page = await renderHtml(report);
  try {
    writeFileSync(path, page, { mode: 384 });
  } catch (error) {
    throw new Error(`${path} cannot be written (${errorCode(error)}). Name a file in a folder that you can write to.`);
  }
  tell(`Wrote ${path}.`);
}
export {
  run
};
