// Matches keys as people spell them, and finds what a misspelt one was likely meant to be.
import { olderSpellings, SETTINGS } from "./schema.ts"

const SETTING_KEYS = [...SETTINGS.keys()]
const CURRENT_KEYS = [...new Set([...SETTING_KEYS.map(groupOf).filter(Boolean), ...SETTING_KEYS])]
const KNOWN_KEYS = [...CURRENT_KEYS, ...Object.keys(olderSpellings).map((name) => `smartQuestions.${name}`)]

/** The dotted key that `name` stands for inside `group`, which is "" at the top. */
export function knownKey(group: string, name: string): string | undefined {
  const wanted = fold(name)
  return KNOWN_KEYS.find((key) => groupOf(key) === group && fold(nameOf(key)) === wanted)
}

/** The same name in another group if there is just one, else the most similar name in this group. */
export function nearestKey(group: string, name: string): string {
  const wanted = fold(name.slice(0, 64))
  const [misplaced, another] = CURRENT_KEYS.filter((key) => fold(nameOf(key)) === wanted || fold(key) === wanted)
  if (misplaced && !another) return misplaced
  return CURRENT_KEYS.filter((key) => groupOf(key) === group)
    .map((key) => ({ key, difference: difference(wanted, fold(nameOf(key))) }))
    .reduce((best, next) => (next.difference < best.difference ? next : best)).key
}

export function groupOf(key: string): string {
  return key.slice(0, Math.max(0, key.lastIndexOf(".")))
}

export function nameOf(key: string): string {
  return key.slice(key.lastIndexOf(".") + 1)
}

function fold(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "")
}

/** Edit distance as a share of the longer word, so that `telemetry` is nearest to `adaptiveTelemetry`. */
function difference(a: string, b: string): number {
  let previous = Array.from({ length: b.length + 1 }, (_, column) => column)
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1]
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j]! + 1, previous[j + 1]! + 1, previous[j]! + (a[i] === b[j] ? 0 : 1)))
    }
    previous = row
  }
  return previous[b.length]! / Math.max(a.length, b.length)
}
