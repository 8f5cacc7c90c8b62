// A git folder of our own that lasts for one call. It has none of the project's hooks, filters or drivers, and since no
// other call shares it, a lock that is left in it holds up nobody.
import { mkdtemp } from "node:fs/promises"
import { join } from "node:path"
import { makeFolder, remove, writePrivate } from "./files.ts"
import { type Git, gitIn, NO_FILE } from "./git.ts"
import type { Project } from "./project.ts"

const OUR_SETTINGS = [
  "core.sharedRepository=0600",
  "core.safecrlf=false",
  "core.splitIndex=false",
  "core.untrackedCache=false",
  "core.looseCompression=1",
  // These would leave out files with certain names, to protect a checkout. We make none.
  "core.protectNTFS=false",
  "core.protectHFS=false",
]

export interface Workspace {
  project: Project
  /** The owner's folder. */
  home: string
  gitDir: string
  /** Sees the owner's objects alone. Writing an object that the project has would otherwise touch the project's copy. */
  writer: Git
  /** Sees the objects of the project and of the `readable` owners, and no working tree. It must write no object. */
  reader: Git
  signal: AbortSignal
}

/** A nested repository may use another hash than the one around it. */
export const objectsOf = (home: string, { format }: Project) => join(home, `objects-${format}`)

export async function inWorkspace<Result>(
  { project, home, readable, signal }: Pick<Workspace, "project" | "home" | "signal"> & { readable: string[] },
  work: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  await makeFolder(home)
  const gitDir = await mkdtemp(join(home, "call-"))
  try {
    await Promise.all(["refs", "info", "objects/info"].map((name) => makeFolder(join(gitDir, name))))
    const sources = [...readable.map((owner) => objectsOf(owner, project)), join(project.commonDir, "objects")]
    const files = {
      HEAD: "ref: refs/heads/none\n",
      config: `[core]\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = ${project.format}\n`,
      "objects/info/alternates": sources.map((source) => `${JSON.stringify(source)}\n`).join(""),
    }
    await Promise.all(Object.entries(files).map(([name, content]) => writePrivate(join(gitDir, name), content)))
    const options = (...more: string[]) =>
      [...project.settings, ...OUR_SETTINGS, ...more].flatMap((setting) => ["-c", setting])
    const writing = { GIT_DIR: gitDir, GIT_WORK_TREE: project.root, GIT_OBJECT_DIRECTORY: objectsOf(home, project) }
    const writer = gitIn(project.root, writing, signal, options())
    const reader = gitIn(gitDir, { GIT_DIR: gitDir }, signal, options(`core.attributesFile=${NO_FILE}`))
    return await work({ project, home, gitDir, writer, reader, signal })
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
