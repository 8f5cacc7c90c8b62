// A queue's tasks, for the TUI and the terminal.
import { basename } from "node:path"
import { type Line, line } from "./lines.ts"
import type { QueueEntry } from "./model.ts"
import { describeQueue, describeTask, strandedIn } from "./queue-words.ts"
import { formatCount } from "./words.ts"

/** It lists the last `most` that are done, and the first `most` that are left. */
export function queueLines(queue: QueueEntry, most = 12): Line[] {
  const { directory, done, running, left } = queue
  const more = (count: number, what: string) =>
    count > 0 ? [line(`And ${formatCount(count)} more ${what}.`, "muted", 2)] : []
  return [
    line(`Queue of ${basename(directory)}: ${describeQueue(queue)}`, strandedIn(queue) > 0 ? "warning" : "text"),
    ...more(done.length - most, "done before these"),
    ...done
      .slice(-most)
      .map((task) => line(`${task.outcome === "verified" ? "✓" : "·"} ${describeTask(task)}`, "muted", 2)),
    ...running.map((task) => line(`▸ ${describeTask(task)}`, "text", 2)),
    ...left.slice(0, most).map((task) => line(`○ ${describeTask(task)}`, "text", 2)),
    ...more(left.length - most, "left"),
  ]
}
