// `companion queue`: lists and removes tasks, and lifts a hold. None of it needs a running host.
import { projectPaths, queueFolder } from "../../core/paths.ts"
import { entryOf, openQueue } from "../../queue/index.ts"
import { counted, queueLines, toTerminal } from "../../report/index.ts"
import { toJson } from "../../support/json.ts"
import { refuseInsideOpenCode } from "../inside-opencode.ts"
import { print, tell, useColor } from "../terminal.ts"

const thisQueue = () => openQueue(queueFolder(projectPaths(process.cwd())))
export const onlyForPerson = () => refuseInsideOpenCode("The queue cannot be changed", "/companion-queue")

export async function list({ json }: { json?: boolean }): Promise<void> {
  const entry = entryOf(thisQueue(), 0)
  if (json) return print([`${toJson(entry, 2)}\n`])
  if (entry.done.length + entry.running.length + entry.left.length === 0)
    return tell('The queue is empty. Add to it with: companion queue add "<task>"')
  await print([toTerminal(queueLines(entry, Infinity), useColor())])
}

export function remove(id: string): void {
  onlyForPerson()
  thisQueue().remove(id.trim().toLowerCase())
  tell(`Removed ${id}.`)
}

export function clear(): void {
  onlyForPerson()
  const queue = thisQueue()
  tell(
    `Removed ${counted(queue.clear(), "waiting task")}.${queue.count("started") > 0 ? " The one that is at work goes on." : ""}`,
  )
}

export function resume(): void {
  onlyForPerson()
  const queue = thisQueue()
  const hold = queue.hold()
  if (!hold) return tell("The queue is not held.")
  queue.release()
  tell(
    hold.reason === "budget"
      ? "It is held again unless away mode has been switched off and on, or awayMode.maxTotalCost raised."
      : "The queue goes on while away mode is on.",
  )
}
