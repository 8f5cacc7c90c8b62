import {
  terminalSafe,
  shorten,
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
  parse,
  safeParse,
  DAY_MS,
  randomHex,
  writeWhole,
  ProcessId,
  thisProcess,
  isRunning,
  namesIn,
  modifiedAt,
  readJson,
  moved,
  OUTCOMES,
  HOLD_REASONS
} from "./chunk-wzndqcbt.js";

// src/queue/files.ts
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join, sep } from "node:path";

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
export { titleOf, openQueue };
