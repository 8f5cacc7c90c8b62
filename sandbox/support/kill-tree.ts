// Ends a process and all that it started. Hosts give each shell its own process group, so one signal is not enough.
import { execFileSync } from "node:child_process"

export function killTree(root: number) {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" })
  const rows = Array.from(table.matchAll(/(\d+) +(\d+)/g), (row) => ({ pid: Number(row[1]), parent: Number(row[2]) }))
  const tree = (pid: number): number[] => [
    pid,
    ...rows.filter((row) => row.parent === pid).flatMap((row) => tree(row.pid)),
  ]
  for (const pid of tree(root)) {
    try {
      process.kill(pid, "SIGKILL")
    } catch {
      // It ended by itself in the meantime.
    }
  }
}
