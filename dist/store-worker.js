var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, {
      get: all[name],
      enumerable: true,
      configurable: true
    });
};

// src/support/secrets/vocabulary.ts
var exports_vocabulary = {};
__export(exports_vocabulary, {
  CODE: () => CODE,
  EVERYDAY_WORD: () => EVERYDAY_WORD,
  GLUE: () => GLUE,
  IS: () => IS,
  KEY: () => KEY,
  PASSWORD: () => PASSWORD,
  PASSWORD_IN_ENGLISH: () => PASSWORD_IN_ENGLISH,
  PHRASE: () => PHRASE,
  SIGNING_IN: () => SIGNING_IN,
  TECHNICAL_NAME: () => TECHNICAL_NAME
});

// src/store/store-worker.ts
import { parentPort, workerData } from "node:worker_threads";

// src/store/export/serialize.ts
import { stringify } from "csv-stringify/sync";

// src/support/json.ts
var UNESCAPED_CONTROLS = /[\u007f-\u009f\p{Bidi_Control}]/gu;
var toJson = (value, indent) => JSON.stringify(value, undefined, indent).replace(UNESCAPED_CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);

// src/support/builtins.ts
import { createRequire } from "node:module";
function onFirstUse(name) {
  let loaded;
  return () => loaded ?? (loaded = createRequire(import.meta.url)(name));
}
var childProcess = onFirstUse("node:child_process");
var nodeCrypto = onFirstUse("node:crypto");
var os = onFirstUse("node:os");
var url = onFirstUse("node:url");
var util = onFirstUse("node:util");
var spawn = (program, args, options) => childProcess().spawn(program, args, options);
var spawnSync = (program, args, options) => childProcess().spawnSync(program, args, options);
var homedir = () => os().homedir();
var hostname = () => os().hostname();
var uptime = () => os().uptime();
var inspect = (value, options) => util().inspect(value, options);

// src/support/text.ts
var ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[!-/]*[0-~]/g;
var SPELT_OUT_COLOURS = /\\(?:x1b|u001b|033|e)\[[\d;]{0,30}m/gi;
var INVISIBLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
var withoutEscapes = (text) => text.replace(ESCAPES, "").replace(SPELT_OUT_COLOURS, "").replace(/\r\n?|[\v\f\u0085]/g, `
`).replace(INVISIBLE, "");
function describeError(error) {
  const messages = [];
  for (let cause = error, depth = 0;depth < 4; depth++) {
    const message = messageOf(cause);
    if (!messages.some((earlier) => earlier.includes(message)))
      messages.push(message);
    if (!(cause instanceof Error) || cause.cause === undefined)
      break;
    cause = cause.cause;
  }
  return messages.join(": ");
}
function errorCode(error) {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
function messageOf(error) {
  if (typeof error === "string")
    return error;
  if (error instanceof Error)
    return error.message || error.name;
  if (error instanceof Object && "message" in error && typeof error.message === "string")
    return error.message;
  return inspect(error, { breakLength: Infinity, depth: 3 });
}
function quoteForShell(argument) {
  if (/^[\w/.@:+-]+$/.test(argument))
    return argument;
  if (process.platform === "win32") {
    if (/[$`]|%.*%/.test(argument))
      return `'${argument.replace(/['‘’‚‛]/g, "$&$&")}'`;
    return `"${argument.replace(/\\+$/, "$&$&")}"`;
  }
  const quoted = argument.replaceAll("'", `'\\''`).replace(/(?:(?! )[\s\p{Cc}\p{Cf}])+/gu, (unseen) => {
    const octal = Array.from(Buffer.from(unseen), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
    return unseen.endsWith(`
`) ? `'$'${octal}''` : `'"$(printf '${octal}')"'`;
  });
  return `'${quoted}'`;
}
function spellOut(character) {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
}

// src/store/export/serialize.ts
var EXPORT_COLUMNS = [
  ["id", "task_id", "model", "agent", "tool_name", "tokens_in", "tokens_out", "exit_code", "confidence"],
  ["signal_json", "prompt_hash", "timestamp"],
  ["provider", "session_id", "call_id", "outcome", "error_class", "duration_ms", "repeats", "cost"]
].flat();
var ROWS_PER_PIECE = 100;
function* serialize(rows, format) {
  if (format === "csv") {
    yield toCsv([EXPORT_COLUMNS]);
    for (const batch of inBatches(rows))
      yield toCsv(batch.map((row) => EXPORT_COLUMNS.map((column) => row[column])));
    return;
  }
  let before = `[
`;
  for (const batch of inBatches(rows)) {
    yield before + batch.map((row) => toJson(row)).join(`,
`);
    before = `,
`;
  }
  yield before === `[
` ? `[]
` : `
]
`;
}
var FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;
var INNER_FORMULA = /(?<=[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g;
var CONTROLS = /[^\P{Cc}\t\r\n]/gu;
function toCsv(records) {
  return stringify(records, {
    record_delimiter: `\r
`,
    quoted_match: /[;\t\r\n]/,
    cast: {
      string: (text) => (FORMULA.test(text) ? "'" : "") + text.replace(INNER_FORMULA, "'").replace(CONTROLS, spellOut)
    }
  });
}
function* inBatches(rows) {
  let batch = [];
  for (const row of rows) {
    if (batch.push(row) < ROWS_PER_PIECE)
      continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0)
    yield batch;
}
// src/support/time.ts
var HOUR_MS = 60 * 60000;
var DAY_MS = 24 * HOUR_MS;
var WEEK_MS = 7 * DAY_MS;
var utcDay = (at) => new Date(at).toISOString().slice(0, 10);

// src/report/failing.ts
var NEUTRAL_OUTCOMES = ["denied", "cancelled"];
var LOOP_FAILURES = 3;
var failureRate = ({ attempts, failedAttempts }) => attempts === 0 ? 0 : failedAttempts / attempts;

// src/report/words.ts
var FAILURES = new Map([
  ["rate-limit", "The provider's rate limit was reached"],
  ["outage", "The provider had an outage"],
  ["connection", "The connection to the provider was lost"],
  ["auth", "The provider refused the credentials"],
  ["quota", "The provider's credit or quota ran out"],
  ["refused", "The provider refused the request"],
  ["filtered", "The provider's content filter stopped it"],
  ["disk", "The disk with OpenCode's data is full"],
  ["token-limit", "Its reply was cut off at the token limit"]
]);
var PROBLEMS = new Map([
  ["empty", "ended with no report"],
  ["split", "had only the end of its report handed over"],
  ["unfinished", "stopped after announcing its next step"],
  ["dropped", "lost its connection mid-reply"],
  ["step-limit", "reached its step limit"],
  ["paused", "was paused by its provider"],
  ["background", "ended before its background command"],
  ["cut", "was cut off at the token limit"],
  ["compacted", "ended on a compaction summary"],
  ["unmarked", "left out its verdict"],
  ["filtered", "was stopped by a content filter"],
  ["failed", "failed"],
  ["stopped", "was stopped by this plugin"]
]);
var REMEDIES = new Map([
  ["recovered", "its earlier text was recovered"],
  ["finalized", "it was asked again and reported"],
  ["late", "it was resumed and reported"],
  ["partial", "only partial text was passed on"],
  ["error", "the parent was told, and can resume it"]
]);
var REASONS = new Map([
  ["recommended", "the agent's recommendation"],
  ["fallback", "the first option, as nothing was recommended"],
  ["routine-part", "a routine part of a question that was deferred"],
  ["host-stopped", "its host stopped while it was open"],
  ["guardian", "Guardian requires a person"],
  ["manual-marker", "the agent asked for a person"],
  ["stakes", "its stakes were yours to decide"],
  ["second-opinion", "a second opinion held it"],
  ["no-opinion", "the agent declared no stakes, and no second opinion came"],
  ["tripwire", "its words suggested that it needs you"],
  ["no-options", "it has no options"],
  ["duplicate-label", "two options have one label"],
  ["advised-against", "the agent advised against the first option"],
  ["answer-limit", "the limit of automatic answers was reached"],
  ["loop", "the agent kept asking it"],
  ["held", "someone stopped the countdown"],
  ["draft", "another client was drafting an answer"],
  ["paused", "answering was paused"],
  ["switched-off", "smart questions was switched off"],
  ["budget-exhausted", "the agent would not recommend an answer"],
  ["remediation-failed", "the agent could not be asked to recommend"],
  ["unanswered", "nobody answered in time, so away mode closed it"],
  ["reply-failed", "the automatic answer could not be sent"]
]);
var describeFailure = (cause) => FAILURES.get(cause) ?? "Its turn ended in an error";
var formatCount = (count) => Number.isInteger(count) && count < 1000 ? String(count) : count.toLocaleString("en");
var counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
function formatDuration(ms) {
  if (ms < 60000)
    return `${Math.max(0, Math.floor(ms / 1000))}s`;
  const minutes = Math.floor(ms / 60000);
  return ms < HOUR_MS ? `${minutes}m` : `${formatCount(Math.floor(minutes / 60))}h ${minutes % 60}m`;
}
var formatCost = (dollars) => dollars > 0 && dollars < 0.005 ? "<$0.01" : `$${dollars.toFixed(2)}`;
var LAST_TIME = 8640000000000000;
var timeFormat;
var formatTime = (at) => (timeFormat ??= new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23"
})).format(Math.min(Math.max(at, 0), LAST_TIME));

// src/report/work-words.ts
var nameRefusal = (permission, subject) => permission + (subject ? `: ${subject}` : "");

// src/report/intervention-words.ts
var LIMITS = new Map([
  ["refusal-limit", "the limit of refusals was reached, so its prompts now wait"],
  ["hang-limit", "it kept hanging after it was resumed"],
  ["retry-limit", "it kept failing for as long as resumes are tried"],
  ["restart-limit", "its host kept stopping after it was resumed"],
  ["late-reset", "its limit resets too late for this night"],
  ["budget", "it has spent its budget"],
  ["too-late", "its resume was overdue for too long"],
  ["run", "it was started by opencode run, which has exited"],
  ["host-error", "the host did not carry out the plugin's step"],
  ["switched-off", "away mode went off before the wait was over"],
  ["undo", "you had an undo open, which a resume would have made permanent"]
]);
var inMidSentence = (text) => text.charAt(0).toLowerCase() + text.slice(1);
function describeLoopCause(detail, amount) {
  const often = amount === null ? "again and again" : counted(amount, "time");
  if (detail === "output-limit")
    return `its reply was cut off at the output limit ${often}`;
  if (detail === "compaction")
    return `it was compacted after every step, ${often}`;
  return detail ? `the same ${detail} call failed ${often}` : `the same call got the same result ${often}`;
}
function describeCause({ action, reason, detail, amount }) {
  if (action === "refused" && reason === "run")
    return "opencode run rejects every prompt";
  switch (reason) {
    case "unanswered":
      return "nobody answered in time";
    case "prose-question":
      return "it ended on a question in prose";
    case "renewed":
      return "the night's budget had stopped it";
    case "host-stopped":
      return "its host had stopped";
    case "check-failed":
      return "its check failed";
    case "check-timed-out":
      return "its check ran out of time";
    case "unfinished":
      return "it had stopped early";
    case "lost-task":
      return "a compaction had lost your request, so it got that again";
    case "loop":
      return describeLoopCause(detail, amount);
    case "hung":
      return amount === null ? "it had hung" : `it showed no progress for ${formatDuration(amount)}`;
    case "budget":
      return `${detail === "total" ? "the project reached the night's" : "it reached its"} budget${amount === null ? "" : `, with ${formatCost(amount)} spent`}`;
    default:
      return LIMITS.get(reason) ?? inMidSentence(describeFailure(reason));
  }
}
function describeAction({ action, detail, subject, amount }) {
  switch (action) {
    case "deferred":
      return "Deferred a question, with nothing picked";
    case "refused":
      return `Refused a permission${detail ? ` for ${nameRefusal(detail, subject)}` : ""}`;
    case "planned-resume":
      return `Planned a resume${amount === null ? "" : ` after ${formatDuration(amount)}`}`;
    case "resumed":
      return "Resumed it";
    case "moved":
      return `Moved it to ${detail || "the fallback model"}`;
    case "compacted":
      return "Compacted it";
    case "reminded":
      return "Told it to stop if done, or else to use the question tool";
    case "sent-back":
      return "Sent its work back";
    case "continued":
      return "Told it to go on";
    case "warned":
      return "Warned the model";
    case "stopped":
      return "Stopped it";
    case "gave-up":
      return "Left it to you";
    default:
      return action;
  }
}
var describeIntervention = (step) => `${describeAction(step)}: ${describeCause(step)}.`;
var describeStop = (stop) => `This plugin stopped it: ${describeCause(stop)}.`;
function describeWhatFollows(next, { now, hostEnded }) {
  if (next.action === "stopped" && next.detail === "total")
    return "No message renews that budget.";
  if (next.action === "stopped")
    return "With no budget left, nothing resumes it until you write.";
  if (next.reason === "late-reset" && next.amount !== null)
    return `Away mode left it to you: its limit resets only at ${formatTime(next.at + next.amount)}.`;
  if (next.action === "gave-up")
    return `Away mode left it to you: ${LIMITS.get(next.reason) ?? "a retry would not help"}.`;
  const at = next.at + (next.amount ?? 0);
  return describeResume({ at, isExpected: !hostEnded && now < at }, now);
}
function describeResume({ at, isExpected }, now) {
  if (isExpected)
    return `A resume is planned for ${formatTime(at)}.`;
  return at <= now ? `The resume that was due at ${formatTime(at)} has not happened.` : "Its host stopped before it could be resumed.";
}
function describeRefusals(refusals) {
  const names = [
    ...new Set(refusals.flatMap(({ detail, subject }) => detail ? nameRefusal(detail, subject) : []))
  ].join("; ");
  const who = refusals.every(({ reason }) => reason === "run") ? "opencode run rejected" : "A timer refused";
  return `${who} ${counted(refusals.length, "permission")}${names && ` (${names})`} since you last wrote, so work may be left undone.`;
}
var describeReminder = (detail) => `Earlier it ended on a question that no person has answered${detail ? `: ${detail}` : "."}`;

// src/report/build/sums.ts
var sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
var addUp = (tallies) => ({
  calls: sum(tallies, ({ calls }) => calls),
  failures: sum(tallies, ({ failures }) => failures),
  attempts: sum(tallies, ({ attempts }) => attempts),
  failedAttempts: sum(tallies, ({ failedAttempts }) => failedAttempts)
});
function grouped(rows, keyOf, sumsOf) {
  const groups = new Map;
  for (const row of rows) {
    const key = keyOf(row);
    const id = Object.values(key).join("\x00");
    const group = groups.get(id) ?? { key, rows: [] };
    groups.set(id, group);
    group.rows.push(row);
  }
  return [...groups].toSorted(([a], [b]) => a < b ? -1 : 1).map(([, group]) => ({ ...group.key, ...sumsOf(group.rows) }));
}

// src/report/build/all-time.ts
function modelNamer(models) {
  const providersOf = new Map;
  for (const [provider, model] of models)
    if (provider)
      providersOf.set(model, new Set(providersOf.get(model)).add(provider));
  return ({ provider, model }) => provider && (providersOf.get(model)?.size ?? 0) > 1 ? `${provider}/${model}` : model;
}
var inHundredths = (share) => Math.round(share * 100) / 100;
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

// src/report/facts.ts
var SPARKLINE_DAYS = 14;
var reportRequest = (now, since) => ({
  now,
  totalsSince: since,
  sessionsSince: since ?? now - DAY_MS,
  limit: 500,
  interventionLimit: null
});
var overviewRequest = (now) => ({
  ...reportRequest(now, now - DAY_MS),
  totalsSince: now - 7 * DAY_MS,
  limit: 100,
  interventionLimit: 500
});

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

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: undefined,
  message: undefined,
  abortEarly: undefined,
  abortPipeEarly: undefined
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4)
    return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string")
    return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean")
    return `${input}`;
  if (type === "object" || type === "function")
    return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== undefined)
    issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema)
    dataset.typed = false;
  if (dataset.issues)
    dataset.issues.push(issue);
  else
    dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _isValidObjectKey(object$1, key) {
  return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list = [...new Set(values$1)];
  if (list.length > 1)
    return `(${list.join(` ${separator} `)})`;
  return list[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var ValiError = class extends Error {
  constructor(issues) {
    super(issues[0].message);
    this.name = "ValiError";
    this.issues = issues;
  }
};
// @__NO_SIDE_EFFECTS__
function finite(message$1) {
  return {
    kind: "validation",
    type: "finite",
    reference: finite,
    async: false,
    expects: null,
    requirement: Number.isFinite,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value))
        _addIssue(this, "finite", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function integer(message$1) {
  return {
    kind: "validation",
    type: "integer",
    reference: integer,
    async: false,
    expects: null,
    requirement: Number.isInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value))
        _addIssue(this, "integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_value",
    reference: maxValue,
    async: false,
    expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value <= this.requirement))
        _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement))
        _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function parseJson(config$1, message$1) {
  return {
    kind: "transformation",
    type: "parse_json",
    reference: parseJson,
    config: config$1,
    message: message$1,
    async: false,
    "~run"(dataset, config$2) {
      try {
        dataset.value = JSON.parse(dataset.value, this.config?.reviver);
      } catch (error) {
        if (error instanceof Error) {
          _addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
          dataset.typed = false;
        } else
          throw error;
      }
      return dataset;
    }
  };
}
var ABORT_EARLY_CONFIG = { abortEarly: true };
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0;key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path)
                issue.path.unshift(pathItem);
              else
                issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues)
              dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed)
            dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean")
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function literal(literal_, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "literal",
    reference: literal,
    expects: /* @__PURE__ */ _stringify(literal_),
    async: false,
    literal: literal_,
    message: message$1,
    "~run"(dataset, config$1) {
      if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function nullable(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "nullable",
    reference: nullable,
    expects: `(${wrapped.expects} | null)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === null) {
        if (this.default !== undefined)
          dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === null) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== undefined) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path)
                  issue.path.unshift(pathItem);
                else
                  issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed)
              dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== undefined)
            dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: undefined,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly)
              break;
          }
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === undefined) {
        if (this.default !== undefined)
          dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === undefined) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value))
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function record(key, value$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "record",
    reference: record,
    expects: "Object",
    async: false,
    key,
    value: value$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const entryKey in input)
          if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
            const entryValue = input[entryKey];
            const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
            if (keyDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "key",
                input,
                key: entryKey,
                value: entryValue
              };
              for (const issue of keyDataset.issues) {
                issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = keyDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key: entryKey,
                value: entryValue
              };
              for (const issue of valueDataset.issues) {
                if (issue.path)
                  issue.path.unshift(pathItem);
                else
                  issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues)
                dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!keyDataset.typed || !valueDataset.typed)
              dataset.typed = false;
            if (keyDataset.typed)
              dataset.value[keyDataset.value] = valueDataset.value;
          }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string")
        dataset.typed = true;
      else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function tuple(items, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "tuple",
    reference: tuple,
    expects: "Array",
    async: false,
    items,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0;key < this.items.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path)
                issue.path.unshift(pathItem);
              else
                issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues)
              dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed)
            dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets)
    for (const dataset of datasets)
      if (issues)
        for (const issue of dataset.issues)
          issues.push(issue);
      else
        issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed)
          if (optionDataset.issues)
            if (typedDatasets)
              typedDatasets.push(optionDataset);
            else
              typedDatasets = [optionDataset];
          else {
            validDataset = optionDataset;
            break;
          }
        else if (untypedDatasets)
          untypedDatasets.push(optionDataset);
        else
          untypedDatasets = [optionDataset];
      }
      if (validDataset)
        return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1)
          return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1)
        return untypedDatasets[0];
      else
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function variant(key, options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "variant",
    reference: variant,
    expects: "Object",
    async: false,
    key,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        let outputDataset;
        let maxDiscriminatorPriority = 0;
        let invalidDiscriminatorKey = this.key;
        let expectedDiscriminators = [];
        const parseOptions = (variant$1, allKeys) => {
          for (const schema of variant$1.options) {
            if (schema.type === "variant")
              parseOptions(schema, new Set(allKeys).add(schema.key));
            else {
              let keysAreValid = true;
              let currentPriority = 0;
              for (const currentKey of allKeys) {
                const discriminatorSchema = schema.entries[currentKey];
                if (currentKey in input ? discriminatorSchema["~run"]({
                  typed: false,
                  value: input[currentKey]
                }, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
                  keysAreValid = false;
                  if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && (currentKey in input) && !(invalidDiscriminatorKey in input))) {
                    maxDiscriminatorPriority = currentPriority;
                    invalidDiscriminatorKey = currentKey;
                    expectedDiscriminators = [];
                  }
                  if (invalidDiscriminatorKey === currentKey)
                    expectedDiscriminators.push(schema.entries[currentKey].expects);
                  break;
                }
                currentPriority++;
              }
              if (keysAreValid) {
                const optionDataset = schema["~run"]({ value: input }, config$1);
                if (!outputDataset || !outputDataset.typed && optionDataset.typed)
                  outputDataset = optionDataset;
              }
            }
            if (outputDataset && !outputDataset.issues)
              break;
          }
        };
        parseOptions(this, new Set([this.key]));
        if (outputDataset)
          return outputDataset;
        _addIssue(this, "type", dataset, config$1, {
          input: input[invalidDiscriminatorKey],
          expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
          path: [{
            type: "object",
            origin: "value",
            input,
            key: invalidDiscriminatorKey,
            value: input[invalidDiscriminatorKey]
          }]
        });
      } else
        _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function omit(schema, keys) {
  const entries$1 = { ...schema.entries };
  for (const key of keys)
    delete entries$1[key];
  return _standardSchema({
    ...schema,
    entries: entries$1
  });
}
function parse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  if (dataset.issues)
    throw new ValiError(dataset.issues);
  return dataset.value;
}
// @__NO_SIDE_EFFECTS__
function pick(schema, keys) {
  const entries$1 = {};
  for (const key of keys)
    entries$1[key] = schema.entries[key];
  return _standardSchema({
    ...schema,
    entries: entries$1
  });
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1)
        if (item.kind !== "metadata") {
          if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
            dataset.typed = false;
            break;
          }
          if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly)
            dataset = item["~run"](dataset, config$1);
        }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}
// @__NO_SIDE_EFFECTS__
function unwrap(schema) {
  return schema.wrapped;
}

// src/report/outcomes.ts
var OUTCOMES = ["failing", "blocked", "unfinished", "done", "verified"];
var CHECK_STATUSES = ["passed", "failed", "timed-out", "stale"];
var FILE_DOUBTS = ["overlap", "late-start", "restart"];
var HOLD_REASONS = ["failing", "aborted", "gave-up", "cannot-start", "elsewhere", "budget"];

// src/report/model.ts
var count = number();
var name = string();
var tally = {
  calls: count,
  failures: count,
  attempts: count,
  failedAttempts: count
};
var SessionName = object({
  id: name,
  title: name,
  directory: nullable(name),
  childTitle: nullable(name)
});
var SESSION_STATES = [
  "waiting",
  "asked",
  "stalled",
  "failed",
  "interrupted",
  "running",
  "aborted",
  "finished"
];
var Span = object({
  kind: picklist(["working", "waiting", "dead"]),
  cause: nullable(name),
  from: number(),
  to: number()
});
var SessionEntry = object({
  id: name,
  title: name,
  project: name,
  worktree: nullable(name),
  directory: name,
  state: picklist(SESSION_STATES),
  outcome: nullable(picklist(OUTCOMES)),
  check: nullable(object({ status: picklist(CHECK_STATUSES), weakened: array(name) })),
  needsYou: boolean(),
  since: number(),
  reason: string(),
  cause: nullable(name),
  isDismissed: boolean(),
  summary: string(),
  files: array(object({ path: name, added: count, removed: count })),
  omittedFiles: count,
  filesDoubt: nullable(picklist(FILE_DOUBTS)),
  refusals: array(object({ permission: name, subject: nullable(name), rule: nullable(name) })),
  cost: count,
  workedMs: count,
  filesChanged: count,
  beganEarlier: boolean(),
  command: string(),
  spans: array(Span)
});
var Loop = object({
  at: number(),
  sessionId: name,
  session: SessionName,
  tool: name,
  model: name,
  errorClass: name,
  count,
  cost: nullable(count)
});
var Hours = object({ workedMs: count, waitedMs: record(name, count), deadMs: record(name, count) });
var Why = object({ code: string(), detail: optional(string()) });
var QuestionEntry = object({
  type: literal("question"),
  action: picklist(["answered", "waiting", "deferred"]),
  at: number(),
  sessionId: name,
  session: SessionName,
  questionId: name,
  agent: name,
  reason: string(),
  why: Why,
  isOverruled: boolean(),
  steps: array(object({ text: string(), options: array(string()), picked: array(string()) }))
});
var RepairEntry = object({
  type: literal("repair"),
  at: number(),
  sessionId: name,
  session: SessionName,
  childId: name,
  child: nullable(name),
  agent: name,
  model: name,
  problem: string(),
  remedy: string()
});
var InterventionEntry = object({
  at: number(),
  sessionId: name,
  session: SessionName,
  action: string(),
  reason: string(),
  sentence: string(),
  detail: nullable(name),
  amount: nullable(count),
  questionId: nullable(name),
  subject: nullable(name),
  rule: nullable(name)
});
var TaskEntry = object({
  id: name,
  title: name,
  sessionId: nullable(name),
  state: nullable(name),
  outcome: nullable(picklist(OUTCOMES))
});
var QueueEntry = object({
  directory: name,
  done: array(TaskEntry),
  running: array(TaskEntry),
  left: array(TaskEntry),
  hold: nullable(object({ reason: picklist(HOLD_REASONS), detail: nullable(name), taskId: nullable(name) })),
  isDriven: boolean()
});
var Counts = object({
  needYou: count,
  atWork: count,
  verified: count,
  notVerified: count,
  notChecked: count,
  setAside: count
});
var Reliability = object({
  name,
  ...tally,
  providerErrors: count,
  successRate: number(),
  typicalMs: nullable(number()),
  slower: boolean(),
  trend: picklist(["up", "down", "flat"]),
  daily: array(nullable(number()))
});
var Overview = object({
  generatedAt: number(),
  warnings: array(string()),
  total: object({ ...Counts.entries, cost: count }),
  sessions: array(SessionEntry),
  sessionsSince: number(),
  queues: array(QueueEntry),
  omittedSessions: count,
  earlierUnfinished: count,
  hours: Hours,
  loops: array(Loop),
  undecided: array(QuestionEntry),
  decided: array(variant("type", [QuestionEntry, RepairEntry])),
  omitted: count,
  interventions: array(InterventionEntry),
  omittedInterventions: count,
  tools: array(Reliability),
  models: array(Reliability)
});
var History = object({ overview: optional(Overview), warning: optional(string()) });

// src/report/outcome-words.ts
var LISTED_PATHS = 3;
function describeCheck(check) {
  if (!check)
    return "Its work was not checked.";
  const { status, weakened, isBlind } = check;
  const result = {
    passed: "Its check passed.",
    failed: "Its check failed.",
    "timed-out": "Its check ran out of time.",
    stale: "Its latest work was not checked."
  }[status];
  if (weakened.length === 0)
    return isBlind ? `${result} Git could not show all that changed, so it is not known whether tests were weakened.` : result;
  const named = weakened.filter(Boolean).slice(0, LISTED_PATHS).join(", ");
  const more = named && weakened.length > LISTED_PATHS ? ` and ${weakened.length - LISTED_PATHS} more` : "";
  return `${result} It may have weakened the tests${named && `: ${named}`}${more}.`;
}

// src/report/standing-steps.ts
var BEFORE_STATE_MS = 60000;
function standingSteps({
  id,
  since,
  interventions
}) {
  const own = interventions.filter(({ sessionId, at }) => sessionId === id && at >= since - BEFORE_STATE_MS);
  const latest = own.slice(own.findLastIndex(({ action }) => action === "resumed" || action === "moved") + 1);
  const overBudget = interventions.findLast(({ action, reason }) => action === "stopped" && reason === "budget");
  const last = latest.at(-1);
  return {
    stop: overBudget ?? latest.findLast(({ action }) => action === "stopped"),
    next: last?.action === "planned-resume" ? last : overBudget ?? latest.findLast(({ action, reason }) => action === "gave-up" && reason !== "refusal-limit"),
    refusals: interventions.filter(({ action }) => action === "refused"),
    reminder: interventions.findLast(({ action }) => action === "reminded")
  };
}

// src/report/session-words.ts
var ABORTS = new Map([
  ["refusal", "A permission was refused, or a question dismissed."],
  ["companion", "This plugin stopped it."]
]);
var CAUSES = new Map([
  ["question", "questions"],
  ["permission", "permission prompts"],
  ["form", "approvals and forms"],
  ["asked", "questions in prose"],
  ["retrying", "waiting to retry"]
]);
function explainState(session, now) {
  const { state, stopped, hostRuns, needs, resume, outcome, judging, isUnread, deferredQuestions } = session;
  const { stop, next, refusals, reminder } = standingSteps(session);
  const isStopped = stop && (state === "aborted" || state === "finished");
  const isLeft = isStopped || stopped || state !== "running" && state !== "retrying" && state !== "waiting";
  const follows = needs && next?.action === "planned-resume" ? undefined : next;
  return [
    isStopped ? describeStop(stop) : outcome ? describeEnd(session, outcome) : describeState(session),
    (outcome || needs?.includes("weakened")) && describeCheck(session.check),
    outcome && isUnread && "Its last reply could not be read.",
    judging && (judging === "under-way" ? "Its work is being judged." : "Its host stopped before its work was judged."),
    resume ? describeResume(resume, now) : isLeft && follows && describeWhatFollows(follows, { now, hostEnded: hostRuns === false }),
    needs?.includes("quota") && "Its account may be empty.",
    needs?.includes("paused") && "A pause holds its next step back.",
    needs?.includes("hung") && state !== "stalled" && "Part of it shows no progress.",
    needs?.includes("long-command") && "One of its commands has run for long, and may never end.",
    needs?.includes("retrying") && "Its provider keeps it waiting for half an hour or more.",
    refusals.length > 0 && describeRefusals(refusals),
    deferredQuestions > 0 && `It has ${counted(deferredQuestions, "deferred question")} for you to decide.`,
    (needs ? needs.includes("asked") : reminder) && state !== "asked" && describeReminder(reminder?.detail)
  ].filter(Boolean).join(" ");
}
function describeEnd(session, outcome) {
  if (session.state === "asked" && session.needs?.includes("asked"))
    return describeState(session);
  const said = session.closingWords ? `It said: "${session.closingWords}"` : "";
  if (outcome === "blocked")
    return said || "Its last reply says that it needs you.";
  if (outcome === "unfinished")
    return `It stopped with its work unfinished. ${said}`.trim();
  if (outcome === "failing")
    return said;
  return outcome === "done" && "The agent ended its turn.";
}
function describeState(session) {
  const { state, stopped, hostRuns, mayLackEvents, cause, detail } = session;
  const lastWait = state === "waiting" ? ` It was waiting for ${describePrompt(session)}` : "";
  if (stopped && hostRuns === undefined)
    return `Its host has recorded nothing since. It may have stopped, or be frozen or unable to write.${lastWait}`;
  if (stopped === "no-heartbeat")
    return `Its host still runs, but has recorded nothing since. It may be frozen, or unable to write.${lastWait}`;
  if (stopped && mayLackEvents)
    return `Its host has stopped. The end of its turn may be among the lost events.${lastWait}`;
  if (stopped === "process-ended" || state === "interrupted") {
    const wasWaiting = cause !== null && (state === "waiting" || state === "interrupted");
    return wasWaiting ? `Its host stopped while it waited for ${describePrompt(session)}` : "Its host stopped in the middle of a turn.";
  }
  switch (state) {
    case "waiting":
      return `Needs ${describePrompt(session)}`;
    case "asked":
      return detail ? `Ended on a question: ${detail}` : "Ended on a question.";
    case "stalled":
      return "It is in a turn, but has shown no progress since.";
    case "failed":
      return `${describeFailure(cause ?? "")}${detail ? ` (HTTP ${detail})` : ""}.`;
    case "retrying":
      return "A request to the provider failed, and it is waiting to retry.";
    case "running":
      return "It is at work.";
    case "aborted":
      return ABORTS.get(cause ?? "") ?? "Its turn was aborted.";
    case "finished":
      return cause === "empty" ? "The agent ended its turn with an empty reply." : "The agent ended its turn.";
  }
}
function describePrompt({ cause, detail, childTitle }) {
  const where = childTitle === null ? "" : childTitle ? ` in the subagent "${childTitle}"` : " in a subagent";
  if (cause === "permission")
    return `your permission${detail ? ` for ${detail}` : ""}${where}.`;
  return `your ${cause === "form" ? "reply to a form" : "answer"}${where}${detail ? `: ${detail}` : "."}`;
}
var describeLostEvents = (store, at) => `Events were lost, last at about ${formatTime(at)}, because ${store} could not be written. States and totals may be incomplete.`;

// src/report/build/sessions.ts
var LONGEST_SPAN_AFTER_TURN_MS = DAY_MS;
var SPAN_KINDS = {
  running: "working",
  waiting: "waiting",
  asked: "waiting",
  retrying: "dead",
  stalled: "dead",
  failed: "dead",
  interrupted: "dead",
  aborted: undefined,
  finished: undefined
};
function presentState({ state, since, seenAt, stopped }) {
  if (stopped)
    return { state: stopped === "process-ended" ? "interrupted" : "stalled", since: seenAt };
  return { state: state === "retrying" ? "running" : state, since };
}
function needsUser(session) {
  const { needs, resume, stopped, outcome, judging } = session;
  const { state } = presentState(session);
  if (session.deferredQuestions > 0)
    return true;
  if (session.isDismissed)
    return needs ? needs.length > 0 : !stopped && state === "waiting";
  if (needs && resume)
    return needs.length > 0 || !resume.isExpected;
  if (needs && !stopped && (outcome || judging))
    return needs.length > 0 || judging === "cut-off";
  if (needs)
    return needs.length > 0 || stopped !== undefined || ["interrupted", "failed", "asked"].includes(state);
  if (state !== "finished" && state !== "aborted")
    return state !== "running";
  const { stop, refusals, reminder } = standingSteps(session);
  return stop !== undefined || reminder !== undefined || refusals.length > 0;
}
function kindOf(session) {
  const { outcome, check, resume, judging } = session;
  const { state } = presentState(session);
  if (needsUser(session))
    return "needYou";
  if (resume?.isExpected || judging === "under-way" || state === "running" || state === "waiting")
    return "atWork";
  if (outcome === "verified")
    return "verified";
  if (outcome ? outcome !== "done" : state !== "finished")
    return "setAside";
  return outcome && check?.status === "passed" ? "notVerified" : "notChecked";
}
var countsBy = (count) => ({
  needYou: count("needYou"),
  atWork: count("atWork"),
  verified: count("verified"),
  notVerified: count("notVerified"),
  notChecked: count("notChecked"),
  setAside: count("setAside")
});
function countSessions(sessions) {
  const kinds = sessions.map(kindOf);
  return countsBy((kind) => kinds.filter((each) => each === kind).length);
}
function byUrgency(first, second) {
  const [a, b] = [presentState(first), presentState(second)];
  return Number(needsUser(second)) - Number(needsUser(first)) || SESSION_STATES.indexOf(a.state) - SESSION_STATES.indexOf(b.state) || b.since - a.since;
}
function toSessionEntry(session, from, now) {
  const { id, title, project, worktree, directory, cost, filesChanged, outcome, check, work, isDismissed } = session;
  const { state } = presentState(session);
  const needsYou = needsUser(session);
  const refusals = standingSteps(session).refusals.map(({ detail, subject, rule }) => ({
    permission: detail ?? "",
    subject,
    rule
  }));
  return {
    id,
    title,
    project,
    worktree: worktree === project ? null : worktree,
    directory,
    ...presentState(session),
    outcome,
    check: check && { status: check.status, weakened: check.weakened.filter(Boolean) },
    needsYou,
    reason: explainState(session, now),
    cause: session.state === "retrying" && !session.stopped ? "retrying" : session.cause,
    isDismissed: isDismissed && !needsYou && state !== "running" && state !== "waiting",
    summary: state === "finished" || state === "asked" ? session.summary : "",
    files: work?.files ?? [],
    omittedFiles: work?.omitted ?? 0,
    filesDoubt: work?.doubt ?? null,
    refusals: [...new Map(refusals.map((refusal) => [JSON.stringify(refusal), refusal])).values()],
    cost,
    workedMs: sum(spansOf(session, 0, now), ({ kind, from: start, to }) => kind === "working" ? to - start : 0),
    filesChanged,
    beganEarlier: (session.changes[0]?.at ?? 0) < from,
    command: `opencode ${quoteForShell(directory)} --session ${quoteForShell(id)}`,
    spans: spansOf(session, from, now)
  };
}
function spansOf(session, from, now) {
  const { state, since } = presentState(session);
  const recorded = session.changes.length > 0 ? session.changes : [{ ...session, at: session.since }];
  const changes = session.stopped ? [...recorded, { at: since, state, cause: null }] : recorded;
  return changes.flatMap(({ at, state: stored, cause }, index) => {
    const wasOffer = stored === "asked" && index === changes.length - 1 && !needsUser(session);
    const kind = wasOffer ? undefined : SPAN_KINDS[stored];
    const afterTurn = stored === "asked" || stored === "failed" || stored === "interrupted";
    const to = Math.min(changes[index + 1]?.at ?? now, now, afterTurn ? at + LONGEST_SPAN_AFTER_TURN_MS : Infinity);
    if (!kind || to <= Math.max(at, from))
      return [];
    return [
      { kind, cause: kind === "working" ? null : stored === "waiting" ? cause : stored, from: Math.max(at, from), to }
    ];
  });
}
function addHours(sessions) {
  const spans = sessions.flatMap((session) => session.spans);
  const length = (some) => sum(some, ({ from, to }) => to - from);
  const ofKind = (wanted) => spans.filter(({ kind }) => kind === wanted);
  const byCause = (kind) => Object.fromEntries(grouped(ofKind(kind), ({ cause }) => ({ cause: cause ?? "other" }), (some) => ({ ms: length(some) })).toSorted((a, b) => b.ms - a.ms).map(({ cause, ms }) => [cause, ms]));
  return { workedMs: length(ofKind("working")), waitedMs: byCause("waiting"), deadMs: byCause("dead") };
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
// src/store/files.ts
import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync
} from "node:fs";
import { dirname, join, resolve } from "node:path";

// src/support/random-hex.ts
var { random } = Math;
var randomHex = (digits) => Math.floor(random() * 16 ** digits).toString(16).padStart(digits, "0");

// src/store/files.ts
var FILE_MODE = 384;
var FOLDER_MODE = 448;
var CHUNK_BYTES = 256 * 1024;
var MAX_LINKS = 40;
function storeFiles(dbPath) {
  const database = followLinks(dbPath);
  const folder = `${database}.d`;
  return {
    database,
    folder,
    journal: join(folder, "journal"),
    summary: join(folder, "summary.json"),
    clock: join(folder, "retention-clock.json"),
    unwritten: join(folder, "unwritten-events"),
    archives: join(folder, "archives"),
    exports: join(folder, "exports"),
    hints: join(folder, "hints")
  };
}
var realPath = (path) => ifPresent(() => realpathSync.native(path)) ?? path;
var realPathOf = ({ folder, database }) => realPath(existsSync(folder) ? folder : database);
function followLinks(path) {
  let target = path;
  bestEffort(() => {
    for (let links = 0;links < MAX_LINKS && lstatSync(target).isSymbolicLink(); links++)
      target = resolve(realpathSync(dirname(target)), readlinkSync(target));
  });
  return target;
}
var UNIQUE_NAME = "[0-9a-z]{8,9}-[0-9a-f]{12}";
function uniqueName() {
  return `${Date.now().toString(36).padStart(8, "0")}-${randomHex(12)}`;
}
function ifPresent(operation) {
  try {
    return operation();
  } catch (error) {
    if (errorCode(error) === "ENOENT")
      return;
    throw error;
  }
}
function bestEffort(operation) {
  try {
    operation();
  } catch {}
}
function namesIn(folder) {
  return ifPresent(() => readdirSync(folder)) ?? [];
}
function withFile(path, flags, use) {
  const fd = openSync(path, flags, FILE_MODE);
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}
function writeAtomically(path, text) {
  const draft = `${path}.${uniqueName()}`;
  try {
    writeFileSync(draft, text, { mode: FILE_MODE });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
function reusedBuffer() {
  let buffer = Buffer.alloc(0);
  return (size) => {
    if (buffer.length < size)
      buffer = Buffer.allocUnsafe(2 * size);
    return buffer.subarray(0, size);
  };
}
function readInChunks(fd, allocate = Buffer.allocUnsafe) {
  const bytes = allocate(fstatSync(fd).size);
  let filled = 0;
  while (filled < bytes.length) {
    const count = readSync(fd, bytes, filled, Math.min(CHUNK_BYTES, bytes.length - filled), filled);
    if (count === 0)
      break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}
function writeDurably(fd, bytes) {
  for (let start = 0;start < bytes.length; start += CHUNK_BYTES) {
    writeFileSync(fd, bytes.subarray(start, start + CHUNK_BYTES));
  }
  fsyncSync(fd);
}

// src/store/problems.ts
class StoreProblem extends Error {
}
var FULL = "the disk is full or a quota was reached. Free some space";
var READ_ONLY = "it is not writable. Check the folder's permissions, or set dbPath";
var CAUSES2 = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EROFS: READ_ONLY,
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  ENOTDIR: "part of that path is a file. Set dbPath to another place"
};
function describeStoreError(error, dbPath) {
  if (error instanceof StoreProblem)
    return error.message;
  const code = errorCode(error);
  const cause = code ? CAUSES2[code] ?? code : error instanceof Error ? error.message : String(error);
  return `Telemetry cannot be stored at ${dbPath}: ${cause}.`;
}
var describeLeftOut = ({ project, label, dbPath }, cause) => `${project ?? label} is left out, since its store ${dbPath} cannot be read: ${cause}`;

// src/store/registry.ts
import { existsSync as existsSync2, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname as dirname2, join as join2 } from "node:path";

// node_modules/@noble/hashes/_u64.js
var fromNumH = (n) => n / 2 ** 32 | 0;
var fromNumL = (n) => n >>> 0;
function setU64FromNum(view, byteOffset, n, isLE) {
  const h = fromNumH(n);
  const l = fromNumL(n);
  view.setUint32(byteOffset, isLE ? l : h, isLE);
  view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}

// node_modules/@noble/hashes/utils.js
function isBytes(a) {
  return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
var atitle = (title) => title ? `"${title}" ` : "";
function anumber(n, title = "") {
  if (typeof n !== "number")
    throw new TypeError(atitle(title) + "expected number, got " + typeof n);
  if (!Number.isSafeInteger(n) || n < 0)
    throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
  return n;
}
function abool(value, title = "") {
  if (typeof value !== "boolean")
    throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
  return value;
}
function abytes(value, length, title = "") {
  if (isBytes(value) && (length === undefined || value.length === length))
    return value;
  if (length !== undefined)
    anumber(length, "length");
  const bytes = isBytes(value);
  const ofLen = length !== undefined ? ` of length ${length}` : "";
  const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
  const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
  if (!bytes)
    throw new TypeError(message);
  throw new RangeError(message);
}
function aexists(instance, checkFinished = true) {
  if (checkFinished !== true && checkFinished !== false)
    throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
  if (instance.destroyed)
    throw new Error("hash was destroyed");
  if (checkFinished && instance.finished)
    throw new Error("digest() was already called");
}
function aoutput(out, instance) {
  abytes(out, undefined, "output");
  const min = instance.outputLen;
  if (!(out.length >= min)) {
    throw new RangeError('"output" expected length >= ' + min);
  }
}
function createView(arr) {
  return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
  const U8_PROTOTYPE = Uint8Array.prototype;
  const GET_PROTOTYPE = Object.getPrototypeOf;
  const IS_VIEW = ArrayBuffer.isView;
  const HAS_OWN = Object.prototype.hasOwnProperty;
  const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
  const oneShot = (msg, opts) => onlyDefaultOpts && opts !== undefined || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length);
  return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
  const tmp = hashCons(undefined);
  hashC.outputLen = tmp.outputLen;
  hashC.blockLen = tmp.blockLen;
  hashC.canXOF = tmp.canXOF;
  hashC.create = (opts) => hashCons(opts);
  if (info)
    Object.assign(hashC, info);
  return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
  const hashC = (msg, opts) => {
    const h = hashCons(opts);
    try {
      return h.update(msg).digest();
    } catch (error) {
      h.destroy();
      throw error;
    }
  };
  return _initHasher(hashC, hashCons, info);
}
var oidNist = (suffix) => ({
  oid: Uint8Array.from([6, 9, 96, 134, 72, 1, 101, 3, 4, 2, suffix])
});

// node_modules/@noble/hashes/_md.js
class HashMD {
  blockLen;
  outputLen;
  canXOF = false;
  padOffset;
  isLE;
  buffer;
  view;
  finished = false;
  length = 0;
  pos = 0;
  destroyed = false;
  constructor(blockLen, outputLen, padOffset, isLE) {
    anumber(blockLen, "blockLen");
    anumber(outputLen, "outputLen");
    anumber(padOffset, "padOffset");
    abool(isLE, "isLE");
    this.blockLen = blockLen;
    this.outputLen = outputLen;
    this.padOffset = padOffset;
    this.isLE = isLE;
    this.buffer = new Uint8Array(blockLen);
    this.view = createView(this.buffer);
  }
  update(data) {
    aexists(this);
    abytes(data);
    const { view, buffer, blockLen } = this;
    const len = data.length;
    let processed = false;
    for (let pos = 0;pos < len; ) {
      const take = Math.min(blockLen - this.pos, len - pos);
      if (take === blockLen) {
        if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
          buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
          this.process(view, 0);
          buffer.fill(0);
          pos += blockLen;
          processed = true;
          continue;
        }
        const dataView = createView(data);
        for (;blockLen <= len - pos; pos += blockLen)
          this.process(dataView, pos);
        processed = true;
        continue;
      }
      buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
      this.pos += take;
      pos += take;
      if (this.pos === blockLen) {
        this.process(view, 0);
        this.pos = 0;
        processed = true;
      }
    }
    this.length += data.length;
    if (processed)
      this.roundClean();
    return this;
  }
  digestInto(out) {
    aexists(this);
    aoutput(out, this);
    this.finished = true;
    const { buffer, view, blockLen, isLE } = this;
    let { pos } = this;
    buffer[pos++] = 128;
    buffer.fill(0, pos);
    if (this.padOffset > blockLen - pos) {
      this.process(view, 0);
      buffer.fill(0);
    }
    setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
    this.process(view, 0);
    this.roundClean();
    const len = this.outputLen;
    const outLen = len / 4;
    const state = this.get();
    if (len % 4 || outLen > state.length)
      throw new Error("invalid outputLen");
    for (let i = 0, p = 0;i < outLen; i++, p += 4) {
      const w = state[i];
      if (isLE) {
        out[p] = w;
        out[p + 1] = w >>> 8;
        out[p + 2] = w >>> 16;
        out[p + 3] = w >>> 24;
      } else {
        out[p] = w >>> 24;
        out[p + 1] = w >>> 16;
        out[p + 2] = w >>> 8;
        out[p + 3] = w;
      }
    }
  }
  digest() {
    const { buffer, outputLen } = this;
    this.digestInto(buffer);
    const res = buffer.slice(0, outputLen);
    this.destroy();
    return res;
  }
  _cloneIntoMeta(to) {
    const { buffer, length, finished, destroyed, pos } = this;
    to.destroyed = destroyed;
    to.finished = finished;
    to.length = length;
    to.pos = pos;
    if (pos)
      to.buffer.set(buffer);
    return to;
  }
  clone() {
    return this._cloneInto();
  }
}
function _primeRoots(out, fn, check) {
  let h = 0;
  for (let p = 2, i = 0;i < out.length; p++) {
    let d = 2;
    while (p % d)
      d++;
    if (d === p) {
      const w = fn(p) % 1 * 2 ** 32 | 0;
      out[i++] = w;
      h = (h << 5) - h + w | 0;
    }
  }
  if (h !== check)
    throw new Error("invalid SHA2 constants");
  return out;
}
var SHA256_IV = /* @__PURE__ */ _primeRoots(/* @__PURE__ */ new Uint32Array(8), Math.sqrt, -1516613119);

// node_modules/@noble/hashes/sha2.js
var SHA256_K = /* @__PURE__ */ _primeRoots(/* @__PURE__ */ new Int32Array(64), Math.cbrt, -366505483);
var SHA256_W = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ new ArrayBuffer(64));
var sha256OneShotBusy = false;
function setBig32(out, pos, word) {
  out[pos] = word >>> 24;
  out[pos + 1] = word >>> 16;
  out[pos + 2] = word >>> 8;
  out[pos + 3] = word;
}
var SHA256_S = /* @__PURE__ */ new Int32Array(8);
function sha256Compress(S, W) {
  let A = S[0], B = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
  let T1 = 0, T2 = 0;
  for (let i = 0;i < 64; i += 2) {
    const j = i & 15;
    let w0 = W[j];
    if (i >= 16) {
      const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
      w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j] = w0;
    }
    T1 = ((H + SHA256_K[i] | 0) + w0 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B;
    B = A;
    A = T1 + T2 | 0;
    const j1 = i + 1 & 15;
    let w1 = W[j1];
    if (i >= 16) {
      const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
      w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j1] = w1;
    }
    T1 = ((H + SHA256_K[i + 1] | 0) + w1 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B;
    B = A;
    A = T1 + T2 | 0;
  }
  S[0] = A + S[0] | 0;
  S[1] = B + S[1] | 0;
  S[2] = C + S[2] | 0;
  S[3] = D + S[3] | 0;
  S[4] = E + S[4] | 0;
  S[5] = F + S[5] | 0;
  S[6] = G + S[6] | 0;
  S[7] = H + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
  S.set(IV);
  for (let start = 0;; start += 64) {
    const blockLen = Math.min(64, Math.max(0, len - start));
    let pos = 0;
    for (;pos + 4 <= blockLen; pos += 4) {
      const offset = start + pos;
      W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
    }
    for (let i = pos >>> 2;i < 16; i++)
      W[i] = 0;
    let word = 0;
    let shift = 24;
    for (;pos < blockLen; pos++, shift -= 8)
      word |= input[start + pos] << shift;
    if (len >= start && blockLen < 64)
      W[pos >>> 2] = word | 128 << shift;
    const last = len - start < 56;
    if (last)
      W[15] = len * 8;
    sha256Compress(S, W);
    if (last)
      break;
  }
  const out = new Uint8Array(outputLen);
  for (let pos = 0;pos < outputLen; pos += 4)
    setBig32(out, pos, S[pos >>> 2]);
  return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
  const shared = !sha256OneShotBusy;
  const W = shared ? SHA256_W : new Int32Array(16);
  const S = shared ? SHA256_S : new Int32Array(8);
  if (shared)
    sha256OneShotBusy = true;
  try {
    return sha256OneShotCore(input, len, IV, outputLen, W, S);
  } finally {
    for (let i = 0;i < 16; i++)
      W[i] = 0;
    for (let i = 0;i < 8; i++)
      S[i] = 0;
    if (shared)
      sha256OneShotBusy = false;
  }
}
function sha256Wrap(stateful, IV) {
  const outputLen = stateful.outputLen;
  return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}

class SHA2_32B extends HashMD {
  S;
  constructor(outputLen, IV) {
    super(64, outputLen, 8, false);
    const S = new Int32Array(8);
    S.set(IV);
    this.S = S;
  }
  get() {
    return this.S;
  }
  _cloneInto(to) {
    (to ||= new this.constructor).S.set(this.S);
    return this._cloneIntoMeta(to);
  }
  process(view, offset) {
    for (let i = 0;i < 16; i++, offset += 4)
      SHA256_W[i] = view.getInt32(offset, false);
    sha256Compress(this.S, SHA256_W);
  }
  roundClean() {
    for (let i = 0;i < 16; i++)
      SHA256_W[i] = 0;
  }
  destroy() {
    this.destroyed = true;
    this.buffer.fill(0);
    for (let i = 0;i < 8; i++)
      this.S[i] = 0;
  }
}

class _SHA256 extends SHA2_32B {
  constructor() {
    super(32, SHA256_IV);
  }
}
var sha256 = /* @__PURE__ */ sha256Wrap(/* @__PURE__ */ _createHasher(() => new _SHA256, /* @__PURE__ */ oidNist(1)), SHA256_IV);

// src/support/short-hash.ts
var shortHash = (text, digits) => Buffer.from(sha256(Buffer.from(text))).toString("hex").slice(0, digits);

// src/store/registry.ts
var FOLDER = "projects";
var DEFAULT_FILE = "telemetry.db";
var Entry = pipe(string(), parseJson(), object({ dbPath: string(), project: string(), label: string(), folderId: string() }));
var exists = (dbPath) => existsSync2(dbPath) || existsSync2(`${dbPath}.d`);
function knownStores(dataDir, warn) {
  const entries = namesIn(join2(dataDir, FOLDER)).filter((name) => name.endsWith(".json"));
  const registered = entries.toSorted().flatMap((name) => {
    const file = join2(dataDir, FOLDER, name);
    let entry;
    bestEffort(() => entry = parse(Entry, readFileSync(file, "utf8")));
    if (!entry)
      warn(`${file} cannot be read, so the store that it names may be left out.`);
    else if (exists(entry.dbPath))
      return [entry];
    else if (existsSync2(entry.project) && dirname2(dirname2(entry.dbPath)) !== dataDir)
      warn(`${entry.dbPath}, the store of ${entry.project}, is missing. If it is gone for good, delete ${file}.`);
    return [];
  });
  const inDataFolder = namesIn(dataDir).toSorted().map((label) => ({ label, dbPath: join2(dataDir, label, DEFAULT_FILE) }));
  return [
    ...registered,
    ...inDataFolder.filter(({ dbPath }) => exists(dbPath) && !registered.some((entry) => entry.dbPath === dbPath))
  ];
}

// src/store/database/database.ts
import { readSync as readSync3 } from "node:fs";
import initSqlJs from "sql.js";

// src/store/ownership.ts
import { existsSync as existsSync3, statSync as statSync3 } from "node:fs";
import { join as join3 } from "node:path";

// src/support/file-start.ts
import { closeSync as closeSync2, openSync as openSync2, readSync as readSync2, statSync as statSync2 } from "node:fs";
function startOf(path, length) {
  if (!statSync2(path, { throwIfNoEntry: false })?.isFile())
    return Buffer.alloc(0);
  const [fd, bytes] = [openSync2(path, "r"), Buffer.alloc(length)];
  try {
    return bytes.subarray(0, readSync2(fd, bytes));
  } finally {
    closeSync2(fd);
  }
}

// src/store/ownership.ts
var APPLICATION_ID = 1329808208;
var HEADER_BYTES = 100;
var APPLICATION_ID_AT = 68;
var SQLITE_MAGIC = "SQLite format 3\x00";
var SCHEMA_BYTES = 64 * 1024;
var KINDS = {
  segment: ["journal", String.raw`.+-0\d{5}\.v\d+\.jsonl`],
  archive: ["archives", String.raw`[0-9a-f]{16}-${UNIQUE_NAME}\.db`],
  export: ["exports", String.raw`${UNIQUE_NAME}\.(json|csv)`],
  hint: ["hints", String.raw`session-[\w%-]+|tools-\d{4}-\d\d-\d\d`],
  setAside: ["folder", String.raw`corrupt-${UNIQUE_NAME}\.db`],
  lock: ["folder", String.raw`fold-${UNIQUE_NAME}.*\.tmp`],
  clock: ["folder", String.raw`retention-clock\.json.*`],
  unwritten: ["folder", "unwritten-events"]
};
var KINDS_THAT_PROVE_OWNERSHIP = ["segment", "archive", "setAside", "lock", "clock", "unwritten"];
var SYSTEM_FILES = [".DS_Store", "Thumbs.db", "desktop.ini"];
function ownFiles(files, kind) {
  const [folder, pattern] = KINDS[kind];
  const name = new RegExp(`^(${pattern})$`);
  return namesIn(files[folder]).filter((each) => name.test(each)).map((each) => join3(files[folder], each));
}
function hasOurHeader(bytes) {
  return isSqlite(bytes) && bytes.length >= APPLICATION_ID_AT + 4 && bytes.readInt32BE(APPLICATION_ID_AT) === APPLICATION_ID;
}
function refuseIfForeign(files) {
  const refusal = whyForeign(files);
  if (refusal)
    throw new StoreProblem(refusal);
}
function whyForeign(files) {
  const { database, folder } = files;
  const notOurFolder = `${folder} holds files that are not the companion's, and was left as it is. Choose another path than ${database}.`;
  if (!statSync3(database, { throwIfNoEntry: false }))
    return isFreeFolder(files) || isOurFolder(files) ? undefined : notOurFolder;
  if (hasOurHeader(startOf(database, HEADER_BYTES))) {
    const hasSummary = /^[[{]/.test(startOf(files.summary, 1).toString());
    return hasSummary && !isOurFolder(files) ? notOurFolder : undefined;
  }
  const isWaiting = hasJournal(files);
  if (isOlderPluginsDatabase(database)) {
    const fix = isWaiting ? `Telemetry waits in the journal: rename the file, then run "companion import" on its new name` : `Remove it from dbPath or --db, then run: companion import ${quoteForShell(database)}`;
    return `${database} is the older adaptive plugin's database, and was left as it is. ${fix}`;
  }
  const fix = isWaiting ? "Move it or set dbPath; telemetry waits in the journal." : "Move it, or choose another path.";
  return `${database} is not a companion database and was left as it is. ${fix}`;
}
var hasJournal = (files) => existsSync3(files.journal) && isOurFolder(files);
function isOurFolder(files) {
  const hasOurSummary = startOf(files.summary, 32).toString().startsWith('{"database":{"id":');
  return hasOurSummary || KINDS_THAT_PROVE_OWNERSHIP.some((kind) => ownFiles(files, kind).length > 0);
}
function isFreeFolder(files) {
  const subfolders = [files.journal, files.archives, files.exports, files.hints];
  const contents = (folder) => namesIn(folder).filter((name) => !SYSTEM_FILES.includes(name));
  return contents(files.folder).map((name) => join3(files.folder, name)).every((path) => subfolders.includes(path) && contents(path).length === 0);
}
function isOlderPluginsDatabase(path) {
  const start = startOf(path, SCHEMA_BYTES);
  return isSqlite(start) && [start, startOf(`${path}-wal`, SCHEMA_BYTES)].some((bytes) => bytes.includes("telemetry_v2"));
}
var isSqlite = (bytes) => bytes.toString("latin1", 0, SQLITE_MAGIC.length) === SQLITE_MAGIC;

// src/store/database/schema.ts
var DURATION_BOUNDS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 1e4, 30000, 60000, 300000];
var DURATION_BUCKETS = [...DURATION_BOUNDS, "more"].map((bound) => `ms_${bound}`);
var ROW_TABLES = [
  "calls",
  "steps",
  "questions",
  "repairs",
  "sessions",
  "states",
  "changed_files",
  "loop_calls",
  "provider_errors",
  "interventions"
];
var VERSION_1 = `
  CREATE TABLE identity (id TEXT NOT NULL, created_at INTEGER NOT NULL);
  INSERT INTO identity VALUES (lower(hex(randomblob(8))), unixepoch() * 1000);

  CREATE TABLE calls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    task_id TEXT,
    model TEXT NOT NULL,
    agent TEXT NOT NULL,
    tool_name TEXT NOT NULL,
    tokens_in INTEGER,
    tokens_out INTEGER,
    exit_code INTEGER,
    confidence REAL NOT NULL,
    signal_json TEXT,
    prompt_hash TEXT,
    timestamp TEXT GENERATED ALWAYS AS (datetime(at / 1000, 'unixepoch')),
    provider TEXT NOT NULL,
    session_id TEXT,
    call_id TEXT,
    outcome TEXT NOT NULL,
    error_class TEXT,
    duration_ms INTEGER,
    repeats INTEGER NOT NULL DEFAULT 1,
    cost REAL,
    at INTEGER NOT NULL,
    key TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    step INTEGER REFERENCES steps
  );
  CREATE INDEX calls_by_time ON calls (at);
  CREATE INDEX calls_by_step ON calls (step);

  CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    session_id TEXT NOT NULL,
    step_id TEXT NOT NULL,
    calls INTEGER NOT NULL DEFAULT 0,
    agent TEXT, provider TEXT, model TEXT,
    tokens_in INTEGER, tokens_out INTEGER, cost REAL,
    UNIQUE (session_id, step_id)
  );

  CREATE TABLE questions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    session_id TEXT NOT NULL, question_id TEXT NOT NULL, agent TEXT NOT NULL,
    action TEXT NOT NULL, reason TEXT NOT NULL, steps_json TEXT NOT NULL
  );

  CREATE TABLE repairs (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    session_id TEXT NOT NULL, child_id TEXT NOT NULL,
    agent TEXT NOT NULL, provider TEXT NOT NULL, model TEXT NOT NULL,
    problem TEXT NOT NULL, remedy TEXT NOT NULL
  );

  CREATE TABLE daily_calls (
    day TEXT, tool_name TEXT, kind TEXT, agent TEXT, provider TEXT, model TEXT, outcome TEXT, error_class TEXT,
    records INTEGER NOT NULL, calls INTEGER NOT NULL,
    confidence_sum REAL NOT NULL, high INTEGER NOT NULL, medium INTEGER NOT NULL, low INTEGER NOT NULL,
    duration_sum INTEGER NOT NULL,
    ${DURATION_BUCKETS.map((bucket) => `${bucket} INTEGER NOT NULL`).join(", ")},
    PRIMARY KEY (day, tool_name, kind, agent, provider, model, outcome, error_class)
  ) WITHOUT ROWID;

  CREATE TABLE daily_steps (
    day TEXT, agent TEXT, provider TEXT, model TEXT,
    steps INTEGER NOT NULL, tokens_in INTEGER NOT NULL, tokens_out INTEGER NOT NULL, cost REAL NOT NULL,
    PRIMARY KEY (day, agent, provider, model)
  ) WITHOUT ROWID;

  CREATE TABLE daily_activity (
    day TEXT, type TEXT, action TEXT, cause TEXT, agent TEXT, provider TEXT, model TEXT,
    count INTEGER NOT NULL,
    PRIMARY KEY (day, type, action, cause, agent, provider, model)
  ) WITHOUT ROWID;

  CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE segments (name TEXT PRIMARY KEY, offset INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE imports (source TEXT PRIMARY KEY, highest_id INTEGER NOT NULL, at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE archives (
    name TEXT PRIMARY KEY, records INTEGER NOT NULL, first_at INTEGER NOT NULL, last_at INTEGER NOT NULL
  ) WITHOUT ROWID;
`;
var VERSION_2 = `
  ALTER TABLE identity ADD COLUMN expired_before INTEGER NOT NULL DEFAULT 0;
  -- Totals that count more than the rows do show that retention has dropped some.
  UPDATE identity SET expired_before = ifnull(
    (SELECT min(at) FROM (SELECT at FROM calls UNION ALL SELECT at FROM steps UNION ALL SELECT first_at FROM archives)),
    unixepoch() * 1000)
  WHERE (SELECT total(records) FROM daily_calls) > (SELECT count(*) FROM calls) + (SELECT total(records) FROM archives)
    OR NOT EXISTS (SELECT 1 FROM archives) AND (SELECT total(steps) FROM daily_steps) > (SELECT count(cost) FROM steps);
  CREATE INDEX steps_by_time ON steps (at);
  CREATE INDEX calls_repeated ON calls (at) WHERE repeats > 1;

  CREATE TABLE sessions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    session_id TEXT NOT NULL UNIQUE, parent_id TEXT, title TEXT NOT NULL DEFAULT '',
    project TEXT, worktree TEXT, directory TEXT, process_json TEXT,
    state TEXT, since INTEGER, changed_at INTEGER, cause TEXT, detail TEXT, child_id TEXT,
    wrote_at INTEGER,
    steps INTEGER NOT NULL DEFAULT 0, cost REAL NOT NULL DEFAULT 0
  );
  CREATE INDEX sessions_by_parent ON sessions (parent_id);
  INSERT INTO sessions (at, session_id, steps, cost) SELECT max(at), session_id, count(*), total(cost) FROM steps GROUP BY 2;

  CREATE TABLE states (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, session_id TEXT NOT NULL, state TEXT NOT NULL, cause TEXT);
  CREATE INDEX states_by_session ON states (session_id, at);

  CREATE TABLE changed_files (
    id INTEGER PRIMARY KEY, at INTEGER NOT NULL, session_id TEXT NOT NULL, digest TEXT NOT NULL,
    UNIQUE (session_id, digest)
  );

  CREATE TABLE loop_calls (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    session_id TEXT NOT NULL, loop TEXT NOT NULL, call_key TEXT NOT NULL, step INTEGER REFERENCES steps,
    tool_name TEXT NOT NULL, provider TEXT NOT NULL, model TEXT NOT NULL, error_class TEXT NOT NULL,
    cost REAL
  );
  CREATE INDEX loop_calls_by_step ON loop_calls (step);

  CREATE TABLE provider_errors (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    session_id TEXT NOT NULL, agent TEXT NOT NULL, provider TEXT NOT NULL, model TEXT NOT NULL,
    cause TEXT NOT NULL, status INTEGER
  );
`;
var VERSION_3 = `
  CREATE TABLE interventions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    session_id TEXT NOT NULL, action TEXT NOT NULL, reason TEXT NOT NULL,
    detail TEXT, amount REAL, question_id TEXT
  );
  CREATE INDEX interventions_by_session ON interventions (session_id, at);
`;
var VERSION_4 = "ALTER TABLE sessions ADD COLUMN needs_json TEXT";
var VERSION_5 = `
  ALTER TABLE sessions ADD COLUMN summary_json TEXT;
  ALTER TABLE sessions ADD COLUMN changes_json TEXT;
  ALTER TABLE sessions ADD COLUMN dismissed_at INTEGER;
  -- From this time on, needs_json lists a root's deferred questions. Earlier ones are known only from their rows.
  ALTER TABLE sessions ADD COLUMN listed_since INTEGER;
  ALTER TABLE interventions ADD COLUMN subject TEXT;
  ALTER TABLE interventions ADD COLUMN rule TEXT;

  CREATE INDEX sessions_by_time ON sessions (at);
  CREATE INDEX sessions_in_turn ON sessions (at) WHERE state IN ('running', 'retrying', 'waiting', 'stalled');
  -- It searches the text, since SQLite before 3.38 may lack the JSON functions.
  CREATE INDEX sessions_undecided ON sessions (at) WHERE instr(needs_json, '"undecided":[{');

  CREATE TABLE all_time_calls (
    tool_name TEXT, agent TEXT, provider TEXT, model TEXT, outcome TEXT,
    records INTEGER NOT NULL,
    confidence_sum REAL NOT NULL, high INTEGER NOT NULL, medium INTEGER NOT NULL, low INTEGER NOT NULL,
    PRIMARY KEY (tool_name, agent, provider, model, outcome)
  ) WITHOUT ROWID;
  INSERT INTO all_time_calls SELECT tool_name, agent, provider, model, outcome, sum(records), total(confidence_sum),
    sum(high), sum(medium), sum(low) FROM daily_calls GROUP BY 1, 2, 3, 4, 5;
`;
var MIGRATIONS = [VERSION_1, VERSION_2, VERSION_3, VERSION_4, VERSION_5];

// src/store/database/database.ts
var USER_VERSION_AT = 60;
var DAMAGE = /malformed|not a database|unsupported file format|corrupt/i;
function loadSqlJs() {
  return initSqlJs({ useOldExtensionFunctions: false });
}
function loadDatabase(sql, path) {
  const bytes = ifPresent(() => withFile(path, "r", (fd) => readIfOurs(fd, path)));
  if (!bytes)
    return { db: emptyDatabase(sql) };
  const db = new sql.Database(bytes);
  if (isIntact(db))
    return { db: migrate(db) };
  db.close();
  return { db: emptyDatabase(sql), corrupt: bytes };
}
function openForReading(sql, path, allocate) {
  const bytes = ifPresent(() => withFile(path, "r", (fd) => readIfOurs(fd, path, allocate)));
  return bytes && new sql.Database(bytes);
}
var emptyDatabase = (sql) => migrate(create(sql));
var preparer = (db) => (sql) => {
  const statement = db.prepare(sql);
  return (...values) => {
    statement.run(values.map((value) => value ?? null));
    return db.getRowsModified();
  };
};
function select(db, row, query, ...values) {
  const statement = db.prepare(query);
  const rows = rowsOf2(statement, row, values);
  statement.free();
  return rows;
}
function selector(db, row, query) {
  let statement;
  return (...values) => rowsOf2(statement ??= db.prepare(query), row, values);
}
function rowsOf2(statement, row, values) {
  statement.bind(values);
  const names = statement.getColumnNames();
  const rows = [];
  while (statement.step())
    rows.push(parse(row, Object.fromEntries(statement.get().map((value, column) => [names[column], value]))));
  return rows;
}
function textsOf(db, query) {
  return db.exec(query)[0]?.values.map(([value]) => String(value)) ?? [];
}
function readIfOurs(fd, path, allocate) {
  const header = Buffer.alloc(HEADER_BYTES);
  readSync3(fd, header, 0, HEADER_BYTES, 0);
  if (!hasOurHeader(header))
    throw new StoreProblem(`${path} is not a companion database.`);
  if (header.readUInt32BE(USER_VERSION_AT) > MIGRATIONS.length) {
    throw new StoreProblem(`${path} was written by a newer companion and was left as it is. Update the plugin; telemetry waits in the journal.`);
  }
  return readInChunks(fd, allocate);
}
function isIntact(db) {
  try {
    return db.exec("PRAGMA quick_check(1)")[0]?.values[0]?.[0] === "ok" && versionOf(db) > 0;
  } catch (error) {
    if (error instanceof Error && DAMAGE.test(error.message))
      return false;
    throw error;
  }
}
function create(sql) {
  return new sql.Database().run(`PRAGMA auto_vacuum = FULL; PRAGMA application_id = ${APPLICATION_ID}`);
}
function migrate(db) {
  db.run("PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON");
  const missing = MIGRATIONS.slice(versionOf(db));
  for (const migration of missing)
    db.run(migration);
  return missing.length > 0 ? db.run(`PRAGMA user_version = ${MIGRATIONS.length}`) : db;
}
function versionOf(db) {
  return Number(db.exec("PRAGMA user_version")[0]?.values[0]?.[0]);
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

// src/support/secrets/mark.ts
var MARK = "[redacted]";
var PLACEHOLDER = /^(?:\$[{(]|\{\{|\[redacted\]|<[a-z _-]*(?:>|$)|(?:\$[a-z_:]+|%\w+%|[{[(][a-z _-]*[}\])]?|[*….]+|x{3,}|your[-_ ][a-z _-]*)\W*$|(?:process|os|env|config|settings|secrets|this|self|import)\.|(?:string|number|boolean|true|false|null|none|undefined|required|optional|include|omit|same-origin)\b)/i;
var HOST_ID = /^(?:ses|msg|prt|que|per|frm|evt)_[\da-f]{12}[a-zA-Z\d]{14}$/;

// src/support/secrets/vocabulary.ts
var oneOf = (words) => `(?:${words.trim().split(/\s+/).join("|")})`;
var wholeWord = (words) => `(?<![a-z])${oneOf(words)}(?![a-z])`;
var PASSWORD_IN_ENGLISH = `(?:pass ?(?:word|phrase|code|wd)s?|${wholeWord(String.raw`pw pwd pword p\/w psk`)})`;
var PASSWORD = String.raw`(?:${PASSWORD_IN_ENGLISH}|${wholeWord(String.raw`
  senha clave parola ş[iİ]fre[a-zçğıİöşü]{0,6} [a-z]{0,12}passwort kennwort wachtwoord lösenord(?:et)? hasło heslo jelszó salasana
  adgangskode passord(?:et)? contrase[ñn]a mot\sde\spasse mdp mật\skhẩu kata\ssandi
  (?:secret|code|magic)\sword (?:unlock|seed|recovery|secret)\s(?:phrase|words) mnemonic security\s(?:question|answer)
  (?<!(?:first|second|third|one|single|tests?)\s)pass(?=\sis\b|\s?[:=→])  pass(?=\s\S{1,40}\suser)
  (?<=(?:db|admin|root|wifi|smtp|my|and|with|,|(?:user|login)\s\S{1,40})\s)pass(?!\s(?:it|the|them|a|in|to|through)\b)
`)}|парол[\u0400-\u04ff]{0,3}|密码|密碼|口令|パスワード|비밀번호|암호|كلمة (?:المرور|السر)|סיסמ[א-ת]|पासवर्ड|κωδικό[α-ω]?)`;
var SIGNING_IN = `(?:${wholeWord(String.raw`
  secrets? creds? credentials? zugangsdaten log(?:ged)?\s?(?:in|on)(?:to|s)? sign\s?in username unlock\w* decrypt\w*
  (?:encrypted|protected|locked|opens?)\swith identified wi-?fi wlan ssid sudo ssh rdp vpn s?ftp \w{0,4}passwd
  (?:as|user)\s(?:admin|root) (?<!\/)(?:admin|root)(?=\s?[/:]|\s(?:user|account))
  pgpass netrc keystore community authenticate\w*
`)}|логин|登录|ログイン)`;
var KEY = `(?:${wholeWord(String.raw`
  \w{0,10}tokens? (?<!(?:known|primary|foreign|unique|sort|cache|shortcut|arrow)\s)(?:api)?keys?
  cookies? auth authorization bearer licen[cs]e salt pepper seed chave cl[ée] jeton schlüssel
`)}|ключ|токен|секрет|密钥|令牌|キー|トークン|토큰)`;
var CODE = `(?:${wholeWord(String.raw`
  pin(?!\s\S+\sto) puk t?otp [2m]fa cvv cvc combination kod c[óo]digo authenticator
  (?:backup|recovery|verification|confirmation|security|access|login|unlock|sms|one-time|door|gate|alarm)\scodes?
  (?<!(?:exit|error|status|zip|postal|source)\s)code(?=\sis\b|:)
`)}|код|验证码|暗証番号|인증번호)`;
var PHRASE = String.raw`(?:pass ?|\b)phrase\b|wallet seed|mnemonic|(?:seed|recovery|backup) words|app(?:-specific)? password`;
var IS = `(?:'s| ${oneOf("is was be ist lautet es est é è är er là jest")}(?: now| still| just)?|[:=：→]| [-–—] |->|是|为|は|는)`;
var TECHNICAL_NAME = oneOf(String.raw`
  o?auth\d? argon2\w* [bs]crypt pbkdf2 sha-?\d+ md5 [rehp]s\d{3} chacha20 i18n l10n a11y k8s e2e [2m]fa 1password
  (?:aes|rsa|tls|ssl|utf|ipv|https?|base|u?int|float|ed|wpa|fido|saml|pkcs|x|iso|rfc|es|h|python|node|html|win)-?v?[\d.]+
  log4j neo4j boto3 psycopg2 sqlite3 arm64 amd64 x86(?:_64)? route53 fail2ban localhost
  git(?:hub|lab) (?:java|type)script powershell wordpress (?:postgre|my|no)sql (?:mongo|dynamo|maria)db graphql
  open(?:ai|ssh|ssl|id|code|api|vpn) web(?:authn|socket) nextauth (?:local|session)storage httponly samesite
`);
var GLUE = oneOf(String.raw`
  a an and any are as at be but by can could do does don'?t for from has have how i if in into is it its it's let me my
  no not of on or our please pls should so than that the then this to use was way we what when which why will with you your
`);
var EVERYDAY_WORD = oneOf(String.raw`
  \w+(?:ed|ing|ions?|ments?|ity|ness|able|ible|ly|ance|ence|ory|ive|ous|less|ful|al|ur[ea]s?|ori[aoe]|ators?)
  about above accounts? admin after again against already always among another auth\w* because before behind below
  between blank breach\w* broken button cannot changes? check\w* client column\w* config confirm could\w* credentials
  database default dialog digest digits? does\w* during emails? empty enough entry errors? every except expir\w*
  fails? fields? files? first flows? forgot forms? found given grant hashes helper hidden hints? incorrect inputs?
  inside instead invalid issues? label later leaks? length limits? links? logic login looks? manager? match\w* meter
  might minimum mismatch modal module needs? never other pages? plain\w* polic\w+ prompts? recovery? requires? reset\w*
  reuse right rules? screen secrets? server shall short\w* should\w* shows? shown since somewhere stdin still storage
  stores? strength string strong\w* support tests? their there these those three through today toggle tokens? twice
  under unknown unless unset until updates? users? usernames? valid\w* values? vault where which while within without
  works? would\w* written wrong
  abgelaufen falsch incorrect[ao] oubli[a-zé]+ vergessen
`);

// src/support/secrets/patterns.ts
function compile() {
  const { CODE, EVERYDAY_WORD, GLUE, IS, KEY, PASSWORD, PASSWORD_IN_ENGLISH, PHRASE, SIGNING_IN, TECHNICAL_NAME } = exports_vocabulary;
  const pattern = (source) => new RegExp(source, "i");
  const wordsBetween = String.raw`(?: (?!\S{0,9}\[redacted)[^\s.?!]{1,30}){0,10}?`;
  const closing = String.raw`[*_"'\x60]{0,3}`;
  const markup = String.raw`[\s*_~:=>"'\x60(]{0,9}$`;
  return {
    password: pattern(PASSWORD),
    signingIn: pattern(SIGNING_IN),
    key: pattern(KEY),
    code: pattern(CODE),
    phrase: pattern(PHRASE),
    technical: pattern(`^${TECHNICAL_NAME}$`),
    everyday: pattern(`^${EVERYDAY_WORD}$`),
    glue: pattern(`^${GLUE}$`),
    asksWhich: pattern(String.raw`\b(?:which|what) (?:\w{1,20} )?${PASSWORD_IN_ENGLISH}(?: ${GLUE}\b|\?)`),
    introduction: pattern(String.raw`(?:(?<!\b(?:add|fix|implement|refactor|improve|an?) )${PASSWORD_IN_ENGLISH}(?:${closing}${wordsBetween} (?:to|like|type|enter|try|use))?|(?<![a-z])pass|(?:${PASSWORD}|secret)${closing}${wordsBetween} ?${IS}|(?:locked|protected|encrypted) with|identified by|(?:admin|root|(?:as|is|user|:) \S{1,60}) /)${markup}`)
  };
}
var compiled;
var patterns = () => compiled ??= compile();

// src/support/secrets/words.ts
var NUMBER = /^[#$€£~<>+-]?v?\d[\d.,:/_x-]*(?:\)\/\w+|T[\d:.]+Z?|-?(?:[a-z]|[kmgt]i?b|ms|px|st|nd|rd|th|min|sec|bits?|digits?|chars?|bytes?|days?|hours?|minutes?)|[%+])?$/;
var EMAIL_OR_PACKAGE = /^[\w.+-]+@(?:[a-z\d-]+\.)+[a-z]{2,}$|^[a-z][\w-]*@(?:localhost|latest|sha256|[\^~]?v?\d+\.[\d.x]+)$/;
var FILE_OR_HOST = /^[\w./@-]*\.(?:[a-z][a-z\d]{0,3}|local|internal|example)(?::\d+){0,2}$/;
var PATH_OR_BRANCH = /^[a-z][a-z-]*(?:\/[\w.-]*){2,}$|^(?:feat|feature|fix|release|src)\/|^[a-z-]+\/[a-z-]*$/;
var CONSTANT_OR_CALL = /^\$?[A-Z]+(?:_[A-Z]+\d?)+$|^[\w.]+\(\)?$|^[A-Z]\w+#[a-z_]+$(?<=(?:er|ice)#\w+)/;
var REFERENCE = /^(?:[\da-f]{7,10}|[A-Z]{2,10}-\d{1,5}(?:-\d+)?|#[\da-f]{3,8}|[A-Z]{1,3}#\d+)$/;
var LICENCE_NAME = /^(?:MIT|ISC|0?BSD|Apache|[AL]?GPL|MPL|EPL|EUPL|CDDL|BU?SL|SSPL|OFL|Elastic|Artistic|Unlicense|Zlib|CC0?)(?:-?v?\d(?:\.\d)?\+?|-(?:Clause|only|or-later|BY|SA|NC|ND)){0,5}$/i;
var ADDRESS = /^(?:[a-z+]+:\/\/|[~.]{0,2}\/[\w.-]*(?:\/|\W*$)|[A-Z]:\\|--[a-z]|-[a-z]\b|@[a-z-]+\/)/;
var isOrdinary = (word) => [NUMBER, ADDRESS, EMAIL_OR_PACKAGE, FILE_OR_HOST, PATH_OR_BRANCH, CONSTANT_OR_CALL, PLACEHOLDER, HOST_ID].some((pattern) => pattern.test(word)) || [[word], word.split(/[/+-]/)].some((parts) => parts.every((part) => patterns().technical.test(part)));
var pointsToASecret = (word) => [PLACEHOLDER, ADDRESS, patterns().technical].some((pattern) => pattern.test(word)) || /^\.env\b|^pass(?:word|phrase)s?$/i.test(word) || CONSTANT_OR_CALL.test(word) && isAboutSecrets(word);
var isReference = (word) => REFERENCE.test(word);
var isLicenceName = (word) => LICENCE_NAME.test(word);
var isIdentifier = (word) => /^\.?[a-z]+(?:[_.-][a-z]+)+$|^[A-Za-z][a-z]+(?:[A-Z][a-z]+)+$/.test(word);
var partsOf = (word) => word.split(/[_./-]|(?<=\p{Ll})(?=\p{Lu})/u);
function isLongName(word) {
  const parts = partsOf(word);
  return parts.length > 4 && parts.every((part) => !/\d/.test(part) || isOrdinary(part));
}
var isAboutSecrets = (word) => (/^[a-z_.-]+$/i.test(word) || isLongName(word)) && partsOf(word).some((part) => /^(?:pass(?:word|phrase)?|secret|token|key|auth|login|credential)s?$/i.test(part));
function isEveryday(word) {
  const parts = partsOf(word);
  if (parts.length > 1 && parts.every((part) => part.length <= 4))
    return false;
  return parts.every((part) => (/^\p{L}{1,4}$/u.test(part) || patterns().everyday.test(part)) && !/\d/.test(part));
}
var looksLikeAPassword = (word) => word.length >= 6 && /\p{L}{2}/u.test(word) && (/[\p{L}\d][!#$%&*@^~]+[\p{L}\d]|\d.*[!#$%*@]$|\p{L}[#$%*]$/u.test(word) || /^(?!\p{Lu}\p{Ll}+[12]?\d$)\p{Lu}[\p{L}._-]{3,}\d+\p{L}*$|^\p{Ll}{6,}\d{2,4}$|^\p{L}+\d\p{Ll}{2,}\p{Lu}?\p{Ll}*\d*$/u.test(word));
var mixesInDigits = (word) => word.length >= 5 && /\p{L}/u.test(word) && /\d/.test(word) && !isLongName(word);
var joinsWords = (word) => !isEveryday(word) && !isAboutSecrets(word) && (partsOf(word).length > 1 || /^[a-z]{12,}$|^[!#$%&@]|\p{L}{6}!$|\+/u.test(word)) && word.length >= 8;

// src/support/secrets/prose.ts
var REACH = 200;
var SENTENCE_BREAK = /[.?!。？] +(?=\p{Lu})/u;
var QUOTATION = /(?<![\p{L}\d])(?:"[^"\n]{1,200}"|'[^'\n]{1,200}'(?!\p{L}))|`[^`\n]{1,200}`|[“„«‘「][^”“»’」\n]{1,200}[”“»’」]/gu;
var WORD = /[^\s"'`“”„«»‘’|\u2e80-\ud7ff\uff00-\uffef]{1,500}/g;
var WORD_PART = /(?:[^:=,;]|(?<=\d)[:,](?=\d))+/g;
var WRAPPING = /^([([{<*_~¿¡]{0,5})(.*?)([)\]}>*_~.?\\]{0,8})$/;
var ONE_WORD_OPTION = /^\p{Ll}{4,}(?: \(\p{L}+\))?$/u;
var LONG_PATH = /(?<![^\s"'`])(?:\/[\w.-]{1,100}){3,40}/g;
var SPACED_DIGITS = /(?<![\w.,:-])\d{2,4}(?: \d{2,4}){1,7}(?![\w:-])/g;
var PLAIN_WORDS = /(?<![\w'-])[a-z]{2,12}(?:,? [a-z]{2,12}){2,40}(?![\w'-])/g;
function topicsOf(text) {
  const { password, signingIn, key, code, phrase } = patterns();
  const words = text.replace(LONG_PATH, "").replace(/\w+/g, (word) => HOST_ID.test(word) ? "" : word).replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");
  const namesPassword = password.test(words);
  return {
    password: namesPassword,
    signingIn: namesPassword || signingIn.test(words),
    key: key.test(words),
    code: namesPassword || code.test(words),
    phrase: phrase.test(words)
  };
}
function hideInProse(text, context) {
  const topics = topicsOf(`${context}
${text}`);
  if (context && ONE_WORD_OPTION.test(text) && patterns().asksWhich.test(context))
    return text.replace(/^\S+/, (word) => mayBeValue(word) ? MARK : word);
  let hidden = text;
  if (topics.signingIn || topics.key)
    hidden = hideQuotations(hidden, context);
  if (topics.code)
    hidden = hidden.replace(SPACED_DIGITS, MARK);
  if (topics.phrase)
    hidden = hidden.replace(PLAIN_WORDS, hidePhrase);
  return hideWords(hidden, topics);
}
var textBefore = (text, at) => text.slice(Math.max(0, at - REACH), at);
var isIntroducedBy = (before) => patterns().introduction.test(before) && !before.trimEnd().endsWith(MARK);
function hideQuotations(text, context) {
  return text.replace(QUOTATION, (quotation, at) => {
    const end = at + quotation.length;
    const before = textBefore(text, at).split(SENTENCE_BREAK).at(-1) ?? "";
    const [after = ""] = text.slice(end, end + REACH).split(SENTENCE_BREAK);
    const inner = quotation.slice(1, -1);
    const { signingIn, key } = topicsOf(`${context}
${before} ${after}`);
    const isFieldName = /^"[\w\\-]+":/.test(quotation + after);
    const isUserName = /\bfor user $/.test(before);
    if (!(signingIn || key) || isFieldName || isUserName || inner.includes(MARK) || PLACEHOLDER.test(inner))
      return quotation;
    if (!signingIn && isLicenceName(inner))
      return quotation;
    const isName = isIntroducedBy(before) ? pointsToASecret(inner) : isOrdinary(inner) || isAboutSecrets(inner) || !signingIn && isIdentifier(inner);
    return isName && !/\s/.test(inner) ? quotation : quotation.charAt(0) + MARK + quotation.slice(-1);
  });
}
function hidePhrase(run) {
  const stretches = [[]];
  for (const word of run.split(/(?<= )/)) {
    const isSentence = patterns().glue.test(word.trim()) || patterns().phrase.test(word);
    if (isSentence)
      stretches.push([word], []);
    else
      stretches.at(-1)?.push(word);
  }
  const isPhrase = (words) => words.length >= 3 && !words.every((word) => word.length > 5 && isEveryday(word.trim()));
  return stretches.map((words) => isPhrase(words) ? MARK + (words.join("").endsWith(" ") ? " " : "") : words.join("")).join("");
}
function hideWords(text, topics) {
  let valueEnd = -Infinity;
  function hidePart(part, at) {
    const [, opening = "", word = "", closing = ""] = WRAPPING.exec(part) ?? [];
    if (part.includes(MARK))
      return /[!#$%^&*~]\w|\w[!#$%^~]/.test(part) && !part.includes("/") ? MARK : part;
    const goesOn = at === valueEnd + 1 && text.charAt(valueEnd) === " " && /^[\p{L}\d]+$/u.test(word) && !patterns().glue.test(word) && !isAboutSecrets(word);
    const isValue = goesOn || topics.signingIn && mayBeValue(word) && isIntroducedBy(textBefore(text, at));
    if (isValue && !closing && (goesOn || /^\p{L}+$/u.test(word)))
      valueEnd = at + part.length;
    return isValue || looksOdd(word, topics) ? opening + MARK + closing : part;
  }
  return text.replace(WORD, (word, at) => ADDRESS.test(word.replace(/^[(<[]/, "")) ? word : word.replace(WORD_PART, (part, offset) => hidePart(part, at + offset)));
}
var mayBeValue = (word) => word.length >= 4 && !isEveryday(word) && !pointsToASecret(word);
function looksOdd(word, { password, signingIn, key, code }) {
  if (word.length < 4 || !password && /^\p{Lu}?\p{Ll}+$/u.test(word))
    return false;
  if (/^\d[\d-]*[#*]?$/.test(word))
    return !/^\d{4}-\d\d-\d\d$/.test(word) && (code || signingIn && word.length >= 6);
  if (isOrdinary(word.replace(/!$/, "")) || isReference(word) || !signingIn && isLicenceName(word))
    return false;
  if (looksLikeAPassword(word))
    return true;
  if (signingIn)
    return mixesInDigits(word) || joinsWords(word) && (password || /\p{Lu}/u.test(word));
  const endsInNumber = /^[a-z]+(?:[._-][a-z]+)*[._-]v?\d{1,4}$/.test(word);
  return (key || code) && mixesInDigits(word) && !endsInNumber;
}

// src/support/secrets/random.ts
var UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
var GROUPS = String.raw`(?:[A-Z\d]{4,6}-){3,12}[A-Z\d]{4,6}|(?=.{0,15}\d)(?:[A-Z\d]{4} ){3,12}[A-Z\d]{4}`;
var WHOLE = new RegExp(String.raw`(?<![a-zA-Z\d])(?:${UUID}|${GROUPS})(?![a-zA-Z\d])`, "g");
var RUN = /[\w+/-]{16,4000}={0,2}/g;
var LONG_HEX = /^(?:0x)?[\da-f]{16,}$/i;
var PLAIN_PART = /^(?:\d{1,15}|[\da-f]{7,12}|[a-z]{1,4}|[A-Z]{1,4})$/;
var WORD2 = /[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g;
var UNPRONOUNCEABLE = /^[^aeiouy]+$|[^aeiouy]{6}|q[^ul]/i;
var hideRandomRuns = (text) => text.replace(WHOLE, MARK).replace(RUN, (run) => isRandom(run, 0.55) ? MARK : run.replace(/[^/]{16,}/g, (name) => isRandom(name, 0.33) ? MARK : name));
function isRandom(run, share) {
  const parts = run.split("/").flatMap((name) => HOST_ID.test(name) ? [] : name.split(/[_+=-]/));
  if (!run.includes("/") && parts.some((part) => LONG_HEX.test(part)))
    return true;
  const noise = parts.reduce((sum, part) => sum + noiseIn(part), 0);
  return noise >= 8 && noise >= share * run.length;
}
function noiseIn(part) {
  if (PLAIN_PART.test(part))
    return 0;
  const isWord = (word, at) => !UNPRONOUNCEABLE.test(word) && (word.length > 4 || !/\d/.test(part.charAt(at - 1) + part.charAt(at + word.length)));
  return part.replace(WORD2, (word, at) => isWord(word, at) ? "" : word).length;
}

// src/support/secrets/shapes.ts
var QUOTED = String.raw`\\"[^"\n]{1,500}"|"(?:\\"|[^"\n]){1,500}"|'[^'\n]{1,500}'`;
var VALUE = String.raw`${QUOTED}|[^\s"'\x60]{1,2000}`;
var SECRET_NAME = String.raw`(?<!com|by)pass(?:w(?:or)?d|phrase|code)?|pwd?|psk|secret|token|credentials?|(?:api|access|account|auth|private|secret|signing|encryption|license|master|subscription)[_-]?key|session(?:[_-]?id)?|(?<![a-z])(?:sid|pin|sig(?:nature)?|auth)`;
var NAME_END = String.raw`(?:_(?!min|max|len|ttl|file|path|url|uri|name|type|limit|count|exp|time|policy|reset)[a-z\d]{1,20}){0,2}`;
var mixesKinds = (value) => value.length >= 6 && /[a-z]/i.test(value) && /[\d!#@^&*~]/.test(value) && !/^[~.]?\/|:\/\//.test(value);
var rules;
var createRules = () => [
  { pattern: /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)((?:(?!-----END)[^]){1,20000})/g },
  { pattern: /(\n[A-Z_]{0,40}(?:PASS(?:WORD|PHRASE)?|SECRET)=)([^\n]{1,200})/g },
  { pattern: /(:\/\/[^\s:/]{0,200}:)(?!\d{1,5}[/?#])(\S{1,500})(?=@[\w[])/g },
  { pattern: /(:\/\/)([\w-]{20,500})(?=@)/g, isSecret: mixesKinds },
  { pattern: /(\w:)([^\s:]{1,500})(?=@(?:tcp|unix)\()/g },
  {
    pattern: /((?:[A-Z\d]_KEY|[?&](?:key|code))["']? ?[=:] ?["']?)([^\s"'`]{8,2000}?(?=&\w+=|[\s"'`]|$))/g,
    isSecret: mixesKinds
  },
  { pattern: /(\/(?:hooks\.slack\.com\/\w+|api\/webhooks|webhookb2|hooks\/catch)\/)([\w/@-]{8,300})/g },
  {
    pattern: /\b()(eyJ[\w-]{5,2000}\.[\w-]{5,4000}\.[\w-]{0,2000}|SG\.[\w-]{16,40}\.[\w-]{16,80}|(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,60}|ya29\.[\w.-]{20,500})/g
  },
  { pattern: /(?<!\d)()(\d{8,10}:AA[\w-]{30,40})/g },
  { pattern: /(?<!\w)()(\$(?:2[aby]|apr1|argon2i?d?|[156y])\$[\w$./+=,]{12,300})/g },
  {
    pattern: /\b()((?:[sr]k|gh[pousr]|github_pat|glpat|xox[a-z]|xapp|hf|npm|pypi|whsec|do[por]_v1|shp\w\w|gsk|xai|lin_api|ntn|sbp|dckr_pat|glsa|hvs)[-_.][\w-]{12,300})/g,
    isSecret: (value) => /[\dA-Z]/.test(value)
  },
  {
    pattern: /\b((?:bearer|basic) +)([\w.~+/=-]{8,2000})/gi,
    isSecret: (value) => /\d|[a-z][A-Z].*[a-z][A-Z]|=$/.test(value)
  },
  { pattern: /((?:^|\s)(?:-u|--user|--auth|-a|-U)[ =]["']?(?!\d+:\d)[^\s:%]{1,100}[:%])([^\s"']{1,500})/g },
  {
    pattern: new RegExp(String.raw`(\b(?:mysql\w{0,5}|mariadb|7z)\b[^\n]{0,200}? -p|\b(?:sshpass|login)\b[^\n]{0,100}? -p ?|\bredis-cli\b[^\n]{0,100}? -a |\b(?:sqlcmd|bcp|osql|zip|unzip|mosquitto_\w+|ipmitool)\b[^\n]{0,200}? -P ?|\bmongo\w{0,7}\b[^\n]{0,200}? -p |\bldap\w{3,6}\b[^\n]{0,200}? -w |\bsnmp\w{3,8}\b[^\n]{0,100}? -c )(${VALUE})`, "g")
  },
  {
    pattern: new RegExp(String.raw`(\s--?[\w-]{0,30}(?:pass(?:word|phrase)?|secret|token|api-?key) +)(?!-)(${VALUE})`, "gi"),
    isSecret: (value) => !/^[a-z]{1,5}\W?$/.test(value)
  },
  {
    pattern: new RegExp(String.raw`((?:${SECRET_NAME})${NAME_END}\\?["']?\]? ?(?:=>|[=:]) ?)(${QUOTED}|[^\s"'\x60;]{1,2000}?(?=&\w+=|[\s"'\x60;]|$))`, "gi"),
    isSecret: (value, before) => before.endsWith("=") && !(/token/i.test(before) && /^\d{1,6}\W?$/.test(value)) || /^\\?["']/.test(value) || mixesKinds(value) && !/^session/i.test(before)
  },
  { pattern: /(\b(?:echo|printf) +)([^|\n]{1,200}?)(?= *\| *(?:sudo -S|chpasswd|passwd|[^\n|]{0,100}-stdin))/g },
  { pattern: new RegExp(String.raw`(<[\w-]{0,30}(?:${SECRET_NAME})>)([^<\n]{1,500})(?=</)`, "gi") }
];
function hideByShape(text) {
  return (rules ??= createRules()).reduce((redacted, { pattern, isSecret }) => redacted.replace(pattern, (whole, before, secret) => {
    const value = secret.replace(/^\\?["']|["']$/g, "");
    return PLACEHOLDER.test(value) || isSecret?.(secret, before) === false ? whole : before + MARK;
  }), text);
}

// src/support/redact.ts
var MAX_CONTEXT_CHARS = 2000;
function redact(text, context = "") {
  return hideInProse(hideRandomRuns(hideByShape(withoutEscapes(text))), withoutEscapes(context.slice(0, MAX_CONTEXT_CHARS)));
}

// src/support/process.ts
import { readFileSync as readFileSync2, readlinkSync as readlinkSync2 } from "node:fs";

// src/support/expiring.ts
var expiringMap = (limits) => new ExpiringMap(limits);

class ExpiringMap {
  limits;
  entries = new Map;
  constructor(limits) {
    this.limits = limits;
  }
  get size() {
    return this.entries.size;
  }
  get(key) {
    const entry = this.entries.get(key);
    if (!entry)
      return;
    this.entries.delete(key);
    if (entry.expiresAt < performance.now())
      return;
    this.entries.set(key, entry);
    return entry.value;
  }
  peek(key) {
    const entry = this.entries.get(key);
    return entry && entry.expiresAt >= performance.now() ? entry.value : undefined;
  }
  has(key) {
    return this.peek(key) !== undefined;
  }
  set(key, value) {
    this.entries.delete(key);
    this.entries.set(key, { value, expiresAt: performance.now() + this.limits.ttlMs });
    if (this.entries.size > this.limits.max)
      this.entries.delete(this.entries.keys().next().value);
    return this;
  }
  delete(key) {
    return this.entries.delete(key);
  }
  clear() {
    this.entries.clear();
  }
  *[Symbol.iterator]() {
    for (const [key, { value }] of [...this.entries].toReversed())
      if (this.has(key))
        yield [key, value];
  }
  values() {
    return Array.from(this, ([, value]) => value);
  }
}

// src/support/process-without-proc.ts
var MAX_WAIT_MS = 5000;
var PS_LINE = /^(\S+) +(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+)$/;
var starts = expiringMap({ max: 100, ttlMs: 1e4 });
var bootOfMac = () => process.platform === "darwin" ? outputOf("/usr/sbin/sysctl", "-n", "kern.bootsessionuuid") : undefined;
function startedAt(pid) {
  if (!starts.has(`${pid}`))
    starts.set(`${pid}`, { at: process.platform === "win32" ? askWindows(pid) : askPs(pid) });
  return starts.get(`${pid}`)?.at;
}
function askPs(pid) {
  const line = outputOf("/bin/ps", "-o", "stat=", "-o", "etime=", "-p", `${pid}`);
  const [, state, ...elapsed] = line?.match(PS_LINE) ?? [];
  if (!state)
    return;
  const [days = 0, hours = 0, minutes = 0, seconds = 0] = elapsed.map((part) => Number(part ?? 0));
  return state.startsWith("Z") ? Infinity : Date.now() - (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
}
var askWindows = (pid) => Date.parse(windowsProcess(pid, "CreationDate.ToUniversalTime().ToString('o')") ?? "") || undefined;
function windowsProcess(pid, property) {
  const powerShell = `${process.env.SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
  const script = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').${property}`;
  return outputOf(powerShell, "-NoProfile", "-NonInteractive", "-Command", script);
}
function outputOf(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { stdio: "pipe", timeout: MAX_WAIT_MS, windowsHide: true });
  return status === 0 && String(stdout).trim() || undefined;
}

// src/support/process.ts
var ProcessId = object({
  pid: pipe(number(), integer(), minValue(1)),
  scope: string(),
  startTicks: optional(string())
});
var CLOCK_SLACK_MS = 60000;
var scope;
var thisScope = () => scope ??= bootOfMac() ?? [hostname(), fromProc(readText, "sys/kernel/random/boot_id"), fromProc(readlinkSync2, "self/ns/pid")].join(" ");
var thisProcess = () => ({
  pid: process.pid,
  scope: thisScope(),
  startTicks: startTicksOf(process.pid)
});
var isOnThisMachine = (id) => id.scope === thisScope();
function isRunning(id, seenAt) {
  if (!isOnThisMachine(id))
    return;
  const { pid, startTicks } = id;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) === "ESRCH")
      return false;
    if (startTicks !== undefined && startTicksOf(pid) === undefined)
      return;
  }
  if (startTicks !== undefined)
    return startTicksOf(pid) === startTicks;
  if (seenAt === undefined)
    return;
  const start = startedAt(pid);
  return start === undefined ? undefined : start <= seenAt + CLOCK_SLACK_MS;
}
function startTicksOf(pid) {
  const fields = fromProc(readText, `${pid}/stat`)?.split(") ").at(-1)?.split(" ");
  return fields?.[0] === "Z" ? undefined : fields?.[19];
}
var readText = (path) => readFileSync2(path, "utf8").trim();
function fromProc(read, name) {
  try {
    return read(`/proc/${name}`);
  } catch {
    return;
  }
}

// src/store/fold/apply-sessions.ts
var IN_TURN = "('running', 'retrying', 'waiting', 'stalled')";
var LISTS_UNDECIDED = `instr(needs_json, '"undecided":[{')`;
var HAS_UNDECIDED = `iif(${LISTS_UNDECIDED}, needs_json ->> 'at' > ifnull(dismissed_at, 0), false)`;
var asJson = (event) => JSON.stringify({ ...event, type: undefined, session: undefined });
function createSessionApplier(db) {
  const prepare = preparer(db);
  const addSession = prepare("INSERT INTO sessions (at, session_id) VALUES (?, ?) ON CONFLICT DO NOTHING");
  const describe = prepare("UPDATE sessions SET parent_id = ?, title = ? WHERE session_id = ?");
  const noteInterruption = prepare(`
    INSERT INTO states (at, session_id, state) SELECT min(at, ?1), session_id, 'interrupted' FROM sessions
    WHERE session_id = ?2 AND state IN ${IN_TURN} AND process_json != ?3 AND changed_at <= ?1`);
  const setState = prepare(`
    UPDATE sessions SET at = ?1, changed_at = ?1, process_json = ?3, title = iif(?4 = '', title, ?4), project = ?5, worktree = ?6,
      directory = ?7, state = ?8, since = ?9, cause = ?10, detail = ?11, child_id = ?12
    WHERE session_id = ?2 AND state IS NOT 'deleted' AND (ifnull(changed_at, 0) <= ?1 OR process_json = ?3)`);
  const setNeeds = prepare(`
    UPDATE sessions SET needs_json = ?3 WHERE session_id = ?2
      AND (ifnull(needs_json ->> 'at', 0) <= ?1 OR needs_json -> 'process' = ?3 -> 'process')`);
  const noteListing = prepare("UPDATE sessions SET listed_since = min(ifnull(listed_since, ?1), ?1) WHERE session_id = ?2");
  const setSummary = prepare(`
    UPDATE sessions SET summary_json = ?3 WHERE session_id = ?2 AND state IS NOT 'deleted' AND ifnull(summary_json ->> 'at', 0) <= ?1`);
  const setChanges = prepare(`
    UPDATE sessions SET changes_json = ?3 WHERE session_id = ?2 AND state IS NOT 'deleted' AND ifnull(changes_json ->> 'at', 0) <= ?1`);
  const noteDismissal = prepare("UPDATE sessions SET dismissed_at = max(ifnull(dismissed_at, 0), ?) WHERE session_id = ?");
  const addState = prepare("INSERT INTO states VALUES (NULL, ?, ?, ?, ?)");
  const addStall = prepare(`
    INSERT INTO states (at, session_id, state) SELECT max(?1, ifnull(max(at), 0)), ?2, 'stalled' FROM states WHERE session_id = ?2`);
  const keepAlive = prepare(`UPDATE sessions SET at = max(at, ?) WHERE session_id = ? AND state IN ${IN_TURN}`);
  const noteWriting = prepare("UPDATE sessions SET wrote_at = max(ifnull(wrote_at, 0), ?) WHERE session_id = ?");
  const forget = prepare("UPDATE sessions SET state = 'deleted', title = '', detail = NULL, needs_json = NULL, summary_json = NULL, changes_json = NULL WHERE session_id = ?");
  const addFile = prepare("INSERT INTO changed_files VALUES (NULL, ?, ?, ?) ON CONFLICT DO NOTHING");
  function changeState(e) {
    const process2 = JSON.stringify(e.process);
    noteInterruption(e.at, e.session, process2);
    setState(e.at, e.session, process2, e.title, e.project, e.worktree, e.directory, e.state, e.since, e.cause, e.detail, e.child);
    if (e.state === "stalled")
      addStall(e.since, e.session);
    else
      addState(e.at, e.session, e.state, e.cause);
  }
  return (e) => {
    if (e.type === "alive")
      return e.sessions.forEach((session) => keepAlive(e.at, session));
    addSession(e.at, e.session);
    switch (e.type) {
      case "session":
        return describe(e.parent, e.title, e.session);
      case "state":
        return changeState(e);
      case "needs":
        if (e.undecided)
          noteListing(e.at, e.session);
        return setNeeds(e.at, e.session, asJson(e));
      case "summary":
        return setSummary(e.at, e.session, asJson(e));
      case "changes":
        return setChanges(e.at, e.session, asJson(e));
      case "dismissed":
        return noteDismissal(e.at, e.session);
      case "files":
        return e.digests.forEach((digest) => addFile(e.at, e.session, digest));
      case "wrote":
        return noteWriting(e.at, e.session);
      case "deleted":
        noteWriting(e.at, e.session);
        return forget(e.session);
    }
  };
}

// src/store/journal/events.ts
var END_OF_YEAR_9999 = 253402300799999;
var at = pipe(number(), integer(), minValue(0), maxValue(END_OF_YEAR_9999));
var amount = pipe(number(), finite(), minValue(0));
var text = string();
var actor = { agent: text, provider: text, model: text };
var Call = object({
  type: literal("call"),
  at,
  key: text,
  session: text,
  call: optional(text),
  step: optional(text),
  task: optional(text),
  tool: text,
  kind: text,
  ...actor,
  outcome: picklist(["ok", "error", "exit", "timeout", "denied", "cancelled"]),
  errorClass: optional(text),
  exitCode: optional(number()),
  durationMs: optional(amount),
  confidence: pipe(amount, maxValue(1)),
  signals: array(text),
  promptHash: optional(text)
});
var Repeat = object({ type: literal("repeat"), at, key: text, session: text, step: text });
var Abandon = object({ type: literal("abandon"), at, key: text });
var Step = object({
  type: literal("step"),
  at,
  session: text,
  step: text,
  ...actor,
  tokensIn: amount,
  tokensOut: amount,
  cost: amount
});
var steps = array(object({ text, options: array(text), picked: array(text) }));
var Question = object({
  type: literal("question"),
  at,
  session: text,
  question: text,
  agent: text,
  action: picklist(["answered", "held", "deferred", "closed", "overruled"]),
  reason: text,
  steps
});
var Repair = object({
  type: literal("repair"),
  at,
  session: text,
  child: text,
  ...actor,
  problem: text,
  remedy: text
});
var Session = object({ type: literal("session"), at, session: text, parent: optional(text), title: text });
var STORED_STATES = [
  "running",
  "retrying",
  "waiting",
  "stalled",
  "asked",
  "failed",
  "aborted",
  "interrupted",
  "finished"
];
var State = object({
  type: literal("state"),
  at,
  session: text,
  title: text,
  project: text,
  worktree: text,
  directory: text,
  process: ProcessId,
  state: picklist(STORED_STATES),
  since: at,
  cause: optional(text),
  detail: optional(text),
  child: optional(text)
});
var Needs = object({
  type: literal("needs"),
  at,
  session: text,
  process: ProcessId,
  kinds: array(text),
  undecided: optional(array(object({ question: text, session: text, at, steps }))),
  resumeAt: optional(at),
  isJudging: optional(boolean()),
  outcome: optional(picklist(OUTCOMES)),
  closingWords: optional(text),
  isUnread: optional(boolean()),
  check: optional(object({ status: picklist(CHECK_STATUSES), weakened: array(text), isBlind: boolean() }))
});
var HEARTBEAT_MS = 30000;
var SILENCE_MS = 6 * HEARTBEAT_MS;
var Alive = object({ type: literal("alive"), at, sessions: array(text) });
var Touched = object({ type: picklist(["wrote", "dismissed", "deleted"]), at, session: text });
var Summary = object({ type: literal("summary"), at, session: text, text });
var Changes = object({
  type: literal("changes"),
  at,
  session: text,
  files: array(object({ path: text, added: amount, removed: amount })),
  omitted: amount,
  doubt: optional(picklist(FILE_DOUBTS))
});
var Files = object({ type: literal("files"), at, session: text, digests: array(text) });
var Loop2 = object({
  type: literal("loop"),
  at,
  session: text,
  loop: text,
  key: text,
  step: text,
  tool: text,
  ...actor,
  errorClass: text
});
var ProviderError = object({
  type: literal("provider-error"),
  at,
  session: text,
  ...actor,
  cause: text,
  status: optional(number())
});
var Intervention = object({
  type: literal("intervention"),
  at,
  session: text,
  action: text,
  reason: text,
  detail: optional(text),
  amount: optional(amount),
  question: optional(text),
  subject: optional(text),
  rule: optional(text)
});
var Count = object({ type: literal("count"), at, name: text, by: amount });
var Line = pipe(string(), parseJson(), variant("type", [
  Call,
  Repeat,
  Abandon,
  Step,
  Question,
  Repair,
  Count,
  Session,
  State,
  Needs,
  Alive,
  Touched,
  Summary,
  Changes,
  Files,
  Loop2,
  ProviderError,
  Intervention
]));
function parseEvent(line) {
  const result = safeParse(Line, line);
  return result.success ? result.output : undefined;
}

// src/store/queries/root-row.ts
var LATE_STEP_MS = 60000;
var text2 = string();
var RootRow = object({
  id: text2,
  title: text2,
  project: text2,
  worktree: text2,
  directory: text2,
  process: pipe(text2, parseJson(), ProcessId),
  state: picklist(STORED_STATES),
  inTurn: number(),
  since: number(),
  seenAt: number(),
  changedAt: number(),
  dismissedAt: number(),
  cause: nullable(text2),
  detail: nullable(text2),
  childTitle: nullable(text2),
  needs: nullable(pipe(text2, parseJson(), omit(Needs, ["type", "session"])))
});
var HAS_UNRECORDED_TURN = `(state NOT IN ${IN_TURN} AND at > max(changed_at, ifnull(needs_json ->> 'at', 0)) + ${LATE_STEP_MS})`;
var rootsWhere = (condition) => `
  SELECT session_id AS id, title, project, worktree, directory, process_json AS process, state, state IN ${IN_TURN} AS inTurn,
    since, at AS seenAt, ifnull(changed_at, 0) AS changedAt, ifnull(dismissed_at, -1) AS dismissedAt,
    cause, detail, needs_json AS needs, (SELECT title FROM sessions WHERE session_id = root.child_id) AS childTitle
  FROM sessions root WHERE (${condition}) AND +parent_id IS NULL AND state != 'deleted' AND NOT ${HAS_UNRECORDED_TURN}`;
function hostStopped({ inTurn, process: process2, seenAt }, now, failingAt = 0) {
  if (!inTurn)
    return;
  const isSilent = now - seenAt >= SILENCE_MS || failingAt > seenAt;
  if (isRunning(process2, isSilent ? seenAt : undefined) === false)
    return "process-ended";
  if (!isSilent)
    return;
  return isOnThisMachine(process2) || now - seenAt < SILENCE_MS ? "no-heartbeat" : "process-ended";
}

// src/store/queries/lookup.ts
var MAX_DEPTH = 32;
var text3 = string();
function sessionLookup(db, now) {
  const Link = object({
    id: text3,
    title: text3,
    directory: nullable(text3),
    settledAt: number(),
    listedSince: nullable(number())
  });
  const chainOf = selector(db, Link, `WITH RECURSIVE chain (id, depth) AS (
      SELECT ?, 0 UNION ALL SELECT parent_id, depth + 1 FROM sessions, chain
      WHERE session_id = chain.id AND parent_id NOT NULL AND depth < ${MAX_DEPTH})
    SELECT chain.id, ifnull(title, '') AS title, directory, max(ifnull(wrote_at, 0), ifnull(dismissed_at, 0)) AS settledAt,
      listed_since AS listedSince
    FROM chain LEFT JOIN sessions ON session_id = chain.id ORDER BY depth`);
  const ifWaiting = selector(db, RootRow, rootsWhere("session_id = ? AND state = 'waiting'"));
  const lastMoveOf = selector(db, object({ at: number() }), "SELECT ifnull(max(at), 0) AS at FROM states WHERE session_id = ? AND state NOT IN ('waiting', 'interrupted')");
  const known = new Map;
  function lookUp(sessionId) {
    const chain = chainOf(sessionId);
    const { id = sessionId, title = "", directory = null, settledAt = 0, listedSince } = chain.at(-1) ?? {};
    const [waiting] = ifWaiting(id);
    const waitingSince = waiting && hostStopped(waiting, now) !== "process-ended" ? waiting.since : undefined;
    const movedOnAt = lastMoveOf(id)[0]?.at ?? 0;
    const childTitle = chain.length > 1 ? redact(chain[0]?.title ?? "") : null;
    return {
      id,
      title: redact(title),
      directory,
      childTitle,
      settledAt,
      listedSince: listedSince ?? Infinity,
      waitingSince,
      movedOnAt
    };
  }
  return (sessionId) => {
    const found = known.get(sessionId) ?? lookUp(sessionId);
    known.set(sessionId, found);
    return found;
  };
}
var toSessionName = ({ id, title, directory, childTitle }) => ({
  id,
  title,
  directory,
  childTitle
});

// src/store/stored-reason.ts
var SEPARATOR = ": ";
var toStoredReason = ({ code, detail }) => detail ? code + SEPARATOR + detail : code;
function fromStoredReason(stored) {
  const end = stored.indexOf(SEPARATOR);
  return end < 0 ? { code: stored } : { code: stored.slice(0, end), detail: stored.slice(end + SEPARATOR.length) };
}

// src/store/queries/stored-question.ts
var StoredQuestion = object({
  ...omit(QuestionEntry, ["why", "session", "isOverruled"]).entries,
  steps: pipe(string(), parseJson(), QuestionEntry.entries.steps)
});
var NEWEST_FIRST = "ORDER BY at DESC, id DESC";
var selectQuestions = (db, rows) => select(db, StoredQuestion, `SELECT 'question' AS type, replace(action, 'held', 'waiting') AS action, at, session_id AS sessionId,
      question_id AS questionId, agent, reason, steps_json AS steps FROM questions WHERE ${rows}`);
function toQuestionEntry({ reason: stored, steps, ...question }, session) {
  const { code, detail } = fromStoredReason(stored);
  const why = detail === undefined ? { code } : { code, detail: redact(detail, steps.map(({ text }) => text).join(`
`)) };
  return {
    ...question,
    reason: toStoredReason(why),
    steps: steps.map(({ text, options, picked }) => ({
      text: redact(text),
      options: options.map((label) => redact(label, text)),
      picked: picked.map((label) => redact(label, text))
    })),
    why,
    session: toSessionName(session),
    isOverruled: false
  };
}

// src/store/queries/decisions.ts
var StoredRepair = object({ ...omit(RepairEntry, ["session", "child"]).entries, provider: string() });
function readDecisions(db, lookUp, undecided, since, limit) {
  const answeredRows = `action = 'answered' AND at >= ${since}`;
  const repairRows = `repairs WHERE at >= ${since}`;
  const repairs = select(db, StoredRepair, `SELECT 'repair' AS type, *, session_id AS sessionId, child_id AS childId FROM ${repairRows} ${NEWEST_FIRST} LIMIT ${limit}`);
  const overruled = new Set(textsOf(db, `SELECT question_id FROM questions WHERE action = 'overruled' AND at >= ${since}`));
  const counts = `SELECT (SELECT count(*) FROM questions WHERE ${answeredRows}) + (SELECT count(*) FROM ${repairRows})`;
  return {
    undecided: undecided.slice(0, limit),
    answered: selectQuestions(db, `${answeredRows} ${NEWEST_FIRST} LIMIT ${limit}`).map((row) => ({
      ...toQuestionEntry(row, lookUp(row.sessionId)),
      isOverruled: overruled.has(row.questionId)
    })),
    repairs: repairs.map((repair) => ({
      ...repair,
      session: toSessionName(lookUp(repair.sessionId)),
      child: lookUp(repair.childId).childTitle
    })),
    total: undecided.length + Number(textsOf(db, counts)[0])
  };
}

// src/store/queries/since-writing.ts
var StoredIntervention = omit(InterventionEntry, ["session", "sentence"]);
var INTERVENTION_COLUMNS = "at, session_id AS sessionId, action, reason, detail, amount, question_id AS questionId, subject, rule";
var withRedactedQuestion = (step) => step.detail && (step.action === "deferred" || step.action === "reminded") ? { ...step, detail: redact(step.detail) } : step;
var SINCE_WRITING = `
  WITH RECURSIVE trees (rootId, wroteAt, member) AS (
    SELECT session_id, max(ifnull(wrote_at, 0), ifnull(dismissed_at, 0)), session_id FROM sessions
    WHERE session_id IN (SELECT value FROM json_each(?))
    UNION SELECT rootId, wroteAt, session_id FROM trees JOIN sessions ON parent_id = member)
  SELECT rootId, ${INTERVENTION_COLUMNS} FROM trees CROSS JOIN interventions ON session_id = member
  WHERE at > wroteAt ORDER BY at, id`;
var rootId = string();
function readSinceWriting(db, rootIds) {
  const steps = select(db, object({ rootId, ...StoredIntervention.entries }), SINCE_WRITING, JSON.stringify(rootIds));
  const stepsByRoot = new Map;
  for (const { rootId: root, ...step } of steps) {
    const ofRoot = stepsByRoot.get(root) ?? [];
    ofRoot.push(step);
    stepsByRoot.set(root, ofRoot);
  }
  return (id) => stepsByRoot.get(id) ?? [];
}

// src/store/queries/interventions.ts
function readInterventions(db, lookUp, since, limit) {
  const rows = `interventions WHERE at >= ${since}`;
  const listed = select(db, StoredIntervention, `SELECT ${INTERVENTION_COLUMNS} FROM ${rows} ORDER BY at DESC, id DESC LIMIT ${limit ?? -1}`);
  return {
    interventions: listed.map((step) => ({
      ...withRedactedQuestion(step),
      session: toSessionName(lookUp(step.sessionId))
    })),
    omittedInterventions: Number(textsOf(db, `SELECT count(*) FROM ${rows}`)[0]) - listed.length
  };
}

// src/store/queries/lost-events.ts
import { statSync as statSync4 } from "node:fs";
function readLostEvents({ db, files }) {
  const failingAt = statSync4(files.unwritten, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const [droppedAt = 0] = textsOf(db, "SELECT value FROM counters WHERE name = 'dropped_at'");
  return { failingAt, lostAt: Math.max(failingAt, Number(droppedAt)) };
}

// src/store/queries/sessions.ts
var EARLIER_MS = 3 * DAY_MS;
var LIVE_NEEDS = new Set(["waiting", "hung", "retrying"]);
var text4 = string();
var TREE = `
  WITH RECURSIVE tree (id) AS (SELECT ?1 UNION SELECT session_id FROM sessions, tree WHERE parent_id = tree.id)`;
function readSessions(db, request, lost, undecided) {
  const { sessionsSince: since, now, limit } = request;
  const deferred = new Map;
  for (const { action, session } of undecided)
    if (action === "deferred")
      deferred.set(session.id, (deferred.get(session.id) ?? 0) + 1);
  const wanted = rootsWhere(`root.id IN (
    SELECT id FROM sessions WHERE at >= ? UNION ALL SELECT id FROM sessions WHERE state IN ${IN_TURN}
    UNION ALL SELECT sessions.id FROM json_each(?) JOIN sessions ON session_id = value)`);
  const rows = select(db, RootRow, wanted, since - EARLIER_MS, JSON.stringify([...deferred.keys()]));
  const sinceWriting = readSinceWriting(db, rows.map(({ id }) => id));
  const recent = rows.map((row) => ({
    ...row,
    ...standing(row, now, lost),
    interventions: sinceWriting(row.id),
    deferredQuestions: deferred.get(row.id) ?? 0
  }));
  const isInPeriod = ({ seenAt, inTurn, stopped, resume, deferredQuestions }) => seenAt >= since || resume?.isExpected || inTurn && stopped !== "process-ended" || deferredQuestions > 0;
  const roots = recent.filter(isInPeriod).toSorted(byUrgency);
  const earlier = recent.filter((root) => !isInPeriod(root) && root.seenAt >= since - EARLIER_MS);
  const unrecorded = `
    SELECT count(*) FROM sessions WHERE at >= ${since} AND +parent_id IS NULL AND steps > 0
      AND (state IS NULL OR state != 'deleted' AND ${HAS_UNRECORDED_TURN})`;
  const withoutSession = new Set(undecided.map(({ session }) => session.id));
  for (const { id } of roots)
    withoutSession.delete(id);
  const counts = countSessions(roots);
  const readTree = treeReader(db);
  return {
    sessions: roots.slice(0, limit).map((root) => ({
      ...root,
      ...redactedTexts(root),
      hostRuns: isRunning(root.process, root.stopped && root.seenAt),
      mayLackEvents: lost.lostAt > root.seenAt,
      ...readTree(root.id)
    })),
    counts: { ...counts, needYou: counts.needYou + withoutSession.size },
    omittedSessions: Math.max(0, roots.length - limit),
    earlierUnfinished: earlier.filter(needsUser).length,
    unrecordedSessions: Number(textsOf(db, unrecorded)[0])
  };
}
function standing(row, now, lost) {
  const { needs, dismissedAt, seenAt, changedAt } = row;
  const stopped = hostStopped(row, now, lost.failingAt);
  const [resume, judged] = [plannedResume(row, now), judgement(row)];
  const areNeedsDismissed = dismissedAt >= (needs?.at ?? 0);
  const isLive = (kind) => LIVE_NEEDS.has(kind) && !stopped && row.inTurn === 1;
  const isPending = resume !== undefined || judged.judging !== undefined;
  return {
    stopped,
    needs: needs?.kinds.filter((kind) => !areNeedsDismissed || isLive(kind)) ?? null,
    isDismissed: dismissedAt >= (stopped ? seenAt : changedAt) && (areNeedsDismissed || !isPending),
    resume,
    ...judged
  };
}
var redactedTexts = ({
  title,
  childTitle,
  detail,
  interventions
}) => ({
  title: redact(title),
  childTitle: childTitle && redact(childTitle),
  detail: detail && redact(detail),
  interventions: interventions.map(withRedactedQuestion)
});
function judgement({
  needs,
  inTurn
}) {
  const { outcome = null, check = null, isJudging, closingWords, isUnread } = needs ?? {};
  const judging = needs && isJudging ? isRunning(needs.process) === false ? "cut-off" : "under-way" : undefined;
  return {
    outcome: inTurn ? null : outcome,
    check,
    judging,
    closingWords: closingWords && redact(closingWords),
    isUnread
  };
}
function plannedResume({ needs }, now) {
  if (needs?.resumeAt === undefined)
    return;
  return { at: needs.resumeAt, isExpected: isRunning(needs.process) !== false && now < needs.resumeAt + LATE_STEP_MS };
}
function treeReader(db) {
  const totalsOf = selector(db, object({
    cost: number(),
    filesChanged: number(),
    summary: text4,
    work: nullable(pipe(text4, parseJson(), pick(Changes, ["files", "omitted", "doubt"])))
  }), `${TREE} SELECT (SELECT total(cost) FROM sessions WHERE session_id IN tree) AS cost,
      (SELECT count(DISTINCT digest) FROM changed_files WHERE session_id IN tree) AS filesChanged,
      ifnull(summary_json ->> 'text', '') AS summary, changes_json AS work FROM sessions WHERE session_id = ?1`);
  const changesOf = selector(db, object({ at: number(), state: picklist(STORED_STATES), cause: nullable(text4) }), "SELECT at, state, cause FROM states WHERE session_id = ? ORDER BY at, id");
  return (rootId) => {
    const [totals = { cost: 0, filesChanged: 0, summary: "", work: null }] = totalsOf(rootId);
    return { ...totals, summary: redact(totals.summary), changes: changesOf(rootId) };
  };
}

// src/store/queries/model-names.ts
function readModels(db) {
  db.run(`
    DROP TABLE IF EXISTS temp.models;
    CREATE TEMP TABLE models AS SELECT provider, model FROM all_time_calls UNION SELECT provider, model FROM daily_steps
    UNION SELECT provider, model FROM daily_activity`);
  const shared = "SELECT model FROM models WHERE provider != '' GROUP BY 1 HAVING count(*) > 1";
  const rows = db.exec("SELECT * FROM models")[0]?.values ?? [];
  return {
    models: rows.map(([provider, model]) => [String(provider), String(model)]),
    nameSql: `iif(provider != '' AND model IN (${shared}), provider || '/' || model, model)`
  };
}

// src/store/queries/trend.ts
var TREND_ROWS = 200;
var SMALLEST_SHIFT = 0.1;
var STANDARD_ERRORS = 2.3;
function trendOf(confidences) {
  const half = Math.floor(confidences.length / 2);
  if (half === 0)
    return "flat";
  const [newer, older] = [confidences.slice(0, half), confidences.slice(half)];
  const shift = mean(newer) - mean(older);
  if (Number(Math.abs(shift).toFixed(9)) <= SMALLEST_SHIFT)
    return "flat";
  const standardError = Math.sqrt(variance(confidences) * (1 / newer.length + 1 / older.length));
  if (Math.abs(shift) <= STANDARD_ERRORS * standardError)
    return "flat";
  return shift > 0 ? "up" : "down";
}
function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
function variance(values) {
  const centre = mean(values);
  return values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - 1);
}

// src/store/summary.ts
import { readFileSync as readFileSync3, statSync as statSync6, writeFileSync as writeFileSync3 } from "node:fs";

// src/store/replace.ts
import { renameSync as renameSync2 } from "node:fs";
var IN_USE = new Set(["EPERM", "EACCES", "EBUSY"]);
var ATTEMPTS = 20;
var PAUSE_MS = 50;
function replaceFile(from, to) {
  for (let attempt = 0;attempt < ATTEMPTS; attempt++) {
    try {
      return renameSync2(from, to);
    } catch (error) {
      if (process.platform !== "win32" || !IN_USE.has(errorCode(error)))
        throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
  }
  throw new StoreProblem(`${to} is read-only or open in another program. Close that; telemetry waits in the journal.`);
}

// src/store/journal/segments.ts
import { fsyncSync as fsyncSync2, readSync as readSync4, rmSync as rmSync2, statSync as statSync5, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join4 } from "node:path";
var isSegment = (name) => /.-\d+\.v[1-5]\.jsonl$/.test(name);
var SEALED = ".sealed";
var NEWLINE = 10;
function listSegments(files, now = Date.now()) {
  const names = new Set(namesIn(files.journal).toSorted());
  return [...names].flatMap((name) => {
    const path = join4(files.journal, name);
    const stats = isSegment(name) && statSync5(path, { throwIfNoEntry: false });
    if (!stats)
      return [];
    const { size, mtimeMs: writtenAt } = stats;
    return { name, path, size, writtenAt, finished: names.has(name + SEALED) || now - writtenAt >= DAY_MS };
  });
}
function readLines(segment, offset, onLine) {
  if (offset >= segment.size)
    return offset;
  const readFrom = (fd) => {
    let consumed = offset;
    let unfinished = [];
    for (let position = offset;position < segment.size; ) {
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, segment.size - position));
      const chunk = buffer.subarray(0, readSync4(fd, buffer, 0, buffer.length, position));
      if (chunk.length === 0)
        break;
      const end = chunk.lastIndexOf(NEWLINE);
      if (end >= 0) {
        const lines = Buffer.concat([...unfinished, chunk.subarray(0, end)]).toString();
        for (const line of lines.split(`
`))
          if (line.trim())
            onLine(line);
        unfinished = [];
        consumed = position + end + 1;
      }
      unfinished.push(chunk.subarray(end + 1));
      position += chunk.length;
    }
    return consumed;
  };
  return ifPresent(() => withFile(segment.path, "r", readFrom)) ?? offset;
}
function deleteFolded(files, segments) {
  for (const { path, finished, offset } of segments) {
    bestEffort(() => {
      if (finished && statSync5(path).size === offset)
        rmSync2(path);
    });
  }
  const names = new Set(namesIn(files.journal));
  for (const name of names) {
    const segment = name.slice(0, -SEALED.length);
    const isLeftover = name.endsWith(SEALED) && isSegment(segment) && !names.has(segment);
    if (isLeftover)
      bestEffort(() => rmSync2(join4(files.journal, name)));
  }
}
function blankFolded({ path, size, offset }) {
  ifPresent(() => {
    const length = statSync5(path).size === size ? size : offset;
    if (length === 0)
      return;
    withFile(path, "r+", (fd) => {
      writeFileSync2(fd, `${" ".repeat(length - 1)}
`);
      fsyncSync2(fd);
    });
  });
}

// src/store/summary.ts
var Counts2 = array(tuple([string(), number()]));
var ExportedRow = record(string(), nullable(union([string(), number()])));
var GroupTrend = object({
  group: string(),
  avgConfidence: number(),
  count: number(),
  trend: picklist(["up", "down", "flat"]),
  successRate: nullable(number()),
  sampleSize: number()
});
var ToolDay = object({
  day: string(),
  tool: string(),
  errorClass: nullable(string()),
  records: number(),
  confidenceSum: number()
});
var Summary2 = object({
  records: number(),
  confidenceSum: number(),
  bands: object({ high: number(), medium: number(), low: number() }),
  byAgent: Counts2,
  byTool: Counts2,
  counters: Counts2,
  recent: array(ExportedRow),
  trends: object({ agent: array(GroupTrend), tool: array(GroupTrend), model: array(GroupTrend) }),
  models: array(tuple([string(), string()])),
  toolDays: array(ToolDay),
  recentSessions: array(string())
});
var SummaryFile = object({
  database: object({ id: string(), file: string() }),
  offsets: record(string(), number()),
  oldestAt: optional(nullable(number())),
  summary: Summary2
});
var lastRead = new WeakMap;
function fileIdentity(stats) {
  return `${stats.ino}-${stats.size}-${stats.mtimeMs}`;
}
function writeSummary(files, stamped) {
  const draft = `${files.summary}.draft`;
  writeFileSync3(draft, JSON.stringify(stamped), { mode: FILE_MODE });
  replaceFile(draft, files.summary);
}
function readSummary(files) {
  try {
    const identity = fileIdentity(statSync6(files.summary));
    const last = lastRead.get(files);
    if (last?.identity === identity)
      return last.stamped;
    const stamped = parse(SummaryFile, JSON.parse(readFileSync3(files.summary, "utf8")));
    lastRead.set(files, { identity, stamped });
    return stamped;
  } catch {
    return;
  }
}
function isCurrent(files, stamped) {
  const isAllRead = listSegments(files).every(({ name, size }) => size === (stamped?.offsets[name] ?? 0));
  const stats = statSync6(files.database, { throwIfNoEntry: false });
  return isAllRead && (stats && fileIdentity(stats)) === stamped?.database.file;
}

// src/store/queries/summarise.ts
var RECENT_ROWS = 10;
var RECENT_SESSIONS = 200;
var SUCCEEDED_OR_FAILED = `outcome NOT IN (${NEUTRAL_OUTCOMES.map((outcome) => `'${outcome}'`).join()})`;
var TOOL_DAYS = `
  SELECT day, tool_name AS tool, iif(outcome = 'ok', NULL, ifnull(nullif(error_class, ''), 'other')) AS errorClass,
    sum(records) AS records, total(confidence_sum) AS confidenceSum
  FROM daily_calls WHERE day >= date('now', '-6 days') AND ${SUCCEEDED_OR_FAILED} AND kind NOT IN ('manual', 'unknown-tool')
  GROUP BY 1, 2, 3`;
var NamedCount = object({ name: string(), value: number() });
var GroupTotal = object({ group: string(), avgConfidence: number(), count: number() });
function databaseId(db) {
  return String(db.exec("SELECT id FROM identity")[0]?.values[0]?.[0]);
}
var summarise = (db) => ({
  ...readAllTime(db),
  counters: countsOf(db, "SELECT name, value FROM counters"),
  recent: select(db, ExportedRow, `SELECT ${EXPORT_COLUMNS.join()} FROM calls ORDER BY at DESC, id DESC LIMIT ${RECENT_ROWS}`),
  toolDays: select(db, ToolDay, TOOL_DAYS),
  recentSessions: textsOf(db, `SELECT session_id FROM steps GROUP BY 1 ORDER BY max(id) DESC LIMIT ${RECENT_SESSIONS}`)
});
function readAllTime(db) {
  const { models, nameSql } = readModels(db);
  const totals = "SELECT total(records), total(confidence_sum), total(high), total(medium), total(low) FROM all_time_calls";
  const [records = 0, confidenceSum = 0, high = 0, medium = 0, low = 0] = db.exec(totals)[0]?.values[0]?.map(Number) ?? [];
  const recordsBy = (column) => countsOf(db, `SELECT ${column} AS name, sum(records) AS value FROM all_time_calls GROUP BY 1 ORDER BY 2 DESC, 1`);
  return {
    records,
    confidenceSum,
    bands: { high, medium, low },
    byAgent: recordsBy("agent"),
    byTool: recordsBy("tool_name"),
    trends: { agent: trendsBy(db, "agent"), tool: trendsBy(db, "tool_name"), model: trendsBy(db, nameSql) },
    models
  };
}
var countsOf = (db, query) => select(db, NamedCount, query).map((row) => [row.name, row.value]);
function trendsBy(db, column) {
  const totals = select(db, GroupTotal, `SELECT ${column} AS "group", round(total(confidence_sum) / sum(records), 2) AS avgConfidence, sum(records) AS count
    FROM all_time_calls WHERE ${SUCCEEDED_OR_FAILED} GROUP BY 1 HAVING count > 0 ORDER BY count DESC, 1`);
  const wanted = totals.reduce((rows, { count }) => rows + Math.min(count, TREND_ROWS), 0);
  const samples = latestRows(db, column, wanted);
  return totals.map((total) => {
    const { confidences, successes } = samples.get(total.group) ?? { confidences: [], successes: 0 };
    const sampleSize = confidences.length;
    const successRate = sampleSize === 0 ? null : Math.round(successes / sampleSize * 100) / 100;
    return { ...total, trend: trendOf(confidences), successRate, sampleSize };
  });
}
function latestRows(db, column, wanted) {
  const samples = new Map;
  const full = [];
  const statement = db.prepare(`
    SELECT ${column}, confidence, outcome = 'ok', at, id FROM calls
    WHERE (at, id) < (?, ?) AND ${SUCCEEDED_OR_FAILED} AND ${column} NOT IN (SELECT value FROM json_each(?))
    ORDER BY at DESC, id DESC`);
  statement.bind([Number.MAX_SAFE_INTEGER, 0, "[]"]);
  for (let taken = 0;taken < wanted && statement.step(); taken++) {
    const [group, confidence, ok, at, id] = statement.get();
    const sample = samples.get(String(group)) ?? { confidences: [], successes: 0 };
    samples.set(String(group), sample);
    sample.successes += Number(ok);
    if (sample.confidences.push(Number(confidence)) < TREND_ROWS)
      continue;
    full.push(String(group));
    statement.bind([Number(at), Number(id), JSON.stringify(full)]);
  }
  statement.free();
  return samples;
}

// src/store/queries/totals.ts
import { join as join5 } from "node:path";

// src/store/fold/rollups.ts
var inBucket = (index) => `ifnull(duration_ms > ${DURATION_BOUNDS[index - 1] ?? -1} AND duration_ms <= ${DURATION_BOUNDS[index] ?? 1e99}, 0)`;
var CONFIDENCE_MEASURES = {
  records: "1",
  confidence_sum: "confidence",
  high: "confidence >= 0.7",
  medium: "confidence >= 0.4 AND confidence < 0.7",
  low: "confidence < 0.4"
};
var MEASURES = Object.entries({
  ...CONFIDENCE_MEASURES,
  calls: "repeats",
  duration_sum: "ifnull(duration_ms, 0)",
  ...Object.fromEntries(DURATION_BUCKETS.map((bucket, index) => [bucket, inBucket(index)]))
});
var SHARED_KEYS = "tool_name, agent, provider, model, outcome";
var CALL_TOTALS = [
  {
    table: "daily_calls",
    keys: `day, kind, error_class, ${SHARED_KEYS}`,
    keyValues: `date(timestamp), kind, ifnull(error_class, ''), ${SHARED_KEYS}`,
    measures: MEASURES
  },
  { table: "all_time_calls", keys: SHARED_KEYS, keyValues: SHARED_KEYS, measures: Object.entries(CONFIDENCE_MEASURES) }
];
var rollUp = (row, sign) => CALL_TOTALS.map(({ table, keys, keyValues, measures }) => `
    INSERT INTO ${table} (${keys}, ${measures.map(([column]) => column).join(", ")})
    SELECT ${keyValues}, ${measures.map(([, value]) => `${sign}(${value})`).join(", ")} FROM calls WHERE id = ${row}.id
    ON CONFLICT DO UPDATE SET ${measures.map(([column]) => `${column} = ${column} + excluded.${column}`).join(", ")};`).join("");
var countActivity = (values) => `
  INSERT INTO daily_activity VALUES (date(new.at / 1000, 'unixepoch'), ${values}, 1)
  ON CONFLICT DO UPDATE SET count = count + 1;`;
var ROLLUP_TRIGGERS = `
  CREATE TEMP TRIGGER call_added AFTER INSERT ON calls BEGIN ${rollUp("new", "+")} END;
  CREATE TEMP TRIGGER call_changing BEFORE UPDATE OF confidence, repeats ON calls BEGIN ${rollUp("old", "-")} END;
  CREATE TEMP TRIGGER call_changed AFTER UPDATE OF confidence, repeats ON calls BEGIN ${rollUp("new", "+")} END;

  CREATE TEMP TRIGGER step_finished AFTER UPDATE OF cost ON steps BEGIN
    INSERT INTO daily_steps VALUES
      (date(new.at / 1000, 'unixepoch'), new.agent, new.provider, new.model, 1, new.tokens_in, new.tokens_out, new.cost)
    ON CONFLICT DO UPDATE SET steps = steps + 1, tokens_in = tokens_in + excluded.tokens_in,
      tokens_out = tokens_out + excluded.tokens_out, cost = cost + excluded.cost;
    -- A title can be written long after the turn, so it does not show that the session was at work.
    INSERT INTO sessions (at, session_id, steps, cost) VALUES (new.at, new.session_id, 1, new.cost)
    ON CONFLICT DO UPDATE SET steps = steps + 1, cost = cost + excluded.cost,
      at = iif(new.agent IN ('title', 'generate'), at, max(at, excluded.at));
  END;

  CREATE TEMP TRIGGER question_added AFTER INSERT ON questions BEGIN
    ${countActivity("'question', new.action, iif(new.action = 'answered', new.reason, ''), new.agent, '', ''")}
  END;
  CREATE TEMP TRIGGER repair_added AFTER INSERT ON repairs BEGIN
    ${countActivity("'repair', new.remedy, new.problem, new.agent, new.provider, new.model")}
  END;
  CREATE TEMP TRIGGER intervention_added AFTER INSERT ON interventions BEGIN
    ${countActivity("'intervention', new.action, new.reason, '', '', ''")}
  END;
  CREATE TEMP TRIGGER provider_error_added AFTER INSERT ON provider_errors BEGIN
    ${countActivity("'provider-error', new.cause, ifnull(new.status, ''), new.agent, new.provider, new.model")}
  END;
`;

// src/store/queries/totals.ts
var [name2, amount2] = [string(), number()];
var model = { provider: name2, model: name2 };
var tally2 = { calls: amount2, failures: amount2, attempts: amount2, failedAttempts: amount2 };
var TALLY = `total(records) AS calls, total(iif(outcome = 'ok', 0, records)) AS failures,
  total(calls) AS attempts, total(iif(outcome = 'ok', 0, calls)) AS failedAttempts`;
function readTotals({ db, sql, files }, since, warn) {
  if (since === null)
    return [totalsOf(db, dailyTables("true"))];
  const firstDay = utcDay(since);
  if (since < Number(textsOf(db, "SELECT expired_before FROM identity")[0])) {
    warn(`Rows this old are past retentionDays, so the totals include all of ${firstDay} (UTC).`);
    return [totalsOf(db, dailyTables(`day >= '${firstDay}'`))];
  }
  const dayEnd = Date.parse(firstDay) + DAY_MS;
  const ofFirstDay = (file) => totalsOf(file, rowTables(file, `at >= ${since} AND at < ${dayEnd}`));
  const archives = textsOf(db, `SELECT name FROM archives WHERE last_at >= ${since} AND first_at < ${dayEnd}`);
  const archived = archives.flatMap((archive) => {
    const path = join5(files.archives, archive);
    let file;
    try {
      file = openForReading(sql, path);
      if (!file)
        throw new Error("it is missing");
      return [ofFirstDay(file)];
    } catch (error) {
      warn(`The totals lack part of ${firstDay}, since ${path} cannot be read: ${describeError(error)}`);
      return [];
    } finally {
      file?.close();
    }
  });
  return [totalsOf(db, dailyTables(`day > '${firstDay}'`)), ofFirstDay(db), ...archived];
}
var dailyTables = (condition) => ({
  calls: `SELECT * FROM daily_calls WHERE ${condition}`,
  steps: `SELECT * FROM daily_steps WHERE ${condition}`,
  activity: `SELECT * FROM daily_activity WHERE ${condition}`
});
function rowTables(file, condition) {
  const day = "date(at / 1000, 'unixepoch') AS day";
  const measures = MEASURES.map(([column, value]) => `${value} AS ${column}`).join();
  const repairs = `SELECT 'repair' AS type, remedy AS action, problem AS cause, provider, model, 1 AS count FROM repairs WHERE ${condition}`;
  const errors = `SELECT 'provider-error', cause, '', provider, model, 1 FROM provider_errors WHERE ${condition}`;
  return {
    calls: `SELECT ${day}, tool_name, kind, provider, model, outcome, error_class, ${measures} FROM calls WHERE ${condition}`,
    steps: `SELECT ${day}, provider, model, 1 AS steps, tokens_in, tokens_out, cost FROM steps WHERE ${condition} AND cost NOT NULL`,
    activity: versionOf(file) < 2 ? repairs : `${repairs} UNION ALL ${errors}`
  };
}
function totalsOf(db, sources) {
  const calls = `(${sources.calls}) WHERE ${SUCCEEDED_OR_FAILED}`;
  const buckets = DURATION_BUCKETS.map((bucket) => `sum(${bucket})`).join();
  return {
    calls: select(db, object({
      tool: name2,
      kind: name2,
      ...model,
      errorClass: nullable(name2),
      ...tally2,
      buckets: pipe(name2, parseJson(), array(amount2))
    }), `SELECT tool_name AS tool, kind, provider, model, iif(outcome = 'ok', NULL, ifnull(nullif(error_class, ''), 'other')) AS errorClass,
        ${TALLY}, json_array(${buckets}) AS buckets FROM ${calls} GROUP BY 1, 2, 3, 4, 5 HAVING sum(records) > 0`),
    days: select(db, object({ day: name2, ...tally2, cost: amount2 }), `SELECT day, ${TALLY}, 0 AS cost FROM ${calls} GROUP BY 1
      UNION ALL SELECT day, 0, 0, 0, 0, total(cost) FROM (${sources.steps}) GROUP BY 1`),
    usage: select(db, object({ ...model, steps: amount2, tokensIn: amount2, tokensOut: amount2, cost: amount2 }), `SELECT provider, model, sum(steps) AS steps, sum(tokens_in) AS tokensIn, sum(tokens_out) AS tokensOut, total(cost) AS cost
      FROM (${sources.steps}) GROUP BY 1, 2`),
    repairs: select(db, object({ ...model, problem: name2, remedy: name2, count: amount2 }), `SELECT provider, model, cause AS problem, action AS remedy, sum(count) AS count FROM (${sources.activity})
      WHERE type = 'repair' GROUP BY 1, 2, 3, 4`),
    providerErrors: select(db, object({ ...model, count: amount2 }), `SELECT provider, model, sum(count) AS count FROM (${sources.activity}) WHERE type = 'provider-error' GROUP BY 1, 2`)
  };
}

// src/store/queries/undecided.ts
var DEFERRED_BY_AWAY_MODE = `
  SELECT 'question' AS type, action, at, session_id AS sessionId, ifnull(question_id, '') AS questionId, '' AS agent, reason,
    json_array(json_object('text', ifnull(detail, ''), 'options', json_array(), 'picked', json_array())) AS steps
  FROM interventions WHERE action = 'deferred' ${NEWEST_FIRST}`;
var LEFT_BY_SMART_QUESTIONS = `id IN (SELECT max(id) FROM questions WHERE action != 'overruled' GROUP BY session_id, question_id)
  AND action IN ('held', 'deferred') ${NEWEST_FIRST}`;
var Listed = object({
  rootId: string(),
  listed: pipe(string(), parseJson(), unwrap(Needs.entries.undecided))
});
var keyOf = ({ sessionId, questionId }) => `${sessionId}
${questionId}`;
function readUndecided(db, lookUp, since) {
  const rows = eachOnce(selectQuestions(db, LEFT_BY_SMART_QUESTIONS), select(db, StoredQuestion, DEFERRED_BY_AWAY_MODE));
  const roots = select(db, Listed, `SELECT session_id AS rootId, needs_json -> 'undecided' AS listed FROM sessions WHERE ${LISTS_UNDECIDED} AND ${HAS_UNDECIDED}`);
  const listed = roots.flatMap((root) => root.listed.map(({ question: questionId, session: sessionId, at, steps }) => {
    const {
      agent = "",
      reason = "unanswered",
      at: deferredAt = at
    } = rows.get(keyOf({ sessionId, questionId })) ?? {};
    rows.delete(keyOf({ sessionId, questionId }));
    const question = {
      type: "question",
      action: "deferred",
      at: deferredAt,
      sessionId,
      questionId,
      agent,
      reason,
      steps
    };
    const found = lookUp(sessionId);
    return toQuestionEntry(question, found.id === root.rootId ? found : { ...lookUp(root.rootId), childTitle: "" });
  }));
  function isUndecided({ action, at, sessionId }) {
    const { settledAt, movedOnAt, listedSince, waitingSince = Infinity } = lookUp(sessionId);
    if (action === "deferred")
      return at < listedSince && settledAt < at;
    return waitingSince <= at || movedOnAt <= at && at >= since && settledAt < at;
  }
  const unlisted = [...rows.values()].filter(isUndecided).map((row) => toQuestionEntry(row, lookUp(row.sessionId)));
  return [...listed, ...unlisted].toSorted((a, b) => b.at - a.at);
}
function eachOnce(bySmartQuestions, byAwayMode) {
  const rows = new Map(bySmartQuestions.map((question) => [keyOf(question), question]));
  for (const question of byAwayMode)
    rows.set(keyOf(question), { ...rows.get(keyOf(question)) ?? question, action: "deferred", at: question.at });
  return rows;
}

// src/store/queries/facts.ts
var [name3, amount3] = [string(), number()];
function readFacts(store, request) {
  const { db, summary } = store;
  const { now, totalsSince, sessionsSince, limit } = request;
  const lookUp = sessionLookup(db, now);
  const lost = readLostEvents(store);
  const mayLackEvents = lost.lostAt > sessionsSince;
  const warnings = mayLackEvents ? [describeLostEvents(store.files.database, lost.lostAt)] : [];
  const isLately = `day > '${utcDay(Math.max(0, now - SPARKLINE_DAYS * DAY_MS))}'`;
  const lately = `daily_calls WHERE ${SUCCEEDED_OR_FAILED} AND ${isLately}`;
  const totals = readTotals(store, totalsSince, (warning) => warnings.push(warning));
  const ofPeriod = totalsSince === sessionsSince ? totals : readTotals(store, sessionsSince, () => {});
  const undecided = readUndecided(db, lookUp, sessionsSince);
  return {
    stats: { ...statsOf(summary), confidenceSum: summary.confidenceSum },
    trends: summary.trends,
    models: summary.models,
    durationBounds: DURATION_BOUNDS,
    totals,
    cost: ofPeriod.flatMap(({ usage }) => usage).reduce((all, { cost }) => all + cost, 0),
    toolDays: select(db, object({ tool: name3, day: name3, ...tally2 }), `SELECT tool_name AS tool, day, ${TALLY} FROM ${lately} GROUP BY 1, 2`),
    modelDays: select(db, object({ provider: name3, model: name3, day: name3, ...tally2, steps: amount3, errors: amount3 }), `SELECT provider, model, day, ${TALLY}, 0 AS steps, 0 AS errors FROM ${lately} GROUP BY 1, 2, 3
      UNION ALL SELECT provider, model, day, 0, 0, 0, 0, steps, 0 FROM daily_steps WHERE ${isLately}
      UNION ALL SELECT provider, model, day, 0, 0, 0, 0, 0, count FROM daily_activity WHERE type = 'provider-error' AND ${isLately}`),
    ...readSessions(db, request, lost, undecided),
    decisions: readDecisions(db, lookUp, undecided, sessionsSince, limit),
    ...readInterventions(db, lookUp, sessionsSince, request.interventionLimit),
    loops: readLoops(store, sessionsSince, limit).map((loop) => ({
      ...loop,
      session: toSessionName(lookUp(loop.sessionId))
    })),
    mayLackEvents,
    warnings
  };
}
function readLoops({ db }, since, limit) {
  return select(db, object({
    at: amount3,
    sessionId: name3,
    tool: name3,
    provider: name3,
    model: name3,
    errorClass: name3,
    count: amount3,
    cost: nullable(amount3)
  }), `SELECT max(at) AS at, session_id AS sessionId, tool_name AS tool, provider, model, error_class AS errorClass,
      count(*) AS count, total(cost) AS cost FROM loop_calls GROUP BY loop HAVING max(at) >= ?1
    UNION ALL
    SELECT at, ifnull(session_id, ''), tool_name, provider, model, ifnull(error_class, 'other'), repeats, NULL
    FROM calls INDEXED BY calls_repeated WHERE repeats > 1 AND repeats >= ${LOOP_FAILURES} AND at >= ?1 AND outcome != 'ok'
      AND ${SUCCEEDED_OR_FAILED} AND key NOT IN (SELECT call_key FROM loop_calls)
      AND at < ifnull((SELECT min(at) FROM states WHERE states.session_id = calls.session_id), at + 1)
    ORDER BY count DESC LIMIT ?2`, since, limit);
}

// src/store/queries/load.ts
import { statSync as statSync7 } from "node:fs";

// src/store/fold/apply.ts
var MAX_AMOUNT = 1000000000000;
var capped = (amount) => Math.min(amount, MAX_AMOUNT);
function createApplier(db) {
  const prepare = preparer(db);
  const applyToSession = createSessionApplier(db);
  const insertCall = prepare(`
    INSERT INTO calls (at, key, session_id, step, call_id, task_id, tool_name, kind, agent, provider, model,
      outcome, error_class, exit_code, duration_ms, confidence, signal_json, prompt_hash)
    VALUES (?1, ?2, ?3, (SELECT id FROM steps WHERE session_id = ?3 AND step_id = ?4), ?5, ifnull(?6, ?3),
      ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18)
    ON CONFLICT (key) DO NOTHING`);
  const repeatCall = prepare("UPDATE calls SET repeats = repeats + 1 WHERE key = ?");
  const abandonCall = prepare(`
    UPDATE calls SET confidence = round(confidence - 0.1, 2), signal_json = json_set(signal_json, '$.abandoned', json('true'))
    WHERE key = ? AND confidence > 0.65 AND signal_json ->> 'abandoned' IS NULL`);
  const noteStep = prepare("INSERT INTO steps (at, session_id, step_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
  const joinStep = prepare("UPDATE steps SET calls = calls + 1 WHERE session_id = ? AND step_id = ?");
  const finishStep = prepare(`
    UPDATE steps SET at = ?, agent = ?, provider = ?, model = ?, tokens_in = ?, tokens_out = ?, cost = ?
    WHERE session_id = ? AND step_id = ? AND cost IS NULL`);
  const shareStep = prepare(`
    UPDATE calls SET tokens_in = round(1.0 * s.tokens_in / s.calls), tokens_out = round(1.0 * s.tokens_out / s.calls),
      cost = s.cost / s.calls
    FROM steps s WHERE s.session_id = ? AND s.step_id = ? AND calls.step = s.id`);
  const insertLoopCall = prepare(`
    INSERT INTO loop_calls (at, session_id, step, loop, call_key, tool_name, provider, model, error_class)
    VALUES (?1, ?2, (SELECT id FROM steps WHERE session_id = ?2 AND step_id = ?3), ?4, ?5, ?6, ?7, ?8, ?9)`);
  const shareStepWithLoop = prepare(`
    UPDATE loop_calls SET cost = s.cost / s.calls
    FROM steps s WHERE s.session_id = ? AND s.step_id = ? AND loop_calls.step = s.id`);
  const insertProviderError = prepare("INSERT INTO provider_errors VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
  const insertQuestion = prepare("INSERT INTO questions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
  const insertRepair = prepare("INSERT INTO repairs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)");
  const insertIntervention = prepare("INSERT INTO interventions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  const addToCounter = prepare("INSERT INTO counters VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = value + ?2");
  const noteDrop = prepare("INSERT INTO counters VALUES ('dropped_at', ?1) ON CONFLICT DO UPDATE SET value = max(value, ?1)");
  const counters = new Map;
  const changedSteps = new Map;
  function count(name, by = 1) {
    counters.set(name, (counters.get(name) ?? 0) + by);
  }
  function touchStep(at, session, step) {
    const id = `${session}
${step}`;
    if (changedSteps.has(id))
      return;
    changedSteps.set(id, [session, step]);
    noteStep(at, session, step);
  }
  function addCall(e) {
    if (e.step !== undefined)
      touchStep(e.at, e.session, e.step);
    const signals = JSON.stringify(Object.fromEntries(e.signals.map((signal) => [signal, true])));
    const origin = [e.at, e.key, e.session, e.step, e.call, e.task, e.tool, e.kind, e.agent, e.provider, e.model];
    const duration = e.durationMs && capped(e.durationMs);
    const result = [e.outcome, e.errorClass, e.exitCode, duration, e.confidence, signals, e.promptHash];
    if (insertCall(...origin, ...result) === 0)
      return;
    joinStep(e.session, e.step);
    count("inserted");
  }
  function addStep(e) {
    touchStep(e.at, e.session, e.step);
    finishStep(e.at, e.agent, e.provider, e.model, ...[e.tokensIn, e.tokensOut, e.cost].map(capped), e.session, e.step);
  }
  function apply(e) {
    switch (e.type) {
      case "call":
        return addCall(e);
      case "repeat":
        touchStep(e.at, e.session, e.step);
        joinStep(e.session, e.step);
        return count("duplicates", repeatCall(e.key));
      case "abandon":
        return count("penalties", abandonCall(e.key));
      case "step":
        return addStep(e);
      case "question":
        return insertQuestion(e.at, e.session, e.question, e.agent, e.action, e.reason, JSON.stringify(e.steps));
      case "repair":
        return insertRepair(e.at, e.session, e.child, e.agent, e.provider, e.model, e.problem, e.remedy);
      case "intervention":
        return insertIntervention(e.at, e.session, e.action, e.reason, e.detail, e.amount && capped(e.amount), e.question, e.subject, e.rule);
      case "count":
        if (e.name === "dropped")
          noteDrop(e.at);
        return count(e.name, capped(e.by));
      case "loop":
        touchStep(e.at, e.session, e.step);
        return insertLoopCall(e.at, e.session, e.step, e.loop, e.key, e.tool, e.provider, e.model, e.errorClass);
      case "provider-error":
        return insertProviderError(e.at, e.session, e.agent, e.provider, e.model, e.cause, e.status);
      default:
        return applyToSession(e);
    }
  }
  function finish() {
    for (const step of changedSteps.values()) {
      shareStep(...step);
      shareStepWithLoop(...step);
    }
    for (const counter of counters)
      addToCounter(...counter);
    changedSteps.clear();
    counters.clear();
  }
  return { apply, count, finish };
}

// src/store/fold/replay.ts
var Offset = object({ name: string(), offset: number() });
function replayJournal({ db, files, touch, expireAndArchive }, now) {
  const committed = new Map(select(db, Offset, "SELECT * FROM segments").map((row) => [row.name, row.offset]));
  const applier = createApplier(db);
  applier.count("folds");
  applier.finish();
  const folded = listSegments(files, now).map((segment) => {
    const start = committed.get(segment.name) ?? 0;
    const offset = readLines(segment, start, (line) => {
      const event = parseEvent(line);
      if (event)
        applier.apply(event);
      else
        applier.count("unreadable");
      touch();
    });
    if (segment.finished && offset < segment.size)
      applier.count("unreadable");
    applier.finish();
    if (offset > start)
      expireAndArchive();
    return { ...segment, offset: segment.finished ? segment.size : offset };
  });
  db.run("DELETE FROM segments");
  for (const { name, offset } of folded)
    db.run("INSERT INTO segments VALUES (?, ?)", [name, offset]);
  return folded;
}

// src/store/queries/load.ts
var ATTEMPTS2 = 5;
var allocate = reusedBuffer();
async function withDatabase(files, read) {
  refuseIfForeign(files);
  const sql = await loadSqlJs();
  for (let attempt = 0;attempt < ATTEMPTS2; attempt++) {
    const identity = identityOf(files);
    const db = openForReading(sql, files.database, allocate) ?? emptyDatabase(sql);
    try {
      const summary = bringUpToDate(db, files);
      if (identityOf(files) === identity)
        return read({ db, sql, files, summary });
    } finally {
      db.close();
    }
  }
  throw new StoreProblem(`${files.database} keeps changing while it is read. Try again.`);
}
function bringUpToDate(db, files) {
  migrate(db.run("PRAGMA temp_store = MEMORY; PRAGMA cache_spill = OFF")).run("BEGIN");
  const last = readSummary(files);
  if (last && isCurrent(files, last))
    return last.summary;
  db.run(ROLLUP_TRIGGERS);
  replayJournal({ db, files, touch() {}, expireAndArchive() {} });
  return readAllTime(db);
}
function identityOf({ database }) {
  const stats = statSync7(database, { throwIfNoEntry: false });
  return stats && fileIdentity(stats);
}

// src/store/queries/overview.ts
async function readOverview({ dbPath, overviewAt, dataDir }) {
  const request = overviewRequest(overviewAt);
  const read = (path) => withDatabase(storeFiles(path), (store) => readFacts(store, request));
  const facts = [await read(dbPath)];
  const warnings = [];
  const done = new Set([realPathOf(storeFiles(dbPath))]);
  for (const other of dataDir === undefined ? [] : knownStores(dataDir, (warning) => warnings.push(warning))) {
    const path = realPathOf(storeFiles(other.dbPath));
    if (done.has(path))
      continue;
    done.add(path);
    await read(other.dbPath).then((found) => facts.push(found), (error) => warnings.push(describeLeftOut(other, describeError(error))));
  }
  const overview = buildOverview(facts, request);
  return { ...overview, warnings: [...warnings, ...overview.warnings] };
}

// src/store/export/deliver.ts
import { mkdirSync as mkdirSync2, rmSync as rmSync3, writeFileSync as writeFileSync4 } from "node:fs";
import { join as join6 } from "node:path";
var INLINE_BYTES = 40 * 1024;
var KEPT_FILES = 5;
function deliverExport(files, format, rows, serialize) {
  let count = 0;
  function* counted() {
    for (const row of rows) {
      count++;
      yield row;
    }
  }
  const chunks = inChunks(serialize(counted()));
  const first = chunks.next().value ?? "";
  if (Buffer.byteLength(first) <= INLINE_BYTES)
    return { text: first };
  const path = join6(files.exports, `${uniqueName()}.${format}`);
  mkdirSync2(files.exports, { recursive: true, mode: FOLDER_MODE });
  try {
    withFile(path, "wx", (fd) => {
      writeFileSync4(fd, first);
      for (const chunk of chunks)
        writeFileSync4(fd, chunk);
    });
  } catch (error) {
    rmSync3(path, { force: true });
    throw error;
  }
  removeOlder(files, path);
  return { path, rows: count };
}
function* inChunks(pieces) {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_BYTES)
      continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}
function removeOlder(files, latest) {
  const others = ownFiles(files, "export").filter((path) => path !== latest);
  for (const path of others.toSorted().slice(0, 1 - KEPT_FILES))
    bestEffort(() => rmSync3(path));
}

// src/store/fold/fold.ts
import { existsSync as existsSync5, rmSync as rmSync7 } from "node:fs";
import { join as join9 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/store/fold/archives.ts
import { fsyncSync as fsyncSync3, mkdirSync as mkdirSync3, rmSync as rmSync4 } from "node:fs";
import { basename as basename2, join as join7 } from "node:path";
var LIVE_ROWS = 1e4;
var ARCHIVE_SHARE = 0.25;
function archiveOverflow(context, liveRows, onFile) {
  const { db, files } = context;
  const archiveRows = Math.ceil(liveRows * ARCHIVE_SHARE);
  for (const table of ROW_TABLES) {
    const rows = Number(db.exec(`SELECT count(*) FROM ${table}`)[0]?.values[0]?.[0]);
    for (let excess = rows - liveRows;excess >= archiveRows; excess -= archiveRows) {
      const name = `${databaseId(db)}-${uniqueName()}.db`;
      const oldest = `FROM ${table} ORDER BY ${table === "sessions" ? `${HAS_UNDECIDED}, ` : ""}at, id LIMIT ${archiveRows}`;
      globalThis.gc?.();
      onFile(join7(files.archives, name));
      writeArchive(context, name, table, oldest);
      const records = table === "calls" ? "count(*)" : "0";
      db.run(`INSERT INTO archives SELECT ?, ${records}, min(at), max(at) FROM (SELECT at ${oldest})`, [name]);
      db.run(`DELETE FROM ${table} WHERE id IN (SELECT id ${oldest})`);
    }
  }
}
var deleteUnlistedArchives = ({ db, files }) => {
  const prefix = `${databaseId(db)}-`;
  const listed = new Set(textsOf(db, "SELECT name FROM archives"));
  const unlisted = ownFiles(files, "archive").map((path) => basename2(path)).filter((name) => name.startsWith(prefix) && !listed.has(name));
  return () => {
    for (const name of unlisted)
      bestEffort(() => rmSync4(join7(files.archives, name)));
  };
};
function writeArchive({ db, sql, files, touch }, name, table, rows) {
  const archive = new sql.Database;
  try {
    createTables(db, archive);
    const columns = textsOf(db, `SELECT name FROM pragma_table_info('${table}')`);
    const read = db.prepare(`SELECT ${columns.join()} ${rows}`);
    const write = archive.prepare(`INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => "?").join()})`);
    archive.run("BEGIN");
    while (read.step()) {
      write.run(read.get());
      touch();
    }
    read.free();
    archive.run("COMMIT");
    mkdirSync3(files.archives, { recursive: true, mode: FOLDER_MODE });
    withFile(join7(files.archives, name), "wx", (fd) => writeDurably(fd, archive.export()));
    bestEffort(() => withFile(files.archives, "r", fsyncSync3));
  } finally {
    archive.close();
  }
}
function createTables(live, archive) {
  const tables = ROW_TABLES.map((table) => `'${table}'`).join();
  archive.run(`PRAGMA journal_mode = OFF`);
  archive.run(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`);
  const definitions = `SELECT sql FROM sqlite_schema WHERE tbl_name IN (${tables}) AND sql NOT NULL ORDER BY type DESC`;
  for (const definition of textsOf(live, definitions))
    archive.run(definition);
}

// src/store/fold/lock.ts
import { closeSync as closeSync3, fstatSync as fstatSync2, fsyncSync as fsyncSync4, futimesSync, mkdirSync as mkdirSync4, openSync as openSync3, rmSync as rmSync5, statSync as statSync8 } from "node:fs";
import { dirname as dirname3, join as join8 } from "node:path";

// src/store/fold/lock-holder.ts
var HOLDER = /\.(?<scope>[0-9a-f]{12})-(?<pid>[1-9]\d*)-(?<startTicks>\d*)\.tmp$/;
var digest = (scope) => shortHash(scope, 12);
function lockName() {
  const { scope, pid, startTicks = "" } = thisProcess();
  return `fold-${uniqueName()}.${digest(scope)}-${pid}-${startTicks}.tmp`;
}
function holderHasEnded(lockPath) {
  const holder = HOLDER.exec(lockPath)?.groups;
  const { scope } = thisProcess();
  if (holder?.scope !== digest(scope))
    return false;
  return isRunning({ scope, pid: Number(holder.pid), startTicks: holder.startTicks || undefined }) === false;
}

// src/store/fold/lock.ts
var STALE_MS = 30000;
var TOUCH_MS = 1000;
function tryLock(files) {
  mkdirSync4(files.folder, { recursive: true, mode: FOLDER_MODE });
  const own = join8(files.folder, lockName());
  const lock = createTempFile(own, files.database);
  let held = false;
  try {
    const otherLocks = ownFiles(files, "lock").filter((path) => path !== own);
    if (otherLocks.some(isAlive))
      return;
    for (const otherLock of otherLocks)
      rmSync5(otherLock, { force: true });
    held = true;
    return lock;
  } finally {
    if (!held)
      lock.release();
  }
}
function isAlive(path) {
  if (holderHasEnded(path))
    return false;
  const stats = statSync8(path, { throwIfNoEntry: false });
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < STALE_MS;
}
function createTempFile(path, database) {
  const fd = openSync3(path, "wx", FILE_MODE);
  let touchedAt = Date.now();
  let isOpen = true;
  function close() {
    if (!isOpen)
      return;
    isOpen = false;
    closeSync3(fd);
  }
  return {
    takenAt: fstatSync2(fd).mtimeMs,
    touch() {
      const now = Date.now();
      if (!isOpen || Math.abs(now - touchedAt) < TOUCH_MS)
        return;
      touchedAt = now;
      futimesSync(fd, now / 1000, now / 1000);
    },
    commit(bytes) {
      writeDurably(fd, bytes);
      close();
      const stats = ifPresent(() => {
        const written = statSync8(path);
        replaceFile(path, database);
        return written;
      });
      if (!stats)
        return;
      bestEffort(() => withFile(dirname3(database), "r", fsyncSync4));
      return stats;
    },
    release() {
      close();
      rmSync5(path, { force: true });
    }
  };
}

// src/store/fold/reset.ts
import { rmSync as rmSync6 } from "node:fs";
var ERASED_TABLES = `
  SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('segments', 'identity', 'sqlite_sequence')`;
var resetJob = ({ db, files }) => {
  for (const table of textsOf(db, ERASED_TABLES))
    db.run(`DELETE FROM "${table}"`);
  const paths = ["archive", "export", "hint", "setAside", "unwritten"].flatMap((kind) => ownFiles(files, kind));
  return (segments) => {
    for (const path of paths)
      rmSync6(path, { force: true });
    for (const segment of segments)
      blankFolded(segment);
  };
};

// src/store/fold/retention.ts
var mayExpire = (table) => table === "sessions" ? `NOT ${HAS_UNDECIDED}` : "true";
var KEEP_SUBAGENTS_COST = `
  WITH RECURSIVE expired (heir, session_id, cost) AS (
    SELECT parent_id, session_id, cost FROM sessions
    WHERE at < ?1 AND parent_id IN (SELECT session_id FROM sessions WHERE at >= ?1)
    UNION SELECT heir, s.session_id, s.cost FROM sessions s, expired WHERE s.parent_id = expired.session_id AND s.at < ?1)
  UPDATE sessions SET cost = cost + (SELECT total(cost) FROM expired WHERE heir = sessions.session_id)
  WHERE session_id IN (SELECT heir FROM expired)`;
function dropExpired(db, cutoff) {
  if (cutoff <= 0)
    return;
  db.run(KEEP_SUBAGENTS_COST, [cutoff]);
  for (const table of ROW_TABLES)
    db.run(`DELETE FROM ${table} WHERE at < ? AND ${mayExpire(table)}`, [cutoff]);
  db.run("UPDATE identity SET expired_before = max(expired_before, ?)", [cutoff]);
  db.run("DELETE FROM archives WHERE last_at < ?", [cutoff]);
}
function oldestTime(db) {
  const times = [
    ...ROW_TABLES.map((table) => `SELECT min(at) AS at FROM ${table} WHERE ${mayExpire(table)}`),
    "SELECT min(last_at) FROM archives"
  ];
  const oldest = db.exec(`SELECT min(at) FROM (${times.join(" UNION ALL ")})`)[0]?.values[0]?.[0];
  return typeof oldest === "number" ? oldest : null;
}

// src/store/retention-clock.ts
import { existsSync as existsSync4, readFileSync as readFileSync4, statSync as statSync9 } from "node:fs";
var TOLERANCE_MS = 60000;
var SAVE_EVERY_MS = 10 * 60000;
var MAX_GAPS = 1000;
var ClockRecord = object({
  at: number(),
  uptimeMs: number(),
  scope: string(),
  gaps: array(object({ from: number(), to: number(), mayCount: boolean() }))
});
function checkClock(files, retentionDays) {
  const reading = { at: Date.now(), uptimeMs: uptime() * 1000, scope: thisProcess().scope };
  const saved = readRecord(files);
  const record = advance(saved ?? { at: lastKnownUse(files), uptimeMs: 0, scope: "", gaps: [] }, reading);
  if (!saved || Math.abs(record.at - saved.at) >= SAVE_EVERY_MS)
    bestEffort(() => writeAtomically(files.clock, JSON.stringify(record)));
  return { cutoff: retentionDays > 0 ? cutoffOf(record, retentionDays) : -Infinity };
}
function advance(last, now) {
  const isSameBoot = now.scope === last.scope && now.uptimeMs >= last.uptimeMs;
  const confirmedUntil = last.at + (isSameBoot ? now.uptimeMs - last.uptimeMs : 0);
  const gaps = last.gaps.map(({ from, to, mayCount }) => mayCount && now.at - to >= DAY_MS ? { from, to: to - DAY_MS, mayCount: false } : { from, to: Math.min(to, now.at), mayCount });
  if (now.at - confirmedUntil > TOLERANCE_MS)
    gaps.push({ from: confirmedUntil, to: now.at, mayCount: !isSameBoot });
  return { ...now, gaps: gaps.filter(({ from, to }) => from < to).slice(-MAX_GAPS) };
}
function cutoffOf({ at, gaps }, days) {
  return gaps.reduceRight((cutoff, { from, to }) => to > cutoff ? cutoff - (to - from) : cutoff, at - days * DAY_MS);
}
function readRecord(files) {
  try {
    return parse(ClockRecord, JSON.parse(readFileSync4(files.clock, "utf8")));
  } catch {
    return;
  }
}
function lastKnownUse(files) {
  if (existsSync4(files.clock))
    return 0;
  const foldedAt = statSync9(files.database, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  return listSegments(files).reduce((oldest, { writtenAt }) => Math.min(oldest, writtenAt), foldedAt);
}

// src/store/fold/fold.ts
var RETRY_MS = 100;
async function fold(files, options) {
  refuseIfForeign(files);
  const sql = await loadSqlJs();
  const deadline = performance.now() + options.maxWaitMs;
  for (;; ) {
    const lock = tryLock(files);
    try {
      const folded = lock && foldLocked(sql, files, lock, options);
      if (folded || performance.now() >= deadline)
        return folded;
    } finally {
      lock?.release();
    }
    await sleep(Math.random() * RETRY_MS);
  }
}
function foldLocked(sql, files, lock, options) {
  const { jobs = [], retentionDays = 0, liveRows = LIVE_ROWS } = options;
  const { cutoff } = checkClock(files, retentionDays);
  const { db, corrupt } = loadDatabase(sql, files.database);
  const setAside = corrupt && join9(files.folder, `corrupt-${uniqueName()}.db`);
  const newFiles = setAside ? [setAside] : [];
  const archive = () => archiveOverflow(context, liveRows, (path) => newFiles.push(path));
  const context = {
    db,
    sql,
    files,
    touch: lock.touch,
    expireAndArchive() {
      dropExpired(db, cutoff);
      archive();
    }
  };
  let committed;
  try {
    if (setAside)
      withFile(setAside, "wx", (fd) => writeDurably(fd, corrupt));
    db.run(`${ROLLUP_TRIGGERS} BEGIN`);
    const hasExpiredRows = (oldestTime(db) ?? Infinity) < cutoff;
    if (!jobs.includes(resetJob) && !hasExpiredRows)
      archive();
    const segments = replayJournal(context, lock.takenAt);
    const afterCommit = [...jobs, context.expireAndArchive, deleteUnlistedArchives].map((job) => job(context));
    db.run("COMMIT");
    globalThis.gc?.();
    const summary = summarise(db);
    const id = databaseId(db);
    const oldestAt = oldestTime(db);
    committed = lock.commit(db.export());
    if (!committed)
      return;
    const database = { id, file: fileIdentity(committed) };
    const offsets = Object.fromEntries(segments.map(({ name, size }) => [name, size]));
    bestEffort(() => writeSummary(files, { database, offsets, oldestAt, summary }));
    deleteFolded(files, segments);
    for (const tidyUp of afterCommit)
      tidyUp?.(segments);
    return { summary, setAside: setAside && existsSync5(setAside) ? setAside : undefined };
  } finally {
    db.close();
    if (!committed)
      for (const path of newFiles)
        bestEffort(() => rmSync7(path));
  }
}

// src/store/export/rows.ts
import { join as join10 } from "node:path";
var Archive = object({ name: string(), records: number() });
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
        yield* readArchive(sql, join10(files.archives, name), skip, allocate);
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
    yield parse(ExportedRow, statement.getAsObject());
}

// src/support/while-busy.ts
function whileBusy(work) {
  const busy = setInterval(() => {}, 60000);
  return work().finally(() => clearInterval(busy));
}

// src/support/node-deadlock.ts
async function runWorkerThread(work) {
  await whileBusy(work);
  if (!process.versions.bun)
    process.exit();
}

// src/store/store-worker.ts
async function answer(request) {
  const { dbPath } = request;
  const files = storeFiles(dbPath);
  try {
    if ("overviewAt" in request)
      return { kind: "read", overview: await readOverview(request) };
    const { maxWaitMs, retentionDays } = request;
    const folded = await fold(files, { maxWaitMs, retentionDays, jobs: request.reset ? [resetJob] : [] });
    if (!folded)
      return { kind: "busy" };
    return { kind: "folded", ...folded, exported: request.export && await exportRows(files, request.export) };
  } catch (error) {
    return { kind: "failed", problem: describeStoreError(error, dbPath) };
  }
}
async function exportRows(files, { format, limit }) {
  const rows = readRows(await loadSqlJs(), files, { limit });
  return deliverExport(files, format, rows, (counted) => serialize(counted, format));
}
await runWorkerThread(async () => {
  if (parentPort)
    return parentPort.postMessage(await answer(workerData), []);
  console.log(JSON.stringify(await answer(JSON.parse(process.argv[2] ?? ""))));
});
