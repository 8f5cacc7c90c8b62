// `adaptive_status`: the project's totals and, on request, its latest rows.
import * as v from "valibot"
import type { Tool } from "../../../port/model.ts"
import { terminalSafe } from "../../../support/text.ts"
import { statsOf, type Store, type Summary } from "../../../store/index.ts"
import { validatedTool } from "./validated.ts"
import { warningOf } from "./warning.ts"

export function statusTool(store: Store): Tool {
  return validatedTool({
    name: "adaptive_status",
    description: "Project tool-call stats. recent: add last 10 rows; plain: as text.",
    args: { recent: v.optional(v.boolean()), plain: v.optional(v.boolean()) },
    async run({ recent, plain }) {
      const reading = await store.read()
      const { summary } = reading
      const rows = recent ? summary.recent : undefined
      const warning = warningOf(reading)
      if (!plain) return JSON.stringify({ stats: statsOf(summary), recent: rows, warning })
      return [...statsLines(summary), ...recentLines(rows ?? []), ...(warning ? [warning] : [])].join("\n")
    },
  })
}

function statsLines(summary: Summary): string[] {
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

function recentLines(rows: Summary["recent"]): string[] {
  const lines = rows.map(({ timestamp, tool_name, outcome, error_class, confidence }) => {
    const result = error_class ? `${outcome} (${error_class})` : outcome
    return `  ${terminalSafe(`${timestamp} ${tool_name} ${result}, confidence ${confidence}`)}`
  })
  return lines.length > 0 ? ["Recent, newest first (UTC):", ...lines] : []
}
