import {
  startOf,
  spawnSync,
  sha256,
  isDeepStrictEqual,
  terminalSafe,
  describeError,
  errorCode,
  excerpt,
  spellOut,
  description,
  gtValue,
  maxValue,
  nonEmpty,
  parseJson,
  regex,
  transform,
  is,
  array,
  boolean,
  literal,
  never,
  nullish,
  number,
  object,
  optional,
  picklist,
  string,
  tuple,
  union,
  unknown,
  variant,
  parse,
  pipe,
  safeParse,
  flag,
  wholeNumber,
  text,
  optionalText,
  textList,
  optionalModel,
  optionalPath,
  HOUR_MS,
  DAY_MS,
  WEEK_MS,
  LATE_TIMER_MS,
  describeMs,
  notificationsSettings,
  hasDestination,
  stakesBehind,
  createBoundary,
  createFeed,
  createAttention,
  handlingOf,
  expiringMap,
  askedIn,
  redact,
  keepQuestion,
  savedText,
  toSaved,
  leftOpenBy,
  deferralOf,
  sendDeferral,
  watchAnswers,
  isReadOnlyTool,
  isEditingTool,
  after,
  onTime,
  every,
  pause,
  withNegativeAnswerAsOk,
  permissionSubjects,
  permissionPatterns,
  openQuestion,
  closeQuestion,
  defer,
  takeAnswer,
  keepOnly,
  noteCall,
  RECORD_VERSION,
  RootRecord,
  newRecord,
  isAtWork,
  mayGoOn,
  timesUsed,
  wasCutInTurn,
  hasEndedWell,
  isHandedOver,
  needsOf,
  recordedNeeds,
  isMarkedByPlugin,
  onUserMessage,
  markingAutomaticMessages,
  shortHash,
  projectPaths,
  defaultDbPath,
  recordsFolder,
  snapshotsFolder,
  queueFolder,
  homeFolder,
  foldersDown,
  DEFAULT_COUNTDOWN_MS,
  DEFAULT_HEADLESS_COUNTDOWN_MS,
  smartQuestionsSettings,
  wantsSecondOpinion,
  getLocation,
  parse2,
  parseTree,
  getNodeValue,
  visit,
  printParseErrorCode,
  randomHex,
  writeWhole,
  PIN_REPAIR_HINT,
  pinFile,
  readPin,
  nextPin,
  pinCheck,
  parseModel,
  ProcessId,
  thisProcess,
  isRunning,
  namesIn,
  modifiedAt,
  readJson,
  moved,
  ENDING,
  fileIn,
  holdersIn,
  hasRecord,
  dismissalsIn,
  sentIn,
  PLUGIN_ID,
  TEXT_PREFIX,
  deferralText,
  refusalText,
  failureText,
  hangText,
  RESTART_TEXT,
  checkText,
  GO_ON_TEXT,
  LOST_TASK_TEXT,
  LIMIT_STOP_REASON,
  PROSE_QUESTION_TEXT,
  repeatWarning,
  repeatStopReason,
  STEP_LOOP_TEXTS,
  EMPTY_STOP_REASON,
  stoppedSubagentText,
  STAKES_DESCRIPTION,
  toolGuidance,
  isFromGuardian
} from "./chunk-wzndqcbt.js";

// src/index.ts
import { createRequire as createRequire2 } from "node:module";

// src/server/companion.ts
import { setMaxListeners as setMaxListeners2 } from "node:events";
import { join as join11 } from "node:path";

// src/config/away.ts
function awaySetup({ config, problems }) {
  const awayProblem = problems.find(({ disables }) => disables.includes("awayMode"))?.message;
  const awayConfig = awayProblem ? "unavailable" : config.awayMode.enabled ? "always" : "on-request";
  return { awayConfig, awayProblem };
}

// src/config/debug-log.ts
import { lstatSync } from "node:fs";

// src/support/our-log.ts
import { statSync } from "node:fs";
var LINE_START = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z (warn|debug) /;
function isNotOurLog(path) {
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      return true;
    return stats.size === 0 ? !path.endsWith(".log") : !LINE_START.test(startOf(path, 32).toString());
  } catch (error) {
    return errorCode(error) !== "ENOENT";
  }
}

// src/features/adaptive-telemetry/settings.ts
var telemetrySettings = object({
  enabled: flag(true, "Keep a local record of how tools, agents and models perform."),
  dbPath: optionalPath("The SQLite file. Unset, it is `telemetry.db` in the project's folder under the data folder."),
  dedupWindow: wholeNumber(5000, "Identical calls within this time make one row. 0 merges none."),
  retentionDays: wholeNumber(0, "Rows older than this are dropped, while totals stay. 0 keeps all.", { max: 36500 }),
  storeText: flag(true, "Store titles, questions and closing words, with credentials redacted, and changed paths. Off, none is stored."),
  tools: flag(true, "Offer the `adaptive_*` tools to the model."),
  experimentalActive: flag(false, "Tell the model which tools have been failing.")
});

// src/features/away-mode/settings.ts
var DOLLARS = "an amount in dollars above 0";
var COMMAND = 'a shell command, such as "npm test"';
var awayModeSettings = object({
  enabled: flag(false, "Keep away mode on. Otherwise `/companion-away` or `companion away on` starts it for 16 hours."),
  waitMs: wholeNumber(600000, "How long a question or a permission prompt waits for a person.", { min: 1 }),
  retryMs: wholeNumber(60000, "The wait before a session that its provider failed is resumed. It doubles each time, up to 15 minutes.", { min: 1 }),
  keepAwake: flag(true, "Keep the machine from sleeping while away mode has work running or planned."),
  fallbackModel: optionalModel("The model that a session moves to when its own cannot go on, as `provider/model`."),
  maxCost: optional(pipe(number(DOLLARS), gtValue(0, DOLLARS), description("Stop a session that has spent this many dollars, subagents included, since you last wrote in it."))),
  maxTotalCost: optional(pipe(number(DOLLARS), gtValue(0, DOLLARS), description("Stop all work and the queue once the project has spent this many dollars since away mode came on, or in the last 24 hours where it is always on."))),
  check: optional(pipe(string(COMMAND), regex(/^[^\0]*$/, COMMAND), description("A shell command that verifies finished work. A project's file can only suggest one. Empty is none."))),
  checkTimeoutMs: wholeNumber(900000, "The check is ended after this long.", { min: 1 }),
  maxRounds: wholeNumber(3, "How often a failed check goes back to the agent. With 0, it never does.")
});

// src/core/lazy-part.ts
var LOAD_AFTER_MS = 3000;
function lazyPart({ tellUser, log, shutdown }, feature, load) {
  const loadOrTell = () => load().catch((error) => {
    tellUser(`${feature} cannot load its code, and does nothing. If the plugin was updated, restart OpenCode.`);
    throw error;
  });
  const loadEarly = () => loadOrTell().then(() => log.debug(`${feature} is fully loaded`), (error) => log.warn(`${feature} failed to load`, error));
  after(shutdown, LOAD_AFTER_MS, loadEarly);
  return loadOrTell;
}

// src/core/roots/draft.ts
var RECENT_MS = 15 * 60000;
var TOO_LATE_MS = DAY_MS;
function use(record, limit, by) {
  record.sinceMessage.used[limit] = Math.max(0, timesUsed(record, limit) + by);
}
function keepUnsent({ sinceMessage }, isKept) {
  const kept = Object.entries(sinceMessage.unsent ?? {}).filter(([key]) => isKept(key));
  sinceMessage.unsent = kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
function settle({ sinceMessage }) {
  sinceMessage.plan = sinceMessage.examining = sinceMessage.isSuspended = undefined;
  sinceMessage.isSettled = true;
}
function giveUp({ record, actions }, reason, amount) {
  settle(record);
  record.sinceMessage.gaveUp = true;
  actions.push({ type: "report", step: { action: "gave-up", reason, amount } });
}
function catchUp({ record, actions }) {
  record.isCatchingUp = true;
  actions.push({ type: "catch-up" });
}
var isTooOld = (at, { record, now, away, awaySince }) => !record.task?.isOpen && (away === "on" ? at < awaySince - RECENT_MS || now - at >= TOO_LATE_MS : now - at >= RECENT_MS);

// src/core/roots/turn.ts
function startTurn(draft) {
  const { record, now } = draft;
  const since = record.sinceMessage;
  if (!since.plan && !isAtWork(record))
    record.workSince = now;
  if (isHandedOver(since.plan)) {
    if (since.plan.step)
      draft.actions.push({ type: "report", step: since.plan.step });
    if (!since.plan.isCompaction)
      since.end = undefined;
  } else
    since.resumedFor = undefined;
  since.plan = since.examining = since.isSuspended = record.stopping = record.isEndHeld = undefined;
  since.work.calledInTurn = undefined;
  if (!record.isCatchingUp)
    record.wasUnloaded = undefined;
  record.inTurn = true;
  record.turn++;
}
function endTurn(draft, end) {
  const { record, now } = draft;
  const since = record.sinceMessage;
  if (end?.state === "cut")
    return cut(draft);
  record.inTurn = false;
  if (!end && since.end)
    return moveEnd(since.end, now);
  const isOurStop = end?.state === "aborted" && (end.by === "companion" || record.isCatchingUp);
  const step = isOurStop ? reportStop(draft) : undefined;
  setEnd(draft, step ? { state: "stopped", at: now, step } : end ?? { state: "finished", at: now });
  if (step && record.isCatchingUp)
    settle(record);
  if (end?.state === "failed") {
    since.outage = { since: now, resumes: 0, causes: {}, ...since.outage, calls: 0 };
    const { causes } = since.outage;
    if (end.failure.cause === "quota" && !causes.quota)
      use(record, "quotas", 1);
    if (since.resumedFor !== "compacted")
      causes[end.failure.cause] = (causes[end.failure.cause] ?? 0) + 1;
  } else if (end?.state !== "aborted")
    since.outage = undefined;
  if (end?.state === "asked") {
    const { question, number = 0 } = since.asked ?? {};
    since.asked = { question: end.question, number: question === end.question ? number : number + 1 };
  }
  if (end?.state !== "aborted" || end.by !== "user" || step)
    return;
  since.asked = undefined;
  if (record.subagents.length > 0)
    since.wasAborted = true;
}
function moveEnd(end, now) {
  if (end.state === "failed" && end.failure.retryAfterMs)
    end.failure.retryAfterMs = Math.max(1, end.failure.retryAfterMs - (now - end.at));
  end.at = now;
}
function setEnd(draft, end) {
  const { sinceMessage, isCatchingUp, seenAt } = draft.record;
  const isSettled = isCatchingUp === true && isTooOld(seenAt, draft);
  Object.assign(sinceMessage, {
    end,
    isSettled,
    gaveUp: undefined,
    plan: undefined,
    examining: undefined,
    findings: {}
  });
}
function reportStop({ record, actions }) {
  const { stopping: step, sinceMessage: since } = record;
  record.stopping = undefined;
  if (step && !(step.reason === "budget" && since.budgetStop))
    actions.push({ type: "report", step });
  if (step?.reason === "budget")
    since.budgetStop ??= step;
  return step;
}
function cut(draft) {
  const { record, now } = draft;
  const { end } = record.sinceMessage;
  const onlyBelow = !record.inTurn || undefined;
  Object.assign(record.sinceMessage.work, { mayHaveWritten: true, wroteSinceCheck: true });
  record.inTurn = false;
  if (onlyBelow && end && end.state !== "finished" && end.state !== "asked")
    return;
  if (end?.state === "aborted" && end.by === "user")
    record.sinceMessage.wasAborted = true;
  if (!record.isCatchingUp)
    record.wasUnloaded = true;
  setEnd(draft, { state: "cut", at: now, onlyBelow });
}

// src/core/roots/plan.ts
var SHORTEST_WAIT_MS = 1000;
var TURN_START_MS = 30000;
var HOST_TRIES = 3;
var HOST_RETRY_MS = 1e4;
var WAIT_FOR_ROOM_MS = 8 * HOUR_MS;
var resumeTime = ({ away, personUntil }, { dueAt }) => away === "on" ? Math.max(dueAt, personUntil) : undefined;
var isDue = (draft, plan) => !draft.record.isCatchingUp && draft.now >= (resumeTime(draft, plan) ?? Infinity);
function makePlan(draft, { afterMs, text, quoted, model, isCompaction, step, limit }) {
  const { record, actions, now, personUntil } = draft;
  const dueAt = now + Math.max(afterMs ?? 0, SHORTEST_WAIT_MS);
  record.sinceMessage.plan = { phase: "waiting", dueAt, text, quoted, model, isCompaction, step, limit, failures: 0 };
  if (afterMs === undefined || step.action !== "resumed" && step.action !== "moved")
    return;
  const amount = Math.max(dueAt, personUntil) - now;
  actions.push({ type: "report", step: { action: "planned-resume", reason: step.reason, amount } });
}
function followSwitches(draft, plan) {
  const { now, away } = draft;
  if (now - plan.dueAt >= TOO_LATE_MS && !draft.record.task?.isOpen)
    return giveUp(draft, "too-late");
  if (away === "paused" || away === "off" && draft.record.task?.isOpen)
    return void (plan.suspended = "by-pause");
  if (plan.suspended === "by-pause")
    plan.dueAt = Math.max(plan.dueAt, now);
  if (away === "off" && !plan.suspended)
    return giveUp(draft, "switched-off");
  plan.suspended = away === "off" ? "since-pause" : undefined;
  if (isTooOld(plan.dueAt, draft))
    giveUp(draft, away === "off" ? "switched-off" : "too-late");
}
function wakeTime(draft, plan) {
  if (plan.phase === "sent")
    return plan.dueAt;
  if (plan.phase !== "waiting")
    return;
  if (draft.record.task?.isOpen)
    return resumeTime(draft, plan);
  return resumeTime(draft, plan) ?? plan.dueAt + (draft.away === "paused" ? TOO_LATE_MS : RECENT_MS);
}
function takeTimer(draft) {
  const { plan, end } = draft.record.sinceMessage;
  if (plan?.phase === "sent" && draft.now >= plan.dueAt) {
    plan.triedAt = draft.now;
    return tryAgain(draft, plan);
  }
  if (plan?.phase !== "waiting" || !end || !isDue(draft, plan))
    return;
  plan.phase = "looking";
  draft.actions.push({ type: "look", plan, endedAt: end.at });
}
function takeResult(draft, result) {
  const { record, now } = draft;
  const since = record.sinceMessage;
  const { plan } = since;
  if (plan?.phase !== "looking" && plan?.phase !== "sending")
    return;
  plan.phase = "waiting";
  switch (result) {
    case "untouched":
      return isDue(draft, plan) ? send(draft, plan) : undefined;
    case "sent":
      plan.phase = "sent";
      plan.dueAt = now + TURN_START_MS;
      return;
    case "already-sent":
      plan.phase = "sent";
      catchUp(draft);
      return startTurn(draft);
    case "gone-on-elsewhere":
      since.end = since.asked = since.outage = undefined;
      return settle(record);
    case "no-such-model":
      since.cannotMove = true;
      since.plan = undefined;
      return;
    case "undo-open":
      return giveUp(draft, "undo");
    case "host-error":
      tryAgain(draft, plan);
  }
}
function tryAgain(draft, plan) {
  const { end } = draft.record.sinceMessage;
  plan.phase = "waiting";
  plan.dueAt = draft.now + HOST_RETRY_MS;
  const waitsForRoom = end?.state === "failed" && end.failure.cause === "disk" && draft.now - end.at < WAIT_FOR_ROOM_MS;
  if (++plan.failures >= HOST_TRIES && !waitsForRoom)
    giveUp(draft, "host-error");
}
function send({ record, actions, now }, plan) {
  const since = record.sinceMessage;
  const { outage, end, failedModel } = since;
  if (plan.triedAt === undefined) {
    since.resumedFor = plan.step?.action;
    if (since.resumedFor === "reminded")
      since.isReminderOpen = true;
    if (since.resumedFor === "sent-back")
      since.work.sentBackAt ??= record.check?.tree;
    if (plan.limit)
      use(record, plan.limit, 1);
    if (plan.model && failedModel)
      since.movedFrom ??= { model: failedModel, end: end?.state === "failed" ? end : undefined };
    if (plan.model)
      since.failedModel = plan.model;
    if (outage && plan.model)
      Object.assign(outage, { resumes: 0, causes: {} });
    else if (outage && end?.state === "failed" && !plan.isCompaction)
      outage.resumes++;
  }
  plan.phase = "sending";
  plan.triedAt ??= now;
  record.seenAt = now;
  actions.push({ type: "resume", plan });
}

// src/features/task-guard/settings.ts
var taskGuardSettings = object({
  enabled: flag(true, "Repair empty, cut or failed subagent results before the parent reads them."),
  stallMs: wholeNumber(1800000, "A subagent that shows no progress for this long is stopped, and a session is reported as stalled. 0 never does."),
  lateResultWaitMs: wholeNumber(180000, "Longest wait for a subagent that an error or a content filter stopped, or whose background command runs. 0 does not wait."),
  lateResultIdleMs: wholeNumber(30000, "The wait for a stopped subagent ends once it has been idle for this long, or for 1.5 seconds after an error."),
  finalizeTimeoutMs: wholeNumber(180000, "The finalizer's turn is aborted after this long.", { min: 1 }),
  pollMs: wholeNumber(1000, "How often a subagent is checked during a wait.", { min: 1 }),
  maxBytes: wholeNumber(49152, "Size limit of a repaired result. Its start and end are kept.", { min: 1024 }),
  finalizerAgent: text("task-result-guard-finalizer", "Name of the hidden agent that writes a missing report."),
  finalizerModel: optionalModel("The finalizer's model, as `provider/model`. Unset, it is the subagent's own."),
  finalizerReasoningEffort: optionalText("Reasoning effort of the finalizer's turn, such as `low`."),
  finalizeAgentPrefixes: textList(["eye-"], "Agents whose name starts with one of these must write `finalMarker`."),
  finalMarker: text("## Verdict", "The line that such an agent's report must contain to count as complete."),
  finalizeIncomplete: flag(true, "Run the finalizer for an empty, unfinished, cut or compacted result."),
  minReportChars: wholeNumber(200, "Earlier text of at least this length replaces an empty result, if no work followed it.")
});

// src/config/schema.ts
var FEATURES = ["smartQuestions", "taskGuard", "adaptiveTelemetry", "awayMode", "notifications"];
var configSchema = object({
  smartQuestions: optional(smartQuestionsSettings, {}),
  taskGuard: optional(taskGuardSettings, {}),
  adaptiveTelemetry: optional(telemetrySettings, {}),
  awayMode: optional(awayModeSettings, {}),
  notifications: optional(notificationsSettings, {}),
  debugLog: optionalPath("A file for append-only diagnostics, created with mode 0600. Unset or empty, there is none.")
});
var olderSpellings = {
  recommendedMarker: optionalText("One marker, in place of `recommendedMarkers`."),
  manualMarker: optionalText("One marker, in place of `manualMarkers`."),
  debugLog: optionalPath("The same as the top-level `debugLog`."),
  requireExactlyOneRecommendation: optional(pipe(boolean("true or false"), description("Has no effect.")))
};
var ENVIRONMENT_VARIABLES = {
  OPENCODE_TASK_RESULT_WAIT_MS: "lateResultWaitMs",
  OPENCODE_TASK_FINALIZE_TIMEOUT_MS: "finalizeTimeoutMs",
  OPENCODE_TASK_RESULT_POLL_MS: "pollMs",
  OPENCODE_TASK_RESULT_MAX_BYTES: "maxBytes",
  OPENCODE_TASK_FINALIZER_AGENT: "finalizerAgent",
  OPENCODE_TASK_FINALIZER_MODEL: "finalizerModel",
  OPENCODE_TASK_FINALIZER_REASONING_EFFORT: "finalizerReasoningEffort"
};
var SETTINGS = new Map(flatten(configSchema.entries, ""));
var takesDuration = (key) => key.endsWith("Ms") || key.endsWith("dedupWindow");
var takesNames = (key) => /\.(?:excludeAgents|answerStakes|finalizeAgentPrefixes|finalizerAgent|on|\w+Model)$/.test(key);
var isDestination = (key) => /^notifications\.(?:command|ntfy)\b/.test(key);
function featureOf(key) {
  return FEATURES.find((feature) => key === feature || key.startsWith(`${feature}.`));
}
function flatten(entries, prefix) {
  return Object.entries(entries).flatMap(([name, schema]) => isGroup(schema) ? flatten(schema.wrapped.entries, `${prefix}${name}.`) : [[prefix + name, schema]]);
}
function isGroup(schema) {
  return "wrapped" in schema && schema.wrapped instanceof Object && "entries" in schema.wrapped;
}
var featureSwitches = (config) => ({
  ...Object.fromEntries(FEATURES.map((feature) => [feature, config[feature].enabled])),
  notifications: config.notifications.enabled && hasDestination(config.notifications)
});

// src/config/problems.ts
var FEATURE_IS = {
  smartQuestions: "Smart questions is",
  taskGuard: "Task guard is",
  adaptiveTelemetry: "Adaptive telemetry is",
  awayMode: "Away mode is",
  notifications: "Notifications are"
};
function unreadable(place, cause) {
  const message = compose(place, cause, "Every feature is off");
  return { kind: "unreadable", ...place, disables: FEATURES, message };
}
function invalid(place, key, complaint) {
  const feature = featureOf(key);
  const message = compose(place, `${key} ${complaint}`, feature ? `${FEATURE_IS[feature]} off` : "It is ignored");
  return { kind: "invalid", ...place, key, disables: feature ? [feature] : [], message };
}
function notGlobal(place, key) {
  const cause = `${key} can be set only in your global companion.json`;
  return { kind: "not-global", ...place, key, disables: [], message: compose(place, cause, "It is ignored") };
}
function notPrivate(place, key, own) {
  const cause = `${key} is true, but you have switched it off in ${own.source}`;
  return { kind: "not-private", ...place, key, disables: [], message: compose(place, cause, "It stays off") };
}
function unknownKey(place, group, name, nearest) {
  const key = group ? `${group}.${name}` : name;
  const cause = `unknown key ${quote(key)} (the nearest known key is "${nearest}")`;
  const mayBeOffSwitch = group === "" || group === "smartQuestions";
  const effect = mayBeOffSwitch ? `${FEATURE_IS.smartQuestions} off, in case that was meant to stop it` : "It is ignored";
  const disables = mayBeOffSwitch ? ["smartQuestions"] : [];
  return { kind: "unknown-key", ...place, key, disables, message: compose(place, cause, effect) };
}
function quote(value) {
  const hide = (name, inner) => /^(?:token|ntfy|command)$/i.test(name) ? "…" : inner;
  const json = typeof value === "number" ? String(value) : JSON.stringify(value, hide);
  return json.length > 80 ? `${json.slice(0, 79)}…` : json;
}
function describePlace({ source, line }) {
  return line === undefined ? source : `${source}, line ${line}`;
}
function compose(place, cause, effect) {
  return terminalSafe(`${describePlace(place)}: ${cause}. ${effect}.`);
}

// src/config/tracked.ts
import { basename, dirname } from "node:path";
var GIT_TIMEOUT_MS = 2000;
var isTracked = (file) => askGit(file) === 0;
var isKnownToBeUntracked = (file) => askGit(file) === 1;
function askGit(file) {
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", `:(icase)${basename(file)}`];
  return spawnSync("git", args, { cwd: dirname(file), stdio: "ignore", timeout: GIT_TIMEOUT_MS }).status;
}

// src/config/debug-log.ts
function withoutUnsafeDebugLog(merged) {
  const { config, origins, problems } = merged;
  const origin = origins.debugLog;
  if (!config.debugLog || !origin || origin.layer === "default")
    return merged;
  const { layer, source, line } = origin;
  const refusal = whyUnsafe(config.debugLog, () => layer === "global" || layer === "local" && !isTracked(source));
  if (!refusal)
    return merged;
  return {
    config: { ...config, debugLog: undefined },
    origins: { ...origins, debugLog: { layer: "default" } },
    problems: [...problems, invalid({ source, line }, "debugLog", `names ${config.debugLog}, ${refusal}`)]
  };
}
function whyUnsafe(log, isUsersOwnSetting) {
  if (isNotOurLog(log))
    return "which is there already and is not this plugin's log";
  const stats = lstatSync(log, { throwIfNoEntry: false });
  if (stats ? stats.isFile() : /\.(log|txt)$/.test(log))
    return;
  if (isUsersOwnSetting())
    return;
  return stats ? "but a project's log may not be a link" : "but a project may only make a log whose name ends in .log or .txt";
}

// src/config/layers.ts
import { lstatSync as lstatSync2 } from "node:fs";
import { join, resolve } from "node:path";

// src/config/document.ts
import { isUtf8 } from "node:buffer";
import { readFileSync, statSync as statSync2 } from "node:fs";
var MAX_BYTES = 1024 * 1024;
var MAX_KEYS = 1000;
var SYNTAX = { allowTrailingComma: true, allowEmptyContent: true };
function readDocument(file) {
  const refuse = (cause) => unreadable({ source: file }, cause);
  const stats = statSync2(file);
  if (!stats.isFile())
    return refuse(stats.isDirectory() ? "it is a folder, not a file" : "it is not a regular file");
  if (stats.size > MAX_BYTES)
    return refuse("the file is over 1 MB");
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0))
    return refuse("the file is not UTF-8; save it as UTF-8");
  return parseDocument(file, new TextDecoder().decode(bytes));
}
function documentOf(value) {
  return { root: parseTree(JSON.stringify(value ?? {})), lines: new Map };
}
function parseDocument(source, text) {
  const lines = new Map;
  let firstError;
  visit(text, {
    onObjectProperty: (_name, offset, _length, line) => void lines.set(offset, line + 1),
    onError(code, offset, length, line, column) {
      if (firstError)
        return;
      const mayBeSecret = getLocation(text, offset).path.some((name) => /notification|ntfy|token/i.test(String(name)));
      firstError = unreadable({ source, line: line + 1 }, `not valid JSON: ${inWords(code)} at column ${column + 1}${mayBeSecret && length > 1 ? "" : found(text.slice(offset, offset + length))}`);
    }
  }, SYNTAX);
  if (firstError)
    return firstError;
  if (lines.size > MAX_KEYS)
    return unreadable({ source }, `the file has over ${MAX_KEYS} keys`);
  return { root: parseTree(text, [], SYNTAX), lines };
}
function inWords(code) {
  return printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
}
function found(token) {
  if (token === "")
    return ", where the file ends";
  const visible = token.slice(0, 40).replace(/(?! )[\p{Z}\p{C}]/gu, spellOut);
  return `, found ${visible}`;
}

// src/config/layers.ts
function projectConfigDisabled(env) {
  return /^(?:1|true)$/i.test(env.OPENCODE_CONFIG_PROJECT_DISABLE ?? env.OPENCODE_DISABLE_PROJECT_CONFIG ?? "");
}
function findLayers({ paths, options, env, withProject }) {
  const globalFolders = [paths.globalConfigDir];
  if (env.OPENCODE_CONFIG_DIR)
    globalFolders.push(resolve(paths.directory, env.OPENCODE_CONFIG_DIR));
  const projectFolders = (withProject ? [paths.mainRoot, ...foldersDown(paths.root, paths.directory)] : []).map((folder) => join(folder, ".opencode"));
  const layers = [
    ...environmentLayers(env),
    ...olderLayers(paths, env, withProject),
    ...globalFolders.flatMap((folder) => companionFiles("global", folder)),
    { name: "options", source: "plugin options in opencode.json", isFile: false, read: () => documentOf(options) },
    ...projectFolders.flatMap((folder) => companionFiles("project", folder)),
    ...projectFolders.flatMap((folder) => companionFiles("local", folder))
  ];
  return layers.filter(({ source }, index) => layers.findLastIndex((other) => other.source === source) === index);
}
function olderLayers(paths, env, withProject) {
  function firstIn(...folders) {
    const file = folders.map((folder) => join(folder, "smart-question.json")).find(isPresent);
    return file ? [fileLayer("smart-question", file)] : [];
  }
  const projectFolders = withProject ? [paths.root, paths.directory] : [];
  const project = projectFolders.flatMap((folder) => firstIn(join(folder, ".opencode"), folder));
  const global = firstIn(paths.globalConfigDir, join(homeFolder(env), ".config", "opencode"));
  return [...global.map((layer) => ({ ...layer, overridden: project.length > 0 })), ...project];
}
function environmentLayers(env) {
  return Object.entries(ENVIRONMENT_VARIABLES).flatMap(([variable, name]) => {
    const text = env[variable]?.trim();
    if (!text)
      return [];
    const takesText = is(SETTINGS.get(`taskGuard.${name}`) ?? never(), text);
    const value = !takesText && /^\d+$/.test(text) ? Number(text) : text;
    const read = () => documentOf({ taskGuard: { [name]: value } });
    return [{ name: "environment", source: variable, isFile: false, read }];
  });
}
function companionFiles(name, folder) {
  const stem = join(folder, name === "local" ? "companion.local" : "companion");
  const files = [`${stem}.json`, `${stem}.jsonc`];
  return files.filter(isPresent).map((file) => fileLayer(name, file));
}
function fileLayer(name, file) {
  return { name, source: file, isFile: true, read: () => readDocument(file) };
}
function isPresent(file) {
  try {
    return lstatSync2(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    return !is(object({ code: literal("ENOTDIR") }), error);
  }
}

// src/config/loosening.ts
import { join as join4 } from "node:path";

// src/features/adaptive-telemetry/safety.ts
function looserTelemetrySettings(settings, than) {
  if (!settings.enabled)
    return [];
  return ["enabled", "dbPath", "retentionDays"].filter((name) => settings[name] !== than[name]);
}

// src/features/away-mode/safety.ts
function looserAwaySettings(settings, than) {
  const looser = [];
  if (settings.enabled && !than.enabled)
    looser.push("enabled");
  if ((settings.maxCost ?? Infinity) > (than.maxCost ?? Infinity))
    looser.push("maxCost");
  if ((settings.maxTotalCost ?? Infinity) > (than.maxTotalCost ?? Infinity))
    looser.push("maxTotalCost");
  if (settings.maxRounds > than.maxRounds)
    looser.push("maxRounds");
  if (settings.fallbackModel !== than.fallbackModel)
    looser.push("fallbackModel");
  return looser;
}

// src/features/notifications/safety.ts
var looserNotificationSettings = (settings, than) => settings.enabled && hasDestination(settings) && !than.enabled ? ["enabled"] : [];

// src/features/smart-questions/safety.ts
var hasMore = (list, than) => list.some((item) => !than.includes(item));
var matchesLess = (list, than) => than === undefined ? list !== undefined : hasMore(than, list ?? []);
var countdown = ({ timeoutMs }) => timeoutMs ?? DEFAULT_COUNTDOWN_MS;
var headlessCountdown = (s) => s.headlessTimeoutMs ?? s.timeoutMs ?? DEFAULT_HEADLESS_COUNTDOWN_MS;
var deferral = ({ deferAfterMs }) => deferAfterMs || Infinity;
var EAGERNESS = { ignore: 0, remediate: 1, "remediate-then-fallback": 2, "fallback-first": 3 };
var eagerness = (s) => EAGERNESS[s.fallbackToFirstOption ? "fallback-first" : s.unclassifiedQuestionPolicy];
var LOOSER = {
  enabled: (a, b) => a.enabled && !b.enabled,
  timeoutMs: (a, b) => countdown(a) < countdown(b) || a.headlessTimeoutMs === undefined && headlessCountdown(a) < headlessCountdown(b),
  headlessTimeoutMs: (a, b) => a.headlessTimeoutMs !== undefined && headlessCountdown(a) < headlessCountdown(b),
  includeSubagents: (a, b) => a.includeSubagents && !b.includeSubagents,
  excludeAgents: (a, b) => hasMore(b.excludeAgents, a.excludeAgents),
  recommendedMarkers: (a, b) => hasMore(a.recommendedMarkers, b.recommendedMarkers),
  manualMarkers: (a, b) => hasMore(b.manualMarkers, a.manualMarkers),
  answerStakes: (a, b) => hasMore(a.answerStakes, b.answerStakes),
  secondOpinion: (a, b) => !a.secondOpinion && b.secondOpinion,
  secondOpinionModel: (a, b) => a.secondOpinionModel !== b.secondOpinionModel,
  manualOnPatterns: (a, b) => matchesLess(a.manualOnPatterns, b.manualOnPatterns),
  manualOnWords: (a, b) => matchesLess(a.manualOnWords, b.manualOnWords),
  extraManualPatterns: (a, b) => hasMore(b.extraManualPatterns, a.extraManualPatterns),
  maxAutoAnswers: (a, b) => a.maxAutoAnswers > b.maxAutoAnswers,
  deferAfterMs: (a, b) => deferral(a) < deferral(b),
  startPaused: (a, b) => !a.startPaused && b.startPaused,
  unclassifiedQuestionPolicy: (a, b) => EAGERNESS[a.unclassifiedQuestionPolicy] > eagerness(b),
  maxUnclassifiedRemediations: (a, b) => a.unclassifiedQuestionPolicy === "remediate-then-fallback" && a.maxUnclassifiedRemediations < b.maxUnclassifiedRemediations,
  fallbackToFirstOption: (a, b) => a.fallbackToFirstOption && eagerness(a) > eagerness(b),
  fallbackOnManual: (a, b) => a.fallbackOnManual && !b.fallbackOnManual,
  configDir: (a, b) => a.configDir !== b.configDir,
  uiText: null
};
var isSetting = (name) => name in LOOSER;
function looserSettings(settings, than) {
  if (!settings.enabled)
    return [];
  return Object.keys(LOOSER).filter(isSetting).filter((name) => LOOSER[name]?.(settings, than));
}

// src/features/task-guard/safety.ts
var looserTaskGuardSettings = (settings, than) => settings.enabled && settings.finalizerModel !== than.finalizerModel ? ["finalizerModel"] : [];

// src/config/host-entries.ts
import { existsSync, readFileSync as readFileSync2, statSync as statSync3 } from "node:fs";
var Entry = union([
  pipe(string(), transform((spec) => ({ spec }))),
  pipe(tuple([string(), optional(unknown())]), transform(([spec, options]) => ({ spec, options }))),
  pipe(object({ package: string(), options: optional(unknown()) }), transform(({ package: spec, options }) => ({ spec, options })))
]);
var Lists = optional(object({ plugin: optional(array(Entry)), plugins: optional(array(Entry)) }));
function readText(file) {
  if (!statSync3(file).isFile())
    throw new Error("it is not a regular file");
  return new TextDecoder().decode(readFileSync2(file));
}
function parseLists(text) {
  const errors = [];
  const value = parse2(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first) {
    const line = text.slice(0, first.offset).split(`
`).length;
    throw new Error(`line ${line} is not valid JSON (${printParseErrorCode(first.error)})`);
  }
  const lists = safeParse(Lists, value);
  if (lists.success)
    return lists.output;
  const key = lists.issues[0].path?.[0].key;
  throw new Error(key ? `"${String(key)}" must be a list of plugins` : "it must hold an object");
}
function textOrNothing(file) {
  try {
    return existsSync(file) ? readText(file) : "";
  } catch {
    return "";
  }
}
function optionsIn(text) {
  try {
    const { plugin = [], plugins = [] } = parseLists(text) ?? {};
    return [...plugin, ...plugins].flatMap((entry) => "options" in entry && entry.options ? [entry.options] : []);
  } catch {
    return [];
  }
}

// src/config/merge.ts
import { dirname as dirname2, join as join3, resolve as resolve3 } from "node:path";

// src/config/check.ts
var CHECK = "awayMode.check";
var isSuggestedCheck = ({ key, layer, place }) => key === CHECK && layer !== "global" && !(layer === "local" && isKnownToBeUntracked(place.source));

// node_modules/parse-duration/locale/en.js
var unit = Object.create(null);
var m = 60000;
var h = m * 60;
var d = h * 24;
var y = d * 365.25;
unit.year = unit.yr = unit.y = y;
unit.month = unit.mo = unit.mth = y / 12;
unit.week = unit.wk = unit.w = d * 7;
unit.day = unit.d = d;
unit.hour = unit.hr = unit.h = h;
unit.minute = unit.min = unit.m = m;
unit.second = unit.sec = unit.s = 1000;
unit.millisecond = unit.millisec = unit.ms = 1;
unit.microsecond = unit.microsec = unit.us = unit.µs = 0.001;
unit.nanosecond = unit.nanosec = unit.ns = 0.000001;
unit.group = ",";
unit.decimal = ".";
unit.placeholder = " _";
var en_default = unit;

// node_modules/parse-duration/index.js
var durationRE = /(\d+(?::\d+){1,2}(?:\.\d*)?|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*([\p{L}]{0,14})/gu;
parse3.unit = en_default;
var groupRE;
var placeholder = null;
var group;
var lookupUnit = (unit, name) => {
  name = String(name).toLowerCase();
  return unit[name] ?? (name.endsWith("s") ? unit[name.slice(0, -1)] : undefined);
};
var smaller = (unit, v) => {
  for (const u in unit)
    if (unit[u] < v)
      return unit[u];
};
function parse3(str = "", format = "ms") {
  let result = null, prev, unit = parse3.unit;
  if (unit.placeholder !== placeholder || unit.group !== group)
    groupRE = new RegExp(`(\\d)[${(placeholder = unit.placeholder) ?? ""}${(group = unit.group) ?? ""}](?=\\d)`, "g");
  str = String(str);
  let s = str.replace(groupRE, "$1");
  if (unit.decimal !== ".")
    s = s.replaceAll(unit.decimal, ".");
  durationRE.lastIndex = 0;
  for (let m;m = durationRE.exec(s); ) {
    const segs = m[1].split(":");
    let v = m[2] ? lookupUnit(unit, m[2]) : segs.length > 1 ? 1000 * 60 ** (segs.length - 1) : prev ? smaller(unit, prev) : lookupUnit(unit, format);
    for (const seg of segs) {
      if (typeof v == "number")
        result = (result || 0) + seg * v;
      prev = v, v = smaller(unit, v);
    }
  }
  return result && result / (lookupUnit(unit, format) || 1) * (str.trimStart()[0] === "-" ? -1 : 1);
}

// src/support/duration.ts
var DURATION = /^ *(?:\d+(?:\.\d+)? ?(?:ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?) *)+$/;
function readDuration(text) {
  const ms = DURATION.test(text) ? parse3(text) : null;
  return ms === null ? undefined : Number(ms.toFixed(4));
}

// src/config/keys.ts
import { createRequire } from "node:module";
var SETTING_KEYS = [...SETTINGS.keys()];
var GROUPS = [...new Set(SETTING_KEYS.map(groupOf))].filter(Boolean);
var CURRENT_KEYS = [...GROUPS, ...SETTING_KEYS];
var KNOWN_KEYS = [...CURRENT_KEYS, ...Object.keys(olderSpellings).map((name) => `smartQuestions.${name}`)];
function knownKey(group, name) {
  const wanted = normaliseKey(name);
  return KNOWN_KEYS.find((key) => groupOf(key) === group && normaliseKey(nameOf(key)) === wanted);
}
function nearestKey(group, name) {
  const wanted = normaliseKey(name.slice(0, 64));
  const [misplaced, another] = CURRENT_KEYS.filter((key) => normaliseKey(nameOf(key)) === wanted || normaliseKey(key) === wanted);
  if (misplaced && !another)
    return misplaced;
  return CURRENT_KEYS.filter((key) => groupOf(key) === group).map((key) => ({ key, difference: difference(wanted, normaliseKey(nameOf(key))) })).reduce((best, next) => next.difference < best.difference ? next : best).key;
}
function groupOf(key) {
  return key.slice(0, Math.max(0, key.lastIndexOf(".")));
}
function nameOf(key) {
  return key.slice(key.lastIndexOf(".") + 1);
}
function normaliseKey(name) {
  return name.toLowerCase().replace(/[-_]/g, "");
}
function difference(a, b) {
  const { distance } = createRequire(import.meta.url)("fastest-levenshtein");
  return distance(a, b) / Math.max(a.length, b.length);
}

// src/config/interpret.ts
var DB_PATH = "adaptiveTelemetry.dbPath";
var DB_PATH_REFUSAL = "cannot be set in the plugin's options; move it to companion.json";
var SCHEMAS = new Map([
  ...SETTINGS,
  ...Object.entries(olderSpellings).map(([name, schema]) => [`smartQuestions.${name}`, schema])
]);
function interpret(layer, { root, lines }) {
  if (!root)
    return [];
  const file = { source: layer.source };
  if (layer.name === "smart-question")
    return markConflicts(readValue("smartQuestions", root, file));
  if (root.type !== "object")
    return [unreadable(file, `expected an object, not ${quote(getNodeValue(root))}`)];
  return markConflicts(readGroup("", root));
  function readGroup(group, object) {
    return (object.children ?? []).flatMap(({ offset, children: [nameNode, value] = [] }) => {
      const name = String(nameNode?.value);
      if (!value || name === "$schema")
        return [];
      const place = { source: layer.source, line: lines.get(offset) };
      if (layer.name === "options" && !group && name === "config")
        return readValue("smartQuestions", value, place);
      const key = knownKey(group, name) ?? (layer.name === "options" && !group ? topLevelOptionKey(name) : undefined);
      return key ? readValue(key, value, place) : [unknownKey(place, group, name, nearestKey(group, name))];
    });
  }
  function readValue(key, node, place) {
    if (key === DB_PATH && layer.name === "options")
      return [invalid(place, key, DB_PATH_REFUSAL)];
    if (isDestination(key) && layer.name !== "global")
      return [notGlobal(place, key)];
    const value = takesNames(key) ? trimmed(getNodeValue(node)) : getNodeValue(node);
    const schema = SCHEMAS.get(key);
    if (schema)
      return [(takesDuration(key) ? validateDuration : validate)({ key, value, place }, schema)];
    if (node.type === "object")
      return readGroup(key, node);
    if (featureOf(key) !== key)
      return [invalid(place, key, `must be an object${instead(key, value)}`)];
    if (node.type === "boolean")
      return [{ key: `${key}.enabled`, value, place }];
    return [invalid(place, key, `must be true, false or an object${instead(key, value)}`)];
  }
}
function topLevelOptionKey(name) {
  if (knownKey("adaptiveTelemetry", name) === DB_PATH)
    return DB_PATH;
  return knownKey("smartQuestions", name) ?? knownKey("taskGuard", name);
}
function trimmed(value) {
  if (Array.isArray(value))
    return value.map(trimmed);
  return typeof value === "string" ? value.trim() : value;
}
var instead = (key, value) => key === "notifications" || isDestination(key) ? "" : `, not ${quote(value)}`;
function validate(assignment, schema) {
  const [issue] = safeParse(schema, assignment.value, { abortEarly: true }).issues ?? [];
  if (!issue)
    return assignment;
  const item = issue.path?.map(({ key }) => `[${String(key)}]`).join("") ?? "";
  return invalid(assignment.place, assignment.key + item, `must be ${issue.message}${instead(assignment.key, issue.input)}`);
}
function validateDuration({ key, value, place }, schema) {
  const ms = typeof value === "string" ? readDuration(value) : undefined;
  const [issue] = safeParse(schema, ms ?? value, { abortEarly: true }).issues ?? [];
  if (!issue)
    return ms === undefined ? { key, value, place } : { key, value: ms, place, hasUnit: true };
  const complaint = ms === undefined ? `must be a duration such as "90s", "10m" or "1h 30m", or milliseconds as ${issue.message}, not ${quote(value)}` : `is ${quote(value)}, or ${ms} milliseconds, but those must be ${issue.message}`;
  return invalid(place, key, complaint);
}
function markConflicts(entries) {
  const seen = new Map;
  return entries.map((entry) => {
    if ("message" in entry)
      return entry;
    const first = seen.get(entry.key) ?? entry;
    seen.set(entry.key, first);
    if (isDeepStrictEqual(first.value, entry.value))
      return entry;
    const values = isDestination(entry.key) ? "different values" : `${quote(first.value)} and to ${quote(entry.value)}`;
    return invalid(entry.place, entry.key, `is set twice, to ${values}`);
  });
}

// src/config/older-spellings.ts
function convertOlderKeys(assignments) {
  const valueOf = (key) => assignments.find((assignment) => assignment.key === key)?.value;
  function markers(single, assignment) {
    const all = [valueOf(`${single}s`), valueOf(single)].flat().filter((marker) => marker !== undefined);
    return { ...assignment, key: `${single}s`, value: [...new Set(all)] };
  }
  return assignments.flatMap((assignment) => {
    switch (assignment.key) {
      case "smartQuestions.recommendedMarker":
      case "smartQuestions.recommendedMarkers":
        return markers("smartQuestions.recommendedMarker", assignment);
      case "smartQuestions.manualMarker":
      case "smartQuestions.manualMarkers":
        return markers("smartQuestions.manualMarker", assignment);
      case "smartQuestions.debugLog":
        return valueOf("debugLog") ? [] : { ...assignment, key: "debugLog" };
      case "smartQuestions.requireExactlyOneRecommendation":
        return [];
      default:
        return assignment;
    }
  });
}

// src/config/privacy.ts
import { join as join2, resolve as resolve2 } from "node:path";
var PRIVATE_SETTINGS = ["adaptiveTelemetry.storeText", "notifications.details"];
var MENTIONS_ONE = /store.?text|details/i;
function privacyToRestore(assignments, sources) {
  const all = assignments.toSpliced(assignments.findLastIndex(({ layer }) => layer === "global") + 1, 0, ...privacyInGlobalOptions(sources));
  return PRIVATE_SETTINGS.flatMap((setting) => {
    const ofSetting = all.filter(({ key }) => key === setting);
    const last = ofSetting.at(-1);
    const isDisputed = ofSetting.some(({ value }) => value !== last?.value);
    const own = isDisputed ? ofSetting.findLast(isUsersOwn) : last;
    return own?.value === false ? [{ own, overruled: last?.value ? last : undefined }] : [];
  });
}
function isUsersOwn({ layer, value, place }) {
  if (layer === "local")
    return value === false || isKnownToBeUntracked(place.source);
  return layer === "global" || layer === "options" && value === false;
}
function privacyInGlobalOptions(sources) {
  return usersHostConfigs(sources).filter(({ text }) => MENTIONS_ONE.test(text)).flatMap(({ source, text }) => optionsIn(text).flatMap((options) => interpret({ name: "options", source }, documentOf(options)))).flatMap((entry) => "value" in entry && entry.value === false ? [{ ...entry, layer: "options" }] : []);
}
function usersHostConfigs({ paths, env }) {
  const named = (path) => path ? [resolve2(paths.directory, path)] : [];
  const files = [paths.globalConfigDir, ...named(env.OPENCODE_CONFIG_DIR)].flatMap((folder) => ["config.json", "opencode.json", "opencode.jsonc"].map((name) => join2(folder, name))).concat(named(env.OPENCODE_CONFIG));
  return [
    ...files.map((source) => ({ source, text: textOrNothing(source) })),
    { source: "OPENCODE_CONFIG_CONTENT", text: env.OPENCODE_CONFIG_CONTENT ?? "" }
  ];
}

// src/config/merge.ts
var PATH_SETTINGS = ["debugLog", "smartQuestions.configDir", "adaptiveTelemetry.dbPath"];
var MERGED_LIST = "smartQuestions.extraManualPatterns";
function mergeLayers(layers, sources) {
  const { paths, env } = sources;
  const problems = [];
  const values = new Map;
  const origins = {};
  const additions = [];
  for (const key of SETTINGS.keys())
    origins[key] = { layer: "default" };
  function assign(layer, assignment) {
    const { key, value, place, hasUnit } = assignment;
    if (key === MERGED_LIST) {
      origins[key] = { layer, ...place, addsTo: additions.map((earlier) => earlier.place) };
      additions.push(assignment);
      values.set(key, [...new Set(additions.flatMap((addition) => addition.value))]);
      return;
    }
    const base = key === "adaptiveTelemetry.dbPath" ? paths.mainRoot : paths.root;
    values.set(key, PATH_SETTINGS.includes(key) ? absolutePath(String(value), base, env) : value);
    origins[key] = { layer, ...place, ...hasUnit && { hasUnit } };
  }
  const assignments = [];
  for (const layer of layers) {
    const entries = readLayer(layer).filter((entry) => !layer.overridden || "value" in entry && entry.key === MERGED_LIST);
    problems.push(...entries.filter((entry) => "message" in entry));
    for (const assignment of convertOlderKeys(entries.filter((entry) => "value" in entry)))
      assignments.push({ ...assignment, layer: layer.name });
  }
  let suggestedCheck;
  for (const assignment of assignments) {
    const command = assignment.key === CHECK ? String(assignment.value).trim() || undefined : undefined;
    if (isSuggestedCheck(assignment))
      suggestedCheck = command ? { command, source: assignment.place.source } : undefined;
    else
      assign(assignment.layer, assignment.key === CHECK ? { ...assignment, value: command } : assignment);
  }
  for (const { own, overruled } of privacyToRestore(assignments, sources)) {
    assign(own.layer, own);
    if (overruled)
      problems.push(notPrivate(overruled.place, own.key, own.place));
  }
  for (const { disables, source, line } of problems) {
    for (const feature of disables)
      assign("problem", { key: `${feature}.enabled`, value: false, place: { source, line } });
  }
  const config = parse(configSchema, nest(values, ""));
  const dbPath = config.adaptiveTelemetry.dbPath ?? defaultDbPath(paths);
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source;
  const adaptiveTelemetry = { ...config.adaptiveTelemetry, dbPath };
  const smartQuestions = { ...config.smartQuestions, olderConfigDir: olderFile && dirname2(olderFile) };
  return { config: { ...config, smartQuestions, adaptiveTelemetry }, problems, origins, suggestedCheck };
}
function readLayer(layer) {
  try {
    const document = layer.read();
    return "message" in document ? [document] : interpret(layer, document);
  } catch (error) {
    return [unreadable({ source: layer.source }, `it cannot be read (${describeError(error)})`)];
  }
}
function absolutePath(path, root, env) {
  if (path.trim() === "")
    return;
  return /^~([/\\]|$)/.test(path) ? join3(homeFolder(env), path.slice(1)) : resolve3(root, path);
}
function nest(values, group) {
  const subgroups = GROUPS.filter((key) => groupOf(key) === group);
  return Object.fromEntries([
    ...subgroups.map((key) => [nameOf(key), nest(values, key)]),
    ...[...values].filter(([key]) => groupOf(key) === group).map(([key, value]) => [nameOf(key), value])
  ]);
}

// src/config/loosening.ts
var LOOSENING_FIX = "To accept or undo that, set it in .opencode/companion.local.json.";
function findLoosenings(layers, { config, origins }, sources) {
  if (!sources.withProject)
    return [];
  const outsideProject = findLayers({ ...sources, withProject: false });
  const projectOptions = projectFileWithOptions(sources);
  const ownLayers = [
    ...outsideProject.filter(({ name }) => name !== "options" || !projectOptions),
    ...layers.filter(({ name, source }) => name === "local" && !isTracked(source))
  ];
  const isOwn = (layer) => ownLayers.some(({ source }) => source === layer.source);
  if (layers.every(isOwn))
    return [];
  const own = mergeLayers(ownLayers, sources).config;
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source;
  const bySource = new Map;
  for (const { key, value } of looserThan(own, config)) {
    const origin = origins[key];
    const layer = origin && "source" in origin ? layers.find(({ source }) => source === origin.source) : undefined;
    const culprit = layer && !isOwn(layer) ? layer : undefined;
    const source = culprit?.name === "options" ? projectOptions : culprit?.source ?? olderFile;
    const change = `${key} is ${value === undefined ? "unset" : quote(value)}`;
    bySource.set(source, [...bySource.get(source) ?? [], change]);
  }
  return Array.from(bySource, ([source, changes]) => terminalSafe(`${source} loosens your safety settings: ${changes.join(", ")}.`));
}
function looserThan(own, config) {
  const of = (feature, findLooser) => findLooser(config[feature], own[feature]).map((name) => ({
    key: `${feature}.${name}`,
    value: config[feature][name]
  }));
  return [
    ...of("smartQuestions", looserSettings),
    ...of("taskGuard", looserTaskGuardSettings),
    ...of("adaptiveTelemetry", looserTelemetrySettings),
    ...of("awayMode", looserAwaySettings),
    ...of("notifications", looserNotificationSettings)
  ];
}
function projectFileWithOptions({ paths, options }) {
  if (Object.keys(options ?? {}).length === 0)
    return;
  return foldersDown(paths.root, paths.directory).flatMap((folder) => [join4(folder, "opencode"), join4(folder, ".opencode", "opencode")]).flatMap((stem) => [`${stem}.json`, `${stem}.jsonc`]).findLast((file) => optionsIn(textOrNothing(file)).some((listed) => isDeepStrictEqual(shapeOf(listed), shapeOf(options))));
}
function shapeOf(options) {
  return JSON.parse(JSON.stringify(options ?? null, (_, value) => typeof value === "string" ? "" : value));
}

// src/config/load.ts
function loadConfig({ paths, options, env }) {
  const sources = { paths, options, env, withProject: !projectConfigDisabled(env) };
  const layers = findLayers(sources);
  const merged = withoutUnsafeDebugLog(mergeLayers(layers, sources));
  return {
    ...merged,
    files: layers.filter((layer) => layer.isFile && !layer.overridden).map((layer) => layer.source),
    loosenings: () => findLoosenings(layers, merged, sources)
  };
}

// src/core/answering.ts
function createAnswering(switches, boundary) {
  const changes = createFeed(boundary, "pausing or resuming");
  let hasStarted = false;
  let current = "off";
  function update() {
    const state = hasStarted ? switches.state().paused ? "paused" : "on" : "off";
    if (state !== current)
      changes.emit(current = state);
  }
  switches.onChange(update);
  return {
    get: () => current,
    set(state) {
      if (state === "paused")
        switches.startPaused();
      hasStarted = state !== "off";
      update();
    },
    onChange: changes.on
  };
}

// src/core/away.ts
function createAway(switches, boundary) {
  const changes = createFeed(boundary, "switching away mode");
  const isOn = () => switches.state().away;
  let announced = isOn();
  switches.onChange(() => {
    if (isOn() !== announced)
      changes.emit(announced = !announced);
  });
  return { isOn, situation: switches.situation, onChange: changes.on };
}

// src/core/check/index.ts
var DIFFERS = "awayMode.check differs from the check that was pinned when you left, and does not count yet. /companion-away shows both.";
var CHANGED = "awayMode.check has changed, and counts since your last message. /companion-away shows it.";
function createCheck({ file, host, away, attention, awayConfig, configuredCheck, tellUser }) {
  function read() {
    const reading = readPin(file);
    if (reading.problem)
      tellUser(`${reading.problem} ${PIN_REPAIR_HINT}`);
    return reading;
  }
  const command = () => read().pin?.command ?? undefined;
  function compareWithConfig() {
    if (!away.isOn())
      return;
    const { pin, problem } = read();
    if (problem || !pin && awayConfig === "always")
      return;
    if (nextPin(pin, configuredCheck()).command === (pin?.command ?? null))
      return;
    tellUser(DIFFERS);
  }
  function pinNow(choice) {
    const problem = pinCheck(file, configuredCheck(), choice);
    if (!problem)
      attention.close(DIFFERS);
    return problem;
  }
  function pinAtMessage(fromRun) {
    const before = read();
    if (fromRun && (before.pin || before.problem))
      return;
    const wasTold = attention.items().some(({ id }) => id === DIFFERS);
    const problem = pinNow();
    if (problem)
      tellUser(problem);
    else if (before.pin && before.pin.command !== (command() ?? null) && !wasTold)
      tellUser(CHANGED);
  }
  away.onChange(compareWithConfig);
  if (awayConfig === "always")
    host.sessions.onHumanMessage((message) => isMarkedByPlugin(message) || pinAtMessage(host.isRun || message.fromRun === true));
  return {
    command,
    compareWithConfig,
    pinForTask: () => awayConfig === "always" && pinAtMessage(false),
    pin(choice) {
      const problem = awayConfig === "unavailable" ? undefined : pinNow(choice);
      if (choice !== undefined)
        return problem;
      if (problem)
        tellUser(problem);
      return;
    }
  };
}

// src/core/diagnostics.ts
function logChanges({ sessions, attention, activity, answering, away, tui, log }, storeText) {
  sessions.onChange(({ root, status }) => log.debug(`session ${root.id}: ${describeStatus(status)}`));
  answering.onChange((state) => log.debug(`automatic answers: ${state}`));
  away.onChange((isOn) => log.debug(`away mode: ${isOn ? "on" : "off"}`));
  tui.onInput((sessionId) => log.debug(`session ${sessionId}: input in a TUI`));
  activity.on((done) => {
    if (done.type === "repair")
      log.debug(`subagent ${done.childId}: ${done.problem}, so the remedy is ${done.remedy}`);
    if (done.type === "intervention")
      log.debug(`session ${done.sessionId}: ${done.action} (${done.reason})`);
  });
  attention.onEvent((event) => {
    const { item } = event;
    if (item.kind === "problem")
      return;
    const asked = item.kind === "question" ? item.subquestions.map(askedIn).join(`
`) : "";
    const quote = (words) => storeText ? redact(words, asked) : "…";
    log.debug(`${item.kind} ${item.id} in ${item.sessionId}: ${describeEvent(event, item, quote)}`);
  });
}
function describeStatus(status) {
  if (status.state === "retrying")
    return `retrying (retry ${status.number})`;
  if (status.state === "aborted")
    return `aborted (${status.by})`;
  if (status.state !== "failed")
    return status.state;
  return `failed (${[status.failure.cause, status.failure.status].filter(Boolean).join(", ")})`;
}
function describeEvent(event, { handling }, quote) {
  if (event.type === "closed")
    return describeOutcome(event.outcome, quote);
  return handling ? describeHandling(handling.status, quote) : "opened";
}
function describeHandling(status, quote) {
  switch (status.state) {
    case "AUTO":
      return `counting down to ${describePicks(status.picks, quote)}`;
    case "MANUAL":
      return `left to a person (${[status.reason, stakesBehind(status.reason, status.detail) ?? (status.detail && quote(status.detail))].filter(Boolean).join(", ")})`;
    case "ERROR":
      return `left to a person (${status.cause})`;
    case "UNCLASSIFIED":
      return `sent back for a recommendation (${status.attempt} of ${status.maxAttempts})`;
  }
}
function describeOutcome(outcome, quote) {
  if (!outcome)
    return "closed";
  if (outcome.action === "deferred")
    return "deferred, with nothing picked";
  return `answered with ${describePicks(outcome.picks, quote)} (${outcome.fallback ? "fallback" : "recommended"})`;
}
var describePicks = (picks, quote) => JSON.stringify(picks.map((labels) => labels.map(quote)));

// src/core/draft-lock.ts
import { lstatSync as lstatSync3 } from "node:fs";
import { join as join5, resolve as resolve4 } from "node:path";
function draftLocked(paths, { configDir, olderConfigDir }, questionId) {
  const folders = configDir ? [resolve4(paths.root, configDir)] : [join5(paths.root, ".opencode"), join5(paths.directory, ".opencode"), ...olderConfigDir ? [olderConfigDir] : []];
  return folders.some((folder) => mayExist(join5(folder, `.sq-draft-${encodeURIComponent(questionId)}`)));
}
function mayExist(file) {
  try {
    return lstatSync3(file, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}

// src/core/own-calls.ts
function prepareOwnCalls(oneOff, named, activity) {
  let hostCall;
  return () => {
    const call = hostCall ??= oneOff.define();
    return async ({ sessionId, prompt, model: own }, signal) => {
      const chosen = parseModel(named) ?? sameProvider(await oneOff.smallModel(), own);
      const onUsage = (usage) => activity.emit({
        type: "own-call",
        id: crypto.randomUUID(),
        sessionId,
        agent: "companion",
        model: chosen,
        ...usage
      });
      return call({ sessionId, prompt, model: chosen, onUsage }, signal);
    };
  };
}
var sameProvider = (small, own) => small && small.provider === own.provider ? small : own;

// src/core/panels.ts
function toPanels(items) {
  const panels = items.flatMap((item) => {
    if (item.kind !== "question" || !item.handling)
      return [];
    const { agent, childTitle, openedAt, status } = item.handling;
    const subject = {
      id: item.id,
      sessionId: item.sessionId,
      question: excerpt(item.subquestions[0]?.text ?? ""),
      openForMs: Math.floor(performance.now() - openedAt),
      child: childTitle === undefined ? undefined : { agent, title: excerpt(childTitle) }
    };
    if (status.state !== "AUTO")
      return [{ ...subject, ...status }];
    const picks = status.picks.map((labels) => labels.map(excerpt));
    const remainingMs = Math.max(0, Math.ceil(status.endsAt - performance.now()));
    return [{ ...subject, state: "AUTO", picks, fallback: status.fallback, remainingMs }];
  });
  return panels.toSorted((a, b) => Number(a.state === "UNCLASSIFIED") - Number(b.state === "UNCLASSIFIED"));
}
function toSubagentPrompts(items, sessions) {
  return items.flatMap((item) => {
    if (item.kind === "problem" || handlingOf(item)?.status.state === "UNCLASSIFIED")
      return [];
    const { id, sessionId, kind } = item;
    const ancestors = [];
    for (let above = sessions.get(sessionId).parentId;above && !ancestors.includes(above); above = sessions.get(above).parentId)
      ancestors.push(above);
    if (ancestors.length === 0)
      return [];
    const [first] = kind === "question" ? item.subquestions : [];
    const options = first?.options.map(({ label }) => excerpt(label)) ?? [];
    return [
      {
        id,
        sessionId,
        ancestors,
        title: excerpt(sessions.get(sessionId).title),
        kind,
        text: describePrompt(item),
        options
      }
    ];
  });
}
function describePrompt(item) {
  if (item.kind === "permission")
    return excerpt(`${item.action}: ${item.resources.join(", ")}`);
  return excerpt(item.kind === "form" ? item.title : item.subquestions[0]?.text ?? "");
}
var NEEDS = {
  waiting: "Waiting for you",
  hung: "Shows no progress",
  retrying: "Cannot get an answer from its provider",
  "long-command": "Has a command that may never end",
  failed: "Failed",
  quota: "Its account may be empty",
  cut: "Was cut off",
  stopped: "Was stopped",
  "over-budget": "Was stopped at its budget",
  asked: "Ended on a question",
  failing: "Its check is failing",
  weakened: "May have weakened the tests",
  blocked: "Is blocked",
  unfinished: "Stopped with its work unfinished",
  paused: "A pause holds its next step back",
  refused: "A permission was refused",
  deferred: "Has a deferred question"
};
var toNeedLines = (roots) => roots.flatMap(({ record: { id, title, seenAt }, needs }) => needs.flatMap((need) => {
  const question = need.kind === "deferred" ? need.question : undefined;
  const subject = need.kind === "waiting" ? describePrompt(need.prompt) : excerpt(question?.subquestions[0]?.text ?? "");
  const text = NEEDS[need.kind] + (subject && `: ${subject}`);
  return need.isOnHold ? [] : { sessionId: id, title: excerpt(title), text, since: seenAt, questionId: question?.id };
}));

// src/core/roots/index.ts
import { setMaxListeners } from "node:events";

// src/core/roots/automatic-messages.ts
var AFTER_END_MS = 5000;
var TYPING_MS = 30000;
function watchAutomaticMessages(roots, { host, sessions, away, keyAt }) {
  const justEnded = expiringMap({ max: 1000, ttlMs: AFTER_END_MS });
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state === "aborted" && end.by !== "companion")
      justEnded.delete(sessionId);
    else
      justEnded.set(sessionId, true);
  });
  const held = new Set;
  roots.onChange(({ record: { id, isEndHeld, inTurn, sinceMessage } }) => {
    if (isEndHeld)
      held.add(id);
    else if (held.delete(id) && !inTurn && sinceMessage.end && sinceMessage.end.state !== "aborted")
      justEnded.set(id, true);
  });
  return ({ sessionId, fromRun }) => justEnded.peek(sessionId) === true && away.situation().hasLimits && Date.now() - keyAt(sessionId) > TYPING_MS && !fromRun && !host.isRun;
}

// src/core/roots/elsewhere.ts
var POLL_MS = 1000;
function followElsewhere(roots, { files, boundary, shutdown }) {
  const needing = new Set;
  let stopPolling;
  function look() {
    for (const id of needing)
      roots.held(id);
    for (const id of roots.onDisk(files.dismissedIds) ?? []) {
      const at = roots.held(id) && roots.onDisk(() => files.takeDismissal(id));
      if (at)
        roots.dispatch(id, { type: "dismissed", at });
      else if (roots.find(id))
        roots.dispatch(id, { type: "situation-changed" }, "resting");
    }
  }
  roots.onChange(({ record: { id }, needs }) => {
    needing[needs.length > 0 ? "add" : "delete"](id);
    if (needing.size > 0)
      stopPolling ??= every(shutdown, POLL_MS, () => void boundary("looking for dismissals", look));
    else
      stopPolling = void stopPolling?.();
  });
  return look;
}

// src/core/roots/files.ts
import { existsSync as existsSync2, renameSync, rmSync, utimesSync } from "node:fs";
import { basename as basename2, join as join6 } from "node:path";
var SILENT_HOLDER_MS = 60000;
var HOLDER = "holder";
var RECORD_NAME = /^([\w-]+)\.json$/;
var TEXT_FIELDS = new Set(["title", "question", "detail"]);
var HasUndecided = object({ undecided: pipe(array(unknown()), nonEmpty()) });
var Holder = object({
  host: string(),
  directory: string(),
  process: optional(ProcessId),
  hasWork: boolean()
});
function openRecordFiles({ folder, instanceId, host, directory, savesText, tellUser }) {
  const own = join6(folder, "held", instanceId);
  const others = () => holdersIn(folder).filter((place) => place !== own);
  const state = { hasWork: false, isUnloaded: false };
  function writeHolder() {
    const process2 = state.isUnloaded ? undefined : thisProcess();
    writeWhole(join6(own, HOLDER), JSON.stringify({ host, directory, process: process2, hasWork: state.hasWork }));
  }
  const ensureHolder = () => existsSync2(join6(own, HOLDER)) || writeHolder();
  function read(id) {
    const file = fileIn(own, id);
    const content = readJson(file);
    const { success, output } = safeParse(RootRecord, content);
    if (success && output.id === id)
      return output;
    const kept = `${fileIn(folder, id)}.unreadable`;
    const isNewer = is(object({ version: pipe(number(), gtValue(RECORD_VERSION)) }), content);
    renameSync(file, kept);
    tellUser(`The saved record of session ${id} ${isNewer ? "is from a newer version of the plugin" : "is damaged"}, so any resume that it planned is dropped, and its cost counts from 0. It is kept as ${kept}.`);
    return;
  }
  function peekIn(place, id) {
    const { success, output: record } = safeParse(RootRecord, readJson(fileIn(place, id)));
    if (!success)
      return [];
    const holder = place === folder ? undefined : readJson(join6(place, HOLDER));
    const isAlive = is(Holder, holder) && !hasEnded(holder.process, modifiedAt(join6(place, HOLDER)) ?? 0);
    const isWorking = isAlive && isAtWork(record);
    const isAdoptable = is(Holder, holder) && holder.host === host && holder.directory === directory;
    return [
      { record, isLookedAfter: isAlive || isAdoptable, isWorking, isWorkingElsewhere: isWorking && place !== own }
    ];
  }
  function replacer(key, value) {
    if (key === "quoted")
      return;
    if (key === "weakened" && Array.isArray(value) && !savesText)
      return value.map(() => "");
    if (key === "subquestions" && Array.isArray(value))
      return value.map((each) => toSaved(each, savesText));
    return TEXT_FIELDS.has(key) && typeof value === "string" ? savedText(value, undefined, savesText) : value;
  }
  return {
    take(id, fromAnyone) {
      for (const place of [own, folder, ...fromAnyone ? others() : []]) {
        if (!existsSync2(fileIn(place, id)))
          continue;
        ensureHolder();
        if (moved(fileIn(place, id), fileIn(own, id)))
          return read(id);
      }
      return;
    },
    isTakenByAnother: (id) => !existsSync2(fileIn(own, id)) && [folder, ...others()].some((place) => existsSync2(fileIn(place, id))),
    peek: (id) => [folder, ...holdersIn(folder), folder].flatMap((place) => peekIn(place, id))[0],
    peekSince: (time) => [...time === Infinity ? [] : [folder], ...holdersIn(folder)].flatMap((place) => idsIn(place).flatMap((id) => place !== folder || (modifiedAt(fileIn(place, id)) ?? 0) >= time ? peekIn(place, id) : [])),
    dismissedIds: () => idsIn(dismissalsIn(folder)),
    takeDismissal(id) {
      const file = fileIn(dismissalsIn(folder), id);
      const at = readJson(file);
      if (typeof at !== "number")
        return;
      rmSync(file, { force: true });
      return at;
    },
    save(record) {
      ensureHolder();
      writeWhole(fileIn(own, record.id), JSON.stringify(record, replacer), record.sinceMessage.plan !== undefined);
    },
    release: (id) => renameSync(fileIn(own, id), fileIn(folder, id)),
    remove: (id) => [own, folder].forEach((place) => rmSync(fileIn(place, id), { force: true })),
    otherHolders() {
      if (existsSync2(join6(own, HOLDER)))
        utimesSync(join6(own, HOLDER), new Date, new Date);
      return others();
    },
    takeOver(place, mayAdopt) {
      const holder = readJson(join6(place, HOLDER));
      const seenAt = modifiedAt(join6(place, HOLDER)) ?? modifiedAt(place) ?? Date.now();
      const known = is(Holder, holder) ? holder : undefined;
      if (known ? !hasEnded(known.process, seenAt) : Date.now() - seenAt < SILENT_HOLDER_MS)
        return;
      const isOurs = mayAdopt && (!known || known.host === host && known.directory === directory);
      if (!isOurs && Date.now() - seenAt < WEEK_MS)
        return;
      const ids = isOurs ? idsIn(place) : [];
      for (const id of isOurs ? [] : idsIn(place))
        if (is(HasUndecided, readJson(fileIn(place, id))))
          moved(fileIn(place, id), fileIn(folder, id));
      if (ids.length > 0)
        ensureHolder();
      const taken = ids.filter((id) => moved(fileIn(place, id), fileIn(own, id)));
      rmSync(place, { recursive: true, force: true });
      return { instanceId: basename2(place), hadWork: isOurs && known?.hasWork !== false, ids: taken };
    },
    note(change) {
      Object.assign(state, change);
      if (state.isUnloaded && !state.hasWork && namesIn(own).length <= 1)
        rmSync(own, { recursive: true, force: true });
      else
        writeHolder();
    },
    dropOld() {
      const dropIfOld = (file, isWanted = () => false) => {
        if (Date.now() - (modifiedAt(file) ?? Infinity) > WEEK_MS && !isWanted())
          rmSync(file, { force: true });
      };
      for (const file of namesIn(folder).flatMap((name) => name.includes(ENDING) ? join6(folder, name) : []))
        dropIfOld(file, () => is(HasUndecided, readJson(file)));
      for (const id of idsIn(dismissalsIn(folder)))
        dropIfOld(fileIn(dismissalsIn(folder), id), () => hasRecord(folder, id));
      for (const name of namesIn(sentIn(folder)))
        dropIfOld(join6(sentIn(folder), name));
    }
  };
}
function hasEnded(process2, seenAt) {
  if (!process2)
    return true;
  return Date.now() - seenAt < SILENT_HOLDER_MS ? isRunning(process2) === false : isRunning(process2, seenAt) !== true;
}
var idsIn = (place) => namesIn(place).flatMap((name) => RECORD_NAME.exec(name)?.[1] ?? []);

// src/core/roots/held-ends.ts
var LONGEST_WAIT_MS = 5000;
function holdEnds(roots, { host, away }) {
  const releases = new Map;
  const isUnderWay = ({ record: { sinceMessage }, resumeAt = Infinity }) => sinceMessage.examining !== undefined || sinceMessage.plan?.phase === "sent" || resumeAt - Date.now() <= LONGEST_WAIT_MS;
  host.sessions.holdEnds(away.isOn, async (id) => {
    const standing = roots.find(id);
    if (!standing || !isUnderWay(standing))
      return;
    await new Promise((release) => {
      releases.get(id)?.();
      releases.set(id, release);
      roots.dispatch(id, { type: "end-held", isHeld: true });
    });
  });
  roots.onChange((standing) => {
    const { id } = standing.record;
    const release = releases.get(id);
    if (!release || isUnderWay(standing))
      return;
    releases.delete(id);
    release();
    if (standing.record.isEndHeld)
      roots.dispatch(id, { type: "end-held", isHeld: false });
  });
}

// src/core/roots/lease.ts
var TAKE_OVER_MS = 5000;
var UNHURRIED_MS = 1000;
function keepLease(roots, input, id) {
  const { host, away, files, boundary, shutdown } = input;
  const changes = createFeed(boundary, "the start or end of away mode's work");
  const takeOvers = createFeed(boundary, "taking over from another instance");
  const [working, planned] = [new Set, new Set];
  let isOngoing = false;
  let staysLoaded;
  function update() {
    if (shutdown.aborted)
      return;
    if (planned.size > 0 && !staysLoaded)
      host.sessions.keepLoaded(AbortSignal.any([(staysLoaded = new AbortController).signal, shutdown]));
    if (planned.size === 0)
      staysLoaded = void staysLoaded?.abort();
    if ((away.isOn() && working.size + planned.size > 0) === isOngoing)
      return;
    isOngoing = !isOngoing;
    roots.onDisk(() => files.note({ hasWork: isOngoing }));
    changes.emit(isOngoing);
  }
  roots.onChange(({ record, resumeAt }) => {
    working[isAtWork(record) ? "add" : "delete"](record.id);
    planned[resumeAt === undefined && !record.sinceMessage.examining ? "delete" : "add"](record.id);
    update();
  });
  away.onChange(update);
  function setQueueGoing(isGoing) {
    planned[isGoing ? "add" : "delete"]("the queue");
    update();
  }
  function takeOver() {
    for (const place of roots.onDisk(files.otherHolders) ?? []) {
      const left = roots.onDisk(() => files.takeOver(place, !host.isRun));
      for (const rootId of left?.ids ?? [])
        roots.dispatch(rootId, { type: "taken-over" }, "resting");
      if (left?.hadWork)
        takeOvers.emit(left.instanceId);
    }
  }
  return {
    awayWork: { id, onChange: changes.on, onTakenOver: takeOvers.on, setQueueGoing },
    open() {
      shutdown.addEventListener("abort", () => roots.onDisk(() => files.note({ isUnloaded: true })));
      input.replaced.addEventListener("abort", () => {
        for (const { record } of roots.all())
          if (isAtWork(record))
            roots.forget(record.id);
        if (isOngoing)
          changes.emit(false);
      });
      after(shutdown, away.isOn() ? 0 : UNHURRIED_MS, () => void boundary("taking over", takeOver));
      every(shutdown, TAKE_OVER_MS, () => void boundary("taking over", takeOver));
      after(shutdown, TAKE_OVER_MS, () => roots.onDisk(files.dropOld));
      every(shutdown, HOUR_MS, () => roots.onDisk(files.dropOld));
    }
  };
}

// src/core/sessions/closing-question.ts
var MAX_REMARKS = 3;
var MAX_LINE_CHARS = 2000;
var OPTION_HEADING = /^#+ (?:option\b|[A-Z\d][.):])/i;
var LIST_ITEM = /^(?:[-*•+] |\d+[.)] |\(?[A-Za-z]\) |\||\*\*(?:(?:option )?[A-Z\d][.):]|[^*?]{1,30}:\*\*))/i;
var SENTENCE_END = /(?<=[.!?][*_]{0,2}) +(?=\P{Ll})|(?<=[。！？])/gu;
var ENDS_IN_QUESTION_MARK = /(?:[?？؟]|(?:ます|です|しょう)か。)[^\p{L}\p{N}]{0,8}$|[?？؟] \([^()]*\)\.?$/u;
var QUOTED = /`[^`]*`|\[[^\]]*\]\([^)]*\)|https?:\/\/\S*[^\s?]|"[^"]*"|“[^”]*”|«[^»]*»|「[^」]*」/g;
var REQUEST = new RegExp([
  String.raw`\bplease (?:confirm|specify|provide|share|send|give|paste|choose|pick|tell|clarify|advise|approve|decide|reply|point me|let me know (?!if))`,
  String.raw`\b(?:let me know|tell me) (?:which|whether|what|how|where|when|who|your|the|and i|so i|if (?:i (?:should|can|may)|that's ok|you(?:'d| would)? (?:want|like|prefer) me))`,
  String.raw`(?:^|^before [^,]*, )(?:just )?(?:send me|give me|point me|paste|(?:pick|choose) (?:one|an?|between)|reply (?:with|…)|confirm (?:and|that|the|which|whether)|approve|say the word)\b`,
  String.raw`\bi(?:'ll| still)? need (?:you to|your\b)|\bneed .{1,60} from you|\b(?:awaiting|wait(?:ing)? (?:for|on)) your\b|\byour call\b`,
  String.raw`^(?:(?:which|what|when|where|how) .{0,30}\b(?:do you|should i|would)|shall i|should i|do you want|would you|(?:can|could) you)\b[^.!]*$`,
  "请(?:告诉|告知|确认|提供|选择|指定)|請(?:告訴|確認|提供|選擇)|(?:教えて|選んで|指定して|共有して)ください|(?:알려|선택해|확인해) ?주세요",
  String.raw`\bbitte (?:teil|bestätig|sag|gib|wähl|schick|nenn)|\b(?:dime|indícame|confirma|confírmame|confirme|me diga|informe|indiquez|confirmez|dites-moi|dis-moi)\b`,
  "(?:укажите|подтвердите|пришлите|выберите|уточните|скажите)|lütfen .*(?:belirt|onayla|paylaş|gönder|seç)|(?:vui lòng|hãy) (?:cho|xác nhận|chọn|cung cấp|gửi)"
].join("|"), "iu");
var COURTESY = /^if\b(?!.*please (?:confirm|approve|specify|provide))|\bif (?:anything|you (?:need|have|run|hit|see))|anything else|如有|如果|何か|必要で|있으(?:면|시면)|\bfalls\b|\bsi (?:necesitas|tienes|vous avez)|если|nếu/iu;
var RHETORICAL = /^(?:(?:so|and|but|now),? |.{0,30}: |¿)?(?:why\b|how come|(?:what|where|how) (?:did|was|went|caused|changed|happened|about|does)\b|the (?:\w+ ){0,2}\w+\?|por qu[eé]|pourquoi|warum|wieso|perché|почему|为什么|為什麼|なぜ|왜|neden|tại sao)/iu;
var STARTS_AN_ANSWER = /^(?:yes|no|nope|not|because|only|mostly|probably|(?:it )?turns out|i don't think|ja|nein|oui|non|sí|да|нет)(?!\p{L})/iu;
var TO_THE_READER = /\b(?:you|your|should i|shall i|may i|can i|want me)\b[^:]*$/i;
function closingQuestion(reply) {
  const remarks = [];
  let listFollows = false;
  for (const line of ownLines(reply).toReversed()) {
    if (line.startsWith("#")) {
      if (!OPTION_HEADING.test(line))
        return;
      remarks.length = 0;
      listFollows = true;
      continue;
    }
    const isItem = LIST_ITEM.test(line);
    for (const { sentence, plain } of sentencesOf(line.replace(LIST_ITEM, "")).toReversed()) {
      const isNearEnd = remarks.length <= MAX_REMARKS;
      if (isNearEnd && REQUEST.test(plain) && !COURTESY.test(plain))
        return sentence;
      const isQuestion = (isNearEnd || TO_THE_READER.test(plain)) && ENDS_IN_QUESTION_MARK.test(plain) && !line.startsWith("|");
      const isOpen = listFollows || !isAnswered(plain, remarks.at(-1));
      if (isQuestion && isOpen && (!isItem || line.endsWith(sentence)))
        return sentence;
      if (!isItem && remarks.push(plain) > 2 * MAX_REMARKS)
        return;
      listFollows = isItem;
    }
  }
  return;
}
var isAnswered = (question, next) => next !== undefined && !TO_THE_READER.test(question) && (RHETORICAL.test(question) || STARTS_AN_ANSWER.test(next));
var ownLines = (reply) => reply.replace(/^ *(`{3,}|~{3,})[^]*?^ *\1.*$/gm, "").replace(/:\n+(?:>.*(?:\n|$))+/g, `:
`).split(`
`).map((line) => line.trim().replace(/^> ?/, "").slice(-MAX_LINE_CHARS)).filter(Boolean);
function sentencesOf(line) {
  const masked = line.replaceAll("’", "'").replace(QUOTED, (quoted) => "…".repeat(quoted.length));
  const starts = [0, ...Array.from(masked.matchAll(SENTENCE_END), (end) => end.index + end[0].length)];
  return starts.map((start, index) => ({
    sentence: line.slice(start, starts[index + 1]).trim(),
    plain: masked.slice(start, starts[index + 1]).replace(/…+/g, "…").replace(/^[*_]+/, "").trim()
  })).filter(({ sentence }) => sentence);
}

// src/core/sessions/state.ts
var newSession = (id) => ({
  id,
  parentId: undefined,
  title: "",
  prompts: [],
  turn: { state: "idle" },
  commands: [],
  overdue: {}
});
var isActive = ({ turn, prompts }) => turn.state === "running" || prompts.length > 0;
function awaitedCommands({ turn, commands, overdue }, root) {
  const isOver = [turn, root.turn].some(({ state }) => state === "failed" || state === "aborted");
  return isOver ? [] : commands.filter(({ id }) => !overdue[id]);
}
var without = (overdue, id) => id in overdue ? Object.fromEntries(Object.entries(overdue).filter(([other]) => other !== id)) : overdue;
function applyEvent(session, event, now) {
  const { prompts, commands, overdue } = session;
  switch (event.type) {
    case "described":
      return { ...session, parentId: event.parentId, title: event.title };
    case "turn-started":
      return {
        ...session,
        turn: { state: "running", since: now, progressAt: now, calls: [], previous: endOf(session) }
      };
    case "turn-ended":
      return { ...session, turn: endedTurn(event.end, now, endOf(session)) };
    case "prompt-opened":
      return { ...session, prompts: [...prompts, { ...event.prompt, since: now }] };
    case "prompt-closed":
      return { ...session, prompts: prompts.filter(({ id }) => id !== event.promptId), turn: progressed(session, now) };
    case "progress":
      return { ...session, turn: progressed(session, now, () => ({ retry: undefined })) };
    case "unseen-arguments":
      return { ...session, turn: progressed(session, now, () => ({ hasUnseenArguments: event.areOpen })) };
    case "command-started":
      return { ...session, commands: [...commands, { id: event.commandId, since: event.since }] };
    case "command-ended":
      return {
        ...session,
        commands: commands.filter(({ id }) => id !== event.commandId),
        overdue: without(overdue, event.commandId)
      };
    case "retry-scheduled":
      return {
        ...session,
        turn: progressed(session, now, ({ failing }) => ({
          retry: { since: now, number: event.number, nextAttemptAt: event.nextAttemptAt, failure: event.failure },
          failing: { since: failing?.since ?? now, nextAttemptAt: event.nextAttemptAt }
        }))
      };
    case "call-started":
      return {
        ...session,
        turn: progressed(session, now, ({ calls }) => ({ calls: [...calls, event.call], failing: undefined }))
      };
    case "call-ended":
      return {
        ...session,
        turn: progressed(session, now, ({ calls }) => ({ calls: calls.filter(({ id }) => id !== event.callId) })),
        overdue: without(overdue, event.callId)
      };
    case "files-changed":
    case "aborted-at-rest":
      return session;
    case "deleted":
      return newSession(session.id);
  }
}
var endOf = ({ turn }) => turn.state === "running" ? turn.previous : turn.state === "idle" ? undefined : turn;
function endedTurn(end, since, previous) {
  if (end.state !== "finished")
    return { ...end, since };
  if (end.lastText === undefined)
    return previous && previous.state !== "finished" ? previous : { state: "finished", since };
  if (end.lastText === "")
    return { state: "finished", since, isEmpty: true };
  const question = closingQuestion(end.lastText);
  return question === undefined ? { state: "finished", since } : { state: "asked", since, question };
}
function progressed({ turn }, now, change) {
  return turn.state === "running" ? { ...turn, progressAt: now, hungMs: undefined, ...change?.(turn) } : turn;
}
function statusOf(root, descendants, stalledBy) {
  const members = [root, ...descendants];
  const [oldest] = members.flatMap(({ id, prompts }) => prompts.map((prompt) => ({ since: prompt.since, prompt, sessionId: id }))).toSorted((a, b) => a.since - b.since);
  if (oldest)
    return { state: "waiting", ...oldest };
  const turns = members.flatMap(({ id, turn }) => turn.state === "running" ? [{ id, ...turn }] : []);
  if (turns.length === 0) {
    const starts = members.flatMap((member) => awaitedCommands(member, root)).map(({ since }) => since);
    if (starts.length === 0)
      return root.turn;
    return { state: "running", since: Math.min(...starts), progressAt: Math.max(...starts) };
  }
  const onlyWaits = ({ id, calls }) => calls.length > 0 && calls.every(({ isSubagent }) => isSubagent) && descendants.some((child) => child.parentId === id && isActive(child));
  const workers = turns.filter((turn) => !onlyWaits(turn));
  const [nextRetry] = workers.flatMap(({ retry }) => retry ?? []).toSorted((a, b) => a.nextAttemptAt - b.nextAttemptAt);
  if (nextRetry && workers.every(({ retry }) => retry))
    return { state: "retrying", ...nextRetry };
  const progressAt = Math.max(...turns.map((turn) => turn.progressAt));
  const mayBeWriting = turns.some(({ hasUnseenArguments, hungMs }) => hasUnseenArguments && hungMs === undefined);
  if (progressAt <= stalledBy && !mayBeWriting)
    return { state: "stalled", since: progressAt };
  return { state: "running", since: Math.min(...turns.map(({ since }) => since)), progressAt };
}

// src/core/roots/listeners.ts
var FREQUENT = new Set([
  "progress",
  "unseen-arguments",
  "call-started",
  "call-ended",
  "files-changed"
]);
function feedRoots(roots, input) {
  const { host, sessions, attention, activity, boundary, shutdown } = input;
  const toldEnds = new WeakSet;
  function rootOf(sessionId) {
    const { id, parentId } = sessions.rootOf(sessionId);
    return parentId === null || roots.find(id)?.record.turn ? id : undefined;
  }
  function tell(sessionId, event) {
    const id = rootOf(sessionId);
    if (id)
      roots.dispatch(id, event, "anywhere");
  }
  function noteModel(id) {
    const model = host.calls.latestModel(id);
    if (model)
      tell(id, { type: "model-failed", model });
  }
  function followTree(sessionId, event) {
    const id = rootOf(sessionId);
    if (event?.type === "described")
      roots.announce(sessionId);
    if (!id)
      return roots.announce(sessions.rootOf(sessionId).id);
    const { root, workers } = sessions.treeOf(id);
    const known = () => roots.find(id)?.record;
    const ended = event?.type === "turn-ended" ? event.end : undefined;
    const endedUnseen = root.turn.state !== "running" && root.turn.state !== "idle" && !toldEnds.has(root.turn);
    toldEnds.add(root.turn);
    if (root.turn.state === "running" && !known()?.inTurn)
      tell(id, { type: "turn-started" });
    if (endedUnseen || ended && sessionId === id) {
      if (root.turn.state === "failed")
        noteModel(id);
      const wasAsked = ended?.state !== "finished" || ended.lastText !== undefined;
      tell(id, { type: "turn-ended", end: wasAsked ? toEnd(root) : undefined });
    }
    const before = known()?.subagents ?? [];
    const isAwaited = (worker) => !known()?.sinceMessage.fromRun || isActive(sessions.get(worker)) && worker !== id;
    const ids = known()?.isCatchingUp ? before : workers.filter(isAwaited).toSorted();
    const abortedBy = ended?.state === "aborted" && sessionId !== id ? ended.by : undefined;
    if (abortedBy || ids.join() !== before.toSorted().join())
      tell(id, { type: "subagents-changed", ids, abortedBy });
    roots.announce(id);
  }
  function onHostEvent(event) {
    const { type, sessionId } = event;
    if (type === "deleted")
      roots.remove(sessionId);
    if (type === "aborted-at-rest")
      return roots.dispatch(sessionId, { type });
    if (!FREQUENT.has(type) || stalled.size > 0 || type === "call-ended" && overdue.size > 0)
      followTree(sessionId, event);
  }
  const [stalled, overdue] = [new Set, new Set];
  roots.onChange(({ record: { id }, needs }) => {
    stalled[needs.some(({ kind }) => kind === "hung" || kind === "retrying") ? "add" : "delete"](id);
    overdue[needs.some(({ kind }) => kind === "long-command") ? "add" : "delete"](id);
  });
  function onAttention(event) {
    const { item } = event;
    if (item.kind === "problem" || shutdown.aborted)
      return;
    const { id, sessionId } = item;
    if (item.kind === "question" && event.type === "opened")
      tell(sessionId, { type: "question-opened", question: keepQuestion(id, sessionId, item.subquestions) });
    if (item.kind === "question" && event.type === "closed") {
      const { turn } = sessions.get(sessionId);
      tell(sessionId, { type: "question-closed", id, isLost: turn.state === "aborted" && turn.by === "host" });
    }
    roots.announce(sessions.rootOf(sessionId).id);
  }
  host.sessions.onEvent(onHostEvent);
  sessions.onChange(({ root }) => queueMicrotask(() => void boundary("following a tree", () => followTree(root.id))));
  sessions.onHung(({ sessionId, silentMs }) => {
    if (sessionId !== rootOf(sessionId))
      return followTree(sessionId);
    const { turn } = sessions.get(sessionId);
    noteModel(sessionId);
    tell(sessionId, { type: "hung", silentMs, isInCall: turn.state === "running" && turn.calls.length > 0 });
  });
  sessions.onOverdue((sessionId) => followTree(sessionId));
  attention.onEvent(onAttention);
  host.sessions.onHumanMessage((message) => {
    const event = { type: "person-wrote", fromRun: host.isRun || message.fromRun === true };
    if (!isMarkedByPlugin(message))
      roots.dispatch(message.sessionId, event, "anywhere");
  });
  host.calls.onStep(({ sessionId, cost }) => {
    const id = rootOf(sessionId);
    if (id)
      roots.spend(id, cost);
  });
  host.calls.onCall(({ sessionId }) => {
    if (roots.find(sessionId)?.record.sinceMessage.outage)
      roots.dispatch(sessionId, { type: "call-ended" });
  });
  activity.on((done) => {
    if (done.type === "own-call")
      roots.dispatch(sessions.rootOf(done.sessionId).id, { type: "spent", cost: done.cost });
    if (done.type === "intervention" && done.action === "refused")
      tell(done.sessionId, { type: "refused" });
  });
  shutdown.addEventListener("abort", () => void boundary("saving the records", () => roots.dispatchToAll({ type: "unloaded" })));
}
function toEnd({ turn }) {
  if (turn.state === "idle" || turn.state === "running")
    return;
  const { since: at, ...end } = turn;
  if (end.state !== "aborted")
    return { ...end, at };
  return end.by === "host" ? { state: "cut", at } : { state: "aborted", by: end.by, at };
}

// src/core/roots/neighbours.ts
var mayHaveWrittenSince = ({ seenAt, sinceMessage: { end, work } }, since) => work.mayHaveWritten && Math.max(seenAt, end?.at ?? 0) >= since;
function neighboursOf(roots, { files, paths }) {
  const inCheckoutSince = (since) => files.peekSince(since).filter(({ record }) => record.worktree === paths.root);
  return {
    hadCompany: (id, since) => roots.onDisk(() => inCheckoutSince(since))?.some(({ record, isWorking }) => record.id !== id && (isWorking || mayHaveWrittenSince(record, since))) ?? true,
    isFolderBusy: () => roots.all().some(({ record }) => mayGoOn(record) && roots.held(record.id)) || inCheckoutSince(Infinity).some(({ record, isLookedAfter }) => isLookedAfter && mayGoOn(record)),
    peek(id) {
      const record = roots.held(id);
      return record ? { record, isLookedAfter: true } : files.peek(id);
    }
  };
}

// src/core/roots/alarms.ts
var NEAR_MS = 1e4;
function createAlarms(shutdown, mustWait, ring) {
  const near = new Map;
  const far = new Map;
  let isLooking = false;
  function set(id, at) {
    near.get(id)?.();
    near.delete(id);
    far.delete(id);
    if (at === undefined)
      return;
    const ms = Math.max(0, at - Date.now());
    if (ms > NEAR_MS)
      return far.set(id, at), lookLater();
    const onTimer = () => Date.now() < at ? set(id, at) : (near.delete(id), ring(id));
    near.set(id, onTime(shutdown, ms, onTimer, mustWait));
  }
  function lookLater() {
    if (isLooking || far.size === 0)
      return;
    isLooking = true;
    onTime(shutdown, NEAR_MS, () => {
      isLooking = false;
      const horizon = Date.now() + NEAR_MS;
      for (const [id, at] of far)
        if (at <= horizon)
          set(id, at);
      lookLater();
    });
  }
  return { set };
}

// src/core/roots/take-over.ts
var ARRIVAL_MS = 5000;
function takeOver(draft) {
  const { record, now } = draft;
  const since = record.sinceMessage;
  since.examining = record.isEndHeld = undefined;
  if (since.findings.check?.mayGoBack && !since.plan?.triedAt && !since.isSettled) {
    record.check = since.plan = since.findings.check = undefined;
    since.work.wroteSinceCheck = true;
  }
  if (since.findings.reading?.hasLostTask && !since.plan?.triedAt && !since.isSettled)
    since.plan = since.findings.reading = undefined;
  const { plan } = since;
  if (isHandedOver(plan))
    plan.dueAt = now + ARRIVAL_MS;
  if (plan)
    plan.phase = "waiting";
  if (isAtWork(record) || wasCutInTurn(record) && !plan?.triedAt)
    catchUp(draft);
}
function endCatchUp(draft, result) {
  const { record } = draft;
  if (result === "followed")
    record.wasUnloaded = undefined;
  else {
    if (isAtWork(record))
      cut(draft);
    record.subagents = [];
  }
  record.isCatchingUp = record.stopping = undefined;
  if (result !== "host-error")
    return;
  if (draft.away === "on")
    giveUp(draft, "host-error");
  else
    settle(record);
}

// src/core/roots/apply-event.ts
var CALLS_THAT_END_AN_OUTAGE = 5;
function applyEvent2(draft, event) {
  const { record } = draft;
  const since = record.sinceMessage;
  switch (event.type) {
    case "person-wrote":
      return startAnew(record, event);
    case "turn-started":
      return record.inTurn ? undefined : startTurn(draft);
    case "turn-ended":
      return endTurn(draft, event.end);
    case "subagents-changed":
      return changeSubagents(draft, event);
    case "spent":
      since.cost += event.cost;
      return;
    case "model-failed":
      since.failedModel = event.model;
      return;
    case "call-ended":
      return countCall(record);
    case "question-opened":
      return openQuestion(record, event);
    case "question-closed":
      return closeQuestion(draft, event);
    case "deferred":
      return defer(record, event.question);
    case "question-answered":
      return takeAnswer(record, event);
    case "question-called":
      return noteCall(record, event);
    case "dismissed":
      return dismiss(record, event.at);
    case "task-given":
      record.task = { ...event.task, isOpen: true };
      return;
    case "task-renewed":
      record.task &&= { ...record.task, isOpen: true };
      Object.assign(since, { budgetStop: undefined, isSettled: false });
      return makePlan(draft, { kind: "resume", text: event.text, step: { action: "resumed", reason: "renewed" } });
    case "task-ended":
      record.task &&= { name: record.task.name, check: event.mayBeMended ? record.task.check : undefined };
      return isAtWork(record) ? undefined : settle(record);
    case "watched":
      record.isWatched = true;
      return;
    case "refused":
      since.refusals++;
      return;
    case "noted":
      Object.assign(since.work, event.facts);
      return;
    case "end-held":
      record.isEndHeld = event.isHeld || undefined;
      return;
    case "aborted-at-rest":
      return record.inTurn || since.isSettled ? undefined : endTurn(draft, { state: "aborted", by: "user", at: draft.now });
    case "examined":
      return takeFindings(record, event.findings);
    case "limit-used":
      return use(record, event.limit, event.by);
    case "user-called":
      since.called = [...new Set([...since.called, event.key])];
      since.unsent = { ...since.unsent, ...event.unsent && { [event.key]: event.unsent } };
      return keepUnsent(record, (key) => key !== event.key || event.unsent !== undefined);
    case "unloaded":
      keepUnsent(record, (key) => since.unsent?.[key] === "held-back");
      if (isAtWork(record) || since.plan?.triedAt)
        record.wasUnloaded = true;
      else if (since.fromRun)
        settle(record);
      return;
    case "taken-over":
      return takeOver(draft);
    case "caught-up":
      return record.isCatchingUp && endCatchUp(draft, event.result);
    case "hung":
    case "looping":
    case "situation-changed":
    case "timer":
  }
}
function startAnew(record, { fromRun }) {
  if (record.isCatchingUp)
    Object.assign(record, { inTurn: false, subagents: [], questions: [], isCatchingUp: undefined });
  const work = carriedWork(record);
  if (record.task && !record.task.check)
    record.task.isOpen = undefined;
  if (record.check && record.sinceMessage.isSettled && !isAtWork(record))
    record.check.isSeen = true;
  record.sinceMessage = { ...newRecord(record.id).sinceMessage, work, fromRun: fromRun || undefined };
}
function carriedWork(record) {
  const { work, examining, plan, isSuspended } = record.sinceMessage;
  const { status = "passed", weakened = [] } = record.check ?? {};
  const isOver = hasEndedWell(record) && !examining && !plan && !isSuspended;
  if (isOver && status === "passed" && weakened.length === 0)
    return { wroteSinceCheck: work.wroteSinceCheck };
  const sentBackAt = isAtWork(record) || examining || weakened.length > 0 ? work.sentBackAt : undefined;
  return { ...work, sentBackAt, lostSubagent: undefined };
}
function takeFindings(record, { result, ...findings }) {
  const since = record.sinceMessage;
  if (!since.examining || !findings[since.examining])
    return;
  since.examining = undefined;
  Object.assign(since.findings, findings);
  record.check = result ?? record.check;
  if (result)
    since.work.wroteSinceCheck = undefined;
  const verdict = findings.reading?.verdict;
  if ((verdict === "done" || verdict === "unfinished") && !since.isReminderOpen)
    since.asked = undefined;
}
function changeSubagents(draft, { ids, abortedBy }) {
  const { record, now } = draft;
  if (!isAtWork(record))
    record.workSince = now;
  if (ids.length > 0 && hasEndedWell(record))
    checkAgain(record);
  record.subagents = ids;
  if (abortedBy === "user" && !record.inTurn)
    record.sinceMessage.wasAborted = true;
  if (abortedBy === "host" && !record.inTurn)
    cut(draft);
  if (abortedBy === "companion" && record.stopping?.reason === "budget")
    reportStop(draft);
}
function checkAgain({ sinceMessage: since }) {
  if (since.plan)
    return;
  since.findings.check = since.examining = undefined;
  if (!since.gaveUp)
    since.isSettled = false;
}
function countCall({ inTurn, sinceMessage: since }) {
  if (!since.outage || ++since.outage.calls < CALLS_THAT_END_AN_OUTAGE)
    return;
  since.outage = undefined;
  if (inTurn && since.end?.state === "failed")
    since.end = undefined;
}
function dismiss(record, at) {
  const since = record.sinceMessage;
  const keys = recordedNeeds(record).flatMap(({ key, isOnHold }) => isOnHold || (since.end?.at ?? 0) > at ? [] : key);
  since.dismissed = [...since.dismissed ?? [], ...keys, ...record.isCatchingUp ? ["cut"] : []];
  keepOnly(record, record.undecided.filter((question) => question.at > at));
  if (record.isCatchingUp)
    record.questions = [];
  record.dismissedAt = at;
}

// src/core/roots/next-action.ts
function nextAction(before, event, situation, { rules, waitMs }) {
  const record = structuredClone(before);
  const { now, keyAt, leftAt } = situation;
  record.personAt = Math.max(record.personAt, keyAt, event.type === "person-wrote" && !event.fromRun ? now : 0);
  const personUntil = record.personAt > 0 && record.personAt >= leftAt ? record.personAt + waitMs : 0;
  const draft = { ...situation, record, actions: [], personUntil };
  if (event.type !== "result")
    applyEvent2(draft, event);
  else if (event.turn === record.turn)
    takeResult(draft, event.result);
  if (isAtWork(record) && !record.isCatchingUp)
    watchWork(draft, event, rules);
  followUp(draft, rules);
  if (event.type === "timer")
    takeTimer(draft);
  const since = record.sinceMessage;
  const needs = recordedNeeds(record);
  const stands = (key) => needs.some((need) => need.key === key);
  since.called = since.called.filter(stands);
  keepUnsent(record, stands);
  if (since.dismissed && !record.isCatchingUp)
    since.dismissed = since.dismissed.filter(stands);
  return {
    record,
    actions: draft.actions,
    wakeAt: wakeAt(draft),
    resumeAt: since.plan && resumeTime(draft, since.plan)
  };
}
var firstSaid = (rules, ask) => rules.reduce((said, rule) => said ?? ask(rule), undefined);
function watchWork(draft, event, rules) {
  const { record, actions, now, personUntil } = draft;
  record.seenAt = now;
  const said = firstSaid(rules, (rule) => rule.atWork?.(record, event, { ...draft, hasPerson: now < personUntil }));
  if (!said)
    return;
  const { step, limit, withSubagents = false } = said;
  if (limit)
    use(record, limit, 1);
  if (step.action === "stopped")
    record.stopping = step;
  actions.push(step.action === "stopped" ? { type: "stop", withSubagents } : { type: "report", step });
}
var openEnd = ({ inTurn, isCatchingUp, sinceMessage: { end, isSettled } }) => inTurn || isCatchingUp || isSettled ? undefined : end;
function followUp(draft, rules) {
  const { record, away } = draft;
  const end = openEnd(record);
  const { plan } = record.sinceMessage;
  if (!end || isHandedOver(plan))
    return;
  if (plan)
    followSwitches(draft, plan);
  else
    followSwitchesWithNoPlan(draft, end);
  if (away !== "on" || record.sinceMessage.isSettled)
    return;
  const verdict = firstSaid(rules, (rule) => rule.afterTurn?.(record, end, draft));
  if (verdict?.kind === "rest")
    return settle(record);
  if (verdict?.kind === "give-up" && !plan?.triedAt)
    return giveUp(draft, verdict.reason, verdict.amount);
  if (plan || record.sinceMessage.examining)
    return;
  if (verdict?.kind === "examine") {
    record.sinceMessage.examining = verdict.what;
    draft.actions.push({ type: "examine", what: verdict.what });
  } else if (verdict?.kind === "resume")
    makePlan(draft, verdict);
  else if (!isAtWork(record))
    settle(record);
}
function followSwitchesWithNoPlan(draft, end) {
  const { record, away, now } = draft;
  const since = record.sinceMessage;
  const isPending = (since.isSuspended || since.examining !== undefined) && now - end.at < TOO_LATE_MS;
  if (isPending && since.isSuspended)
    record.seenAt = now;
  since.isSuspended = isPending && away === "paused" || undefined;
  if (away !== "on")
    since.examining = undefined;
  if (record.task && (since.wasAborted || end.state === "aborted" && end.by === "user"))
    return settle(record);
  if (!since.isSuspended && !isAtWork(record) && isTooOld(Math.max(end.at, record.seenAt), draft))
    settle(record);
}
function wakeAt(draft) {
  const { record } = draft;
  const end = openEnd(record);
  if (end && record.sinceMessage.plan)
    return wakeTime(draft, record.sinceMessage.plan);
  if (record.task?.isOpen)
    return;
  if (end && record.sinceMessage.isSuspended)
    return end.at + TOO_LATE_MS;
  return end && !isAtWork(record) && !record.sinceMessage.examining ? Math.max(end.at, record.seenAt) + RECENT_MS : undefined;
}

// src/core/roots/actions.ts
async function stop(host, sessions, rootId, withSubagents) {
  const { root, descendants } = sessions.treeOf(rootId);
  for (const { id } of [root, ...withSubagents ? descendants : []])
    if (sessions.get(id).turn.state === "running")
      await host.stop(id);
}
async function look(host, rootId, { plan, endedAt }, canUse) {
  if (plan.model && plan.triedAt === undefined && !await canUse(plan.model))
    return "no-such-model";
  for await (const newest of host.transcriptPages(rootId)) {
    const isOurs = (message) => message.role === "user" && message.at >= (plan.triedAt ?? Infinity) && message.text.startsWith(TEXT_PREFIX);
    if (newest.some(isOurs))
      return "already-sent";
    const isWork = (message) => message.role === "assistant" || message.role === "user" && !message.synthetic;
    const wentOn = newest.some((message) => message.at > endedAt && isWork(message));
    return wentOn ? "gone-on-elsewhere" : "untouched";
  }
  return "untouched";
}
async function catchUp2(host, record) {
  const ask = (id) => host.catchUp(id, record.wasUnloaded === true);
  const root = record.inTurn || wasCutInTurn(record) ? await ask(record.id) : undefined;
  const below = await Promise.all(record.subagents.filter((id) => !root || id !== record.id).map(ask));
  return root ?? (below.includes("cut") ? "cut" : "followed");
}

// src/core/roots/perform.ts
function createPerformer({ host, sessions, activity, log, shutdown }, { dispatch, remove, recordOf, promptsOf }) {
  let feature = { canUse: async () => false, examine: async () => ({}) };
  const examinations = new Map;
  async function perform(record, action) {
    const { id, turn } = record;
    const hostFailed = (error) => log.warn(`Away mode could not act in session ${id}`, error);
    const settleWith = async (attempt) => dispatch(id, { type: "result", turn, result: await attempt.catch((error) => (hostFailed(error), "host-error")) });
    switch (action.type) {
      case "report":
        return activity.emit({ type: "intervention", sessionId: action.sessionId ?? id, ...action.step });
      case "stop":
        return stop(host.sessions, sessions, id, action.withSubagents).catch((error) => {
          hostFailed(error);
          activity.emit({ type: "intervention", sessionId: id, action: "gave-up", reason: "host-error" });
        });
      case "look":
        return settleWith(look(host.sessions, id, action, feature.canUse));
      case "resume": {
        const { quoted, model, isCompaction } = action.plan;
        const text = [action.plan.text, quoted].filter(Boolean).join(`
`);
        const sending = isCompaction ? host.sessions.compact(id) : host.sessions.resume(id, text, model);
        return settleWith(sending.then((isSent) => isSent ? "sent" : "undo-open"));
      }
      case "examine": {
        const examination = new AbortController;
        if (recordOf(id)?.sinceMessage.examining !== action.what)
          return;
        examinations.set(id, examination);
        const findings = await feature.examine(action.what, record, AbortSignal.any([examination.signal, shutdown]));
        return examination.signal.aborted ? undefined : dispatch(id, { type: "examined", findings });
      }
      case "catch-up":
        for (let tries = 1;!shutdown.aborted; tries++) {
          const result = await catchUp2(host.sessions, record).catch(hostFailed);
          if (result === "gone")
            return remove(id);
          if (result || tries === HOST_TRIES)
            return caughtUp(record, result ?? "host-error");
          await pause(shutdown, HOST_RETRY_MS);
        }
    }
  }
  function caughtUp({ id, questions }, result) {
    const open = promptsOf(id).filter(({ kind }) => kind === "question");
    for (const question of questions.filter((asked) => !open.some((prompt) => prompt.id === asked.id))) {
      const isLost = !open.some(({ sessionId }) => sessionId === question.sessionId);
      dispatch(id, { type: "question-closed", id: question.id, isLost });
    }
    const { isActive, workers } = sessions.treeOf(id);
    dispatch(id, { type: "caught-up", result: isActive ? "followed" : result });
    dispatch(id, { type: "subagents-changed", ids: workers });
  }
  return {
    perform,
    use: (given) => void (feature = given),
    callOffExamination(rootId) {
      examinations.get(rootId)?.abort();
      examinations.delete(rootId);
    }
  };
}

// src/core/roots/runner.ts
var SAVE_COST_MS = 1e4;
function createRoots(input) {
  const { sessions, attention, away, tui, files, tellUser, log, boundary, shutdown } = input;
  const entries = expiringMap({ max: 1000, ttlMs: Infinity });
  const changes = createFeed(boundary, "a root's new standing");
  const rootOf = (sessionId) => sessions.rootOf(sessionId).id;
  let policy = { rules: [], waitMs: 0 };
  let hasToldOfDisk = false;
  const alarms = createAlarms(shutdown, tui.lastPublishFailed, (id) => boundary("a root's timer", () => dispatch(id, { type: "timer" })));
  const performer = createPerformer(input, { dispatch, remove, promptsOf, recordOf: (id) => entries.peek(id)?.record });
  function onDisk(work) {
    try {
      return work();
    } catch (error) {
      if (hasToldOfDisk || !away.isOn())
        return void log.debug(`a record was not saved: ${describeError(error)}`);
      hasToldOfDisk = true;
      return void tellUser(`Away mode cannot save its records (${describeError(error)}), so a restart would drop its plans.`);
    }
  }
  function held(id) {
    const entry = entries.peek(id);
    if (!entry?.hasLease)
      return;
    if (!onDisk(() => files.isTakenByAnother(id)) || entry.savedAt === undefined)
      return entry.record;
    forget(id, "taken");
    return;
  }
  function forget(id, isGone = "deleted") {
    performer.callOffExamination(id);
    alarms.set(id, undefined);
    entries.peek(id)?.cancelCostSave?.();
    if (entries.delete(id))
      changes.emit({ record: newRecord(id), needs: [], resumeAt: undefined, isGone });
  }
  function dispatch(id, event, take) {
    if (shutdown.aborted && event.type !== "unloaded")
      return;
    const own = held(id);
    if (own || !take)
      return own && step(own, event);
    const saved = onDisk(() => files.take(id, take === "anywhere"));
    if (!saved)
      return take === "anywhere" ? step(entries.peek(id)?.record ?? newRecord(id), event) : undefined;
    const at = onDisk(() => files.takeDismissal(id));
    const [first = event, ...rest] = [
      ...isOpen(saved) || event.type === "taken-over" ? [{ type: "taken-over" }] : [],
      ...at ? [{ type: "dismissed", at }] : [],
      ...event.type === "taken-over" ? [] : [event]
    ];
    step(saved, first);
    for (const next of rest)
      dispatch(id, next, take);
  }
  function step(before, event) {
    const { id } = before;
    const title = sessions.get(id).title || before.title;
    const situation = {
      ...away.situation(),
      now: Date.now(),
      keyAt: input.keyAt(id),
      totalCost: policy.totalCost?.(),
      random: Math.random()
    };
    const { record, actions, wakeAt, resumeAt } = nextAction({ ...before, title, worktree: input.paths.root }, event, situation, policy);
    const savedAt = onDisk(() => (files.save(record), situation.now));
    const isSaved = savedAt !== undefined;
    const hasLease = isOpen(record) || !isSaved || !onDisk(() => (files.release(id), true));
    entries.peek(id)?.cancelCostSave?.();
    entries.set(id, { record, resumeAt, needs: [], hasLease, savedAt });
    if (!record.sinceMessage.examining || actions.some(({ type }) => type === "examine"))
      performer.callOffExamination(id);
    alarms.set(id, wakeAt);
    if (shutdown.aborted)
      return;
    announce(id);
    for (const action of actions)
      boundary(`the action ${action.type}`, () => performer.perform(record, action));
  }
  function spend(id, cost) {
    const [entry, now] = [entries.peek(id), Date.now()];
    const isFresh = entry && held(id)?.inTurn && now - (entry.savedAt ?? 0) < SAVE_COST_MS;
    if (!isFresh || policy.hasSessionBudget && away.situation().hasLimits)
      return dispatch(id, { type: "spent", cost }, "anywhere");
    const { sinceMessage } = entry.record;
    entry.record = { ...entry.record, seenAt: now, sinceMessage: { ...sinceMessage, cost: sinceMessage.cost + cost } };
    const save = () => void boundary("saving a cost", () => dispatch(id, { type: "spent", cost: 0 }));
    entry.cancelCostSave ??= after(shutdown, SAVE_COST_MS, save);
  }
  function announce(id) {
    if (shutdown.aborted)
      return;
    const entry = entries.peek(id) ?? {
      record: newRecord(id),
      resumeAt: undefined,
      needs: [],
      hasLease: false
    };
    const { root, descendants } = sessions.treeOf(id);
    entry.needs = needsOf(entry.record, root.id === id ? [root, ...descendants] : [], promptsOf(id));
    if (entry.needs.length > 0 && !entries.has(id))
      entries.set(id, entry);
    if (entries.has(id))
      changes.emit(entry);
  }
  function promptsOf(id) {
    const prompts = attention.items().filter((item) => item.kind !== "problem");
    const members = new Set([...new Set(prompts.map(({ sessionId }) => sessionId))].filter((each) => rootOf(each) === id));
    return prompts.filter(({ sessionId }) => members.has(sessionId));
  }
  function remove(id) {
    onDisk(() => files.remove(id));
    forget(id);
  }
  const roots = {
    recordOf: (sessionId) => entries.peek(rootOf(sessionId))?.record ?? newRecord(rootOf(sessionId)),
    all: () => entries.values(),
    onChange: changes.on,
    tell: (sessionId, event) => dispatch(rootOf(sessionId), event, "resting"),
    noteTask: (id, task) => dispatch(id, { type: "task-given", task }, "anywhere"),
    recover(id) {
      dispatch(id, { type: "turn-started" }, "anywhere");
      dispatch(id, { type: "taken-over" });
    },
    reconsider: () => entries.values().forEach(({ record }) => isAtWork(record) && dispatch(record.id, { type: "situation-changed" })),
    follow(given, canUse, examine) {
      policy = given;
      performer.use({ canUse, examine });
    }
  };
  const dispatchToAll = (event) => entries.values().forEach(({ record }) => dispatch(record.id, event));
  return {
    ...roots,
    dispatch,
    spend,
    held,
    announce,
    remove,
    forget,
    onDisk,
    dispatchToAll,
    find: (id) => entries.peek(id)
  };
}
var isOpen = (record) => mayGoOn(record) || record.undecided.length > 0 || record.sinceMessage.unsent !== undefined;

// src/core/roots/index.ts
var LEAVING_MS = 1500;
function startRoots(given) {
  const { host, sessions, paths, switches, tui, savesText, tellUser } = given;
  const instanceId = crypto.randomUUID();
  const keyPresses = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  const files = openRecordFiles({
    folder: recordsFolder(paths),
    instanceId,
    host: host.name,
    directory: paths.directory,
    savesText,
    tellUser
  });
  const shutdown = AbortSignal.any([given.shutdown, given.replaced]);
  setMaxListeners(0, shutdown);
  const input = { ...given, shutdown, files, keyAt: (rootId) => keyPresses.get(rootId) ?? 0 };
  const roots = createRoots(input);
  feedRoots(roots, input);
  holdEnds(roots, input);
  switches.onChange(() => roots.dispatchToAll({ type: "situation-changed" }));
  tui.onInput((sessionId) => {
    if (Math.abs(Date.now() - switches.situation().leftAt) < LEAVING_MS)
      return;
    const { id } = sessions.rootOf(sessionId);
    notePerson(id);
    roots.dispatch(id, { type: "situation-changed" });
  });
  const lookElsewhere = followElsewhere(roots, input);
  const notePerson = (rootId) => void keyPresses.set(rootId, Date.now());
  return {
    roots: { ...roots, ...neighboursOf(roots, input) },
    files,
    lookElsewhere,
    notePerson,
    isAutomatic: watchAutomaticMessages(roots, input),
    ...keepLease(roots, input, instanceId)
  };
}

// src/core/sessions/hangs.ts
var CHECKS_PER_STALL = 10;
var LONGEST_CHECK_MS = 30000;
var LONGEST_STALLS = 4;
var TIMEOUT_GRACE_MS = 5000;
var hangCheckMs = (stallMs) => Math.ceil(Math.min(stallMs / CHECKS_PER_STALL, LONGEST_CHECK_MS));
function createHangFinder(stallMs, get) {
  let silences = new Map;
  return (active, now) => {
    const before = silences;
    silences = new Map;
    const withWorkBelow = ancestorsOf(active.filter(isActive), get);
    return active.flatMap(({ id, prompts, turn }) => {
      if (turn.state !== "running" || prompts.length > 0 || withWorkBelow.has(id))
        return [];
      if (turn.retry && turn.retry.nextAttemptAt > now)
        return [];
      const last = before.get(id);
      const silentMs = last?.progressAt === turn.progressAt ? last.silentMs + hangCheckMs(stallMs) : 0;
      const longestTimeout = Math.max(0, ...turn.calls.map(({ timeoutMs = 0 }) => timeoutMs));
      const allowedMs = allowedSilence(stallMs, turn.hasUnseenArguments ? Infinity : longestTimeout);
      if (silentMs >= allowedMs)
        return [{ sessionId: id, silentMs }];
      silences.set(id, { progressAt: turn.progressAt, silentMs });
      return [];
    });
  };
}
var allowedSilence = (stallMs, timeoutMs) => timeoutMs >= stallMs ? Math.min(timeoutMs + TIMEOUT_GRACE_MS, LONGEST_STALLS * stallMs) : stallMs;
function ancestorsOf(sessions, get) {
  const ancestors = new Set;
  for (const session of sessions)
    for (let id = session.parentId;id && !ancestors.has(id); id = get(id).parentId)
      ancestors.add(id);
  return ancestors;
}

// src/core/sessions/long-commands.ts
function createOverdueFinder(stallMs) {
  let ages = new Map;
  return (active, now) => {
    const before = ages;
    ages = new Map;
    return active.flatMap((session) => {
      const { id: sessionId, turn, commands, prompts } = session;
      const overdue = { ...session.overdue };
      function age(id, firstMs, addMs, mayBeOverdue) {
        const key = `${sessionId} ${id}`;
        const ms = before.has(key) ? before.get(key) + addMs : firstMs;
        ages.set(key, ms);
        if (mayBeOverdue && ms >= LONGEST_STALLS * stallMs)
          overdue[id] ??= { at: now, ms };
      }
      for (const { id, since } of commands)
        age(id, now - since, hangCheckMs(stallMs), true);
      if (turn.state === "running")
        for (const { id, isSubagent } of turn.calls)
          age(id, 0, prompts.length > 0 ? 0 : hangCheckMs(stallMs), !isSubagent && now - turn.progressAt < stallMs);
      return Object.keys(overdue).length > Object.keys(session.overdue).length ? [{ ...session, overdue }] : [];
    });
  };
}

// src/core/sessions/wake-ups.ts
var WAKE_UP_MS = 5000;
function awaitingWakeUps(get, apply, shutdown) {
  const delayed = new Map;
  function wokenBy(event) {
    const { type, sessionId } = event;
    const isResult = type === "turn-ended" && event.end.state !== "aborted";
    const id = type === "command-ended" ? sessionId : isResult && get(sessionId).parentId;
    return id && get(id).turn.state !== "running" ? id : undefined;
  }
  function take(id) {
    const found = delayed.get(id);
    found?.cancel();
    delayed.delete(id);
    return found?.event;
  }
  function release(id) {
    const event = take(id);
    if (event)
      apply(event);
  }
  return (event) => {
    const { type, sessionId } = event;
    if (type === "turn-started" || type === "deleted")
      take(sessionId);
    const wakes = wokenBy(event);
    const id = type === "command-ended" ? event.commandId : sessionId;
    if (wakes)
      delayed.set(id, { event, wakes, cancel: after(shutdown, WAKE_UP_MS, () => release(id)) });
    else
      apply(event);
    if (type === "turn-started") {
      for (const [other, held] of delayed)
        if (held.wakes === sessionId)
          release(other);
    }
  };
}

// src/core/sessions/index.ts
var MAX_DEPTH = 32;
function watchSessions(port, { boundary, shutdown }, stallMs) {
  const active = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  const inactive = expiringMap({ max: 200, ttlMs: WEEK_MS });
  const stalled = new Set;
  let stopStallChecks;
  const changes = createFeed(boundary, "a session's new state");
  const descriptions = createFeed(boundary, "a session's new title");
  const fileChanges = createFeed(boundary, "changed files");
  const turnEnds = createFeed(boundary, "the end of a turn");
  const deletions = createFeed(boundary, "a deleted session");
  const hangs = createFeed(boundary, "a hung session");
  const overdues = createFeed(boundary, "a long command");
  const get = (id) => active.peek(id) ?? inactive.get(id) ?? newSession(id);
  const findHangs = createHangFinder(stallMs, get);
  const findOverdue = createOverdueFinder(stallMs);
  function store(session) {
    const [into, outOf] = isActive(session) || session.commands.length > 0 ? [active, inactive] : [inactive, active];
    outOf.delete(session.id);
    into.set(session.id, session);
    if (stallMs > 0 && into === active)
      stopStallChecks ??= every(shutdown, hangCheckMs(stallMs), findStalls);
  }
  function rootOf(session, depth = 0) {
    return session.parentId && depth < MAX_DEPTH ? rootOf(get(session.parentId), depth + 1) : session;
  }
  function treeOf(sessionId, stalledBy = stallMs > 0 ? Date.now() - stallMs : -Infinity) {
    const root = rootOf(get(sessionId));
    const descendants = active.values().filter((other) => other !== root && rootOf(other).id === root.id);
    const workers = [root, ...descendants].filter((member) => member !== root && isActive(member) || awaitedCommands(member, root).length > 0).map(({ id }) => id);
    return {
      root,
      descendants,
      workers,
      isActive: isActive(root) || workers.length > 0,
      status: statusOf(root, descendants, stalledBy)
    };
  }
  function announce(tree) {
    if (tree.status.state === "stalled")
      stalled.add(tree.root.id);
    else
      stalled.delete(tree.root.id);
    changes.emit(tree);
  }
  function findStalls() {
    const roots = new Set(active.values().map((session) => rootOf(session).id));
    for (const tree of Array.from(roots, (id) => treeOf(id)))
      if (tree.status.state === "stalled" && !stalled.has(tree.root.id))
        announce(tree);
    for (const hang of findHangs(active.values(), Date.now())) {
      const { turn, ...session } = get(hang.sessionId);
      if (turn.state === "running")
        store({ ...session, turn: { ...turn, hungMs: hang.silentMs } });
      hangs.emit(hang);
    }
    for (const session of findOverdue(active.values(), Date.now())) {
      const before = keyOf(treeOf(session.id).status);
      store(session);
      const tree = treeOf(session.id);
      if (keyOf(tree.status) !== before)
        announce(tree);
      overdues.emit(session.id);
    }
    if (roots.size > 0)
      return;
    stopStallChecks?.();
    stopStallChecks = undefined;
  }
  function apply(event) {
    const { type, sessionId } = event;
    const before = get(sessionId);
    const after = applyEvent(before, event, Date.now());
    if (stalled.size === 0 && !canChangeTree(before, event))
      return store(after);
    const treeId = after.parentId ?? before.parentId ?? sessionId;
    const { root, status } = treeOf(treeId, -Infinity);
    const announced = stalled.has(root.id) ? "stalled" : keyOf(status);
    store(after);
    if (type === "deleted")
      inactive.delete(sessionId);
    if (type === "described" && (after.title !== before.title || after.parentId !== before.parentId))
      descriptions.emit(after);
    const tree = treeOf(treeId);
    if (keyOf(tree.status) !== announced)
      announce(tree);
  }
  const applyInOrder = awaitingWakeUps(get, apply, shutdown);
  port.onEvent((event) => {
    if (event.type === "files-changed")
      return fileChanges.emit(event);
    applyInOrder(event);
    if (event.type === "turn-ended")
      turnEnds.emit(event);
    if (event.type === "deleted")
      deletions.emit(event.sessionId);
  });
  return {
    get,
    rootOf: (sessionId) => rootOf(get(sessionId)),
    treeOf: (sessionId) => treeOf(sessionId),
    onChange: changes.on,
    onDescribed: descriptions.on,
    onFilesChanged: fileChanges.on,
    onTurnEnd: turnEnds.on,
    onDeleted: deletions.on,
    onHung: hangs.on,
    onOverdue: overdues.on
  };
}
var keyOf = (status) => status.state === "waiting" ? status.prompt.id : status.state;
function canChangeTree({ turn }, event) {
  if (turn.state !== "running" || turn.retry || turn.calls.some(({ isSubagent }) => isSubagent))
    return true;
  if (event.type === "call-started")
    return event.call.isSubagent;
  return event.type !== "progress" && event.type !== "call-ended" && event.type !== "unseen-arguments";
}

// src/core/switches/file.ts
import { readFileSync as readFileSync3, statSync as statSync4 } from "node:fs";
import { join as join7 } from "node:path";
var MAX_BYTES2 = 4096;
var resumeId = optional(string());
var Content = pipe(string(), parseJson(), variant("on", [
  object({ on: picklist(["nothing", "pause"]), resumeId }),
  object({
    on: literal("away"),
    since: optional(number()),
    leftAt: optional(number()),
    until: pipe(number(), maxValue(8640000000000000)),
    resumeId
  })
]));
var REPAIR_HINT = 'Run "companion pause off" or "companion pause on" to write it anew, or delete it.';
var switchFile = ({ storeDir }) => join7(storeDir, "switches.json");
function readSwitches(file, last) {
  const unreadable = (cause) => ({
    stored: { on: "pause" },
    problem: `${file} cannot be read (${cause}), so this project counts as paused.`
  });
  try {
    const stats = statSync4(file, { throwIfNoEntry: false });
    if (!stats)
      return { stored: { on: "nothing" } };
    const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    if (last?.stamp === stamp)
      return last;
    if (!stats.isFile())
      return unreadable("it is not a regular file");
    const parsed = safeParse(Content, stats.size > MAX_BYTES2 ? "" : readFileSync3(file, "utf8"));
    return parsed.success ? { stored: parsed.output, stamp } : unreadable("it is damaged");
  } catch (error) {
    const isAbsent = errorCode(error) === "ENOTDIR" || errorCode(error) === "ENOENT";
    return isAbsent ? { stored: { on: "nothing" } } : unreadable(describeError(error));
  }
}
function writeSwitches(file, stored) {
  try {
    writeWhole(file, JSON.stringify(stored), true);
    return;
  } catch (error) {
    return `${file} cannot be written (${describeError(error)}).`;
  }
}

// src/core/switches/messages.ts
var awayUnavailable = (problem = "") => `Away mode cannot be switched on until the config is mended and OpenCode is restarted. ${problem}`.trimEnd();
var AWAY_KEPT_ON = 'The config keeps away mode on ("awayMode": true). Pause to stop it for now, or change the config and restart OpenCode.';
var notSwitched = (problem) => `Nothing was switched: ${problem}`;

// src/core/switches/rules.ts
var AWAY_LASTS_MS = 16 * HOUR_MS;
function stateOf(stored, config, now) {
  if (stored.on === "pause")
    return { paused: true, away: false };
  if (config === "on-request" && stored.on === "away" && now < stored.until)
    return { paused: false, away: true, awayUntil: stored.until };
  return { paused: false, away: config === "always" };
}
function situationOf({ away, paused, awayUntil }, stored, config) {
  return {
    away: away ? "on" : paused ? "paused" : "off",
    hasLimits: away || config === "always",
    awaySince: stored.on === "away" && config !== "always" ? sinceOf(stored) : 0,
    awayUntil,
    leftAt: stored.on === "away" ? stored.leftAt ?? stored.until - AWAY_LASTS_MS : 0
  };
}
var sinceOf = ({ since, until }) => since ?? until - AWAY_LASTS_MS;
function afterSwitch(stored, { name, on, forMs }, now) {
  if (name === "pause" && on)
    return { on: "pause", resumeId: stored.resumeId };
  if (name === "away" && !on)
    return stored.on === "away" ? { on: "nothing", resumeId: stored.resumeId } : stored;
  const resumeId = randomHex(12);
  const since = stored.on === "away" && now < stored.until ? sinceOf(stored) : now;
  const until = forMs === undefined ? Math.max(now + AWAY_LASTS_MS, stored.on === "away" ? stored.until : 0) : now + forMs;
  if (name === "away")
    return { on: "away", since, leftAt: now, until, resumeId };
  return stored.on === "away" ? { ...stored, resumeId } : { on: "nothing", resumeId };
}

// src/core/switches/index.ts
var POLL_MS2 = 1000;
function createSwitches({ file, awayConfig, awayProblem, tellUser, boundary, shutdown }) {
  const changes = createFeed(boundary, "following a switch");
  let reading = readSwitches(file);
  let lastResumeId = reading.stored.resumeId;
  let ownPause;
  const situation = () => situationOf(state(), reading.stored, awayConfig);
  let announced = JSON.stringify(situation());
  function state() {
    const stored = stateOf(reading.stored, awayConfig, Date.now());
    const isPaused = ownPause === "unsaved" || ownPause === "from-start" && stored.awayUntil === undefined;
    return isPaused ? { paused: true, away: false } : stored;
  }
  function read() {
    reading = readSwitches(file, reading);
    const { resumeId = lastResumeId } = reading.stored;
    if (resumeId !== lastResumeId)
      ownPause = undefined;
    lastResumeId = resumeId;
  }
  function announce() {
    if (reading.problem)
      tellUser(`${reading.problem} ${REPAIR_HINT}`);
    const now = JSON.stringify(situation());
    if (now === announced)
      return;
    announced = now;
    changes.emit();
  }
  function save(wanted) {
    const { name, on } = wanted;
    if (name === "away" && on && awayConfig === "unavailable")
      return awayUnavailable(awayProblem);
    if (name === "pause" && !on && !state().paused)
      return;
    const next = afterSwitch(reading.stored, wanted, Date.now());
    const problem = next === reading.stored ? undefined : writeSwitches(file, next);
    if (!problem)
      return name === "away" && !on && awayConfig === "always" ? AWAY_KEPT_ON : undefined;
    if (name === "away" || reading.stored.on === "pause")
      return notSwitched(problem);
    ownPause = on ? "unsaved" : undefined;
    return `${on ? "Paused" : "Resumed"} in this OpenCode only, and only until it reloads: ${problem}`;
  }
  function follow() {
    read();
    announce();
  }
  every(shutdown, POLL_MS2, () => void boundary("reading the switches", follow));
  announce();
  return {
    state,
    situation,
    onChange: changes.on,
    set(wanted) {
      read();
      const problem = save(wanted);
      follow();
      return problem;
    },
    startPaused() {
      read();
      ownPause ??= "from-start";
      announce();
    }
  };
}

// src/support/build.ts
var BUILD = "49cecc001658";

// src/protocol/inbox.ts
var sessionId = string();
var texts = array(string());
var question = { sessionId, questionId: string() };
var InboxAction = variant("kind", [
  object({ kind: literal("dismiss"), sessionId, seenAt: number() }),
  object({ kind: literal("go-on"), sessionId, since: number() }),
  object({
    kind: literal("answer"),
    ...question,
    steps: array(object({ header: optional(string()), text: string(), answers: texts })),
    isByButton: optional(boolean())
  }),
  object({
    kind: literal("overrule"),
    ...question,
    steps: array(object({ text: string(), picked: texts, answers: texts }))
  })
]);
var Asked = object({
  header: optional(string()),
  text: string(),
  options: array(object({ label: string(), description: string() })),
  multiple: boolean()
});
var QueueChange = variant("kind", [
  object({ kind: literal("add"), text: string() }),
  object({ kind: literal("remove"), id: string() }),
  object({ kind: picklist(["resume", "none"]) })
]);

// src/protocol/requests.ts
var FromThisBuild = object({ build: literal(BUILD) });
var requestId = string();
var TuiRequest = variant("type", [
  object({ type: literal("hello") }),
  object({ type: literal("hold"), questionId: string() }),
  object({ type: literal("input"), sessionId: string() }),
  object({ type: literal("pause"), paused: boolean(), requestId }),
  object({ type: literal("away"), on: boolean(), check: nullish(string()), requestId }),
  object({ type: literal("away-summary"), requestId }),
  object({ type: literal("report"), isOfAllProjects: optional(boolean(), false) }),
  object({ type: literal("queue"), change: QueueChange, requestId }),
  object({ type: literal("act"), action: InboxAction, requestId }),
  object({ type: literal("read-question"), sessionId: string(), questionId: string(), requestId })
]);
// package.json
var version = "0.3.0";
// src/core/tui-presence.ts
var PING_MS = 5000;
function createPresence(ping, shutdown) {
  let state = "never-connected";
  const awaitingAnswer = new Set;
  async function answersPing() {
    const answered = new AbortController;
    const ended = AbortSignal.any([answered.signal, shutdown]);
    const due = performance.now() + PING_MS;
    awaitingAnswer.add(answered);
    ping();
    await pause(ended, PING_MS);
    if (performance.now() - due >= LATE_TIMER_MS)
      await pause(ended, PING_MS);
    awaitingAnswer.delete(answered);
    return answered.signal.aborted;
  }
  return {
    everConnected: () => state !== "never-connected",
    heard() {
      state = "connected";
      for (const answered of awaitingAnswer)
        answered.abort();
    },
    async attached() {
      if (state !== "connected")
        return false;
      const answered = await answersPing();
      if (!answered)
        state = "silent";
      return answered;
    }
  };
}

// src/core/tui-link.ts
var RESEND_MS = 200;
var LONGEST_RESEND_MS = 2000;
var SOON_MS = 5000;
var NOT_OFFERED = "That check is no longer on offer. Run /companion-away again.";
function createTuiLink(channel, { text, features }, sources) {
  const { sessions, attention, answering, switches, log, boundary, shutdown } = sources;
  const presence = createPresence(() => void boundary("looking for a TUI", () => channel.send({ type: "ping" })), shutdown);
  const holds = createFeed(boundary, "holding a question");
  const inputs = createFeed(boundary, "input in the TUI");
  const recoveries = createFeed(boundary, "reaching the TUI again");
  const resumes = new Map;
  let readHistory;
  const replies = expiringMap({ max: 100, ttlMs: HOUR_MS });
  let sending = Promise.resolve();
  let offers = [];
  let wantsInput = false;
  let heardOtherBuild = false;
  let queued = false;
  let failuresInRow = 0;
  let cancelResend;
  function state() {
    const items = attention.items();
    const problems = items.flatMap(({ kind, id }) => kind === "problem" ? [id] : []);
    const { paused, away, awayUntil } = switches.state();
    return {
      type: "state",
      build: BUILD,
      answering: answering.get(),
      switches: { paused, away, ...awayUntil !== undefined && { awayForMs: awayUntil - Date.now() } },
      panels: toPanels(items),
      subagentPrompts: toSubagentPrompts(items, sessions),
      resumes: Array.from(resumes, ([sessionId, at]) => ({ sessionId, inMs: at - Date.now() })),
      problems,
      wantsInput,
      text
    };
  }
  function publish() {
    if (!(presence.everConnected() || heardOtherBuild) || queued)
      return;
    queued = true;
    sending = sending.then(async () => {
      queued = false;
      cancelResend?.();
      try {
        await channel.send(state());
      } catch (error) {
        return publishFailed(error);
      }
      const hadFailed = failuresInRow > 0;
      failuresInRow = 0;
      if (hadFailed)
        recoveries.emit();
    });
  }
  function publishFailed(error) {
    if (++failuresInRow === 1)
      log.warn("updating the TUI failed", error);
    cancelResend = after(shutdown, Math.min(RESEND_MS * failuresInRow, LONGEST_RESEND_MS), publish);
  }
  async function sendOverview(isOfAllProjects) {
    const at = Date.now();
    const history = await readHistory?.(isOfAllProjects).catch((error) => ({ warning: describeError(error) }));
    const now = { ...features, awayMode: switches.state().away };
    await channel.send({
      type: "overview",
      ...history,
      isOfAllProjects,
      at,
      queues: await boundary("reading the queue", async () => (await sources.inbox()).readQueues(isOfAllProjects)) ?? [],
      needs: sources.needs(),
      features: now,
      version
    });
  }
  async function sendAwaySummary(requestId) {
    const summary = await boundary("summarising away mode", () => sources.summariseAway(switches.state().away));
    if (summary)
      offers = summary.offers;
    await channel.send({ type: "summarised", requestId, ...summary && { summary } });
  }
  const pinCheck = (choice) => choice && !offers.some(({ command }) => command === choice) ? NOT_OFFERED : sources.check.pin(choice);
  function setSwitch(wanted, requestId, choice) {
    const problem = (wanted.name === "away" && wanted.on ? pinCheck(choice) : undefined) ?? switches.set(wanted);
    if (problem)
      log.warn(problem);
    publish();
    const reply = () => channel.send({ type: "switched", requestId, ...problem && { problem } });
    sending = sending.then(() => boundary("confirming a switch", reply));
  }
  async function replyTo(request) {
    const [inbox, { requestId }] = [await sources.inbox(), request];
    if (request.type === "act")
      return { type: "acted", requestId, problem: await inbox.act(request.action) };
    if (request.type === "read-question")
      return {
        type: "question-read",
        requestId,
        asked: await inbox.readQuestion(request.sessionId, request.questionId)
      };
    if (request.change.kind === "add")
      sources.check.pinForTask();
    return { type: "queue-read", requestId, ...inbox.changeQueue(request.change) };
  }
  async function serveInbox(request) {
    const reply = replies.get(request.requestId) ?? replyTo(request);
    replies.set(request.requestId, reply);
    await channel.send(await reply);
  }
  function receive(message) {
    const { success, output: request } = safeParse(TuiRequest, message);
    if (!success)
      return;
    if (request.type === "act" || request.type === "read-question" || request.type === "queue")
      return void boundary("acting for a TUI", () => serveInbox(request));
    if (is(FromThisBuild, message))
      presence.heard();
    else
      heardOtherBuild = true;
    if (request.type === "input")
      return inputs.emit(request.sessionId);
    if (request.type === "hold")
      holds.emit(request.questionId);
    if (request.type === "pause")
      return setSwitch({ name: "pause", on: request.paused }, request.requestId);
    if (request.type === "away")
      return setSwitch({ name: "away", on: request.on }, request.requestId, request.check);
    if (request.type === "away-summary")
      return void boundary("sending the summary of away mode", () => sendAwaySummary(request.requestId));
    if (request.type === "report")
      boundary("reporting to the TUI", () => sendOverview(request.isOfAllProjects));
    publish();
  }
  answering.onChange(publish);
  switches.onChange(publish);
  attention.onEvent(({ item }) => (item.kind === "problem" || handlingOf(item) || sessions.get(item.sessionId).parentId) && publish());
  const link = {
    attached: presence.attached,
    lastPublishFailed: () => failuresInRow > 0,
    onRecovered: recoveries.on,
    onHold: holds.on,
    onInput: inputs.on,
    reportInputAlways: () => void (wantsInput = true),
    provideHistory: (read) => void (readHistory = read)
  };
  return {
    ...link,
    open() {
      channel.onMessage(receive);
      sending = boundary("announcing the start", () => channel.send({ type: "started" }));
    },
    showResume(rootId, at) {
      const shown = at !== undefined && (at === resumes.get(rootId) || at - Date.now() > SOON_MS) ? at : undefined;
      if (shown === resumes.get(rootId))
        return;
      if (shown === undefined)
        resumes.delete(rootId);
      else
        resumes.set(rootId, shown);
      publish();
    },
    sent: () => sending
  };
}

// src/core/create.ts
var MAX_PROBLEMS = 100;
function createCore(input) {
  const { paths, tuiSettings, stallMs, awayConfig, awayProblem, log, boundary, shutdown } = input;
  const host = markingAutomaticMessages(input.host, boundary, (message) => isAutomatic(message));
  const sessions = watchSessions(host.sessions, { boundary, shutdown }, stallMs);
  const attention = createAttention(host.sessions, { boundary, shutdown });
  const activity = createFeed(boundary, "recording activity");
  const switches = createSwitches({ file: switchFile(paths), awayConfig, awayProblem, tellUser, boundary, shutdown });
  const answering = createAnswering(switches, boundary);
  const away = createAway(switches, boundary);
  const { configuredCheck, summariseAway } = input;
  const check = createCheck({ file: pinFile(paths), host, away, attention, awayConfig, configuredCheck, tellUser });
  const tui = createTuiLink(host.tui, tuiSettings, {
    sessions,
    attention,
    answering,
    switches,
    check,
    summariseAway,
    inbox,
    needs: () => toNeedLines(roots.all()),
    log,
    boundary,
    shutdown
  });
  const parts = { host, sessions, attention, activity, away, switches, tui, paths, tellUser, log, boundary, shutdown };
  const started = startRoots({ ...parts, savesText: input.savesText, replaced: input.replaced });
  const { roots, awayWork, open, isAutomatic } = started;
  watchAnswers(host, roots);
  const loadInbox = lazyPart(parts, "The inbox", () => import("./chunk-zj2b4180.js"));
  async function inbox() {
    return (await loadInbox()).createInbox({ ...parts, ...started });
  }
  roots.onChange(({ record, resumeAt }) => tui.showResume(record.id, resumeAt));
  function tellUser(problem) {
    const listed = attention.items().filter(({ kind }) => kind === "problem");
    if (listed.length >= MAX_PROBLEMS || listed.some(({ id }) => id === problem))
      return;
    log.warn(problem);
    attention.set({ kind: "problem", id: problem });
  }
  const core = {
    host,
    sessions,
    attention,
    activity,
    answering,
    away,
    roots,
    inbox,
    awayWork,
    tui,
    paths,
    stallMs,
    log,
    defineOwnCall: prepareOwnCalls(host.oneOff, input.secondOpinionModel, activity),
    keepsText: input.savesText,
    checkCommand: check.command,
    draftLocked: (questionId) => draftLocked(paths, input.draftFolders, questionId),
    tellUser,
    shutdown
  };
  logChanges(core, input.storeText);
  boundary("comparing the check with the config", check.compareWithConfig);
  return { ...core, openRecords: open };
}

// src/support/full-disk.ts
import { statfsSync } from "node:fs";
var LEAST_ROOM_BYTES = 2 ** 20;
function isDiskFull(folder) {
  try {
    const { blocks, bavail, bsize } = statfsSync(folder);
    return blocks > 0 && bavail * bsize < LEAST_ROOM_BYTES;
  } catch {
    return false;
  }
}

// src/support/log.ts
import { appendFileSync, mkdirSync, renameSync as renameSync2, statSync as statSync5 } from "node:fs";
import { dirname as dirname3 } from "node:path";
var MAX_LOG_BYTES = 512 * 1024;
var MAX_LINE_LENGTH = 4000;
function createLog({ file, debugFile }) {
  function appendDebug(line) {
    if (debugFile && !isNotOurLog(debugFile))
      quietly(() => append(debugFile, line()));
  }
  return {
    warn(message, cause) {
      const line = logLine("warn", cause === undefined ? message : `${message}: ${describeError(cause)}`);
      quietly(() => makeRoom(file, line));
      quietly(() => append(file, line));
      if (debugFile !== file)
        appendDebug(() => line);
    },
    debug: (message) => appendDebug(() => logLine("debug", message))
  };
}
function logLine(level, message) {
  return `${new Date().toISOString()} ${level} ${terminalSafe(redact(message.slice(0, 2 * MAX_LINE_LENGTH)).slice(0, MAX_LINE_LENGTH))}
`;
}
function makeRoom(file, line) {
  if (statSync5(file).size + Buffer.byteLength(line) > MAX_LOG_BYTES)
    renameSync2(file, `${file}.1`);
}
function append(file, line) {
  if (statSync5(file, { throwIfNoEntry: false })?.isFile() === false)
    return;
  mkdirSync(dirname3(file), { recursive: true, mode: 448 });
  appendFileSync(file, line, { mode: 384 });
}
function quietly(write) {
  try {
    write();
  } catch {}
}

// src/features/away-mode/waits.ts
var SHORTEST_REPEAT_MS = 1000;
function createWaits({ host, sessions, away, tui, shutdown }, hostFailed) {
  const waits = new Map;
  function cancel(key) {
    waits.get(key)?.cancelTimer?.();
    waits.delete(key);
  }
  function start(key, wait, delayMs = wait.ms) {
    cancel(key);
    const cancelTimer = away.isOn() ? onTime(shutdown, delayMs, () => end(key, wait), tui.lastPublishFailed) : undefined;
    waits.set(key, { ...wait, cancelTimer });
  }
  function end(key, wait) {
    if (!away.isOn())
      return;
    waits.delete(key);
    wait.onEnd().catch((error) => {
      const failures = (wait.failures ?? 0) + 1;
      if (failures >= HOST_TRIES)
        hostFailed(wait.sessionId, error);
      else if (!waits.has(key))
        start(key, { ...wait, failures }, HOST_RETRY_MS);
    });
  }
  function restart(sessionId) {
    for (const [key, wait] of Array.from(waits))
      if (sessionId === undefined || sessions.rootOf(wait.sessionId).id === sessions.rootOf(sessionId).id)
        start(key, wait);
  }
  tui.onInput(restart);
  onUserMessage(host.sessions, restart);
  away.onChange(() => restart());
  return {
    start: (key, wait) => start(key, wait),
    repeat: (key, wait) => start(key, wait, Math.max(wait.ms, SHORTEST_REPEAT_MS)),
    cancel
  };
}

// src/features/away-mode/context.ts
function createAwayContext(feature) {
  const report = (sessionId, step) => feature.activity.emit({ type: "intervention", sessionId, ...step });
  function hostFailed(sessionId, error) {
    feature.log.warn(`Away mode could not act in session ${sessionId}`, error);
    report(sessionId, { action: "gave-up", reason: "host-error" });
  }
  const attempt = (sessionId, step) => void step().catch((error) => hostFailed(sessionId, error));
  function reasonForParent(sessionId, reason) {
    const { parentId } = feature.sessions.get(sessionId);
    return parentId && feature.sessions.get(parentId).turn.state !== "aborted" ? reason : undefined;
  }
  return { ...feature, waits: createWaits(feature, hostFailed), report, attempt, reasonForParent };
}

// src/features/away-mode/changes/index.ts
import { existsSync as existsSync3, readFileSync as readFileSync4 } from "node:fs";
import { join as join8 } from "node:path";
function followChanges(context, { take, stretches }) {
  const { host, sessions, roots, away, keepsText, paths, log, shutdown } = context;
  const isInStretch = expiringMap({ max: 1000, ttlMs: WEEK_MS });
  const atWorkUnwatched = new Set;
  const pending = new Map;
  function inTurn(id, step) {
    const done = (pending.get(id) ?? Promise.resolve()).then(step).catch((error) => shutdown.aborted || log.warn(`Following the changes of session ${id} failed`, error)).then(() => void (pending.get(id) === done && pending.delete(id)));
    pending.set(id, done);
  }
  function mayHaveWrittenAlready({ id, sinceMessage: { work } }) {
    const { root, descendants } = sessions.treeOf(id);
    return work.mayHaveWritten === true || [root, ...descendants].some(({ turn }) => turn.state === "running" && turn.calls.length > 0);
  }
  function noteLastWrite() {
    const file = join8(snapshotsFolder(paths), `last-write-${shortHash(paths.root, 16)}`);
    try {
      const before = existsSync3(file) ? Number(readFileSync4(file, "utf8")) : 0;
      writeWhole(file, `${Date.now()}`);
      return before;
    } catch (error) {
      log.warn("Noting the end of a session's work failed", error);
      return Infinity;
    }
  }
  function forget(id) {
    if (isInStretch.peek(id))
      noteLastWrite();
    isInStretch.delete(id);
    atWorkUnwatched.delete(id);
  }
  function follow(record) {
    const { id, isWatched, workSince, sinceMessage } = record;
    const was = isInStretch.peek(id);
    const is = isAtWork(record) && (isWatched === true || away.isOn());
    if (!is && !isWatched && isAtWork(record))
      atWorkUnwatched.add(id);
    else if (!isAtWork(record))
      atWorkUnwatched.delete(id);
    if (is === was || !is && !was && !isWatched)
      return;
    isInStretch.set(id, is);
    if (!is) {
      const mayHaveWritten = sinceMessage.work.mayHaveWritten === true;
      const othersWroteUntil = was && mayHaveWritten ? noteLastWrite() : 0;
      return inTurn(id, async () => (await stretches()).end(id, mayHaveWritten, othersWroteUntil));
    }
    const isLate = atWorkUnwatched.delete(id) && mayHaveWrittenAlready(record);
    const since = isLate ? workSince : Date.now();
    inTurn(id, async () => {
      const tree = await take(id);
      if (!tree)
        return;
      await (await stretches()).begin(id, tree, since, isLate);
      if (!isWatched)
        roots.tell(id, { type: "watched" });
    });
  }
  if (keepsText && existsSync3(join8(paths.root, ".git"))) {
    roots.onChange(({ record, isGone }) => isGone ? forget(record.id) : follow(record));
    host.calls.beforeCall((sessionId) => pending.get(roots.recordOf(sessionId).id));
  }
  return (rootId) => pending.get(rootId);
}

// src/features/away-mode/evidence.ts
var FIRST_CLEAN_UP_MS = 60000;
var lacksBaseline = (record) => record.sinceMessage.work.baseline === undefined && isAtWork(record);
function gatherEvidence(context) {
  const { host, sessions, roots, away, keepsText, checkCommand, log, tellUser, shutdown } = context;
  const call = context.defineOwnCall();
  const load = lazyPart(context, "Away mode", () => import("./chunk-japhnsdz.js"));
  let loaded;
  async function examiners() {
    const { createExaminers } = await load();
    return loaded ??= createExaminers(context, call);
  }
  const requests = expiringMap({ max: 100, ttlMs: WEEK_MS });
  const baselines = new Map;
  const snapshots = new Map;
  function note({ id, sinceMessage }, facts) {
    const work = sinceMessage.work;
    if (Object.entries(facts).some(([name, value]) => work[name] !== value))
      roots.tell(id, { type: "noted", facts });
  }
  function take(id) {
    const taking = snapshots.get(id) ?? examiners().then(({ checker }) => checker.take(id, shutdown)).catch((error) => void (shutdown.aborted || log.warn("Taking a snapshot failed", error))).finally(() => snapshots.delete(id));
    snapshots.set(id, taking);
    return taking;
  }
  const changesRecorded = followChanges(context, { take, stretches: async () => (await examiners()).stretches });
  function takeBaseline(record) {
    const { id } = record;
    if (!lacksBaseline(record))
      return;
    const taking = baselines.get(id) ?? take(id).then((tree) => {
      baselines.delete(id);
      note(roots.recordOf(id), { baseline: tree ?? "" });
    });
    baselines.set(id, taking);
    return taking;
  }
  const checkOf = (record) => record.task?.check?.command ?? checkCommand();
  const isWatching = (record) => away.isOn() && checkOf(record) !== undefined;
  host.calls.beforeCall((sessionId) => {
    const record = roots.recordOf(sessionId);
    if (sessionId === record.id)
      note(record, { lostSubagent: undefined });
    const { baseline, unwatchedSince = record.workSince } = record.sinceMessage.work;
    if (baseline !== undefined)
      return;
    return isWatching(record) ? takeBaseline(record) : void note(record, { unwatchedSince });
  });
  roots.onChange(({ record }) => {
    if (lacksBaseline(record) && isWatching(record))
      takeBaseline(record);
    if (keepsText || !record.sinceMessage.work.baseline || isAtWork(record) || !record.sinceMessage.isSettled)
      return;
    note(record, { baseline: undefined, sentBackAt: undefined, unwatchedSince: record.workSince });
    return examiners().then(({ checker }) => checker.forget(record.id));
  });
  host.calls.onCall(({ sessionId, tool, kind, outcome }) => {
    const record = roots.recordOf(sessionId);
    const mayWrite = kind === "other" && !isReadOnlyTool(tool) && outcome !== "denied";
    note(record, {
      calledInTurn: true,
      ...mayWrite && { mayHaveWritten: true, wroteSinceCheck: true },
      ...sessionId === record.id && kind === "subagent" && outcome !== "ok" && { lostSubagent: true }
    });
  });
  host.sessions.onEvent((event) => {
    if (event.type !== "turn-ended" || event.end.state === "finished")
      return;
    const record = roots.recordOf(event.sessionId);
    if (sessions.get(event.sessionId).parentId === record.id)
      note(record, { lostSubagent: true });
  });
  sessions.onFilesChanged(({ sessionId }) => {
    const record = roots.recordOf(sessionId);
    if (record.sinceMessage.work.mayHaveWritten)
      note(record, { changedFiles: true });
  });
  host.sessions.onHumanMessage(({ sessionId, text }) => requests.set(sessionId, text));
  sessions.onDeleted((id) => loaded?.checker.forget(id));
  const cleanUp = () => void examiners().then(({ checker }) => checker.dropOld()).catch((error) => log.warn("Removing old snapshots failed", error));
  after(shutdown, FIRST_CLEAN_UP_MS, cleanUp);
  every(shutdown, DAY_MS, cleanUp);
  const examine = async (what, record, signal) => {
    const { id } = record;
    try {
      if (what === "goal")
        return { goal: { isActive: await host.sessions.hasActiveGoal(id) } };
      if (what === "check")
        await changesRecorded(id);
      const { checker, read } = await examiners();
      if (what === "reading")
        return await read(record, requests.get(id), signal);
      const command = checkOf(record);
      const mayBeDue = record.check !== undefined || record.task?.check || record.sinceMessage.work.mayHaveWritten;
      return command !== undefined && mayBeDue ? await checker.examine(record, command, signal) : { check: {} };
    } catch (error) {
      if (what === "check" && !signal.aborted)
        tellUser(`Away mode could not run its check: ${describeError(error)}`);
      else if (!signal.aborted)
        log.warn(`Away mode could not examine session ${id}`, error);
      return { [what]: {} };
    }
  };
  return { examine, changesRecorded };
}

// src/features/away-mode/keep-awake.ts
function keepAwake(context) {
  const { settings, awayWork, paths, tellUser, shutdown } = context;
  if (!settings.keepAwake)
    return;
  const load = lazyPart(context, "awayMode.keepAwake", () => import("./chunk-7zzf0f43.js"));
  let work;
  let isTold = false;
  shutdown.addEventListener("abort", () => work?.abort());
  awayWork.onChange(async (isOngoing) => {
    work?.abort();
    if (!isOngoing)
      return;
    const { signal } = work = new AbortController;
    const cause = await (await load()).runAwakeHelper(signal, [paths.directory, paths.root, paths.mainRoot]);
    if (cause === undefined || isTold)
      return;
    isTold = true;
    tellUser(`Away mode cannot keep this machine awake: ${cause}. To stop trying, set awayMode.keepAwake to false.`);
  });
}

// src/features/away-mode/rules/fallback.ts
var nameOf2 = (model) => `${model.provider}/${model.id}`;
function move(record, model, reason, text, afterMs) {
  const { failedModel, cannotMove } = record.sinceMessage;
  if (cannotMove || failedModel && nameOf2(failedModel) === nameOf2(model))
    return;
  return {
    kind: "resume",
    afterMs,
    text,
    model,
    step: { action: "moved", reason, detail: nameOf2(model) },
    limit: "moves"
  };
}
function moveToFallback(record, fallbackModel, reason, text) {
  const model = parseModel(fallbackModel);
  return model && timesUsed(record, "moves") === 0 ? move(record, model, reason, text) : undefined;
}
function moveBack(record, reason, text, afterMs) {
  const model = record.sinceMessage.movedFrom?.model;
  return model && timesUsed(record, "moves") === 1 ? move(record, model, reason, text, afterMs) : undefined;
}

// src/features/away-mode/rules/recovery.ts
var RESUMES = 3;
var LONGEST_BACKOFF_MS = 15 * 60000;
var LONGEST_SPREAD_MS = 45000;
var GIVE_UP_AFTER_MS = 8 * HOUR_MS;
var OUTLOOKS = {
  "rate-limit": "passes",
  outage: "passes",
  connection: "passes",
  disk: "passes",
  quota: "passes",
  auth: "stays",
  filtered: "stays",
  refused: "unknown",
  "token-limit": "unknown",
  other: "unknown"
};
function outlookOf({ cause, status = 429, retryAfterMs }) {
  if (retryAfterMs && cause !== "auth" && cause !== "filtered")
    return "passes";
  return cause === "quota" && status !== 429 ? "stays" : OUTLOOKS[cause];
}
var mayRefuseHistory = ({ cause, status = 400 }) => cause === "refused" && [400, 413, 422, 429].includes(status);
var endOfNight = (failingSince, { awayUntil = Infinity }) => Math.min(failingSince + GIVE_UP_AFTER_MS, awayUntil);
var recovery = ({ retryMs, fallbackModel }) => {
  function waitFor({ at, failure }, resumes, now) {
    const { cause, retryAfterMs } = failure;
    const backoffMs = Math.max(retryMs, Math.min(retryMs * 2 ** resumes, LONGEST_BACKOFF_MS));
    if (!retryAfterMs)
      return backoffMs;
    const isReset = (cause === "rate-limit" || cause === "quota") && resumes < RESUMES;
    return Math.max(at + retryAfterMs - now, isReset ? 0 : backoffMs);
  }
  function climb(record, end, situation) {
    const { now, random } = situation;
    const { failure } = end;
    const { cause: reason } = failure;
    const { outage, movedFrom } = record.sinceMessage;
    const { since = end.at, resumes = 0, causes = {} } = outage ?? {};
    const isInTime = (waitMs) => now + waitMs <= endOfNight(since, situation);
    const spread = (waitMs) => Math.round(waitMs + random * Math.min(waitMs, LONGEST_SPREAD_MS));
    if (mayRefuseHistory(failure) && timesUsed(record, "compactions") === 0)
      return {
        kind: "resume",
        text: "",
        isCompaction: true,
        step: { action: "compacted", reason: "refused" },
        limit: "compactions"
      };
    const outlook = outlookOf(failure);
    const waitMs = waitFor(end, resumes, now);
    const hasTriesLeft = outlook === "passes" || outlook === "unknown" && (causes[reason] ?? 0) <= RESUMES;
    const mayResume = hasTriesLeft && isInTime(waitMs);
    if (reason !== "disk" && (!mayResume || resumes >= RESUMES || reason === "quota")) {
      const first = movedFrom?.end;
      const firstWaitMs = Math.max(retryMs, first ? waitFor(first, 0, now) : 0);
      const firstOutlook = first ? outlookOf(first.failure) : "unknown";
      const mayGoBack = (firstOutlook === "passes" || firstOutlook === "unknown" && !mayResume) && isInTime(firstWaitMs);
      const move = moveToFallback(record, fallbackModel, reason, failureText(reason, true)) ?? (mayGoBack ? moveBack(record, reason, failureText(reason, true), spread(firstWaitMs)) : undefined);
      if (move)
        return move;
    }
    if (mayResume)
      return {
        kind: "resume",
        afterMs: spread(waitMs),
        text: failureText(reason, false),
        step: { action: "resumed", reason }
      };
    if (outlook === "stays")
      return { kind: "give-up", reason };
    const resetMs = end.at + (failure.retryAfterMs ?? 0) - now;
    return resetMs > LONGEST_BACKOFF_MS ? { kind: "give-up", reason: "late-reset", amount: resetMs } : { kind: "give-up", reason: "retry-limit" };
  }
  return {
    afterTurn: (record, end, situation) => end.state === "failed" && !record.sinceMessage.plan ? climb(record, end, situation) : undefined
  };
};

// src/features/away-mode/long-waits.ts
var LONG_WAIT_MS = 15 * 60000;
function cutLongWaits({ host, sessions, away, roots, attempt, reasonForParent }) {
  function cutIfLong(sessionId) {
    const { turn, parentId } = sessions.get(sessionId);
    if (turn.state !== "running" || !turn.retry || !away.isOn() || roots.recordOf(sessionId).sinceMessage.fromRun)
      return;
    const { since, nextAttemptAt, failure } = turn.retry;
    const now = Date.now();
    const resetAt = Math.max(nextAttemptAt, since + (failure.retryAfterMs ?? 0));
    if (resetAt <= (parentId ? endOfNight(now, away.situation()) : now + LONG_WAIT_MS))
      return;
    const reason = reasonForParent(sessionId, LIMIT_STOP_REASON);
    attempt(sessionId, () => host.sessions.fail(sessionId, { ...failure, retryAfterMs: resetAt - now }, reason));
  }
  host.sessions.onEvent(({ type, sessionId }) => type === "retry-scheduled" && cutIfLong(sessionId));
  away.onChange(() => roots.all().forEach(({ record }) => [record.id, ...record.subagents].forEach(cutIfLong)));
}

// src/features/away-mode/loops/fingerprint.ts
var DURATION2 = /\b(?:\d[\d.,]{0,15} ?(?:[nuµm]?s|[mhd]|(?:milli)?[sS]ec(?:ond)?s?|[mM]in(?:ute)?s?|h(?:ou)?rs?) ?){1,4}\b/g;
var SINCE_1970 = /\b(1[6-9]\d{8})(?:\d{3}){0,3}(?:\.\d+)?\b/g;
var anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "gim");
var NOISE = anyOf(/(?:\d{4}[-/]\d\d[-/]\d\d[T_ ]|\b)\d\d?[:_]\d\d(?:[:_]\d\d)?(?:[.,_]\d+)?/, /(?:time|duration|elapsed|latency|took)\w{0,10}["']?[:= ]+\d[\d.:]*/, /\b(?:request|trace|session)[-_ ]?id["']?[:= ]+["']?[\w-]+/, /^#\d+ \d+\.\d+/, /saved to:? \S+|tool-output[/\\]\S+/);
var IDS = anyOf(/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/, /\b0x[\da-f]{6,}/, /\b(?:pid|process|goroutine|seed|node)["']?[:= ]+\d+|\b\d+#\d+\b/, /(?:\/tmp|\/var\/folders|\\Temp)[/\\][\w./\\-]+/);
var INCIDENTAL_ARGS = new Set(["description", "timeout"]);
function fingerprintOf({ tool, args, outcome, output }) {
  const isShell = commandOf(args) !== undefined;
  const call = JSON.stringify(args, (key, value) => isShell && INCIDENTAL_ARGS.has(key) ? undefined : value);
  return { call: sha256([tool, outcome, call].join(`
`), "base64"), result: { output, outcome } };
}
function hashedResult(fingerprint) {
  const { result } = fingerprint;
  return typeof result === "string" ? result : fingerprint.result = hashOfOutput(result.output, result.outcome);
}
var isSame = (a, b) => a.call === b.call && hashedResult(a) === hashedResult(b);
function hashOfOutput(output, outcome) {
  const isClock = (seconds) => outcome !== "ok" || Math.abs(seconds * 1000 - Date.now()) < HOUR_MS;
  const timeless = output.replace(NOISE, "").replace(DURATION2, "").replace(SINCE_1970, (time, seconds) => isClock(Number(seconds)) ? "" : time);
  const result = outcome === "ok" ? timeless : timeless.replace(IDS, "");
  return sha256(result.replace(/ +/g, " ").split(`
`).toSorted().join(`
`), "base64");
}
var commandOf = (args) => typeof args === "object" && args !== null && "command" in args && typeof args.command === "string" ? args.command : undefined;
var WAITING = /(?<![a-z])(?:sleep|wait|watch)(?![a-z])/i;
var isWaiting = ({ tool, args }) => WAITING.test(commandOf(args) ?? tool);

// src/features/away-mode/loops/calls.ts
var WARN_AT = 5;
var WARN_WHILE_FILES_CHANGE_AT = 45;
var TRIES_AFTER_WARNING = 5;
var REMEMBERED_CALLS = 20;
function watchCalls(patienceMs) {
  const recent = new Set;
  let stretch = { since: 0, times: new Map };
  function remember(fingerprint) {
    const earlier = [...recent].find((each) => isSame(each, fingerprint));
    if (earlier)
      recent.delete(earlier);
    const [oldest = fingerprint] = recent.add(earlier ?? fingerprint);
    if (recent.size > REMEMBERED_CALLS)
      recent.delete(oldest);
    return earlier;
  }
  function note(call, now) {
    if (call.outcome === "cancelled" || call.kind === "question")
      return;
    const own = fingerprintOf(call);
    const fingerprint = remember(own) ?? own;
    if (fingerprint === own)
      stretch = { since: now - call.durationMs, times: new Map };
    const times = (stretch.times.get(fingerprint) ?? 0) + 1;
    stretch.times.set(fingerprint, times);
    stretch.polls ||= isWaiting(call);
    stretch.edits ||= isEditingTool(call.tool);
    const { since, polls, edits, changesFiles, warnedAt } = stretch;
    const action = warnedAt === undefined ? "warned" : "stopped";
    const warnAt = changesFiles && !edits ? WARN_WHILE_FILES_CHANGE_AT : WARN_AT;
    if (times < (warnedAt === undefined ? warnAt : warnedAt + TRIES_AFTER_WARNING))
      return;
    if (polls && now - since < patienceMs)
      return;
    stretch.warnedAt = times;
    return { action, times, hasFailed: withNegativeAnswerAsOk(call).outcome !== "ok" };
  }
  return {
    note,
    noteChangedFiles: () => void (stretch.changesFiles = true),
    hashOutputs: () => recent.forEach(hashedResult)
  };
}

// src/features/away-mode/loops/steps.ts
var LIMITS = {
  "output-limit": { warned: 2, stopped: 6 },
  compaction: { warned: 4, stopped: 8 },
  empty: { stopped: 5 }
};
var STEPS_BETWEEN_COMPACTIONS = 1;
function watchSteps() {
  const counts = { "output-limit": 0, compaction: 0, empty: 0 };
  let sinceCompaction = 0;
  function count(kind) {
    const times = ++counts[kind];
    const action = ["warned", "stopped"].find((each) => LIMITS[kind][each] === times);
    return action && { kind, action, times };
  }
  function note({ agent, ending }) {
    if (agent === "title" || agent === "generate")
      return;
    if (agent === "compaction") {
      sinceCompaction = 0;
      return count("compaction");
    }
    if (++sinceCompaction > STEPS_BETWEEN_COMPACTIONS)
      counts.compaction = 0;
    if (ending !== "empty")
      counts.empty = 0;
    return ending && count(ending);
  }
  const noteSuccess = () => void (counts.empty = counts["output-limit"] = 0);
  return { note, noteSuccess };
}

// src/features/away-mode/loops/index.ts
var HASH_AFTER_MS = 500;
function breakLoops({
  host,
  sessions,
  away,
  roots,
  stallMs,
  report,
  attempt,
  reasonForParent,
  log,
  shutdown
}) {
  const newWatch = () => ({ calls: watchCalls(stallMs || Infinity), steps: watchSteps() });
  const watches = expiringMap({ max: 200, ttlMs: DAY_MS });
  function watchOf(sessionId) {
    if (!away.situation().hasLimits)
      return;
    const watch = watches.get(sessionId) ?? newWatch();
    watches.set(sessionId, watch);
    return watch;
  }
  const unhashed = new Set;
  function hashSoon(calls) {
    if (unhashed.has(calls))
      return;
    unhashed.add(calls);
    after(shutdown, HASH_AFTER_MS, () => {
      unhashed.delete(calls);
      try {
        calls.hashOutputs();
      } catch (error) {
        log.warn("Hashing the outputs of calls failed", error);
      }
    });
  }
  const warn = (sessionId, loop, text) => attempt(sessionId, async () => {
    if (text)
      await host.sessions.note(sessionId, text);
    report(sessionId, { action: "warned", reason: "loop", ...loop });
  });
  function stop(sessionId, loop, reason) {
    watches.delete(sessionId);
    if (!sessions.get(sessionId).parentId)
      return roots.tell(sessionId, { type: "looping", ...loop });
    attempt(sessionId, async () => {
      await host.sessions.stop(sessionId, reasonForParent(sessionId, reason));
      report(sessionId, { action: "stopped", reason: "loop", ...loop });
    });
  }
  host.model.appendToResult((call, reachable) => {
    const { sessionId, tool, outcome } = call;
    const watch = watchOf(sessionId);
    if (outcome === "ok" && !isReadOnlyTool(tool))
      watch?.steps.noteSuccess();
    const repeat = watch?.calls.note(call, Date.now());
    if (watch)
      hashSoon(watch.calls);
    if (!repeat)
      return;
    const loop = { detail: repeat.hasFailed ? tool : undefined, amount: repeat.times };
    if (repeat.action === "stopped")
      return void stop(sessionId, loop, repeatStopReason(tool, repeat));
    const warning = repeatWarning(repeat, TRIES_AFTER_WARNING);
    warn(sessionId, loop, reachable ? undefined : warning);
    return warning;
  });
  host.calls.onStep((step) => {
    const { sessionId } = step;
    const found = watchOf(sessionId)?.steps.note(step);
    if (!found || sessions.get(sessionId).turn.state !== "running")
      return;
    const { kind, action, times } = found;
    const loop = { detail: kind, amount: times };
    if (kind === "empty") {
      const reason = reasonForParent(sessionId, EMPTY_STOP_REASON);
      attempt(sessionId, () => host.sessions.fail(sessionId, { cause: "outage" }, reason));
    } else if (action === "warned")
      warn(sessionId, loop, STEP_LOOP_TEXTS[kind].warning);
    else
      stop(sessionId, loop, STEP_LOOP_TEXTS[kind].stopReason);
  });
  sessions.onFilesChanged(({ sessionId }) => watches.peek(sessionId)?.calls.noteChangedFiles());
  sessions.onTurnEnd(({ sessionId }) => {
    const watch = watches.peek(sessionId);
    if (watch)
      watch.steps = watchSteps();
    watch?.calls.hashOutputs();
  });
  onUserMessage(host.sessions, (rootId) => void watches.delete(rootId));
}

// src/features/away-mode/permissions.ts
var MAX_REFUSALS = 5;
var isPlanApproval = (prompt) => prompt.kind === "permission" && /^plan_(?:exit|enter)$/.test(prompt.action);
function refusePermissions(context) {
  const { host, sessions, attention, settings, waits, roots, report } = context;
  const reportedAtLimit = new Set;
  const refusing = new Set;
  const inRun = new Map;
  const waitFor = (promptId, sessionId) => ({
    sessionId,
    ms: settings.waitMs,
    onEnd: () => refuse(promptId, sessionId)
  });
  async function refuse(promptId, sessionId) {
    const waitAgain = () => waits.repeat(promptId, waitFor(promptId, sessionId));
    const { prompts } = sessions.get(sessionId);
    const count = (by) => roots.tell(sessionId, { type: "limit-used", limit: "refusals", by });
    if (!prompts.some(({ id }) => id === promptId))
      return;
    if (prompts.some(isPlanApproval) || refusing.has(sessionId))
      return waitAgain();
    if (timesUsed(roots.recordOf(sessionId), "refusals") >= MAX_REFUSALS) {
      if (!reportedAtLimit.has(promptId))
        report(sessionId, { action: "gave-up", reason: "refusal-limit" });
      reportedAtLimit.add(promptId);
      return waitAgain();
    }
    count(1);
    refusing.add(sessionId);
    for (const { id } of prompts)
      inRun.delete(id);
    let wasRefused = false;
    try {
      wasRefused = await host.sessions.refusePermissions(sessionId, refusalText(settings.waitMs));
    } finally {
      refusing.delete(sessionId);
      if (!wasRefused)
        count(-1);
    }
    if (!wasRefused)
      return waitAgain();
    for (const prompt of prompts)
      reportRefusal(sessionId, prompt, "unanswered");
  }
  function reportRefusal(sessionId, prompt, reason) {
    if (prompt.kind !== "permission")
      return;
    const patterns = permissionPatterns(prompt);
    const subject = permissionSubjects(prompt).join(", ") || undefined;
    const rule = patterns.length > 0 ? host.sessions.ruleToAllow(prompt.action, patterns) : undefined;
    report(sessionId, { action: "refused", reason, detail: prompt.action, subject, rule });
  }
  host.sessions.onEvent((event) => {
    if (event.type === "prompt-opened" && roots.recordOf(event.sessionId).sinceMessage.fromRun)
      inRun.set(event.prompt.id, event.prompt);
    if (event.type !== "prompt-closed")
      return;
    const prompt = inRun.get(event.promptId);
    inRun.delete(event.promptId);
    if (prompt && event.isRejected)
      reportRefusal(event.sessionId, prompt, "run");
  });
  attention.onEvent(({ type, item }) => {
    if (item.kind !== "permission")
      return;
    if (type !== "closed")
      return waits.start(item.id, waitFor(item.id, item.sessionId));
    waits.cancel(item.id);
    reportedAtLimit.delete(item.id);
  });
}

// src/features/away-mode/questions.ts
function deferQuestions(context) {
  const { host, attention, roots, away, settings, waits, draftLocked, report } = context;
  const open = new Map;
  const ourDeferrals = new WeakSet;
  function handlingOf(questionId) {
    const item = attention.items().find(({ id }) => id === questionId);
    return item?.kind === "question" ? item.handling : undefined;
  }
  function waitFor(question) {
    const { id, sessionId, subquestions } = question;
    async function onEnd() {
      const { personAt } = roots.recordOf(sessionId);
      const routine = await handlingOf(id)?.answerRoutine?.();
      if (!open.has(id))
        return;
      const isWanted = away.isOn() && roots.recordOf(sessionId).personAt === personAt;
      if (!isWanted || draftLocked(id))
        return waits.repeat(id, waitFor(question));
      const deferral = deferralOf(subquestions, routine, (leftOpen) => deferralText(leftOpen, settings.waitMs));
      ourDeferrals.add(deferral);
      await sendDeferral(roots, question, deferral);
    }
    return { sessionId, ms: settings.waitMs, onEnd };
  }
  function wait(question) {
    if (handlingOf(question.id)?.status.state === "AUTO")
      waits.cancel(question.id);
    else
      waits.start(question.id, waitFor(question));
  }
  async function onClosed(question) {
    const { id, sessionId, subquestions } = question;
    open.delete(id);
    waits.cancel(id);
    const reply = await question.closedBy();
    const [first] = reply && ourDeferrals.has(reply) ? leftOpenBy(reply, subquestions) : [];
    if (first)
      report(sessionId, {
        action: "deferred",
        reason: "unanswered",
        detail: first.text,
        header: first.header,
        questionId: id
      });
  }
  host.questions.onOpen((question, closed) => {
    if (closed.aborted)
      return;
    open.set(question.id, question);
    wait(question);
    closed.addEventListener("abort", () => void onClosed(question));
  });
  attention.onEvent(({ item }) => {
    const question = open.get(item.id);
    if (question)
      wait(question);
  });
}

// src/features/away-mode/queue/index.ts
import { existsSync as existsSync4 } from "node:fs";
import { join as join9 } from "node:path";
var POLL_MS3 = 1000;
function watchQueue(context, parts) {
  const { host, roots, away, paths, log, shutdown } = context;
  if (host.isRun)
    return;
  const load = lazyPart(context, "The queue", () => import("./chunk-j4548x5q.js"));
  let driver;
  function look() {
    if (!driver && !existsSync4(join9(paths.storeDir, "queue")))
      return;
    driver ??= load().then((part) => part.createDriver(context, parts));
    driver.then((advance) => advance()).catch((error) => log.warn("The queue could not go on", error));
  }
  const wasRemoved = (record) => record.task?.isOpen && !isAtWork(record) && !record.isCatchingUp && !existsSync4(join9(queueFolder(paths), "started", record.task.name));
  every(shutdown, POLL_MS3, () => away.isOn() && look());
  away.onChange(look);
  roots.onChange(({ record }) => {
    if (wasRemoved(record))
      roots.tell(record.id, { type: "task-ended" });
    else if ((record.task || away.isOn()) && !mayGoOn(record))
      look();
  });
}

// src/features/away-mode/rules/examination.ts
var nextExamination = (record) => hasEndedWell(record) ? ["check", "reading"].find((what) => !record.sinceMessage.findings[what]) : undefined;
var examination = {
  afterTurn(record) {
    const what = nextExamination(record);
    return what && { kind: "examine", what };
  }
};

// src/features/away-mode/rules/budget.ts
var OCCASIONS = ["spent", "turn-started", "subagents-changed", "caught-up"];
var budget = ({ maxCost = Infinity, maxTotalCost = Infinity }) => ({
  atWork({ sinceMessage: { cost } }, { type }, { hasLimits, totalCost = 0 }) {
    if (!hasLimits)
      return;
    const stop = { action: "stopped", reason: "budget" };
    if (totalCost >= maxTotalCost && (type === "situation-changed" || OCCASIONS.includes(type)))
      return { step: { ...stop, amount: totalCost, detail: "total" }, withSubagents: true };
    return cost >= maxCost && OCCASIONS.includes(type) ? { step: { ...stop, amount: cost }, withSubagents: true } : undefined;
  },
  afterTurn(record, end, { totalCost = 0 }) {
    const { cost, budgetStop } = record.sinceMessage;
    if (cost < maxCost && totalCost < maxTotalCost || nextExamination(record))
      return;
    return end.state === "cut" && !budgetStop ? { kind: "give-up", reason: "budget" } : { kind: "rest" };
  }
});

// src/features/away-mode/rules/go-on.ts
var MAX_GO_ONS = 20;
var goOn = {
  afterTurn(record) {
    if (!hasEndedWell(record))
      return;
    const { reading: found } = record.sinceMessage.findings;
    if (found?.verdict !== "unfinished" || !found.mayGoOn || timesUsed(record, "go-ons") >= MAX_GO_ONS)
      return;
    return { kind: "resume", text: GO_ON_TEXT, step: { action: "continued", reason: "unfinished" }, limit: "go-ons" };
  }
};

// src/features/away-mode/rules/goal.ts
var goal = {
  afterTurn(record) {
    if (!hasEndedWell(record))
      return;
    const { goal: found } = record.sinceMessage.findings;
    if (!found)
      return { kind: "examine", what: "goal" };
    return found.isActive ? { kind: "rest" } : undefined;
  }
};

// src/features/away-mode/rules/hang.ts
var MAX_HANGS = 3;
var hang = ({ fallbackModel }) => ({
  atWork(record, event, { away, now, leftAt, hasPerson }) {
    if (event.type !== "hung" || away !== "on" || hasPerson)
      return;
    if (record.personAt >= Math.max(leftAt, now - event.silentMs + 1))
      return;
    const hangs = timesUsed(record, "hangs") + timesUsed(record, "model-hangs");
    const step = { action: "stopped", reason: "hung", amount: event.silentMs };
    if (hangs < MAX_HANGS)
      return event.isInCall ? { step, limit: "hangs" } : { step: { ...step, detail: "model" }, limit: "model-hangs" };
    return hangs === MAX_HANGS ? { step: { action: "gave-up", reason: "hang-limit" }, limit: "hangs" } : undefined;
  },
  afterTurn(record, end) {
    if (end.state !== "stopped" || end.step.reason !== "hung")
      return;
    const text = hangText(end.step.amount);
    const keepsHanging = end.step.detail === "model" && timesUsed(record, "model-hangs") > 1;
    const hadHung = !record.sinceMessage.movedFrom?.end;
    const move = keepsHanging && (moveToFallback(record, fallbackModel, "hung", text) ?? (hadHung && moveBack(record, "hung", text)));
    return move || { kind: "resume", text, step: { action: "resumed", reason: "hung" } };
  }
});

// src/features/away-mode/rules/loop.ts
var loop = {
  atWork: (_, event) => event.type === "looping" ? { step: { action: "stopped", reason: "loop", detail: event.detail, amount: event.amount } } : undefined
};

// src/features/away-mode/rules/lost-task.ts
var MAX_REPEATS = 3;
var lostTask = {
  afterTurn(record) {
    const { hasLostTask, quoted } = record.sinceMessage.findings.reading ?? {};
    if (!hasEndedWell(record) || !hasLostTask || timesUsed(record, "repeats") >= MAX_REPEATS)
      return;
    return {
      kind: "resume",
      text: LOST_TASK_TEXT,
      quoted,
      step: { action: "continued", reason: "lost-task" },
      limit: "repeats"
    };
  }
};

// src/features/away-mode/rules/persons-stop.ts
var personsStop = {
  afterTurn: ({ sinceMessage }, end) => sinceMessage.wasAborted || end.state === "aborted" ? { kind: "rest" } : undefined
};

// src/features/away-mode/rules/reminder.ts
var reminder = {
  afterTurn(record, end) {
    const { findings, refusals, deferred } = record.sinceMessage;
    if (end.state !== "asked" || !hasEndedWell(record) || (findings.reading?.verdict ?? "blocked") !== "blocked")
      return;
    if (refusals + deferred.length + timesUsed(record, "reminders") > 0)
      return;
    const step = { action: "reminded", reason: "prose-question", detail: end.question };
    return { kind: "resume", text: PROSE_QUESTION_TEXT, step, limit: "reminders" };
  }
};

// src/features/away-mode/rules/restart.ts
var MAX_RESTARTS = 3;
var restart = ({ retryMs }) => ({
  afterTurn(record, end) {
    if (end.state !== "cut")
      return;
    if (timesUsed(record, "restarts") >= MAX_RESTARTS)
      return { kind: "give-up", reason: "restart-limit" };
    const step = { action: "resumed", reason: "host-stopped" };
    return { kind: "resume", afterMs: retryMs, text: RESTART_TEXT, step, limit: "restarts" };
  }
});

// src/features/away-mode/rules/run.ts
var run = {
  afterTurn({ isEndHeld, sinceMessage }, end) {
    if (!sinceMessage.fromRun || isEndHeld)
      return;
    return end.state === "finished" && !sinceMessage.plan ? { kind: "rest" } : { kind: "give-up", reason: "run" };
  }
};

// src/features/away-mode/rules/send-back.ts
var sendBack = ({ maxRounds }) => ({
  afterTurn(record) {
    if (!hasEndedWell(record))
      return;
    const { check: found = {}, reading = {} } = record.sinceMessage.findings;
    const status = found.hasResult && record.check?.status;
    if (status !== "failed" && status !== "timed-out")
      return;
    if (reading.verdict === "blocked")
      return;
    const rounds = timesUsed(record, "rounds");
    if (!record.sinceMessage.plan && (!found.mayGoBack || reading.isAtLimit || rounds >= maxRounds))
      return { kind: "rest" };
    const step = { action: "sent-back", reason: `check-${status}` };
    return {
      kind: "resume",
      text: checkText(status, rounds + 1, maxRounds),
      quoted: found.quoted,
      step,
      limit: "rounds"
    };
  }
});

// src/features/away-mode/rules/index.ts
var awayRules = (settings) => [
  personsStop,
  budget(settings),
  goal,
  run,
  recovery(settings),
  restart(settings),
  hang(settings),
  loop,
  examination,
  lostTask,
  sendBack(settings),
  goOn,
  reminder
];

// src/features/away-mode/spending.ts
import { appendFileSync as appendFileSync2, mkdirSync as mkdirSync2, readFileSync as readFileSync5, rmSync as rmSync2, statSync as statSync6 } from "node:fs";
import { join as join10 } from "node:path";
var POLL_MS4 = 1000;
var KEPT_MS = 31 * DAY_MS;
var sumSince = (entries, since) => entries.reduce((sum, [at, cost]) => at >= since && cost > 0 ? sum + cost : sum, 0);
function countSpending(context) {
  const { host, activity, roots, away, paths, settings, tellUser, shutdown } = context;
  const { maxTotalCost = Infinity } = settings;
  const folder = join10(paths.storeDir, "spending");
  let files = new Map;
  const unsaved = [];
  let lastHour;
  let total = 0;
  function entriesOf(name) {
    const size = statSync6(join10(folder, name), { throwIfNoEntry: false })?.size ?? 0;
    const known = files.get(name);
    if (known?.size === size)
      return known;
    const lines = size > 0 ? readFileSync5(join10(folder, name), "utf8").split(`
`) : [];
    return { size, entries: lines.map((line) => [Number(line.split(" ")[0]), Number(line.split(" ")[1])]) };
  }
  function count() {
    const { hasLimits, awaySince } = away.situation();
    if (maxTotalCost === Infinity || !hasLimits)
      return void (total = 0);
    const since = awaySince || Date.now() - DAY_MS;
    try {
      files = new Map(namesIn(folder).flatMap((name) => Number(name) >= Math.floor(since / HOUR_MS) ? [[name, entriesOf(name)]] : []));
    } catch (error) {
      tellUser(`awayMode.maxTotalCost may miss what other hosts spend: ${describeError(error)}`);
    }
    total = [...files.values()].reduce((sum, { entries }) => sum + sumSince(entries, since), sumSince(unsaved, since));
    if (total >= maxTotalCost)
      roots.reconsider();
  }
  function spend(cost) {
    if (cost <= 0 || !away.situation().hasLimits)
      return;
    const now = Date.now();
    const hour = Math.floor(now / HOUR_MS);
    try {
      if (hour !== lastHour) {
        mkdirSync2(folder, { recursive: true, mode: 448 });
        for (const name of namesIn(folder))
          if (now - Number(name) * HOUR_MS > KEPT_MS)
            rmSync2(join10(folder, name), { force: true });
      }
      appendFileSync2(join10(folder, `${hour}`), `
${now} ${cost}`, { mode: 384 });
      lastHour = hour;
    } catch {
      lastHour = undefined;
      if (maxTotalCost < Infinity)
        unsaved.push([now, cost]);
    }
    count();
  }
  host.calls.onStep(({ cost }) => spend(cost));
  activity.on((done) => done.type === "own-call" && spend(done.cost));
  away.onChange(count);
  if (maxTotalCost < Infinity)
    every(shutdown, POLL_MS4, count);
  count();
  return () => total;
}

// src/features/away-mode/index.ts
function startAwayMode(feature) {
  const { host, roots, settings, log, tellUser } = feature;
  const context = createAwayContext(feature);
  deferQuestions(context);
  refusePermissions(context);
  breakLoops(context);
  cutLongWaits(context);
  keepAwake(feature);
  async function canUse(model) {
    const exists = await host.model.exists(model).catch((error) => log.warn("Looking up the fallback model failed", error));
    if (exists === false)
      tellUser(`awayMode.fallbackModel is "${settings.fallbackModel}", but OpenCode has no such model. No session moves to it.`);
    return exists === true;
  }
  const totalCost = countSpending(feature);
  const { examine, changesRecorded } = gatherEvidence(feature);
  const hasSessionBudget = settings.maxCost !== undefined;
  roots.follow({ rules: awayRules(settings), waitMs: settings.waitMs, totalCost, hasSessionBudget }, canUse, examine);
  watchQueue(feature, {
    changesRecorded,
    maxCost: settings.maxCost ?? Infinity,
    isOverBudget: () => totalCost() >= (settings.maxTotalCost ?? Infinity)
  });
  host.subagents.onEnd(async ({ childId, output, stopReason }) => output === stopReason ? { kind: "error", text: stoppedSubagentText(stopReason, childId) } : { kind: "keep" });
}

// src/features/smart-questions/index.ts
function startSmartQuestions(context) {
  const { host, settings, sessions, answering, tui, shutdown } = context;
  const oneOffCall = wantsSecondOpinion(settings) ? context.defineOwnCall() : undefined;
  const loadQuestions = lazyPart(context, "Smart questions", () => import("./chunk-zfcz4w18.js"));
  let questions;
  const guidance = toolGuidance(settings);
  host.model.appendToDescription((tool) => tool === "question" ? guidance : undefined);
  host.questions.addStakesField(STAKES_DESCRIPTION);
  host.questions.beforeOpen(async (call, turn) => {
    if (!questions) {
      const { createQuestions } = await loadQuestions();
      questions ??= createQuestions(context, oneOffCall);
    }
    return questions.admit(call, turn);
  });
  host.questions.onOpen((question, closed) => questions?.onQuestionOpened(question, closed));
  host.calls.onCall(({ kind, sessionId }) => {
    if (kind !== "question")
      questions?.resetRepeats(sessionId);
  });
  host.sessions.onHumanMessage(({ sessionId, metadata }) => {
    if (isFromGuardian({ metadata, synthetic: false }))
      return;
    questions?.holdAll("held", sessionId);
  });
  onUserMessage(host.sessions, (rootId) => questions?.forget(rootId));
  sessions.onTurnEnd(({ sessionId }) => questions?.clearSentBack(sessionId));
  sessions.onDeleted((sessionId) => questions?.forget(sessionId));
  shutdown.addEventListener("abort", () => questions?.clearSentBack());
  tui.onHold((questionId) => questions?.hold(questionId));
  tui.onRecovered(() => questions?.tuiRecovered());
  answering.onChange((state) => {
    if (state !== "paused")
      return;
    questions?.holdAll("paused");
    questions?.clearSentBack();
  });
  answering.set(settings.startPaused ? "paused" : "on");
}

// src/features/task-guard/hung-subagents.ts
function stopHungSubagents({ host, sessions, activity }) {
  sessions.onHung(async ({ sessionId, silentMs }) => {
    const { parentId } = sessions.get(sessionId);
    if (!parentId || sessions.get(parentId).turn.state === "aborted")
      return;
    await host.sessions.stop(sessionId, `it was hung, with no progress for ${describeMs(silentMs)}`);
    activity.emit({ type: "intervention", sessionId, action: "stopped", reason: "hung", amount: silentMs });
  });
}

// src/features/task-guard/index.ts
var FINALIZER_SYSTEM = "You write the final report of a subagent's session for the agent that started it. You have no tools.";
function startTaskGuard(context) {
  const { subagents } = context.host;
  const { finalizerAgent: name, finalizerReasoningEffort: reasoningEffort } = context.settings;
  const runTurn = subagents.defineFinalizer({ name, system: FINALIZER_SYSTEM, reasoningEffort });
  stopHungSubagents(context);
  const loadCheck = lazyPart(context, "The task guard", () => import("./chunk-6kkxhfps.js"));
  let check;
  subagents.onEnd(async (end, signal) => {
    if (!check) {
      const { createResultCheck } = await loadCheck();
      check = createResultCheck(context, runTurn);
    }
    return check(end, signal);
  });
}

// src/server/features.ts
var LOADERS = {
  smartQuestions: async () => startSmartQuestions,
  taskGuard: async () => startTaskGuard,
  adaptiveTelemetry: async () => (await import("./chunk-gztgdkfr.js")).startTelemetry,
  awayMode: async () => startAwayMode,
  notifications: async () => (await import("./chunk-ym1rssye.js")).startNotifications
};
async function startFeature(name, core, config, readAgain) {
  const start = await LOADERS[name]();
  start({ ...core, settings: config[name], stillEnabled: () => readAgain()[name].enabled });
}

// src/server/instances.ts
var INSTANCES = Symbol.for("companion.instances");
var shared = globalThis;
function replaceInstance(directory, shutdown) {
  const instances = shared[INSTANCES] ??= new Map;
  const own = new AbortController;
  instances.get(directory)?.abort();
  instances.set(directory, own);
  shutdown.addEventListener("abort", () => instances.get(directory) === own && instances.delete(directory));
  return own.signal;
}

// src/server/companion.ts
var RECENT_ROOTS = 5;
function createCompanion(directory, options) {
  const paths = projectPaths(directory);
  const load = () => loadConfig({ paths, options, env: process.env });
  const loaded = load();
  const { config, problems, loosenings } = loaded;
  const log = createLog({ file: join11(paths.dataDir, "companion.log"), debugFile: config.debugLog });
  const boundary = createBoundary(log);
  const lifetime = new AbortController;
  const shutdown = lifetime.signal;
  setMaxListeners2(0, shutdown);
  async function start(host) {
    const features = featureSwitches(config);
    const tuiSettings = { text: config.smartQuestions.uiText, features };
    const { awayConfig, awayProblem } = awaySetup(loaded);
    const canBeAway = awayConfig !== "unavailable";
    function latest() {
      const now = load();
      return awaySetup(now).awayProblem ? loaded : now;
    }
    const core = createCore({
      host,
      paths,
      tuiSettings,
      stallMs: config.taskGuard.stallMs,
      storeText: config.adaptiveTelemetry.storeText,
      savesText: config.adaptiveTelemetry.storeText && features.adaptiveTelemetry === true,
      replaced: replaceInstance(paths.directory, shutdown),
      secondOpinionModel: config.smartQuestions.secondOpinionModel,
      draftFolders: config.smartQuestions,
      awayConfig,
      awayProblem,
      configuredCheck: () => latest().config.awayMode.check,
      async summariseAway(isAway) {
        const { summariseAway, modelsOfNight } = await import("./chunk-jptsxmsk.js");
        const named = modelsOfNight(paths, config).flatMap((name) => parseModel(name) ?? []);
        const free = await boundary("looking up prices", () => host.model.withoutPrice([...modelsInUse(), ...named]));
        const unpriced = [...new Set(free?.map(({ provider, id }) => `${provider}/${id}`))];
        return summariseAway({ paths, env: process.env, config, latest: latest(), isAway, unpriced });
      },
      log,
      boundary,
      shutdown
    });
    function modelsInUse() {
      return core.roots.all().slice(0, RECENT_ROOTS).flatMap(({ record }) => host.calls.latestModel(record.id) ?? []);
    }
    function readAgain() {
      const now = load();
      for (const { message } of now.problems)
        core.tellUser(message);
      return now.config;
    }
    for (const { message } of problems)
      core.tellUser(message);
    await boundary("comparing the project's settings with the user's", () => {
      for (const cause of loosenings())
        core.tellUser(`${cause} ${LOOSENING_FIX}`);
    });
    const enabled = FEATURES.filter((name) => features[name]);
    log.debug(`starting ${version} in ${paths.directory} with ${enabled.join(", ") || "no feature"}`);
    for (const name of FEATURES.filter((each) => each === "awayMode" ? canBeAway : enabled.includes(each)))
      await boundary(`starting ${name}`, () => startFeature(name, core, config, readAgain));
    core.openRecords();
    await boundary("opening the TUI channel", core.tui.open);
    return async function stop() {
      lifetime.abort();
      await core.tui.sent();
    };
  }
  return { log, boundary, shutdown, isDiskFull: () => isDiskFull(join11(paths.dataDir, "../..")), start };
}

// src/index.ts
var index_default = {
  id: PLUGIN_ID,
  async server(input, options) {
    const { runOnV1 } = await import("./chunk-jnqvbyh9.js");
    return runOnV1(input, createCompanion(input.directory, options));
  },
  effect(context) {
    if (!context.tool)
      return;
    const { Effect } = createRequire2(import.meta.url)("effect");
    return Effect.flatten(Effect.promise(async () => {
      const { runOnV2 } = await import("./chunk-a9qe9bn7.js");
      return runOnV2(context, createCompanion(context.location.directory, context.options));
    }));
  }
};
export {
  index_default as default
};
