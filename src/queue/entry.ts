// A queue as the report and the TUI show it.
import { join } from "node:path"
import type { QueueEntry } from "../report/index.ts"
import { redact } from "../support/redact.ts"
import { namesIn } from "../support/small-files.ts"
import { openQueue, type Queue } from "./files.ts"
import { type Task, titleOf } from "./task.ts"

function toTaskEntry({ id, text, session, end }: Task): QueueEntry["left"][number] {
  // Redacted before it is cut, since half of a secret would no longer be recognised.
  const title = titleOf({ text: redact(text.trim().split("\n", 1)[0] ?? "") })
  return { id, title, sessionId: session?.id ?? null, state: end?.state ?? null, outcome: end?.outcome ?? null }
}

/** Of the tasks that are done, it has those that ended since then. */
export function entryOf(queue: Queue, since: number): QueueEntry {
  // In the order in which a task moves, so that one which does so meanwhile is seen twice and not missed.
  const [waiting, started, done] = [queue.read("waiting"), queue.read("started"), queue.read("done", since)]
  const notIn = (later: Task[]) => (task: Task) => !later.some(({ name }) => name === task.name)
  const open = started.filter(notIn(done))
  const { reason, detail = null, taskId = null } = queue.hold() ?? {}
  return {
    directory: queue.checkout(),
    done: done.map(toTaskEntry),
    running: open.filter(({ session }) => session?.prompted).map(toTaskEntry),
    left: [...open.filter(({ session }) => !session?.prompted), ...waiting.filter(notIn([...started, ...done]))].map(
      toTaskEntry,
    ),
    hold: reason ? { reason, detail, taskId } : null,
    isDriven: queue.isDriven(),
  }
}

/** The queues of each of these projects' checkouts, except those with nothing to show. */
export const queuesIn = (storeDirs: Iterable<string>, since: number): QueueEntry[] =>
  [...storeDirs]
    .flatMap((storeDir) =>
      namesIn(join(storeDir, "queue")).flatMap((name) =>
        /^[\da-f]{16}$/.test(name) ? join(storeDir, "queue", name) : [],
      ),
    )
    .map((folder) => entryOf(openQueue(folder), since))
    .filter(({ done, running, left }) => done.length + running.length + left.length > 0)
