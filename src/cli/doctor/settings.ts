// The plugin's own config: its files, each setting that the user has set with its origin, and what is wrong with them.
import type { LoadedConfig, Origin } from "../../config/load.ts"
import { LOOSENING_FIX } from "../../config/loosening.ts"
import { describePlace } from "../../config/problems.ts"
import { isDestination } from "../../config/schema.ts"
import { counted } from "../../report/index.ts"
import { explainProblems } from "./config-problems.ts"
import { checkDurations } from "./durations.ts"
import { type Section, warning } from "./finding.ts"
import { userSettings, valueAt } from "./user-settings.ts"

export function checkSettings(loaded: LoadedConfig, withDefaults: boolean): Section {
  const { config, loosenings, files, origins } = loaded
  const defaults = Object.entries(origins)
    .filter(([, origin]) => origin.layer === "default")
    .map(([key, origin]) => ({ key, origin, value: valueAt(config, key) }))
  const listed = [...userSettings(loaded), ...(withDefaults ? defaults : [])]
  const width = Math.max(...listed.map(({ key }) => key.length))
  const unlisted = `${counted(defaults.length, "setting")} left at the default. To list them, run: companion doctor --defaults`
  return {
    title: "Settings",
    facts: [
      ...(files.length > 0 ? files.map((file) => `Read ${file}`) : ["No companion.json was found"]),
      ...listed.map(
        ({ key, value, origin }) => `${key.padEnd(width)}  ${shown(key, value)}  (${describeOrigin(origin)})`,
      ),
      ...(withDefaults ? [] : [unlisted]),
    ],
    findings: [
      ...explainProblems(loaded),
      ...loosenings().map((cause) => warning(cause, LOOSENING_FIX)),
      ...checkDurations(loaded),
    ],
  }
}

/** A topic's name and a webhook's address are as secret as a token, and this output gets pasted into bug reports. */
function shown(key: string, value: unknown): string {
  if (value === undefined) return "unset"
  return isDestination(key) && typeof value !== "boolean" ? "set, and not shown" : JSON.stringify(value)
}

function describeOrigin(origin: Origin): string {
  if (origin.layer === "default") return "default"
  return (
    (origin.layer === "problem" ? "forced by the problem in " : "") +
    [...(origin.addsTo ?? []), origin].map(describePlace).join(" and ")
  )
}
