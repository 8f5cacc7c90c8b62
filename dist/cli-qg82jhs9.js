import {
  writeWhole,
  namesIn,
  modifiedAt,
  readJson,
  moved
} from "./cli-qsv0xfs6.js";
import {
  ProcessId,
  thisProcess,
  isRunning,
  sum,
  formatCount,
  NO_TEXT,
  OUTCOMES,
  HOLD_REASONS
} from "./cli-ev0a4k4j.js";
import {
  randomHex
} from "./cli-538dq4kp.js";
import {
  terminalSafe,
  describeError,
  errorCode,
  shorten,
  maxValue,
  parseJson,
  fallback,
  is,
  boolean,
  literal,
  nullable,
  number,
  object,
  optional,
  picklist,
  string,
  variant,
  parse,
  pipe,
  safeParse,
  HOUR_MS,
  DAY_MS
} from "./cli-cf40ap1k.js";

// src/queue/files.ts
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join, sep } from "node:path";

// src/report/queue-words.ts
var RESUME = "To go on anyway: companion queue resume";
var ENDS = new Map([
  ["finished", "ended, not checked"],
  ["asked", "ended on a question"],
  ["cut", "cut off"],
  ["gone", "its session is gone"]
]);
function describeHold({
  reason,
  detail,
  taskId
}) {
  return {
    failing: `the check of task ${taskId} is failing. It goes on once that session passes its check. ${RESUME}`,
    aborted: `task ${taskId} was aborted. To go on: companion queue resume`,
    "gave-up": `away mode has given up on task ${taskId}. It goes on once that session comes to a good end. ${RESUME}`,
    "cannot-start": `${taskId ? `task ${taskId} cannot start` : "it cannot go on"}: ${detail}. Remove the task, or try again with: companion queue resume`,
    elsewhere: `task ${taskId} began in another OpenCode, which has stopped. Start that one again, or remove the task.`,
    budget: "the night's budget, awayMode.maxTotalCost, is spent."
  }[reason];
}
var strandedIn = ({ running, left, hold, isDriven }) => hold || !isDriven ? running.length + left.length : 0;
function describeQueue(queue) {
  const { done, running, left, hold, isDriven } = queue;
  const counts = `${formatCount(done.length)} done, ${running.length} ${isDriven ? "running" : "started"}, ${formatCount(left.length)} left.`;
  if (hold)
    return `${counts} It is held: ${describeHold(hold)}`;
  if (isDriven || left.length + running.length === 0)
    return counts;
  return `${counts} Nothing is working on it. Switch away mode on in OpenCode, or run: companion queue run`;
}
function describeTask({ id, title, state, outcome }) {
  const result = outcome === "done" ? "done, not verified" : outcome ?? (state && (ENDS.get(state) ?? state));
  return `${id}  ${result ? `${result}: ` : ""}${title || NO_TEXT}`;
}
function withQueues(report, queues) {
  const isCounted = ({ sessionId }) => report.sessions.some(({ id, needsYou }) => needsYou && id === sessionId);
  const stranded = sum(queues, (queue) => strandedIn({ ...queue, running: queue.running.filter((task) => !isCounted(task)) }));
  return { ...report, queues, total: { ...report.total, needYou: report.total.needYou + stranded } };
}

// src/queue/task.ts
var MAX_WAITING = 1000;
var MAX_TASK_CHARS = 20000;
var TITLE_CHARS = 80;
var text = string();
var Task = object({
  version: literal(1),
  text,
  agent: optional(text),
  model: optional(text),
  check: optional(object({ command: text, directory: text })),
  session: optional(object({ id: text, host: text, prompted: optional(object({ at: number(), by: ProcessId })) })),
  end: optional(object({ at: number(), state: text, outcome: nullable(picklist(OUTCOMES)), needsYou: boolean() }))
});
var Hold = object({
  reason: picklist(HOLD_REASONS),
  taskId: optional(text),
  sessionId: optional(text),
  detail: optional(text)
});
var titleOf = (task) => shorten(terminalSafe(task.text.trim().split(`
`, 1)[0] ?? ""), TITLE_CHARS);

// src/queue/files.ts
var TASK_NAME = /^(\d{16})-([\da-f]{6})\.json$/;
var DONE_KEPT_MS = 14 * DAY_MS;
function openQueue(folder) {
  const [holdFile, driverFile, checkoutFile] = [
    join(folder, "hold.json"),
    join(folder, "driver.json"),
    join(folder, "checkout.json")
  ];
  const names = (stage) => namesIn(join(folder, stage)).filter((name) => TASK_NAME.test(name)).toSorted();
  function readOne(stage, name) {
    const file = [folder, stage, name].join(sep);
    const parsed = safeParse(Task, readJson(file));
    const id = TASK_NAME.exec(name)?.[2] ?? "";
    if (parsed.success)
      return [{ ...parsed.output, name, id }];
    return existsSync(file) ? [{ version: 1, text: `(${file} is damaged, or from a newer version)`, isDamaged: true, name, id }] : [];
  }
  const save = (stage, task) => writeWhole(join(folder, stage, task.name), JSON.stringify(parse(Task, task)), true);
  const drop = (stage, name) => rmSync(join(folder, stage, name), { force: true });
  const release = () => rmSync(holdFile, { force: true });
  function hold() {
    const parsed = safeParse(Hold, readJson(holdFile));
    if (parsed.success)
      return parsed.output;
    return existsSync(holdFile) ? { reason: "cannot-start", detail: `${holdFile} is damaged` } : undefined;
  }
  function takeOut(stage, name) {
    if (!moved(join(folder, stage, name), join(folder, stage, `${name}.removed`)))
      return false;
    drop(stage, `${name}.removed`);
    return true;
  }
  function isDriven() {
    const driver = readJson(driverFile);
    return is(ProcessId, driver) && isRunning(driver, modifiedAt(driverFile)) === true;
  }
  return {
    folder,
    checkout: () => parse(fallback(string(), ""), readJson(checkoutFile)),
    count: (stage) => names(stage).length,
    first: (stage) => names(stage).slice(0, 1).flatMap((name) => readOne(stage, name))[0],
    read: (stage, since = 0) => names(stage).flatMap((name) => since === 0 || (modifiedAt(join(folder, stage, name)) ?? 0) >= since ? readOne(stage, name) : []),
    add(tasks, checkout) {
      const waiting = names("waiting");
      if (waiting.length + tasks.length > MAX_WAITING)
        throw new Error(`The queue takes ${MAX_WAITING.toLocaleString("en")} tasks, and has ${waiting.length}. Nothing was added.`);
      for (const task of tasks) {
        if (!task.text.trim())
          throw new Error("A task is empty. Nothing was added.");
        if (task.text.length > MAX_TASK_CHARS)
          throw new Error(`The task "${titleOf(task)}" has over ${MAX_TASK_CHARS.toLocaleString("en")} characters. Put the details in a file that it names. Nothing was added.`);
      }
      const start = Math.max(Date.now() * MAX_WAITING, Number(waiting.at(-1)?.slice(0, 16) ?? 0) + 1);
      const added = tasks.map((task, index) => {
        const id = randomHex(6);
        return { version: 1, ...task, id, name: `${String(start + index).padStart(16, "0")}-${id}.json` };
      });
      try {
        writeWhole(checkoutFile, JSON.stringify(checkout));
        for (const task of added)
          save("waiting", task);
      } catch (error) {
        for (const { name } of added)
          drop("waiting", name);
        throw new Error("Nothing was added", { cause: error });
      }
      return added;
    },
    remove(id) {
      const named = (stage) => names(stage).find((name) => name.endsWith(`-${id}.json`));
      const isStuck = hold()?.taskId === id;
      const isRemoved = ["waiting", "started", "done"].some((stage) => {
        const name = named(stage);
        if (name && stage === "started" && !isStuck && isDriven())
          throw new Error(`The task ${id} is at work. Abort it in its session.`);
        if (!name || !takeOut(stage, name))
          return false;
        if (isStuck && stage === "started")
          release();
        return true;
      });
      if (!isRemoved)
        throw new Error(`The queue has no task "${id}". See: companion queue list`);
    },
    clear() {
      const removed = names("waiting").filter((name) => takeOut("waiting", name));
      for (const name of names("done"))
        drop("done", name);
      for (const name of names("started"))
        if (!isDriven() || name.endsWith(`-${hold()?.taskId}.json`))
          drop("started", name);
      release();
      return removed.length;
    },
    claim({ name }) {
      mkdirSync(join(folder, "started"), { recursive: true, mode: 448 });
      return moved(join(folder, "waiting", name), join(folder, "started", name));
    },
    update: (task) => save("started", task),
    finish(task) {
      save("done", task);
      drop("started", task.name);
      for (const name of names("done"))
        if (Date.now() - (modifiedAt(join(folder, "done", name)) ?? Infinity) > DONE_KEPT_MS)
          drop("done", name);
    },
    hold,
    setHold: (reason) => writeWhole(holdFile, JSON.stringify(reason), true),
    release,
    isDriven,
    setDriven(isOn) {
      if (isOn !== isDriven())
        writeWhole(driverFile, JSON.stringify(isOn ? thisProcess() : null));
    },
    takeUntold() {
      const file = join(folder, "told.json");
      const toldAt = Number(readJson(file) ?? 0);
      writeWhole(file, `${Date.now()}`);
      return names("done").flatMap((name) => readOne("done", name)).filter(({ end }) => end && end.at > toldAt);
    }
  };
}
// src/core/switches/file.ts
import { readFileSync, statSync } from "node:fs";
import { join as join2 } from "node:path";
var MAX_BYTES = 4096;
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
var switchFile = ({ storeDir }) => join2(storeDir, "switches.json");
function readSwitches(file, last) {
  const unreadable = (cause) => ({
    stored: { on: "pause" },
    problem: `${file} cannot be read (${cause}), so this project counts as paused.`
  });
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats)
      return { stored: { on: "nothing" } };
    const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    if (last?.stamp === stamp)
      return last;
    if (!stats.isFile())
      return unreadable("it is not a regular file");
    const parsed = safeParse(Content, stats.size > MAX_BYTES ? "" : readFileSync(file, "utf8"));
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

// src/config/away.ts
function awaySetup({ config, problems }) {
  const awayProblem = problems.find(({ disables }) => disables.includes("awayMode"))?.message;
  const awayConfig = awayProblem ? "unavailable" : config.awayMode.enabled ? "always" : "on-request";
  return { awayConfig, awayProblem };
}

// src/core/switches/rules.ts
var AWAY_LASTS_MS = 16 * HOUR_MS;
function stateOf(stored, config, now) {
  if (stored.on === "pause")
    return { paused: true, away: false };
  if (config === "on-request" && stored.on === "away" && now < stored.until)
    return { paused: false, away: true, awayUntil: stored.until };
  return { paused: false, away: config === "always" };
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

// src/cli/switches.ts
var WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
function findSwitches({ paths, loaded }) {
  const file = switchFile(paths);
  const reading = readSwitches(file);
  const away = awaySetup(loaded);
  const { enabled, startPaused } = loaded.config.smartQuestions;
  const state = stateOf(reading.stored, away.awayConfig, Date.now());
  return { file, ...reading, ...away, ...state, startsPaused: enabled && startPaused };
}
var describeSwitches = (found) => [
  `Pause: ${describePause(found)}`,
  `Away mode: ${describeAway(found)}`
];
function describePause({ paused, startsPaused, awayUntil }) {
  if (paused)
    return "on";
  if (!startsPaused || awayUntil !== undefined)
    return "off";
  return "off, but smartQuestions.startPaused pauses OpenCode at each start, until you resume it";
}
function describeAway({ paused, awayConfig, awayUntil }) {
  if (awayConfig === "unavailable")
    return "off, and a mistake in the config keeps it off";
  if (awayConfig === "always")
    return paused ? "off until the pause ends" : "on, and the config keeps it on";
  if (awayUntil === undefined)
    return "off";
  const until = new Date(awayUntil);
  return `on until ${WEEKDAYS[until.getDay()]} ${until.toTimeString().slice(0, 5)}`;
}
// package.json
var version = "0.3.0";
export { describeHold, strandedIn, describeQueue, describeTask, withQueues, titleOf, openQueue, REPAIR_HINT, readSwitches, writeSwitches, afterSwitch, findSwitches, describeSwitches, version };
