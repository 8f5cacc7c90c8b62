// A `companion.local.json` that git tracks came with the project, so it does not count as the user's own.
import { basename, dirname } from "node:path"
import { spawnSync } from "../support/builtins.ts"

const GIT_TIMEOUT_MS = 2000

export const isTracked = (file: string) => askGit(file) === 0

/** Not simply the opposite: outside a repository, or when git fails, there is no telling where the file came from. */
export const isKnownToBeUntracked = (file: string) => askGit(file) === 1

function askGit(file: string): number | null {
  // On most Macs and on Windows, the file is found whatever its case.
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", `:(icase)${basename(file)}`]
  return spawnSync("git", args, { cwd: dirname(file), stdio: "ignore", timeout: GIT_TIMEOUT_MS }).status
}
