import {
  errorCode,
  DAY_MS
} from "./chunk-nmg9z4tm.js";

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
  writeFileSync
} from "node:fs";
import { dirname, join, resolve } from "node:path";
var FILE_MODE = 384;
var FOLDER_MODE = 448;
var CHUNK_BYTES = 256 * 1024;
var SET_ASIDE_PREFIX = "corrupt-";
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
    archives: join(folder, "archives"),
    exports: join(folder, "exports"),
    hints: join(folder, "hints")
  };
}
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

// src/report/failing.ts
var NEUTRAL_OUTCOMES = ["denied", "cancelled"];
var FAILING = { minCalls: 3, rateAbove: 0.3 };
var isFailure = (outcome) => outcome !== "ok" && !NEUTRAL_OUTCOMES.includes(outcome);
var failureRate = ({ calls, failures }) => calls === 0 ? 0 : failures / calls;
var isFailing = (tally) => tally.calls >= FAILING.minCalls && failureRate(tally) > FAILING.rateAbove;

// src/store/stored-reason.ts
var SEPARATOR = ": ";
var toStoredReason = ({ code, detail }) => detail ? code + SEPARATOR + detail : code;
function fromStoredReason(stored) {
  const end = stored.indexOf(SEPARATOR);
  return end < 0 ? { code: stored } : { code: stored.slice(0, end), detail: stored.slice(end + SEPARATOR.length) };
}

// src/store/summary.ts
import { readFileSync, statSync as statSync2, writeFileSync as writeFileSync3 } from "node:fs";
import * as v from "valibot";

// src/store/replace.ts
import { renameSync } from "node:fs";
var IN_USE = new Set(["EPERM", "EACCES", "EBUSY"]);
var ATTEMPTS = 20;
var PAUSE_MS = 50;
function replaceFile(from, to) {
  for (let attempt = 0;attempt < ATTEMPTS; attempt++) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (process.platform !== "win32" || !IN_USE.has(errorCode(error)))
        throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
  }
  throw new StoreProblem(`${to} is read-only or open in another program. Close that; telemetry waits in the journal.`);
}

// src/store/journal/segments.ts
import { readSync as readSync2, rmSync, statSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join2 } from "node:path";
var SEGMENT = ".v1.jsonl";
var SEALED = ".sealed";
var NEWLINE = 10;
function segmentPath(files, writer, sequence) {
  return join2(files.journal, `${writer}-${String(sequence).padStart(6, "0")}${SEGMENT}`);
}
function markSealed(path) {
  writeFileSync2(path + SEALED, "", { mode: FILE_MODE });
}
function listSegments(files) {
  const now = Date.now();
  const names = new Set(namesIn(files.journal).toSorted());
  return [...names].flatMap((name) => {
    const path = join2(files.journal, name);
    const stats = name.endsWith(SEGMENT) && statSync(path, { throwIfNoEntry: false });
    if (!stats)
      return [];
    return { name, path, size: stats.size, finished: names.has(name + SEALED) || now - stats.mtimeMs >= DAY_MS };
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
      const chunk = buffer.subarray(0, readSync2(fd, buffer, 0, buffer.length, position));
      if (chunk.length === 0)
        break;
      const end = chunk.lastIndexOf(NEWLINE);
      if (end >= 0) {
        const lines = Buffer.concat([...unfinished, chunk.subarray(0, end)]).toString();
        for (const line of lines.split(`
`))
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
      if (finished && statSync(path).size === offset)
        rmSync(path);
    });
  }
  const names = new Set(namesIn(files.journal));
  for (const name of names) {
    const isLeftover = name.endsWith(SEGMENT + SEALED) && !names.has(name.slice(0, -SEALED.length));
    if (isLeftover)
      bestEffort(() => rmSync(join2(files.journal, name)));
  }
}

// src/store/summary.ts
var Counts = v.array(v.tuple([v.string(), v.number()]));
var ExportedRow = v.record(v.string(), v.nullable(v.union([v.string(), v.number()])));
var GroupTrend = v.object({
  group: v.string(),
  avgConfidence: v.number(),
  count: v.number(),
  trend: v.picklist(["up", "down", "flat"]),
  successRate: v.nullable(v.number()),
  sampleSize: v.number()
});
var ToolDay = v.object({
  day: v.string(),
  tool: v.string(),
  errorClass: v.nullable(v.string()),
  records: v.number(),
  confidenceSum: v.number()
});
var Summary = v.object({
  records: v.number(),
  confidenceSum: v.number(),
  bands: v.object({ high: v.number(), medium: v.number(), low: v.number() }),
  byAgent: Counts,
  byTool: Counts,
  counters: Counts,
  recent: v.array(ExportedRow),
  trends: v.object({ agent: v.array(GroupTrend), tool: v.array(GroupTrend), model: v.array(GroupTrend) }),
  toolDays: v.array(ToolDay),
  recentSessions: v.array(v.string())
});
var SummaryFile = v.object({
  database: v.object({ id: v.string(), file: v.string() }),
  offsets: v.record(v.string(), v.number()),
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
    const identity = fileIdentity(statSync2(files.summary));
    const last = lastRead.get(files);
    if (last?.identity === identity)
      return last.stamped;
    const stamped = v.parse(SummaryFile, JSON.parse(readFileSync(files.summary, "utf8")));
    lastRead.set(files, { identity, stamped });
    return stamped;
  } catch {
    return;
  }
}
function isCurrent(files, stamped) {
  const isAllRead = listSegments(files).every(({ name, size }) => size === (stamped?.offsets[name] ?? 0));
  const stats = statSync2(files.database, { throwIfNoEntry: false });
  return isAllRead && (stats && fileIdentity(stats)) === stamped?.database.file;
}

export { NEUTRAL_OUTCOMES, isFailure, isFailing, FILE_MODE, FOLDER_MODE, CHUNK_BYTES, SET_ASIDE_PREFIX, storeFiles, uniqueName, ifPresent, bestEffort, namesIn, withFile, reusedBuffer, readInChunks, writeDurably, StoreProblem, describeStoreError, describeSetAside, segmentPath, markSealed, listSegments, readLines, deleteFolded, replaceFile, ExportedRow, ToolDay, EMPTY_SUMMARY, fileIdentity, writeSummary, readSummary, isCurrent, toStoredReason, fromStoredReason };
