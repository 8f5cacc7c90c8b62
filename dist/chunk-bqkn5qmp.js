import {
  errorCode,
  quoteForShell,
  DAY_MS
} from "./chunk-sb854b8q.js";

// src/report/failing.ts
var NEUTRAL_OUTCOMES = ["denied", "cancelled"];
var FAILING = { minCalls: 3, rateAbove: 0.3 };
var isFailure = (outcome) => outcome !== "ok" && !NEUTRAL_OUTCOMES.includes(outcome);
var LOOP_FAILURES = 3;
var failureRate = ({ attempts, failedAttempts }) => attempts === 0 ? 0 : failedAttempts / attempts;
var isFailing = (tally) => tally.attempts + (tally.providerErrors ?? 0) >= FAILING.minCalls && (tally.successRate ?? 1 - failureRate(tally)) < 1 - FAILING.rateAbove;

// src/store/files.ts
import {
  closeSync,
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
function storeFiles(dbPath) {
  let database = dbPath;
  bestEffort(() => {
    if (lstatSync(dbPath).isSymbolicLink())
      database = resolve(realpathSync(dirname(dbPath)), readlinkSync(dbPath));
  });
  const folder = `${database}.d`;
  return {
    database,
    folder,
    journal: join(folder, "journal"),
    summary: join(folder, "summary.json"),
    clock: join(folder, "retention-clock.json"),
    archives: join(folder, "archives"),
    exports: join(folder, "exports"),
    hints: join(folder, "hints")
  };
}
var UNIQUE_NAME = "[0-9a-z]+-[0-9a-f]{12}";
function uniqueName() {
  return `${Date.now().toString(36)}-${crypto.randomUUID().slice(-12)}`;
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

// src/store/ownership.ts
import { existsSync, readSync as readSync2, statSync } from "node:fs";
import { join as join2 } from "node:path";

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

// src/store/ownership.ts
var APPLICATION_ID = 1329808208;
var HEADER_BYTES = 100;
var APPLICATION_ID_AT = 68;
var SQLITE_MAGIC = "SQLite format 3\x00";
var SCHEMA_BYTES = 64 * 1024;
var KINDS = {
  segment: ["journal", String.raw`.+\.v\d+\.jsonl`],
  archive: ["archives", String.raw`[0-9a-f]{16}-${UNIQUE_NAME}\.db`],
  export: ["exports", String.raw`${UNIQUE_NAME}\.(json|csv)`],
  hint: ["hints", String.raw`session-[\w%-]+|tools-\d{4}-\d\d-\d\d`],
  setAside: ["folder", String.raw`corrupt-${UNIQUE_NAME}\.db`],
  lock: ["folder", String.raw`fold-${UNIQUE_NAME}.*\.tmp`],
  clock: ["folder", String.raw`retention-clock\.json.*`]
};
var ownFiles = (files, kind) => matching(files, KINDS[kind]);
function matching(files, [folder, pattern]) {
  const name = new RegExp(`^(${pattern})$`);
  return namesIn(files[folder]).filter((each) => name.test(each)).map((each) => join2(files[folder], each));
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
  const stats = statSync(database, { throwIfNoEntry: false });
  if (!stats) {
    if (isOurFolder(files) || isFreeFolder(files))
      return;
    return `${folder} holds files that are not the companion's, and was left as it is. Choose another path than ${database}.`;
  }
  if (stats.isFile() && hasOurHeader(startOf(database, HEADER_BYTES)))
    return;
  const isWaiting = hasJournal(files);
  if (stats.isFile() && isOlderPluginsDatabase(database)) {
    const fix = isWaiting ? `Telemetry waits in the journal: rename the file, then run "companion import" on its new name` : `Remove it from dbPath or --db, then run: companion import ${quoteForShell(database)}`;
    return `${database} is the older adaptive plugin's database, and was left as it is. ${fix}`;
  }
  const fix = isWaiting ? "Move it or set dbPath; telemetry waits in the journal." : "Move it, or choose another path.";
  return `${database} is not a companion database and was left as it is. ${fix}`;
}
var hasJournal = (files) => existsSync(files.journal) && isOurFolder(files);
function isOurFolder(files) {
  const hasOurSummary = () => startOf(files.summary, 32).toString().startsWith('{"database":{"id":');
  return Object.values(KINDS).some((kind) => matching(files, kind).length > 0) || hasOurSummary();
}
function isFreeFolder(files) {
  const subfolders = [files.journal, files.archives, files.exports, files.hints];
  const entries = namesIn(files.folder).map((name) => join2(files.folder, name));
  return entries.every((path) => subfolders.includes(path) && namesIn(path).length === 0);
}
function isOlderPluginsDatabase(path) {
  const start = startOf(path, SCHEMA_BYTES);
  return isSqlite(start) && [start, startOf(`${path}-wal`, SCHEMA_BYTES)].some((bytes) => bytes.includes("telemetry_v2"));
}
var isSqlite = (bytes) => bytes.toString("latin1", 0, SQLITE_MAGIC.length) === SQLITE_MAGIC;
function startOf(path, length) {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, ifPresent(() => withFile(path, "r", (fd) => readSync2(fd, bytes, 0, length, 0))) ?? 0);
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

// src/store/stored-reason.ts
var SEPARATOR = ": ";
var toStoredReason = ({ code, detail }) => detail ? code + SEPARATOR + detail : code;
function fromStoredReason(stored) {
  const end = stored.indexOf(SEPARATOR);
  return end < 0 ? { code: stored } : { code: stored.slice(0, end), detail: stored.slice(end + SEPARATOR.length) };
}

// src/support/process.ts
import { readFileSync, readlinkSync as readlinkSync2 } from "node:fs";
import { hostname } from "node:os";
var scope;
var thisScope = () => scope ??= [hostname(), fromProc(readText, "sys/kernel/random/boot_id"), fromProc(readlinkSync2, "self/ns/pid")].join(" ");
var thisProcess = () => ({
  pid: process.pid,
  scope: thisScope(),
  startTicks: startTicksOf(process.pid)
});
function isRunning({ pid, scope: itsScope, startTicks }) {
  if (itsScope !== thisScope())
    return;
  try {
    process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "ESRCH" ? false : undefined;
  }
  return startTicks === undefined ? undefined : startTicksOf(pid) === startTicks;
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

// src/store/journal/events.ts
import * as v from "valibot";
var END_OF_YEAR_9999 = 253402300799999;
var at = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(END_OF_YEAR_9999));
var amount = v.pipe(v.number(), v.finite(), v.minValue(0));
var text = v.string();
var actor = { agent: text, provider: text, model: text };
var Call = v.object({
  type: v.literal("call"),
  at,
  key: text,
  session: text,
  call: v.optional(text),
  step: v.optional(text),
  task: v.optional(text),
  tool: text,
  kind: text,
  ...actor,
  outcome: v.picklist(["ok", "error", "exit", "timeout", "denied", "cancelled"]),
  errorClass: v.optional(text),
  exitCode: v.optional(v.number()),
  durationMs: v.optional(amount),
  confidence: v.pipe(amount, v.maxValue(1)),
  signals: v.array(text),
  promptHash: v.optional(text)
});
var Repeat = v.object({ type: v.literal("repeat"), at, key: text, session: text, step: text });
var Abandon = v.object({ type: v.literal("abandon"), at, key: text });
var Step = v.object({
  type: v.literal("step"),
  at,
  session: text,
  step: text,
  ...actor,
  tokensIn: amount,
  tokensOut: amount,
  cost: amount
});
var Question = v.object({
  type: v.literal("question"),
  at,
  session: text,
  question: text,
  agent: text,
  action: v.picklist(["answered", "held", "deferred", "closed"]),
  reason: text,
  steps: v.array(v.object({ text, options: v.array(text), picked: v.array(text) }))
});
var Repair = v.object({
  type: v.literal("repair"),
  at,
  session: text,
  child: text,
  ...actor,
  problem: text,
  remedy: text
});
var Session = v.object({ type: v.literal("session"), at, session: text, parent: v.optional(text), title: text });
var ProcessId = v.object({
  pid: v.pipe(v.number(), v.integer(), v.minValue(1)),
  scope: text,
  startTicks: v.optional(text)
});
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
var State = v.object({
  type: v.literal("state"),
  at,
  session: text,
  title: text,
  project: text,
  worktree: text,
  directory: text,
  process: ProcessId,
  state: v.picklist(STORED_STATES),
  since: at,
  cause: v.optional(text),
  detail: v.optional(text),
  child: v.optional(text)
});
var HEARTBEAT_MS = 30000;
var SILENCE_MS = 6 * HEARTBEAT_MS;
var Alive = v.object({ type: v.literal("alive"), at, sessions: v.array(text) });
var Touched = v.object({ type: v.picklist(["wrote", "deleted"]), at, session: text });
var Files = v.object({ type: v.literal("files"), at, session: text, digests: v.array(text) });
var Loop = v.object({
  type: v.literal("loop"),
  at,
  session: text,
  loop: text,
  key: text,
  step: text,
  tool: text,
  ...actor,
  errorClass: text
});
var ProviderError = v.object({
  type: v.literal("provider-error"),
  at,
  session: text,
  ...actor,
  cause: text,
  status: v.optional(v.number())
});
var Intervention = v.object({
  type: v.literal("intervention"),
  at,
  session: text,
  action: text,
  reason: text,
  detail: v.optional(text),
  amount: v.optional(amount),
  question: v.optional(text)
});
var Count = v.object({ type: v.literal("count"), at, name: text, by: amount });
var Line = v.pipe(v.string(), v.parseJson(), v.variant("type", [
  Call,
  Repeat,
  Abandon,
  Step,
  Question,
  Repair,
  Count,
  Session,
  State,
  Alive,
  Touched,
  Files,
  Loop,
  ProviderError,
  Intervention
]));
function parseEvent(line) {
  const result = v.safeParse(Line, line);
  return result.success ? result.output : undefined;
}

// src/store/summary.ts
import { readFileSync as readFileSync2, statSync as statSync3, writeFileSync as writeFileSync3 } from "node:fs";
import * as v2 from "valibot";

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
var WRITTEN = ".v3.jsonl";
var READ = [".v1.jsonl", ".v2.jsonl", WRITTEN];
var isSegment = (name) => READ.some((ending) => name.endsWith(ending));
var SEALED = ".sealed";
var NEWLINE = 10;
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
  const names = new Set(namesIn(files.journal));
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
var Counts = v2.array(v2.tuple([v2.string(), v2.number()]));
var ExportedRow = v2.record(v2.string(), v2.nullable(v2.union([v2.string(), v2.number()])));
var GroupTrend = v2.object({
  group: v2.string(),
  avgConfidence: v2.number(),
  count: v2.number(),
  trend: v2.picklist(["up", "down", "flat"]),
  successRate: v2.nullable(v2.number()),
  sampleSize: v2.number()
});
var ToolDay = v2.object({
  day: v2.string(),
  tool: v2.string(),
  errorClass: v2.nullable(v2.string()),
  records: v2.number(),
  confidenceSum: v2.number()
});
var Summary = v2.object({
  records: v2.number(),
  confidenceSum: v2.number(),
  bands: v2.object({ high: v2.number(), medium: v2.number(), low: v2.number() }),
  byAgent: Counts,
  byTool: Counts,
  counters: Counts,
  recent: v2.array(ExportedRow),
  trends: v2.object({ agent: v2.array(GroupTrend), tool: v2.array(GroupTrend), model: v2.array(GroupTrend) }),
  models: v2.array(v2.tuple([v2.string(), v2.string()])),
  toolDays: v2.array(ToolDay),
  recentSessions: v2.array(v2.string())
});
var SummaryFile = v2.object({
  database: v2.object({ id: v2.string(), file: v2.string() }),
  offsets: v2.record(v2.string(), v2.number()),
  oldestAt: v2.optional(v2.nullable(v2.number())),
  summary: Summary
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
    const stamped = v2.parse(SummaryFile, JSON.parse(readFileSync2(files.summary, "utf8")));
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

// src/store/retention-clock.ts
import { readFileSync as readFileSync3, statSync as statSync4 } from "node:fs";
import { uptime } from "node:os";
import * as v3 from "valibot";
var TOLERANCE_MS = 60000;
var SAVE_EVERY_MS = 10 * 60000;
var MAX_GAPS = 1000;
var ClockRecord = v3.object({
  at: v3.number(),
  uptimeMs: v3.number(),
  scope: v3.string(),
  gaps: v3.array(v3.object({ from: v3.number(), to: v3.number() }))
});
function retentionCutoff(files, retentionDays) {
  const reading = { at: Date.now(), uptimeMs: uptime() * 1000, scope: thisProcess().scope };
  const saved = readRecord(files);
  const record = advance(saved ?? recordFromFileTimes(files), reading);
  if (!saved || Math.abs(record.at - saved.at) >= SAVE_EVERY_MS)
    bestEffort(() => writeAtomically(files.clock, JSON.stringify(record)));
  return retentionDays > 0 ? cutoffOf(record, retentionDays) : -Infinity;
}
function advance(last, now) {
  const confirmedUntil = last.at + (now.scope === last.scope ? Math.max(0, now.uptimeMs - last.uptimeMs) : 0);
  const gaps = last.gaps.map(({ from, to }) => ({ from, to: Math.min(to, now.at) }));
  if (now.at - confirmedUntil > TOLERANCE_MS) {
    const previous = gaps.at(-1);
    if (previous)
      previous.to -= Math.min(DAY_MS, now.at - previous.to);
    gaps.push({ from: confirmedUntil, to: now.at });
  }
  return { ...now, gaps: gaps.filter(({ from, to }) => from < to).slice(-MAX_GAPS) };
}
function cutoffOf({ at, gaps }, days) {
  return gaps.reduceRight((cutoff, { from, to }) => to > cutoff ? cutoff - (to - from) : cutoff, at - days * DAY_MS);
}
function readRecord(files) {
  try {
    return v3.parse(ClockRecord, JSON.parse(readFileSync3(files.clock, "utf8")));
  } catch {
    return;
  }
}
function recordFromFileTimes(files) {
  const foldedAt = statSync4(files.database, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  const at = listSegments(files).reduce((oldest, { writtenAt }) => Math.min(oldest, writtenAt), foldedAt);
  return { at, uptimeMs: 0, scope: "", gaps: [] };
}

export { NEUTRAL_OUTCOMES, isFailure, LOOP_FAILURES, failureRate, isFailing, ProcessId, STORED_STATES, HEARTBEAT_MS, SILENCE_MS, parseEvent, FILE_MODE, FOLDER_MODE, CHUNK_BYTES, storeFiles, uniqueName, ifPresent, bestEffort, withFile, writeAtomically, reusedBuffer, readInChunks, writeDurably, statsOf, StoreProblem, describeStoreError, describeSetAside, segmentPath, markSealed, listSegments, readLines, deleteFolded, blankFolded, APPLICATION_ID, HEADER_BYTES, ownFiles, hasOurHeader, refuseIfForeign, whyForeign, hasJournal, thisProcess, isRunning, retentionCutoff, replaceFile, ExportedRow, ToolDay, EMPTY_SUMMARY, fileIdentity, writeSummary, readSummary, isCurrent, toStoredReason, fromStoredReason };
