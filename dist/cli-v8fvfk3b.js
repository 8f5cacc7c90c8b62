import {
  inboxOf,
  groupInterventions
} from "./cli-w3nbrm23.js";
import {
  strandedIn,
  describeQueue,
  describeTask
} from "./cli-qg82jhs9.js";
import {
  sum,
  addUp,
  FAILING,
  failureRate,
  isFailing,
  describeTrend,
  repairLabel,
  describeProblem,
  describeRemedy,
  describeErrorClass,
  describeRepair,
  describeReason,
  passedOver,
  formatCount,
  counted,
  NO_TEXT,
  describePeriod,
  formatSuccess,
  formatTypical,
  formatDuration,
  formatCost,
  formatTime,
  summaryOf,
  describeLines,
  describeFilesDoubt,
  countFiles,
  diffCommand,
  RULE_ADVICE,
  describeCheck,
  labelOf,
  lookOf,
  titleOf2,
  describeSession,
  sessionFacts,
  describeTotal,
  earlierNote,
  placeSession,
  describeLoop,
  loopNote,
  totalOf,
  describeCauses
} from "./cli-ev0a4k4j.js";
import {
  terminalSafe,
  DAY_MS
} from "./cli-cf40ap1k.js";

// src/report/html/markup.ts
class Markup {
  source;
  constructor(source) {
    this.source = source;
  }
}
function markup(literals, ...values) {
  return new Markup(literals.map((literal, index) => literal + sourceOf(values[index])).join(""));
}
function sourceOf(content) {
  if (content instanceof Markup)
    return content.source;
  if (Array.isArray(content))
    return content.map(sourceOf).join("");
  if (content === false || content === undefined)
    return "";
  return terminalSafe(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

// src/report/html/parts.ts
var SHOWN = 10;
function name(text) {
  const [first, ...rest] = (text || "unknown").split(/(?<=[_/])/);
  return markup`<bdi class="name">${first}${rest.map((word) => markup`<wbr>${word}`)}</bdi>`;
}
var success = (tally) => markup`<b>${formatSuccess(tally)}</b> <small>of ${formatCount(tally.attempts)}</small>`;
var card = (title, explanation, body) => markup`<section><h2>${title}</h2><p class="note">${explanation}</p>${body}</section>`;
function withShowMore(items, draw, shown = SHOWN) {
  if (items.length <= shown + 2)
    return draw(items);
  const rest = items.slice(shown);
  return markup`${draw(items.slice(0, shown))}
    <details><summary>${formatCount(rest.length)} more</summary>${draw(rest)}</details>`;
}
function table(rows, columns, className = "") {
  const headings = Object.keys(columns).map((heading) => markup`<th scope="col">${heading}</th>`);
  const cells = (row) => Object.values(columns).map((cell, index) => index === 0 ? markup`<th scope="row">${cell(row)}</th>` : markup`<td>${cell(row)}</td>`);
  return withShowMore(rows, (some) => markup`<table class="${className}"><thead><tr>${headings}</tr></thead>
      <tbody>${some.map((row) => markup`<tr>${cells(row)}</tr>`)}</tbody></table>`);
}
var copyable = (label, text) => markup`<span class="copyable"><code class="command" aria-hidden="true">${text}</code><input readonly aria-label="${label}" value="${text}"></span>`;

// src/report/html/decisions.ts
function handledForYou({ decided, omitted }) {
  if (decided.length === 0)
    return false;
  const cut = omitted > 0 ? ` Older entries that are not listed: ${formatCount(omitted)}.` : "";
  return card("Handled for you", `Automatic answers and repaired subagent results, newest first.${cut}`, withShowMore(decided, entries, 8));
}
var entries = (list) => markup`<ul class="entries">${list.map((entry) => entry.type === "repair" ? repair(entry) : question(entry))}</ul>`;
function question(entry) {
  const subquestions = entry.steps.map((subquestion) => {
    const { text, picked } = subquestion;
    const others = passedOver(subquestion);
    return markup`<h3 dir="auto">${text || NO_TEXT}</h3><p class="options">
      ${picked.length > 0 && markup`Chose ${picked.map((option) => markup`<bdi class="picked">${option}</bdi> `)}`}
      ${others.length > 0 && (picked.length > 0 ? "over" : "Options:")}
      ${others.map((option) => markup`<bdi>${option}</bdi> `)}</p>`;
  });
  return markup`<li class="answered">${origin(entry.isOverruled ? "Overruled" : "Answered", entry)}${subquestions}
    <p>That was ${describeReason(entry)}.</p></li>`;
}
var repair = (entry) => markup`<li>${origin(repairLabel(entry), entry)}<h3>${describeRepair(entry)}</h3>
    <p>It ran on ${name(entry.model)}${entry.child ? markup`, as <bdi>${entry.child}</bdi>` : false}.</p></li>`;
var origin = (label, { at, session }) => markup`<p class="origin"><b>${label}</b> <time datetime="${new Date(at).toISOString()}">${formatTime(at)}</time>
    in <bdi>${describeSession(session)}</bdi></p>`;

// src/report/html/headlines.ts
var FEW_CALLS = 10;
function figures({ tools, models, usage }) {
  const total = addUp(tools);
  const steps = sum(usage, (model) => model.steps);
  const errors = sum(models, (model) => model.providerErrors);
  return markup`<dl class="figures">${[
    figure("Success", formatSuccess(total), `of ${counted(total.attempts, "tool call")}`),
    figure("Provider errors", formatCount(errors), `in ${counted(steps + errors, "request")}`, errors > 0),
    figure("Cost", formatCost(sum(usage, ({ cost }) => cost)), `for ${counted(steps, "model step")}`)
  ]}</dl>`;
}
function failures(report) {
  const worsening = report.tools.filter(({ trend }) => trend === "down").map((tool) => markup`<li><h3>${name(tool.name)} is getting worse</h3>
        <p>Its latest calls went worse than those before. Overall, ${succeeded(tool)}.</p></li>`);
  const items = [...failingPairs(report), ...worsening];
  if (items.length === 0)
    return false;
  return card("What keeps failing", `Tools that fail over ${100 * FAILING.rateAbove}% of the time with a model, or are getting worse.`, withShowMore(items, (some) => markup`<ul class="entries failing">${some}</ul>`, 3));
}
function failingPairs({ matrix, errors }) {
  return matrix.filter((pair) => pair.attempts >= FEW_CALLS && isFailing(pair)).toSorted((a, b) => b.failedAttempts - a.failedAttempts).map((pair) => {
    const others = addUp(matrix.filter(({ tool, model }) => tool === pair.tool && model !== pair.model));
    const commonest = errors.find(({ tool, model }) => tool === pair.tool && model === pair.model);
    const contrast = `, against ${formatSuccess(others)} of ${formatCount(others.attempts)} with other models`;
    return markup`<li><h3>${name(pair.tool)} often fails with ${name(pair.model)}</h3>
        <p>${succeeded(pair)}${others.attempts > 0 && contrast}.
        ${commonest && `Commonest error: ${describeErrorClass(commonest.errorClass)}.`}</p></li>`;
  });
}
var succeeded = (tally) => `${formatSuccess(tally)} of ${counted(tally.attempts, "call")} succeeded`;
var figure = (label, value, detail, urgent = false) => markup`<div class="${urgent && "urgent"}"><dt>${label}</dt><dd><b>${value}</b> <small>${detail}</small></dd></div>`;

// src/report/html/heat-map.ts
import { scaleThreshold } from "d3-scale";
var LEGEND = ["over 95%", "85–95%", "65–85%", "under 65%"];
var heatOf = scaleThreshold([0.05, 0.15, 0.35], [0, 1, 2, 3]);
function heatMap({ matrix, tools, models }) {
  if (models.length < 2 || !matrix.some(({ attempts }) => attempts >= FEW_CALLS))
    return false;
  const pairs = new Map(matrix.map((pair) => [JSON.stringify([pair.tool, pair.model]), pair]));
  const row = (tool) => markup`<tr><th scope="row">${name(tool.name)}</th>
      ${models.map((model) => cell(pairs.get(JSON.stringify([tool.name, model.name]))))}</tr>`;
  const grid = (some) => markup`<div class="scrolls" tabindex="0" role="group" aria-label="Success by tool and model"><table class="heat">
      <thead><tr><th scope="col">Tool</th>${models.map((model) => markup`<th scope="col">${name(model.name)}</th>`)}</tr></thead>
      <tbody>${some.map(row)}</tbody></table></div>`;
  const legend = LEGEND.map((label, heat) => markup`<span class="heat-${heat}">${label}</span> `);
  return card("Which model breaks which tool", `How many calls succeeded. A pair with fewer than ${FEW_CALLS} calls is not shaded.`, markup`<p class="legend">${legend}</p>${withShowMore(tools, grid)}`);
}
function cell(pair) {
  if (!pair?.attempts)
    return markup`<td><small>no calls</small></td>`;
  return markup`<td class="${pair.attempts < FEW_CALLS ? "few" : `heat-${heatOf(failureRate(pair))}`}">${success(pair)}</td>`;
}

// src/report/html/queues.ts
import { basename } from "node:path";
function queueEntry(queue) {
  const tasks = ["done", "running", "left"].flatMap((stage) => queue[stage].map((task) => markup`<li><bdi>${describeTask(task)}</bdi> <small>${stage !== "done" && stage}</small></li>`));
  return markup`<li class="${strandedIn(queue) > 0 && "waiting"}"><h3><span class="state">Queue</span> <bdi>${basename(queue.directory)}</bdi></h3>
    <p class="why">${describeQueue(queue)}</p>${withShowMore(tasks, (some) => markup`<ul class="files">${some}</ul>`, 20)}</li>`;
}
function calmQueues({ queues }) {
  const calm = queues.filter((queue) => strandedIn(queue) === 0);
  return calm.length > 0 && card("Queue", "Each task is a session of its own.", markup`<ul class="entries">${calm.map(queueEntry)}</ul>`);
}

// src/report/html/session-details.ts
var FILES_SHOWN = 4;
var heading = (session) => markup`<h3><span class="state">${labelOf(session)}</span> <bdi>${titleOf2(session)}</bdi></h3>`;
function details(session, { loops }, questions) {
  const { id, reason, outcome, check, refusals, files } = session;
  const loop = loopNote(session, loops);
  const summary = summaryOf(session);
  const checked = check && !outcome && !reason.includes("Its check") && describeCheck({ ...check, isBlind: false });
  return [
    markup`<p class="why" dir="auto">${reason} ${checked || ""}</p>`,
    questions,
    refusals.map(({ rule }) => rule !== null && markup`<p>${RULE_ADVICE}</p>${copyable("The rule", rule)}`),
    loop && markup`<p class="loop">${loop}</p>`,
    summary && markup`<p class="said">It said: <q dir="auto">${summary}</q></p>`,
    fileList(session),
    markup`<p>${sessionFacts(session).join(" · ")}</p>`,
    copyable("The command that opens it", session.command),
    files.length > 0 && copyable("The command that shows its changes", diffCommand(id))
  ];
}
function fileList(session) {
  const { files, omittedFiles, filesDoubt } = session;
  if (files.length === 0)
    return false;
  const row = (file) => markup`<li><bdi>${file.path}</bdi> <small>${describeLines(file)}</small></li>`;
  return markup`<p>${countFiles(session)}${omittedFiles > 0 && `, of which ${formatCount(files.length)} are listed`}.
    ${filesDoubt !== null && describeFilesDoubt(filesDoubt)}</p>
    ${withShowMore(files, (some) => markup`<ul class="files">${some.map(row)}</ul>`, FILES_SHOWN)}`;
}

// src/report/html/inbox.ts
function needsYou(report) {
  const entries = inboxOf(report);
  const queues = report.queues.filter((queue) => strandedIn(queue) > 0);
  if (entries.length + queues.length === 0)
    return false;
  function entry({ name, session, questions }) {
    const asked = questions.map(question2);
    return session ? markup`<li class="${lookOf(session)}">${heading(session)}${details(session, report, asked)}</li>` : markup`<li class="deferred"><h3><bdi>${titleOf2(name)}</bdi></h3>${asked}</li>`;
  }
  return card("What needs you", "Answer or dismiss these with /companion in OpenCode. Tab selects a command for copying.", markup`<ul class="entries needs">${entries.map(entry)}${queues.map(queueEntry)}</ul>`);
}
function question2(entry) {
  const { action, at, steps, session } = entry;
  const subquestions = steps.map(({ text, options }) => markup`<p class="asks" dir="auto">${text || NO_TEXT}</p>
      <p class="options">${options.map((option) => markup`<bdi>${option}</bdi> `)}</p>`);
  return markup`<div class="question"><p class="origin"><b>${action === "deferred" ? "Deferred" : "Waiting"}</b> ${formatTime(at)}
    ${session.childTitle !== null && markup`in <bdi>${session.childTitle || "a subagent"}</bdi>`} · ${describeReason(entry)}</p>${subquestions}</div>`;
}

// src/report/html/interventions.ts
function stepsTaken(report) {
  const groups = groupInterventions(report);
  if (groups.length === 0)
    return false;
  return card("Steps taken for you", "What away mode and the task guard did in each session, and why.", withShowMore(groups, (some) => markup`<ul class="entries">${some.map(group)}</ul>`, 8));
}
var group = ({ root, rows }) => markup`<li><h3><bdi>${placeSession(root)}</bdi></h3><ol class="steps">${rows.map(row)}</ol></li>`;
function row({ at, sentence, subagent, question, leavesWorkUndone, steps }) {
  const text = markup`${subagent !== null && markup`In <bdi>${subagent}</bdi> · `}${sentence}
    ${question ? markup`<q dir="auto">${question}</q>` : false}`;
  const each = steps.map((step) => markup`<li>${time(step.at)}<div>${step.sentence}</div></li>`);
  const body = steps.length > 1 ? markup`<details><summary>${text}</summary><ol class="steps">${each}</ol></details>` : text;
  return markup`<li>${time(at)}<div class="${leavesWorkUndone && "left"}">${body}</div></li>`;
}
var time = (at) => markup`<time datetime="${new Date(at).toISOString()}">${formatTime(at)}</time>`;

// src/report/html/sessions.ts
import { scaleTime } from "d3-scale";

// src/report/html/charts.ts
import { scaleLinear, scaleUtc } from "d3-scale";
import { line } from "d3-shape";
var AXIS_HEIGHT = 22;
var FEWEST_DAYS = 3;
var MOST_DOTS = 62;
var timeOf = ({ day }) => Date.parse(day);
var percent = (value) => `${value.toFixed(2)}%`;
var formatDay = (at) => new Date(at).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });
var pathThrough = (points) => line().defined((point) => point !== null).x((point) => point?.[0] ?? 0).y((point) => point?.[1] ?? 0)(points) ?? "";
function successChart(daily) {
  const days = daily.filter(({ attempts }) => attempts > 0);
  const x = timeScale(days);
  const rateOf = (day) => 100 * (1 - failureRate(day));
  const lowest = Math.min(90, ...days.map(rateOf));
  const y = scaleLinear([lowest, 100], [116, 8]).nice(3);
  const points = days.flatMap((day, index) => {
    const before = days[index - 1];
    const point = [x(timeOf(day)), y(rateOf(day))];
    return before && timeOf(day) - timeOf(before) > DAY_MS ? [null, point] : [point];
  });
  const describe = (day) => `${formatSuccess(day)} of ${counted(day.attempts, "call")}`;
  const dot = (day) => markup`<circle cx="${percent(x(timeOf(day)))}" cy="${y(rateOf(day))}" r="3">${tooltip(day, describe)}</circle>`;
  return markup`<svg class="chart" height="128" role="img" aria-label="Success rate on each day">
      ${y.ticks(3).map((tick) => gridLine(y(tick), `${tick}%`))}
      <svg viewBox="0 0 100 128" preserveAspectRatio="none"><path d="${pathThrough(points)}"/></svg>
      ${days.length <= MOST_DOTS && days.map(dot)}
    </svg>
    ${columns(days, { label: "Calls on each day", height: 44, amount: (day) => day.attempts, format: formatCount, describe })}`;
}
var costChart = (days) => columns(days, {
  label: "Cost on each day",
  height: 80,
  amount: (day) => day.cost,
  format: formatCost,
  describe: (day) => formatCost(day.cost)
});
function sparkline(rates) {
  if (rates.filter((rate) => rate !== null).length < FEWEST_DAYS)
    return false;
  const x = scaleLinear([0, rates.length - 1], [4, 96]);
  const y = scaleLinear([0, 1], [21, 3]);
  const points = rates.map((rate, index) => rate === null ? null : [x(index), y(rate)]);
  const latest = points.findLast((point) => point !== null) ?? null;
  return markup`<svg class="spark" viewBox="0 0 100 24" preserveAspectRatio="none" aria-hidden="true">
    <path d="${pathThrough(points)}"/><path class="latest" d="${pathThrough([latest])}"/></svg>`;
}
var bar = (share) => markup`<svg class="bar" aria-hidden="true"><rect width="${percent(100 * share)}" height="100%" rx="2"/></svg>`;
function columns(days, { label, height, amount, format, describe }) {
  const x = timeScale(days);
  const most = Math.max(...days.map(amount));
  const y = scaleLinear([0, most], [height, 10]);
  const width = Math.min(6, 0.7 * (x(DAY_MS) - x(0)));
  const column = (day) => markup`<rect x="${percent(x(timeOf(day)) - width / 2)}" width="${percent(width)}" y="${y(amount(day))}"
      height="${height - y(amount(day))}" rx="1.5">${tooltip(day, describe)}</rect>`;
  const dates = x.ticks(4).filter((tick) => tick.getTime() % DAY_MS === 0).map((tick) => markup`<text class="date" x="${percent(x(tick))}" y="${height + 17}">${formatDay(tick)}</text>`);
  return markup`<svg class="chart" height="${height + AXIS_HEIGHT}" role="img" aria-label="${label}">
    ${gridLine(y(most), format(most))}${gridLine(height, format(0))}${days.map(column)}${dates}</svg>`;
}
function timeScale(days) {
  const times = days.map(timeOf);
  return scaleUtc([Math.min(...times) - DAY_MS / 2, Math.max(...times) + DAY_MS / 2], [0, 100]);
}
var gridLine = (y, label) => markup`<line x2="100%" y1="${y}" y2="${y}"/><text x="-8" y="${y + 4}">${label}</text>`;
var tooltip = (day, describe) => markup`<title>${formatDay(timeOf(day))}: ${describe(day)}</title>`;

// src/report/html/sessions.ts
var LANES_SHOWN = 25;
var THINNEST_SPAN = 0.4;
var HEIGHTS = { working: markup`height="16"`, waiting: markup`y="3.5" height="9"`, dead: markup`y="6.5" height="3"` };
var KINDS = { working: "Worked", waiting: "Waited for you", dead: "Dead time" };
function timeline(report) {
  const { sessions, hours, generatedAt, loops } = report;
  if (sessions.length === 0)
    return false;
  const start = Math.min(generatedAt - 1, ...sessions.map(({ spans }) => spans[0]?.from ?? Infinity));
  const x = scaleTime([start, generatedAt], [0, 100]);
  function bar({ kind, cause, from, to }) {
    const width = Math.max(THINNEST_SPAN, x(to) - x(from));
    const label = `${KINDS[kind]}${cause ? ` (${cause})` : ""}: ${formatTime(from)}, ${formatDuration(to - from)}`;
    return markup`<rect class="span-${kind}" x="${percent(Math.min(x(from), 100 - width))}" width="${percent(width)}" ${HEIGHTS[kind]}><title>${label}</title></rect>`;
  }
  const ticks = x.ticks(6).filter((tick) => x(tick) > 5 && x(tick) < 95);
  const grid = ticks.map((tick) => markup`<line x1="${percent(x(tick))}" x2="${percent(x(tick))}" y2="100%"/>`);
  const axis = ticks.map((tick) => markup`<text x="${percent(x(tick))}" y="12">${tickLabel(tick)}</text>`);
  const lane = (session) => markup`<li class="${lookOf(session)}"><details${loopNote(session, loops) && !session.needsYou ? " open" : ""}>
      <summary>${heading(session)}<svg class="lane" role="img" aria-label="${describeSpans(session)}">${grid}${session.spans.map(bar)}</svg>
      <small>${formatCost(session.cost)}</small></summary>${details(session, report)}</details></li>`;
  return card("Timeline", `From ${formatTime(start)} to ${formatTime(generatedAt)}. Open a lane for its files, its check and its commands.`, [
    hourFigures(hours),
    markup`<div class="axis"><svg aria-hidden="true">${axis}</svg></div>`,
    withShowMore(sessions, (some) => markup`<ul class="lanes">${some.map(lane)}</ul>`, LANES_SHOWN)
  ]);
}
function tickLabel(tick) {
  const [day = "", time = ""] = formatTime(tick.getTime()).split(", ");
  if (tick.getSeconds() > 0)
    return `:${tick.getSeconds()}`;
  return time === "00:00" ? day : time;
}
var describeSpans = ({ spans }) => spans.slice(-5).map(({ kind, from, to }) => `${KINDS[kind]} ${formatDuration(to - from)}`).join(", ");
function hourFigures({ workedMs, waitedMs, deadMs }) {
  const figure = (kind, ms, causes = "") => markup`<div><dt><svg class="key" aria-hidden="true"><rect class="span-${kind}" width="100%" ${HEIGHTS[kind]}/></svg>${KINDS[kind]}</dt>
      <dd><b>${formatDuration(ms)}</b> <small>${causes}</small></dd></div>`;
  return markup`<dl class="hours">${figure("working", workedMs)}${figure("waiting", totalOf(waitedMs), describeCauses(waitedMs))}
    ${figure("dead", totalOf(deadMs), describeCauses(deadMs))}</dl>`;
}
function loopsCard({ loops }) {
  if (loops.length === 0)
    return false;
  const entries = loops.map((loop) => markup`<li><h3>${describeLoop(loop)}</h3>
      <p>${formatTime(loop.at)}, with ${name(loop.model)}, in <bdi>${describeSession(loop.session)}</bdi></p></li>`);
  return card("Loops", "The same call, failing again and again. Longest first.", withShowMore(entries, (some) => markup`<ul class="entries failing">${some}</ul>`, 3));
}

// src/report/html/statistics.ts
var compact = new Intl.NumberFormat("en", { notation: "compact" });
function successOverTime({ daily }) {
  if (daily.filter(({ attempts }) => attempts > 0).length < FEWEST_DAYS)
    return false;
  return card("Success over time", "The line is the share of tool calls that succeeded each day. The bars count the calls.", successChart(daily));
}
function reliability(subject, rows) {
  if (rows.length === 0)
    return false;
  return card(`Reliability by ${subject.toLowerCase()}`, `Worst first.${rows.some(({ daily }) => sparkline(daily)) ? " Each line is the daily success rate of the last 14 days, from 0 to 100%." : ""}`, table(rows, {
    [subject]: (row) => name(row.name),
    Success: (row) => [
      success(row),
      row.providerErrors > 0 && markup`<small class="errors">${counted(row.providerErrors, "provider error")}</small>`
    ],
    "Usual time": formatTypical,
    Trend: (row) => markup`<span class="trend ${row.trend}">${sparkline(row.daily)}${describeTrend(row)}</span>`
  }, "reliability"));
}
function errorClasses({ errors }) {
  const most = errors[0]?.failedAttempts;
  if (!most)
    return false;
  return card("Why calls failed", "Most frequent first, out of all calls of that tool with that model.", table(errors, {
    Tool: ({ tool, model }) => markup`${name(tool)} <small>with ${name(model)}</small>`,
    Error: ({ errorClass }) => describeErrorClass(errorClass),
    Failed: ({ failedAttempts: failures, attempts: calls }) => markup`<b>${formatCount(failures)}</b> <small>of ${formatCount(calls)}</small>${bar(failures / most)}`
  }));
}
function subagents(report) {
  if (report.subagents.length + report.repairs.length === 0)
    return false;
  const launches = table(report.subagents, { "Calling model": ({ model }) => name(model), Success: success });
  const repairs = table(report.repairs, {
    "Subagent's model": ({ model }) => name(model),
    "What happened": ({ problem, remedy }) => markup`It ${describeProblem(problem)}: <small>${describeRemedy(remedy)}</small>`,
    Times: ({ count }) => markup`<b>${formatCount(count)}</b>`
  }, "repairs");
  return card("Subagents", "How their runs ended, and which results needed a repair.", [
    report.subagents.length > 0 && launches,
    report.repairs.length > 0 && repairs
  ]);
}
function tokensAndCost({ usage, daily }) {
  if (usage.length === 0)
    return false;
  return card("Tokens and cost", "As OpenCode reported them. A step is one request to a model.", [
    daily.filter(({ cost }) => cost > 0).length >= FEWEST_DAYS && costChart(daily),
    table(usage, {
      Model: ({ model }) => name(model),
      Tokens: ({ tokensIn, tokensOut }) => markup`${compact.format(tokensIn)} in <small>${compact.format(tokensOut)} out</small>`,
      Cost: ({ cost, steps }) => markup`<b>${formatCost(cost)}</b> <small>for ${counted(steps, "step")}</small>`
    })
  ]);
}

// src/report/html/styles.ts
var STYLES = markup`
:root {
  color-scheme: light dark;
  --page: #f5f5f2; --card: #fff; --ink: #1c2026; --muted: #5b636e; --rule: #e3e4e3; --soft: #f3f4f4;
  --line: #2760c4; --column: #a9bfe4; --bad: #b3261e; --good: #19703f; --warn: #855000; --warn-fill: #fff3d9; --wait: #d9920f;
  --heat-1: #fde5d2; --heat-2: #f5a883; --heat-3: #a8281c; --on-heat-3: #fff;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111317; --card: #1a1d23; --ink: #e7e9ed; --muted: #9da5b1; --rule: #2d323b; --soft: #22262d;
    --line: #82b1ff; --column: #3e5883; --bad: #ff9686; --good: #72d49c; --warn: #f4c469; --warn-fill: #33290f; --wait: #e3a93a;
    --heat-1: #47302a; --heat-2: #8a402e; --heat-3: #ff9f87; --on-heat-3: #23100b;
  }
}
* { box-sizing: border-box; margin: 0; }
body {
  max-width: 1080px; margin: auto; padding: 32px 24px; background: var(--page); color: var(--ink);
  font: 14px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
  print-color-adjust: exact;
}
h1 { font-size: 26px; line-height: 1.25; letter-spacing: -0.02em; }
h2 { font-size: 17px; letter-spacing: -0.01em; }
h3 { font-size: 14px; font-weight: 600; }
header p, footer, small, .note, dt, thead, .entries p, .empty p { color: var(--muted); }
small, footer, .note, thead, .legend, .origin { font-size: 12px; }
code, .name { font-family: ui-monospace, Menlo, Consolas, monospace; }
code { color: var(--ink); white-space: nowrap; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; margin: 20px 0; }
section, .figures > div { padding: 16px 20px; border: 1px solid var(--rule); border-radius: 10px; background: var(--card); }
.note { margin-bottom: 12px; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); gap: inherit; }
.empty { display: grid; gap: 8px; padding: 56px 24px; text-align: center; text-wrap: balance; }
summary { padding: 10px 0 2px; color: var(--line); cursor: pointer; }

.figures { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: inherit; }
.figures b { display: block; font-size: 28px; line-height: 1.25; letter-spacing: -0.02em; }
.figures .urgent { border-color: var(--warn); background: var(--warn-fill); }
.urgent :is(dt, b, small) { color: var(--warn); }

.entries { display: grid; gap: 16px; padding: 0; list-style: none; }
details .entries { margin-top: 10px; }
.entries li { padding-left: 12px; border-left: 3px solid var(--accent, var(--rule)); }
.entries p:not(.origin) { font-size: 13px; }
.origin b { margin-right: 4px; color: var(--accent, var(--muted)); letter-spacing: 0.04em; text-transform: uppercase; }
.waiting, .deferred, .asked, .unfinished { --accent: var(--warn); }
.stalled, .failed, .interrupted { --accent: var(--bad); }
.running, .verified { --accent: var(--line); }
.answered { --accent: var(--line); }
.failing { --accent: var(--bad); }
.failing .name { color: var(--bad); }
.options bdi { display: inline-block; margin: 2px 0; padding: 0 7px; border: 1px solid var(--rule); border-radius: 5px; }
.options .picked { border-color: var(--line); color: var(--ink); font-weight: 600; }

.steps { margin-top: 2px; padding: 0; font-size: 13px; list-style: none; }
.entries .steps li { display: grid; grid-template-columns: 7.5em minmax(0, 1fr); gap: 8px; padding: 1px 0; border: 0; }
.steps time { color: var(--muted); }
.steps summary { padding: 0; color: inherit; }
.steps .left { color: var(--warn); }

.statistics > summary { padding: 6px 0; font-size: 15px; font-weight: 600; }
.statistics > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; margin-top: 8px; }
:is(summary, .scrolls):focus-visible, .copyable:focus-within .command { outline: 2px solid var(--line); outline-offset: 1px; }
.warning { padding: 10px 20px; border: 1px solid var(--warn); border-radius: 10px; background: var(--warn-fill); color: var(--warn); }
.state { margin-right: 4px; color: var(--accent, var(--muted)); font-size: 12px; letter-spacing: 0.04em; text-transform: uppercase; }
.needs { grid-template-columns: minmax(0, 1fr); }
.question { margin: 6px 0; padding: 6px 10px; border-radius: 6px; background: var(--soft); --accent: var(--warn); }
:is(.entries, .lanes) :is(p.asks, p.said q) { color: var(--ink); }
.asks { font-weight: 600; }
.files { padding: 0; font: 12px/1.6 ui-monospace, Menlo, Consolas, monospace; list-style: none; }
:is(.entries, .lanes) .files li { padding: 0; border: 0; }
.files small { white-space: nowrap; }
:is(.entries, .lanes) .files + details summary { display: list-item; padding: 0; color: var(--line); font-size: 12px; }
.copyable { position: relative; display: inline-block; max-width: 100%; margin-right: 6px; }
.copyable input { position: absolute; inset: 0; width: 100%; opacity: 0; pointer-events: none; }
:is(.entries, .lanes) p.why { color: var(--ink); }
:is(.entries, .lanes) p.loop { color: var(--bad); }
.command { display: inline-block; margin-top: 3px; padding: 2px 7px; border-radius: 5px; background: var(--soft); font-size: 12px; white-space: pre-wrap; user-select: all; }

.hours { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 8px 20px; margin-bottom: 14px; }
.hours dt { display: flex; align-items: center; gap: 6px; }
.hours b { font-size: 20px; letter-spacing: -0.02em; }
.hours small { display: block; }
.key { flex: none; width: 18px; height: 16px; }
.lanes { padding: 0; list-style: none; }
.lanes li { border-top: 1px solid var(--rule); }
.lanes summary, .axis { display: grid; grid-template-columns: 34% minmax(0, 1fr) 4.5em; align-items: center; gap: 2px 12px; }
.lanes summary { padding: 6px 0; color: var(--ink); }
.lanes summary::-webkit-details-marker { display: none; }
.lanes summary small { text-align: right; }
.lanes h3::before { content: ""; display: inline-block; margin-right: 6px; border: 5px solid transparent; border-left: 7px solid var(--line); border-right: 0; }
.lanes [open] > summary h3::before { transform: rotate(90deg); }
.lanes > li > details > summary:hover { background: var(--soft); }
.lanes h3 { overflow: hidden; font-weight: normal; text-overflow: ellipsis; white-space: nowrap; }
.lanes [open] h3 { white-space: normal; }
.lanes .state { display: inline-block; min-width: 7.8em; font-weight: 600; }
.lanes p { color: var(--muted); font-size: 13px; }
.lanes .command { margin-bottom: 10px; }
.lane, .axis svg { width: 100%; height: 16px; }
.lane line { stroke: var(--rule); }
.axis svg { grid-column: 2; }
.axis text { fill: var(--muted); font-size: 11px; text-anchor: middle; }
.span-working { fill: var(--line); }
.span-waiting { fill: var(--wait); }
.span-dead { fill: var(--bad); }

table { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: 13px; }
:is(table, details, svg) + table { margin-top: 16px; }
th, td { padding: 6px 0 6px 12px; font-weight: normal; text-align: right; }
th:first-child { padding-left: 0; text-align: left; }
thead th { vertical-align: bottom; }
thead th:first-child { width: 36%; }
tbody tr { border-top: 1px solid var(--rule); }
td small { display: inline-block; }
th small, .repairs small { display: block; }
.reliability td small { min-width: 5.5em; text-align: left; }
.reliability td small.errors { display: block; color: var(--bad); text-align: right; }
.repairs thead th:first-child { width: 28%; }
.repairs thead th:last-child { width: 4.5em; }
.repairs tr > :nth-child(2) { text-align: left; }
.trend { display: flex; align-items: center; justify-content: space-between; gap: 0 10px; color: var(--muted); white-space: nowrap; }
.trend.down { color: var(--bad); font-weight: 600; }
.trend.up { color: var(--good); }

.scrolls { overflow-x: auto; }
.heat { table-layout: auto; border-collapse: separate; border-spacing: 2px; }
.heat th:first-child { position: sticky; left: 0; width: 26%; min-width: 84px; background: var(--card); }
.heat :is(td, th + th) { min-width: 54px; padding: 6px 2px; border-radius: 4px; text-align: center; }
.heat td small { white-space: nowrap; }
.heat [class^="heat-"] small { color: inherit; }
.few b { color: var(--muted); font-weight: normal; }
.legend { margin-bottom: 8px; color: var(--muted); }
.legend span { display: inline-block; margin-bottom: 2px; padding: 1px 8px; border-radius: 4px; }
.heat-0 { background: var(--soft); color: var(--ink); }
.heat-1 { background: var(--heat-1); color: var(--ink); }
.heat-2 { background: var(--heat-2); color: var(--ink); }
.heat-3 { background: var(--heat-3); color: var(--on-heat-3); }

svg { display: block; overflow: visible; }
path { fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
rect { fill: var(--column); }
.chart { width: calc(100% - 52px); margin-left: 52px; color: var(--line); }
.chart circle { fill: currentColor; }
.chart line { stroke: var(--rule); }
.chart text { fill: var(--muted); font-size: 11px; text-anchor: end; }
.chart .date { text-anchor: middle; }
.spark { flex: none; width: calc(100% - 76px); height: 24px; border-radius: 3px; background: var(--soft); }
.spark path { stroke-width: 1.5; }
.spark .latest { stroke-width: 5; }
.bar { width: 100%; height: 5px; margin-top: 2px; transform: scaleX(-1); }

@media (min-width: 721px) {
  .reliability tr > :last-child { width: 28%; padding-left: 40px; text-align: left; }
  .reliability thead th:nth-child(2) { padding-right: 34px; }
}
@media (max-width: 720px) {
  body { padding: 20px 10px; }
  section, .figures > div { padding: 12px; }
  main { gap: 10px; }
  h1 { font-size: 21px; }
  .figures { grid-template-columns: minmax(0, 1fr); }
  .hours { grid-template-columns: minmax(0, 1fr); }
  .hours small { display: inline; }
  .entries .steps li { grid-template-columns: minmax(0, 1fr); gap: 0; padding: 3px 0; }
  .lanes summary { grid-template-columns: minmax(0, 1fr) auto; }
  .lanes summary small { grid-area: 1 / 2; }
  .lane { grid-column: 1 / -1; }
  .axis { display: block; }
  .axis text:nth-child(even) { display: none; }
  table { font-size: 12px; }
  th, td { padding-left: 6px; }
  .reliability thead th:first-child { width: 32%; }
  .reliability td small, td small { display: block; min-width: 0; text-align: right; }
  .repairs small, .heat td small { text-align: inherit; }
  .trend { flex-direction: column; align-items: end; }
  .spark { width: 100%; }
  .heat td small { font-size: 11px; }
}
`;

// src/report/html/page.ts
var POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
function renderPage(report) {
  const { project, since, sessionsSince, generatedAt, warnings } = report;
  const night = [
    needsYou(report),
    calmQueues(report),
    timeline(report),
    handledForYou(report),
    stepsTaken(report),
    loopsCard(report)
  ];
  const totals = [
    failures(report),
    successOverTime(report),
    reliability("Tool", report.tools),
    reliability("Model", report.models),
    heatMap(report),
    sideBySide(errorClasses(report), subagents(report)),
    tokensAndCost(report)
  ];
  const earlier = earlierNote(report);
  const statistics = markup`<details class="statistics"><summary>Tools, models and cost: ${describePeriod(since, generatedAt)}</summary>
    <div>${figures(report)}${totals}</div></details>`;
  const content = [
    night.some(Boolean) ? night : markup`<section class="empty"><h2>No session is recorded for this period</h2></section>`,
    totals.some(Boolean) && statistics
  ];
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>While you were away: ${project}</title>
<style>${STYLES}</style>
</head>
<body>
<header>
<h1>${describeTotal(report)}</h1>
<p>While you were away: ${describePeriod(sessionsSince, generatedAt)} · <bdi>${project}</bdi> · as of ${formatTime(generatedAt)}</p>
${earlier && markup`<p>${earlier}</p>`}
</header>
<main>${warnings.map((warning) => markup`<p class="warning" role="alert">${warning}</p>`)}
${[...night, ...totals].some(Boolean) ? content : howToGetData(report)}</main>
<footer>Denied and cancelled calls are left out. Days are UTC, and clock times are in the
${new Intl.DateTimeFormat().resolvedOptions().timeZone} time zone. Made by <code>companion report --html</code>.</footer>
</body>
</html>
`.source;
}
var sideBySide = (...cards) => cards.some(Boolean) && markup`<div class="pair">${cards}</div>`;
var howToGetData = ({ since, generatedAt }) => markup`<section class="empty">
    <h2>${since === null ? "Nothing is recorded yet" : `Nothing is recorded for this period: ${describePeriod(since, generatedAt)}`}</h2>
    <p>Run OpenCode in this project with the plugin installed and telemetry on, then make this report again.</p>
    <p>Expected something here? ${since !== null && markup`Leave out <code>--days</code> and <code>--since</code> to see all time.`}
    <code>companion doctor</code> checks the setup, and <code>--db</code> names another store.</p>
  </section>`;
export {
  renderPage
};
