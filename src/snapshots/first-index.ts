// Our index begins as a copy of the project's. So a file that git knows to be unchanged is neither read nor copied, and
// has the id that it was committed with, whichever filter made that.
import { readFile, utimes } from "node:fs/promises"
import { join } from "node:path"
import { sha256 } from "../support/builtins.ts"
import { namesIn } from "../support/small-files.ts"
import { type DatedFile, readDated, remove, writeDated, writePrivate } from "./files.ts"
import { type Bytes, endWithNul, splitAtNul } from "./git.ts"
import type { Progress } from "./progress.ts"
import { headOf } from "./project.ts"
import { lookAt, outdatedEntries } from "./working-files.ts"
import { copyTrees, type Workspace } from "./workspace.ts"

/** Makes a call use our unchanged copy of the project's index, which says what is tracked. */
export const withProjectIndex = ({ gitDir }: Workspace) => ({ env: { GIT_INDEX_FILE: join(gitDir, "project-index") } })

export async function copyProjectFiles(workspace: Workspace) {
  const { project, gitDir } = workspace
  async function copy(folder: string, name: string): Promise<void> {
    const content = await readFile(join(folder, name)).catch(() => undefined)
    if (content) await writePrivate(join(gitDir, name), content)
  }
  const index = await readDated(join(project.gitDir, "index"))
  await Promise.all([
    writeDated(withProjectIndex(workspace).env.GIT_INDEX_FILE, index),
    ...["info/exclude", "info/attributes"].map((name) => copy(project.commonDir, name)),
    ...namesIn(project.gitDir)
      .filter((name) => name.startsWith("sharedindex."))
      .map((name) => copy(project.gitDir, name)),
  ])
  // An index ends with its own checksum, unless that is switched off.
  const identity = [index?.mtimeMs, index?.content.length, index?.content.subarray(-32), project.settings]
  return { index, origin: sha256(JSON.stringify(identity), "hex") }
}

export async function beginIndex(workspace: Workspace, index: DatedFile | undefined, origin: string) {
  const { project, gitDir, writer } = workspace
  await remove(join(gitDir, "index"))
  const [head] = await Promise.all([headOf(project), writeDated(join(gitDir, "index"), index)])
  // One pack is quicker to write than a file for each folder, and git needs these to read a sparse index.
  if (head) await copyTrees(workspace, head.tree)

  const listed = `\0${await writer(["ls-files", "-z", "-v", "--stage"])}`
  const unusual = Array.from(
    listed.matchAll(/\0(?!H 1[02])(\S) (\d+) (\w+) \d\t([^\0]+)/g),
    ([, tag = "", mode, id = "", path = ""]) => ({ tag, mode, id, path }),
  )
  const tagged = (tags: RegExp) => unusual.filter(({ tag }) => tags.test(tag)).map(({ path }) => path)
  // In a sparse checkout the flag marks what is absent on purpose, and git itself clears it for a file that is there.
  const sparse = project.settings.findLast((setting) => setting.startsWith("core.sparsecheckout"))
  const isSparse = sparse !== undefined && !/=(false|no|off|0|)$/i.test(sparse)
  const hidden = { "--no-assume-unchanged": tagged(/[hs]/), "--no-skip-worktree": isSparse ? [] : tagged(/s/i) }
  const watched = await justCheckedOut(workspace, index)
  for (const [flag, paths] of Object.entries(hidden))
    if (paths.length > 0) await writer(["update-index", flag, "-z", "--stdin"], { input: endWithNul(paths) })

  const submodules = unusual.filter(({ mode, tag }) => mode === "160000" && !(isSparse && /s/i.test(tag)))
  const nested = submodules.map(({ path, id }): [Bytes, string] => [path, id])
  return { origin, untracked: [], nested, watched, removed: [] } satisfies Progress
}

/**
 * Git compares a file by content if it is as new as the index. That takes the file's filter, such as LFS, which we do
 * not run. So for a file with a filter, its size and times have to do.
 */
async function justCheckedOut(workspace: Workspace, index: DatedFile | undefined): Promise<Progress["watched"]> {
  if (!index) return []
  const input = endWithNul([...(await outdatedEntries(workspace)).keys()])
  const attributes = input && (await workspace.writer(["check-attr", "-z", "--stdin", "filter"], { input }))
  const filtered = splitAtNul(attributes).filter((_, at, all) => at % 3 === 0 && !all[at + 2]?.startsWith("uns"))
  if (filtered.length === 0) return []
  const files = await lookAt(workspace, filtered)
  const call = withProjectIndex(workspace)
  const later = index.mtimeMs / 1000 + 2
  await utimes(call.env.GIT_INDEX_FILE, later, later)
  const changed = await outdatedEntries(workspace, call)
  return files.filter(({ path }) => !changed.has(path)).map(({ path, stamp }) => [path, stamp])
}
