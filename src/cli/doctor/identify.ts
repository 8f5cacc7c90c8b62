// Identifies the plugin that a config entry refers to. A git URL or a path can have any name,
// so the name of its package is looked up.
import { existsSync, readFileSync } from "node:fs"
import { basename, dirname, isAbsolute, join, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import * as v from "valibot"
import { type Environment, homeFolder } from "../../core/paths.ts"
import { shortHash } from "../../support/short-hash.ts"
import { attempt, pathsIn } from "./attempt.ts"
import type { PluginEntry } from "./host-config.ts"

export type Generation = "V1" | "V2"
export type KnownPlugin = keyof typeof NAMES

/** A package on disk. */
export interface Copy {
  folder: string
  name: string
  version: string | undefined
  /** The host that downloaded it. None did if the entry is a path. */
  host?: Generation
}

export interface Identified extends PluginEntry {
  plugin: KnownPlugin | undefined
  copies: Copy[]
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
  v.object({
    name: v.optional(v.string()),
    version: v.optional(v.string()),
    dependencies: v.optional(v.record(v.string(), v.string()), {}),
  }),
)

export function identify(entry: PluginEntry, env: Environment): Identified {
  const cache = join(env.XDG_CACHE_HOME || join(homeFolder(env), ".cache"), "opencode")
  // A bare package name stands for its latest version.
  const spec = /^(@[\w.-]+\/)?\w[\w.-]*$/.test(entry.spec) ? `${entry.spec}@latest` : entry.spec
  const cached = {
    V1: installedIn(join(cache, "packages", folderFor(spec)), "V1"),
    V2: installedByV2(cache, spec),
  }
  const target = localPath(entry)
  const local = target ? packageAt(target) : []
  const names = [...[...cached.V1, ...cached.V2, ...local].map(({ name }) => name), nameIn(entry.spec)]
  const plugin = (["companion", "smartQuestions", "taskGuard", "adaptiveTelemetry"] as const).find((known) =>
    names.some((name) => NAMES[known].test(basename(name).toLowerCase().replaceAll("_", "-"))),
  )
  const installedBy = (["V1", "V2"] as const).filter((host) => cached[host].length > 0)
  return {
    ...entry,
    plugin,
    // A host runs its download of a local git repository, not the repository's own files.
    copies: [...cached.V1, ...cached.V2, ...(entry.spec.startsWith("git+") ? [] : local)],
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

/** A host names a folder after the spec, with "_" for each character that the system reserves. */
const folderFor = (spec: string) => (process.platform === "win32" ? spec.replace(/[<>:"|?*]/g, "_") : spec)

/** Both hosts install each plugin as the only dependency of a folder of its own. */
function installedIn(download: string, host: Generation): Copy[] {
  return Object.keys(manifestIn(download)?.dependencies ?? {}).map((name) => {
    const folder = join(download, "node_modules", name)
    return { folder, name, version: manifestIn(folder)?.version, host }
  })
}

/**
 * V2 installs a git plugin in a folder whose name ends with a hash of the spec. Each download is a subfolder that is
 * named after its time, and V2 runs the latest.
 */
function installedByV2(cache: string, spec: string): Copy[] {
  const hash = shortHash(spec, 12)
  const forGit = pathsIn(join(cache, "npm")).find((folder) => folder.endsWith(`-${hash}`))
  const latest = pathsIn(forGit ?? join(cache, "npm", folderFor(spec)))
    .filter((folder) => /^\d+$/.test(basename(folder)))
    .toSorted((a, b) => Number(basename(a)) - Number(basename(b)))
    .at(-1)
  return latest ? installedIn(latest, "V2") : []
}

function localPath({ spec, source }: PluginEntry): string | undefined {
  const location = spec.replace(/^git\+(file:[^#]*).*/, "$1")
  const path = location.startsWith("file:") ? attempt(() => fileURLToPath(location)) : location
  return path && (isAbsolute(path) || path.startsWith(".")) ? resolve(dirname(source), path) : undefined
}

/** The path may also point at the package's `dist/` or its index file. */
function packageAt(target: string): Copy[] {
  if (!existsSync(target)) return []
  const folder = target.replace(/([/\\](dist|src))?([/\\]index\.[cm]?[jt]s)?$/, "")
  const { name, version } = manifestIn(folder) ?? {}
  return name ? [{ folder, name, version }] : []
}

const manifestIn = (folder: string) =>
  attempt(() => v.parse(Manifest, readFileSync(join(folder, "package.json"), "utf8")))
