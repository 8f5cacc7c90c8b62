// Gives the user's request again to an agent that has lost it in a compaction.
import { hasEndedWell, type Rule, timesUsed } from "../../../core/index.ts"
import { LOST_TASK_TEXT } from "../texts.ts"

const MAX_REPEATS = 3

export const lostTask: Rule = {
  afterTurn(record) {
    const { hasLostTask, quoted } = record.sinceMessage.findings.reading ?? {}
    if (!hasEndedWell(record) || !hasLostTask || timesUsed(record, "repeats") >= MAX_REPEATS) return undefined
    return {
      kind: "resume",
      text: LOST_TASK_TEXT,
      quoted,
      step: { action: "continued", reason: "lost-task" },
      limit: "repeats",
    }
  },
}
