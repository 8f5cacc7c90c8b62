// The `adaptive_*` tools. Their descriptions are sent with every model request, so keep them short.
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
