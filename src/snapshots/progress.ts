// What one snapshot of a working tree leaves for the next, so that only changed files are read again. It shares one
// file with our index, which is replaced whole: of two calls at once, either leaves a pair that fits.
import { readFile, rename } from "node:fs/promises"
import { join } from "node:path"
import { shortHash } from "../support/short-hash.ts"
import { readDated, writeDated, writePrivate } from "./files.ts"
import type { Bytes } from "./git.ts"
import type { Workspace } from "./workspace.ts"

export interface Progress {
  /** Names the project's index and settings, from which our index began. */
  origin: string
  tree?: string
  untracked: Bytes[]
  /** Submodules and other repositories inside this one, each with the id that our index has for it. */
  nested: [path: Bytes, id: string][]
  /** Files whose entry git would take as outdated. It holds for as long as their stamp does. */
  watched: [path: Bytes, stamp: string][]
  /** Tracked files that our index has dropped, so git would not notice their return. */
  removed: [path: Bytes, stamp: string][]
}

const fileOf = ({ home, project }: Workspace) => join(home, `progress-${shortHash(project.root, 16)}`)

/** Also puts the index in place. Undefined if there is none from this `origin`, or if it is damaged. */
export async function loadProgress(workspace: Workspace, origin: string): Promise<Progress | undefined> {
  try {
    const saved = await readFile(fileOf(workspace))
    const end = saved.indexOf("\n")
    const { mtimeMs, ...progress }: Progress & { mtimeMs: number } = JSON.parse(saved.toString("utf8", 0, end))
    if (progress.origin !== origin) return undefined
    await writeDated(join(workspace.gitDir, "index"), { content: saved.subarray(end + 1), mtimeMs })
    return progress
  } catch {
    return undefined
  }
}

export async function saveProgress(workspace: Workspace, progress: Progress): Promise<void> {
  const index = await readDated(join(workspace.gitDir, "index"))
  if (!index) return
  const draft = join(workspace.gitDir, "progress")
  await writePrivate(draft, [
    Buffer.from(`${JSON.stringify({ ...progress, mtimeMs: index.mtimeMs })}\n`),
    index.content,
  ])
  // Windows refuses while another call reads it. The earlier file is then still right.
  await rename(draft, fileOf(workspace)).catch(() => {})
}
