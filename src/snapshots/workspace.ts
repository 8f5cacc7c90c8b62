// A git folder that lasts for one call. Since no other call shares it, a lock that is left in it holds up nobody.
import { mkdtemp } from "node:fs/promises"
import { join } from "node:path"
import { makeFolder, remove } from "./files.ts"
import { type Git, gitIn } from "./git.ts"
import { makeGitFolder, OUR_SETTINGS, readerOf } from "./own-git-folder.ts"
import { objectsOf } from "./owners.ts"
import type { Project } from "./project.ts"

export interface Workspace {
  project: Project
  /** The owner's folder. */
  home: string
  gitDir: string
  /** Sees the owner's objects alone. Writing an object that the project has would otherwise touch the project's copy. */
  writer: Git
  /** Sees the project's objects too. It must write no object. */
  reader: Git
  signal: AbortSignal
}

export async function inWorkspace<Result>(
  { project, home, signal }: Pick<Workspace, "project" | "home" | "signal">,
  work: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const objects = objectsOf(home, project)
  await makeFolder(join(objects, "pack"))
  const gitDir = await mkdtemp(join(home, "call-"))
  try {
    makeGitFolder(gitDir, project.format)
    const writing = { GIT_DIR: gitDir, GIT_WORK_TREE: project.root, GIT_OBJECT_DIRECTORY: objects }
    const writer = gitIn(project.root, writing, signal, [...project.settings, ...OUR_SETTINGS])
    return await work({ project, home, gitDir, writer, reader: readerOf(home, project, signal), signal })
  } finally {
    await remove(gitDir)
  }
}

/** Copies those of the project's objects that the owner lacks. */
export async function copyObjects({ project, home, writer, reader }: Workspace, ids: string[]): Promise<void> {
  if (ids.length === 0) return
  const found = await writer(["cat-file", "--batch-check", "--buffer"], { input: `${ids.join("\n")}\n` })
  const missing = found.match(/^\w+(?= missing$)/gm)
  const pack = join(objectsOf(home, project), "pack", "pack")
  if (missing) await reader(["pack-objects", "--quiet", "--window=0", pack], { input: `${missing.join("\n")}\n` })
}

/** A tree and those inside it, without the files' content. */
export async function copyTrees(workspace: Workspace, tree: string): Promise<void> {
  const inside = (await workspace.reader(["ls-tree", "-r", "-d", tree])).match(/(?<=^040000 tree )\w+/gm)
  await copyObjects(workspace, [tree, ...(inside ?? [])])
}
