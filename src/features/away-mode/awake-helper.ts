// Runs the system's own program that holds off sleep. It lasts until its input closes, which also happens when this
// process is killed.
import { existsSync } from "node:fs"
import { basename, dirname, isAbsolute, join } from "node:path"
import { spawn } from "../../support/builtins.ts"
import { errorCode, shorten, terminalSafe } from "../../support/text.ts"

const SHOWN_OUTPUT_CHARS = 200
/** All that a helper gets of the host's environment, which holds passwords and keys. PowerShell compiles in `TEMP`. */
const VARIABLES = ["SystemRoot", "TEMP", "TMP", "DBUS_SYSTEM_BUS_ADDRESS"]

const WINDOWS_SCRIPT = [
  "$ErrorActionPreference = 'Stop'",
  `Add-Type -Namespace Companion -Name Power -MemberDefinition '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint flags);'`,
  // ES_CONTINUOUS | ES_SYSTEM_REQUIRED. PowerShell would read 0x80000001 as a negative number.
  "if ([Companion.Power]::SetThreadExecutionState(2147483649) -eq 0) { exit 1 }",
  "[Console]::In.ReadToEnd()",
].join("; ")

type Command = [program: string, ...args: string[]]

/** Resolves once `until` aborts, or sooner with the reason why nothing keeps the machine awake. */
export async function runAwakeHelper(until: AbortSignal, projectFolders: string[]): Promise<string | undefined> {
  let cause = "systemd-inhibit is not on the PATH"
  for (const command of commandsToTry(projectFolders)) if (!until.aborted) cause = await run(command, until)
  return until.aborted ? undefined : cause
}

/** Each program is named in full, so that no file of the project can take its place. */
function commandsToTry(projectFolders: string[]): Command[] {
  if (process.platform === "darwin") return [["/usr/bin/caffeinate", "-i", "/bin/cat"]]
  if (process.platform === "win32") {
    const powerShell = `${process.env.SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`
    return [[powerShell, "-NoProfile", "-NonInteractive", "-Command", WINDOWS_SCRIPT]]
  }
  // Not every Linux has these in /usr/bin.
  const find = (name: string) =>
    (process.env.PATH ?? "")
      .split(":")
      .map((folder) => join(folder, name))
      .find((file) => isAbsolute(file) && !projectFolders.some((own) => file.startsWith(`${own}/`)) && existsSync(file))
  const inhibit = find("systemd-inhibit")
  if (!inhibit) return []
  const rest = ["--mode=block", "--who=OpenCode", "--why=Away mode has work under way", find("cat") ?? "/bin/cat"]
  // Over SSH, a lock on sleep is usually refused and one on idleness is not.
  return ["sleep", "idle"].map((what) => [inhibit, `--what=${what}`, ...rest])
}

/** Resolves with how it ended. */
function run([program, ...args]: Command, until: AbortSignal): Promise<string> {
  return new Promise<string>((resolve, reject) => {
    const child = spawn(program, args, {
      cwd: dirname(program),
      env: Object.fromEntries(VARIABLES.map((name) => [name, process.env[name]])),
      stdio: ["pipe", "ignore", "pipe"],
      // Away from the host's terminal, where it could ask for a password. A detached PowerShell does not run.
      detached: process.platform !== "win32",
      windowsHide: true,
    })
    const { stdin, stderr } = child
    for (const handle of [child, stdin, stderr])
      if (handle && "unref" in handle && typeof handle.unref === "function") handle.unref()
    stdin?.on("error", () => {})
    until.addEventListener("abort", () => stdin?.end())
    let errors = ""
    stderr?.setEncoding("utf8").on("data", (text: string) => (errors = shorten(errors + text, SHOWN_OUTPUT_CHARS)))
    child.on("error", reject).on("close", (code, signal) => {
      const said = terminalSafe(errors).trim()
      resolve(`${basename(program)} ended with ${signal ?? `exit code ${code}`}${said && ` (${said})`}`)
    })
  }).catch((error: unknown) => `${basename(program)} could not start (${errorCode(error)})`)
}
