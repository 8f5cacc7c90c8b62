// Lists the sources of settings, weakest first.
import { lstatSync } from "node:fs"
import { join, resolve } from "node:path"
import * as v from "valibot"
import { type Environment, foldersDown, type ProjectPaths } from "../support/paths.ts"
import { documentOf, readDocument, type ConfigDocument } from "./document.ts"
import type { ConfigProblem } from "./problems.ts"
import { ENVIRONMENT_VARIABLES, SETTINGS } from "./schema.ts"

export interface Layer {
  name: "environment" | "smart-question" | "global" | "options" | "project"
  source: string
  isFile: boolean
  read(): ConfigDocument | ConfigProblem
}

export function findLayers(paths: ProjectPaths, options: unknown, env: Environment): Layer[] {
  const olderFile = [join(paths.root, ".opencode"), paths.root, paths.globalConfigDir]
    .map((folder) => join(folder, "smart-question.json"))
    .find(isPresent)
  const globalFolders = [paths.globalConfigDir]
  if (env.OPENCODE_CONFIG_DIR) globalFolders.push(resolve(paths.directory, env.OPENCODE_CONFIG_DIR))
  const projectFolders = [paths.mainRoot, ...foldersDown(paths.root, paths.directory)]

  const layers: Layer[] = [
    ...environmentLayers(env),
    ...(olderFile ? [fileLayer("smart-question", olderFile)] : []),
    ...globalFolders.flatMap((folder) => companionFiles("global", folder)),
    { name: "options", source: "plugin options in opencode.json", isFile: false, read: () => documentOf(options) },
    ...projectFolders.flatMap((folder) => companionFiles("project", join(folder, ".opencode"))),
  ]
  // A file that is reached twice counts once, where it is strongest.
  return layers.filter(({ source }, index) => layers.findLastIndex((other) => other.source === source) === index)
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
  const files = [join(folder, "companion.json"), join(folder, "companion.jsonc")]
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
