// Reads an owner's snapshots. It runs no git in the project's own repository.
import { existsSync, realpathSync } from "node:fs"
import { join, resolve } from "node:path"
import { commonDirOf, gitRoot, linkedGitDir } from "../support/git-folder.ts"
import { type Change, changes, patch, read } from "./compare.ts"
import { type Git, NoRepository } from "./git.ts"
import { readerOf } from "./own-git-folder.ts"
import { homeIn } from "./owners.ts"
import { type Part, pathsOf } from "./work.ts"

/** Windows takes a command line of 32,000 characters. */
const PATH_CHARS_PER_CALL = 24_000

export interface Place {
  /** Where the snapshots are kept. */
  folder: string
  worktree: string
}

export interface SnapshotReader {
  /** Paths start at the repository's root. */
  changes(owner: string, from: string, to: string, signal: AbortSignal): Promise<Change[]>
  /** Undefined for an absent file, and "" for one that is over 1 MB or binary. */
  read(owner: string, tree: string, paths: string[], signal: AbortSignal): Promise<(string | undefined)[]>
  /** Passes on the patch of these parts, one after the other. */
  patch(
    owner: string,
    parts: Part[],
    write: (output: AsyncIterable<Buffer>) => Promise<void>,
    signal: AbortSignal,
  ): Promise<void>
}

export function openSnapshotReader({ folder, worktree }: Place): SnapshotReader {
  function readerFor(owner: string, tree: string, signal: AbortSignal): Git {
    const [home, root] = [homeIn(folder, owner), gitRoot(resolve(worktree))]
    if (!root) throw new NoRepository("the folder is not in a git repository")
    if (!existsSync(home)) throw new Error(`there is no snapshot ${tree}`)
    const gitDir = realpathSync.native(linkedGitDir(root) ?? join(root, ".git"))
    const format = tree.length === 64 ? "sha256" : "sha1"
    return readerOf(home, { commonDir: commonDirOf(gitDir) ?? gitDir, format }, signal)
  }

  return {
    changes: async (owner, from, to, signal) => changes(readerFor(owner, from, signal), from, to),
    read: async (owner, tree, paths, signal) => read(readerFor(owner, tree, signal), tree, paths),
    async patch(owner, parts, write, signal) {
      for (const part of parts)
        for (const paths of inBatches(part))
          await patch(readerFor(owner, part.from, signal), part.from, part.to, paths, write)
    },
  }
}

/** A rename's two paths stay together. */
function inBatches({ files }: Part): string[][] {
  const batches: string[][] = []
  let room = 0
  for (const paths of files.map(pathsOf)) {
    const length = paths.join("").length + 6
    if (length > room && batches.push([])) room = PATH_CHARS_PER_CALL
    batches.at(-1)?.push(...paths)
    room -= length
  }
  return batches
}
