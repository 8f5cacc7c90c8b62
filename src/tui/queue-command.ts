// `/companion-queue`: adds the task that follows it, or shows the queue with what can be done to it.
import type { QueueChange } from "../protocol/inbox.ts"
import { describeQueue, describeTask, queueLines, type QueueEntry } from "../report/index.ts"
import { choose } from "./choose.tsx"
import type { Connection } from "./connection.ts"
import type { TuiHost } from "./host.ts"
import { UNREACHABLE } from "./server-faults.ts"
import type { Notice } from "./switch-commands.ts"

const MOST_REMOVABLE = 30

export function createQueueCommand(host: TuiHost, server: Connection, tell: (notice: Notice) => void) {
  async function send(change: QueueChange) {
    const state = await server.awaitState()
    const reply = typeof state === "string" ? undefined : await server.askProject(null, { type: "queue", change })
    if (reply?.type === "queue-read") return reply
    tell({ message: typeof state === "string" ? state : UNREACHABLE, failed: true })
    return undefined
  }

  /** Undefined if the user closes the dialog. */
  async function askForChange(queue: QueueEntry, problem: string | undefined): Promise<QueueChange | undefined> {
    const choices: [string, QueueChange][] = [
      ["Add a task", { kind: "add", text: "" }],
      ...(queue.hold ? [["Go on with the queue", { kind: "resume" }] satisfies [string, QueueChange]] : []),
      ...queue.left
        .slice(0, MOST_REMOVABLE)
        .map((task): [string, QueueChange] => [`Remove ${describeTask(task)}`, { kind: "remove", id: task.id }]),
    ]
    const facts = [
      ...(problem ? [{ text: problem, isGap: true }] : []),
      { text: describeQueue(queue), isGap: queue.hold !== null },
      // Those that are left are among the choices.
      ...queueLines({ ...queue, left: [] }, 5)
        .slice(1)
        .map(({ text }) => ({ text, isGap: false })),
    ]
    const index = await choose(
      host,
      "Queue",
      facts,
      choices.map(([title]) => title),
      0,
    )
    const change = index === undefined ? undefined : choices[index]?.[1]
    if (change?.kind !== "add") return change
    const text = await host.askForText("The task")
    return text?.trim() ? { kind: "add", text } : { kind: "none" }
  }

  return {
    async open(): Promise<void> {
      for (let change: QueueChange | undefined = { kind: "none" }; change;) {
        const reply = await send(change)
        change = reply && (await askForChange(reply.queue, reply.problem))
      }
    },

    async add(text: string): Promise<boolean> {
      const reply = await send({ kind: "add", text })
      if (!reply) return false
      const { queue, problem } = reply
      const when = queue.hold
        ? describeQueue(queue)
        : server.state()?.switches.away
          ? ""
          : "The queue starts with /companion-away."
      tell({
        message: problem ?? `Queued as number ${queue.left.length}. ${when}`.trim(),
        failed: problem !== undefined,
      })
      return !problem
    },
  }
}
