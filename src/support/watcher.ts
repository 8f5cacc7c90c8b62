// A small process that ends a command and all that the command started, once its own input closes. That also happens
// when the host is killed. It runs in the system's own shell, since a desktop app's program cannot run a script of ours.
import type { ChildProcess } from "node:child_process"
import { dirname } from "node:path"
import { spawn } from "./builtins.ts"

/**
 * `$1` is the command's process, which leads a group and a session, and `$2` names a variable that only it was given. A
 * process is the command's if it is in that group or session, has that variable, or descends from one that does. Each is
 * stopped before any is killed, so that none can start another unseen.
 */
const POSIX_SCRIPT = String.raw`
list() {
  if [ -r /proc/self/stat ]; then
    grep -lsF "$2=" /proc/[0-9]*/environ | awk -F/ '{ print $3, 0, "marked" }'
    cat /proc/[0-9]*/stat | awk '{ pid = $1; sub(/.*\) /, ""); print pid, $2, $3, $4 }'
  else
    ps -AEww -o pid= -o ppid= -o pgid= -o command= | awk -v name="$2" '{ print $1, $2, $3, index($0, name "=") ? "marked" : 0 }'
  fi | awk -v root="$1" '
    $2 { parent[$1] = $2 }
    $3 == root || $4 == root || /marked/ { own[$1] }
    END {
      do { grew = 0; for (pid in parent) if (!(pid in own) && parent[pid] in own) { own[pid]; grew = 1 } } while (grew)
      for (pid in own) print pid
    }' | sort
}
trap '' HUP INT TERM PIPE
echo
read -r _
kill -s STOP -- "-$1"
for _ in 1 2 3 4 5 6 7 8 9 10; do
  found=$(list "$@")
  [ "$found" = "$stopped" ] && break
  kill -s STOP $found
  stopped=$found
  all="$all $found"
done
kill -s KILL -- "-$1" $all`

/** Puts the command in a job, whose processes Windows ends when the job's holder does. */
const windowsScript = (pid: number) =>
  [
    "$ErrorActionPreference = 'Stop'",
    `Add-Type -Namespace Companion -Name Job -MemberDefinition '${[
      "IntPtr CreateJobObject(IntPtr attributes, string name)",
      "bool SetInformationJobObject(IntPtr job, int kind, byte[] limits, int length)",
      "bool AssignProcessToJobObject(IntPtr job, IntPtr process)",
    ]
      .map((signature) => `[DllImport("kernel32.dll")] public static extern ${signature};`)
      .join(" ")}'`,
    "$job = [Companion.Job]::CreateJobObject([IntPtr]::Zero, [NullString]::Value)",
    // JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE (0x2000) in its flags.
    "$limits = New-Object byte[] $(if ([IntPtr]::Size -eq 8) { 144 } else { 112 })",
    "$limits[17] = 0x20",
    "[void][Companion.Job]::SetInformationJobObject($job, 9, $limits, $limits.Length)",
    `[void][Companion.Job]::AssignProcessToJobObject($job, (Get-Process -Id ${pid}).Handle)`,
    "[Console]::Out.WriteLine()",
    "[Console]::In.ReadToEnd()",
  ].join("; ")

export function letHostExit(child: ChildProcess): void {
  for (const handle of [child, child.stdin, child.stdout])
    if (handle && "unref" in handle && typeof handle.unref === "function") handle.unref()
}

/** Neither promise rejects: without a watcher, the command still runs. */
export function startWatcher(pid: number, variable: string) {
  const { SystemRoot, TEMP, TMP, PATH = "" } = process.env
  const isWindows = process.platform === "win32"
  const program = isWindows ? `${SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe` : "/bin/sh"
  const args = isWindows
    ? ["-NoProfile", "-NonInteractive", "-Command", windowsScript(pid)]
    : ["-c", POSIX_SCRIPT, "companion-check-watcher", `${pid}`, variable]
  let watcher: ChildProcess | undefined
  const ended = new Promise((resolve) => {
    watcher = spawn(program, args, {
      cwd: dirname(program),
      // Not every Linux has its tools in /usr/bin. PowerShell compiles in `TEMP`.
      env: isWindows ? { SystemRoot, TEMP, TMP } : { PATH: `/usr/bin:/bin:${PATH}`, LC_ALL: "C" },
      stdio: ["pipe", "pipe", "ignore"],
      // Out of reach of a signal to the host's group. A detached PowerShell does not run.
      detached: !isWindows,
      windowsHide: true,
    })
    watcher.on("error", resolve).on("exit", resolve)
    watcher.stdin?.on("error", () => {})
    letHostExit(watcher)
  }).catch(() => {})
  return {
    ready: Promise.race([ended, new Promise((resolve) => watcher?.stdout?.once("data", resolve))]),
    async endAll(): Promise<void> {
      watcher?.stdin?.end()
      await ended
    },
  }
}
