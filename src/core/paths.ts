// Where a project is, and where its config and data live. Reads `.git` directly: no subprocess at start-up.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs"
import { basename, dirname, isAbsolute, join, resolve } from "node:path"
import { homedir, sha256 } from "../support/builtins.ts"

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
  const folders = findFolders(workingDirectory, env)
  return withStoreDir(folders, sha256(folders.mainRoot, "hex"))
}

/** The same through Web Crypto, which spares the plugin's start the loading of `node:crypto`. */
export async function projectPathsAsync(workingDirectory: string, env: Environment = process.env) {
  const folders = findFolders(workingDirectory, env)
  const hash = await crypto.subtle.digest("SHA-256", Buffer.from(folders.mainRoot))
  return withStoreDir(folders, Buffer.from(hash).toString("hex"))
}

type Folders = Omit<ProjectPaths, "storeDir">

function findFolders(workingDirectory: string, env: Environment): Folders {
  const directory = realPath(workingDirectory)
  const root = gitRoot(directory) ?? directory
  const mainRoot = mainCheckout(root) ?? root
  const dataDir = join(xdgFolder(env, "XDG_DATA_HOME", ".local/share"), "opencode", "storage", "companion")
  const globalConfigDir = join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "opencode")
  return { directory, root, mainRoot, dataDir, globalConfigDir }
}

export const defaultDbPath = ({ storeDir }: ProjectPaths) => join(storeDir, "telemetry.db")

export const recordsFolder = ({ storeDir }: Pick<ProjectPaths, "storeDir">) => join(storeDir, "sessions")

export const snapshotsFolder = ({ storeDir }: Pick<ProjectPaths, "storeDir">) => join(storeDir, "snapshots")

/** Each checkout has a queue of its own. */
export const queueFolder = ({ storeDir, root }: ProjectPaths) =>
  join(storeDir, "queue", sha256(root, "hex").slice(0, 16))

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

function gitRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder
  return dirname(folder) === folder ? undefined : gitRoot(dirname(folder))
}

// A linked worktree's `.git` is a file that names a folder with `commondir` in it. A submodule's folder has none.
function mainCheckout(root: string): string | undefined {
  const gitDir = readPointer(join(root, ".git"))?.match(/^gitdir: (.+)/)?.[1]
  const commonDir = gitDir && readPointer(resolve(root, gitDir, "commondir"))
  if (!gitDir || !commonDir) return undefined
  const repository = realPath(resolve(root, gitDir, commonDir))
  // A bare repository has no checkout, so it stands for the project itself.
  return basename(repository) === ".git" ? dirname(repository) : repository
}

function readPointer(file: string): string | undefined {
  try {
    return statSync(file).isFile() ? readFileSync(file, "utf8").trim() : undefined
  } catch {
    return undefined
  }
}

function realPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return resolve(path)
  }
}

function withStoreDir(folders: Folders, mainRootHash: string): ProjectPaths {
  const words = basename(folders.mainRoot).match(/[\p{L}\p{N}]+/gu) ?? ["project"]
  const readable = Array.from(words.join("-")).slice(0, 40).join("")
  return { ...folders, storeDir: join(folders.dataDir, `${readable}-${mainRootHash.slice(0, 12)}`) }
}
