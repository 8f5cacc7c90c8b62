// Gives each mistake in the plugin's config a fix. For a misspelt switch, it also says how the feature now stands.
import { groupOf, nameOf, nearestKey, normaliseKey } from "../../config/keys.ts"
import type { Config, ConfigProblem, LoadedConfig } from "../../config/load.ts"
import { FEATURE_IS, quote } from "../../config/problems.ts"
import { FEATURES, type FeatureName } from "../../config/schema.ts"
import { type Finding, problem } from "./finding.ts"
import { isTypoOf } from "./typos.ts"

const OTHER_SWITCH_NAMES = /^(?:on|off|active|activated?|isenabled|isdisabled)$/

export function explainProblems({ config, problems }: LoadedConfig): Finding[] {
  return problems
    .toSorted((a, b) => b.disables.length - a.disables.length)
    .map((fault) => {
      const meant = featuresMeantBy(fault)
      // The message already names the features that the mistake switches off.
      const states = meant.filter((name) => !fault.disables.includes(name)).map((name) => stateOf(name, config))
      return problem([fault.message, ...states].join(" "), `${fixFor(fault, meant)} Then restart OpenCode.`)
    })
}

function isSwitchName(name: string): boolean {
  const word = normaliseKey(name)
  return isTypoOf(word, "enabled") || isTypoOf(word, "disabled") || OTHER_SWITCH_NAMES.test(word)
}

/** The features that an unknown key was probably meant to switch on or off. */
function featuresMeantBy({ kind, key = "" }: ConfigProblem): readonly FeatureName[] {
  if (kind !== "unknown-key") return []
  const [first = ""] = key.split(".")
  const word = normaliseKey(first)
  // Part of a name counts too, as in "telemetry" and "away".
  const named = FEATURES.filter(
    (name) => isTypoOf(word, normaliseKey(name)) || (word.length > 3 && normaliseKey(name).includes(word)),
  )
  if (key === first) return isSwitchName(key) ? FEATURES : named
  return isSwitchName(nameOf(key)) ? named : []
}

function stateOf(feature: FeatureName, config: Config): string {
  if (config[feature].enabled) return `${FEATURE_IS[feature]} still on.`
  return `${FEATURE_IS[feature]} still off${feature === "awayMode" ? ", unless a command has switched it on" : ""}.`
}

function fixFor({ kind, key = "", line }: ConfigProblem, [feature]: readonly FeatureName[]): string {
  if (kind === "invalid") return `Correct ${key} as that says, or remove it.`
  if (kind === "not-global") return `Remove it. If it is yours, set ${key} in the global file.`
  if (kind === "not-private") return `Remove it, or set ${key} either way in .opencode/companion.local.json.`
  if (kind === "unreadable")
    return line ? `Correct the JSON at or just before line ${line}.` : "Make it a readable JSON object, or remove it."
  // Not "rename it", which would turn `"disabled": true` into its opposite.
  if (feature && isSwitchName(nameOf(key)))
    return `Replace it with the feature's switch, which is written "${feature}": { "enabled": false }, or true.`
  const nearest = nearestKey(groupOf(key), nameOf(key))
  if (nearest === key) return `A key cannot hold a dot. Put "${nameOf(key)}" inside the object ${groupOf(key)}.`
  return groupOf(nearest) === groupOf(key)
    ? `Rename ${quote(nameOf(key))} to "${nameOf(nearest)}", or remove it.`
    : `Remove it, and set ${nearest} if that is what you meant.`
}
