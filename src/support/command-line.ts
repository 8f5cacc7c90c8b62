// What another process was started with.
import { readFileSync } from "node:fs"
import { commandLineWithoutProc } from "./process-without-proc.ts"

/** Without the program's name. Empty when there is no telling. Without /proc, an argument with a space is split. */
export function argumentsOf(pid: number): string[] {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0").slice(1)
  } catch {
    // Windows quotes a program whose path has a space.
    return (commandLineWithoutProc(pid) ?? "")
      .replace(/^"[^"]*"/, "program")
      .split(/ +/)
      .slice(1)
  }
}
