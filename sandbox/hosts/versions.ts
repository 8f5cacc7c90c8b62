// The host versions that a run uses, and where their binaries are.
import { existsSync } from "node:fs"
import { join } from "node:path"
import manifest from "../package.json"
import { CHECKOUT } from "../support/files.ts"
import { v1 } from "./v1.ts"
import { v2 } from "./v2.ts"

export const CURRENT_VERSIONS = Object.keys(manifest.dependencies).map((alias) => alias.replace("opencode-", ""))

export const VERSIONS = process.env.COMPANION_HOSTS?.match(/[^\s,]+/g) ?? CURRENT_VERSIONS

export const driverFor = (version: string) => (version.startsWith("1.") ? v1 : v2)

export function binaryOf(version: string) {
  const binary = join(CHECKOUT, "sandbox/node_modules", `opencode-${version}`, "bin/opencode.exe")
  if (existsSync(binary)) return binary
  throw new Error(`OpenCode ${version} is not installed. Run: COMPANION_HOSTS=${version} node scripts/setup.mjs`)
}
