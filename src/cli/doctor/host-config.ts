// Reads OpenCode's own config: the agents that it defines, and the plugins that it lists or has in a plugin folder.
import { existsSync, readdirSync } from "node:fs"
import { join, resolve } from "node:path"
import { parse } from "jsonc-parser"
import { parseLists, readText } from "../../config/host-entries.ts"
import { projectConfigDisabled } from "../../config/layers.ts"
import { type Environment, foldersDown, homeFolder, type ProjectPaths } from "../../core/paths.ts"
import { describeError } from "../../support/text.ts"
import { type Finding, problem } from "./finding.ts"

export interface PluginEntry {
  /** A package name, a URL or a path. */
  spec: string
  options?: unknown
  /** The config file or variable that lists it, or the plugin folder that holds it. */
  source: string
  /** V1's key, V2's key, V1's `tui.json`, or a file in a plugin folder. */
  via: "plugin" | "plugins" | "tui" | "folder"
}

export interface HostConfig {
  /** Lowest priority first. */
  entries: PluginEntry[]
  sources: string[]
  /** The folders in which OpenCode looks for plugin and agent files. */
  folders: string[]
  /** The names of the agents that the config files define. */
  agents: string[]
  findings: Finding[]
}

export function readHostConfig(paths: ProjectPaths, env: Environment): HostConfig {
  const named = (variable: string) => (env[variable] ? [resolve(paths.directory, env[variable])] : [])
  const project = projectConfigDisabled(env) ? [] : foldersDown(paths.root, paths.directory)
  const dotFolders = [...project, homeFolder(env)].map((folder) => join(folder, ".opencode"))
  const configFolders = [...new Set([...dotFolders, ...named("OPENCODE_CONFIG_DIR")])]
  const folders = [...new Set([paths.globalConfigDir, ...configFolders])]
  const found: HostConfig = { entries: [], sources: [], folders, agents: [], findings: [] }
  const filesCalled = (name: string, variable: string) => {
    const within = (folder: string) => [join(folder, `${name}.json`), join(folder, `${name}.jsonc`)]
    return [...within(paths.globalConfigDir), ...named(variable), ...[...project, ...configFolders].flatMap(within)]
  }

  function add(source: string, read: () => string, via?: "tui"): void {
    found.sources.push(source)
    try {
      const text = read()
      if (!via) found.agents.push(...agentsIn(text))
      const lists = parseLists(text)
      for (const key of ["plugin", "plugins"] as const)
        found.entries.push(...(lists?.[key] ?? []).map((entry) => ({ ...entry, source, via: via ?? key })))
    } catch (error) {
      const cause = `OpenCode's config in ${source} cannot be read: ${describeError(error)}.`
      found.findings.push(problem(cause, "Correct that. Until then, the plugins that it lists cannot be checked."))
    }
  }
  function addFiles(files: string[], via?: "tui"): void {
    for (const file of new Set(files)) if (existsSync(file)) add(file, () => readText(file), via)
  }

  addFiles([join(paths.globalConfigDir, "config.json"), ...filesCalled("opencode", "OPENCODE_CONFIG")])
  const inline = env.OPENCODE_CONFIG_CONTENT
  if (inline) add("OPENCODE_CONFIG_CONTENT", () => inline)
  addFiles(filesCalled("tui", "OPENCODE_TUI_CONFIG"), "tui")
  for (const folder of folders)
    found.entries.push(...pluginsIn(join(folder, "plugin")), ...pluginsIn(join(folder, "plugins")))
  return found
}

/** V2's key is `agents`. Both hosts read V1's `agent`, and the older `mode`. */
function agentsIn(text: string): string[] {
  const config: unknown = parse(text)
  return ["agents", "agent", "mode"].flatMap((key) => Object.keys(Object(Reflect.get(Object(config), key))))
}

function pluginsIn(folder: string): PluginEntry[] {
  try {
    return readdirSync(folder)
      .map((name) => join(folder, name))
      .filter((path) => /\.[jt]s$/.test(path) || existsSync(join(path, "package.json")))
      .map((spec) => ({ spec, source: folder, via: "folder" }))
  } catch {
    // The host cannot list this folder either, so it loads no plugin from it.
    return []
  }
}
