// A process that outlives the run and cleans up after it. Its input closes however the run ends, even by SIGKILL.
import { rmSync } from "node:fs"
import { killTree } from "./kill-tree.ts"

const running = new Set<number>()
for await (const line of console) {
  const [event, pid] = line.split(" ")
  if (event === "started") running.add(Number(pid))
  if (event === "ended") running.delete(Number(pid))
}
running.forEach(killTree)
rmSync(process.argv[2]!, { recursive: true, force: true, maxRetries: 10 })
