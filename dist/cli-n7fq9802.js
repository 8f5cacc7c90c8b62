import {
  namesIn2,
  modifiedAt,
  readJson,
  moved,
  writeWhole
} from "./cli-vdjsdxgg.js";
import {
  ProcessId,
  thisProcess,
  isRunning,
  sum,
  OUTCOMES,
  HOLD_REASONS
} from "./cli-jsmwg419.js";
import {
  formatCount,
  NO_TEXT
} from "./cli-3v2h6w9a.js";
import {
  DAY_MS
} from "./cli-z950tm7e.js";
import {
  terminalSafe,
  shorten
} from "./cli-4tm5rjkg.js";

// src/queue/files.ts
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as v2 from "valibot";

// src/queue/task.ts
import * as v from "valibot";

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
var text = v.string();
var Task = v.object({
  version: v.literal(1),
  text,
  agent: v.optional(text),
  model: v.optional(text),
  check: v.optional(v.object({ command: text, directory: text })),
  session: v.optional(v.object({ id: text, host: text, prompted: v.optional(v.object({ at: v.number(), by: ProcessId })) })),
  end: v.optional(v.object({ at: v.number(), state: text, outcome: v.nullable(v.picklist(OUTCOMES)), needsYou: v.boolean() }))
});
var Hold = v.object({
  reason: v.picklist(HOLD_REASONS),
  taskId: v.optional(text),
  sessionId: v.optional(text),
  detail: v.optional(text)
});
var titleOf2 = (task) => shorten(terminalSafe(task.text.trim().split(`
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
  const names = (stage) => namesIn2(join(folder, stage)).filter((name) => TASK_NAME.test(name)).toSorted();
  function readOne(stage, name) {
    const file = join(folder, stage, name);
    const parsed = v2.safeParse(Task, readJson(file));
    const id = TASK_NAME.exec(name)?.[2] ?? "";
    if (parsed.success)
      return [{ ...parsed.output, name, id }];
    return existsSync(file) ? [{ version: 1, text: `(${file} is damaged, or from a newer version)`, isDamaged: true, name, id }] : [];
  }
  const save = (stage, task) => writeWhole(join(folder, stage, task.name), JSON.stringify(v2.parse(Task, task)), true);
  const drop = (stage, name) => rmSync(join(folder, stage, name), { force: true });
  const release = () => rmSync(holdFile, { force: true });
  function hold() {
    const parsed = v2.safeParse(Hold, readJson(holdFile));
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
    return v2.is(ProcessId, driver) && isRunning(driver, modifiedAt(driverFile)) === true;
  }
  return {
    folder,
    checkout: () => v2.parse(v2.fallback(v2.string(), ""), readJson(checkoutFile)),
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
          throw new Error(`The task "${titleOf2(task)}" has over ${MAX_TASK_CHARS.toLocaleString("en")} characters. Put the details in a file that it names. Nothing was added.`);
      }
      const start = Math.max(Date.now() * MAX_WAITING, Number(waiting.at(-1)?.slice(0, 16) ?? 0) + 1);
      const added = tasks.map((task, index) => {
        const id = crypto.randomUUID().slice(0, 6);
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
// src/config/away.ts
function awaySetup({ config, problems }) {
  const awayProblem = problems.find(({ disables }) => disables.includes("awayMode"))?.message;
  const awayConfig = awayProblem ? "unavailable" : config.awayMode.enabled ? "always" : "on-request";
  return { awayConfig, awayProblem };
}

export { describeHold, strandedIn, describeQueue, describeTask, withQueues, titleOf2, openQueue, awaySetup };
