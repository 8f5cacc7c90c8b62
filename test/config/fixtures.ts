// Loads the config of a throwaway home that holds a git project named `app`.
import { join } from "node:path"
import { loadConfig } from "../../src/config/load.ts"
import { FEATURES } from "../../src/config/schema.ts"
import { projectPaths } from "../../src/core/paths.ts"
import { scratchFolders } from "../scratch.ts"

export const PROJECT = "app/.opencode/companion.json"
export const LOCAL = "app/.opencode/companion.local.json"
export const GLOBAL = ".config/opencode/companion.json"

export function configLoader() {
  const scratch = scratchFolders()
  return (files = {}, { options = undefined, env = {}, cwd = "app", prepare = (_home) => {} } = {}) => {
    const home = scratch({ "app/.git/HEAD": "", "app/.opencode/.keep": "", ...files })
    prepare(home)
    const paths = projectPaths(join(home, cwd), { HOME: home })
    const loaded = loadConfig({ paths, options, env: { HOME: home, ...env } })
    return { ...loaded, home, paths, off: FEATURES.filter((feature) => !loaded.config[feature].enabled) }
  }
}
