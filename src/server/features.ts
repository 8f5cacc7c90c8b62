// Every feature, by its key in the config. One that is not started is never imported.
import type { Config, FeatureName } from "../config/schema.ts"
import type { Core, Feature } from "../core/feature.ts"

type Loaders = { [Name in FeatureName]: () => Promise<Feature<Config[Name]>> }

const LOADERS: Loaders = {
  smartQuestions: async () => (await import("../features/smart-questions/index.ts")).startSmartQuestions,
  taskGuard: async () => (await import("../features/task-guard/index.ts")).startTaskGuard,
  adaptiveTelemetry: async () => (await import("../features/adaptive-telemetry/index.ts")).startTelemetry,
  awayMode: async () => (await import("../features/away-mode/index.ts")).startAwayMode,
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
