// Tells an agent that stopped early to go on.
import { hasEndedWell, type Rule, timesUsed } from "../../../core/index.ts"
import { GO_ON_TEXT } from "../texts.ts"

const MAX_GO_ONS = 20

export const goOn: Rule = {
  afterTurn(record) {
    if (!hasEndedWell(record)) return undefined
    const { reading: found } = record.sinceMessage.findings
    if (found?.verdict !== "unfinished" || !found.mayGoOn || timesUsed(record, "go-ons") >= MAX_GO_ONS) return undefined
    return { kind: "resume", text: GO_ON_TEXT, step: { action: "continued", reason: "unfinished" }, limit: "go-ons" }
  },
}
