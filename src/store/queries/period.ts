// The stretch of time that a report covers, and the SQL that its queries share.
import * as v from "valibot"
import { DAY_MS, utcDay } from "../../support/time.ts"
import { SUCCEEDED_OR_FAILED } from "./summarise.ts"

export interface Period {
  now: number
  /** Null for all time. */
  days: number | null
}

export const dayOf = (now: number, daysAgo: number) => utcDay(Math.max(0, now - daysAgo * DAY_MS))

/** Totals are kept by UTC day, so the period's first day is included in full. */
export const inPeriod = ({ now, days }: Period) => (days === null ? "true" : `day >= '${dayOf(now, days)}'`)

export const judgedCalls = (period: Period) => `daily_calls WHERE ${SUCCEEDED_OR_FAILED} AND ${inPeriod(period)}`

export const TALLY = "sum(records) AS calls, sum(iif(outcome = 'ok', 0, records)) AS failures"
export const tally = { calls: v.number(), failures: v.number() }
