// Snapshots of a repository of 50,000 files, against `git status` in it.
import { appendFileSync } from "node:fs"
import { join } from "node:path"
import { openSnapshots } from "../../../src/snapshots/index.ts"
import { writeFiles } from "../../support/files.ts"
import { commitFolder, git } from "../../support/git.ts"
import { forContext, type Place, within } from "../line.ts"
import { longestPause, medians, microseconds } from "../sampling.ts"

const FILES = 50_000
const pathOf = (n: number) => `packages/package-${n % 50}/src/module-${n % 2500}/file-${n}.ts`

export async function measure({ scratch }: Place) {
  const worktree = join(scratch, "project")
  const files = Array.from({ length: FILES }, (_, n) => [pathOf(n), `export const value = ${n}\n`.repeat(20)])
  writeFiles(worktree, { ".gitignore": "node_modules\ndist\n*.log\n", ...Object.fromEntries(files) })
  // Git reads every file that is as new as its index, which would slow the baseline.
  await Bun.sleep(1100)
  await git(worktree, "init", "--quiet", "--template=")
  // In the background, it would compete with the samples.
  await git(worktree, "config", "gc.auto", "0")
  // This writes one pack, as a clone has. Packing 50,000 loose objects afterwards can take minutes.
  await git(worktree, "-c", "core.bigFileThreshold=1", "add", "--all")
  await commitFolder(worktree)

  const snapshots = openSnapshots({ folder: join(scratch, "snapshots"), worktree })
  const take = (owner: string) => snapshots.take(owner, new AbortController().signal)
  let count = 0
  const status = () => git(worktree, "status", "--porcelain")
  const first = () => take(`session-${count++}`)
  const unchanged = () => take("session")
  function edited() {
    for (let n = 0; n < 5; n++) appendFileSync(join(worktree, pathOf(n)), "// edited\n")
    writeFiles(worktree, { [`new-${count++}.ts`]: "new\n" })
    return take("session")
  }
  const timed = (work: () => unknown) => async () => (await microseconds(work)) / 1000
  const lines = []
  for (const [name, work, judge] of [
    ["A session's first snapshot of 50,000 files", first, forContext],
    ["A repeated snapshot, with nothing changed", unchanged, within.bind(null, 2)],
    ["A repeated snapshot, after five edits and a new file", edited, within.bind(null, 2)],
  ] as const) {
    const [ours, baseline] = await medians({ rounds: 15 }, [work, status].map(timed))
    lines.push(judge({ name, unit: "ms", ours, baseline, against: "for git status" }))
  }
  const [ours, baseline] = await medians(
    { rounds: 7 },
    [() => first().then(edited), status].map((work) => () => longestPause(work)),
  )
  const name = "The longest pause of the host's thread during a first and a repeated snapshot"
  return [...lines, forContext({ name, unit: "ms", ours, baseline, against: "while git status runs" })]
}
