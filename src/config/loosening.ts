// Finds the safety settings that are less strict in the project's config than in the user's own.
import { join } from "node:path"
import { looserTelemetrySettings } from "../features/adaptive-telemetry/safety.ts"
import { looserAwaySettings } from "../features/away-mode/safety.ts"
import { looserNotificationSettings } from "../features/notifications/safety.ts"
import { looserSettings } from "../features/smart-questions/safety.ts"
import { looserTaskGuardSettings } from "../features/task-guard/safety.ts"
import { foldersDown } from "../core/paths.ts"
import { isDeepStrictEqual } from "../support/builtins.ts"
import { terminalSafe } from "../support/text.ts"
import { optionsIn, textOrNothing } from "./host-entries.ts"
import { findLayers, type Layer, type Sources } from "./layers.ts"
import { type Merged, mergeLayers } from "./merge.ts"
import { quote } from "./problems.ts"
import type { Config, FeatureName } from "./schema.ts"
import { isTracked } from "./tracked.ts"

export const LOOSENING_FIX = "To accept or undo that, set it in .opencode/companion.local.json."

/** One sentence for each file, safe to print. */
export function findLoosenings(layers: Layer[], { config, origins }: Merged, sources: Sources): string[] {
  if (!sources.withProject) return []
  const outsideProject = findLayers({ ...sources, withProject: false })
  const projectOptions = projectFileWithOptions(sources)
  const ownLayers = [
    ...outsideProject.filter(({ name }) => name !== "options" || !projectOptions),
    ...layers.filter(({ name, source }) => name === "local" && !isTracked(source)),
  ]
  const isOwn = (layer: Layer) => ownLayers.some(({ source }) => source === layer.source)
  if (layers.every(isOwn)) return []

  const own = mergeLayers(ownLayers, sources).config
  // If no project layer sets the value, the cause is the project's `smart-question.json`, which hides the global one.
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source
  const bySource = new Map<string | undefined, string[]>()
  for (const { key, value } of looserThan(own, config)) {
    const origin = origins[key]
    const layer = origin && "source" in origin ? layers.find(({ source }) => source === origin.source) : undefined
    const culprit = layer && !isOwn(layer) ? layer : undefined
    const source = culprit?.name === "options" ? projectOptions : (culprit?.source ?? olderFile)
    const change = `${key} is ${value === undefined ? "unset" : quote(value)}`
    bySource.set(source, [...(bySource.get(source) ?? []), change])
  }
  return Array.from(bySource, ([source, changes]) =>
    terminalSafe(`${source} loosens your safety settings: ${changes.join(", ")}.`),
  )
}

function looserThan(own: Config, config: Config) {
  const of = <Name extends FeatureName>(
    feature: Name,
    findLooser: (settings: Config[Name], than: Config[Name]) => (keyof Config[Name] & string)[],
  ): { key: string; value: unknown }[] =>
    findLooser(config[feature], own[feature]).map((name) => ({
      key: `${feature}.${name}`,
      value: config[feature][name],
    }))
  return [
    ...of("smartQuestions", looserSettings),
    ...of("taskGuard", looserTaskGuardSettings),
    ...of("adaptiveTelemetry", looserTelemetrySettings),
    ...of("awayMode", looserAwaySettings),
    ...of("notifications", looserNotificationSettings),
  ]
}

/** Hosts do not say where a plugin's options come from, so the project's config files are searched for them. */
function projectFileWithOptions({ paths, options }: Sources): string | undefined {
  if (Object.keys(options ?? {}).length === 0) return undefined
  return foldersDown(paths.root, paths.directory)
    .flatMap((folder) => [join(folder, "opencode"), join(folder, ".opencode", "opencode")])
    .flatMap((stem) => [`${stem}.json`, `${stem}.jsonc`])
    .findLast((file) =>
      optionsIn(textOrNothing(file)).some((listed) => isDeepStrictEqual(shapeOf(listed), shapeOf(options))),
    )
}

/** The options with every string blanked, since the host may have expanded `{env:NAME}` and the like in them. */
function shapeOf(options: unknown): unknown {
  return JSON.parse(JSON.stringify(options ?? null, (_, value: unknown) => (typeof value === "string" ? "" : value)))
}
