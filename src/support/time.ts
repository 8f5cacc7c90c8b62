// Spans of time, and the UTC days by which totals are kept.

export const HOUR_MS = 60 * 60_000
export const DAY_MS = 24 * HOUR_MS
export const WEEK_MS = 7 * DAY_MS
/** A timer that is this late shows that the process has stalled. */
export const LATE_TIMER_MS = 250
/** After a stall, overdue timers run before waiting messages are read. This is time enough to read them. */
export const CATCH_UP_MS = 2000

/** As "30 seconds" or "10 minutes". */
export function describeMs(ms: number): string {
  const [amount, unit] = ms >= 120_000 && ms % 60_000 === 0 ? [ms / 60_000, "minute"] : [ms / 1000, "second"]
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`
}

/** As `2026-01-31`. */
export const utcDay = (at: number) => new Date(at).toISOString().slice(0, 10)
