// Loads the config of a throwaway home that holds a git project named `app`.
import { join } from "node:path"
import { awaySetup } from "../../src/config/away.ts"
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
    // Away mode stands by until it is switched on, so only a mistake takes it out of use.
    const isOff = (feature) =>
      feature === "awayMode" ? awaySetup(loaded).awayConfig === "unavailable" : !loaded.config[feature].enabled
    return { ...loaded, home, paths, off: FEATURES.filter(isOff) }
  }
}
