// A throwaway home for a host, and the environment that keeps the host inside it and on loopback.
import { cpSync, writeFileSync } from "node:fs"
import { delimiter, join } from "node:path"
import { type InstallMethod, pluginSpec } from "../install/package.ts"
import { registryUrl } from "../install/registry.ts"
import { writeFiles } from "../support/files.ts"
import { once } from "../support/once.ts"
import { run, scratchFolder } from "../support/scratch.ts"
import { deadEndUrl } from "./dead-end.ts"
import { binaryOf, driverFor } from "./versions.ts"

export const PASSWORD = crypto.randomUUID()

/** A folder that brings another plugin and its settings into every host's global config. */
const BESIDE = process.env.COMPANION_BESIDE

const DISABLED = ["AUTOUPDATE", "MODELS_FETCH", "FREE_MODELS", "LSP_DOWNLOAD", "DEFAULT_PLUGINS"]

/** Holds a `systemd-inhibit` that only becomes its command. The real one may be missing or refused, or hold the machine awake. */
const standIns = once(() => {
  const folder = scratchFolder("stand-ins")
  writeFileSync(join(folder, "systemd-inhibit"), '#!/bin/sh\nfor last; do :; done\nexec "$last"\n', { mode: 0o755 })
  return folder
})

export const environment = (home: string): Record<string, string> => ({
  PATH: standIns() + delimiter + process.env.PATH,
  HOME: home,
  TMPDIR: join(home, "tmp"),
  SHELL: "/bin/sh",
  OPENCODE_SERVER_PASSWORD: PASSWORD,
  OPENCODE_PASSWORD: PASSWORD,
  ...Object.fromEntries(DISABLED.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])),
  // An empty catalogue: V1 spends a second on its built-in one for every project.
  OPENCODE_MODELS_PATH: join(home, "models.json"),
  AWS_EC2_METADATA_DISABLED: "true",
  npm_config_registry: registryUrl(),
  npm_config_audit: "false",
  HTTP_PROXY: deadEndUrl(),
  HTTPS_PROXY: deadEndUrl(),
  NO_PROXY: "127.0.0.1,localhost",
})

function bareHome(version: string) {
  const driver = driverFor(version)
  const home = scratchFolder(`home-${version}`)
  writeFiles(home, { "tmp/.keep": "", "models.json": {} })
  writeFiles(join(home, ".config/opencode"), { ...driver.configFolderFiles, "opencode.json": driver.globalConfig() })
  if (BESIDE) cpSync(BESIDE, join(home, ".config/opencode"), { recursive: true })
  return home
}

/** The host's own installer runs once for each version and method. */
const installedHome = once(async (version: string, method: InstallMethod) => {
  const home = bareHome(version)
  const args = driverFor(version).installArgs(await pluginSpec(method))
  await run([binaryOf(version), ...args], { cwd: home, env: environment(home) })
  return home
})

/** A fresh home that holds what the host's installer wrote, or no plugin at all. */
export async function createHome(version: string, install: InstallMethod | "none") {
  const home = bareHome(version)
  if (install === "none") return home
  const installed = await installedHome(version, install)
  for (const folder of [".config", ".cache"]) {
    cpSync(join(installed, folder), join(home, folder), { recursive: true, verbatimSymlinks: true })
  }
  return home
}
