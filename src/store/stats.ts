// The headline figures of a summary.
import type { AllTime } from "./queries/summarise.ts"

export function statsOf({ records, confidenceSum, bands, byAgent, byTool }: AllTime) {
  return {
    totalRecords: records,
    avgConfidence: records === 0 ? 0 : Math.round((confidenceSum / records) * 100) / 100,
    recordsByConfidence: bands,
    recordsByAgent: Object.fromEntries(byAgent),
    recordsByTool: Object.fromEntries(byTool),
  }
}
