// Reads `--days` and `--since` as the time at which a report's period starts.
import { readDuration } from "../support/duration.ts"
import { DAY_MS } from "../support/time.ts"

const CLOCK = String.raw`(?<hour>\d\d?)(?::(?<minute>\d\d)(?::(?<second>\d\d(?:\.\d+)?))?)? ?(?<half>am|pm)?`
const TIME = new RegExp(`^${CLOCK}$`)
const DATE = new RegExp(String.raw`^(?<date>\d{4}-\d\d-\d\d)(?:[t ]${CLOCK} ?(?<zone>z|[+-]\d\d:?\d\d)?)?$`)

/** Null for all time. */
export function periodStart({ days, since }: { days?: string; since?: string }, now: number): number | null {
  if (days !== undefined) {
    if (!/^0*[1-9]\d{0,5}$/.test(days))
      throw new Error(`--days must be a whole number from 1 to 999999, not "${days}".`)
    return now - Number(days) * DAY_MS
  }
  if (since === undefined) return null
  const start = readTime(since.trim().toLowerCase(), now)
  if (Number.isNaN(start))
    throw new Error(
      `--since must be a duration (12h), a date (2026-01-31), a time (22:00) or a date and a time, not "${since}".`,
    )
  if (start >= now) throw new Error(`--since must be in the past, and "${since}" is not.`)
  return Math.max(0, Math.round(start))
}

/** NaN for anything that is not a time. Without a zone, it is local time. */
function readTime(text: string, now: number): number {
  const duration = readDuration(text.replace(/ ago$/, ""))
  if (duration !== undefined) return now - duration

  const onDate = DATE.exec(text)?.groups
  if (onDate?.date) {
    // Date.parse would take February 30 for a day in March.
    const isReal = new Date(onDate.date).toJSON()?.startsWith(onDate.date)
    return isReal ? Date.parse(`${onDate.date}T${clockTime(onDate)}${onDate.zone?.toUpperCase() ?? ""}`) : Number.NaN
  }

  const time = TIME.exec(text)?.groups
  // A bare number could be hours or a time of day.
  if (!time?.minute && !time?.half) return Number.NaN
  const today = new Date(now)
  const at = new Date(`2000-01-01T${clockTime(time)}`)
  const on = (daysAgo: number) =>
    new Date(
      today.getFullYear(),
      today.getMonth(),
      today.getDate() - daysAgo,
      at.getHours(),
      at.getMinutes(),
      at.getSeconds(),
    ).getTime()
  return on(0) < now ? on(0) : on(1)
}

function clockTime({ hour = "0", minute = "00", second = "00", half }: Record<string, string | undefined>): string {
  if (half && (Number(hour) < 1 || Number(hour) > 12)) return "invalid"
  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour)
  return `${String(hours).padStart(2, "0")}:${minute}:${second}`
}
