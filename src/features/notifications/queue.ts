// Calls when the queue is held with tasks left, and sums it up at its end.
import type { FeatureContext } from "../../core/index.ts"
import { counted, describeHold } from "../../report/index.ts"
import type { Call, Calls } from "./calls.ts"

export function watchQueue({ activity }: FeatureContext<unknown>, calls: Calls): void {
  activity.on((done) => {
    if (done.type !== "queue") return
    const about = { key: `${done.news} ${Date.now()}`, sessionId: done.sessionId, subject: "The queue" }
    const due: Call[] = []
    // Whoever aborts a task is there.
    if (done.news === "held" && done.left > 0 && done.hold.reason !== "aborted") {
      const text = `is held, with ${counted(done.left, "task")} left: ${describeHold(done.hold)}`
      due.push({ ...about, event: "stopped", heading: "Queue held", text: () => text })
    }
    if (done.news === "ended") {
      const { tasks, verified, needYou } = done
      const others = tasks - verified - needYou
      const parts = [
        `${needYou} ${needYou === 1 ? "needs" : "need"} you`,
        `${verified} verified`,
        ...(others > 0 ? [`${others} not verified`] : []),
      ]
      // Each need has had a call of its own.
      const priority = needYou > 0 ? "normal" : "low"
      due.push({
        ...about,
        event: "finished",
        heading: "Queue done",
        priority,
        text: () => `has ended after ${counted(tasks, "task")}: ${parts.join(", ")}.`,
      })
    }
    calls.set("queue", due)
  })
}
