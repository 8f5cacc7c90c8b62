// Brings our index up to date with a working tree, and writes it as a tree.
import { join } from "node:path"
import { sha256 } from "../support/builtins.ts"
import { writePrivate } from "./files.ts"
import { beginIndex, copyProjectFiles, withProjectIndex } from "./first-index.ts"
import { type Bytes, bytesOf, endWithNul, NoRepository, splitAtNul, textOf } from "./git.ts"
import { loadProgress, type Progress, saveProgress } from "./progress.ts"
import { headOf, openProject, type Project } from "./project.ts"
import { lookAt, outdatedEntries, type WorkingFile } from "./working-files.ts"
import { copyObjects, inWorkspace, type Workspace } from "./workspace.ts"

export async function take(project: Project, home: string, signal: AbortSignal): Promise<string> {
  const attempt = (isAfresh: boolean) =>
    inWorkspace({ project, home, signal }, async (workspace) => {
      const { index, origin } = await copyProjectFiles(workspace)
      const saved = isAfresh ? undefined : await loadProgress(workspace, origin)
      const isUsable = saved && !(await hasAnyReturned(workspace, saved))
      return update(workspace, isUsable ? saved : await beginIndex(workspace, index, origin))
    })
  // Git fails on a file that changes as it is read, and on an index that a power cut has damaged.
  return attempt(false).catch((error: unknown) => (signal.aborted ? Promise.reject(error) : attempt(true)))
}

async function hasAnyReturned(workspace: Workspace, { removed }: Progress): Promise<boolean> {
  const stamps = new Map(removed)
  return (await lookAt(workspace, [...stamps.keys()])).some(({ path, stamp }) => stamp !== stamps.get(path))
}

async function update(workspace: Workspace, before: Progress): Promise<string> {
  const { project, writer } = workspace
  const [outdated, others] = await Promise.all([
    outdatedEntries(workspace),
    writer(["ls-files", "-z", "--others", "--exclude-standard"], withProjectIndex(workspace)),
  ])
  // A nested repository is listed as a folder.
  const untracked = new Set(splitAtNul(others.replaceAll("/\0", "\0")))
  const [wasUntracked, wasWatched, wasNested] = [
    new Set(before.untracked),
    new Map(before.watched),
    new Map(before.nested),
  ]
  /** Deleted, or ignored by now. */
  const dropped = new Set(before.untracked.filter((path) => !untracked.has(path)))
  const added = [...untracked].filter((path) => !wasUntracked.has(path))
  const suspects = new Set([...outdated.keys(), ...added, ...wasWatched.keys(), ...wasNested.keys()])

  const next: Progress = { ...before, untracked: [...untracked], nested: [], watched: [], removed: [...before.removed] }
  const noId = "0".repeat(project.format === "sha1" ? 40 : 64)
  const entries = [...dropped].map((path) => `0 ${noId}\t${path}`)
  const toCopy: Bytes[] = []
  const opaque: WorkingFile[] = []
  const remaining = [...suspects].filter((path) => !dropped.has(path))
  for (const file of await lookAt(workspace, remaining)) {
    const { path, kind, stamp } = file
    // A submodule that is not checked out is an empty folder.
    const id = kind === "folder" && ((await nestedId(workspace, path, noId.length)) ?? wasNested.get(path))
    if (id) {
      next.nested.push([path, id])
      if (id !== wasNested.get(path) || !before.tree) entries.push(`160000 ${id}\t${path}`)
    } else if (kind === "absent" || kind === "folder" || outdated.get(path)?.isDeleted) {
      next.removed.push([path, stamp])
      entries.unshift(`0 ${noId}\t${path}`)
    } else if (stamp === wasWatched.get(path)) next.watched.push([path, stamp])
    else if (kind === "file") toCopy.push(path)
    else {
      next.watched.push([path, stamp])
      opaque.push(file)
    }
  }
  if (before.tree && entries.length + toCopy.length + opaque.length === 0) return before.tree

  const input = endWithNul([...entries, ...(await standIns(workspace, opaque))])
  if (input) await writer(["update-index", "--add", "--replace", "-z", "--index-info"], { input })
  // Git converts line endings only if the earlier version had none of Windows', so it must see that version.
  const earlier = toCopy.flatMap((path) => outdated.get(path)?.id ?? []).filter((id) => id !== noId)
  // A partial clone may lack one.
  await copyObjects(workspace, earlier).catch(() => {})
  // Version 4 is the smallest, and so the quickest to write.
  const add = ["update-index", "--index-version=4", "--add", "--remove", "--replace", "-z", "--stdin"]
  await writer(add, { input: endWithNul(toCopy) })
  const tree = (await writer(["write-tree", "--missing-ok"])).trim()
  await saveProgress(workspace, { ...next, tree })
  return tree
}

/** Its commit while it has no changes, as in a tree of the project's. Else an id that follows its content. */
async function nestedId({ project, home, signal }: Workspace, path: Bytes, length: number) {
  try {
    const nested = await openProject(join(project.root, textOf(path)), signal)
    const [tree, head] = await Promise.all([take(nested, home, signal), headOf(nested)])
    return tree === head?.tree && head.id.length === length ? head.id : sha256(tree, "hex").slice(0, length)
  } catch (error) {
    if (error instanceof NoRepository) return undefined
    throw error
  }
}

/** Index entries that hold each file's stamp in place of its content. The NUL makes them binary. */
async function standIns({ gitDir, writer }: Workspace, files: WorkingFile[]): Promise<Bytes[]> {
  if (files.length === 0) return []
  let input = ""
  for (const [at, { stamp }] of files.entries()) {
    const file = join(gitDir, `stand-in-${at}`)
    await writePrivate(file, `\0${stamp}`)
    input += `${bytesOf(JSON.stringify(file))}\n`
  }
  const ids = (await writer(["hash-object", "-w", "--no-filters", "--stdin-paths"], { input })).split("\n")
  return files.map(({ path }, at) => `100644 ${ids[at]}\t${path}`)
}
