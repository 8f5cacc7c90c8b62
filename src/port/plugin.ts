// What an adapter is handed: the plugin, configured for one directory and waiting for a Host.
import type { Boundary } from "../support/boundary.ts"
import type { Log } from "../support/log.ts"
import type { Host } from "./host.ts"

export const PLUGIN_ID = "companion"

/** Opens whatever we add to a host tool's result. */
export const TEXT_PREFIX = "[companion]"

export interface Companion {
  log: Log
  boundary: Boundary
  shutdown: AbortSignal
  /** Never rejects. Resolves, to the function that stops the plugin, once every feature has subscribed. */
  start(host: Host): Promise<() => Promise<void>>
}
