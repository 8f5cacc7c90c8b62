// Loads the config as a host would in this directory, including the plugin's options in `opencode.json`.
import { loadConfig } from "../config/load.ts"
import { projectPaths } from "../core/paths.ts"
import { readHostConfig } from "./doctor/host-config.ts"
import { identify } from "./doctor/identify.ts"
import { serverEntry } from "./doctor/install.ts"

export function readSetup(directory = process.cwd()) {
  const { env } = process
  const paths = projectPaths(directory)
  const host = readHostConfig(paths, env)
  const entries = host.entries.map((entry) => identify(entry, env))
  return {
    paths,
    host: { ...host, entries },
    loaded: loadConfig({ paths, options: serverEntry(entries)?.options, env }),
  }
}
