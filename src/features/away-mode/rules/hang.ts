// Stops a root that is hung, and resumes it. A hung subagent is the task guard's.
import { type Rule, timesUsed } from "../../../core/index.ts"
import type { AwayModeSettings } from "../settings.ts"
import { hangText } from "../texts.ts"
import { moveBack, moveToFallback } from "./fallback.ts"

const MAX_HANGS = 3

export const hang = ({ fallbackModel }: AwayModeSettings): Rule => ({
  atWork(record, event, { away, now, leftAt, hasPerson }) {
    if (event.type !== "hung" || away !== "on" || hasPerson) return undefined
    // A person who has seen it hang may be letting it run.
    if (record.personAt >= Math.max(leftAt, now - event.silentMs + 1)) return undefined
    const hangs = timesUsed(record, "hangs") + timesUsed(record, "model-hangs")
    const step = { action: "stopped", reason: "hung", amount: event.silentMs } as const
    if (hangs < MAX_HANGS)
      return event.isInCall ? { step, limit: "hangs" } : { step: { ...step, detail: "model" }, limit: "model-hangs" }
    return hangs === MAX_HANGS ? { step: { action: "gave-up", reason: "hang-limit" }, limit: "hangs" } : undefined
  },
  afterTurn(record, end) {
    if (end.state !== "stopped" || end.step.reason !== "hung") return undefined
    const text = hangText(end.step.amount)
    const keepsHanging = end.step.detail === "model" && timesUsed(record, "model-hangs") > 1
    const hadHung = !record.sinceMessage.movedFrom?.end
    const move =
      keepsHanging &&
      (moveToFallback(record, fallbackModel, "hung", text) ?? (hadHung && moveBack(record, "hung", text)))
    return move || { kind: "resume", text, step: { action: "resumed", reason: "hung" } }
  },
})
