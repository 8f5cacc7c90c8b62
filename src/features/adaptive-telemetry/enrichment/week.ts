// Each tool's totals for the last seven days. They are added up on demand, because the summary may be days old.
import { DAY_MS, utcDay } from "../../../support/time.ts"
import type { Summary } from "../../../store/index.ts"

const FEWEST_CALLS = 5

export interface ToolWeek {
  tool: string
  calls: number
  successRate: number
  avgConfidence: number
  usualError: string | undefined
}

/** Leaves out tools with too few calls to judge. */
export function lastWeek(toolDays: Summary["toolDays"], now: number): ToolWeek[] {
  const firstDay = utcDay(now - 6 * DAY_MS)
  const totals = new Map<string, { calls: number; confidence: number; errors: Map<string, number> }>()
  for (const { day, tool, errorClass, records, confidenceSum } of toolDays) {
    if (day < firstDay) continue
    const total = totals.get(tool) ?? { calls: 0, confidence: 0, errors: new Map<string, number>() }
    totals.set(tool, total)
    total.calls += records
    total.confidence += confidenceSum
    if (errorClass !== null) total.errors.set(errorClass, (total.errors.get(errorClass) ?? 0) + records)
  }
  return [...totals].flatMap(([tool, { calls, confidence, errors }]) => {
    if (calls < FEWEST_CALLS) return []
    const failures = [...errors.values()].reduce((sum, count) => sum + count, 0)
    const usualError = [...errors].toSorted(([, a], [, b]) => b - a)[0]?.[0]
    return { tool, calls, successRate: 1 - failures / calls, avgConfidence: confidence / calls, usualError }
  })
}
