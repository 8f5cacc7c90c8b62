import {
  STAKES_IN_WORDS,
  stakesBehind,
  defaultDbPath,
  redact,
  startOf,
  readSetup,
  tell,
  progress
} from "./cli-b5f3re32.js";
import {
  randomHex
} from "./cli-538dq4kp.js";
import {
  spawnSync,
  sha256,
  hostname,
  uptime,
  describeError,
  errorCode,
  quoteForShell,
  spellOut,
  getDotPath,
  check,
  finite,
  integer,
  maxValue,
  minValue,
  parseJson,
  regex,
  transform,
  array,
  boolean,
  literal,
  nullable,
  number,
  object,
  optional,
  picklist,
  record,
  string,
  tuple,
  union,
  variant,
  omit,
  parse,
  pick,
  pipe,
  safeParse,
  unwrap,
  HOUR_MS,
  DAY_MS,
  utcDay,
  shortHash
} from "./cli-cf40ap1k.js";

// src/support/node-deadlock.ts
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
var withSqlJs = (work) => (...args) => work(...args).finally(collectGarbage);
function collectGarbage() {
  if (process.versions.bun)
    return;
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}

// src/support/process.ts
import { readFileSync, readlinkSync } from "node:fs";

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
var thisScope = () => scope ??= bootOfMac() ?? [hostname(), fromProc(readText, "sys/kernel/random/boot_id"), fromProc(readlinkSync, "self/ns/pid")].join(" ");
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
var readText = (path) => readFileSync(path, "utf8").trim();
function fromProc(read, name) {
  try {
    return read(`/proc/${name}`);
  } catch {
    return;
  }
}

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
// src/report/failing.ts
var NEUTRAL_OUTCOMES = ["denied", "cancelled"];
var FAILING = { minCalls: 3, rateAbove: 0.3 };
var LOOP_FAILURES = 3;
var failureRate = ({ attempts, failedAttempts }) => attempts === 0 ? 0 : failedAttempts / attempts;
var isFailing = (tally) => tally.attempts + (tally.providerErrors ?? 0) >= FAILING.minCalls && (tally.successRate ?? 1 - failureRate(tally)) < 1 - FAILING.rateAbove;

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
var TRENDS = { up: "↑ better", down: "↓ worse", flat: "→ steady" };
var FEW_CALLS = 10;
var describeTrend = ({ calls, trend }) => calls < FEW_CALLS && trend === "flat" ? "-" : TRENDS[trend];
var repairLabel = ({ problem, remedy }) => remedy === "error" || remedy === "partial" || ["unfinished", "dropped", "stopped"].includes(problem) ? "Unfinished" : "Repaired";
var describeFailure = (cause) => FAILURES.get(cause) ?? "Its turn ended in an error";
var describeProblem = (problem) => PROBLEMS.get(problem) ?? problem;
var describeRemedy = (remedy) => REMEDIES.get(remedy) ?? remedy;
var describeErrorClass = (errorClass) => errorClass.replace("nonzero", "non-zero").replaceAll("_", " ");
var describeRepair = ({ agent, problem, remedy }) => `Subagent ${agent} ${describeProblem(problem)}: ${describeRemedy(remedy)}`;
function describeReason({ why }) {
  const { code } = why;
  const stakes = stakesBehind(code, why.detail);
  const detail = stakes ? STAKES_IN_WORDS[stakes] : why.detail;
  return (REASONS.get(code) ?? code) + (detail ? ` (${detail})` : "");
}
function passedOver({ options, picked }) {
  const chosen = new Set(picked);
  return options.filter((option) => !chosen.has(option));
}
var formatCount = (count) => Number.isInteger(count) && count < 1000 ? String(count) : count.toLocaleString("en");
var counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
var NO_TEXT = "(its text was not stored)";
function describePeriod(since, now) {
  if (since === null)
    return "all time";
  const hours = (now - since) / HOUR_MS;
  if (!Number.isInteger(hours))
    return `since ${formatTime(since)}`;
  return `the last ${hours > 24 && hours % 24 === 0 ? counted(hours / 24, "day") : counted(hours, "hour")}`;
}
function formatSuccess(tally) {
  if (tally.attempts === 0 && tally.successRate === undefined)
    return "-";
  const rate = tally.successRate ?? 1 - failureRate(tally);
  return `${Math.min(rate < 1 ? 99 : 100, Math.max(rate > 0 ? 1 : 0, Math.round(100 * rate)))}%`;
}
function formatTypical({ typicalMs: ms, slower }) {
  if (ms === null)
    return "-";
  return (slower ? ">" : "≤") + (ms < 1000 ? `${ms}ms` : ms < 60000 ? `${ms / 1000}s` : `${ms / 60000}min`);
}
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
var summaryOf = ({ summary, reason }) => reason.includes("It said: ") || reason.includes(summary) ? "" : summary;
var describeLines = ({ added, removed }) => `+${formatCount(added)} -${formatCount(removed)}`;
var describeFilesDoubt = (doubt) => ({
  overlap: "Another session worked in this folder at the same time, so some of these changes may be its.",
  "late-start": "Its work began before away mode did, so some of these changes may be older than the session.",
  restart: "Its host stopped during its work, so these take in whatever anyone changed before the restart."
})[doubt];
function countFiles({ files, omittedFiles, filesDoubt }) {
  const count = counted(files.length + omittedFiles, "file");
  return filesDoubt ? `${count} changed in its folder` : `Changed ${count}`;
}
var diffCommand = (id) => `companion diff ${quoteForShell(id)}`;
var nameRefusal = (permission, subject) => permission + (subject ? `: ${subject}` : "");
var RULE_ADVICE = "To allow every call like it, until you take that back, merge this into opencode.json:";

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
function describeResumes(run) {
  const resumes = run.filter(({ action }) => action === "resumed");
  const last = run.at(-1);
  const done = resumes.length > 0 ? `Resumed it ${counted(resumes.length, "time")}` : `Planned ${counted(run.length, "resume")}`;
  const pending = resumes.length > 0 && last?.action === "planned-resume" ? ", and planned another resume" : "";
  const causes = [...new Set(run.map(describeCause))].join("; ");
  return `${done} since ${formatTime(run[0]?.at ?? 0)}${pending}: ${causes}.`;
}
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

// src/report/facts.ts
var SPARKLINE_DAYS = 14;
var reportRequest = (now, since) => ({
  now,
  totalsSince: since,
  sessionsSince: since ?? now - DAY_MS,
  limit: 500,
  interventionLimit: null
});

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

// src/report/session-words.ts
import { basename } from "node:path";

// src/report/outcome-words.ts
var LISTED_PATHS = 3;
function describeOutcome(outcome, check) {
  if (outcome !== "done")
    return outcome;
  if (check && check.weakened.length > 0)
    return "done, tests weakened";
  return check?.status === "passed" ? "done, not verified" : "done, not checked";
}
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
var labelOf = ({ state, outcome, check }) => outcome ? describeOutcome(outcome, check) : state;
function lookOf({ state, outcome, needsYou }) {
  if (outcome === "verified")
    return outcome;
  if (outcome === "failing")
    return "failed";
  if (outcome === "blocked")
    return "asked";
  if (outcome || state === "finished" || state === "aborted")
    return needsYou ? "unfinished" : outcome ? "finished" : state;
  return state;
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
function titleOf2({ id, title, directory }) {
  return title || `Untitled session${directory ? ` in ${basename(directory)}` : ""} (${id})`;
}
var describeSession = (session) => titleOf2(session) + (session.childTitle === null ? "" : ` › ${session.childTitle || "a subagent"}`);
function sessionFacts(session) {
  const { state, since, project, worktree, cost, workedMs, files, filesChanged, beganEarlier } = session;
  const when = state === "running" ? " so far" : `, ${state === "waiting" ? "waiting since" : "until"} ${formatTime(since)}`;
  return [
    `worked ${formatDuration(workedMs)}${when}`,
    basename(project) + (worktree === null ? "" : `, worktree ${basename(worktree)}`),
    formatCost(cost) + (beganEarlier ? " since it began" : ""),
    ...filesChanged > 0 && files.length === 0 ? [`${counted(filesChanged, "file")} changed meanwhile`] : [],
    ...state === "finished" && !session.outcome ? ["not checked"] : [],
    ...session.isDismissed ? ["dismissed"] : []
  ];
}
function describeTotal({ total }) {
  const others = [
    [total.atWork, "at work"],
    [total.verified, "verified"],
    [total.notVerified, "not verified"],
    [total.notChecked, "not checked"],
    [total.setAside, "set aside"]
  ];
  return [
    `${formatCount(total.needYou)} ${total.needYou === 1 ? "needs" : "need"} you`,
    ...others.flatMap(([count, words]) => count > 0 ? `${formatCount(count)} ${words}` : []),
    formatCost(total.cost)
  ].join(" · ");
}
var earlierNote = ({ earlierUnfinished: count }) => count > 0 && `${counted(count, "earlier session")} asked, failed or ${count === 1 ? "was" : "were"} interrupted, and may still need you. A longer --since in companion report lists ${count === 1 ? "it" : "them"}.`;
var placeSession = (session) => describeSession(session) + (session.title && session.directory ? ` · ${basename(session.directory)}` : "");
var describeLoop = ({ tool, count, errorClass, cost }) => `The same ${tool} call failed ${formatCount(count)} times (${describeErrorClass(errorClass)}), ${cost === null ? "at an unknown cost" : `costing ${formatCost(cost)}`}`;
function loopNote({ id }, loops) {
  const [longest, ...others] = loops.filter(({ session }) => session.id === id);
  return longest && `${describeLoop(longest)}.${others.length > 0 ? ` It had ${counted(others.length, "more loop")}.` : ""}`;
}
var totalOf = (byCause) => sum(Object.values(byCause), (ms) => ms);
var describeCauses = (byCause) => Object.entries(byCause).map(([cause, ms]) => `${CAUSES.get(cause) ?? cause} ${formatDuration(ms)}`).join(", ");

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
// src/store/direct-store.ts
import { existsSync as existsSync6 } from "node:fs";
import { sep } from "node:path";

// src/store/database/database.ts
import { readSync as readSync2 } from "node:fs";
import initSqlJs from "sql.js";

// src/store/files.ts
import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync as readlinkSync2,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync
} from "node:fs";
import { dirname, join, resolve } from "node:path";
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
      target = resolve(realpathSync(dirname(target)), readlinkSync2(target));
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
function namesIn2(folder) {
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

// src/store/ownership.ts
import { existsSync as existsSync2, statSync } from "node:fs";
import { join as join2 } from "node:path";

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
var describeSetAside = (dbPath, copy) => `${dbPath} was corrupt, so a new one was started. It is kept as ${copy}.`;
var describeLeftOut = ({ project, label, dbPath }, cause) => `${project ?? label} is left out, since its store ${dbPath} cannot be read: ${cause}`;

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
  return namesIn2(files[folder]).filter((each) => name.test(each)).map((each) => join2(files[folder], each));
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
  if (!statSync(database, { throwIfNoEntry: false }))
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
var hasJournal = (files) => existsSync2(files.journal) && isOurFolder(files);
function isOurFolder(files) {
  const hasOurSummary = startOf(files.summary, 32).toString().startsWith('{"database":{"id":');
  return hasOurSummary || KINDS_THAT_PROVE_OWNERSHIP.some((kind) => ownFiles(files, kind).length > 0);
}
function isFreeFolder(files) {
  const subfolders = [files.journal, files.archives, files.exports, files.hints];
  const contents = (folder) => namesIn2(folder).filter((name) => !SYSTEM_FILES.includes(name));
  return contents(files.folder).map((name) => join2(files.folder, name)).every((path) => subfolders.includes(path) && contents(path).length === 0);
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
  const rows = rowsOf(statement, row, values);
  statement.free();
  return rows;
}
function selector(db, row, query) {
  let statement;
  return (...values) => rowsOf(statement ??= db.prepare(query), row, values);
}
function rowsOf(statement, row, values) {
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
  readSync2(fd, header, 0, HEADER_BYTES, 0);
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

// src/store/export/prometheus.ts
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
  },
  {
    name: "companion_provider_errors_total",
    help: "Model requests that failed, retried ones included.",
    from: "daily_activity WHERE type = 'provider-error'",
    labels: { ...ACTOR, cause: "action" },
    sums: ["count"]
  },
  {
    name: "companion_interventions_total",
    help: "Steps that away mode or the task guard took in a session, or declined to take.",
    from: "daily_activity WHERE type = 'intervention'",
    labels: { action: "action", reason: "cause" },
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
var Row = record(string(), union([string(), number()]));
var METRICS = [...COUNTERS, DURATION];
function readSamples(db, project) {
  const modelName = readModels(db).nameSql;
  return METRICS.map(({ from, labels, sums }) => {
    const columns = Object.entries(labels).map(([name, column]) => `${column === "model" ? modelName : column} AS "label ${name}"`);
    const groups = columns.map((_, index) => index + 1).join();
    const totals = sums.map((column) => `total(${column}) AS ${column}`).join();
    return select(db, Row, `SELECT ${columns.join()}, ${totals} FROM ${from} GROUP BY ${groups} ORDER BY ${groups}`).map((row) => {
      const pairs = Object.keys(labels).map((name) => label(name, String(row[`label ${name}`])));
      return [[label("project", project), ...pairs].join(), sums.map((column) => Number(row[column]))];
    });
  });
}
function* prometheusLines(stores) {
  for (const [index, metric] of METRICS.entries()) {
    yield header(metric, metric === DURATION ? "histogram" : "counter");
    for (const [labels, [total = 0, ...buckets]] of addUp2(stores.flatMap((samples) => samples[index] ?? []))) {
      if (metric !== DURATION)
        yield `${metric.name}{${labels}} ${total}
`;
      else if (buckets.some((calls) => calls > 0))
        yield* histogram(labels, total, buckets);
    }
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
function addUp2(samples) {
  const series = new Map;
  for (const [labels, sums] of samples)
    series.set(labels, sums.map((sum, index) => sum + (series.get(labels)?.[index] ?? 0)));
  return series;
}
function label(name, value) {
  const spelt = value.replace(/(?!\n)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, spellOut);
  return `${name}="${spelt.replace(/["\\]/g, "\\$&").replaceAll(`
`, "\\n")}"`;
}

// src/store/export/rows.ts
import { join as join4 } from "node:path";

// src/store/export/serialize.ts
import { stringify } from "csv-stringify/sync";

// src/support/json.ts
var UNESCAPED_CONTROLS = /[\u007f-\u009f\p{Bidi_Control}]/gu;
var toJson = (value, indent) => JSON.stringify(value, undefined, indent).replace(UNESCAPED_CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);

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

// src/store/summary.ts
import { readFileSync as readFileSync2, statSync as statSync3, writeFileSync as writeFileSync3 } from "node:fs";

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
import { fsyncSync as fsyncSync2, readSync as readSync3, rmSync as rmSync2, statSync as statSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join3 } from "node:path";
var isSegment = (name) => /.-\d+\.v[1-5]\.jsonl$/.test(name);
var SEALED = ".sealed";
var NEWLINE = 10;
function listSegments(files, now = Date.now()) {
  const names = new Set(namesIn2(files.journal).toSorted());
  return [...names].flatMap((name) => {
    const path = join3(files.journal, name);
    const stats = isSegment(name) && statSync2(path, { throwIfNoEntry: false });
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
      const chunk = buffer.subarray(0, readSync3(fd, buffer, 0, buffer.length, position));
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
      if (finished && statSync2(path).size === offset)
        rmSync2(path);
    });
  }
  const names = new Set(namesIn2(files.journal));
  for (const name of names) {
    const segment = name.slice(0, -SEALED.length);
    const isLeftover = name.endsWith(SEALED) && isSegment(segment) && !names.has(segment);
    if (isLeftover)
      bestEffort(() => rmSync2(join3(files.journal, name)));
  }
}
function blankFolded({ path, size, offset }) {
  ifPresent(() => {
    const length = statSync2(path).size === size ? size : offset;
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
var Summary = object({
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
  summary: Summary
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
    const identity = fileIdentity(statSync3(files.summary));
    const last = lastRead.get(files);
    if (last?.identity === identity)
      return last.stamped;
    const stamped = parse(SummaryFile, JSON.parse(readFileSync2(files.summary, "utf8")));
    lastRead.set(files, { identity, stamped });
    return stamped;
  } catch {
    return;
  }
}
function isCurrent(files, stamped) {
  const isAllRead = listSegments(files).every(({ name, size }) => size === (stamped?.offsets[name] ?? 0));
  const stats = statSync3(files.database, { throwIfNoEntry: false });
  return isAllRead && (stats && fileIdentity(stats)) === stamped?.database.file;
}

// src/store/export/rows.ts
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
        yield* readArchive(sql, join4(files.archives, name), skip, allocate);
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

// src/store/fold/fold.ts
import { existsSync as existsSync4, rmSync as rmSync6 } from "node:fs";
import { join as join7 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/store/fold/archives.ts
import { fsyncSync as fsyncSync3, mkdirSync, rmSync as rmSync3 } from "node:fs";
import { basename as basename2, join as join5 } from "node:path";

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

// src/store/fold/archives.ts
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
      onFile(join5(files.archives, name));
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
      bestEffort(() => rmSync3(join5(files.archives, name)));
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
    mkdirSync(files.archives, { recursive: true, mode: FOLDER_MODE });
    withFile(join5(files.archives, name), "wx", (fd) => writeDurably(fd, archive.export()));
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
import { closeSync as closeSync2, fstatSync as fstatSync2, fsyncSync as fsyncSync4, futimesSync, mkdirSync as mkdirSync2, openSync as openSync2, rmSync as rmSync4, statSync as statSync4 } from "node:fs";
import { dirname as dirname2, join as join6 } from "node:path";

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
  mkdirSync2(files.folder, { recursive: true, mode: FOLDER_MODE });
  const own = join6(files.folder, lockName());
  const lock = createTempFile(own, files.database);
  let held = false;
  try {
    const otherLocks = ownFiles(files, "lock").filter((path) => path !== own);
    if (otherLocks.some(isAlive))
      return;
    for (const otherLock of otherLocks)
      rmSync4(otherLock, { force: true });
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
  const stats = statSync4(path, { throwIfNoEntry: false });
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < STALE_MS;
}
function createTempFile(path, database) {
  const fd = openSync2(path, "wx", FILE_MODE);
  let touchedAt = Date.now();
  let isOpen = true;
  function close() {
    if (!isOpen)
      return;
    isOpen = false;
    closeSync2(fd);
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
        const written = statSync4(path);
        replaceFile(path, database);
        return written;
      });
      if (!stats)
        return;
      bestEffort(() => withFile(dirname2(database), "r", fsyncSync4));
      return stats;
    },
    release() {
      close();
      rmSync4(path, { force: true });
    }
  };
}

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
var Summary2 = object({ type: literal("summary"), at, session: text, text });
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
  Summary2,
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

// src/store/fold/reset.ts
import { rmSync as rmSync5 } from "node:fs";
var ERASED_TABLES = `
  SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('segments', 'identity', 'sqlite_sequence')`;
var resetJob = ({ db, files }) => {
  for (const table of textsOf(db, ERASED_TABLES))
    db.run(`DELETE FROM "${table}"`);
  const paths = ["archive", "export", "hint", "setAside", "unwritten"].flatMap((kind) => ownFiles(files, kind));
  return (segments) => {
    for (const path of paths)
      rmSync5(path, { force: true });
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

// src/store/retention-clock.ts
import { existsSync as existsSync3, readFileSync as readFileSync3, statSync as statSync5 } from "node:fs";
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
    return parse(ClockRecord, JSON.parse(readFileSync3(files.clock, "utf8")));
  } catch {
    return;
  }
}
function lastKnownUse(files) {
  if (existsSync3(files.clock))
    return 0;
  const foldedAt = statSync5(files.database, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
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
  const setAside = corrupt && join7(files.folder, `corrupt-${uniqueName()}.db`);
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
    return { summary, setAside: setAside && existsSync4(setAside) ? setAside : undefined };
  } finally {
    db.close();
    if (!committed)
      for (const path of newFiles)
        bestEffort(() => rmSync6(path));
  }
}

// src/store/health.ts
import { existsSync as existsSync5, statSync as statSync6 } from "node:fs";
import { dirname as dirname3, join as join8 } from "node:path";
function readHealth(files) {
  return {
    folders: [dirname3(files.database), files.folder, files.journal, files.archives],
    database: existsSync5(files.database) ? { bytes: sizeOf([files.database]), contents: () => readContents(files) } : undefined,
    folder() {
      if (!existsSync5(files.folder))
        return;
      refuseIfForeign(files);
      const archives = ownFiles(files, "archive");
      return {
        journalBytes: sizeOf(listSegments(files).map(({ path }) => path)),
        archiveBytes: sizeOf(archives),
        archives: archives.length,
        setAside: ownFiles(files, "setAside")
      };
    }
  };
}
async function readContents(files) {
  refuseIfForeign(files);
  const sql = await loadSqlJs();
  const { db, corrupt } = loadDatabase(sql, files.database);
  const total = (query) => Number(textsOf(db, query)[0]);
  try {
    if (corrupt)
      return "corrupt";
    return {
      calls: total("SELECT total(records) FROM daily_calls"),
      lostEvents: total("SELECT total(value) FROM counters WHERE name IN ('dropped', 'unreadable')"),
      oldestAt: oldestTime(db),
      brokenArchives: textsOf(db, "SELECT name FROM archives").flatMap((name) => {
        const path = join8(files.archives, name);
        const state = archiveState(sql, path);
        return state === "intact" ? [] : [{ path, state }];
      })
    };
  } finally {
    db.close();
  }
}
function archiveState(sql, path) {
  if (!existsSync5(path))
    return "missing";
  try {
    const { db, corrupt } = loadDatabase(sql, path);
    db.close();
    return corrupt ? "corrupt" : "intact";
  } catch (error) {
    if (error instanceof StoreProblem)
      return "corrupt";
    throw error;
  }
}
var sizeOf = (paths) => paths.reduce((sum, path) => sum + (statSync6(path, { throwIfNoEntry: false })?.size ?? 0), 0);

// src/store/import/history.ts
var Entry = object({ source: string(), highest_id: number() });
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
function recordImport(db, older, { lowest, highest }) {
  const source = [lowest, older.fingerprint(lowest), older.fingerprint(highest)].join(" ");
  db.run("INSERT OR REPLACE INTO imports VALUES (?, ?, ?)", [source, highest, Date.now()]);
}

// src/store/import/job.ts
var ROWS_PER_BATCH = 5000;
var UNKNOWN = "unknown";
function importJob(older, onProgress) {
  return ({ db, touch, expireAndArchive }) => {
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
      expireAndArchive();
      onProgress(added);
    }
    insert.free();
    onProgress(added);
    if (whole && added > 0)
      recordImport(db, older, whole);
  };
}

// src/store/import/older-database.ts
import { readFileSync as readFileSync4, realpathSync as realpathSync2, statSync as statSync7 } from "node:fs";
var MAX_MEGABYTES = 512;
var TIMESTAMP = /^\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:\.\d+)?Z?$/;
var A_TIME = "a UTC time such as 2026-01-31 23:59:00";
var A_FRACTION = "a number from 0 to 1";
var text2 = nullable(pipe(union([string(), number()], "text"), transform(String)));
var amount2 = nullable(number("a number"));
var OlderRow = object({
  id: number("a number"),
  task_id: text2,
  model: text2,
  agent: text2,
  tool_name: text2,
  tokens_in: amount2,
  tokens_out: amount2,
  exit_code: amount2,
  confidence: pipe(number(A_FRACTION), minValue(0, A_FRACTION), maxValue(1, A_FRACTION)),
  signal_json: text2,
  prompt_hash: text2,
  timestamp: pipe(string(A_TIME), regex(TIMESTAMP, A_TIME), transform((time) => Date.parse(`${time.replace(" ", "T").replace("Z", "")}Z`)), check((at) => at >= 0, A_TIME))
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
      return sha256(String(fixed), "hex").slice(0, 16);
    },
    close: () => db.close()
  };
}
function load(sql, path) {
  const refuse = (cause) => new StoreProblem(`${path} ${cause}`);
  const stats = ifPresent(() => statSync7(path));
  if (!stats?.isFile())
    throw refuse("is not a file. Give the path of the older plugin's .opencode_telemetry.db.");
  if (stats.size > MAX_MEGABYTES * 1024 * 1024) {
    throw refuse(`is over ${MAX_MEGABYTES} MB. Split it into copies that each keep a range of ids.`);
  }
  if (ifPresent(() => statSync7(`${realpathSync2(path)}-wal`))?.size) {
    throw refuse(`has rows in its -wal file. Quit OpenCode, then run: sqlite3 ${quoteForShell(path)} "PRAGMA wal_checkpoint(TRUNCATE)"`);
  }
  const db = new sql.Database(readFileSync4(path));
  try {
    db.exec(`SELECT ${COLUMNS} FROM telemetry_v2 LIMIT 1`);
    return db;
  } catch (error) {
    db.close();
    throw refuse(`is not the older plugin's .opencode_telemetry.db: ${describeError(error)}.`);
  }
}
function parseRow(row, path) {
  const parsed = safeParse(OlderRow, row, { abortEarly: true });
  if (parsed.success)
    return parsed.output;
  const [issue] = parsed.issues;
  const column = getDotPath(issue) ?? "";
  throw new StoreProblem(`${path}, row ${row.id}: ${column} must be ${issue.message}, not ${JSON.stringify(row[column]).slice(0, 60)}. ` + "Nothing was imported; mend or delete that row.");
}

// src/store/queries/load.ts
import { statSync as statSync8 } from "node:fs";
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
  const stats = statSync8(database, { throwIfNoEntry: false });
  return stats && fileIdentity(stats);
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

// src/store/queries/root-row.ts
var LATE_STEP_MS = 60000;
var text3 = string();
var RootRow = object({
  id: text3,
  title: text3,
  project: text3,
  worktree: text3,
  directory: text3,
  process: pipe(text3, parseJson(), ProcessId),
  state: picklist(STORED_STATES),
  inTurn: number(),
  since: number(),
  seenAt: number(),
  changedAt: number(),
  dismissedAt: number(),
  cause: nullable(text3),
  detail: nullable(text3),
  childTitle: nullable(text3),
  needs: nullable(pipe(text3, parseJson(), omit(Needs, ["type", "session"])))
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
var text4 = string();
function sessionLookup(db, now) {
  const Link = object({
    id: text4,
    title: text4,
    directory: nullable(text4),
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
import { statSync as statSync9 } from "node:fs";
function readLostEvents({ db, files }) {
  const failingAt = statSync9(files.unwritten, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const [droppedAt = 0] = textsOf(db, "SELECT value FROM counters WHERE name = 'dropped_at'");
  return { failingAt, lostAt: Math.max(failingAt, Number(droppedAt)) };
}

// src/store/queries/sessions.ts
var EARLIER_MS = 3 * DAY_MS;
var LIVE_NEEDS = new Set(["waiting", "hung", "retrying"]);
var text5 = string();
var TREE = `
  WITH RECURSIVE tree (id) AS (SELECT ?1 UNION SELECT session_id FROM sessions, tree WHERE parent_id = tree.id)`;
var hasRoot = (db, id) => select(db, object({}), "SELECT 1 FROM sessions WHERE session_id = ? AND parent_id IS NULL", id).length > 0;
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
    summary: text5,
    work: nullable(pipe(text5, parseJson(), pick(Changes, ["files", "omitted", "doubt"])))
  }), `${TREE} SELECT (SELECT total(cost) FROM sessions WHERE session_id IN tree) AS cost,
      (SELECT count(DISTINCT digest) FROM changed_files WHERE session_id IN tree) AS filesChanged,
      ifnull(summary_json ->> 'text', '') AS summary, changes_json AS work FROM sessions WHERE session_id = ?1`);
  const changesOf = selector(db, object({ at: number(), state: picklist(STORED_STATES), cause: nullable(text5) }), "SELECT at, state, cause FROM states WHERE session_id = ? ORDER BY at, id");
  return (rootId) => {
    const [totals = { cost: 0, filesChanged: 0, summary: "", work: null }] = totalsOf(rootId);
    return { ...totals, summary: redact(totals.summary), changes: changesOf(rootId) };
  };
}

// src/store/queries/totals.ts
import { join as join9 } from "node:path";
var [name2, amount3] = [string(), number()];
var model = { provider: name2, model: name2 };
var tally2 = { calls: amount3, failures: amount3, attempts: amount3, failedAttempts: amount3 };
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
    const path = join9(files.archives, archive);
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
      buckets: pipe(name2, parseJson(), array(amount3))
    }), `SELECT tool_name AS tool, kind, provider, model, iif(outcome = 'ok', NULL, ifnull(nullif(error_class, ''), 'other')) AS errorClass,
        ${TALLY}, json_array(${buckets}) AS buckets FROM ${calls} GROUP BY 1, 2, 3, 4, 5 HAVING sum(records) > 0`),
    days: select(db, object({ day: name2, ...tally2, cost: amount3 }), `SELECT day, ${TALLY}, 0 AS cost FROM ${calls} GROUP BY 1
      UNION ALL SELECT day, 0, 0, 0, 0, total(cost) FROM (${sources.steps}) GROUP BY 1`),
    usage: select(db, object({ ...model, steps: amount3, tokensIn: amount3, tokensOut: amount3, cost: amount3 }), `SELECT provider, model, sum(steps) AS steps, sum(tokens_in) AS tokensIn, sum(tokens_out) AS tokensOut, total(cost) AS cost
      FROM (${sources.steps}) GROUP BY 1, 2`),
    repairs: select(db, object({ ...model, problem: name2, remedy: name2, count: amount3 }), `SELECT provider, model, cause AS problem, action AS remedy, sum(count) AS count FROM (${sources.activity})
      WHERE type = 'repair' GROUP BY 1, 2, 3, 4`),
    providerErrors: select(db, object({ ...model, count: amount3 }), `SELECT provider, model, sum(count) AS count FROM (${sources.activity}) WHERE type = 'provider-error' GROUP BY 1, 2`)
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
var [name3, amount4] = [string(), number()];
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
    modelDays: select(db, object({ provider: name3, model: name3, day: name3, ...tally2, steps: amount4, errors: amount4 }), `SELECT provider, model, day, ${TALLY}, 0 AS steps, 0 AS errors FROM ${lately} GROUP BY 1, 2, 3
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
    at: amount4,
    sessionId: name3,
    tool: name3,
    provider: name3,
    model: name3,
    errorClass: name3,
    count: amount4,
    cost: nullable(amount4)
  }), `SELECT max(at) AS at, session_id AS sessionId, tool_name AS tool, provider, model, error_class AS errorClass,
      count(*) AS count, total(cost) AS cost FROM loop_calls GROUP BY loop HAVING max(at) >= ?1
    UNION ALL
    SELECT at, ifnull(session_id, ''), tool_name, provider, model, ifnull(error_class, 'other'), repeats, NULL
    FROM calls INDEXED BY calls_repeated WHERE repeats > 1 AND repeats >= ${LOOP_FAILURES} AND at >= ?1 AND outcome != 'ok'
      AND ${SUCCEEDED_OR_FAILED} AND key NOT IN (SELECT call_key FROM loop_calls)
      AND at < ifnull((SELECT min(at) FROM states WHERE states.session_id = calls.session_id), at + 1)
    ORDER BY count DESC LIMIT ?2`, since, limit);
}

// src/store/direct-store.ts
var MAX_WAIT_MS2 = 15 * 60000;
function openDirectStore(dbPath, { onFoldStart, onFoldEnd }) {
  const files = storeFiles(dbPath);
  async function runFold(...jobs) {
    onFoldStart();
    const folded = await fold(files, { maxWaitMs: MAX_WAIT_MS2, jobs }).catch((error) => {
      throw error instanceof StoreProblem ? error : new Error(describeStoreError(error, files.database));
    });
    onFoldEnd(folded?.setAside);
    if (!folded)
      throw new Error(`Another process keeps ${files.database} busy. Try again later.`);
  }
  return {
    path: files.database,
    realPath: () => realPathOf(files),
    exists: () => existsSync6(files.database) || existsSync6(files.folder),
    refuseIfForeign: () => refuseIfForeign(files),
    health: () => readHealth(files),
    reset: () => runFold(resetJob),
    owns: (file) => realPath(file) === realPath(files.database) || realPath(file).startsWith(realPath(files.folder) + sep),
    async catchUp() {
      try {
        refuseIfForeign(files);
        if (!isCurrent(files, readSummary(files)))
          await runFold();
        return {};
      } catch (error) {
        if (error instanceof StoreProblem || !(error instanceof Error) || !existsSync6(files.database))
          throw error;
        return { stale: error.message };
      }
    },
    async importOlder(file, onProgress) {
      const older = openOlderDatabase(await loadSqlJs(), file);
      let added = 0;
      await runFold(importJob(older, (rows) => onProgress(added = rows)));
      older.close();
      return added;
    },
    facts: (request) => withDatabase(files, (store) => readFacts(store, request)),
    hasRoot: (id) => withDatabase(files, ({ db }) => hasRoot(db, id)),
    samples: (project) => withDatabase(files, ({ db }) => readSamples(db, project)),
    async rows(format, follow) {
      return serialize(follow(readRows(await loadSqlJs(), files)), format);
    }
  };
}
// src/store/usable-path.ts
function usableDbPath(dbPath, defaultPath, tellUser) {
  let usable = dbPath;
  bestEffort(() => {
    const files = storeFiles(dbPath);
    const refusal = dbPath === defaultPath ? undefined : whyForeign(files);
    if (!refusal)
      return;
    if (hasJournal(files))
      return tellUser(refusal);
    usable = defaultPath;
    tellUser(`Telemetry goes to ${defaultPath} for now, because ${refusal}`);
  });
  return usable;
}
// src/cli/store.ts
import { resolve as resolve2 } from "node:path";
var HOW_TO_GET_DATA = "Nothing is recorded yet. Run OpenCode in this project with the plugin installed, or name another store with --db.";
function storeAt(dbPath) {
  return openDirectStore(dbPath, {
    onFoldStart: () => progress("Updating the store. This waits if another process is writing..."),
    onFoldEnd: (setAside) => setAside ? tell(describeSetAside(dbPath, setAside)) : progress("")
  });
}
function chooseStore(db) {
  if (db !== undefined)
    return { store: storeAt(resolve2(db)) };
  const { paths, loaded } = readSetup();
  const { config, problems } = loaded;
  const blockingProblem = problems.find(({ disables }) => disables.includes("adaptiveTelemetry"));
  if (blockingProblem)
    throw new Error(`${blockingProblem.message} Mend it, or name the store with --db.`);
  for (const { message } of problems)
    tell(message);
  const store = storeAt(config.adaptiveTelemetry.dbPath);
  for (const message of describeFallback(paths, store))
    tell(message);
  return { store, config };
}
function describeFallback(paths, { path }) {
  const fallback = defaultDbPath(paths);
  if (usableDbPath(path, fallback, () => {}) === path || !storeAt(fallback).exists())
    return [];
  return [
    `While dbPath is refused, the plugin records in another store: companion report --db ${quoteForShell(fallback)}`
  ];
}
function chooseExistingStore(db) {
  const chosen = chooseStore(db);
  if (db !== undefined && !chosen.store.exists())
    throw new Error(`There is no store at ${chosen.store.path}. Check --db.`);
  return chosen;
}

export { withSqlJs, ProcessId, thisProcess, isRunning, sum, addUp, grouped, FAILING, failureRate, isFailing, describeTrend, repairLabel, describeProblem, describeRemedy, describeErrorClass, describeRepair, describeReason, passedOver, formatCount, counted, NO_TEXT, describePeriod, formatSuccess, formatTypical, formatDuration, formatCost, formatTime, summaryOf, describeLines, describeFilesDoubt, countFiles, diffCommand, RULE_ADVICE, describeIntervention, describeResumes, SPARKLINE_DAYS, reportRequest, OUTCOMES, HOLD_REASONS, describeCheck, labelOf, lookOf, titleOf2, describeSession, sessionFacts, describeTotal, earlierNote, placeSession, describeLoop, loopNote, totalOf, describeCauses, countsBy, byUrgency, toSessionEntry, addHours, FOLDER_MODE, followLinks, ifPresent, bestEffort, namesIn2, writeAtomically, StoreProblem, describeLeftOut, prometheusLines, toJson, HOW_TO_GET_DATA, storeAt, chooseStore, describeFallback, chooseExistingStore };
