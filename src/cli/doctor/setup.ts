// The config as a host would see it: the plugin's options in `opencode.json` are one of its layers.
import { loadConfig } from "../../config/load.ts"
import type { Environment, ProjectPaths } from "../../support/paths.ts"
import { readHostConfig } from "./host-config.ts"
import { identify } from "./identify.ts"
import { serverEntry } from "./install.ts"

export function readSetup(paths: ProjectPaths, env: Environment) {
  const host = readHostConfig(paths, env)
  const entries = host.entries.map((entry) => identify(entry, env))
  return { host: { ...host, entries }, loaded: loadConfig({ paths, options: serverEntry(entries)?.options, env }) }
}
