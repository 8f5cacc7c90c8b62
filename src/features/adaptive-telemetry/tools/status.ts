// `adaptive_status`: the project's totals and, on request, its latest rows.
import * as v from "valibot"
import type { Tool } from "../../../contracts/model.ts"
import { terminalSafe } from "../../../support/text.ts"
import { statsLines, statsOf } from "../stats.ts"
import type { Store } from "../store/store.ts"
import type { Summary } from "../store/summary.ts"
import { validatedTool } from "./validated.ts"
import { warningOf } from "./warning.ts"

export function statusTool(store: Store): Tool {
  return validatedTool({
    name: "adaptive_status",
    description: "Tool-call statistics for this project.",
    args: {
      recent: v.optional(v.pipe(v.boolean(), v.description("Add the last 10 rows"))),
      plain: v.optional(v.pipe(v.boolean(), v.description("Text, not JSON"))),
    },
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

function recentLines(rows: Summary["recent"]): string[] {
  const lines = rows.map(({ timestamp, tool_name, outcome, error_class, confidence }) => {
    const result = error_class ? `${outcome} (${error_class})` : outcome
    return `  ${terminalSafe(`${timestamp} ${tool_name} ${result}, confidence ${confidence}`)}`
  })
  return lines.length > 0 ? ["Recent, newest first (UTC):", ...lines] : []
}
