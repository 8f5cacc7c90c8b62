// src/cli/doctor/host-version.ts
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var MAX_WAIT_MS = 30000;
var FOLDER_VARIABLES = [
  "XDG_CONFIG_HOME",
  "XDG_DATA_HOME",
  "XDG_CACHE_HOME",
  "XDG_STATE_HOME",
  "TMPDIR",
  "TEMP",
  "TMP"
];
var [COMMAND, ...ARGUMENTS] = process.platform === "win32" ? ["cmd.exe", "/d", "/c", "opencode --version"] : ["opencode", "--version"];
function hostVersion(env) {
  let scratch;
  try {
    scratch = mkdtempSync(join(tmpdir(), "companion-doctor-"));
    const { stdout } = spawnSync(COMMAND, ARGUMENTS, {
      cwd: scratch,
      env: { ...env, ...Object.fromEntries(FOLDER_VARIABLES.map((name) => [name, scratch])) },
      encoding: "utf8",
      timeout: MAX_WAIT_MS
    });
    return stdout?.match(/\d+\.\d+\.\d+/)?.[0];
  } catch {
    return;
  } finally {
    if (scratch)
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

export { hostVersion };
