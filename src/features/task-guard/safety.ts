// Tells which settings of the task guard are looser (less strict) than others.
import type { TaskGuardSettings as Settings } from "./settings.ts"

/** Any other model counts, because its provider receives the subagent's whole history. */
export const looserTaskGuardSettings = (settings: Settings, than: Settings): "finalizerModel"[] =>
  settings.enabled && settings.finalizerModel !== than.finalizerModel ? ["finalizerModel"] : []
