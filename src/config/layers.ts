// Lists the sources of settings, weakest first.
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
  /** Another file takes its place. Only the list that adds up is still read from it. */
  hidden?: boolean
  read(): ConfigDocument | ConfigProblem
}

export interface Sources {
  paths: ProjectPaths
  options: unknown
  env: Environment
  /** Whether the files in the project's folders count. */
  withProject: boolean
}

/** As the hosts read it. V2 also knows a second name. */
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
    // Above every shared file, since a worktree has its own copy of those and none of these.
    ...projectFolders.flatMap((folder) => companionFiles("local", folder)),
  ]
  // A file that is reached twice counts once, where it is strongest.
  return layers.filter(({ source }, index) => layers.findLastIndex((other) => other.source === source) === index)
}

/** The older plugin takes the working directory for the project, and knows nothing of XDG_CONFIG_HOME. */
function olderLayers(paths: ProjectPaths, env: Environment, withProject: boolean): Layer[] {
  function firstIn(...folders: string[]): Layer[] {
    const file = folders.map((folder) => join(folder, "smart-question.json")).find(isPresent)
    return file ? [fileLayer("smart-question", file)] : []
  }
  const projectFolders = withProject ? [paths.root, paths.directory] : []
  const project = projectFolders.flatMap((folder) => firstIn(join(folder, ".opencode"), folder))
  const global = firstIn(paths.globalConfigDir, join(homeFolder(env), ".config", "opencode"))
  return [...global.map((layer) => ({ ...layer, hidden: project.length > 0 })), ...project]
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

// A broken link or a locked folder may hide an off switch, so both count as a file, which then fails to be read.
function isPresent(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined
  } catch (error) {
    return !v.is(v.object({ code: v.literal("ENOTDIR") }), error)
  }
}
