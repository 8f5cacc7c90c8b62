// The settings that keep text private. Once the user has switched one off, no project can switch it back on.
import { join } from "node:path"
import { documentOf } from "./document.ts"
import { optionsIn } from "./host-entries.ts"
import { type Assignment, interpret } from "./interpret.ts"
import type { Layer, Sources } from "./layers.ts"
import { isTracked } from "./tracked.ts"

const PRIVATE_SETTINGS = ["adaptiveTelemetry.storeText", "notifications.details"]
const MENTIONS_ONE = /store.?text|details/i

export interface LayerAssignment extends Assignment {
  layer: Layer["name"]
}

/** Each `false` of the user's that must be applied again after `assignments`, with what it then overrules. */
export function privacyToRestore(assignments: LayerAssignment[], sources: Sources) {
  const all = assignments.toSpliced(
    assignments.findLastIndex(({ layer }) => layer === "global") + 1,
    0,
    ...privacyInGlobalOptions(sources),
  )
  return PRIVATE_SETTINGS.flatMap((setting) => {
    const ofSetting = all.filter(({ key }) => key === setting)
    const last = ofSetting.at(-1)
    // Checked first, so that git is asked only when there is a conflict.
    const isDisputed = ofSetting.some(({ value }) => value !== last?.value)
    const own = isDisputed ? ofSetting.findLast(isUsersOwn) : last
    return own?.value === false ? [{ own, overruled: last?.value ? last : undefined }] : []
  })
}

function isUsersOwn({ layer, value, place }: LayerAssignment): boolean {
  // A host does not say whether the plugin's options came with the project, so they count only toward privacy.
  if (layer === "options") return value === false
  return layer === "global" || (layer === "local" && !isTracked(place.source))
}

/** A project that lists the plugin too hides the options in the user's own `opencode.json` from it. */
function privacyInGlobalOptions({ paths }: Sources): LayerAssignment[] {
  return ["opencode.json", "opencode.jsonc"].flatMap((name) => {
    const source = join(paths.globalConfigDir, name)
    return optionsIn(source, MENTIONS_ONE)
      .flatMap((options) => interpret({ name: "options", source }, documentOf(options)))
      .flatMap((entry) => ("value" in entry && entry.value === false ? [{ ...entry, layer: "options" } as const] : []))
  })
}
