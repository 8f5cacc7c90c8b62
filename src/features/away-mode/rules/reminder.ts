// Answers nothing, but tells a root that ended on a question in prose to stop or to ask through the question tool.
import { type Rule, timesUsed } from "../../../core/index.ts"
import { PROSE_QUESTION_TEXT } from "../texts.ts"

export const reminder: Rule = {
  afterTurn(record, end) {
    if (end.state !== "asked" || record.subagents.length > 0 || timesUsed(record, "reminders") > 0) return undefined
    const step = { action: "reminded", reason: "prose-question", detail: end.question } as const
    return { kind: "resume", text: PROSE_QUESTION_TEXT, step, limit: "reminders" }
  },
}
