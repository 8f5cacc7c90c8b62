// The settings that keep text private. Once the user has switched one off, no project can switch it back on.
import { join, resolve } from "node:path"
import { documentOf } from "./document.ts"
import { optionsIn, textOrNothing } from "./host-entries.ts"
import { type Assignment, interpret } from "./interpret.ts"
import type { Layer, Sources } from "./layers.ts"
import { isKnownToBeUntracked } from "./tracked.ts"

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

/** Where it is not known whether a value came with the project, it counts only toward privacy. */
function isUsersOwn({ layer, value, place }: LayerAssignment): boolean {
  if (layer === "local") return value === false || isKnownToBeUntracked(place.source)
  return layer === "global" || (layer === "options" && value === false)
}

/** A project that lists the plugin too hides the options in the user's own OpenCode config from it. */
function privacyInGlobalOptions(sources: Sources): LayerAssignment[] {
  return usersHostConfigs(sources)
    .filter(({ text }) => MENTIONS_ONE.test(text))
    .flatMap(({ source, text }) =>
      optionsIn(text).flatMap((options) => interpret({ name: "options", source }, documentOf(options))),
    )
    .flatMap((entry) => ("value" in entry && entry.value === false ? [{ ...entry, layer: "options" } as const] : []))
}

function usersHostConfigs({ paths, env }: Sources) {
  const named = (path: string | undefined) => (path ? [resolve(paths.directory, path)] : [])
  const files = [paths.globalConfigDir, ...named(env.OPENCODE_CONFIG_DIR)]
    .flatMap((folder) => ["config.json", "opencode.json", "opencode.jsonc"].map((name) => join(folder, name)))
    .concat(named(env.OPENCODE_CONFIG))
  return [
    ...files.map((source) => ({ source, text: textOrNothing(source) })),
    { source: "OPENCODE_CONFIG_CONTENT", text: env.OPENCODE_CONFIG_CONTENT ?? "" },
  ]
}
