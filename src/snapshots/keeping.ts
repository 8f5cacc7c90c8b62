// Takes snapshots, and removes them.
import { rename, stat } from "node:fs/promises"
import { join, resolve, sep } from "node:path"
import { gitRoot } from "../support/git-folder.ts"
import { randomHex } from "../support/random-hex.ts"
import { namesIn } from "../support/small-files.ts"
import { DAY_MS } from "../support/time.ts"
import { ifAbsent, remove } from "./files.ts"
import { NoRepository } from "./git.ts"
import { homeIn } from "./owners.ts"
import { commitAt, openProject } from "./project.ts"
import { openSnapshotReader, type Place, type SnapshotReader } from "./reading.ts"
import { take } from "./take.ts"
import { saveWork, type Work } from "./work.ts"
import { copyTrees, inWorkspace } from "./workspace.ts"

const KEPT_MS = 14 * DAY_MS

export interface Snapshots extends SnapshotReader {
  /**
   * The working tree as it is now: shell edits and untracked files in, ignored files out. Resolves to a tree's id, which
   * is kept under `owner`. Rejects with `NoRepository` outside git or without git.
   */
  take(owner: string, signal: AbortSignal): Promise<string>
  /** The tree of the commit that was checked out at that time, or the empty tree. For work that began before snapshots did. */
  committedAt(owner: string, time: number, signal: AbortSignal): Promise<string>
  saveWork(owner: string, work: Work): void
  /** Removes the owner's snapshots, with the content that only they held. */
  forget(owner: string): Promise<void>
  /** Forgets every owner whose last snapshot is over 14 days old. */
  dropOld(): Promise<void>
}

export function openSnapshots({ folder, worktree }: Place): Snapshots {
  async function open(signal: AbortSignal) {
    const root = gitRoot(resolve(worktree)) ?? resolve(worktree)
    const project = await openProject(root, signal)
    // As with a home folder that is a repository of settings. Snapshots would hold all of it, and themselves.
    if (resolve(folder).startsWith(join(root, sep))) throw new NoRepository("the repository holds the data folder")
    return project
  }
  const homeOf = (owner: string) => homeIn(folder, owner)

  /** Renamed first, so that a kill leaves no half of an owner's objects in use. */
  async function discard(path: string): Promise<void> {
    const discarded = join(folder, `discarded-${randomHex(12)}`)
    await rename(path, discarded).catch(ifAbsent)
    await remove(discarded)
  }

  return {
    ...openSnapshotReader({ folder, worktree }),
    take: async (owner, signal) => take(await open(signal), homeOf(owner), signal),
    committedAt: async (owner, time, signal) =>
      inWorkspace({ project: await open(signal), home: homeOf(owner), signal }, async (workspace) => {
        const commit = await commitAt(workspace.project, time)
        if (!commit) return (await workspace.writer(["mktree"])).trim()
        await copyTrees(workspace, commit.tree)
        return commit.tree
      }),
    saveWork: (owner, work) => saveWork(homeOf(owner), work),
    forget: (owner) => discard(homeOf(owner)),
    async dropOld() {
      for (const name of namesIn(folder)) {
        const path = join(folder, name)
        // Every snapshot makes a workspace in its owner's folder, which renews that folder's time.
        const stats = await stat(path).catch(ifAbsent)
        if (stats && (name.startsWith("discarded-") || Date.now() - stats.mtimeMs > KEPT_MS)) await discard(path)
      }
    },
  }
}
