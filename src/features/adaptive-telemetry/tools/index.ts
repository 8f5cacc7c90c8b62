// The `adaptive_*` tools. Their descriptions ride on every request, so each word has to earn its place.
import type { Tool } from "../../../port/model.ts"
import type { Store } from "../../../store/index.ts"
import { exportTool } from "./export.ts"
import { metricsTool } from "./metrics.ts"
import { recordTool } from "./record.ts"
import { resetTool } from "./reset.ts"
import { statusTool } from "./status.ts"
import { trendsTool } from "./trends.ts"

export function adaptiveTools(store: Store): Tool[] {
  return [statusTool, trendsTool, exportTool, recordTool, resetTool, metricsTool].map((create) => create(store))
}
