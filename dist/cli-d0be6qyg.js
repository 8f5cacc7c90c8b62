import {
  featureSwitches,
  readDuration,
  readSetup
} from "./cli-kzyzb9h2.js";
import {
  sum,
  addUp,
  grouped
} from "./cli-jsmwg419.js";
import {
  SPARKLINE_DAYS,
  reportRequest,
  countsBy,
  byUrgency,
  toSessionEntry,
  addHours,
  followLinks,
  writeAtomically,
  HOW_TO_GET_DATA,
  chooseExistingStore
} from "./cli-219nxg05.js";
import {
  featureLines,
  reportLines,
  toTerminal,
  queuesIn
} from "./cli-vdrxs61h.js";
import {
  withQueues
} from "./cli-n7fq9802.js";
import {
  earlierStores
} from "./cli-jr3dahae.js";
import {
  findSwitches
} from "./cli-k80p6pgf.js";
import {
  readAllStores
} from "./cli-p40zfkjx.js";
import {
  version
} from "./cli-za9fhn0r.js";
import {
  projectFolders
} from "./cli-8mhkjp90.js";
import {
  describeIntervention,
  toJson
} from "./cli-cjbwmdv5.js";
import {
  failureRate,
  counted
} from "./cli-3v2h6w9a.js";
import {
  DAY_MS,
  utcDay,
  projectPaths
} from "./cli-z950tm7e.js";
import {
  errorCode,
  quoteForShell,
  useColor,
  print,
  tell
} from "./cli-4tm5rjkg.js";

// src/cli/commands/report.ts
import { resolve } from "node:path";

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
var renderHtml = async (report) => (await import("./cli-fttg3hak.js")).renderPage(report);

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
async function run2(options) {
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
}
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

export { run2 };
