// Looks out for tasks in the queue. The code that works through them is loaded once there are any.
import { existsSync } from "node:fs"
import { join } from "node:path"
import { type FeatureContext, isAtWork, lazyPart, mayGoOn, queueFolder, type RootRecord } from "../../../core/index.ts"
import { every } from "../../../support/timers.ts"
import type { createDriver, DriverParts } from "./driver.ts"

/** Other processes add to it, and a watcher misses changes on network drives. */
const POLL_MS = 1000

export function watchQueue(context: FeatureContext<unknown>, parts: DriverParts): void {
  const { host, roots, away, paths, log, shutdown } = context
  // It would exit in the middle of a task.
  if (host.isRun) return
  const load = lazyPart(context, "The queue", () => import("./driver.ts"))
  let driver: Promise<ReturnType<typeof createDriver>> | undefined

  function look(): void {
    if (!driver && !existsSync(join(paths.storeDir, "queue"))) return
    driver ??= load().then((part) => part.createDriver(context, parts))
    driver.then((advance) => advance()).catch((error: unknown) => log.warn("The queue could not go on", error))
  }

  /** Asked before anything resumes it. Whoever removes a task cannot reach its record. */
  const wasRemoved = (record: RootRecord) =>
    record.task?.isOpen &&
    !isAtWork(record) &&
    !record.isCatchingUp &&
    !existsSync(join(queueFolder(paths), "started", record.task.name))

  every(shutdown, POLL_MS, () => away.isOn() && look())
  away.onChange(look)
  roots.onChange(({ record }) => {
    if (wasRemoved(record)) roots.tell(record.id, { type: "task-ended" })
    else if ((record.task || away.isOn()) && !mayGoOn(record)) look()
  })
}
