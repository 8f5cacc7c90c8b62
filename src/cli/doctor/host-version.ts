// Asks the `opencode` on the PATH which version it is.
import { spawnSync } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import type { Environment } from "../../core/paths.ts"

const MAX_WAIT_MS = 30_000
const FOLDER_VARIABLES = [
  "XDG_CONFIG_HOME",
  "XDG_DATA_HOME",
  "XDG_CACHE_HOME",
  "XDG_STATE_HOME",
  "TMPDIR",
  "TEMP",
  "TMP",
]
// On Windows npm installs it as opencode.cmd, which only the shell can start.
const [COMMAND, ...ARGUMENTS] =
  process.platform === "win32" ? ["cmd.exe", "/d", "/c", "opencode --version"] : ["opencode", "--version"]

/** Undefined when there is no `opencode` on the PATH, or it prints no version. */
export function hostVersion(env: Environment): string | undefined {
  let scratch: string | undefined
  try {
    // OpenCode creates its folders even for `--version`, and the doctor must leave no files behind.
    scratch = mkdtempSync(join(tmpdir(), "companion-doctor-"))
    const { stdout } = spawnSync(COMMAND, ARGUMENTS, {
      cwd: scratch,
      env: { ...env, ...Object.fromEntries(FOLDER_VARIABLES.map((name) => [name, scratch])) },
      encoding: "utf8",
      timeout: MAX_WAIT_MS,
    })
    return stdout?.match(/\d+\.\d+\.\d+/)?.[0]
  } catch {
    return undefined
  } finally {
    // Windows keeps a folder locked for a moment after a process has worked in it.
    if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
  }
}
