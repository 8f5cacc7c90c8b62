import {
  startOf,
  spawn,
  sha256,
  uptime,
  fileURLToPath,
  isDeepStrictEqual,
  terminalSafe,
  errorCode,
  shorten,
  shortenInMiddle,
  quoteForShell,
  excerpt,
  getDotPath,
  finite,
  integer,
  maxLength,
  maxValue,
  minValue,
  parseJson,
  fallback,
  array,
  boolean,
  literal,
  nullable,
  number,
  object,
  optional,
  picklist,
  record,
  strictObject,
  string,
  tuple,
  union,
  variant,
  parse,
  pipe,
  safeParse,
  HOUR_MS,
  DAY_MS,
  utcDay,
  reasonOf,
  expiringMap,
  askedIn,
  redact,
  createFailureRuns,
  identityOf,
  after,
  every,
  withNegativeAnswerAsOk,
  commandNames,
  checkOf,
  outcomeOf,
  onUserMessage,
  shortHash,
  defaultDbPath,
  randomHex,
  ProcessId,
  thisProcess,
  TEXT_PREFIX,
  OUTCOMES,
  CHECK_STATUSES,
  FILE_DOUBTS,
  oneAtATime
} from "./chunk-wzndqcbt.js";
// src/report/failing.ts
var NEUTRAL_OUTCOMES = ["denied", "cancelled"];
var FAILING = { minCalls: 3, rateAbove: 0.3 };
var isFailure = (outcome) => outcome !== "ok" && !NEUTRAL_OUTCOMES.includes(outcome);
var LOOP_FAILURES = 3;
var failureRate = ({ attempts, failedAttempts }) => attempts === 0 ? 0 : failedAttempts / attempts;
var isFailing = (tally) => tally.attempts + (tally.providerErrors ?? 0) >= FAILING.minCalls && (tally.successRate ?? 1 - failureRate(tally)) < 1 - FAILING.rateAbove;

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
var Loop = object({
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
  Loop,
  ProviderError,
  Intervention
]));
// src/store/registry.ts
import { existsSync as existsSync2, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname as dirname2, join as join2 } from "node:path";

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
function writeAtomically(path, text) {
  const draft = `${path}.${uniqueName()}`;
  try {
    writeFileSync(draft, text, { mode: FILE_MODE });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

// src/store/registry.ts
var FOLDER = "projects";
var Entry = pipe(string(), parseJson(), object({ dbPath: string(), project: string(), label: string(), folderId: string() }));
function folderIdOf(folder) {
  const stats = statSync(folder, { throwIfNoEntry: false });
  return stats ? `${stats.ino}-${stats.birthtimeMs}` : "";
}
function registerStore({ mainRoot, dataDir, storeDir }, dbPath) {
  const label = basename(storeDir);
  const file = join2(dataDir, FOLDER, `${label}-${shortHash(dbPath, 8)}.json`);
  const text = `${JSON.stringify({ dbPath, project: mainRoot, label, folderId: folderIdOf(mainRoot) })}
`;
  if (ifPresent(() => readFileSync(file, "utf8")) === text)
    return;
  mkdirSync(dirname2(file), { recursive: true, mode: FOLDER_MODE });
  writeAtomically(file, text);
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
// src/store/journal/journal.ts
import { closeSync as closeSync2, fstatSync as fstatSync2, mkdirSync as mkdirSync2, openSync as openSync2, rmSync as rmSync3, unlinkSync, writeFileSync as writeFileSync3, writeSync } from "node:fs";

// src/store/problems.ts
class StoreProblem extends Error {
}
var FULL = "the disk is full or a quota was reached. Free some space";
var READ_ONLY = "it is not writable. Check the folder's permissions, or set dbPath";
var CAUSES = {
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
  const cause = code ? CAUSES[code] ?? code : error instanceof Error ? error.message : String(error);
  return `Telemetry cannot be stored at ${dbPath}: ${cause}.`;
}
var describeSetAside = (dbPath, copy) => `${dbPath} was corrupt, so a new one was started. It is kept as ${copy}.`;

// src/store/journal/segments.ts
import { fsyncSync as fsyncSync2, readSync as readSync2, rmSync as rmSync2, statSync as statSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join3 } from "node:path";
var WRITTEN = ".v5.jsonl";
var isSegment = (name) => /.-\d+\.v[1-5]\.jsonl$/.test(name);
var SEALED = ".sealed";
function segmentPath(files, writer, sequence) {
  return join3(files.journal, `${writer}-${String(sequence).padStart(6, "0")}${WRITTEN}`);
}
function markSealed(path) {
  writeFileSync2(path + SEALED, "", { mode: FILE_MODE });
}
function listSegments(files, now = Date.now()) {
  const names = new Set(namesIn(files.journal).toSorted());
  return [...names].flatMap((name) => {
    const path = join3(files.journal, name);
    const stats = isSegment(name) && statSync2(path, { throwIfNoEntry: false });
    if (!stats)
      return [];
    const { size, mtimeMs: writtenAt } = stats;
    return { name, path, size, writtenAt, finished: names.has(name + SEALED) || now - writtenAt >= DAY_MS };
  });
}

// src/store/journal/journal.ts
var SEGMENT_BYTES = 1024 * 1024;
var SEGMENT_AGE_MS = 60 * 60000;
var JOURNAL_BYTES = 250 * 1024 * 1024;
var BACKOFF_MS = 5000;
var MAX_KEPT_EVENTS = 1000;
var EXISTENCE_CHECK_MS = 1000;

class Journal {
  files;
  onFailure;
  writer;
  segment;
  segmentCount = 0;
  keyCount = 0;
  failedAt = -Infinity;
  dropped = 0;
  kept = new Map;
  retryTimer;
  isClosed = false;
  constructor(files, onFailure) {
    this.files = files;
    this.onFailure = onFailure;
  }
  get isFailing() {
    return this.dropped > 0 || this.kept.size > 0;
  }
  newKey() {
    return `${this.writer ??= uniqueName()}-${(this.keyCount++).toString(36)}`;
  }
  append(event) {
    if (Math.abs(Date.now() - this.failedAt) >= BACKOFF_MS && this.tryToWrite(event))
      return true;
    this.keepOrDrop(event);
    return false;
  }
  close() {
    this.isClosed = true;
    clearTimeout(this.retryTimer);
    if (this.isFailing)
      this.tryToWrite();
    this.seal();
  }
  seal() {
    if (!this.segment)
      return;
    const { fd, path, size } = this.segment;
    this.segment = undefined;
    bestEffort(() => closeSync2(fd));
    bestEffort(() => size === 0 ? unlinkSync(path) : markSealed(path));
  }
  tryToWrite(event) {
    const now = Date.now();
    try {
      if (this.isFailing)
        this.catchUp(now);
      if (event)
        this.write(event, now);
      return true;
    } catch (error) {
      this.seal();
      this.failedAt = now;
      bestEffort(() => writeFileSync3(this.files.unwritten, "", { mode: FILE_MODE }));
      clearTimeout(this.retryTimer);
      if (!this.isClosed)
        this.retryTimer = setTimeout(() => this.tryToWrite(), BACKOFF_MS).unref();
      if (event)
        this.onFailure(error);
      return false;
    }
  }
  catchUp(now) {
    for (const [subject, event] of this.kept) {
      this.write(event, now);
      this.kept.delete(subject);
    }
    if (this.dropped > 0)
      this.write({ type: "count", at: now, name: "dropped", by: this.dropped }, now);
    this.dropped = 0;
    this.failedAt = -Infinity;
    bestEffort(() => rmSync3(this.files.unwritten));
  }
  keepOrDrop(event) {
    const subject = subjectOf(event);
    if (subject === undefined)
      return void this.dropped++;
    const [oldest = subject] = this.kept.keys();
    const givesWay = this.kept.has(subject) || this.kept.size < MAX_KEPT_EVENTS ? subject : oldest;
    if (this.kept.delete(givesWay))
      this.dropped++;
    this.kept.set(subject, event);
  }
  write(event, now) {
    if (this.segment && needsNewSegment(this.segment, now))
      this.seal();
    const segment = this.segment ??= this.open(now);
    const line = `${JSON.stringify(event)}
`;
    const written = writeSync(segment.fd, line);
    segment.size += written;
    if (written < Buffer.byteLength(line))
      throw Object.assign(new Error("short write"), { code: "ENOSPC" });
  }
  open(now) {
    mkdirSync2(this.files.journal, { recursive: true, mode: FOLDER_MODE });
    if (listSegments(this.files).reduce((bytes, { size }) => bytes + size, 0) >= JOURNAL_BYTES) {
      throw new StoreProblem(`Telemetry is paused: 250 MB in ${this.files.journal} is waiting to be folded into ${this.files.database}.`);
    }
    const path = segmentPath(this.files, this.writer ??= uniqueName(), this.segmentCount++);
    return { path, fd: openSync2(path, "ax", FILE_MODE), size: 0, openedAt: now, checkedAt: now };
  }
}
function subjectOf(event) {
  switch (event.type) {
    case "alive":
      return event.type;
    case "state":
    case "needs":
    case "session":
    case "wrote":
    case "deleted":
      return [event.type, event.session].join();
    case "question":
    case "intervention":
      return [event.type, event.session, event.action, event.question].join();
    default:
      return;
  }
}
function needsNewSegment(segment, now) {
  const age = now - segment.openedAt;
  if (segment.size >= SEGMENT_BYTES || age >= SEGMENT_AGE_MS || age < 0)
    return true;
  if (now - segment.checkedAt < EXISTENCE_CHECK_MS)
    return false;
  segment.checkedAt = now;
  return fstatSync2(segment.fd).nlink === 0;
}

// src/store/run-in-process.ts
import { existsSync as existsSync3 } from "node:fs";
import { dirname as dirname3 } from "node:path";

// src/store/run-in-worker.ts
var isSource = new URL(import.meta.url).pathname.endsWith(".ts");
var ENTRY = new URL(isSource ? "./store-worker.ts" : "./store-worker.js", import.meta.url);
var foldInWorker = (request) => inWorker(request);
var overviewInWorker = (request) => inWorker(request);
var inTurn = oneAtATime();
function inWorker(request) {
  return inTurn(async () => {
    const { Worker } = await import("node:worker_threads");
    return new Promise((resolve, reject) => {
      let reply;
      new Worker(ENTRY, { workerData: request, execArgv: [] }).once("message", (message) => reply = message).once("error", reject).once("exit", (code) => reply ? resolve(reply) : reject(new Error(`the store's Worker ended early with code ${code}`)));
    });
  });
}

// src/store/run-in-process.ts
var FLAGS = ["--no-install", "--expose-gc"];
var ENVIRONMENT = {
  BUN_BE_BUN: "1",
  BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0",
  BUN_JSC_useOMGJIT: "0"
};
var TIMEOUT_MS = 10 * 60000;
var inTurn2 = oneAtATime();
function foldInProcess(request) {
  return process.versions.bun && existsSync3(process.execPath) ? inTurn2(() => run(request)) : foldInWorker(request);
}
function run(request) {
  const entry = fileURLToPath(ENTRY);
  const child = spawn(process.execPath, [...FLAGS, entry, JSON.stringify(request)], {
    cwd: dirname3(entry),
    env: ENVIRONMENT,
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
    windowsHide: true,
    timeout: TIMEOUT_MS
  });
  let output = "";
  child.stdout?.setEncoding("utf8").on("data", (text) => output += text);
  return new Promise((resolve, reject) => {
    child.once("error", reject).once("close", (code, signal) => {
      if (code === 0)
        resolve(output);
      else
        reject(new Error(`the store's process ended early with ${signal ?? `code ${code}`}`));
    });
  }).then((reply) => JSON.parse(reply));
}

// src/store/schedule.ts
import { existsSync as existsSync6, statSync as statSync6 } from "node:fs";

// src/store/ownership.ts
import { existsSync as existsSync4, statSync as statSync3 } from "node:fs";
import { join as join4 } from "node:path";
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
  return namesIn(files[folder]).filter((each) => name.test(each)).map((each) => join4(files[folder], each));
}
function hasOurHeader(bytes) {
  return isSqlite(bytes) && bytes.length >= APPLICATION_ID_AT + 4 && bytes.readInt32BE(APPLICATION_ID_AT) === APPLICATION_ID;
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
var hasJournal = (files) => existsSync4(files.journal) && isOurFolder(files);
function isOurFolder(files) {
  const hasOurSummary = startOf(files.summary, 32).toString().startsWith('{"database":{"id":');
  return hasOurSummary || KINDS_THAT_PROVE_OWNERSHIP.some((kind) => ownFiles(files, kind).length > 0);
}
function isFreeFolder(files) {
  const subfolders = [files.journal, files.archives, files.exports, files.hints];
  const contents = (folder) => namesIn(folder).filter((name) => !SYSTEM_FILES.includes(name));
  return contents(files.folder).map((name) => join4(files.folder, name)).every((path) => subfolders.includes(path) && contents(path).length === 0);
}
function isOlderPluginsDatabase(path) {
  const start = startOf(path, SCHEMA_BYTES);
  return isSqlite(start) && [start, startOf(`${path}-wal`, SCHEMA_BYTES)].some((bytes) => bytes.includes("telemetry_v2"));
}
var isSqlite = (bytes) => bytes.toString("latin1", 0, SQLITE_MAGIC.length) === SQLITE_MAGIC;

// src/store/retention-clock.ts
import { existsSync as existsSync5, readFileSync as readFileSync2, statSync as statSync4 } from "node:fs";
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
    return parse(ClockRecord, JSON.parse(readFileSync2(files.clock, "utf8")));
  } catch {
    return;
  }
}
function lastKnownUse(files) {
  if (existsSync5(files.clock))
    return 0;
  const foldedAt = statSync4(files.database, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  return listSegments(files).reduce((oldest, { writtenAt }) => Math.min(oldest, writtenAt), foldedAt);
}

// src/store/summary.ts
import { readFileSync as readFileSync3, statSync as statSync5, writeFileSync as writeFileSync4 } from "node:fs";
var Counts = array(tuple([string(), number()]));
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
  byAgent: Counts,
  byTool: Counts,
  counters: Counts,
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
var EMPTY_SUMMARY = {
  records: 0,
  confidenceSum: 0,
  bands: { high: 0, medium: 0, low: 0 },
  byAgent: [],
  byTool: [],
  counters: [],
  recent: [],
  trends: { agent: [], tool: [], model: [] },
  models: [],
  toolDays: [],
  recentSessions: []
};
var lastRead = new WeakMap;
function fileIdentity(stats) {
  return `${stats.ino}-${stats.size}-${stats.mtimeMs}`;
}
function readSummary(files) {
  try {
    const identity = fileIdentity(statSync5(files.summary));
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
  const stats = statSync5(files.database, { throwIfNoEntry: false });
  return isAllRead && (stats && fileIdentity(stats)) === stamped?.database.file;
}

// src/store/schedule.ts
var MIN_INTERVAL_MS = 60000;
var REWRITTEN_BYTES_PER_HOUR = 6000000;
var BACKLOG_BYTES = 4 * 1024 * 1024;
var BACKLOG_SEGMENTS = 200;
function foldNeed(files, retentionDays) {
  const stamped = readSummary(files);
  const unread = listSegments(files).map(({ name, size, writtenAt }) => ({ bytes: size - (stamped?.offsets[name] ?? 0), writtenAt })).filter(({ bytes }) => bytes > 0);
  const unreadBytes = unread.reduce((sum, { bytes }) => sum + bytes, 0);
  if (hasExpiredRows(files, retentionDays))
    return "overdue";
  if (unreadBytes >= BACKLOG_BYTES || unread.length >= BACKLOG_SEGMENTS)
    return "overdue";
  if (isCurrent(files, stamped) || wasFoldedLately(files))
    return "none";
  return unread.some(({ writtenAt }) => Math.abs(Date.now() - writtenAt) >= HOUR_MS) ? "overdue" : "due";
}
function hasExpiredRows(files, retentionDays) {
  if (!existsSync6(files.folder) && !existsSync6(files.database))
    return false;
  if (whyForeign(files))
    return false;
  const { cutoff } = checkClock(files, retentionDays);
  if (retentionDays === 0 || !existsSync6(files.database))
    return false;
  const oldestAt = readSummary(files)?.oldestAt;
  return oldestAt === undefined || oldestAt !== null && oldestAt < cutoff - HOUR_MS;
}
function wasFoldedLately({ database }) {
  const stats = statSync6(database, { throwIfNoEntry: false });
  if (!stats)
    return false;
  const interval = Math.max(MIN_INTERVAL_MS, stats.size / REWRITTEN_BYTES_PER_HOUR * HOUR_MS);
  return Math.abs(Date.now() - stats.mtimeMs) < interval;
}

// src/store/sent-texts.ts
import { mkdirSync as mkdirSync3, readFileSync as readFileSync4, rmSync as rmSync4, statSync as statSync7, utimesSync, writeFileSync as writeFileSync5 } from "node:fs";
import { join as join5 } from "node:path";
var KEPT_MS = 30 * DAY_MS;
function sentTexts(files) {
  let prunedAt = -Infinity;
  return {
    getOrCreate(name, decide) {
      const path = join5(files.hints, encodeURIComponent(name));
      let kept;
      bestEffort(() => {
        kept = readFileSync4(path, "utf8");
        utimesSync(path, new Date, new Date);
      });
      if (kept !== undefined)
        return kept;
      const text = decide();
      bestEffort(() => {
        mkdirSync3(files.hints, { recursive: true, mode: FOLDER_MODE });
        writeFileSync5(path, text, { flag: "wx", mode: FILE_MODE });
      });
      return text;
    },
    prune() {
      const now = Date.now();
      if (now - prunedAt < DAY_MS)
        return;
      prunedAt = now;
      bestEffort(() => {
        for (const path of ownFiles(files, "hint")) {
          if (now - statSync7(path).mtimeMs > KEPT_MS)
            rmSync4(path);
        }
      });
    }
  };
}

// src/store/store.ts
var MAX_WAIT_MS = 2000;
var COMMAND_MAX_WAIT_MS = 35000;
var BUSY = "Another process is updating the store.";
var RETRY_MS = 60000;
function openStore(dbPath, tellUser, { retentionDays = 0 } = {}) {
  const files = storeFiles(dbPath);
  const journal = new Journal(files, (error) => tellUser(describeStoreError(error, dbPath)));
  const lastSummary = () => readSummary(files)?.summary ?? EMPTY_SUMMARY;
  const queued = oneAtATime();
  let failedAt = -Infinity;
  async function foldNow(maxWaitMs, request = {}, run = foldInWorker) {
    const deadline = performance.now() + maxWaitMs;
    do {
      const reply = await run({ dbPath, retentionDays, maxWaitMs: Math.min(maxWaitMs, MAX_WAIT_MS), ...request });
      if (reply.kind === "failed")
        throw new StoreProblem(reply.problem);
      if (reply.kind === "busy")
        continue;
      if (reply.setAside)
        tellUser(describeSetAside(dbPath, reply.setAside));
      return reply;
    } while (performance.now() < deadline);
    return;
  }
  function noteFailure(error) {
    const problem = describeStoreError(error, dbPath);
    tellUser(problem);
    failedAt = Date.now();
    journal.append({ type: "count", at: Date.now(), name: "store_errors", by: 1 });
    return problem;
  }
  async function read() {
    try {
      const last = readSummary(files);
      if (isCurrent(files, last) && !(retentionDays > 0 && hasExpiredRows(files, retentionDays)))
        return { summary: last?.summary ?? EMPTY_SUMMARY };
      const folded = await foldNow(MAX_WAIT_MS);
      return folded ? { summary: folded.summary } : { summary: lastSummary(), stale: BUSY };
    } catch (error) {
      return { stale: noteFailure(error), summary: lastSummary() };
    }
  }
  async function catchUp(when) {
    if (Math.abs(Date.now() - failedAt) < RETRY_MS)
      return;
    try {
      const need = foldNeed(files, retentionDays);
      if (need === "overdue" || need === when)
        await foldNow(0, {}, foldInProcess);
    } catch (error) {
      noteFailure(error);
    }
  }
  async function history(dataDir) {
    const reply = await overviewInWorker({ dbPath, overviewAt: Date.now(), dataDir });
    return reply.kind === "read" ? {
      overview: reply.overview,
      warning: journal.isFailing ? "Telemetry cannot be written at present, so the latest events are missing." : undefined
    } : { warning: reply.problem };
  }
  async function reset() {
    journal.seal();
    const folded = await foldNow(COMMAND_MAX_WAIT_MS, { reset: true });
    if (!folded)
      throw new StoreProblem(`${BUSY} Nothing was erased; try again.`);
  }
  async function exportRows(request) {
    const folded = await foldNow(COMMAND_MAX_WAIT_MS, { export: request });
    if (!folded?.exported)
      throw new StoreProblem(`${BUSY} Nothing was exported; try again.`);
    return folded.exported;
  }
  return {
    journal,
    sentTexts: sentTexts(files),
    lastSummary,
    read: () => queued(read),
    history,
    catchUp: (when) => queued(() => catchUp(when)),
    reset: () => queued(reset),
    export: (request) => queued(() => exportRows(request))
  };
}
// src/store/stored-reason.ts
var SEPARATOR = ": ";
var toStoredReason = ({ code, detail }) => detail ? code + SEPARATOR + detail : code;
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
// src/features/adaptive-telemetry/abandonment.ts
var WINDOW_MS = 5 * 60000;
function watchAbandonment({ host, sessions }, journal) {
  const lastRows = expiringMap({ max: 100, ttlMs: DAY_MS });
  async function penaliseIfLeft(sessionId, key) {
    const [{ parentId }, busy] = await Promise.all([host.sessions.info(sessionId), host.sessions.busy(sessionId)]);
    if (busy || lastRows.peek(sessionId)?.key !== key)
      return;
    lastRows.delete(sessionId);
    if (parentId === null)
      journal.append({ type: "abandon", at: Date.now(), key });
  }
  sessions.onDeleted((sessionId) => void lastRows.delete(sessionId));
  onUserMessage(host.sessions, (sessionId) => {
    const since = Date.now() - WINDOW_MS;
    const others = [...lastRows].filter(([id, { activeAt }]) => id !== sessionId && activeAt >= since);
    return Promise.allSettled(others.map(([id, { key }]) => penaliseIfLeft(id, key)));
  });
  return {
    noteActivity(sessionId, key = lastRows.get(sessionId)?.key) {
      if (key)
        lastRows.set(sessionId, { key, activeAt: Date.now() });
    }
  };
}

// src/features/adaptive-telemetry/background-folds.ts
var IDLE_AFTER_MS = 1000;
var AFTER_START_MS = 5000;
var PERIOD_MS = 10 * 60000;
function foldInBackground({ sessions, shutdown }, store) {
  let cancel;
  function catchUpIn(ms, which) {
    cancel?.();
    cancel = after(shutdown, ms, () => {
      catchUpIn(PERIOD_MS, "overdue");
      store.catchUp(which);
    });
  }
  catchUpIn(AFTER_START_MS, "overdue");
  sessions.onTurnEnd(() => {
    store.catchUp("overdue");
    catchUpIn(IDLE_AFTER_MS, "due");
  });
}

// src/features/adaptive-telemetry/error-class.ts
var MATCHED_LENGTH = 300;
var PATTERNS = [
  ["not_found", /^(?:Error: )?File not found/],
  ["invalid_arguments", /invalid (?:tool )?(?:argument|input|param)|validation (?:error|failed)|missing required/i],
  ["no_match", /\bold_?string\b|multiple matches|failed to find (?:expected lines|context)/i],
  ["not_found", /not found|no such file|does not exist|\bENOENT\b|\b404\b/i],
  ["permission", /permission denied|not permitted|\b(?:EACCES|EPERM|401|403)\b/i],
  ["timeout", /timed out|\btimeout\b|\bETIMEDOUT\b/i],
  ["network", /\b(?:ECONN[A-Z]+|ENOTFOUND|EAI_AGAIN|network|socket)\b|fetch failed|unable to connect|transport error/i]
];
function errorClass({ outcome, kind, output }) {
  if (!isFailure(outcome))
    return;
  if (kind === "unknown-tool")
    return "unknown_tool";
  if (outcome === "timeout")
    return "timeout";
  if (outcome === "exit")
    return "nonzero_exit";
  const opening = output.slice(0, MATCHED_LENGTH);
  return PATTERNS.find(([, pattern]) => pattern.test(opening))?.[0] ?? "other";
}

// src/features/adaptive-telemetry/confidence.ts
var SLOW_MS = 30000;
var OPENS_LIKE_JSON = /^\s*(?:\[\s*)?\{\s*"/;
var NEXT_VALUE = /(?<=[\]}])[ \t\r]*\n[\r\n]*(?=[[{])/;
var FENCE = /^[ \t]*(`{3,}|~{3,})(.*)$/gm;
var BASE = 50;
var WEIGHTS = { success: 35, failure: -40, slow: -25, invalid_output: -15 };
function score(call) {
  const signals = [];
  if (call.outcome === "ok")
    signals.push("success");
  if (isFailure(call.outcome))
    signals.push("failure");
  if (isSlow(call))
    signals.push("slow");
  if (hasInvalidOutput(call))
    signals.push("invalid_output");
  const hundredths = signals.reduce((sum, signal) => sum + WEIGHTS[signal], BASE);
  return { confidence: Math.max(0, hundredths) / 100, signals };
}
function isSlow({ kind, durationMs, permissionWaitMs }) {
  return kind !== "question" && kind !== "subagent" && durationMs - permissionWaitMs > SLOW_MS;
}
function hasInvalidOutput({ kind, output, truncated }) {
  return truncated || isBrokenJson(output) || kind === "subagent" && leavesFenceOpen(output);
}
function isBrokenJson(output) {
  if (!OPENS_LIKE_JSON.test(output))
    return false;
  const whole = output.trim();
  return !isJson(whole) && !whole.split(NEXT_VALUE).every(isJson);
}
function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
function leavesFenceOpen(report) {
  let open;
  for (const [, fence = "", rest = ""] of report.matchAll(FENCE)) {
    if (open === undefined)
      open = rest.includes("`") ? undefined : fence;
    else if (fence.startsWith(open) && rest.trim() === "")
      open = undefined;
  }
  return open !== undefined;
}

// src/features/adaptive-telemetry/to-events.ts
var LONGEST_TOOL_NAME = 128;
var MAX_FILES = 200;
var capped = (name) => name.slice(0, LONGEST_TOOL_NAME);
var unknownToolName = (tool) => redact(capped(tool).split(/[\s({["'<]/, 1)[0] || "unknown");
var toolName = ({ tool, kind }) => kind === "unknown-tool" ? unknownToolName(tool) : capped(tool);
function callEvent(call, key, at) {
  const { confidence, signals } = score(call);
  return {
    type: "call",
    at,
    key,
    session: call.sessionId,
    call: call.callId,
    step: call.stepId,
    tool: toolName(call),
    kind: call.kind,
    agent: call.agent,
    provider: call.model.provider,
    model: call.model.id,
    outcome: call.outcome,
    errorClass: errorClass(call),
    exitCode: call.exitCode ?? conventionalExitCode(call),
    durationMs: Math.max(0, Math.round(call.durationMs)),
    confidence,
    signals
  };
}
function stepEvent(step, at) {
  const { id, sessionId, agent, model, tokensIn, tokensOut, cost } = step;
  const actor = { agent, provider: model.provider, model: model.id };
  return { type: "step", at, session: sessionId, step: id, ...actor, tokensIn, tokensOut, cost };
}
function providerErrorEvent({ sessionId, agent, model, failure }, at) {
  return {
    type: "provider-error",
    at,
    session: sessionId,
    agent,
    provider: model.provider,
    model: model.id,
    cause: failure.cause,
    status: failure.status
  };
}
function activityEvent(done, at, stored) {
  const session = done.sessionId;
  switch (done.type) {
    case "own-call":
      return stepEvent(done, at);
    case "repair":
      return repairEvent(done, at);
    case "intervention":
      return interventionEvent(done, at, stored);
    case "dismissed":
      return { type: "dismissed", at: done.at, session };
    case "overruled":
      return {
        type: "question",
        at,
        session,
        question: done.questionId,
        agent: "",
        action: "overruled",
        reason: "",
        steps: []
      };
    case "changes": {
      const { files, doubt } = done;
      const omitted = Math.max(0, files.length - MAX_FILES);
      return { type: "changes", at, session, files: files.slice(0, MAX_FILES), omitted, doubt };
    }
  }
}
function repairEvent(repair, at) {
  const { sessionId, childId, agent, model, problem, remedy } = repair;
  const actor = { agent, provider: model?.provider ?? "", model: model?.id ?? "" };
  return { type: "repair", at, session: sessionId, child: childId, ...actor, problem, remedy };
}
function interventionEvent(step, at, stored) {
  return {
    type: "intervention",
    at,
    session: step.sessionId,
    action: step.action,
    reason: step.reason,
    detail: storedDetail(step, stored),
    amount: "amount" in step && step.amount !== undefined ? Math.max(0, step.amount) : undefined,
    question: step.action === "deferred" ? step.questionId : undefined,
    ...step.action === "refused" && {
      subject: excerpt(stored(step.subject ?? "")) || undefined,
      rule: step.rule && excerpt(stored(step.rule)) === step.rule ? step.rule : undefined
    }
  };
}
function storedDetail(step, stored) {
  if (step.action === "deferred")
    return stored(step.detail, step.header);
  if (step.action === "reminded")
    return stored(step.detail);
  if (step.reason === "loop")
    return step.detail && unknownToolName(step.detail);
  return "detail" in step && step.detail !== undefined ? capped(step.detail) : undefined;
}
function conventionalExitCode({ outcome }) {
  if (outcome === "ok")
    return 0;
  return isFailure(outcome) ? 1 : undefined;
}

// src/features/adaptive-telemetry/enrichment/tally.ts
var LOOP_FAILURES2 = 3;
var MOST_TOOLS = 200;
function tallyCall(session, call, canBeTold) {
  if (call.outcome !== "ok" && !isFailure(call.outcome))
    return;
  const tool = toolName(call);
  const tally = session.get(tool) ?? { calls: 0, failures: 0, sinceSuccess: new Map };
  if (session.size < MOST_TOOLS)
    session.set(tool, tally);
  tally.calls++;
  const failure = errorClass(call);
  if (!failure) {
    tally.sinceSuccess.clear();
    return;
  }
  tally.failures++;
  const run = tally.sinceSuccess.get(failure) ?? { failures: 0, told: false };
  tally.sinceSuccess.set(failure, run);
  if (++run.failures < LOOP_FAILURES2 || run.told || !canBeTold)
    return;
  run.told = true;
  return { tool, errorClass: failure, failures: run.failures };
}

// src/features/adaptive-telemetry/enrichment/texts.ts
var WEAK = { confidence: 0.5, named: 3 };
var inWords = (errorClass) => errorClass.replaceAll("_", " ");
var record2 = ({ successRate, calls }) => `${Math.round(successRate * 100)}% of ${calls} calls succeeded`;
function descriptionTexts(week) {
  return week.map((tool) => [tool.tool, `${TEXT_PREFIX} Last 7 days: ${record2(tool)}.`]);
}
function systemText(week) {
  const weakest = week.filter(({ avgConfidence }) => avgConfidence < WEAK.confidence).toSorted((a, b) => a.avgConfidence - b.avgConfidence).slice(0, WEAK.named).map((weak) => `${weak.tool} (${record2(weak)}, usual error: ${inWords(weak.usualError ?? "none")})`);
  return sentence("Tools that did poorly in this project in the last 7 days", weakest);
}
function compactionText(session) {
  const failing = [...session].filter(([, { calls, failures }]) => isFailing({ attempts: calls, failedAttempts: failures })).map(([tool, { calls, failures }]) => `${tool} (${failures} of ${calls} calls failed)`);
  return sentence("Note in the summary that these tools often failed in this session", failing);
}
function loopText({ tool, errorClass, failures }) {
  const pattern = `${terminalSafe(tool)} has failed ${failures} times (${inWords(errorClass)})`;
  return `${TEXT_PREFIX} ${pattern} with no success in between, so find the cause or try another way.`;
}
function sentence(opening, tools) {
  return tools.length > 0 ? terminalSafe(`${TEXT_PREFIX} ${opening}: ${tools.join("; ")}.`) : undefined;
}

// src/features/adaptive-telemetry/enrichment/week.ts
var FEWEST_CALLS = 5;
function lastWeek(toolDays, now) {
  const firstDay = utcDay(now - 6 * DAY_MS);
  const totals = new Map;
  for (const { day, tool, errorClass, records, confidenceSum } of toolDays) {
    if (day < firstDay)
      continue;
    const total = totals.get(tool) ?? { calls: 0, confidence: 0, errors: new Map };
    totals.set(tool, total);
    total.calls += records;
    total.confidence += confidenceSum;
    if (errorClass !== null)
      total.errors.set(errorClass, (total.errors.get(errorClass) ?? 0) + records);
  }
  return [...totals].flatMap(([tool, { calls, confidence, errors }]) => {
    if (calls < FEWEST_CALLS)
      return [];
    const failures = [...errors.values()].reduce((sum, count) => sum + count, 0);
    const usualError = [...errors].toSorted(([, a], [, b]) => b - a)[0]?.[0];
    return { tool, calls, successRate: 1 - failures / calls, avgConfidence: confidence / calls, usualError };
  });
}

// src/features/adaptive-telemetry/enrichment/index.ts
var SESSIONS = { max: 1000, ttlMs: DAY_MS };
var Descriptions = fallback(pipe(string(), parseJson(), array(tuple([string(), string()]))), []);
function startEnrichment({ host: { model }, sessions }, store, ownTools) {
  const { journal, sentTexts, lastSummary } = store;
  const systemTexts = expiringMap(SESSIONS);
  const tallies = expiringMap(SESSIONS);
  let descriptions;
  function counted(hint) {
    if (hint)
      journal.append({ type: "count", at: Date.now(), name: "hints", by: 1 });
    return hint;
  }
  function decideDescriptions() {
    const texts = descriptionTexts(lastWeek(lastSummary().toolDays, Date.now()));
    if (texts.length === 0)
      return new Map;
    return new Map(parse(Descriptions, sentTexts.getOrCreate(`tools-${utcDay(Date.now())}`, () => JSON.stringify(texts))));
  }
  function decideSystemText(sessionId) {
    const { recentSessions, toolDays } = lastSummary();
    if (recentSessions.includes(sessionId))
      return "";
    return counted(systemText(lastWeek(toolDays, Date.now()))) ?? "";
  }
  model.appendToDescription((tool) => (descriptions ??= decideDescriptions()).get(tool));
  model.appendToSystem((sessionId) => {
    const text = systemTexts.get(sessionId) ?? sentTexts.getOrCreate(`session-${sessionId}`, () => decideSystemText(sessionId));
    systemTexts.set(sessionId, text);
    return text || undefined;
  });
  model.appendToCompaction((sessionId) => counted(compactionText(tallies.get(sessionId) ?? new Map)));
  model.appendToResult((call, reachable) => {
    if (ownTools.has(call.tool))
      return;
    const tally = tallies.get(call.sessionId) ?? new Map;
    tallies.set(call.sessionId, tally);
    const loop = tallyCall(tally, withNegativeAnswerAsOk(call), reachable);
    return loop && counted(loopText(loop));
  });
  sessions.onTurnEnd(sentTexts.prune);
}

// src/features/adaptive-telemetry/loops.ts
function watchLoops(journal) {
  const runs = createFailureRuns(isFailure);
  const loops = new WeakMap;
  function note(call, key) {
    const run = runs.note(call);
    if (!run)
      return;
    const loop = loops.get(run) ?? { id: journal.newKey(), unwritten: [] };
    loops.set(run, loop);
    const { sessionId: session, stepId: step, agent, model } = call;
    const what = {
      tool: toolName(call),
      agent,
      provider: model.provider,
      model: model.id,
      errorClass: errorClass(call) ?? "other"
    };
    loop.unwritten.push({ type: "loop", at: Date.now(), session, loop: loop.id, key, step, ...what });
    if (run.failures >= LOOP_FAILURES)
      for (const event of loop.unwritten.splice(0))
        journal.append(event);
  }
  return { note, forget: runs.forget };
}

// src/features/adaptive-telemetry/question-events.ts
var QUOTES_THE_QUESTION = new Set(["tripwire", "duplicate-label", "advised-against"]);
function storedStep(subquestion, stored, picks = []) {
  const storedAll = (labels) => labels.map((label) => stored(label, askedIn(subquestion))).filter(Boolean);
  return {
    text: stored(subquestion.text, subquestion.header),
    options: storedAll(subquestion.options.map(({ label }) => label)),
    picked: storedAll(picks)
  };
}
function questionEvents(event, at, stored) {
  const { item } = event;
  const change = changeIn(event);
  if (item.kind !== "question" || !item.handling || !change)
    return [];
  const {
    id,
    sessionId,
    handling: { agent }
  } = item;
  const asked = item.subquestions.map(askedIn).join(`
`);
  const steps = item.subquestions.map((subquestion, index) => storedStep(subquestion, stored, change.picks?.[index]));
  function toEvent({ action, why: { code, detail } }, wanted) {
    const reason = toStoredReason({
      code,
      detail: detail && QUOTES_THE_QUESTION.has(code) ? stored(detail, asked) : detail
    });
    return {
      type: "question",
      at,
      session: sessionId,
      agent,
      question: id,
      action,
      reason,
      steps: steps.filter((_, index) => wanted(index))
    };
  }
  const isPicked = (index) => Boolean(change.picks?.[index]?.length);
  if (change.action !== "deferred" || !steps.some((_, index) => isPicked(index)))
    return [toEvent(change, () => true)];
  return [
    toEvent({ action: "answered", why: { code: "routine-part" } }, isPicked),
    toEvent(change, (index) => !isPicked(index))
  ];
}
function changeIn(event) {
  const reason = reasonOf(event.item);
  if (event.type === "closed") {
    const { outcome } = event;
    if (outcome?.action === "deferred")
      return { action: "deferred", why: toWhy(outcome.reason), picks: outcome.picks };
    if (outcome)
      return { action: "answered", why: { code: outcome.fallback ? "fallback" : "recommended" }, picks: outcome.picks };
    return reason && { action: "closed", why: toWhy(reason) };
  }
  const earlier = event.type === "changed" ? reasonOf(event.before) : undefined;
  if (reason)
    return isDeepStrictEqual(reason, earlier) ? undefined : { action: "held", why: toWhy(reason) };
  return earlier && { action: "closed", why: toWhy(earlier) };
}
var toWhy = (reason) => reason.state === "ERROR" ? { code: reason.cause } : { code: reason.reason, detail: reason.detail };

// src/features/adaptive-telemetry/recorder.ts
var REMEMBERED_CALLS = 256;
function callRecorder(journal, dedupWindow) {
  const rowKeys = dedupWindow > 0 ? expiringMap({ max: REMEMBERED_CALLS, ttlMs: dedupWindow }) : undefined;
  return {
    record(call) {
      const at = Date.now();
      const identity = rowKeys ? identityOf(call) : "";
      const repeated = rowKeys?.get(identity);
      const key = repeated ?? journal.newKey();
      const stored = journal.append(repeated ? { type: "repeat", at, key, session: call.sessionId, step: call.stepId } : callEvent(call, key, at));
      if (!stored)
        return;
      rowKeys?.set(identity, key);
      return key;
    },
    forget: () => rowKeys?.clear()
  };
}

// src/features/adaptive-telemetry/session-recorder.ts
var SUMMARY_CHARS = 400;
function recordSessions({ host, sessions, roots, keepsText, paths, shutdown }, journal, stored) {
  const inTurn = new Map;
  let stopHeartbeat;
  let aliveAt = Date.now();
  const brief = (text, context) => excerpt(stored(text, context));
  function write({ root }, state, since) {
    const place = { project: paths.mainRoot, worktree: paths.root, directory: paths.directory, process: thisProcess() };
    journal.append({
      type: "state",
      at: Date.now(),
      session: root.id,
      title: brief(root.title),
      ...place,
      ...state,
      since
    });
  }
  function interrupted(rootId) {
    const last = inTurn.get(rootId);
    return last?.state === "waiting" ? { ...last, state: "interrupted" } : { state: "interrupted" };
  }
  function toState(rootId, status) {
    switch (status.state) {
      case "waiting": {
        const { prompt, sessionId } = status;
        const child = sessionId === rootId ? undefined : sessionId;
        if (prompt.kind === "permission") {
          const detail = [prompt.action, brief(commandNames(prompt).join(", "))].filter(Boolean).join(": ");
          return { state: "waiting", cause: prompt.kind, detail, child };
        }
        const { text = "", header } = (prompt.kind === "form" ? { text: prompt.title, header: "" } : prompt.subquestions[0]) ?? {};
        return { state: "waiting", cause: prompt.kind, detail: brief(text, header), child };
      }
      case "asked":
        return { state: "asked", detail: brief(status.question) };
      case "failed":
        return { state: "failed", cause: status.failure.cause, detail: status.failure.status?.toString() };
      case "aborted":
        return status.by === "host" ? interrupted(rootId) : { state: "aborted", cause: status.by };
      case "finished":
        return { state: "finished", cause: status.isEmpty && "empty" };
      default:
        return { state: status.state };
    }
  }
  function recordAnyFreeze() {
    const frozenAt = aliveAt;
    aliveAt = Date.now();
    if (aliveAt - frozenAt < SILENCE_MS)
      return;
    for (const [rootId, state] of inTurn) {
      if (state.state !== "running")
        continue;
      write(sessions.treeOf(rootId), { state: "stalled" }, frozenAt);
      write(sessions.treeOf(rootId), state, aliveAt);
    }
  }
  function beat() {
    recordAnyFreeze();
    journal.append({ type: "alive", at: Date.now(), sessions: [...inTurn.keys()] });
  }
  function keepHeartbeat() {
    if (inTurn.size > 0) {
      stopHeartbeat ??= every(shutdown, HEARTBEAT_MS, beat);
      return;
    }
    stopHeartbeat?.();
    stopHeartbeat = undefined;
  }
  sessions.onChange((tree) => {
    const { root, status } = tree;
    if (shutdown.aborted)
      return;
    recordAnyFreeze();
    const state = status.state === "idle" ? undefined : toState(root.id, status);
    if (state && status.state !== "idle")
      write(tree, state, status.since);
    if (state && tree.isActive)
      inTurn.set(root.id, state);
    else
      inTurn.delete(root.id);
    keepHeartbeat();
  });
  const lastNeeds = expiringMap({ max: 1000, ttlMs: HOUR_MS });
  roots.onChange(({ record, needs, resumeAt, isGone }) => {
    const { id: session, sinceMessage } = record;
    if (isGone)
      return void lastNeeds.delete(session);
    const [outcome, check] = [outcomeOf(record), checkOf(record)];
    const reading = outcome ? sinceMessage.findings.reading : undefined;
    const standing = {
      kinds: [...new Set(needs.flatMap(({ kind, isOnHold }) => isOnHold ? [] : kind))],
      undecided: needs.flatMap((need) => need.kind === "deferred" ? need.question : []),
      resumeAt,
      isJudging: sinceMessage.examining !== undefined || undefined,
      outcome: outcome ?? undefined,
      closingWords: reading?.detail && brief(reading.detail),
      isUnread: reading && !reading.verdict || undefined,
      check: check ? { ...check, weakened: check.weakened.map((path) => keepsText ? path : "") } : undefined
    };
    const said = JSON.stringify(standing, (key, value) => key === "called" ? undefined : value);
    if (lastNeeds.get(session) === said)
      return;
    lastNeeds.set(session, said);
    const undecided = standing.undecided.map(({ id, sessionId, at, subquestions }) => ({
      question: id,
      session: sessionId,
      at,
      steps: subquestions.map((subquestion) => storedStep(subquestion, stored))
    }));
    journal.append({ type: "needs", at: Date.now(), session, process: thisProcess(), ...standing, undecided });
  });
  host.sessions.onEvent((event) => {
    if (event.type !== "turn-ended" || event.end.state !== "finished" || event.end.lastText === undefined)
      return;
    const { sessionId: session, end } = event;
    if (!keepsText || sessions.get(session).parentId)
      return;
    const text = shortenInMiddle(redact(end.lastText ?? "").replace(/\s+/g, " ").trim(), SUMMARY_CHARS);
    journal.append({ type: "summary", at: Date.now(), session, text });
  });
  sessions.onDescribed(({ id, parentId, title }) => journal.append({
    type: "session",
    at: Date.now(),
    session: id,
    parent: parentId ?? undefined,
    title: brief(title)
  }));
  sessions.onDeleted((session) => journal.append({ type: "deleted", at: Date.now(), session }));
  onUserMessage(host.sessions, (session) => journal.append({ type: "wrote", at: Date.now(), session }));
  sessions.onFilesChanged(({ sessionId, paths: files }) => {
    const root = sessions.rootOf(sessionId);
    const digests = files.map((file) => sha256(`${root.id} ${file}`, "base64url").slice(0, 11));
    journal.append({ type: "files", at: Date.now(), session: sessionId, digests });
  });
  shutdown.addEventListener("abort", () => {
    for (const rootId of inTurn.keys())
      write(sessions.treeOf(rootId), interrupted(rootId), Date.now());
    inTurn.clear();
    keepHeartbeat();
  });
}

// src/features/adaptive-telemetry/stored-text.ts
var MAX_CHARS = 1e4;
var storedText = (storeText) => storeText ? (text, context) => shorten(redact(text, context), MAX_CHARS) : () => "";

// src/features/adaptive-telemetry/tools/parameters.ts
var TYPES = new Set(["boolean", "integer", "number", "string"]);
function parametersOf(args, unlisted = []) {
  const entries = Object.entries(args).filter(([name]) => !unlisted.includes(name));
  const required = entries.filter(([, { type }]) => type !== "optional").map(([name]) => name);
  return {
    properties: Object.fromEntries(entries.map(([name, schema]) => [name, describe(schema)])),
    ...required.length > 0 && { required }
  };
}
function describe(schema) {
  if (schema.type === "optional" && schema.wrapped)
    return describe(schema.wrapped);
  if (schema.type === "picklist")
    return { type: "string", enum: schema.options };
  const steps = schema.pipe ?? [schema];
  const type = steps.findLast((step) => TYPES.has(step.type))?.type;
  if (!type)
    throw new Error(`A tool's argument cannot be of type "${schema.type}" until describe() knows it.`);
  const [minimum, maximum] = ["min_value", "max_value"].map((limit) => steps.find((step) => step.type === limit)?.requirement);
  return { type, ...maximum !== undefined && { minimum, maximum } };
}

// src/features/adaptive-telemetry/tools/validated.ts
function validatedTool(definition) {
  const { args, unlisted = [], run, ...tool } = definition;
  const schema = strictObject(args);
  return {
    ...tool,
    parameters: parametersOf(args, unlisted),
    async execute(input, caller) {
      const parsed = safeParse(schema, withoutNulls(input ?? {}));
      if (parsed.success)
        return run(parsed.output, caller);
      throw new Error(parsed.issues.map((issue) => describeIssue(issue, Object.keys(args))).join(" "));
    }
  };
}
function rowLimit(byDefault) {
  return optional(pipe(number(), integer(), minValue(1)), byDefault);
}
function withoutNulls(input) {
  if (typeof input !== "object")
    return input;
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}
function describeIssue(issue, known) {
  const name = getDotPath(issue);
  if (name === null)
    return "The arguments must be an object.";
  if (issue.expected === "never")
    return `Unknown argument "${name}". Known: ${known.join(", ") || "none"}.`;
  if (issue.input === undefined)
    return `Missing argument "${name}".`;
  if (issue.type === "max_length")
    return `Invalid argument "${name}": longer than ${issue.requirement} characters.`;
  return `Invalid argument "${name}": expected ${issue.expected ?? issue.type}, received ${issue.received}.`;
}

// src/features/adaptive-telemetry/tools/export.ts
function exportTool(store) {
  return validatedTool({
    name: "adaptive_export",
    description: "Export the latest tool-call records.",
    args: {
      format: optional(picklist(["json", "csv"]), "json"),
      limit: rowLimit(1e4),
      all: optional(boolean())
    },
    async run({ format, limit, all }) {
      const exported = await store.export({ format, limit: all ? undefined : limit });
      return "text" in exported ? exported.text : JSON.stringify(exported);
    }
  });
}

// src/features/adaptive-telemetry/tools/warning.ts
function warningOf({ stale }) {
  return stale && `The latest calls may be missing. ${stale}`;
}

// src/features/adaptive-telemetry/tools/metrics.ts
var COUNTERS = ["inserted", "duplicates", "dropped", "folds", "store_errors", "hints", "penalties"];
function metricsTool(store) {
  return validatedTool({
    name: "adaptive_metrics",
    description: "Telemetry health counters.",
    args: {},
    async run() {
      const reading = await store.read();
      const zeros = COUNTERS.map((name) => [name, 0]);
      const counters = Object.fromEntries([...zeros, ...reading.summary.counters]);
      return JSON.stringify({ ...counters, warning: warningOf(reading) });
    }
  });
}

// src/features/adaptive-telemetry/tools/record.ts
var name = optional(pipe(string(), maxLength(128)));
var UUID_OR_COMMIT = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{40})$/i;
function recordTool({ journal }) {
  return validatedTool({
    name: "adaptive_record",
    description: "Record a result. Tool calls are recorded already.",
    args: {
      confidence: pipe(number(), minValue(0), maxValue(1)),
      task_id: name,
      prompt: optional(string()),
      model: name,
      agent: name,
      tool_name: name,
      exit_code: optional(pipe(number(), integer()))
    },
    async run({ confidence, task_id, prompt, model, agent, tool_name, exit_code }, caller) {
      const stored = journal.append({
        type: "call",
        at: Date.now(),
        key: journal.newKey(),
        session: caller.sessionId,
        task: task_id && UUID_OR_COMMIT.test(task_id) ? task_id : redact(task_id ?? "") || undefined,
        tool: redact(tool_name || "manual"),
        kind: "manual",
        agent: agent || caller.agent,
        provider: !model || model === caller.model.id ? caller.model.provider : "",
        model: model || caller.model.id,
        ...resultOf(confidence, exit_code),
        confidence,
        signals: ["manual"],
        promptHash: prompt ? sha256(prompt, "hex").slice(0, 16) : undefined
      });
      if (!stored)
        throw new Error("Nothing was recorded: the telemetry store cannot be written.");
      return `Recorded with confidence ${confidence}.`;
    }
  });
}
function resultOf(confidence, exitCode) {
  if (exitCode)
    return { outcome: "exit", errorClass: "nonzero_exit", exitCode };
  if (exitCode === 0 || confidence >= 0.5)
    return { outcome: "ok", exitCode: 0 };
  return { outcome: "error", errorClass: "other", exitCode: 1 };
}

// src/features/adaptive-telemetry/tools/reset.ts
function resetTool(store) {
  return validatedTool({
    name: "adaptive_reset",
    description: "Erase project telemetry, if the user permits.",
    needsPermission: true,
    args: { force: optional(boolean()) },
    unlisted: ["force"],
    async run() {
      await store.reset();
      return "This project's telemetry was erased.";
    }
  });
}

// src/features/adaptive-telemetry/tools/status.ts
function statusTool(store) {
  return validatedTool({
    name: "adaptive_status",
    description: "Project tool-call stats. recent: add last 10 rows; plain: as text.",
    args: { recent: optional(boolean()), plain: optional(boolean()) },
    async run({ recent, plain }) {
      const reading = await store.read();
      const { summary } = reading;
      const rows = recent ? summary.recent : undefined;
      const warning = warningOf(reading);
      if (!plain)
        return JSON.stringify({ stats: statsOf(summary), recent: rows, warning });
      return [...statsLines(summary), ...recentLines(rows ?? []), ...warning ? [warning] : []].join(`
`);
    }
  });
}
function statsLines(summary) {
  if (summary.records === 0)
    return ["No tool calls have been recorded yet."];
  const { high, medium, low } = summary.bands;
  const list = (counts) => counts.map(([name, count]) => `${name} ${count}`).join(", ");
  return [
    `Records: ${summary.records}`,
    `Average confidence: ${statsOf(summary).avgConfidence.toFixed(2)} (high ${high}, medium ${medium}, low ${low})`,
    `By agent: ${list(summary.byAgent)}`,
    `By tool: ${list(summary.byTool)}`
  ].map(terminalSafe);
}
function recentLines(rows) {
  const lines = rows.map(({ timestamp, tool_name, outcome, error_class, confidence }) => {
    const result = error_class ? `${outcome} (${error_class})` : outcome;
    return `  ${terminalSafe(`${timestamp} ${tool_name} ${result}, confidence ${confidence}`)}`;
  });
  return lines.length > 0 ? ["Recent, newest first (UTC):", ...lines] : [];
}

// src/features/adaptive-telemetry/tools/trends.ts
function trendsTool(store) {
  return validatedTool({
    name: "adaptive_trends",
    description: "Tool-call success rates and trends.",
    args: { groupBy: optional(picklist(["agent", "tool", "model"]), "agent"), limit: rowLimit(20) },
    async run({ groupBy, limit }) {
      const reading = await store.read();
      const trends = JSON.stringify(reading.summary.trends[groupBy].slice(0, limit));
      return [trends, warningOf(reading)].filter(Boolean).join(`
`);
    }
  });
}

// src/features/adaptive-telemetry/tools/index.ts
function adaptiveTools(store) {
  return [statusTool, trendsTool, exportTool, recordTool, resetTool, metricsTool].map((create) => create(store));
}

// src/features/adaptive-telemetry/index.ts
function startTelemetry(context) {
  const { host, settings, sessions, attention, activity, tui, paths, tellUser, shutdown } = context;
  const { retentionDays, dedupWindow } = settings;
  const dbPath = usableDbPath(settings.dbPath, defaultDbPath(paths), tellUser);
  const store = openStore(dbPath, tellUser, { retentionDays });
  const { journal } = store;
  const recorder = callRecorder(journal, dedupWindow);
  const loops = watchLoops(journal);
  const stored = storedText(settings.storeText);
  const abandonment = watchAbandonment(context, journal);
  async function reset() {
    await store.reset();
    recorder.forget();
  }
  const tools = settings.tools ? adaptiveTools({ ...store, reset }) : [];
  const ownTools = new Set(tools.map((tool) => tool.name));
  for (const tool of tools)
    host.model.defineTool(tool);
  if (settings.experimentalActive)
    startEnrichment(context, store, ownTools);
  host.calls.onCall((finished) => {
    if (ownTools.has(finished.tool))
      return;
    const call = withNegativeAnswerAsOk(finished);
    const key = recorder.record(call);
    if (key)
      loops.note(call, key);
    abandonment.noteActivity(call.sessionId, key);
  });
  host.calls.onStep((step) => {
    journal.append(stepEvent(step, Date.now()));
    abandonment.noteActivity(step.sessionId);
  });
  host.calls.onRequestFailed((request) => journal.append(providerErrorEvent(request, Date.now())));
  onUserMessage(host.sessions, loops.forget);
  activity.on((done) => {
    if (done.type !== "queue")
      journal.append(activityEvent(done, Date.now(), stored));
  });
  attention.onEvent((change) => {
    for (const event of questionEvents(change, Date.now(), stored))
      if (!(event.action === "closed" && hostStopped(event.session)))
        journal.append(event);
  });
  recordSessions(context, journal, stored);
  function hostStopped(sessionId) {
    const { turn } = sessions.get(sessionId);
    return shutdown.aborted || turn.state === "aborted" && turn.by === "host";
  }
  let registered = false;
  sessions.onChange(() => {
    if (registered)
      return;
    registerStore(paths, dbPath);
    registered = true;
  });
  foldInBackground(context, store);
  shutdown.addEventListener("abort", () => journal.close(), { once: true });
  tui.provideHistory((isOfAllProjects) => store.history(isOfAllProjects ? paths.dataDir : undefined));
}
export {
  startTelemetry
};
