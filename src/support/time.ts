// Spans of time, and the UTC days by which totals are kept.

export const HOUR_MS = 60 * 60_000
export const DAY_MS = 24 * HOUR_MS
export const WEEK_MS = 7 * DAY_MS
/** A timer that is this late shows that the process has stalled. */
export const LATE_TIMER_MS = 250

/** As `2026-01-31`. */
export const utcDay = (at: number) => new Date(at).toISOString().slice(0, 10)
