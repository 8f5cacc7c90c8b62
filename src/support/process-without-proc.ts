// Asks macOS and Windows, through their own programs, what Linux tells in /proc.
import { spawnSync } from "./builtins.ts"
import { expiringMap } from "./expiring.ts"

const MAX_WAIT_MS = 5000
/** A state and the time since the start, as in `S+ 2-03:04:05` or `R 04:05`. */
const PS_LINE = /^(\S+) +(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+)$/

/** One report asks about the same host for each of its sessions. */
const starts = expiringMap<{ at?: number }>({ max: 100, ttlMs: 10_000 })

/** An id that lasts until the Mac restarts. Undefined on any other system. */
export const bootOfMac = () =>
  process.platform === "darwin" ? outputOf("/usr/sbin/sysctl", "-n", "kern.bootsessionuuid") : undefined

/** Infinity for a process that has ended, but that its parent has yet to collect. Undefined when there is no telling. */
export function startedAt(pid: number): number | undefined {
  if (!starts.has(`${pid}`)) starts.set(`${pid}`, { at: process.platform === "win32" ? askWindows(pid) : askPs(pid) })
  return starts.get(`${pid}`)?.at
}

function askPs(pid: number): number | undefined {
  const line = outputOf("/bin/ps", "-o", "stat=", "-o", "etime=", "-p", `${pid}`)
  const [, state, ...elapsed] = line?.match(PS_LINE) ?? []
  if (!state) return undefined
  const [days = 0, hours = 0, minutes = 0, seconds = 0] = elapsed.map((part) => Number(part ?? 0))
  return state.startsWith("Z") ? Infinity : Date.now() - (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000
}

export const commandLineWithoutProc = (pid: number) =>
  process.platform === "win32" ? windowsProcess(pid, "CommandLine") : outputOf("/bin/ps", "-o", "args=", "-p", `${pid}`)

const askWindows = (pid: number) =>
  Date.parse(windowsProcess(pid, "CreationDate.ToUniversalTime().ToString('o')") ?? "") || undefined

function windowsProcess(pid: number, property: string): string | undefined {
  // In full, since Windows would look for the program in the project's folder first.
  const powerShell = `${process.env.SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`
  // Unlike `Get-Process`, this also answers for another user's process.
  const script = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').${property}`
  return outputOf(powerShell, "-NoProfile", "-NonInteractive", "-Command", script)
}

function outputOf(program: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { stdio: "pipe", timeout: MAX_WAIT_MS, windowsHide: true })
  return (status === 0 && String(stdout).trim()) || undefined
}
