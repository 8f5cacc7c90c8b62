// Finds a repository's folders by reading `.git`, which is far quicker than asking git.
import { existsSync, readFileSync, statSync } from "node:fs"
import { dirname, join, resolve } from "node:path"

/** The nearest folder with `.git`. */
export function gitRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder
  return dirname(folder) === folder ? undefined : gitRoot(dirname(folder))
}

/** `commonDir` holds the objects. Only a linked worktree's differs from its `gitDir`. */
export function gitFolders(root: string): { gitDir: string; commonDir: string } {
  // In a linked worktree or a submodule, `.git` is a file that names the folder.
  const gitDir = resolve(root, readPointer(join(root, ".git"))?.match(/^gitdir: (.+)/s)?.[1] ?? ".git")
  return { gitDir, commonDir: resolve(gitDir, readPointer(join(gitDir, "commondir")) ?? ".") }
}

function readPointer(file: string): string | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8").trim() : undefined
  } catch {
    return undefined
  }
}
