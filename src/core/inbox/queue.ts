// What a TUI reads of the queue and does to it. Away mode's driver notices a change by itself.
import type { QueueChange } from "../../protocol/inbox.ts"
import { entryOf, openQueue, queuesIn } from "../../queue/index.ts"
import { describeError } from "../../support/text.ts"
import { DAY_MS } from "../../support/time.ts"
import { type ProjectPaths, queueFolder } from "../paths.ts"
import { projectFolders } from "../project-folders.ts"

export const readQueues = (paths: ProjectPaths, isOfAllProjects: boolean) =>
  queuesIn(isOfAllProjects ? projectFolders(paths) : [paths.storeDir], Date.now() - DAY_MS)

export function changeQueue(paths: ProjectPaths, change: QueueChange) {
  const queue = openQueue(queueFolder(paths))
  let problem: string | undefined
  try {
    if (change.kind === "add") queue.add([{ text: change.text.trim() }], paths.root)
    if (change.kind === "remove") queue.remove(change.id)
    if (change.kind === "resume") queue.release()
  } catch (error) {
    problem = describeError(error)
  }
  return { queue: entryOf(queue, Date.now() - DAY_MS), problem }
}
