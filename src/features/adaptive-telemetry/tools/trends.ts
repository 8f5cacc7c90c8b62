// `adaptive_trends`: whether each agent, tool or model is getting better or worse.
import * as v from "valibot"
import type { Tool } from "../../../port/model.ts"
import type { Store } from "../../../store/index.ts"
import { rowLimit, validatedTool } from "./validated.ts"
import { warningOf } from "./warning.ts"

export function trendsTool(store: Store): Tool {
  return validatedTool({
    name: "adaptive_trends",
    description: "Tool-call success rates and trends.",
    args: { groupBy: v.optional(v.picklist(["agent", "tool", "model"]), "agent"), limit: rowLimit(20) },
    async run({ groupBy, limit }) {
      const reading = await store.read()
      const trends = JSON.stringify(reading.summary.trends[groupBy].slice(0, limit))
      return [trends, warningOf(reading)].filter(Boolean).join("\n")
    },
  })
}
