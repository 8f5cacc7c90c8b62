// Answers nothing, but tells a root that is blocked on a question in prose to stop or to ask through the question tool.
import { hasEndedWell, type Rule, timesUsed } from "../../../core/index.ts"
import { PROSE_QUESTION_TEXT } from "../texts.ts"

export const reminder: Rule = {
  afterTurn(record, end) {
    // With no reading, the question alone counts.
    const { findings, refusals, deferred } = record.sinceMessage
    if (end.state !== "asked" || !hasEndedWell(record) || (findings.reading?.verdict ?? "blocked") !== "blocked")
      return undefined
    // After a deferral or a refusal, it has been told not to ask again.
    if (refusals + deferred.length + timesUsed(record, "reminders") > 0) return undefined
    const step = { action: "reminded", reason: "prose-question", detail: end.question } as const
    return { kind: "resume", text: PROSE_QUESTION_TEXT, step, limit: "reminders" }
  },
}
