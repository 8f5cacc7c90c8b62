// Every feature, by its key in the config. Those with little to load at start are imported here, since a file of
// their own would take longer than their code. The others are imported only when they are on.
import type { Config, FeatureName } from "../config/schema.ts"
import type { Core, Feature } from "../core/feature.ts"
import { startAwayMode } from "../features/away-mode/index.ts"
import { startSmartQuestions } from "../features/smart-questions/index.ts"
import { startTaskGuard } from "../features/task-guard/index.ts"

type Loaders = { [Name in FeatureName]: () => Promise<Feature<Config[Name]>> }

const LOADERS: Loaders = {
  smartQuestions: async () => startSmartQuestions,
  taskGuard: async () => startTaskGuard,
  adaptiveTelemetry: async () => (await import("../features/adaptive-telemetry/index.ts")).startTelemetry,
  awayMode: async () => startAwayMode,
  notifications: async () => (await import("../features/notifications/index.ts")).startNotifications,
}

/** `readAgain` gives the config as it is by then. */
export async function startFeature<Name extends FeatureName>(
  name: Name,
  core: Core,
  config: Config,
  readAgain: () => Config,
) {
  const start = await LOADERS[name]()
  start({ ...core, settings: config[name], stillEnabled: () => readAgain()[name].enabled })
}
