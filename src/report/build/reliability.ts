// How each tool or model has done, worst first.
import { DAY_MS, utcDay } from "../../support/time.ts"
import { type GroupTrend, SPARKLINE_DAYS } from "../facts.ts"
import { failureRate } from "../failing.ts"
import type { Reliability, Tally } from "../model.ts"
import { addUp, grouped, sum } from "./sums.ts"

/** Models only: their requests that were answered, and those that failed. */
interface Requests {
  steps: number
  errors: number
}

interface Input {
  calls: (Tally & { name: string; buckets: number[] })[]
  days: (Tally & Partial<Requests> & { name: string; day: string })[]
  requests: (Requests & { name: string })[]
  trends: GroupTrend[]
  durationBounds: number[]
  now: number
}

export function rank({ calls, days, requests, trends, durationBounds, now }: Input): Reliability[] {
  const callsOf = byName(calls)
  const daysOf = byName(days)
  const requestsOf = byName(requests)
  const trendOf = new Map(trends.map(({ group, trend }) => [group, trend]))
  const lastDays = Array.from({ length: SPARKLINE_DAYS }, (_, index) =>
    utcDay(Math.max(0, now - (SPARKLINE_DAYS - 1 - index) * DAY_MS)),
  )

  // A model whose every request failed has made no call.
  const names = new Set([...callsOf.keys(), ...requests.filter(({ errors }) => errors > 0).map(({ name }) => name)])
  const rows = Array.from(names, (name) => {
    const own = callsOf.get(name) ?? []
    const tally = addUp(own)
    const providerErrors = sum(requestsOf.get(name) ?? [], (row) => row.errors)
    return {
      name,
      ...tally,
      providerErrors,
      successRate: rateOf(tally, requestsOf.get(name) ?? []),
      ...typicalDuration(own, durationBounds),
      trend: trendOf.get(name) ?? "flat",
      daily: lastDays.map((day) => {
        const ofDay = daysOf.get(name)?.filter((row) => row.day === day) ?? []
        return ofDay.some(({ attempts, errors }) => attempts || errors) ? rateOf(addUp(ofDay), ofDay) : null
      }),
    }
  })
  return rows.toSorted((a, b) => failureRateLowerBound(b) - failureRateLowerBound(a) || b.attempts - a.attempts)
}

function rateOf(tally: Tally, requests: Partial<Requests>[]): number {
  const [steps, errors] = [sum(requests, (row) => row.steps ?? 0), sum(requests, (row) => row.errors ?? 0)]
  return (1 - failureRate(tally)) * (errors === 0 ? 1 : steps / (steps + errors))
}

const byName = <Row extends { name: string }>(rows: Row[]) =>
  new Map(
    grouped(
      rows,
      ({ name }) => ({ name }),
      (group) => ({ group }),
    ).map(({ name, group }) => [name, group]),
  )

function typicalDuration(rows: Input["calls"], bounds: number[]): Pick<Reliability, "typicalMs" | "slower"> {
  const counts = [...bounds, Infinity].map((_, bucket) => sum(rows, ({ buckets }) => buckets[bucket] ?? 0))
  let remaining = sum(counts, (count) => count) / 2
  if (remaining === 0) return { typicalMs: null, slower: false }
  const bound = bounds[counts.findIndex((count) => (remaining -= count) <= 0)]
  return { typicalMs: bound ?? Math.max(...bounds), slower: bound === undefined }
}

/** The lower end of Wilson's 95% interval, so that one failure in one call does not outrank 300 in 1,000. */
function failureRateLowerBound({ attempts, providerErrors, successRate }: Reliability): number {
  if (successRate === 1) return 0
  const tries = attempts + providerErrors
  const failures = tries * (1 - successRate)
  const z = 1.96
  const spread = z * Math.sqrt(failures * successRate + z ** 2 / 4)
  return (failures + z ** 2 / 2 - spread) / (tries + z ** 2)
}
