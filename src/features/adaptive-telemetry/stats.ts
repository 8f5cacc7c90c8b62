// The headline figures of a summary, as data and as text.
import { terminalSafe } from "../../support/text.ts"
import type { Summary } from "./store/summary.ts"

export function statsOf({ records, confidenceSum, bands, byAgent, byTool }: Summary) {
  return {
    totalRecords: records,
    avgConfidence: records === 0 ? 0 : Math.round((confidenceSum / records) * 100) / 100,
    recordsByConfidence: bands,
    recordsByAgent: Object.fromEntries(byAgent),
    recordsByTool: Object.fromEntries(byTool),
  }
}

export function statsLines(summary: Summary): string[] {
  if (summary.records === 0) return ["No tool calls have been recorded yet."]
  const { high, medium, low } = summary.bands
  const list = (counts: Summary["byTool"]) => counts.map(([name, count]) => `${name} ${count}`).join(", ")
  return [
    `Records: ${summary.records}`,
    `Average confidence: ${statsOf(summary).avgConfidence.toFixed(2)} (high ${high}, medium ${medium}, low ${low})`,
    `By agent: ${list(summary.byAgent)}`,
    `By tool: ${list(summary.byTool)}`,
  ].map(terminalSafe)
}
