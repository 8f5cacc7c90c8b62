// Ends a child process with its process group, or on Windows with its tree.
import type { ChildProcess } from "node:child_process"
import { spawnSync } from "./builtins.ts"

export function killWithChildren(child: ChildProcess): void {
  if (!child.pid) return
  try {
    // A negative id names a process group, which Windows does not have.
    if (process.platform !== "win32") process.kill(-child.pid, "SIGKILL")
    else
      spawnSync(`${process.env.SystemRoot}\\System32\\taskkill.exe`, ["/t", "/f", "/pid", `${child.pid}`], {
        windowsHide: true,
      })
  } catch {
    // It has just ended.
  }
  child.kill("SIGKILL")
}
