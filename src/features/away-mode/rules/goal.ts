// Leaves a `/goal` of the host's to finish first.
import { hasEndedWell, type Rule } from "../../../core/index.ts"

export const goal: Rule = {
  afterTurn(record) {
    if (!hasEndedWell(record)) return undefined
    const { goal: found } = record.sinceMessage.findings
    if (!found) return { kind: "examine", what: "goal" }
    return found.isActive ? { kind: "rest" } : undefined
  },
}
