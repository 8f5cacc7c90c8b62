// Stops a root that is hung, and resumes it. A hung subagent is the task guard's.
import { type Rule, timesUsed } from "../../../core/index.ts"
import { hangText } from "../texts.ts"

const MAX_HANGS = 3

export const hang: Rule = {
  atWork(record, event, { away, now, leftAt, hasPerson }) {
    if (event.type !== "hung" || away !== "on" || hasPerson) return undefined
    // A person who has seen it hang may be letting it run.
    if (record.personAt >= Math.max(leftAt, now - event.silentMs + 1)) return undefined
    const hangs = timesUsed(record, "hangs")
    if (hangs < MAX_HANGS)
      return { step: { action: "stopped", reason: "hung", amount: event.silentMs }, limit: "hangs" }
    return hangs === MAX_HANGS ? { step: { action: "gave-up", reason: "hang-limit" }, limit: "hangs" } : undefined
  },
  afterTurn(_, end) {
    if (end.state !== "stopped" || end.step.reason !== "hung") return undefined
    return { kind: "resume", text: hangText(end.step.amount), step: { action: "resumed", reason: "hung" } }
  },
}
