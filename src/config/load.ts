// Loads a directory's effective config. Both the plugin and the command use this.
import { existsSync } from "node:fs"
import type { Environment, ProjectPaths } from "../core/paths.ts"
import { isNotOurLog } from "../support/log.ts"
import { findLayers, projectConfigDisabled } from "./layers.ts"
import { findLoosenings } from "./loosening.ts"
import { type Merged, mergeLayers, type Origin } from "./merge.ts"
import { type ConfigProblem, invalid } from "./problems.ts"
import type { Config } from "./schema.ts"

export type { Config, ConfigProblem, Origin }

export interface ConfigInput {
  paths: ProjectPaths
  /** The plugin's options in `opencode.json`. A host passes them to the plugin, and the command looks them up. */
  options: unknown
  env: Environment
}

export interface LoadedConfig extends Merged {
  /** The config files that were found, lowest priority first. */
  files: string[]
  /**
   * Warnings about safety settings that the project has made less strict than the user's own. This is a function
   * because it reads more files and may run git.
   */
  loosenings(): string[]
}

export function loadConfig({ paths, options, env }: ConfigInput): LoadedConfig {
  const sources = { paths, options, env, withProject: !projectConfigDisabled(env) }
  const layers = findLayers(sources)
  const merged = withoutUnsafeDebugLog(mergeLayers(layers, sources))
  return {
    ...merged,
    files: layers.filter((layer) => layer.isFile && !layer.overridden).map((layer) => layer.source),
    loosenings: () => findLoosenings(layers, merged, sources),
  }
}

function withoutUnsafeDebugLog(merged: Merged): Merged {
  const { config, origins, problems } = merged
  const origin = origins.debugLog
  if (!config.debugLog || !origin || origin.layer === "default") return merged
  const refusal = whyUnsafe(config.debugLog, origin.layer === "global" || origin.layer === "local")
  if (!refusal) return merged
  const place = { source: origin.source, line: origin.line }
  return {
    config: { ...config, debugLog: undefined },
    origins: { ...origins, debugLog: { layer: "default" } },
    problems: [...problems, invalid(place, "debugLog", `names ${config.debugLog}, ${refusal}`)],
  }
}

function whyUnsafe(log: string, isUsersOwnSetting: boolean): string | undefined {
  if (isNotOurLog(log)) return "which is there already and is not this plugin's log"
  // A new file can do harm too, such as a `.bash_profile`.
  if (isUsersOwnSetting || /\.(log|txt)$/.test(log) || existsSync(log)) return undefined
  return "but a project may only make a log whose name ends in .log or .txt"
}
