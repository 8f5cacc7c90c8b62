// How each tool or model has done, worst first.
import type { Database } from "sql.js"
import * as v from "valibot"
import type { Reliability, Tally } from "../../report/index.ts"
import { select } from "../database/database.ts"
import { DURATION_BOUNDS, DURATION_BUCKETS } from "../database/schema.ts"
import type { Summary } from "../summary.ts"
import { dayOf, judgedCalls, type Period, TALLY, tally } from "./period.ts"

const SPARKLINE_DAYS = 14

const Total = v.object({ name: v.string(), ...tally, buckets: v.pipe(v.string(), v.parseJson(), v.array(v.number())) })
const Day = v.object({ name: v.string(), day: v.string(), ...tally })

export function readReliability(
  db: Database,
  column: "tool_name" | "model",
  period: Period,
  trends: Summary["trends"]["tool"],
): Reliability[] {
  const buckets = DURATION_BUCKETS.map((bucket) => `sum(${bucket})`).join()
  const totals = select(
    db,
    Total,
    `SELECT ${column} AS name, ${TALLY}, json_array(${buckets}) AS buckets FROM ${judgedCalls(period)} GROUP BY 1 HAVING sum(records) > 0`,
  )
  const lately = select(
    db,
    Day,
    `SELECT ${column} AS name, day, ${TALLY} FROM ${judgedCalls({ ...period, days: SPARKLINE_DAYS })} GROUP BY 1, 2`,
  )
  const rates = new Map(
    lately.map(({ name, day, calls, failures }) => [day + name, calls > 0 ? 1 - failures / calls : null]),
  )
  const days = Array.from({ length: SPARKLINE_DAYS }, (_, index) => dayOf(period.now, SPARKLINE_DAYS - 1 - index))
  const trendOf = new Map(trends.map(({ group, trend }) => [group, trend]))

  return totals
    .map(({ buckets: counts, ...total }) => ({
      ...total,
      ...typicalDuration(counts),
      trend: trendOf.get(total.name) ?? "flat",
      daily: days.map((day) => rates.get(day + total.name) ?? null),
    }))
    .toSorted((a, b) => failureRateLowerBound(b) - failureRateLowerBound(a) || b.calls - a.calls)
}

function typicalDuration(counts: number[]): Pick<Reliability, "typicalMs" | "slower"> {
  let remaining = counts.reduce((sum, count) => sum + count, 0) / 2
  if (remaining === 0) return { typicalMs: null, slower: false }
  const bound = DURATION_BOUNDS[counts.findIndex((count) => (remaining -= count) <= 0)]
  return { typicalMs: bound ?? Math.max(...DURATION_BOUNDS), slower: bound === undefined }
}

/** The lower end of Wilson's 95% interval, so that one failure in one call does not outrank 300 in 1,000. */
function failureRateLowerBound({ calls, failures }: Tally): number {
  if (failures === 0) return 0
  const z = 1.96
  const spread = z * Math.sqrt((failures * (calls - failures)) / calls + z ** 2 / 4)
  return (failures + z ** 2 / 2 - spread) / (calls + z ** 2)
}
