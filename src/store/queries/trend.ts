// Decides whether a group's confidence has really changed, or only varies by chance.

export const TREND_ROWS = 200
const SMALLEST_SHIFT = 0.1
/**
 * Higher than the usual 1.96, which reports over 5% false trends for small samples that have only two distinct values.
 */
const STANDARD_ERRORS = 2.3

export type Trend = "up" | "down" | "flat"

/** Compares the newer half with the older. `confidences` is newest first. */
export function trendOf(confidences: number[]): Trend {
  const half = Math.floor(confidences.length / 2)
  if (half === 0) return "flat"
  const [newer, older] = [confidences.slice(0, half), confidences.slice(half)]
  const shift = mean(newer) - mean(older)
  // Rounded, so that a shift of exactly 0.1 does not pass on a floating-point error.
  if (Number(Math.abs(shift).toFixed(9)) <= SMALLEST_SHIFT) return "flat"
  // The expected difference between the halves if the same rows were split at random.
  const standardError = Math.sqrt(variance(confidences) * (1 / newer.length + 1 / older.length))
  if (Math.abs(shift) <= STANDARD_ERRORS * standardError) return "flat"
  return shift > 0 ? "up" : "down"
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

function variance(values: number[]): number {
  const centre = mean(values)
  return values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - 1)
}
