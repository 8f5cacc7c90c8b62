// Merges layers into one config. Whatever is wrong comes back as a problem; nothing is thrown.
import { dirname, join, resolve } from "node:path"
import * as v from "valibot"
import { defaultDbPath, type Environment, homeFolder } from "../core/paths.ts"
import { describeError } from "../support/text.ts"
import { CHECK, isSuggestedCheck } from "./check.ts"
import { type Assignment, type LayerEntry, interpret } from "./interpret.ts"
import { groupOf, GROUPS, nameOf } from "./keys.ts"
import type { Layer, Sources } from "./layers.ts"
import { convertOlderKeys } from "./older-spellings.ts"
import { type LayerAssignment, privacyToRestore } from "./privacy.ts"
import { type ConfigProblem, notPrivate, type Place, unreadable } from "./problems.ts"
import { type Config, configSchema, SETTINGS } from "./schema.ts"

/** "problem" is the origin of an `enabled` that a problem forced to false. */
export type Origin =
  | { layer: "default" }
  | ({ layer: Layer["name"] | "problem"; addsTo?: Place[]; hasUnit?: true } & Place)

export interface Merged {
  config: Config
  problems: ConfigProblem[]
  /** For every setting, by dotted key such as `taskGuard.pollMs`. */
  origins: Record<string, Origin>
  /** An `awayMode.check` that is not the user's own, and so is not in `config`. */
  suggestedCheck?: { command: string; source: string } | undefined
}

const PATH_SETTINGS = ["debugLog", "smartQuestions.configDir", "adaptiveTelemetry.dbPath"]
/**
 * The only list that is merged across layers, so that a project cannot remove the user's patterns by setting its own.
 */
const MERGED_LIST = "smartQuestions.extraManualPatterns"

export function mergeLayers(layers: Layer[], sources: Sources): Merged {
  const { paths, env } = sources
  const problems: ConfigProblem[] = []
  const values = new Map<string, unknown>()
  const origins: Record<string, Origin> = {}
  const additions: Assignment[] = []
  for (const key of SETTINGS.keys()) origins[key] = { layer: "default" }

  function assign(layer: Layer["name"] | "problem", assignment: Assignment): void {
    const { key, value, place, hasUnit } = assignment
    if (key === MERGED_LIST) {
      origins[key] = { layer, ...place, addsTo: additions.map((earlier) => earlier.place) }
      additions.push(assignment)
      values.set(key, [...new Set(additions.flatMap((addition) => addition.value))])
      return
    }
    // Every worktree of a project shares one database.
    const base = key === "adaptiveTelemetry.dbPath" ? paths.mainRoot : paths.root
    values.set(key, PATH_SETTINGS.includes(key) ? absolutePath(String(value), base, env) : value)
    origins[key] = { layer, ...place, ...(hasUnit && { hasUnit }) }
  }

  const assignments: LayerAssignment[] = []
  for (const layer of layers) {
    const entries = readLayer(layer).filter(
      (entry) => !layer.overridden || ("value" in entry && entry.key === MERGED_LIST),
    )
    problems.push(...entries.filter((entry) => "message" in entry))
    for (const assignment of convertOlderKeys(entries.filter((entry) => "value" in entry)))
      assignments.push({ ...assignment, layer: layer.name })
  }
  let suggestedCheck: Merged["suggestedCheck"]
  for (const assignment of assignments) {
    // An empty one unsets what an earlier layer gave.
    const command = assignment.key === CHECK ? String(assignment.value).trim() || undefined : undefined
    if (isSuggestedCheck(assignment))
      suggestedCheck = command ? { command, source: assignment.place.source } : undefined
    else assign(assignment.layer, assignment.key === CHECK ? { ...assignment, value: command } : assignment)
  }
  for (const { own, overruled } of privacyToRestore(assignments, sources)) {
    assign(own.layer, own)
    if (overruled) problems.push(notPrivate(overruled.place, own.key, own.place))
  }
  for (const { disables, source, line } of problems) {
    for (const feature of disables)
      assign("problem", { key: `${feature}.enabled`, value: false, place: { source, line } })
  }

  const config = v.parse(configSchema, nest(values, ""))
  const dbPath = config.adaptiveTelemetry.dbPath ?? defaultDbPath(paths)
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source
  const adaptiveTelemetry = { ...config.adaptiveTelemetry, dbPath }
  const smartQuestions = { ...config.smartQuestions, olderConfigDir: olderFile && dirname(olderFile) }
  return { config: { ...config, smartQuestions, adaptiveTelemetry }, problems, origins, suggestedCheck }
}

function readLayer(layer: Layer): LayerEntry[] {
  try {
    const document = layer.read()
    return "message" in document ? [document] : interpret(layer, document)
  } catch (error) {
    return [unreadable({ source: layer.source }, `it cannot be read (${describeError(error)})`)]
  }
}

/** An empty path unsets what an earlier layer gave. */
function absolutePath(path: string, root: string, env: Environment): string | undefined {
  if (path.trim() === "") return undefined
  return /^~([/\\]|$)/.test(path) ? join(homeFolder(env), path.slice(1)) : resolve(root, path)
}

/** Builds the object for `group` from dotted keys. */
function nest(values: ReadonlyMap<string, unknown>, group: string): Record<string, unknown> {
  const subgroups = GROUPS.filter((key) => groupOf(key) === group)
  return Object.fromEntries([
    ...subgroups.map((key) => [nameOf(key), nest(values, key)]),
    ...[...values].filter(([key]) => groupOf(key) === group).map(([key, value]) => [nameOf(key), value]),
  ])
}
