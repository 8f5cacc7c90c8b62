import {
  withSqlJs,
  sum,
  addUp,
  grouped,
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
  describeIntervention,
  describeResumes,
  SPARKLINE_DAYS,
  reportRequest,
  labelOf,
  lookOf,
  titleOf2,
  sessionFacts,
  describeTotal,
  earlierNote,
  placeSession,
  describeLoop,
  loopNote,
  totalOf,
  describeCauses,
  countsBy,
  byUrgency,
  toSessionEntry,
  addHours,
  followLinks,
  writeAtomically,
  toJson,
  HOW_TO_GET_DATA,
  chooseExistingStore
} from "./cli-ev0a4k4j.js";
import {
  featureSwitches,
  projectPaths,
  redact,
  readDuration,
  readSetup,
  useColor,
  print,
  tell
} from "./cli-b5f3re32.js";
import {
  strandedIn,
  describeQueue,
  describeTask,
  withQueues,
  titleOf,
  openQueue,
  findSwitches,
  version
} from "./cli-qg82jhs9.js";
import {
  namesIn
} from "./cli-qsv0xfs6.js";
import {
  readAllStores
} from "./cli-zpetcrg5.js";
import {
  earlierStores
} from "./cli-av3p7p5c.js";
import {
  terminalSafe,
  errorCode,
  shortenInMiddle,
  quoteForShell,
  DAY_MS,
  utcDay
} from "./cli-cf40ap1k.js";

// src/queue/entry.ts
import { join } from "node:path";

// src/report/build/all-time.ts
function modelNamer(models) {
  const providersOf = new Map;
  for (const [provider, model] of models)
    if (provider)
      providersOf.set(model, new Set(providersOf.get(model)).add(provider));
  return ({ provider, model }) => provider && (providersOf.get(model)?.size ?? 0) > 1 ? `${provider}/${model}` : model;
}
var inHundredths = (share) => Math.round(share * 100) / 100;
function addStats(stores) {
  const all = stores.map(({ stats }) => stats);
  const totalRecords = sum(all, (stats) => stats.totalRecords);
  function counts(field) {
    const totals = grouped(all.flatMap((stats) => Object.entries(stats[field])), ([name]) => ({ name }), (rows) => ({ count: sum(rows, ([, count]) => count) }));
    return Object.fromEntries(totals.toSorted((a, b) => b.count - a.count).map(({ name, count }) => [name, count]));
  }
  const bands = ["high", "medium", "low"].map((band) => [
    band,
    sum(all, (stats) => stats.recordsByConfidence[band] ?? 0)
  ]);
  return {
    totalRecords,
    avgConfidence: totalRecords === 0 ? 0 : inHundredths(sum(all, (stats) => stats.confidenceSum) / totalRecords),
    recordsByConfidence: Object.fromEntries(bands),
    recordsByAgent: counts("recordsByAgent"),
    recordsByTool: counts("recordsByTool")
  };
}
function addTrends(stores) {
  const nameOf = modelNamer(stores.flatMap(({ models }) => models));
  const modelTrends = stores.flatMap(({ models, trends }) => {
    const ownName = modelNamer(models);
    const names = new Map(models.toSorted().map(([provider, model]) => [ownName({ provider, model }), nameOf({ provider, model })]));
    return trends.model.map((trend) => ({ ...trend, group: names.get(trend.group) ?? trend.group }));
  });
  return {
    agent: addGroups(stores.flatMap(({ trends }) => trends.agent)),
    tool: addGroups(stores.flatMap(({ trends }) => trends.tool)),
    model: addGroups(modelTrends)
  };
}
function addGroups(trends) {
  const totals = grouped(trends, ({ group }) => ({ group }), (rows) => {
    const [count, sampleSize] = [sum(rows, (row) => row.count), sum(rows, (row) => row.sampleSize)];
    const [trend = "flat", ...others] = new Set(rows.map((row) => row.trend).filter((each) => each !== "flat"));
    return {
      avgConfidence: inHundredths(sum(rows, (row) => row.avgConfidence * row.count) / count),
      count,
      trend: others.length > 0 ? "down" : trend,
      successRate: sampleSize === 0 ? null : inHundredths(sum(rows, (row) => (row.successRate ?? 0) * row.sampleSize) / sampleSize),
      sampleSize
    };
  });
  return totals.toSorted((a, b) => b.count - a.count);
}

// src/report/build/reliability.ts
function rank({ calls, days, requests, trends, durationBounds, now }) {
  const callsOf = byName(calls);
  const daysOf = byName(days);
  const requestsOf = byName(requests);
  const trendOf = new Map(trends.map(({ group, trend }) => [group, trend]));
  const lastDays = Array.from({ length: SPARKLINE_DAYS }, (_, index) => utcDay(Math.max(0, now - (SPARKLINE_DAYS - 1 - index) * DAY_MS)));
  const names = new Set([...callsOf.keys(), ...requests.filter(({ errors }) => errors > 0).map(({ name }) => name)]);
  const rows = Array.from(names, (name) => {
    const own = callsOf.get(name) ?? [];
    const tally = addUp(own);
    const providerErrors = sum(requestsOf.get(name) ?? [], (row) => row.errors);
    return {
      name,
      ...tally,
      providerErrors,
      successRate: rateOf(tally, requestsOf.get(name) ?? []),
      ...typicalDuration(own, durationBounds),
      trend: trendOf.get(name) ?? "flat",
      daily: lastDays.map((day) => {
        const ofDay = daysOf.get(name)?.filter((row) => row.day === day) ?? [];
        return ofDay.some(({ attempts, errors }) => attempts || errors) ? rateOf(addUp(ofDay), ofDay) : null;
      })
    };
  });
  return rows.toSorted((a, b) => failureRateLowerBound(b) - failureRateLowerBound(a) || b.attempts - a.attempts);
}
function rateOf(tally, requests) {
  const [steps, errors] = [sum(requests, (row) => row.steps ?? 0), sum(requests, (row) => row.errors ?? 0)];
  return (1 - failureRate(tally)) * (errors === 0 ? 1 : steps / (steps + errors));
}
var byName = (rows) => new Map(grouped(rows, ({ name }) => ({ name }), (group) => ({ group })).map(({ name, group }) => [name, group]));
function typicalDuration(rows, bounds) {
  const counts = [...bounds, Infinity].map((_, bucket) => sum(rows, ({ buckets }) => buckets[bucket] ?? 0));
  let remaining = sum(counts, (count) => count) / 2;
  if (remaining === 0)
    return { typicalMs: null, slower: false };
  const bound = bounds[counts.findIndex((count) => (remaining -= count) <= 0)];
  return { typicalMs: bound ?? Math.max(...bounds), slower: bound === undefined };
}
function failureRateLowerBound({ attempts, providerErrors, successRate }) {
  if (successRate === 1)
    return 0;
  const tries = attempts + providerErrors;
  const failures = tries * (1 - successRate);
  const z = 1.96;
  const spread = z * Math.sqrt(failures * successRate + z ** 2 / 4);
  return (failures + z ** 2 / 2 - spread) / (tries + z ** 2);
}

// src/report/build/index.ts
var namerOf = (stores) => modelNamer(stores.flatMap(({ models }) => models));
var rowsOf = (stores, field) => stores.flatMap(({ totals }) => totals.flatMap((part) => part[field]));
var newestFirst = (a, b) => b.at - a.at;
function buildOverview(stores, request) {
  return {
    generatedAt: request.now,
    ...listSessions(stores, request),
    ...listDecisions(stores, request),
    ...listInterventions(stores),
    ...rankAll(stores, request)
  };
}
function listSessions(stores, { now, sessionsSince, limit }) {
  const nameOf = namerOf(stores);
  const all = stores.flatMap(({ sessions }) => sessions).toSorted(byUrgency);
  const sessions = all.slice(0, limit).map((session) => toSessionEntry(session, sessionsSince, now));
  const unrecorded = sum(stores, (store) => store.unrecordedSessions);
  const gap = `The state of ${counted(unrecorded, "session")} in this period is unknown: an older version of the plugin recorded no states.`;
  return {
    warnings: [...new Set([...stores.flatMap(({ warnings }) => warnings), ...unrecorded > 0 ? [gap] : []])],
    total: { ...countsBy((kind) => sum(stores, ({ counts }) => counts[kind])), cost: sum(stores, ({ cost }) => cost) },
    sessions,
    sessionsSince,
    queues: [],
    omittedSessions: sum(stores, (store) => store.omittedSessions) + all.length - sessions.length,
    earlierUnfinished: sum(stores, (store) => store.earlierUnfinished),
    hours: addHours(sessions),
    loops: stores.flatMap(({ loops }) => loops).map(({ provider, ...loop }) => ({ ...loop, model: nameOf({ provider, model: loop.model }) })).toSorted((a, b) => b.count - a.count).slice(0, limit)
  };
}
function listDecisions(stores, { limit }) {
  const nameOf = namerOf(stores);
  const all = stores.map(({ decisions }) => decisions);
  const repairs = all.flatMap((each) => each.repairs).map(({ provider, ...repair }) => ({ ...repair, model: nameOf({ provider, model: repair.model }) }));
  const undecided = all.flatMap((each) => each.undecided).toSorted(newestFirst).slice(0, limit);
  const decided = [...repairs, ...all.flatMap((each) => each.answered)].toSorted(newestFirst).slice(0, limit);
  return { undecided, decided, omitted: sum(all, ({ total }) => total) - undecided.length - decided.length };
}
function listInterventions(stores) {
  return {
    interventions: stores.flatMap(({ interventions }) => interventions).toSorted(newestFirst).map((step) => ({ ...step, sentence: describeIntervention(step) })),
    omittedInterventions: sum(stores, (store) => store.omittedInterventions)
  };
}
function rankAll(stores, { now }) {
  const nameOf = namerOf(stores);
  const trends = addTrends(stores);
  const calls = rowsOf(stores, "calls");
  const shared = { now, durationBounds: stores[0]?.durationBounds ?? [] };
  return {
    tools: rank({
      ...shared,
      calls: calls.map((row) => ({ ...row, name: row.tool })),
      days: stores.flatMap(({ toolDays }) => toolDays.map((row) => ({ ...row, name: row.tool }))),
      requests: [],
      trends: trends.tool
    }),
    models: rank({
      ...shared,
      calls: calls.map((row) => ({ ...row, name: nameOf(row) })),
      days: stores.flatMap(({ modelDays }) => modelDays.map((row) => ({ ...row, name: nameOf(row) }))),
      requests: [
        ...rowsOf(stores, "usage").map((row) => ({ name: nameOf(row), steps: row.steps, errors: 0 })),
        ...rowsOf(stores, "providerErrors").map((row) => ({ name: nameOf(row), steps: 0, errors: row.count }))
      ],
      trends: trends.model
    })
  };
}
function buildReport(project, stores, request) {
  const { now, totalsSince: since } = request;
  const nameOf = namerOf(stores);
  const calls = rowsOf(stores, "calls").map((row) => ({ ...row, model: nameOf(row) }));
  const matrix = grouped(calls, ({ tool, model }) => ({ tool, model }), addUp);
  const pairs = new Map(matrix.map((pair) => [`${pair.tool}\x00${pair.model}`, pair]));
  const failed = calls.flatMap(({ errorClass, ...row }) => errorClass === null ? [] : [{ ...row, errorClass }]);
  return {
    project,
    since,
    days: since === null ? null : (now - since) / DAY_MS,
    ...buildOverview(stores, request),
    daily: grouped(rowsOf(stores, "days"), ({ day }) => ({ day }), (rows) => ({ ...addUp(rows), cost: sum(rows, ({ cost }) => cost) })),
    matrix,
    errors: grouped(failed, ({ tool, model, errorClass }) => ({ tool, model, errorClass }), addUp).map((row) => {
      const { calls: all, attempts } = pairs.get(`${row.tool}\x00${row.model}`) ?? row;
      return { ...row, calls: all, attempts };
    }).toSorted((a, b) => b.failedAttempts - a.failedAttempts),
    repairs: grouped(rowsOf(stores, "repairs"), (row) => ({ model: nameOf(row), problem: row.problem, remedy: row.remedy }), (rows) => ({ count: sum(rows, ({ count }) => count) })).toSorted((a, b) => b.count - a.count),
    subagents: grouped(calls.filter(({ kind }) => kind === "subagent"), ({ model }) => ({ model }), addUp).toSorted((a, b) => b.failures - a.failures),
    usage: grouped(rowsOf(stores, "usage"), (row) => ({ model: nameOf(row) }), (rows) => ({
      steps: sum(rows, ({ steps }) => steps),
      tokensIn: sum(rows, ({ tokensIn }) => tokensIn),
      tokensOut: sum(rows, ({ tokensOut }) => tokensOut),
      cost: sum(rows, ({ cost }) => cost)
    })).toSorted((a, b) => b.cost - a.cost)
  };
}

// src/report/html/index.ts
var renderHtml = async (report) => (await import("./cli-v8fvfk3b.js")).renderPage(report);

// src/report/lines.ts
var MAX_TEXT = 300;
var line = (text, tone = "text", indent = 0) => ({
  text: terminalSafe(text),
  tone,
  indent
});
var section = (title, lines) => [line(title, "heading"), ...lines, line("")];
var clip = (text) => shortenInMiddle(text, MAX_TEXT);

// src/report/table.ts
import stringWidth from "string-width";
var MAX_NAME = 28;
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
function decisionLines({ decided, omitted }) {
  if (decided.length === 0)
    return [line("No automatic answer or repair is recorded for this period.", "muted")];
  const rest = omitted > 0 ? [line(`And ${formatCount(omitted)} older ones.`, "muted")] : [];
  return [...decided.flatMap((entry) => entry.type === "repair" ? repairLines(entry) : answerLines(entry)), ...rest];
}
var origin = ({ at, session }) => line(`${formatTime(at)} · ${clip(placeSession(session))}`, "muted", 2);
function repairLines(repair) {
  const label = repairLabel(repair);
  const [sign, tone] = label === "Repaired" ? ["+", "text"] : ["!", "warning"];
  return [line(`${sign} ${label}: ${describeRepair(repair)}`, tone), origin(repair)];
}
function answerLines(question) {
  const { questionId, session, isOverruled } = question;
  const target = {
    key: `${session.id} ${questionId}`,
    sessionId: session.id,
    directory: session.directory,
    question: isOverruled ? undefined : question
  };
  const subquestions = question.steps.flatMap((subquestion) => {
    const { text, picked } = subquestion;
    const others = passedOver(subquestion);
    return [
      line(`${isOverruled ? "↺ Overruled" : "✓ Answered"}: ${clip(text) || NO_TEXT}`),
      ...picked.length > 0 ? [line(`Chose: ${clip(picked.join(", "))}`, isOverruled ? "muted" : "success", 2)] : [],
      ...others.length > 0 ? [line(`Passed over: ${clip(others.join(", "))}`, "muted", 2)] : []
    ];
  });
  const lines = [...subquestions, line(`Why: ${clip(describeReason(question))}`, "muted", 2), origin(question)];
  return lines.map((each) => ({ ...each, target }));
}
function reliabilityLines(rows, width) {
  if (rows.length === 0)
    return [line("No calls are recorded for this period.", "muted")];
  const withErrors = rows.some(({ providerErrors }) => providerErrors > 0);
  const cells = rows.map((row) => [
    row.name,
    formatSuccess(row),
    formatCount(row.attempts),
    ...withErrors ? [formatCount(row.providerErrors)] : [],
    formatTypical(row),
    describeTrend(row),
    row.daily.map((rate) => rate === null ? "·" : BARS[Math.floor(rate * (BARS.length - 1))]).join("")
  ]);
  const tones = rows.map((row) => {
    if (isFailing(row))
      return "error";
    return row.trend === "down" || row.successRate < 0.9 ? "warning" : "text";
  });
  return table(["", ">Success", ">Calls", ...withErrors ? [">Provider errors"] : [], ">Typical", "Trend", "14 days"], cells, width, tones);
}
function featureLines(features, version, problems) {
  const states = Object.entries(features).map(([feature, on]) => `${feature} ${on ? "on" : "off"}`);
  return [
    line([`Companion ${version}`, ...states].join(" · "), "muted"),
    ...problems.map((problem) => line(problem, "error"))
  ];
}

// src/report/terminal.ts
var STYLES = { heading: 1, muted: 2, success: 32, warning: 33, error: 31 };
function toTerminal(lines, color) {
  const paint = (text, tone) => color && tone !== "text" ? `\x1B[${STYLES[tone]}m${text}\x1B[0m` : text;
  return lines.map(({ text, tone, indent }) => `${" ".repeat(indent)}${paint(text, tone)}
`).join("");
}

// src/report/inbox.ts
function inboxOf({ sessions, undecided }) {
  const entries = new Map;
  for (const session of sessions)
    if (session.needsYou)
      entries.set(session.id, { name: { ...session, childTitle: null }, session, questions: [] });
  for (const question of undecided.toReversed()) {
    const name = { ...question.session, childTitle: null };
    const entry = entries.get(name.id) ?? { name, session: undefined, questions: [] };
    entries.set(name.id, entry);
    entry.questions.push(question);
  }
  return [...entries.values()];
}

// src/report/intervention-groups.ts
var SHORTEST_RUN = 3;
var LEAVES_WORK_UNDONE = new Set(["deferred", "refused", "stopped", "gave-up"]);
function groupInterventions({ interventions, undecided }) {
  const listed = new Set(undecided.map(keyOf));
  const byRoot = new Map;
  for (const step of interventions) {
    const group = byRoot.get(step.session.id) ?? { root: { ...step.session, childTitle: null }, steps: [] };
    group.steps.push(step);
    byRoot.set(step.session.id, group);
  }
  function toRow(step) {
    const { at, sentence, action, detail, session } = step;
    return {
      at,
      sentence,
      subagent: session.childTitle === "" ? "a subagent" : session.childTitle,
      question: action === "deferred" && !listed.has(keyOf(step)) ? detail : null,
      leavesWorkUndone: LEAVES_WORK_UNDONE.has(action),
      steps: [step]
    };
  }
  function toRows(run) {
    const last = run.at(-1);
    return last && run.length >= SHORTEST_RUN ? [{ ...toRow(last), sentence: describeResumes(run), steps: run }] : run.map(toRow);
  }
  return [...byRoot.values()].map(({ root, steps }) => ({ root, rows: runsOf(steps.toReversed()).flatMap(toRows) }));
}
var keyOf = ({ sessionId, questionId }) => `${sessionId}
${questionId}`;
var isRetry = ({ action, reason }) => action === "planned-resume" || action === "resumed" && reason !== "hung";
function runsOf(steps) {
  const runs = [];
  for (const step of steps) {
    const run = runs.at(-1) ?? [];
    const [first] = run;
    if (first && isRetry(first) && isRetry(step) && first.sessionId === step.sessionId)
      run.push(step);
    else
      runs.push([step]);
  }
  return runs;
}

// src/report/intervention-lines.ts
var MAX_SESSIONS = 10;
var MAX_ROWS_EACH = 12;
function interventionLines(overview) {
  const shown = groupInterventions(overview).slice(0, MAX_SESSIONS).map(({ root, rows }) => ({ root, rows: rows.slice(-MAX_ROWS_EACH) }));
  const stepsShown = sum(shown, ({ rows }) => sum(rows, ({ steps }) => steps.length));
  const omitted = overview.omittedInterventions + overview.interventions.length - stepsShown;
  return [
    ...shown.flatMap(({ root, rows }) => [line(clip(placeSession(root))), ...rows.flatMap(rowLines)]),
    ...omitted > 0 ? [line(`And ${counted(omitted, "older step")}, listed by companion report --html or --json.`, "muted")] : []
  ];
}
function rowLines({ at, sentence, subagent, question, leavesWorkUndone }) {
  const parts = [formatTime(at), ...subagent === null ? [] : [`in ${clip(subagent)}`], clip(sentence)];
  return [
    line(parts.join(" · "), leavesWorkUndone ? "warning" : "muted", 2),
    ...question ? [line(clip(question), "muted", 4)] : []
  ];
}

// src/report/queue-lines.ts
import { basename } from "node:path";
function queueLines(queue, most = 12) {
  const { directory, done, running, left } = queue;
  const more = (count, what) => count > 0 ? [line(`And ${formatCount(count)} more ${what}.`, "muted", 2)] : [];
  return [
    line(`Queue of ${basename(directory)}: ${describeQueue(queue)}`, strandedIn(queue) > 0 ? "warning" : "text"),
    ...more(done.length - most, "done before these"),
    ...done.slice(-most).map((task) => line(`${task.outcome === "verified" ? "✓" : "·"} ${describeTask(task)}`, "muted", 2)),
    ...running.map((task) => line(`▸ ${describeTask(task)}`, "text", 2)),
    ...left.slice(0, most).map((task) => line(`○ ${describeTask(task)}`, "text", 2)),
    ...more(left.length - most, "left")
  ];
}

// src/report/session-lines.ts
var MAX_LOOPS = 10;
var MAX_FILES = 5;
var LOOKS = {
  waiting: ["?", "warning"],
  asked: ["?", "warning"],
  stalled: ["!", "error"],
  failed: ["✗", "error"],
  interrupted: ["✗", "error"],
  unfinished: ["!", "warning"],
  running: ["▸", "text"],
  aborted: ["-", "text"],
  finished: ["·", "text"],
  verified: ["✓", "text"]
};
function nightLines(overview, { place, withCommands }) {
  const { sessions, warnings, omittedSessions, sessionsSince, generatedAt } = overview;
  const earlier = earlierNote(overview);
  const inbox = inboxOf(overview);
  const toLines = (entry) => entryLines(entry, overview, withCommands);
  const queues = (isStranded) => overview.queues.flatMap((queue) => strandedIn(queue) > 0 === isStranded ? queueLines(queue) : []);
  const [needs, calmQueues] = [[...inbox.flatMap(toLines), ...queues(true)], queues(false)];
  const others = sessions.flatMap((session) => session.needsYou ? [] : toLines({ name: { ...session, childTitle: null }, session, questions: [] }));
  const ending = sessions.length === 0 ? [line("No session is recorded for this period.", "muted")] : [
    ...omittedSessions > 0 ? [line(`And ${formatCount(omittedSessions)} more.`, "muted")] : [],
    hoursLine(overview.hours)
  ];
  const steps = interventionLines(overview);
  return [
    ...section(describeTotal(overview), [
      line(`While you were away: ${describePeriod(sessionsSince, generatedAt)} · ${place}`, "muted"),
      ...warnings.map((warning) => line(warning, "error")),
      ...earlier ? [line(earlier, "warning")] : []
    ]),
    ...needs.length > 0 ? section("Needs you", needs) : [],
    ...calmQueues.length > 0 ? section("Queue", calmQueues) : [],
    ...section(inbox.length > 0 && others.length > 0 ? "Other sessions" : "Sessions", [...others, ...ending]),
    ...section("Questions and repairs", decisionLines(overview)),
    ...steps.length > 0 ? section("Steps taken for you", steps) : [],
    ...loopSection(overview)
  ];
}
function entryLines({ name, session, questions }, { loops }, withCommands) {
  const target = {
    key: `${name.id} ${session?.needsYou}`,
    sessionId: name.id,
    directory: name.directory,
    restsSince: session && session.state !== "running" && session.state !== "waiting" ? session.since : undefined,
    canDismiss: !session || session.needsYou && (session.state !== "waiting" || questions.some(isDeferred)),
    question: questions.find(isDeferred)
  };
  const asked = questions.flatMap(questionLines);
  if (!session)
    return [line(`? ${clip(placeSession(name))}`, "warning"), ...asked].map((each) => ({ ...each, target }));
  const [sign, tone] = LOOKS[lookOf(session)];
  const loop = loopNote(session, loops);
  const summary = summaryOf(session);
  const commands = [session.command, ...session.files.length > 0 ? [diffCommand(session.id)] : []];
  return [
    line(`${sign} ${labelOf(session)}: ${clip(titleOf2(session))} · ${clip(session.reason)}`, tone),
    ...asked,
    ...session.refusals.flatMap(({ rule }) => rule ? line(`${RULE_ADVICE} ${rule}`, "text", 2) : []),
    ...loop ? [line(loop, "warning", 2)] : [],
    ...summary ? [line(`It said: "${summary}"`, "text", 2)] : [],
    ...fileLines(session),
    line(sessionFacts(session).join(" · "), "muted", 2),
    ...withCommands ? commands.map((command) => line(command, "muted", 2)) : []
  ].map((each) => ({ ...each, target }));
}
var isDeferred = ({ action }) => action === "deferred";
function questionLines(question) {
  const label = isDeferred(question) ? "Still undecided" : "Waiting for you";
  const { childTitle } = question.session;
  const where = childTitle === null ? "" : ` · in ${childTitle || "a subagent"}`;
  return [
    ...question.steps.flatMap(({ text, options }) => [
      line(`${label}: ${clip(text) || NO_TEXT}`, "warning", 2),
      ...options.length > 0 ? [line(`Options: ${clip(options.join(", "))}`, "muted", 4)] : []
    ]),
    line(`Why: ${clip(describeReason(question))} · ${formatTime(question.at)}${clip(where)}`, "muted", 4)
  ];
}
function fileLines(session) {
  const { files, omittedFiles, filesDoubt } = session;
  if (files.length === 0)
    return [];
  const named = files.slice(0, MAX_FILES).map((file) => `${clip(file.path)} (${describeLines(file)})`);
  const more = files.length + omittedFiles - named.length;
  return [
    line(`${countFiles(session)}: ${named.join(", ")}${more > 0 ? ` and ${formatCount(more)} more` : ""}`, "text", 2),
    ...filesDoubt ? [line(describeFilesDoubt(filesDoubt), "muted", 2)] : []
  ];
}
function hoursLine({ workedMs, waitedMs, deadMs }) {
  const part = (label, byCause) => totalOf(byCause) > 0 ? [`${label} ${formatDuration(totalOf(byCause))} (${describeCauses(byCause)})`] : [];
  return line([
    `Worked ${formatDuration(workedMs)}`,
    ...part("waited for you", waitedMs),
    ...part("lost to failures and stalls", deadMs)
  ].join(" · "));
}
function loopSection({ loops }) {
  const entries = loops.slice(0, MAX_LOOPS).flatMap((loop) => [
    line(`! ${describeLoop(loop)}`, "warning"),
    line(`${formatTime(loop.at)} · ${loop.model} · ${clip(placeSession(loop.session))}`, "muted", 2)
  ]);
  const rest = loops.length > MAX_LOOPS ? [line(`And ${loops.length - MAX_LOOPS} shorter ones.`, "muted")] : [];
  return loops.length > 0 ? section("Loops", [...entries, ...rest]) : [];
}

// src/report/text.ts
var MAX_DECISIONS = 15;
var MAX_ERRORS = 15;
function reportLines(report, width) {
  const decided = report.decided.slice(0, MAX_DECISIONS);
  const omitted = report.omitted + report.decided.length - decided.length;
  const { since, generatedAt } = report;
  const tableSection = (title, titles, rows) => rows.length > 0 ? section(title, table(titles, rows, width)) : [];
  return [
    ...nightLines({ ...report, decided, omitted }, { place: report.project, withCommands: true }),
    line(`Statistics: ${describePeriod(since, generatedAt)}`, "muted"),
    line(""),
    ...section("Tools, worst first", reliabilityLines(report.tools, width)),
    ...section("Models, worst first", reliabilityLines(report.models, width)),
    ...tableSection("What fails most", ["Tool", "Model", "Error", ">Failed", ">Of"], report.errors.slice(0, MAX_ERRORS).map((row) => [
      row.tool,
      row.model,
      describeErrorClass(row.errorClass),
      ...counts(row.failedAttempts, row.attempts)
    ])),
    ...tableSection("Subagent calls, by the calling model", ["Model", ">Success", ">Calls"], report.subagents.map((row) => [row.model, formatSuccess(row), ...counts(row.attempts)])),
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

// src/queue/entry.ts
function toTaskEntry({ id, text, session, end }) {
  const title = titleOf({ text: redact(text.trim().split(`
`, 1)[0] ?? "") });
  return { id, title, sessionId: session?.id ?? null, state: end?.state ?? null, outcome: end?.outcome ?? null };
}
function entryOf(queue, since) {
  const [waiting, started, done] = [queue.read("waiting"), queue.read("started"), queue.read("done", since)];
  const notIn = (later) => (task) => !later.some(({ name }) => name === task.name);
  const open = started.filter(notIn(done));
  const { reason, detail = null, taskId = null } = queue.hold() ?? {};
  return {
    directory: queue.checkout(),
    done: done.map(toTaskEntry),
    running: open.filter(({ session }) => session?.prompted).map(toTaskEntry),
    left: [...open.filter(({ session }) => !session?.prompted), ...waiting.filter(notIn([...started, ...done]))].map(toTaskEntry),
    hold: reason ? { reason, detail, taskId } : null,
    isDriven: queue.isDriven()
  };
}
var queuesIn = (storeDirs, since) => [...storeDirs].flatMap((storeDir) => namesIn(join(storeDir, "queue")).flatMap((name) => /^[\da-f]{16}$/.test(name) ? join(storeDir, "queue", name) : [])).map((folder) => entryOf(openQueue(folder), since)).filter(({ done, running, left }) => done.length + running.length + left.length > 0);

// src/cli/commands/report.ts
import { resolve } from "node:path";

// src/core/project-folders.ts
import { join as join2 } from "node:path";
function* projectFolders({ dataDir, storeDir }) {
  yield storeDir;
  for (const name of namesIn(dataDir))
    if (/-[\da-f]{12}$/.test(name) && join2(dataDir, name) !== storeDir)
      yield join2(dataDir, name);
}

// src/cli/output-file.ts
import { accessSync, chmodSync, constants, statSync, writeFileSync } from "node:fs";
function writeOutputFile(path, text) {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile())
    return writeFileSync(path, text);
  if (existing)
    accessSync(path, constants.W_OK);
  writeAtomically(followLinks(path), text);
  if (existing)
    chmodSync(path, existing.mode);
}

// src/cli/period.ts
var CLOCK = String.raw`(?<hour>\d\d?)(?::(?<minute>\d\d)(?::(?<second>\d\d(?:\.\d+)?))?)? ?(?<half>am|pm)?`;
var TIME = new RegExp(`^${CLOCK}$`);
var DATE = new RegExp(String.raw`^(?<date>\d{4}-\d\d-\d\d)(?:[t ]${CLOCK} ?(?<zone>z|[+-]\d\d:?\d\d)?)?$`);
function periodStart({ days, since }, now) {
  if (days !== undefined) {
    if (!/^0*[1-9]\d{0,5}$/.test(days))
      throw new Error(`--days must be a whole number from 1 to 999999, not "${days}".`);
    return now - Number(days) * DAY_MS;
  }
  if (since === undefined)
    return null;
  const start = readTime(since.trim().toLowerCase(), now);
  if (Number.isNaN(start))
    throw new Error(`--since must be a duration (12h), a date (2026-01-31), a time (22:00) or a date and a time, not "${since}".`);
  if (start >= now)
    throw new Error(`--since must be in the past, and "${since}" is not.`);
  return Math.max(0, Math.round(start));
}
function readTime(text, now) {
  const duration = readDuration(text.replace(/ ago$/, ""));
  if (duration !== undefined)
    return now - duration;
  const onDate = DATE.exec(text)?.groups;
  if (onDate?.date) {
    const isReal = new Date(onDate.date).toJSON()?.startsWith(onDate.date);
    return isReal ? Date.parse(`${onDate.date}T${clockTime(onDate)}${onDate.zone?.toUpperCase() ?? ""}`) : Number.NaN;
  }
  const time = TIME.exec(text)?.groups;
  if (!time?.minute && !time?.half)
    return Number.NaN;
  const today = new Date(now);
  const at = new Date(`2000-01-01T${clockTime(time)}`);
  const on = (daysAgo) => new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo, at.getHours(), at.getMinutes(), at.getSeconds()).getTime();
  return on(0) < now ? on(0) : on(1);
}
function clockTime({ hour = "0", minute = "00", second = "00", half }) {
  if (half && (Number(hour) < 1 || Number(hour) > 12))
    return "invalid";
  const hours = half ? Number(hour) % 12 + (half === "pm" ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, "0")}:${minute}:${second}`;
}

// src/cli/commands/report.ts
var PIPE_COLUMNS = 100;
var MAX_EARLIER_STORES = 5;
var NEEDS_USER = 3;
var run2 = withSqlJs(async (options) => {
  const { json, html } = options;
  const now = Date.now();
  const request = reportRequest(now, periodStart(options, now));
  const { project, stores, facts, warnings, isBlind, footer } = options.all ? await readAll(request) : await readOne(options.db, request);
  const paths = projectPaths(process.cwd());
  const queues = queuesIn(options.all ? projectFolders(paths) : options.db ? [] : [paths.storeDir], request.sessionsSince);
  const report = withQueues(buildReport(project, facts, request), queues);
  report.warnings.unshift(...warnings);
  const empty = facts.every(isEmpty) && queues.length === 0;
  const printsText = !json && html === undefined && !empty;
  if (!printsText)
    for (const warning of report.warnings)
      tell(warning);
  if (html !== undefined)
    await writePage(resolve(html), report, stores);
  if (json)
    await print([`${toJson({ stats: addStats(facts), trends: addTrends(facts), ...report }, 2)}
`]);
  if (printsText)
    await print([toTerminal([...reportLines(report, process.stdout.columns || PIPE_COLUMNS), ...footer], useColor())]);
  if (!options.exitCode)
    return;
  if (report.total.needYou + (report.since === null ? report.earlierUnfinished : 0) > 0)
    process.exitCode = NEEDS_USER;
  else if (isBlind || facts.some(({ mayLackEvents, unrecordedSessions }) => mayLackEvents || unrecordedSessions > 0))
    throw new Error("The report is incomplete, so it cannot tell whether anything needs you.");
});
var isEmpty = ({ stats, models, sessions, decisions }) => stats.totalRecords + models.length + sessions.length + decisions.total === 0;
async function readOne(db, request) {
  const { store, config } = chooseExistingStore(db);
  const { stale } = await store.catchUp();
  if (stale)
    tell(stale);
  const facts = await store.facts(request);
  const read = { stores: [store], facts: [facts] };
  const off = config && !config.adaptiveTelemetry.enabled;
  if (off)
    tell("History needs adaptiveTelemetry, which is switched off.");
  else if (isEmpty(facts))
    tell(HOW_TO_GET_DATA);
  if (!config)
    return { ...read, project: store.path, warnings: [], isBlind: false, footer: [] };
  const paths = projectPaths(process.cwd());
  const { same, possible } = earlierStores(paths);
  const where = ({ project, label, dbPath }) => `${project ?? label} is read with: companion report --db ${quoteForShell(dbPath)}`;
  const hints = same.length > 0 || !isEmpty(facts) ? [] : possible.slice(0, MAX_EARLIER_STORES);
  for (const earlier of hints)
    tell(`If this folder was renamed or moved: the history of ${where(earlier)}`);
  const warnings = [
    ...off && !isEmpty(facts) ? ["Telemetry is off, so whatever happened since it was switched off is missing."] : [],
    ...same.filter(({ dbPath }) => dbPath !== store.path).map((earlier) => `This folder was renamed or moved. Its history as ${where(earlier)}`)
  ];
  const features = { ...featureSwitches(config), awayMode: findSwitches(readSetup()).away };
  return {
    ...read,
    project: paths.mainRoot,
    warnings,
    isBlind: off === true,
    footer: featureLines(features, version, [])
  };
}
async function readAll(request) {
  const stores = [];
  const { results: facts, warnings } = await readAllStores((store) => {
    stores.push(store);
    return store.facts(request);
  });
  if (facts.every(isEmpty) && warnings.length === 0)
    tell(HOW_TO_GET_DATA);
  return { project: "All projects", stores, facts, warnings, isBlind: warnings.length > 0, footer: [] };
}
async function writePage(path, report, stores) {
  if (stores.some((store) => store.owns(path)))
    throw new Error(`${path} is part of the store. Name another file for the page.`);
  const page = await renderHtml(report);
  try {
    writeOutputFile(path, page);
  } catch (error) {
    const fix = "Name a file in a folder that you can write to, on a disk with free space.";
    throw new Error(`${path} cannot be written (${errorCode(error)}). ${fix}`);
  }
  tell(`Wrote ${path}.`);
}

export { inboxOf, groupInterventions, entryOf, run2 };
