// Reads the config, and starts the core and each enabled feature on a Host.
import { setMaxListeners } from "node:events"
import { join } from "node:path"
import { awaySetup } from "../config/away.ts"
import { loadConfig } from "../config/load.ts"
import { LOOSENING_FIX } from "../config/loosening.ts"
import { FEATURES, featureSwitches } from "../config/schema.ts"
import { createCore } from "../core/create.ts"
import { projectPaths } from "../core/paths.ts"
import type { Host } from "../port/host.ts"
import { parseModel } from "../port/model-name.ts"
import type { ModelRef } from "../port/sessions.ts"
import type { Companion } from "../port/plugin.ts"
import { createBoundary } from "../support/boundary.ts"
import { isDiskFull } from "../support/full-disk.ts"
import { createLog } from "../support/log.ts"
import { VERSION } from "../support/version.ts"
import { startFeature } from "./features.ts"
import { replaceInstance } from "./instances.ts"

const RECENT_ROOTS = 5

export function createCompanion(directory: string, options: unknown): Companion {
  const paths = projectPaths(directory)
  const load = () => loadConfig({ paths, options, env: process.env })
  const loaded = load()
  const { config, problems, loosenings } = loaded
  const log = createLog({ file: join(paths.dataDir, "companion.log"), debugFile: config.debugLog })
  const boundary = createBoundary(log)
  const lifetime = new AbortController()
  const shutdown = lifetime.signal
  // Node prints a warning at the eleventh listener, and the features together have more.
  setMaxListeners(0, shutdown)

  async function start(host: Host) {
    const features = featureSwitches(config)
    const tuiSettings = { text: config.smartQuestions.uiText, features }
    const { awayConfig, awayProblem } = awaySetup(loaded)
    const canBeAway = awayConfig !== "unavailable"
    /** A mistake made since the start must not pass for the removal of the check. */
    function latest() {
      const now = load()
      return awaySetup(now).awayProblem ? loaded : now
    }
    const core = createCore({
      host,
      paths,
      tuiSettings,
      stallMs: config.taskGuard.stallMs,
      storeText: config.adaptiveTelemetry.storeText,
      savesText: config.adaptiveTelemetry.storeText && features.adaptiveTelemetry === true,
      replaced: replaceInstance(paths.directory, shutdown),
      secondOpinionModel: config.smartQuestions.secondOpinionModel,
      draftFolders: config.smartQuestions,
      awayConfig,
      awayProblem,
      configuredCheck: () => latest().config.awayMode.check,
      async summariseAway(isAway) {
        const { summariseAway, modelsOfNight } = await import("../away-summary/index.ts")
        const named = modelsOfNight(paths, config).flatMap((name) => parseModel(name) ?? [])
        const free = await boundary("looking up prices", () => host.model.withoutPrice([...modelsInUse(), ...named]))
        const unpriced = [...new Set(free?.map(({ provider, id }) => `${provider}/${id}`))]
        return summariseAway({ paths, env: process.env, config, latest: latest(), isAway, unpriced })
      },
      log,
      boundary,
      shutdown,
    })

    function modelsInUse(): ModelRef[] {
      return core.roots
        .all()
        .slice(0, RECENT_ROOTS)
        .flatMap(({ record }) => host.calls.latestModel(record.id) ?? [])
    }

    function readAgain() {
      const now = load()
      for (const { message } of now.problems) core.tellUser(message)
      return now.config
    }

    for (const { message } of problems) core.tellUser(message)
    await boundary("comparing the project's settings with the user's", () => {
      for (const cause of loosenings()) core.tellUser(`${cause} ${LOOSENING_FIX}`)
    })
    const enabled = FEATURES.filter((name) => features[name])
    log.debug(`starting ${VERSION} in ${paths.directory} with ${enabled.join(", ") || "no feature"}`)
    // Away mode stands by while it is off, since a command can switch it on at any time.
    for (const name of FEATURES.filter((each) => (each === "awayMode" ? canBeAway : enabled.includes(each))))
      await boundary(`starting ${name}`, () => startFeature(name, core, config, readAgain))
    core.openRecords()
    await boundary("opening the TUI channel", core.tui.open)

    return async function stop() {
      lifetime.abort()
      // Aborting closed every panel. The TUI must hear of that before the channel closes.
      await core.tui.sent()
    }
  }

  return { log, boundary, shutdown, isDiskFull: () => isDiskFull(join(paths.dataDir, "../..")), start }
}
