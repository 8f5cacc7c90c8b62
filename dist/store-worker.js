import {
  spellOut,
  DAY_MS,
  utcDay,
  QuestionEntry,
  RepairEntry
} from "./chunk-nmg9z4tm.js";
import {
  NEUTRAL_OUTCOMES,
  FILE_MODE,
  FOLDER_MODE,
  CHUNK_BYTES,
  SET_ASIDE_PREFIX,
  storeFiles,
  uniqueName,
  ifPresent,
  bestEffort,
  namesIn,
  withFile,
  reusedBuffer,
  readInChunks,
  writeDurably,
  StoreProblem,
  describeStoreError,
  listSegments,
  readLines,
  deleteFolded,
  replaceFile,
  ExportedRow,
  ToolDay,
  fileIdentity,
  writeSummary,
  readSummary,
  isCurrent,
  fromStoredReason
} from "./chunk-q5xsyjp6.js";

// src/store/store-worker.ts
import { parentPort, workerData } from "node:worker_threads";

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
var CONTROLS = /[^\P{Cc}\t\r\n]/gu;
function toCsv(records) {
  return stringify(records, {
    record_delimiter: `\r
`,
    quoted_match: /[\r\n]/,
    cast: { string: (text) => (FORMULA.test(text) ? "'" : "") + text.replace(CONTROLS, spellOut) }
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

// src/store/queries/report.ts
import * as v6 from "valibot";

// src/store/database/database.ts
import { fstatSync, readSync } from "node:fs";
import initSqlJs from "sql.js";
import * as v from "valibot";

// src/store/database/schema.ts
var APPLICATION_ID = 1329808208;
var DURATION_BOUNDS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 1e4, 30000, 60000, 300000];
var DURATION_BUCKETS = [...DURATION_BOUNDS, "more"].map((bound) => `ms_${bound}`);
var ROW_TABLES = ["calls", "steps", "questions", "repairs"];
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

// src/store/database/database.ts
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
function select(db, row, query) {
  const statement = db.prepare(query);
  const rows = [];
  while (statement.step())
    rows.push(v.parse(row, statement.getAsObject()));
  statement.free();
  return rows;
}
function textsOf(db, query) {
  return db.exec(query)[0]?.values.map(([value]) => String(value)) ?? [];
}
function readIfOurs(fd, path, allocate) {
  const header = Buffer.alloc(HEADER_BYTES);
  if (fstatSync(fd).isFile() && readSync(fd, header, 0, HEADER_BYTES, 0) === 0)
    return;
  if (header.toString("latin1", 0, MAGIC.length) !== MAGIC || header.readInt32BE(APPLICATION_ID_AT) !== APPLICATION_ID) {
    throw new StoreProblem(`${path} is not a companion database and was left as it is. Move it or set dbPath; telemetry waits in the journal.`);
  }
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
  for (const migration of MIGRATIONS.slice(versionOf(db)))
    db.run(migration);
  return db.run(`PRAGMA user_version = ${MIGRATIONS.length}`);
}
function versionOf(db) {
  return Number(db.exec("PRAGMA user_version")[0]?.values[0]?.[0]);
}

// src/store/queries/decisions.ts
import * as v2 from "valibot";
var WAITING_MS = 3 * DAY_MS;
var StoredQuestion = v2.object({
  ...QuestionEntry.entries,
  steps: v2.pipe(v2.string(), v2.parseJson(), QuestionEntry.entries.steps)
});
function readDecisions(db, since, limit) {
  const latest = `questions WHERE id IN (SELECT max(id) FROM questions GROUP BY session_id, question_id)`;
  const undecidedRows = `${latest} AND (action = 'held' AND at >= ${since - WAITING_MS} OR action = 'deferred' AND at >= ${since})`;
  const answeredRows = `questions WHERE action = 'answered' AND at >= ${since}`;
  const repairRows = `repairs WHERE at >= ${since}`;
  const newest = `ORDER BY at DESC, id DESC LIMIT ${limit}`;
  const questions = (rows) => select(db, StoredQuestion, `SELECT 'question' AS type, replace(action, 'held', 'waiting') AS action, at, session_id AS sessionId, agent, reason,
        steps_json AS steps FROM ${rows} ${newest}`).map((question) => ({ ...question, why: fromStoredReason(question.reason) }));
  const repairs = select(db, RepairEntry, `SELECT 'repair' AS type, *, session_id AS sessionId, child_id AS childId FROM ${repairRows} ${newest}`);
  const undecided = questions(undecidedRows);
  const decided = [...repairs, ...questions(answeredRows)].toSorted((a, b) => b.at - a.at).slice(0, limit);
  const counts = [undecidedRows, answeredRows, repairRows].map((rows) => `(SELECT count(*) FROM ${rows})`);
  const total = Number(db.exec(`SELECT ${counts.join(" + ")}`)[0]?.values[0]?.[0]);
  return { undecided, decided, omitted: total - undecided.length - decided.length };
}

// src/store/queries/period.ts
import * as v4 from "valibot";

// src/store/queries/summarise.ts
import * as v3 from "valibot";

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
var NamedCount = v3.object({ name: v3.string(), value: v3.number() });
var GroupTotal = v3.object({ group: v3.string(), avgConfidence: v3.number(), count: v3.number() });
function databaseId(db) {
  return String(db.exec("SELECT id FROM identity")[0]?.values[0]?.[0]);
}
function summarise(db) {
  const totals = "SELECT total(records), total(confidence_sum), total(high), total(medium), total(low) FROM daily_calls";
  const [records = 0, confidenceSum = 0, high = 0, medium = 0, low = 0] = db.exec(totals)[0]?.values[0]?.map(Number) ?? [];
  const counts = (query) => select(db, NamedCount, query).map((row) => [row.name, row.value]);
  const recordsBy = (column) => counts(`SELECT ${column} AS name, sum(records) AS value FROM daily_calls GROUP BY 1 ORDER BY 2 DESC, 1`);
  return {
    records,
    confidenceSum,
    bands: { high, medium, low },
    byAgent: recordsBy("agent"),
    byTool: recordsBy("tool_name"),
    counters: counts("SELECT name, value FROM counters"),
    recent: select(db, ExportedRow, `SELECT ${EXPORT_COLUMNS.join()} FROM calls ORDER BY at DESC, id DESC LIMIT ${RECENT_ROWS}`),
    trends: { agent: trendsBy(db, "agent"), tool: trendsBy(db, "tool_name"), model: trendsBy(db, "model") },
    toolDays: select(db, ToolDay, TOOL_DAYS),
    recentSessions: textsOf(db, `SELECT session_id FROM steps GROUP BY 1 ORDER BY max(id) DESC LIMIT ${RECENT_SESSIONS}`)
  };
}
function trendsBy(db, column) {
  const totals = select(db, GroupTotal, `SELECT ${column} AS "group", round(total(confidence_sum) / sum(records), 2) AS avgConfidence, sum(records) AS count
    FROM daily_calls WHERE ${SUCCEEDED_OR_FAILED} GROUP BY 1 HAVING count > 0 ORDER BY count DESC, 1`);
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

// src/store/queries/period.ts
var dayOf = (now, daysAgo) => utcDay(Math.max(0, now - daysAgo * DAY_MS));
var inPeriod = ({ now, days }) => days === null ? "true" : `day >= '${dayOf(now, days)}'`;
var judgedCalls = (period) => `daily_calls WHERE ${SUCCEEDED_OR_FAILED} AND ${inPeriod(period)}`;
var TALLY = "sum(records) AS calls, sum(iif(outcome = 'ok', 0, records)) AS failures";
var tally = { calls: v4.number(), failures: v4.number() };

// src/store/queries/reliability.ts
import * as v5 from "valibot";
var SPARKLINE_DAYS = 14;
var Total = v5.object({ name: v5.string(), ...tally, buckets: v5.pipe(v5.string(), v5.parseJson(), v5.array(v5.number())) });
var Day = v5.object({ name: v5.string(), day: v5.string(), ...tally });
function readReliability(db, column, period, trends) {
  const buckets = DURATION_BUCKETS.map((bucket) => `sum(${bucket})`).join();
  const totals = select(db, Total, `SELECT ${column} AS name, ${TALLY}, json_array(${buckets}) AS buckets FROM ${judgedCalls(period)} GROUP BY 1 HAVING sum(records) > 0`);
  const lately = select(db, Day, `SELECT ${column} AS name, day, ${TALLY} FROM ${judgedCalls({ ...period, days: SPARKLINE_DAYS })} GROUP BY 1, 2`);
  const rates = new Map(lately.map(({ name, day, calls, failures }) => [day + name, calls > 0 ? 1 - failures / calls : null]));
  const days = Array.from({ length: SPARKLINE_DAYS }, (_, index) => dayOf(period.now, SPARKLINE_DAYS - 1 - index));
  const trendOf = new Map(trends.map(({ group, trend }) => [group, trend]));
  return totals.map(({ buckets: counts, ...total }) => ({
    ...total,
    ...typicalDuration(counts),
    trend: trendOf.get(total.name) ?? "flat",
    daily: days.map((day) => rates.get(day + total.name) ?? null)
  })).toSorted((a, b) => failureRateLowerBound(b) - failureRateLowerBound(a) || b.calls - a.calls);
}
function typicalDuration(counts) {
  let remaining = counts.reduce((sum, count) => sum + count, 0) / 2;
  if (remaining === 0)
    return { typicalMs: null, slower: false };
  const bound = DURATION_BOUNDS[counts.findIndex((count) => (remaining -= count) <= 0)];
  return { typicalMs: bound ?? Math.max(...DURATION_BOUNDS), slower: bound === undefined };
}
function failureRateLowerBound({ calls, failures }) {
  if (failures === 0)
    return 0;
  const z = 1.96;
  const spread = z * Math.sqrt(failures * (calls - failures) / calls + z ** 2 / 4);
  return (failures + z ** 2 / 2 - spread) / (calls + z ** 2);
}

// src/store/queries/report.ts
var OVERVIEW_ENTRIES = 100;
var OVERVIEW_DAYS = 7;
var [name, amount] = [v6.string(), v6.number()];
function readOverview(db, { trends }, now) {
  return {
    ...readReliabilities(db, trends, { now, days: OVERVIEW_DAYS }),
    ...readDecisions(db, now - DAY_MS, OVERVIEW_ENTRIES)
  };
}
function readReliabilities(db, trends, period) {
  return {
    generatedAt: period.now,
    tools: readReliability(db, "tool_name", period, trends.tool),
    models: readReliability(db, "model", period, trends.model)
  };
}

// src/store/queries/load.ts
async function withDatabase(files, read) {
  const sql = await loadSqlJs();
  const db = openForReading(sql, files.database) ?? emptyDatabase(sql);
  try {
    const stamped = readSummary(files);
    return read(db, stamped && isCurrent(files, stamped) ? stamped.summary : summarise(db));
  } finally {
    db.close();
  }
}

// src/store/export/deliver.ts
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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
  const path = join(files.exports, `${uniqueName()}.${format}`);
  mkdirSync(files.exports, { recursive: true, mode: FOLDER_MODE });
  try {
    withFile(path, "wx", (fd) => {
      writeFileSync(fd, first);
      for (const chunk of chunks)
        writeFileSync(fd, chunk);
    });
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
  removeOlder(files.exports, path);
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
function removeOlder(folder, latest) {
  const others = namesIn(folder).map((name) => join(folder, name)).filter((path) => path !== latest);
  for (const path of others.toSorted().slice(0, 1 - KEPT_FILES))
    bestEffort(() => rmSync(path));
}

// src/store/fold/fold.ts
import { existsSync, rmSync as rmSync4 } from "node:fs";
import { join as join4 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/store/fold/archives.ts
import { fsyncSync, mkdirSync as mkdirSync2, rmSync as rmSync2 } from "node:fs";
import { join as join2 } from "node:path";
var LIVE_ROWS = 1e5;
var OTHER_TABLES_SHARE = 0.2;
function archiveOverflow(context, liveRows, onFile) {
  const { db, files } = context;
  for (const table of ROW_TABLES) {
    const limit = table === "calls" ? liveRows : Math.ceil(liveRows * OTHER_TABLES_SHARE);
    const rows = Number(db.exec(`SELECT count(*) FROM ${table}`)[0]?.values[0]?.[0]);
    if (rows <= limit)
      continue;
    for (let excess = rows - Math.ceil(limit / 2);excess > 0; excess -= limit) {
      const name = `${databaseId(db)}-${uniqueName()}.db`;
      const oldest = `FROM ${table} ORDER BY at, id LIMIT ${Math.min(excess, limit)}`;
      onFile(join2(files.archives, name));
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
  const unlisted = namesIn(files.archives).filter((name) => name.startsWith(prefix) && !listed.has(name));
  return () => {
    for (const name of unlisted)
      bestEffort(() => rmSync2(join2(files.archives, name)));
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
    mkdirSync2(files.archives, { recursive: true, mode: FOLDER_MODE });
    withFile(join2(files.archives, name), "wx", (fd) => writeDurably(fd, archive.export()));
    bestEffort(() => withFile(files.archives, "r", fsyncSync));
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
import { closeSync, fsyncSync as fsyncSync2, futimesSync, mkdirSync as mkdirSync3, openSync, rmSync as rmSync3, statSync } from "node:fs";
import { dirname, join as join3 } from "node:path";
var TEMP_FILE = /^fold-.+\.tmp$/;
var STALE_MS = 30000;
var TOUCH_MS = 1000;
function tryLock(files) {
  mkdirSync3(files.folder, { recursive: true, mode: FOLDER_MODE });
  const own = `fold-${uniqueName()}.tmp`;
  const lock = createTempFile(join3(files.folder, own), files.database);
  let held = false;
  try {
    const otherLocks = namesIn(files.folder).filter((name) => name !== own && TEMP_FILE.test(name)).map((name) => join3(files.folder, name));
    if (otherLocks.some(isAlive))
      return;
    for (const otherLock of otherLocks)
      rmSync3(otherLock, { force: true });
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
  let isOpen = true;
  function close() {
    if (!isOpen)
      return;
    isOpen = false;
    closeSync(fd);
  }
  return {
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
        const written = statSync(path);
        replaceFile(path, database);
        return written;
      });
      if (!stats)
        return;
      bestEffort(() => withFile(dirname(database), "r", fsyncSync2));
      return stats;
    },
    release() {
      close();
      rmSync3(path, { force: true });
    }
  };
}

// src/store/fold/replay.ts
import * as v8 from "valibot";

// src/store/fold/apply.ts
var MAX_AMOUNT = 1000000000000;
var capped = (amount) => Math.min(amount, MAX_AMOUNT);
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
      case "count":
        return count(e.name, capped(e.by));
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

// src/store/journal/events.ts
import * as v7 from "valibot";
var END_OF_YEAR_9999 = 253402300799999;
var at = v7.pipe(v7.number(), v7.integer(), v7.minValue(0), v7.maxValue(END_OF_YEAR_9999));
var amount2 = v7.pipe(v7.number(), v7.finite(), v7.minValue(0));
var text = v7.string();
var actor = { agent: text, provider: text, model: text };
var Call = v7.object({
  type: v7.literal("call"),
  at,
  key: text,
  session: text,
  call: v7.optional(text),
  step: v7.optional(text),
  task: v7.optional(text),
  tool: text,
  kind: text,
  ...actor,
  outcome: v7.picklist(["ok", "error", "exit", "timeout", "denied", "cancelled"]),
  errorClass: v7.optional(text),
  exitCode: v7.optional(v7.number()),
  durationMs: v7.optional(amount2),
  confidence: v7.pipe(amount2, v7.maxValue(1)),
  signals: v7.array(text),
  promptHash: v7.optional(text)
});
var Repeat = v7.object({ type: v7.literal("repeat"), at, key: text, session: text, step: text });
var Abandon = v7.object({ type: v7.literal("abandon"), at, key: text });
var Step = v7.object({
  type: v7.literal("step"),
  at,
  session: text,
  step: text,
  ...actor,
  tokensIn: amount2,
  tokensOut: amount2,
  cost: amount2
});
var Question = v7.object({
  type: v7.literal("question"),
  at,
  session: text,
  question: text,
  agent: text,
  action: v7.picklist(["answered", "held", "deferred", "closed"]),
  reason: text,
  steps: v7.array(v7.object({ text, options: v7.array(text), picked: v7.array(text) }))
});
var Repair = v7.object({
  type: v7.literal("repair"),
  at,
  session: text,
  child: text,
  ...actor,
  problem: text,
  remedy: text
});
var Count = v7.object({ type: v7.literal("count"), at, name: text, by: amount2 });
var Line = v7.pipe(v7.string(), v7.parseJson(), v7.variant("type", [Call, Repeat, Abandon, Step, Question, Repair, Count]));
function parseEvent(line) {
  const result = v7.safeParse(Line, line);
  return result.success ? result.output : undefined;
}

// src/store/fold/replay.ts
var Offset = v8.object({ name: v8.string(), offset: v8.number() });
function replayJournal({ db, files, touch, expireAndArchive }) {
  const committed = new Map(select(db, Offset, "SELECT * FROM segments").map((row) => [row.name, row.offset]));
  const applier = createApplier(db);
  applier.count("folds");
  applier.finish();
  const folded = listSegments(files).map((segment) => {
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

// src/store/fold/retention.ts
function dropExpired(db, retentionDays) {
  if (retentionDays <= 0)
    return;
  const cutoff = Date.now() - retentionDays * DAY_MS;
  for (const table of ROW_TABLES)
    db.run(`DELETE FROM ${table} WHERE at < ?`, [cutoff]);
  db.run("DELETE FROM archives WHERE last_at < ?", [cutoff]);
}

// src/store/fold/rollups.ts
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

// src/store/fold/fold.ts
var RETRY_MS = 100;
async function fold(files, options) {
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
  const { db, corrupt } = loadDatabase(sql, files.database);
  const setAside = corrupt && join4(files.folder, `${SET_ASIDE_PREFIX}${uniqueName()}.db`);
  const newFiles = setAside ? [setAside] : [];
  const context = {
    db,
    sql,
    files,
    touch: lock.touch,
    expireAndArchive() {
      dropExpired(db, retentionDays);
      archiveOverflow(context, liveRows, (path) => newFiles.push(path));
    }
  };
  let committed;
  try {
    if (setAside)
      withFile(setAside, "wx", (fd) => writeDurably(fd, corrupt));
    db.run(`${ROLLUP_TRIGGERS} BEGIN`);
    const segments = replayJournal(context);
    const afterCommit = [...jobs, context.expireAndArchive, deleteUnlistedArchives].map((job) => job(context));
    db.run("COMMIT");
    const summary = summarise(db);
    const id = databaseId(db);
    committed = lock.commit(db.export());
    if (!committed)
      return;
    const database = { id, file: fileIdentity(committed) };
    const offsets = Object.fromEntries(segments.map(({ name, size }) => [name, size]));
    bestEffort(() => writeSummary(files, { database, offsets, summary }));
    deleteFolded(files, segments);
    for (const tidyUp of afterCommit)
      tidyUp?.();
    return { summary, setAside: setAside && existsSync(setAside) ? setAside : undefined };
  } finally {
    db.close();
    if (!committed)
      for (const path of newFiles)
        bestEffort(() => rmSync4(path));
  }
}

// src/store/fold/reset.ts
import { rmSync as rmSync5 } from "node:fs";
import { join as join5 } from "node:path";
var ERASED_TABLES = `
  SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('segments', 'identity', 'sqlite_sequence')`;
var resetJob = ({ db, files }) => {
  for (const table of textsOf(db, ERASED_TABLES))
    db.run(`DELETE FROM "${table}"`);
  const paths = [
    ...pathsIn(files.archives),
    ...pathsIn(files.exports),
    files.hints,
    ...pathsIn(files.folder, SET_ASIDE_PREFIX)
  ];
  return () => {
    for (const path of paths)
      rmSync5(path, { force: true, recursive: true });
  };
};
function pathsIn(folder, prefix = "") {
  return namesIn(folder).filter((name) => name.startsWith(prefix)).map((name) => join5(folder, name));
}

// src/store/export/rows.ts
import { join as join6 } from "node:path";
import * as v9 from "valibot";
var Archive = v9.object({ name: v9.string(), records: v9.number() });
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
        yield* readArchive(sql, join6(files.archives, name), skip, allocate);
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
    yield v9.parse(ExportedRow, statement.getAsObject());
}

// src/support/node-deadlock.ts
var runWorkerThread = (work) => run(work, () => process.exit());
async function run(work, end) {
  if (process.versions.bun)
    return work();
  const busy = setInterval(() => {}, 60000);
  try {
    await work();
  } finally {
    clearInterval(busy);
  }
  end();
}

// src/store/store-worker.ts
async function answer(request) {
  const { dbPath } = request;
  const files = storeFiles(dbPath);
  try {
    if ("overviewAt" in request) {
      return {
        kind: "read",
        overview: await withDatabase(files, (db, summary) => readOverview(db, summary, request.overviewAt))
      };
    }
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
await runWorkerThread(async () => parentPort?.postMessage(await answer(workerData), []));
