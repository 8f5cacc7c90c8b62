// Where a project is, and where its config and data live. Reads `.git` directly: no subprocess at start-up.
import { realpathSync } from "node:fs"
import { basename, dirname, isAbsolute, join, resolve } from "node:path"
import { homedir } from "../support/builtins.ts"
import { commonDirOf, gitRoot, linkedGitDir } from "../support/git-folder.ts"
import { shortHash } from "../support/short-hash.ts"

export type Environment = Readonly<Record<string, string | undefined>>

export interface ProjectPaths {
  /** The working directory, with symbolic links resolved. */
  directory: string
  /** The nearest folder with `.git`, else the working directory. */
  root: string
  /** The main checkout when `root` is a linked worktree, else `root`. */
  mainRoot: string
  dataDir: string
  /** This project's folder under `dataDir`, shared by all of its worktrees. */
  storeDir: string
  globalConfigDir: string
}

export function projectPaths(workingDirectory: string, env: Environment = process.env): ProjectPaths {
  const directory = realPath(workingDirectory)
  const root = gitRoot(directory) ?? directory
  const mainRoot = mainCheckout(root) ?? root
  const dataDir = join(xdgFolder(env, "XDG_DATA_HOME", ".local/share"), "opencode", "storage", "companion")
  const globalConfigDir = join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "opencode")
  return { directory, root, mainRoot, dataDir, storeDir: join(dataDir, storeName(mainRoot)), globalConfigDir }
}

export const defaultDbPath = ({ storeDir }: ProjectPaths) => join(storeDir, "telemetry.db")

export const recordsFolder = ({ storeDir }: Pick<ProjectPaths, "storeDir">) => join(storeDir, "sessions")

export const snapshotsFolder = ({ storeDir }: Pick<ProjectPaths, "storeDir">) => join(storeDir, "snapshots")

/** Each checkout has a queue of its own. */
export const queueFolder = ({ storeDir, root }: ProjectPaths) => join(storeDir, "queue", shortHash(root, 16))

export const commandCacheFolder = (env: Environment) =>
  join(xdgFolder(env, "XDG_CACHE_HOME", ".cache"), "opencode-companion")

export function homeFolder(env: Environment): string {
  return (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir()
}

/** `root`, then each folder on the way down to `folder`. */
export function foldersDown(root: string, folder: string): string[] {
  return folder === root || folder === dirname(folder) ? [folder] : [...foldersDown(root, dirname(folder)), folder]
}

function xdgFolder(env: Environment, variable: string, underHome: string): string {
  const folder = env[variable]
  return folder && isAbsolute(folder) ? folder : join(homeFolder(env), underHome)
}

/** Undefined unless `root` is a linked worktree. */
function mainCheckout(root: string): string | undefined {
  const gitDir = linkedGitDir(root)
  const commonDir = gitDir && commonDirOf(gitDir)
  if (!commonDir) return undefined
  const repository = realPath(commonDir)
  // A bare repository has no checkout, so it stands for the project itself.
  return basename(repository) === ".git" ? dirname(repository) : repository
}

function realPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return resolve(path)
  }
}

function storeName(mainRoot: string): string {
  const words = basename(mainRoot).match(/[\p{L}\p{N}]+/gu) ?? ["project"]
  return `${Array.from(words.join("-")).slice(0, 40).join("")}-${shortHash(mainRoot, 12)}`
}
