// `adaptive_metrics`: counters that show whether telemetry itself is working.
import type { Tool } from "../../../port/model.ts"
import type { Store } from "../../../store/index.ts"
import { validatedTool } from "./validated.ts"
import { warningOf } from "./warning.ts"

const COUNTERS = ["inserted", "duplicates", "dropped", "folds", "store_errors", "hints", "penalties"]

export function metricsTool(store: Store): Tool {
  return validatedTool({
    name: "adaptive_metrics",
    description: "Telemetry health counters.",
    args: {},
    async run() {
      const reading = await store.read()
      const zeros = COUNTERS.map((name) => [name, 0])
      const counters = Object.fromEntries([...zeros, ...reading.summary.counters])
      return JSON.stringify({ ...counters, warning: warningOf(reading) })
    },
  })
}
