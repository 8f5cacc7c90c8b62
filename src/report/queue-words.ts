// A queue in plain words, the same in every view and notification.
import { sum } from "./build/sums.ts"
import type { Overview, QueueEntry } from "./model.ts"
import { formatCount, NO_TEXT } from "./words.ts"

type Task = QueueEntry["left"][number]

const RESUME = "To go on anyway: companion queue resume"

const ENDS = new Map([
  ["finished", "ended, not checked"],
  ["asked", "ended on a question"],
  ["cut", "cut off"],
  ["gone", "its session is gone"],
])

export function describeHold({
  reason,
  detail,
  taskId,
}: Pick<NonNullable<QueueEntry["hold"]>, "reason" | "detail" | "taskId">): string {
  return {
    failing: `the check of task ${taskId} is failing. It goes on once that session passes its check. ${RESUME}`,
    aborted: `task ${taskId} was aborted. To go on: companion queue resume`,
    "gave-up": `away mode has given up on task ${taskId}. It goes on once that session comes to a good end. ${RESUME}`,
    "cannot-start": `${taskId ? `task ${taskId} cannot start` : "it cannot go on"}: ${detail}. Remove the task, or try again with: companion queue resume`,
    elsewhere: `task ${taskId} began in another OpenCode, which has stopped. Start that one again, or remove the task.`,
    budget: "the night's budget, awayMode.maxTotalCost, is spent.",
  }[reason]
}

/** The tasks that nothing is going to start or to finish. */
export const strandedIn = ({ running, left, hold, isDriven }: QueueEntry) =>
  hold || !isDriven ? running.length + left.length : 0

export function describeQueue(queue: QueueEntry): string {
  const { done, running, left, hold, isDriven } = queue
  const counts = `${formatCount(done.length)} done, ${running.length} ${isDriven ? "running" : "started"}, ${formatCount(left.length)} left.`
  if (hold) return `${counts} It is held: ${describeHold(hold)}`
  if (isDriven || left.length + running.length === 0) return counts
  return `${counts} Nothing is working on it. Switch away mode on in OpenCode, or run: companion queue run`
}

export function describeTask({ id, title, state, outcome }: Task): string {
  const result = outcome === "done" ? "done, not verified" : (outcome ?? (state && (ENDS.get(state) ?? state)))
  return `${id}  ${result ? `${result}: ` : ""}${title || NO_TEXT}`
}

export function withQueues<Whole extends Overview>(report: Whole, queues: QueueEntry[]): Whole {
  const isCounted = ({ sessionId }: Task) => report.sessions.some(({ id, needsYou }) => needsYou && id === sessionId)
  const stranded = sum(queues, (queue) =>
    strandedIn({ ...queue, running: queue.running.filter((task) => !isCounted(task)) }),
  )
  return { ...report, queues, total: { ...report.total, needYou: report.total.needYou + stranded } }
}
