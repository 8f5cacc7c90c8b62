// What every feature is started with.
import type { Log } from "../support/log.ts"
import type { ProjectPaths } from "../support/paths.ts"
import type { ActivityFeed } from "./activity.ts"
import type { Host } from "./host.ts"

export interface FeatureContext<Settings> {
  host: Host
  settings: Settings
  paths: ProjectPaths
  activity: ActivityFeed
  log: Log
  /** Logs a problem and shows it to the user. The same text is told only once. */
  tellUser(problem: string): void
  /** Aborts when the host unloads the plugin. A host that is killed gives no such warning. */
  shutdown: AbortSignal
}
