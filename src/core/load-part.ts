// Loads a part of a feature that start-up has left for its first use.
import type { Core } from "./feature.ts"

/** The usual cause of a failure is an update that has replaced the plugin's files under a running host. */
export async function loadPart<Part>({ tellUser }: Pick<Core, "tellUser">, feature: string, loading: Promise<Part>) {
  try {
    return await loading
  } catch (error) {
    tellUser(`${feature} cannot load its code, and does nothing. If the plugin was updated, restart OpenCode.`)
    throw error
  }
}
