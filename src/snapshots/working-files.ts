// Looks at the working tree's files.
import { constants } from "node:fs"
import { access, lstat } from "node:fs/promises"
import { type Bytes, bytesOf, type Call } from "./git.ts"
import type { Workspace } from "./workspace.ts"

const MAX_COPIED_BYTES = 10_000_000
/** More at once would hold up the host's thread, and its own use of the disk. */
const AT_ONCE = 100

export interface WorkingFile {
  path: Bytes
  /** An `opaque` file is too large to copy, or cannot be read. */
  kind: "file" | "opaque" | "folder" | "absent"
  /** Changes when the file does. */
  stamp: string
}

export async function lookAt({ project, signal }: Workspace, paths: Bytes[]): Promise<WorkingFile[]> {
  const files: WorkingFile[] = []
  const root = bytesOf(project.root)
  for (let start = 0; start < paths.length; start += AT_ONCE) {
    signal.throwIfAborted()
    files.push(...(await Promise.all(paths.slice(start, start + AT_ONCE).map((path) => lookAtOne(root, path)))))
  }
  return files
}

async function lookAtOne(root: Bytes, path: Bytes): Promise<WorkingFile> {
  const file = Buffer.from(`${root}/${path}`, "latin1")
  const stats = await lstat(file).catch(() => undefined)
  if (stats?.isDirectory()) return { path, kind: "folder", stamp: "folder" }
  if (!stats?.isFile() && !stats?.isSymbolicLink()) return { path, kind: "absent", stamp: "absent" }
  const isOpaque =
    stats.isFile() && (stats.size > MAX_COPIED_BYTES || (await access(file, constants.R_OK).catch(() => true)))
  return { path, kind: isOpaque ? "opaque" : "file", stamp: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` }
}

/** The entries that no longer fit their files. Git would look into a submodule with that one's own settings. */
export async function outdatedEntries({ writer }: Workspace, call?: Call) {
  const raw = await writer(["diff-files", "-z", "--ignore-submodules=all"], call)
  const entries = raw.matchAll(/:\d+ \d+ (\w+) \w+ (\w)\0([^\0]+)\0/g)
  return new Map(Array.from(entries, ([, id = "", status, path = ""]) => [path, { id, isDeleted: status === "D" }]))
}
