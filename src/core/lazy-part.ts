// Loads a part of a feature that start-up leaves out.
import { after } from "../support/timers.ts"
import type { Core } from "./feature.ts"

/** Start-up is over by then. Waiting for the first use would give an update all night to replace the files. */
const LOAD_AFTER_MS = 3000

/** Gives a function that resolves to the part. It is loaded at the first call, or soon after the start. */
export function lazyPart<Part>(
  { tellUser, log, shutdown }: Pick<Core, "tellUser" | "log" | "shutdown">,
  feature: string,
  load: () => Promise<Part>,
): () => Promise<Part> {
  const loadOrTell = () =>
    load().catch((error: unknown) => {
      tellUser(`${feature} cannot load its code, and does nothing. If the plugin was updated, restart OpenCode.`)
      throw error
    })
  const loadEarly = () =>
    loadOrTell().then(
      () => log.debug(`${feature} is fully loaded`),
      (error: unknown) => log.warn(`${feature} failed to load`, error),
    )
  after(shutdown, LOAD_AFTER_MS, loadEarly)
  return loadOrTell
}
