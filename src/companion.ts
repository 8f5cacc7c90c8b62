// Reads the config and starts each enabled feature on a Host. A feature that is off is never imported.
import { loadConfig } from "./config/load.ts"
import type { Activity } from "./contracts/activity.ts"
import type { Host } from "./contracts/host.ts"
import type { Companion } from "./contracts/plugin.ts"
import { createBoundary, createFeed } from "./support/boundary.ts"
import { createLog } from "./support/log.ts"
import { projectPaths } from "./support/paths.ts"
import { join } from "node:path"

export function createCompanion(directory: string, options: unknown): Companion {
  const paths = projectPaths(directory)
  const readConfig = () => loadConfig({ paths, options, env: process.env })
  const { config, problems } = readConfig()
  const log = createLog({ file: join(paths.dataDir, "companion.log"), debugFile: config.debugLog })
  const boundary = createBoundary(log)
  const lifetime = new AbortController()

  const told = new Set<string>()
  function tellUser(problem: string) {
    if (told.has(problem)) return
    told.add(problem)
    log.warn(problem)
  }

  async function start(host: Host) {
    for (const problem of problems) tellUser(problem.message)
    const activity = createFeed<Activity>(boundary, "recording activity")
    const shared = { host, paths, activity, log, tellUser, shutdown: lifetime.signal }

    if (config.smartQuestions.enabled) {
      await boundary("starting smart questions", async () => {
        const { startSmartQuestions } = await import("./features/smart-questions/index.ts")
        startSmartQuestions({
          ...shared,
          settings: config.smartQuestions,
          stillEnabled: () => readConfig().config.smartQuestions.enabled,
          tuiGreeted: () => false,
        })
      })
    }
    if (config.taskGuard.enabled) {
      await boundary("starting task guard", async () => {
        const { startTaskGuard } = await import("./features/task-guard/index.ts")
        startTaskGuard({ ...shared, settings: config.taskGuard })
      })
    }
    if (config.adaptiveTelemetry.enabled) {
      await boundary("starting telemetry", async () => {
        const { startTelemetry } = await import("./features/adaptive-telemetry/index.ts")
        startTelemetry({ ...shared, settings: config.adaptiveTelemetry })
      })
    }
  }

  return { log, boundary, shutdown: lifetime.signal, start, stop: () => lifetime.abort() }
}
