// Reads `--for`.
import { readDuration } from "../support/duration.ts"
import { WEEK_MS } from "../support/time.ts"

export function awayDuration(text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  const ms = readDuration(text.toLowerCase())
  if (ms === undefined || ms < 1000 || ms > WEEK_MS)
    throw new Error(`--for must be a duration of up to 7 days, such as 60h, not "${text}".`)
  return ms
}
