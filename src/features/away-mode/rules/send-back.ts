// Sends a failed check back to the agent.
import { hasEndedWell, type Rule, timesUsed } from "../../../core/index.ts"
import type { AwayModeSettings } from "../settings.ts"
import { checkText } from "../texts.ts"

export const sendBack = ({ maxRounds }: AwayModeSettings): Rule => ({
  afterTurn(record) {
    if (!hasEndedWell(record)) return undefined
    const { check: found = {}, reading = {} } = record.sinceMessage.findings
    const status = found.hasResult && record.check?.status
    if (status !== "failed" && status !== "timed-out") return undefined
    // Saying why it cannot go on is the agent's honest way out.
    if (reading.verdict === "blocked") return undefined
    const rounds = timesUsed(record, "rounds")
    // A plan has been counted once it is tried, and must not be called off for that.
    if (!record.sinceMessage.plan && (!found.mayGoBack || reading.isAtLimit || rounds >= maxRounds))
      return { kind: "rest" }
    const step = { action: "sent-back", reason: `check-${status}` } as const
    return {
      kind: "resume",
      text: checkText(status, rounds + 1, maxRounds),
      quoted: found.quoted,
      step,
      limit: "rounds",
    }
  },
})
