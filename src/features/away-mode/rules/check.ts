// Has the user's check run when the work has come to an end, and sends a failure back to the agent.
import { hasEndedWell, type Rule, timesUsed } from "../../../core/index.ts"
import type { AwayModeSettings } from "../settings.ts"
import { checkText } from "../texts.ts"

export const check = ({ maxRounds }: AwayModeSettings): Rule => ({
  afterTurn(record) {
    if (!hasEndedWell(record)) return undefined
    const { check: found } = record.sinceMessage.findings
    if (!found) return { kind: "examine", what: "check" }
    const status = found.hasResult && record.check?.status
    if (status !== "failed" && status !== "timed-out") return undefined
    const rounds = timesUsed(record, "rounds")
    // A plan has been counted once it is tried, and must not be called off for that.
    if (!record.sinceMessage.plan && (!found.mayGoBack || rounds >= maxRounds)) return { kind: "rest" }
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
