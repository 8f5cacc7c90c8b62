// Finds the safety settings that are less strict in the project's config than in the user's own.
import { existsSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { looserAwaySettings } from "../features/away-mode/safety.ts"
import { looserNotificationSettings } from "../features/notifications/safety.ts"
import { looserSettings } from "../features/smart-questions/safety.ts"
import { foldersDown } from "../core/paths.ts"
import { isDeepStrictEqual, spawnSync } from "../support/builtins.ts"
import { terminalSafe } from "../support/text.ts"
import { parseLists, readText } from "./host-entries.ts"
import { findLayers, type Layer, type Sources } from "./layers.ts"
import { type Merged, mergeLayers } from "./merge.ts"
import { quote } from "./problems.ts"

export const LOOSENING_FIX = "To accept or undo that, set it in .opencode/companion.local.json."
const GIT_TIMEOUT_MS = 2000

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
  const { smartQuestions, awayMode, notifications } = config
  const loosened = [
    ...looserSettings(smartQuestions, own.smartQuestions).map((name) => ({
      key: `smartQuestions.${name}`,
      value: smartQuestions[name],
    })),
    ...looserAwaySettings(awayMode, own.awayMode).map((name) => ({ key: `awayMode.${name}`, value: awayMode[name] })),
    ...looserNotificationSettings(notifications, own.notifications).map((name) => ({
      key: `notifications.${name}`,
      value: notifications[name],
    })),
  ]
  for (const { key, value } of loosened) {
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

/** Hosts do not say where a plugin's options come from, so the project's config files are searched for them. */
function projectFileWithOptions({ paths, options }: Sources): string | undefined {
  if (Object.keys(options ?? {}).length === 0) return undefined
  return foldersDown(paths.root, paths.directory)
    .flatMap((folder) => [join(folder, "opencode"), join(folder, ".opencode", "opencode")])
    .flatMap((stem) => [`${stem}.json`, `${stem}.jsonc`])
    .findLast((file) => existsSync(file) && listsOptions(file, options))
}

function listsOptions(file: string, options: unknown): boolean {
  try {
    const { plugin = [], plugins = [] } = parseLists(readText(file)) ?? {}
    return [...plugin, ...plugins].some(
      (entry) => "options" in entry && isDeepStrictEqual(shapeOf(entry.options), shapeOf(options)),
    )
  } catch {
    // The host took no options from a file that cannot be read.
    return false
  }
}

/** The options with every string blanked, since the host may have expanded `{env:NAME}` and the like in them. */
function shapeOf(options: unknown): unknown {
  return JSON.parse(JSON.stringify(options ?? null, (_, value: unknown) => (typeof value === "string" ? "" : value)))
}

/** A `companion.local.json` that git tracks came with the project, so it does not count as the user's own. */
export function isTracked(file: string): boolean {
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", basename(file)]
  return spawnSync("git", args, { cwd: dirname(file), stdio: "ignore", timeout: GIT_TIMEOUT_MS }).status === 0
}
