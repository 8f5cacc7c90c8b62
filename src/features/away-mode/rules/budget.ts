// Stops a tree that has spent `maxCost` since a person last wrote in it, and keeps it stopped.
import type { RootEvent, Rule } from "../../../core/index.ts"
import type { AwayModeSettings } from "../settings.ts"
import { nextExamination } from "./examination.ts"

/** The host or another plugin may wake the tree, as V2 does when a background subagent is stopped. */
const OCCASIONS: RootEvent["type"][] = ["spent", "turn-started", "subagents-changed", "caught-up"]

export const budget = ({ maxCost = Infinity }: AwayModeSettings): Rule => ({
  atWork({ sinceMessage: { cost } }, event, { hasLimits }) {
    if (!hasLimits || cost < maxCost || !OCCASIONS.includes(event.type)) return undefined
    return { step: { action: "stopped", reason: "budget", amount: cost }, withSubagents: true }
  },
  afterTurn(record, end) {
    const { cost, budgetStop } = record.sinceMessage
    // Work that ended by itself is still judged, or a failure would pass for finished.
    if (cost < maxCost || nextExamination(record)) return undefined
    return end.state === "cut" && !budgetStop ? { kind: "give-up", reason: "budget" } : { kind: "rest" }
  },
})
