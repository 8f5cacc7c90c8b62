// Lists the sources of settings, lowest priority first.
import { lstatSync } from "node:fs"
import { join, resolve } from "node:path"
import * as v from "valibot"
import { type Environment, foldersDown, homeFolder, type ProjectPaths } from "../core/paths.ts"
import { documentOf, readDocument, type ConfigDocument } from "./document.ts"
import type { ConfigProblem } from "./problems.ts"
import { ENVIRONMENT_VARIABLES, SETTINGS } from "./schema.ts"

export interface Layer {
  name: "environment" | "smart-question" | "global" | "options" | "project" | "local"
  source: string
  isFile: boolean
  /** A project's file overrides this one, so only `extraManualPatterns` is still read from it. */
  overridden?: boolean
  read(): ConfigDocument | ConfigProblem
}

export interface Sources {
  paths: ProjectPaths
  options: unknown
  env: Environment
  /** Whether the files in the project's folders count. */
  withProject: boolean
}

/** Reads the variable in the same way as the hosts do. V2 also accepts a second name for it. */
export function projectConfigDisabled(env: Environment): boolean {
  return /^(?:1|true)$/i.test(env.OPENCODE_CONFIG_PROJECT_DISABLE ?? env.OPENCODE_DISABLE_PROJECT_CONFIG ?? "")
}

export function findLayers({ paths, options, env, withProject }: Sources): Layer[] {
  const globalFolders = [paths.globalConfigDir]
  if (env.OPENCODE_CONFIG_DIR) globalFolders.push(resolve(paths.directory, env.OPENCODE_CONFIG_DIR))
  const projectFolders = (withProject ? [paths.mainRoot, ...foldersDown(paths.root, paths.directory)] : []).map(
    (folder) => join(folder, ".opencode"),
  )

  const layers: Layer[] = [
    ...environmentLayers(env),
    ...olderLayers(paths, env, withProject),
    ...globalFolders.flatMap((folder) => companionFiles("global", folder)),
    { name: "options", source: "plugin options in opencode.json", isFile: false, read: () => documentOf(options) },
    ...projectFolders.flatMap((folder) => companionFiles("project", folder)),
    // Local files override every shared file, since a worktree has its own copy of the shared files but no local ones.
    ...projectFolders.flatMap((folder) => companionFiles("local", folder)),
  ]
  // A file that is listed twice counts once, at its highest priority.
  return layers.filter(({ source }, index) => layers.findLastIndex((other) => other.source === source) === index)
}

/**
 * Finds the older plugin's `smart-question.json`. That plugin treats the working directory as the project and ignores
 * XDG_CONFIG_HOME, so the places where it looks are searched too.
 */
function olderLayers(paths: ProjectPaths, env: Environment, withProject: boolean): Layer[] {
  function firstIn(...folders: string[]): Layer[] {
    const file = folders.map((folder) => join(folder, "smart-question.json")).find(isPresent)
    return file ? [fileLayer("smart-question", file)] : []
  }
  const projectFolders = withProject ? [paths.root, paths.directory] : []
  const project = projectFolders.flatMap((folder) => firstIn(join(folder, ".opencode"), folder))
  const global = firstIn(paths.globalConfigDir, join(homeFolder(env), ".config", "opencode"))
  return [...global.map((layer) => ({ ...layer, overridden: project.length > 0 })), ...project]
}

function environmentLayers(env: Environment): Layer[] {
  return Object.entries(ENVIRONMENT_VARIABLES).flatMap(([variable, name]) => {
    const text = env[variable]?.trim()
    if (!text) return []
    const takesText = v.is(SETTINGS.get(`taskGuard.${name}`) ?? v.never(), text)
    const value = !takesText && /^\d+$/.test(text) ? Number(text) : text
    const read = () => documentOf({ taskGuard: { [name]: value } })
    return [{ name: "environment", source: variable, isFile: false, read }]
  })
}

function companionFiles(name: Layer["name"], folder: string): Layer[] {
  const stem = join(folder, name === "local" ? "companion.local" : "companion")
  const files = [`${stem}.json`, `${stem}.jsonc`]
  return files.filter(isPresent).map((file) => fileLayer(name, file))
}

function fileLayer(name: Layer["name"], file: string): Layer {
  return { name, source: file, isFile: true, read: () => readDocument(file) }
}

// A broken link or an unreadable folder may hide a file that switches a feature off. Both count as present, so that the
// failed read is reported as a problem.
function isPresent(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined
  } catch (error) {
    return !v.is(v.object({ code: v.literal("ENOTDIR") }), error)
  }
}
