// Reads the config and starts each enabled feature on a Host. A feature that is off is never imported.
import { join } from "node:path"
import { loadConfig } from "./config/load.ts"
import { LOOSENING_FIX } from "./config/loosening.ts"
import { featureSwitches } from "./config/schema.ts"
import type { Activity } from "./contracts/activity.ts"
import type { Host } from "./contracts/host.ts"
import type { Companion } from "./contracts/plugin.ts"
import type { QuestionDesk } from "./features/smart-questions/index.ts"
import { createBoundary, createFeed } from "./support/boundary.ts"
import { createLog } from "./support/log.ts"
import { projectPaths } from "./support/paths.ts"
import { createTuiLink, type Shown } from "./tui-link.ts"

const MAX_PROBLEMS = 100

export function createCompanion(directory: string, options: unknown): Companion {
  const paths = projectPaths(directory)
  const readConfig = () => loadConfig({ paths, options, env: process.env })
  const { config, problems, loosenings, olderConfigDir } = readConfig()
  const log = createLog({ file: join(paths.dataDir, "companion.log"), debugFile: config.debugLog })
  const boundary = createBoundary(log)
  const lifetime = new AbortController()

  const told = new Set<string>()
  let desk: QuestionDesk | undefined
  let history: Shown["history"]
  let tui: ReturnType<typeof createTuiLink> | undefined

  function tellUser(problem: string) {
    if (told.has(problem) || told.size >= MAX_PROBLEMS) return
    told.add(problem)
    log.warn(problem)
    tui?.publish()
  }

  function stillEnabled() {
    const now = readConfig()
    for (const problem of now.problems) tellUser(problem.message)
    return now.config.smartQuestions.enabled
  }

  async function start(host: Host) {
    const link = createTuiLink(host.tui, boundary, () => ({
      desk,
      problems: told,
      text: config.smartQuestions.uiText,
      features: featureSwitches(config),
      history,
    }))
    tui = link
    for (const problem of problems) tellUser(problem.message)
    await boundary("comparing the project's settings with the user's", () => {
      for (const cause of loosenings()) tellUser(`${cause} ${LOOSENING_FIX}`)
    })
    const activity = createFeed<Activity>(boundary, "recording activity")
    const shared = { host, paths, activity, log, tellUser, shutdown: lifetime.signal }

    if (config.smartQuestions.enabled) {
      await boundary("starting smart questions", async () => {
        const { startSmartQuestions } = await import("./features/smart-questions/index.ts")
        desk = startSmartQuestions({
          ...shared,
          settings: config.smartQuestions,
          stillEnabled,
          olderConfigDir,
          tuiAttached: link.attached,
          tuiCutOff: link.cutOff,
        })
        desk.onChange(link.publish)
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
        history = startTelemetry({ ...shared, settings: config.adaptiveTelemetry })
      })
    }
    await boundary("opening the TUI channel", link.open)
  }

  async function stop() {
    lifetime.abort()
    // Stopping closed every panel, and the channel is about to go.
    await tui?.sent()
  }

  return { log, boundary, shutdown: lifetime.signal, start, stop }
}
