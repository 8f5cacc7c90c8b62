// Finds a repository's folders by reading `.git`, which is far quicker than asking git.
import { existsSync, readFileSync, statSync } from "node:fs"
import { dirname, join, resolve } from "node:path"

/** The nearest folder with `.git`. */
export function gitRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder
  return dirname(folder) === folder ? undefined : gitRoot(dirname(folder))
}

/** In a linked worktree or a submodule, `.git` is a file that names the real folder. Undefined anywhere else. */
export function linkedGitDir(root: string): string | undefined {
  const named = readPointer(join(root, ".git"))?.match(/^gitdir: (.+)/s)?.[1]
  return named && resolve(root, named)
}

/** The folder that a linked worktree shares with the others. Undefined for any other git folder. */
export function commonDirOf(gitDir: string): string | undefined {
  const named = readPointer(join(gitDir, "commondir"))
  return named && resolve(gitDir, named)
}

function readPointer(file: string): string | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8").trim() : undefined
  } catch {
    return undefined
  }
}
