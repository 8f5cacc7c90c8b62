// Reads a duration such as "90s" or "1h 30m".
import parseDuration from "parse-duration"

/** parse-duration passes over words that it does not know, takes a bare number for milliseconds, and "M" for minutes. */
export const DURATION =
  /^ *(?:\d+(?:\.\d+)? ?(?:ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?) *)+$/

/** In milliseconds. Undefined for any other text. */
export function readDuration(text: string): number | undefined {
  const ms = DURATION.test(text) ? parseDuration(text) : null
  // "1.1h" is not a whole number in floating point.
  return ms === null ? undefined : Number(ms.toFixed(4))
}
