// The host versions that a run uses, and where their binaries are.
import { existsSync } from "node:fs"
import { join } from "node:path"
import manifest from "../package.json"
import { CHECKOUT } from "../support/files.ts"
import { v1 } from "./v1.ts"
import { v2 } from "./v2.ts"

const versionsIn = (packages: object) => Object.keys(packages).map((alias) => alias.replace("opencode-", ""))

const findBinary = (version: string) =>
  ["opencode.exe", "opencode"]
    .map((name) => join(CHECKOUT, "sandbox/node_modules", `opencode-${version}`, "bin", name))
    .find(existsSync)

export const driverFor = (version: string) => (version.startsWith("1.") ? v1 : v2)

/** The newest that are published for every system. */
export const PORTABLE_VERSIONS = versionsIn(manifest.dependencies)

/** A newer one that is published only for some systems takes its place where npm has installed it. */
export const CURRENT_VERSIONS = PORTABLE_VERSIONS.map(
  (portable) =>
    versionsIn(manifest.optionalDependencies).find(
      (newer) => driverFor(newer) === driverFor(portable) && findBinary(newer),
    ) ?? portable,
)

export const VERSIONS = process.env.COMPANION_HOSTS?.match(/[^\s,]+/g) ?? CURRENT_VERSIONS

export function binaryOf(version: string) {
  const binary = findBinary(version)
  if (binary) return binary
  throw new Error(`OpenCode ${version} is not installed. Run: COMPANION_HOSTS=${version} node scripts/setup.mjs`)
}
