import {
  spawn,
  terminalSafe,
  errorCode,
  shorten
} from "./chunk-wzndqcbt.js";

// src/features/away-mode/awake-helper.ts
import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
var SHOWN_OUTPUT_CHARS = 200;
var VARIABLES = ["SystemRoot", "TEMP", "TMP", "DBUS_SYSTEM_BUS_ADDRESS"];
var WINDOWS_SCRIPT = [
  "$ErrorActionPreference = 'Stop'",
  `Add-Type -Namespace Companion -Name Power -MemberDefinition '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint flags);'`,
  "if ([Companion.Power]::SetThreadExecutionState(2147483649) -eq 0) { exit 1 }",
  "[Console]::In.ReadToEnd()"
].join("; ");
async function runAwakeHelper(until, projectFolders) {
  let cause = "systemd-inhibit is not on the PATH";
  for (const command of commandsToTry(projectFolders))
    if (!until.aborted)
      cause = await run(command, until);
  return until.aborted ? undefined : cause;
}
function commandsToTry(projectFolders) {
  if (process.platform === "darwin")
    return [["/usr/bin/caffeinate", "-i", "/bin/cat"]];
  if (process.platform === "win32") {
    const powerShell = `${process.env.SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
    return [[powerShell, "-NoProfile", "-NonInteractive", "-Command", WINDOWS_SCRIPT]];
  }
  const find = (name) => (process.env.PATH ?? "").split(":").map((folder) => join(folder, name)).find((file) => isAbsolute(file) && !projectFolders.some((own) => file.startsWith(`${own}/`)) && existsSync(file));
  const inhibit = find("systemd-inhibit");
  if (!inhibit)
    return [];
  const rest = ["--mode=block", "--who=OpenCode", "--why=Away mode has work under way", find("cat") ?? "/bin/cat"];
  return ["sleep", "idle"].map((what) => [inhibit, `--what=${what}`, ...rest]);
}
function run([program, ...args], until) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd: dirname(program),
      env: Object.fromEntries(VARIABLES.map((name) => [name, process.env[name]])),
      stdio: ["pipe", "ignore", "pipe"],
      detached: process.platform !== "win32",
      windowsHide: true
    });
    const { stdin, stderr } = child;
    for (const handle of [child, stdin, stderr])
      if (handle && "unref" in handle && typeof handle.unref === "function")
        handle.unref();
    stdin?.on("error", () => {});
    until.addEventListener("abort", () => stdin?.end());
    let errors = "";
    stderr?.setEncoding("utf8").on("data", (text) => errors = shorten(errors + text, SHOWN_OUTPUT_CHARS));
    child.on("error", reject).on("close", (code, signal) => {
      const said = terminalSafe(errors).trim();
      resolve(`${basename(program)} ended with ${signal ?? `exit code ${code}`}${said && ` (${said})`}`);
    });
  }).catch((error) => `${basename(program)} could not start (${errorCode(error)})`);
}
export {
  runAwakeHelper
};
