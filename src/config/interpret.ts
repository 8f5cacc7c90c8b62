// Reads one layer's syntax tree as validated settings and problems.
import { getNodeValue, type Node } from "jsonc-parser"
import * as v from "valibot"
import { isDeepStrictEqual } from "../support/builtins.ts"
import { readDuration } from "../support/duration.ts"
import type { ConfigDocument } from "./document.ts"
import { knownKey, nearestKey } from "./keys.ts"
import type { Layer } from "./layers.ts"
import { invalid, notGlobal, quote, unknownKey, unreadable, type ConfigProblem, type Place } from "./problems.ts"
import { featureOf, isDestination, olderSpellings, SETTINGS, takesDuration, takesNames } from "./schema.ts"

export interface Assignment {
  key: string
  value: unknown
  place: Place
  /** Set for a duration that was written with its unit. */
  hasUnit?: true
}

export type LayerEntry = Assignment | ConfigProblem

const DB_PATH = "adaptiveTelemetry.dbPath"
const DB_PATH_REFUSAL = "cannot be set in the plugin's options; move it to companion.json"
const SCHEMAS = new Map([
  ...SETTINGS,
  ...Object.entries(olderSpellings).map(([name, schema]) => [`smartQuestions.${name}`, schema] as const),
])

export function interpret(layer: Pick<Layer, "name" | "source">, { root, lines }: ConfigDocument): LayerEntry[] {
  if (!root) return []
  const file = { source: layer.source }
  if (layer.name === "smart-question") return markConflicts(readValue("smartQuestions", root, file))
  if (root.type !== "object") return [unreadable(file, `expected an object, not ${quote(getNodeValue(root))}`)]
  return markConflicts(readGroup("", root))

  function readGroup(group: string, object: Node): LayerEntry[] {
    return (object.children ?? []).flatMap(({ offset, children: [nameNode, value] = [] }) => {
      const name = String(nameNode?.value)
      if (!value || name === "$schema") return []
      const place = { source: layer.source, line: lines.get(offset) }
      // The older smart questions plugin also took its options under this key.
      if (layer.name === "options" && !group && name === "config") return readValue("smartQuestions", value, place)
      const key = knownKey(group, name) ?? (layer.name === "options" && !group ? topLevelOptionKey(name) : undefined)
      return key ? readValue(key, value, place) : [unknownKey(place, group, name, nearestKey(group, name))]
    })
  }

  function readValue(key: string, node: Node, place: Place): LayerEntry[] {
    if (key === DB_PATH && layer.name === "options") return [invalid(place, key, DB_PATH_REFUSAL)]
    // Plugin options too, since a host does not say whether they came with the project.
    if (isDestination(key) && layer.name !== "global") return [notGlobal(place, key)]
    const value: unknown = takesNames(key) ? trimmed(getNodeValue(node)) : getNodeValue(node)
    const schema = SCHEMAS.get(key)
    if (schema) return [(takesDuration(key) ? validateDuration : validate)({ key, value, place }, schema)]
    if (node.type === "object") return readGroup(key, node)
    if (featureOf(key) !== key) return [invalid(place, key, `must be an object${instead(key, value)}`)]
    if (node.type === "boolean") return [{ key: `${key}.enabled`, value, place }]
    return [invalid(place, key, `must be true, false or an object${instead(key, value)}`)]
  }
}

/**
 * The older plugins took their options at the top level. Only smart questions had `enabled`,
 * so a top-level `enabled` belongs to that feature.
 */
function topLevelOptionKey(name: string): string | undefined {
  if (knownKey("adaptiveTelemetry", name) === DB_PATH) return DB_PATH
  return knownKey("smartQuestions", name) ?? knownKey("taskGuard", name)
}

function trimmed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(trimmed)
  return typeof value === "string" ? value.trim() : value
}

/** Leaves out a value that may hold a token or a secret address. */
const instead = (key: string, value: unknown) =>
  key === "notifications" || isDestination(key) ? "" : `, not ${quote(value)}`

function validate(assignment: Assignment, schema: v.GenericSchema): LayerEntry {
  const [issue] = v.safeParse(schema, assignment.value, { abortEarly: true }).issues ?? []
  if (!issue) return assignment
  const item = issue.path?.map(({ key }) => `[${String(key)}]`).join("") ?? ""
  return invalid(
    assignment.place,
    assignment.key + item,
    `must be ${issue.message}${instead(assignment.key, issue.input)}`,
  )
}

/** From here on the value is a number, so "1m" and 60000 compare as equal. */
function validateDuration({ key, value, place }: Assignment, schema: v.GenericSchema): LayerEntry {
  const ms = typeof value === "string" ? readDuration(value) : undefined
  const [issue] = v.safeParse(schema, ms ?? value, { abortEarly: true }).issues ?? []
  if (!issue) return ms === undefined ? { key, value, place } : { key, value: ms, place, hasUnit: true }
  const complaint =
    ms === undefined
      ? `must be a duration such as "90s", "10m" or "1h 30m", or milliseconds as ${issue.message}, not ${quote(value)}`
      : `is ${quote(value)}, or ${ms} milliseconds, but those must be ${issue.message}`
  return invalid(place, key, complaint)
}

/** A setting that one layer gives two different values is ambiguous, so neither is trusted. */
function markConflicts(entries: LayerEntry[]): LayerEntry[] {
  const seen = new Map<string, Assignment>()
  return entries.map((entry) => {
    if ("message" in entry) return entry
    const first = seen.get(entry.key) ?? entry
    seen.set(entry.key, first)
    if (isDeepStrictEqual(first.value, entry.value)) return entry
    const values = isDestination(entry.key) ? "different values" : `${quote(first.value)} and to ${quote(entry.value)}`
    return invalid(entry.place, entry.key, `is set twice, to ${values}`)
  })
}
