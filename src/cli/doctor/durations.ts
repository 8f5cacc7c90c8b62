// Finds a duration that is so short that its number was probably meant as seconds.
import type { LoadedConfig } from "../../config/load.ts"
import { describePlace } from "../../config/problems.ts"
import { takesDuration } from "../../config/schema.ts"
import { describeMs } from "../../support/time.ts"
import { type Finding, warning } from "./finding.ts"
import { userSettings } from "./user-settings.ts"

const USUAL_MINIMUM_MS = 1000
/** The settings for which the shortest plausible value is not a second. */
const MINIMUM_MS: Record<string, number> = {
  "smartQuestions.deferAfterMs": 10_000,
  "taskGuard.stallMs": 30_000,
  "taskGuard.lateResultWaitMs": 5000,
  "taskGuard.finalizeTimeoutMs": 5000,
  "taskGuard.pollMs": 100,
  "adaptiveTelemetry.dedupWindow": 100,
  "awayMode.waitMs": 10_000,
  "awayMode.checkTimeoutMs": 5000,
  "notifications.longTurnMs": 5000,
}

export function checkDurations(loaded: LoadedConfig): Finding[] {
  return userSettings(loaded).flatMap(({ key, value, origin }) => {
    // 0 is the same in every unit.
    if (!takesDuration(key) || origin.hasUnit || typeof value !== "number" || value === 0) return []
    if (value >= (MINIMUM_MS[key] ?? USUAL_MINIMUM_MS)) return []
    // Nobody means 5000 seconds by 5000.
    const advice =
      value < 1000 ? `If you meant seconds, write "${value}s".` : `If you meant longer, add a unit, as in "10m".`
    return warning(
      `${describePlace(origin)}: ${key} is ${value}, which counts as milliseconds: only ${describeMs(value)}.`,
      `${advice} To keep it without this warning, write "${value}ms".`,
    )
  })
}
