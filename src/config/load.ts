// Merges every layer into the effective config. Whatever is wrong comes back as a problem; nothing is thrown.
import { join, resolve } from "node:path"
import * as v from "valibot"
import { homeFolder, type Environment, type ProjectPaths } from "../support/paths.ts"
import { describeError } from "../support/text.ts"
import { interpret, type Assignment, type Finding } from "./interpret.ts"
import { groupOf, nameOf } from "./keys.ts"
import { findLayers, type Layer } from "./layers.ts"
import { modernise } from "./older-spellings.ts"
import { unreadable, type ConfigProblem, type Place } from "./problems.ts"
import { configSchema, SETTINGS, type Config } from "./schema.ts"

export type { Config, ConfigProblem }

export interface ConfigInput {
  paths: ProjectPaths
  /** The plugin's options in `opencode.json`. */
  options?: unknown
  env?: Environment
}

/** "problem" is the origin of an `enabled` that a problem forced to false. */
export type Origin = { layer: "default" } | ({ layer: Layer["name"] | "problem" } & Place)

export interface LoadedConfig {
  config: Config
  problems: ConfigProblem[]
  /** The config files that were found, weakest first. */
  files: string[]
  /** For every setting, by dotted key such as `taskGuard.pollMs`. */
  origins: Record<string, Origin>
}

const PATH_SETTINGS = ["debugLog", "smartQuestions.configDir", "adaptiveTelemetry.dbPath"]

export function loadConfig({ paths, options, env = process.env }: ConfigInput): LoadedConfig {
  const layers = findLayers(paths, options, env)
  const problems: ConfigProblem[] = []
  const values = new Map<string, unknown>()
  const origins: Record<string, Origin> = {}
  for (const key of SETTINGS.keys()) origins[key] = { layer: "default" }

  function assign(layer: Layer["name"] | "problem", { key, value, place }: Assignment): void {
    // Every worktree of a project shares one database.
    const base = key === "adaptiveTelemetry.dbPath" ? paths.mainRoot : paths.root
    values.set(key, PATH_SETTINGS.includes(key) ? absolutePath(String(value), base, env) : value)
    origins[key] = { layer, ...place }
  }

  for (const layer of layers) {
    const findings = readLayer(layer)
    problems.push(...findings.filter((finding) => "message" in finding))
    for (const assignment of modernise(findings.filter((finding) => "value" in finding))) assign(layer.name, assignment)
  }
  for (const { disables, source, line } of problems) {
    for (const feature of disables)
      assign("problem", { key: `${feature}.enabled`, value: false, place: { source, line } })
  }

  const config = v.parse(configSchema, nest(values, ""))
  const dbPath = config.adaptiveTelemetry.dbPath ?? join(paths.storeDir, "telemetry.db")
  return {
    config: { ...config, adaptiveTelemetry: { ...config.adaptiveTelemetry, dbPath } },
    problems,
    files: layers.filter((layer) => layer.isFile).map((layer) => layer.source),
    origins,
  }
}

function readLayer(layer: Layer): Finding[] {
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
  const subgroups = [...new Set([...SETTINGS.keys()].map(groupOf))].filter((key) => key && groupOf(key) === group)
  return Object.fromEntries([
    ...subgroups.map((key) => [nameOf(key), nest(values, key)]),
    ...[...values].filter(([key]) => groupOf(key) === group).map(([key, value]) => [nameOf(key), value]),
  ])
}
