// Drops a `debugLog` that would change a file of the user's, and says why.
import { lstatSync } from "node:fs"
import { isNotOurLog } from "../support/our-log.ts"
import type { Merged } from "./merge.ts"
import { invalid } from "./problems.ts"
import { isTracked } from "./tracked.ts"

export function withoutUnsafeDebugLog(merged: Merged): Merged {
  const { config, origins, problems } = merged
  const origin = origins.debugLog
  if (!config.debugLog || !origin || origin.layer === "default") return merged
  const { layer, source, line } = origin
  const refusal = whyUnsafe(config.debugLog, () => layer === "global" || (layer === "local" && !isTracked(source)))
  if (!refusal) return merged
  return {
    config: { ...config, debugLog: undefined },
    origins: { ...origins, debugLog: { layer: "default" } },
    problems: [...problems, invalid({ source, line }, "debugLog", `names ${config.debugLog}, ${refusal}`)],
  }
}

/** A new file can do harm too, such as a `.bash_profile`, and a link can lead to one. */
function whyUnsafe(log: string, isUsersOwnSetting: () => boolean): string | undefined {
  if (isNotOurLog(log)) return "which is there already and is not this plugin's log"
  const stats = lstatSync(log, { throwIfNoEntry: false })
  if (stats ? stats.isFile() : /\.(log|txt)$/.test(log)) return undefined
  if (isUsersOwnSetting()) return undefined
  return stats
    ? "but a project's log may not be a link"
    : "but a project may only make a log whose name ends in .log or .txt"
}
