// The plugin as a host adapter receives it: configured for one directory, but not yet started.
import type { Boundary } from "../support/boundary.ts"
import type { Log } from "../support/log.ts"
import type { Host } from "./host.ts"

export const PLUGIN_ID = "companion"

/** The prefix of any text that we add to the result of a host's tool. */
export const TEXT_PREFIX = "[companion]"

export interface Companion {
  log: Log
  boundary: Boundary
  shutdown: AbortSignal
  /** The one that holds the host's database. */
  isDiskFull(): boolean
  /** Never rejects. Resolves once every feature has subscribed, to a function that stops the plugin. */
  start(host: Host): Promise<() => Promise<void>>
}
