// Identifies the plugin that a config entry refers to. A git URL or a path can have any name,
// so the name of its package is looked up.
import { createHash } from "node:crypto"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { basename, dirname, isAbsolute, join, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import * as v from "valibot"
import { type Environment, homeFolder } from "../../core/paths.ts"
import type { PluginEntry } from "./host-config.ts"

export type Generation = "V1" | "V2"
export type KnownPlugin = keyof typeof NAMES

export interface Identified extends PluginEntry {
  plugin: KnownPlugin | undefined
  /** The hosts whose package cache holds it. */
  installedBy: Generation[]
  /** True for a local path that does not exist and is in no host's package cache. */
  missing: boolean
}

/** Package names. Each older plugin is listed under the feature that replaces it. */
const NAMES = {
  companion: /^opencode-companion-plugin$/,
  smartQuestions: /^(opencode-)?smart-questions?(-plugin)?$/,
  taskGuard: /^(opencode-)?(plugin-)?task-result-guard(-plugin)?$/,
  adaptiveTelemetry: /^(opencode-)?(plugin-)?adaptive(-telemetry)?(-plugin)?$/,
}

const Manifest = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.optional(v.string()), dependencies: v.optional(v.record(v.string(), v.string()), {}) }),
)

export function identify(entry: PluginEntry, env: Environment): Identified {
  const cache = join(env.XDG_CACHE_HOME || join(homeFolder(env), ".cache"), "opencode")
  const cached = {
    V1: installedIn(join(cache, "packages", folderInV1(entry.spec))),
    V2: installedByV2(cache, entry.spec),
  }
  const target = localPath(entry)
  const names = [...cached.V1, ...cached.V2, ...(target ? localNames(target) : []), nameIn(entry.spec)]
  const plugin = (["companion", "smartQuestions", "taskGuard", "adaptiveTelemetry"] as const).find((known) =>
    names.some((name) => NAMES[known].test(basename(name).toLowerCase().replaceAll("_", "-"))),
  )
  const installedBy = (["V1", "V2"] as const).filter((host) => cached[host].length > 0)
  return {
    ...entry,
    plugin,
    installedBy,
    missing: target !== undefined && !existsSync(target) && installedBy.length === 0,
  }
}

/** The last part of a spec, without its version, branch or extension. */
function nameIn(spec: string): string {
  return basename(spec.replace(/#.*/, ""))
    .replace(/@.*/, "")
    .replace(/(-\d[\w.-]*)?\.tgz$|\.(git|[cm]?[jt]sx?)$/, "")
}

/** V1 names a folder after the spec, with "_" for each character that the system reserves. */
const folderInV1 = (spec: string) => (process.platform === "win32" ? spec.replace(/[<>:"|?*]/g, "_") : spec)

/** Both hosts install each plugin as the only dependency of a folder of its own. */
const installedIn = (folder: string) => Object.keys(manifestIn(folder)?.dependencies ?? {})

/** V2 installs a git plugin in a folder whose name ends with a hash of the spec, with a subfolder for each download. */
function installedByV2(cache: string, spec: string): string[] {
  const hash = createHash("sha256").update(spec).digest("hex").slice(0, 12)
  return pathsIn(join(cache, "npm"))
    .filter((folder) => folder.endsWith(`-${hash}`))
    .flatMap(pathsIn)
    .flatMap(installedIn)
}

function localPath({ spec, source }: PluginEntry): string | undefined {
  const location = spec.replace(/^git\+(file:[^#]*).*/, "$1")
  const path = location.startsWith("file:") ? attempt(() => fileURLToPath(location)) : location
  return path && (isAbsolute(path) || path.startsWith(".")) ? resolve(dirname(source), path) : undefined
}

/** The name of the package at a local path. The path may also point at the package's `dist/` or its index file. */
function localNames(target: string): string[] {
  if (!existsSync(target)) return []
  const name = manifestIn(target.replace(/([/\\](dist|src))?([/\\]index\.[cm]?[jt]s)?$/, ""))?.name
  return name ? [name] : []
}

const pathsIn = (folder: string) => attempt(() => readdirSync(folder).map((name) => join(folder, name))) ?? []
const manifestIn = (folder: string) =>
  attempt(() => v.parse(Manifest, readFileSync(join(folder, "package.json"), "utf8")))

/** Errors are ignored, because most of the paths that are tried do not exist. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
