// A `companion.local.json` that git tracks came with the project, so it does not count as the user's own.
import { basename, dirname } from "node:path"
import { spawnSync } from "../support/builtins.ts"

const GIT_TIMEOUT_MS = 2000

export function isTracked(file: string): boolean {
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", basename(file)]
  return spawnSync("git", args, { cwd: dirname(file), stdio: "ignore", timeout: GIT_TIMEOUT_MS }).status === 0
}
