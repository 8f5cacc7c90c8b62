// Matches config keys ignoring case, "-" and "_", and suggests the nearest known key for a misspelt one.
import { createRequire } from "node:module"
import type * as Levenshtein from "fastest-levenshtein"
import { olderSpellings, SETTINGS } from "./schema.ts"

const SETTING_KEYS = [...SETTINGS.keys()]
export const GROUPS = [...new Set(SETTING_KEYS.map(groupOf))].filter(Boolean)
const CURRENT_KEYS = [...GROUPS, ...SETTING_KEYS]
const KNOWN_KEYS = [...CURRENT_KEYS, ...Object.keys(olderSpellings).map((name) => `smartQuestions.${name}`)]

/** The dotted key that `name` stands for inside `group`, which is "" at the top. */
export function knownKey(group: string, name: string): string | undefined {
  const wanted = normaliseKey(name)
  return KNOWN_KEYS.find((key) => groupOf(key) === group && normaliseKey(nameOf(key)) === wanted)
}

/** The same name in another group if there is just one, else the most similar name in this group. */
export function nearestKey(group: string, name: string): string {
  const wanted = normaliseKey(name.slice(0, 64))
  const [misplaced, another] = CURRENT_KEYS.filter(
    (key) => normaliseKey(nameOf(key)) === wanted || normaliseKey(key) === wanted,
  )
  if (misplaced && !another) return misplaced
  return CURRENT_KEYS.filter((key) => groupOf(key) === group)
    .map((key) => ({ key, difference: difference(wanted, normaliseKey(nameOf(key))) }))
    .reduce((best, next) => (next.difference < best.difference ? next : best)).key
}

export function groupOf(key: string): string {
  return key.slice(0, Math.max(0, key.lastIndexOf(".")))
}

export function nameOf(key: string): string {
  return key.slice(key.lastIndexOf(".") + 1)
}

export function normaliseKey(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "")
}

/** Edit distance as a share of the longer word, so that `telemetry` is nearest to `adaptiveTelemetry`. */
function difference(a: string, b: string): number {
  // Loaded here, since only a misspelt key needs it.
  const { distance }: typeof Levenshtein = createRequire(import.meta.url)("fastest-levenshtein")
  return distance(a, b) / Math.max(a.length, b.length)
}
