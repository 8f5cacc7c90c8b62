// Snapshots of a working tree, made with git outside the project. Each owner has a folder that needs no other owner's,
// so removing it removes exactly that owner's content.
import { rename, stat } from "node:fs/promises"
import { join, resolve, sep } from "node:path"
import { sha256 } from "../support/builtins.ts"
import { DAY_MS } from "../support/time.ts"
import { type Change, changes, patch, read } from "./compare.ts"
import { ifAbsent, namesIn, remove } from "./files.ts"
import { type Git, NoRepository } from "./git.ts"
import { commitAt, openProject, rootOf } from "./project.ts"
import { inOwnersWorkspace, take } from "./take.ts"
import { type Part, pathsOf, readWork, saveWork, type Work } from "./work.ts"
import { copyTrees, inWorkspace } from "./workspace.ts"

export type { Change } from "./compare.ts"
export { NoRepository } from "./git.ts"
export { filesIn, withStretch, type Work } from "./work.ts"

const KEPT_MS = 14 * DAY_MS
/** Windows takes a command line of 32,000 characters. */
const PATH_CHARS_PER_CALL = 24_000

export interface Snapshots {
  /**
   * The working tree as it is now: shell edits and untracked files in, ignored files out. Resolves to a tree's id, which
   * is kept under `owner`. Rejects with `NoRepository` outside git or without git.
   */
  take(owner: string, signal: AbortSignal): Promise<string>
  /** The tree of the commit that was checked out at that time, or the empty tree. For work that began before snapshots did. */
  committedAt(owner: string, time: number, signal: AbortSignal): Promise<string>
  /** Paths start at the repository's root. */
  changes(from: string, to: string, signal: AbortSignal): Promise<Change[]>
  /** Undefined for an absent file, and "" for one that is over 1 MB or binary. */
  read(tree: string, paths: string[], signal: AbortSignal): Promise<(string | undefined)[]>
  /** Passes on the patch of these parts, one after the other. */
  patch(parts: Part[], write: (output: AsyncIterable<Buffer>) => Promise<void>, signal: AbortSignal): Promise<void>
  saveWork(owner: string, work: Work): void
  /** Removes the owner's snapshots, with the content that only they held. */
  forget(owner: string): Promise<void>
  /** Forgets every owner whose last snapshot is over 14 days old. */
  dropOld(): Promise<void>
}

const homeIn = (folder: string, owner: string) => resolve(folder, `owner-${sha256(owner, "hex").slice(0, 16)}`)

/** Undefined if no snapshot has followed that owner, or they have been dropped. */
export const workOf = (folder: string, owner: string) => readWork(homeIn(folder, owner))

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

export function openSnapshots({ folder, worktree }: { folder: string; worktree: string }): Snapshots {
  async function open(signal: AbortSignal) {
    const root = rootOf(resolve(worktree))
    const project = await openProject(root, signal)
    // As with a home folder that is a repository of settings. Snapshots would hold all of it, and themselves.
    if (resolve(folder).startsWith(join(root, sep))) throw new NoRepository("the repository holds the data folder")
    return project
  }
  const homeOf = (owner: string) => homeIn(folder, owner)

  async function reading<Result>(signal: AbortSignal, work: (git: Git) => Promise<Result>): Promise<Result> {
    const [project, names] = await Promise.all([open(signal), namesIn(folder)])
    const readable = names.filter((name) => name.startsWith("owner-")).map((name) => resolve(folder, name))
    return inWorkspace({ project, home: resolve(folder), readable, signal }, ({ reader }) => work(reader))
  }

  /** Renamed first, so that a kill leaves no half of an owner's objects in use. */
  async function discard(path: string): Promise<void> {
    const discarded = join(folder, `discarded-${crypto.randomUUID()}`)
    await rename(path, discarded).catch(ifAbsent)
    await remove(discarded)
  }

  return {
    take: async (owner, signal) => take(await open(signal), homeOf(owner), signal),
    committedAt: async (owner, time, signal) =>
      inOwnersWorkspace({ project: await open(signal), home: homeOf(owner), signal }, async (workspace) => {
        const commit = await commitAt(workspace.project, time)
        if (!commit) return (await workspace.writer(["mktree"])).trim()
        await copyTrees(workspace, commit.tree)
        return commit.tree
      }),
    changes: (from, to, signal) => reading(signal, (git) => changes(git, from, to)),
    read: (tree, paths, signal) => reading(signal, (git) => read(git, tree, paths)),
    patch: (parts, write, signal) =>
      reading(signal, async (git) => {
        for (const part of parts)
          for (const paths of inBatches(part)) await patch(git, part.from, part.to, paths, write)
      }),
    saveWork: (owner, work) => saveWork(homeOf(owner), work),
    forget: (owner) => discard(homeOf(owner)),
    async dropOld() {
      for (const name of await namesIn(folder)) {
        const path = join(folder, name)
        // Every snapshot makes a workspace in its owner's folder, which renews that folder's time.
        const stats = await stat(path).catch(ifAbsent)
        if (stats && (name.startsWith("discarded-") || Date.now() - stats.mtimeMs > KEPT_MS)) await discard(path)
      }
    },
  }
}
