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
  const merged = mergeLayers(layers, sources)
  const logProblem = checkDebugLog(merged)
  return {
    ...merged,
    ...(logProblem && {
      config: { ...merged.config, debugLog: undefined },
      problems: [...merged.problems, logProblem],
    }),
    files: layers.filter((layer) => layer.isFile && !layer.overridden).map((layer) => layer.source),
    loosenings: () => findLoosenings(layers, merged, sources),
  }
}

function checkDebugLog({ config: { debugLog }, origins: { debugLog: origin } }: Merged): ConfigProblem | undefined {
  if (!debugLog || !origin || origin.layer === "default") return undefined
  const refuse = (why: string) =>
    invalid({ source: origin.source, line: origin.line }, "debugLog", `names ${debugLog}, ${why}`)
  if (isNotOurLog(debugLog)) return refuse("which is there already and is not this plugin's log")
  // A new file can do harm too, such as a `.bash_profile`.
  const isUsersOwn = origin.layer === "global" || origin.layer === "local"
  if (!isUsersOwn && !/\.(log|txt)$/.test(debugLog) && !existsSync(debugLog))
    return refuse("but a project may only make a log whose name ends in .log or .txt")
  return undefined
}
