// Each queue's tasks: done, running and left.
import { basename } from "node:path"
import type { QueueEntry, Report } from "../model.ts"
import { describeQueue, describeTask, strandedIn } from "../queue-words.ts"
import { type Content, markup } from "./markup.ts"
import { card, withShowMore } from "./parts.ts"

export function queueEntry(queue: QueueEntry): Content {
  const tasks = (["done", "running", "left"] as const).flatMap((stage) =>
    queue[stage].map(
      (task) => markup`<li><bdi>${describeTask(task)}</bdi> <small>${stage !== "done" && stage}</small></li>`,
    ),
  )
  return markup`<li class="${strandedIn(queue) > 0 && "waiting"}"><h3><span class="state">Queue</span> <bdi>${basename(queue.directory)}</bdi></h3>
    <p class="why">${describeQueue(queue)}</p>${withShowMore(tasks, (some) => markup`<ul class="files">${some}</ul>`, 20)}</li>`
}

/** One that needs the user is in that list instead. */
export function calmQueues({ queues }: Report): Content {
  const calm = queues.filter((queue) => strandedIn(queue) === 0)
  return (
    calm.length > 0 &&
    card("Queue", "Each task is a session of its own.", markup`<ul class="entries">${calm.map(queueEntry)}</ul>`)
  )
}
