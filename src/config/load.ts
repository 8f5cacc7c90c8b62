// Loads a directory's effective config. Both the plugin and the command use this.
import type { Environment, ProjectPaths } from "../core/paths.ts"
import { withoutUnsafeDebugLog } from "./debug-log.ts"
import { findLayers, projectConfigDisabled } from "./layers.ts"
import { findLoosenings } from "./loosening.ts"
import { type Merged, mergeLayers, type Origin } from "./merge.ts"
import type { ConfigProblem } from "./problems.ts"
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
