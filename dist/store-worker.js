import {
  FILE_MODE,
  FOLDER_MODE,
  storeFiles,
  uniqueName,
  errorCode,
  ifPresent,
  bestEffort,
  namesIn,
  withFile,
  readInChunks,
  writeDurably,
  StoreProblem,
  describeProblem,
  listSegments,
  readLines,
  deleteFolded,
  ExportedRow,
  fileIdentity,
  writeSummary
} from "./chunk-ra1w8a84.js";

// src/store-worker.ts
import { parentPort, workerData } from "node:worker_threads";

// src/features/adaptive-telemetry/store/fold.ts
import { rmSync as rmSync2 } from "node:fs";
import { join as join2 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/features/adaptive-telemetry/store/database.ts
import { fstatSync, readSync } from "node:fs";
import initSqlJs from "sql.js";
import * as v from "valibot";

// src/features/adaptive-telemetry/store/schema.ts
var APPLICATION_ID = 1329808208;
var DURATION_BOUNDS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 1e4, 30000, 60000, 300000];
var DURATION_BUCKETS = [...DURATION_BOUNDS, "more"].map((bound) => `ms_${bound}`);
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
var MIGRATIONS = [VERSION_1];

// src/features/adaptive-telemetry/store/database.ts
var MAGIC = "SQLite format 3\x00";
var USER_VERSION_AT = 60;
var APPLICATION_ID_AT = 68;
var HEADER_BYTES = 100;
var DAMAGE = /malformed|not a database|unsupported file format|corrupt/i;
function loadSqlJs() {
  return initSqlJs({ useOldExtensionFunctions: false });
}
function loadDatabase(sql, path) {
  const bytes = ifPresent(() => withFile(path, "r", (fd) => readIfOurs(fd, path)));
  if (!bytes)
    return { db: migrate(create(sql)) };
  const db = new sql.Database(bytes);
  if (isIntact(db))
    return { db: migrate(db) };
  db.close();
  return { db: migrate(create(sql)), corrupt: bytes };
}
function select(db, row, query) {
  const statement = db.prepare(query);
  const rows = [];
  while (statement.step())
    rows.push(v.parse(row, statement.getAsObject()));
  statement.free();
  return rows;
}
function readIfOurs(fd, path) {
  const header = Buffer.alloc(HEADER_BYTES);
  if (fstatSync(fd).isFile() && readSync(fd, header, 0, HEADER_BYTES, 0) === 0)
    return;
  if (header.toString("latin1", 0, MAGIC.length) !== MAGIC || header.readInt32BE(APPLICATION_ID_AT) !== APPLICATION_ID) {
    throw new StoreProblem(`${path} is not a companion database and was left as it is. Move it or set dbPath; telemetry waits in the journal.`);
  }
  if (header.readUInt32BE(USER_VERSION_AT) > MIGRATIONS.length) {
    throw new StoreProblem(`${path} was written by a newer companion and was left as it is. Update the plugin; telemetry waits in the journal.`);
  }
  return readInChunks(fd);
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
  for (const migration of MIGRATIONS.slice(versionOf(db)))
    db.run(migration);
  return db.run(`PRAGMA user_version = ${MIGRATIONS.length}`);
}
function versionOf(db) {
  return Number(db.exec("PRAGMA user_version")[0]?.values[0]?.[0]);
}

// src/features/adaptive-telemetry/store/lock.ts
import {
  closeSync,
  fstatSync as fstatSync2,
  fsyncSync,
  futimesSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync
} from "node:fs";
import { dirname, join } from "node:path";
var TEMP_FILE = /^fold-.+\.tmp$/;
var STALE_MS = 30000;
var TOUCH_MS = 1000;
function tryLock(files) {
  mkdirSync(files.folder, { recursive: true, mode: FOLDER_MODE });
  const own = `fold-${uniqueName()}.tmp`;
  const lock = createTempFile(join(files.folder, own), files.database);
  let held = false;
  try {
    const rivals = namesIn(files.folder).filter((name) => name !== own && TEMP_FILE.test(name)).map((name) => join(files.folder, name));
    if (rivals.some(isAlive))
      return;
    for (const rival of rivals)
      rmSync(rival, { force: true });
    held = true;
    return lock;
  } finally {
    if (!held)
      lock.release();
  }
}
function isAlive(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < STALE_MS;
}
function createTempFile(path, database) {
  const fd = openSync(path, "wx", FILE_MODE);
  let touchedAt = Date.now();
  return {
    touch() {
      const now = Date.now();
      if (Math.abs(now - touchedAt) < TOUCH_MS)
        return;
      touchedAt = now;
      futimesSync(fd, now / 1000, now / 1000);
    },
    commit(bytes) {
      writeDurably(fd, bytes);
      const stats = fstatSync2(fd);
      try {
        renameSync(path, database);
      } catch (error) {
        if (errorCode(error) === "ENOENT")
          return;
        throw error;
      }
      bestEffort(() => withFile(dirname(database), "r", fsyncSync));
      return stats;
    },
    release() {
      closeSync(fd);
      rmSync(path, { force: true });
    }
  };
}

// src/features/adaptive-telemetry/store/queries.ts
import * as v2 from "valibot";
var RECENT_ROWS = 10;
var EXPORT_COLUMNS = `id, task_id, model, agent, tool_name, tokens_in, tokens_out, exit_code, confidence, signal_json,
  prompt_hash, timestamp, provider, session_id, call_id, outcome, error_class, duration_ms, repeats, cost`;
var NamedCount = v2.object({ name: v2.string(), value: v2.number() });
function databaseId(db) {
  return String(db.exec("SELECT id FROM identity")[0]?.values[0]?.[0]);
}
function summarise(db) {
  const total = (column) => Number(db.exec(`SELECT total(${column}) FROM daily_calls`)[0]?.values[0]?.[0]);
  const counts = (query) => select(db, NamedCount, query).map((row) => [row.name, row.value]);
  const recordsBy = (column) => counts(`SELECT ${column} AS name, sum(records) AS value FROM daily_calls GROUP BY 1 ORDER BY 2 DESC, 1`);
  return {
    records: total("records"),
    confidenceSum: total("confidence_sum"),
    bands: { high: total("high"), medium: total("medium"), low: total("low") },
    byAgent: recordsBy("agent"),
    byTool: recordsBy("tool_name"),
    counters: counts("SELECT name, value FROM counters"),
    recent: select(db, ExportedRow, `SELECT ${EXPORT_COLUMNS} FROM calls ORDER BY at DESC, id DESC LIMIT ${RECENT_ROWS}`)
  };
}

// src/features/adaptive-telemetry/store/replay.ts
import * as v4 from "valibot";

// src/features/adaptive-telemetry/store/apply.ts
function createApplier(db) {
  const prepare = (sql) => {
    const statement = db.prepare(sql);
    return (...values) => {
      statement.run(values.map((value) => value ?? null));
      return db.getRowsModified();
    };
  };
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
  const insertQuestion = prepare("INSERT INTO questions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
  const insertRepair = prepare("INSERT INTO repairs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)");
  const addToCounter = prepare("INSERT INTO counters VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = value + ?2");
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
    const result = [e.outcome, e.errorClass, e.exitCode, e.durationMs, e.confidence, signals, e.promptHash];
    if (insertCall(...origin, ...result) === 0)
      return;
    joinStep(e.session, e.step);
    count("inserted");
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
        touchStep(e.at, e.session, e.step);
        return finishStep(e.at, e.agent, e.provider, e.model, e.tokensIn, e.tokensOut, e.cost, e.session, e.step);
      case "question":
        return insertQuestion(e.at, e.session, e.question, e.agent, e.action, e.reason, JSON.stringify(e.steps));
      case "repair":
        return insertRepair(e.at, e.session, e.child, e.agent, e.provider, e.model, e.problem, e.remedy);
      case "count":
        return count(e.name, e.by);
    }
  }
  function finish() {
    for (const step of changedSteps.values())
      shareStep(...step);
    for (const counter of counters)
      addToCounter(...counter);
    changedSteps.clear();
    counters.clear();
  }
  return { apply, count, finish };
}

// src/features/adaptive-telemetry/store/events.ts
import * as v3 from "valibot";
var END_OF_YEAR_9999 = 253402300799999;
var at = v3.pipe(v3.number(), v3.integer(), v3.minValue(0), v3.maxValue(END_OF_YEAR_9999));
var amount = v3.pipe(v3.number(), v3.finite(), v3.minValue(0));
var text = v3.string();
var actor = { agent: text, provider: text, model: text };
var Call = v3.object({
  type: v3.literal("call"),
  at,
  key: text,
  session: text,
  call: v3.optional(text),
  step: v3.optional(text),
  task: v3.optional(text),
  tool: text,
  kind: text,
  ...actor,
  outcome: v3.picklist(["ok", "error", "exit", "timeout", "denied", "cancelled"]),
  errorClass: v3.optional(text),
  exitCode: v3.optional(v3.number()),
  durationMs: v3.optional(amount),
  confidence: v3.pipe(amount, v3.maxValue(1)),
  signals: v3.array(text),
  promptHash: v3.optional(text)
});
var Repeat = v3.object({ type: v3.literal("repeat"), at, key: text, session: text, step: text });
var Abandon = v3.object({ type: v3.literal("abandon"), at, key: text });
var Step = v3.object({
  type: v3.literal("step"),
  at,
  session: text,
  step: text,
  ...actor,
  tokensIn: amount,
  tokensOut: amount,
  cost: amount
});
var Question = v3.object({
  type: v3.literal("question"),
  at,
  session: text,
  question: text,
  agent: text,
  action: v3.picklist(["answered", "held", "deferred"]),
  reason: text,
  steps: v3.array(v3.object({ text, options: v3.array(text), picked: v3.array(text) }))
});
var Repair = v3.object({
  type: v3.literal("repair"),
  at,
  session: text,
  child: text,
  ...actor,
  problem: text,
  remedy: text
});
var Count = v3.object({ type: v3.literal("count"), at, name: text, by: amount });
var Line = v3.pipe(v3.string(), v3.parseJson(), v3.variant("type", [Call, Repeat, Abandon, Step, Question, Repair, Count]));
function parseEvent(line) {
  const result = v3.safeParse(Line, line);
  return result.success ? result.output : undefined;
}

// src/features/adaptive-telemetry/store/replay.ts
var Offset = v4.object({ name: v4.string(), offset: v4.number() });
function replayJournal(db, files, touch) {
  const committed = new Map(select(db, Offset, "SELECT * FROM segments").map((row) => [row.name, row.offset]));
  const applier = createApplier(db);
  applier.count("folds");
  applier.finish();
  const folded = listSegments(files).map((segment) => {
    const offset = readLines(segment, committed.get(segment.name) ?? 0, (line) => {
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
    return { ...segment, offset: segment.finished ? segment.size : offset };
  });
  db.run("DELETE FROM segments");
  for (const { name, offset } of folded)
    db.run("INSERT INTO segments VALUES (?, ?)", [name, offset]);
  return folded;
}

// src/features/adaptive-telemetry/store/rollups.ts
var inBucket = (index) => `ifnull(duration_ms > ${DURATION_BOUNDS[index - 1] ?? -1} AND duration_ms <= ${DURATION_BOUNDS[index] ?? 1e99}, 0)`;
var MEASURES = Object.entries({
  records: "1",
  calls: "repeats",
  confidence_sum: "confidence",
  high: "confidence >= 0.7",
  medium: "confidence >= 0.4 AND confidence < 0.7",
  low: "confidence < 0.4",
  duration_sum: "ifnull(duration_ms, 0)",
  ...Object.fromEntries(DURATION_BUCKETS.map((bucket, index) => [bucket, inBucket(index)]))
});
var rollUp = (row, sign) => `
  INSERT INTO daily_calls (day, tool_name, kind, agent, provider, model, outcome, error_class,
    ${MEASURES.map(([column]) => column).join(", ")})
  SELECT date(timestamp), tool_name, kind, agent, provider, model, outcome, ifnull(error_class, ''),
    ${MEASURES.map(([, value]) => `${sign}(${value})`).join(", ")}
  FROM calls WHERE id = ${row}.id
  ON CONFLICT DO UPDATE SET ${MEASURES.map(([column]) => `${column} = ${column} + excluded.${column}`).join(", ")};`;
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
  END;

  CREATE TEMP TRIGGER question_added AFTER INSERT ON questions BEGIN
    ${countActivity("'question', new.action, iif(new.action = 'answered', new.reason, ''), new.agent, '', ''")}
  END;
  CREATE TEMP TRIGGER repair_added AFTER INSERT ON repairs BEGIN
    ${countActivity("'repair', new.remedy, new.problem, new.agent, new.provider, new.model")}
  END;
`;

// src/features/adaptive-telemetry/store/fold.ts
var RETRY_MS = 100;
async function fold(files, { patienceMs, jobs = [] }) {
  const sql = await loadSqlJs();
  const deadline = performance.now() + patienceMs;
  for (;; ) {
    const lock = tryLock(files);
    try {
      const folded = lock && foldLocked(sql, files, lock, jobs);
      if (folded || performance.now() >= deadline)
        return folded;
    } finally {
      lock?.release();
    }
    await sleep(Math.random() * RETRY_MS);
  }
}
function foldLocked(sql, files, lock, jobs) {
  const { db, corrupt } = loadDatabase(sql, files.database);
  const setAside = corrupt && join2(files.folder, `corrupt-${uniqueName()}.db`);
  let committed;
  try {
    db.run(`${ROLLUP_TRIGGERS} BEGIN`);
    const segments = replayJournal(db, files, lock.touch);
    const afterCommit = jobs.map((job) => job({ db, sql, files, touch: lock.touch }));
    db.run("COMMIT");
    const summary = summarise(db);
    const id = databaseId(db);
    if (setAside)
      withFile(setAside, "wx", (fd) => writeDurably(fd, corrupt));
    committed = lock.commit(db.export());
    if (!committed)
      return;
    const database = { id, file: fileIdentity(committed) };
    const offsets = Object.fromEntries(segments.map(({ name, size }) => [name, size]));
    bestEffort(() => writeSummary(files, { database, offsets, summary }));
    deleteFolded(files, segments);
    for (const tidyUp of afterCommit)
      tidyUp?.();
    return { summary, setAside };
  } finally {
    db.close();
    if (setAside && !committed)
      rmSync2(setAside, { force: true });
  }
}

// src/store-worker.ts
async function answer({ dbPath, patienceMs }) {
  try {
    const folded = await fold(storeFiles(dbPath), { patienceMs });
    return folded ? { kind: "folded", ...folded } : { kind: "busy" };
  } catch (error) {
    return { kind: "failed", problem: describeProblem(error, dbPath) };
  }
}
parentPort?.postMessage(await answer(workerData), []);
