// Finds the running OpenCode processes that may serve this project. It reads /proc, so it finds none outside Linux.
import { readFileSync, readlinkSync } from "node:fs"
import { uptime } from "node:os"
import { basename, join, sep } from "node:path"
import * as v from "valibot"
import { type Environment, homeFolder, type ProjectPaths } from "../../core/paths.ts"
import { attempt, pathsIn } from "./attempt.ts"

export interface RunningHost {
  pid: number
  startedAt: number
  /** V2's background service, which goes on when the TUI is closed. */
  isService: boolean
}

/** Linux gives a process's start in hundredths of a second since boot. */
const MS_PER_TICK = 10
const Service = v.pipe(v.string(), v.parseJson(), v.object({ pid: v.number() }))

/** Those that were started inside the project, and V2's service. */
export function runningHosts({ root }: ProjectPaths, env: Environment): RunningHost[] {
  const serviceFile = join(env.XDG_STATE_HOME || join(homeFolder(env), ".local/state"), "opencode/service.json")
  const servicePid = attempt(() => v.parse(Service, readFileSync(serviceFile, "utf8")).pid)
  // Read in this order and rounded up, so that no process seems older than it is.
  const upMs = uptime() * 1000
  const bootedAt = Date.now() - upMs + 2 * MS_PER_TICK

  return pathsIn("/proc").flatMap((folder) => {
    const pid = Number(basename(folder))
    const stat = Number.isInteger(pid) ? attempt(() => readFileSync(join(folder, "stat"), "utf8")) : undefined
    const fields = stat?.match(/^\d+ \(\.?opencode(?:\.exe)?\) (.*)/)?.[1]?.split(" ")
    // A process that has ended has no working directory, and another user's does not show it.
    const directory = fields && attempt(() => readlinkSync(join(folder, "cwd")))
    const isService = pid === servicePid
    if (!directory || !(isService || (directory + sep).startsWith(root + sep))) return []
    return { pid, isService, startedAt: bootedAt + Number(fields[19]) * MS_PER_TICK }
  })
}
