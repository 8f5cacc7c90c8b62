// Stops a tree that has spent `maxCost` since a person last wrote in it, and every tree once the project has spent
// `maxTotalCost`. They stay stopped.
import type { RootEvent, Rule } from "../../../core/index.ts"
import type { AwayModeSettings } from "../settings.ts"
import { nextExamination } from "./examination.ts"

/** The host or another plugin may wake the tree, as V2 does when a background subagent is stopped. */
const OCCASIONS: RootEvent["type"][] = ["spent", "turn-started", "subagents-changed", "caught-up"]

export const budget = ({ maxCost = Infinity, maxTotalCost = Infinity }: AwayModeSettings): Rule => ({
  atWork({ sinceMessage: { cost } }, { type }, { hasLimits, totalCost = 0 }) {
    if (!hasLimits) return undefined
    const stop = { action: "stopped", reason: "budget" } as const
    if (totalCost >= maxTotalCost && (type === "situation-changed" || OCCASIONS.includes(type)))
      return { step: { ...stop, amount: totalCost, detail: "total" }, withSubagents: true }
    return cost >= maxCost && OCCASIONS.includes(type)
      ? { step: { ...stop, amount: cost }, withSubagents: true }
      : undefined
  },
  afterTurn(record, end, { totalCost = 0 }) {
    const { cost, budgetStop } = record.sinceMessage
    // Work that ended by itself is still judged, or a failure would pass for finished.
    if ((cost < maxCost && totalCost < maxTotalCost) || nextExamination(record)) return undefined
    return end.state === "cut" && !budgetStop ? { kind: "give-up", reason: "budget" } : { kind: "rest" }
  },
})
