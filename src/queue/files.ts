// One checkout's queue on disk. Each task is a file of its own, so writers never share one, and a rename moves it on.
//
//   waiting/  started/  done/     <order>-<id>.json
//   hold.json                     why no further task starts
//   driver.json                   the process that is working through it
//   checkout.json                 whose queue it is
import { existsSync, mkdirSync, rmSync } from "node:fs"
import { join, sep } from "node:path"
import * as v from "valibot"
import { isRunning, ProcessId, thisProcess } from "../support/process.ts"
import { randomHex } from "../support/random-hex.ts"
import { modifiedAt, moved, namesIn, readJson } from "../support/small-files.ts"
import { DAY_MS } from "../support/time.ts"
import { writeWhole } from "../support/whole-file.ts"
import { Hold, MAX_TASK_CHARS, MAX_WAITING, type NewTask, Task, titleOf } from "./task.ts"

const TASK_NAME = /^(\d{16})-([\da-f]{6})\.json$/
const DONE_KEPT_MS = 14 * DAY_MS

type Stage = "waiting" | "started" | "done"

export type Queue = ReturnType<typeof openQueue>

export function openQueue(folder: string) {
  const [holdFile, driverFile, checkoutFile] = [
    join(folder, "hold.json"),
    join(folder, "driver.json"),
    join(folder, "checkout.json"),
  ]
  const names = (stage: Stage) =>
    namesIn(join(folder, stage))
      .filter((name) => TASK_NAME.test(name))
      .toSorted()

  function readOne(stage: Stage, name: string): Task[] {
    // `join` would take longer than reading the file.
    const file = [folder, stage, name].join(sep)
    const parsed = v.safeParse(Task, readJson(file))
    const id = TASK_NAME.exec(name)?.[2] ?? ""
    if (parsed.success) return [{ ...parsed.output, name, id }]
    return existsSync(file)
      ? [{ version: 1, text: `(${file} is damaged, or from a newer version)`, isDamaged: true, name, id }]
      : []
  }

  const save = (stage: Stage, task: Task) =>
    writeWhole(join(folder, stage, task.name), JSON.stringify(v.parse(Task, task)), true)
  const drop = (stage: Stage, name: string) => rmSync(join(folder, stage, name), { force: true })
  const release = () => rmSync(holdFile, { force: true })

  function hold(): Hold | undefined {
    const parsed = v.safeParse(Hold, readJson(holdFile))
    if (parsed.success) return parsed.output
    return existsSync(holdFile) ? { reason: "cannot-start", detail: `${holdFile} is damaged` } : undefined
  }

  /** One rename decides between this and a host that is starting it. */
  function takeOut(stage: Stage, name: string): boolean {
    if (!moved(join(folder, stage, name), join(folder, stage, `${name}.removed`))) return false
    drop(stage, `${name}.removed`)
    return true
  }

  function isDriven(): boolean {
    const driver = readJson(driverFile)
    return v.is(ProcessId, driver) && isRunning(driver, modifiedAt(driverFile)) === true
  }

  return {
    folder,
    checkout: () => v.parse(v.fallback(v.string(), ""), readJson(checkoutFile)),
    count: (stage: Stage) => names(stage).length,
    first: (stage: Stage): Task | undefined =>
      names(stage)
        .slice(0, 1)
        .flatMap((name) => readOne(stage, name))[0],
    /** In order. With `since`, only those that were written since then. */
    read: (stage: Stage, since = 0) =>
      names(stage).flatMap((name) =>
        since === 0 || (modifiedAt(join(folder, stage, name)) ?? 0) >= since ? readOne(stage, name) : [],
      ),

    /** Throws, with nothing added, if one of them cannot be. */
    add(tasks: NewTask[], checkout: string): Task[] {
      const waiting = names("waiting")
      if (waiting.length + tasks.length > MAX_WAITING)
        throw new Error(
          `The queue takes ${MAX_WAITING.toLocaleString("en")} tasks, and has ${waiting.length}. Nothing was added.`,
        )
      for (const task of tasks) {
        if (!task.text.trim()) throw new Error("A task is empty. Nothing was added.")
        if (task.text.length > MAX_TASK_CHARS)
          throw new Error(
            `The task "${titleOf(task)}" has over ${MAX_TASK_CHARS.toLocaleString("en")} characters. Put the details in a file that it names. Nothing was added.`,
          )
      }
      // After the last one, also if the clock has been set back.
      const start = Math.max(Date.now() * MAX_WAITING, Number(waiting.at(-1)?.slice(0, 16) ?? 0) + 1)
      const added = tasks.map((task, index): Task => {
        const id = randomHex(6)
        return { version: 1, ...task, id, name: `${String(start + index).padStart(16, "0")}-${id}.json` }
      })
      try {
        writeWhole(checkoutFile, JSON.stringify(checkout))
        for (const task of added) save("waiting", task)
      } catch (error) {
        for (const { name } of added) drop("waiting", name)
        throw new Error("Nothing was added", { cause: error })
      }
      return added
    },

    /** Throws if there is no such task, or it is at work. */
    remove(id: string): void {
      const named = (stage: Stage) => names(stage).find((name) => name.endsWith(`-${id}.json`))
      const isStuck = hold()?.taskId === id
      const isRemoved = (["waiting", "started", "done"] as const).some((stage) => {
        const name = named(stage)
        if (name && stage === "started" && !isStuck && isDriven())
          throw new Error(`The task ${id} is at work. Abort it in its session.`)
        if (!name || !takeOut(stage, name)) return false
        if (isStuck && stage === "started") release()
        return true
      })
      if (!isRemoved) throw new Error(`The queue has no task "${id}". See: companion queue list`)
    },

    /** Leaves only a task that is at work. Returns how many were waiting. */
    clear(): number {
      const removed = names("waiting").filter((name) => takeOut("waiting", name))
      for (const name of names("done")) drop("done", name)
      for (const name of names("started"))
        if (!isDriven() || name.endsWith(`-${hold()?.taskId}.json`)) drop("started", name)
      release()
      return removed.length
    },

    /** False if it has been removed meanwhile. */
    claim({ name }: Task): boolean {
      mkdirSync(join(folder, "started"), { recursive: true, mode: 0o700 })
      return moved(join(folder, "waiting", name), join(folder, "started", name))
    },
    update: (task: Task) => save("started", task),
    /** It is done before it stops being started, so that a kill in between only repeats this. */
    finish(task: Task): void {
      save("done", task)
      drop("started", task.name)
      for (const name of names("done"))
        if (Date.now() - (modifiedAt(join(folder, "done", name)) ?? Infinity) > DONE_KEPT_MS) drop("done", name)
    },

    hold,
    setHold: (reason: Hold) => writeWhole(holdFile, JSON.stringify(reason), true),
    release,

    isDriven,
    setDriven(isOn: boolean): void {
      if (isOn !== isDriven()) writeWhole(driverFile, JSON.stringify(isOn ? thisProcess() : null))
    },

    /** The tasks that have ended since this was last asked. */
    takeUntold(): Task[] {
      const file = join(folder, "told.json")
      const toldAt = Number(readJson(file) ?? 0)
      writeWhole(file, `${Date.now()}`)
      return names("done")
        .flatMap((name) => readOne("done", name))
        .filter(({ end }) => end && end.at > toldAt)
    },
  }
}
