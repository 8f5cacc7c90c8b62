// The database's public schema. A change is a new entry in MIGRATIONS; a released entry is never edited.
// Days and timestamps are UTC. What the columns' names do not say:
//
// calls            A tool call, or a run of identical ones: `repeats` counts those with the same session, tool, arguments
//                  and outcome, each within `dedupWindow` of the one before.
//   id             Rises in fold order and is never reused. Sort by `at`, the call's end, for time order.
//   task_id        The session's id, unless the event names a task.
//   kind           question, subagent, unknown-tool or other.
//   outcome        ok; the failures error, exit and timeout; or denied and cancelled, which say nothing about the tool.
//   error_class    not_found, no_match, invalid_arguments, unknown_tool, permission, network, timeout, nonzero_exit or other.
//   exit_code      A shell command's own. Otherwise 0 for ok, 1 for a failure, else null.
//   duration_ms    Includes any wait at a permission prompt.
//   tokens_*, cost An even share of its step's, with tokens rounded. Null until the step is known.
// steps            A model request. Until it ends, only its number of calls is known.
// states           A change of a root's state.
// loop_calls       A failed call of a loop, with its share of its step's cost.
// daily_calls      `records` counts rows, and `calls` includes repeats. `error_class` is '' for none.
// all_time_calls   `daily_calls` added up over all days, so that no report has to.
// daily_activity   `action` is also a repair's remedy or a provider error's class, and `cause` an intervention's reason.
// counters         inserted, duplicates, penalties, dropped, dropped_at (a time), unreadable, folds, store_errors.
// segments         How many bytes of each journal file are applied.
// archives         `records` counts the calls in the file. An archive that is not listed here is never read.
// imports          `source` holds the lowest row id, and digests of the first and last rows.

/** Upper bounds in ms. Each timed row counts in one bucket: the first that holds it, else `ms_more`. */
export const DURATION_BOUNDS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 60_000, 300_000]
export const DURATION_BUCKETS = [...DURATION_BOUNDS, "more"].map((bound) => `ms_${bound}`)

/** The tables that grow with use. Each has `id` and `at`, and its rows expire and are archived. */
export const ROW_TABLES = [
  "calls",
  "steps",
  "questions",
  "repairs",
  "sessions",
  "states",
  "changed_files",
  "loop_calls",
  "provider_errors",
  "interventions",
]

const VERSION_1 = `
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
`

const VERSION_2 = `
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
`

const VERSION_3 = `
  CREATE TABLE interventions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    session_id TEXT NOT NULL, action TEXT NOT NULL, reason TEXT NOT NULL,
    detail TEXT, amount REAL, question_id TEXT
  );
  CREATE INDEX interventions_by_session ON interventions (session_id, at);
`

const VERSION_4 = "ALTER TABLE sessions ADD COLUMN needs_json TEXT"

const VERSION_5 = `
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
`

/** A database's `user_version` is the number of these migrations that have been applied to it. */
export const MIGRATIONS = [VERSION_1, VERSION_2, VERSION_3, VERSION_4, VERSION_5]
