// A run leaves no process and no folder behind, however it ends.
import { expect, test } from "bun:test"
import { existsSync } from "node:fs"
import { start } from "./scratch.ts"
import { PATIENCE_MS, until } from "./until.ts"

const RUN = `
  import { scratchFolder, start } from "./scratch.ts"
  import { until } from "./until.ts"
  const folder = scratchFolder("run")
  const { printed } = start(["sh", "-c", "sleep 600 & echo $!; wait"], { cwd: folder })
  console.log(JSON.stringify({ folder, grandchild: await until(() => printed.stdout.trim()) }))
`

/** A zombie has ended; a container may have no init to collect it. */
const isRunning = (pid: string) => /^\s*[^Z\s]/.test(Bun.spawnSync(["ps", "-o", "stat=", "-p", pid]).stdout.toString())

test.each(["SIGINT", "SIGKILL"] as const)(
  "a run that gets %s is cleaned up",
  async (signal) => {
    const { child, printed } = start([process.execPath, "--eval", RUN], { cwd: import.meta.dir })
    const { folder, grandchild } = JSON.parse(await until(() => printed.stdout))
    expect([existsSync(folder), isRunning(grandchild)]).toEqual([true, true])

    child.kill(signal)
    await until(() => !existsSync(folder) && !isRunning(grandchild))
  },
  2 * PATIENCE_MS,
)
