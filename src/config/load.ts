// The effective config of a directory, with all that is to be said about it.
import { dirname } from "node:path"
import type { Environment, ProjectPaths } from "../support/paths.ts"
import { findLayers, projectConfigDisabled } from "./layers.ts"
import { findLoosenings } from "./loosening.ts"
import { type Merged, mergeLayers, type Origin } from "./merge.ts"
import type { ConfigProblem } from "./problems.ts"
import type { Config } from "./schema.ts"

export type { Config, ConfigProblem, Origin }

export interface ConfigInput {
  paths: ProjectPaths
  /** The plugin's options in `opencode.json`. */
  options?: unknown
  env?: Environment
}

export interface LoadedConfig extends Merged {
  /** The config files that were found, weakest first. */
  files: string[]
  /** The folder of the nearest `smart-question.json` that was read. */
  olderConfigDir: string | undefined
  /** What the project has made looser than the user had it. A function, since it reads more files and may run git. */
  loosenings(): string[]
}

export function loadConfig({ paths, options, env = process.env }: ConfigInput): LoadedConfig {
  const sources = { paths, options, env, withProject: !projectConfigDisabled(env) }
  const layers = findLayers(sources)
  const merged = mergeLayers(layers, sources)
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source
  return {
    ...merged,
    files: layers.filter((layer) => layer.isFile && !layer.hidden).map((layer) => layer.source),
    olderConfigDir: olderFile && dirname(olderFile),
    loosenings: () => findLoosenings(layers, merged, sources),
  }
}
