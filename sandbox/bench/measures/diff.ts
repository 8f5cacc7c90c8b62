// `companion diff` against `git diff` of the same change, for a small change and one ten times as large.
import { join } from "node:path"
import { projectPaths } from "../../../src/core/paths.ts"
import { writeFiles } from "../../support/files.ts"
import { commitFolder } from "../../support/git.ts"
import { saveChange } from "../../support/saved-change.ts"
import { commandTimer, companion, NODE_START } from "../fresh.ts"
import { type Line, type Place, within } from "../line.ts"
import { medians } from "../sampling.ts"

const FILES = 5000

/** An edit changes every tenth line. */
const filesOf = (count: number, edit = "") =>
  Object.fromEntries(
    Array.from({ length: count }, (_, file) => [
      `src/module-${file % 250}/file-${file}.ts`,
      Array.from({ length: 100 }, (__, line) => `export const v${line} = ${file}${line % 10 ? "" : edit}\n`).join(""),
    ]),
  )

export async function measure({ scratch }: Place) {
  const lines: Line[] = []
  for (const changed of [20, 200]) {
    const where = { cwd: join(scratch, `project-${changed}`), home: join(scratch, `home-${changed}`) }
    writeFiles(where.cwd, filesOf(FILES))
    // Git reads every file that is as new as its index, which would slow the baseline.
    await Bun.sleep(1100)
    await commitFolder(where.cwd)
    await saveChange(projectPaths(where.cwd, { HOME: where.home }), "ses_1", filesOf(changed, " + 1"))

    const lastEdit = new RegExp(`^\\+export const v90 = ${changed - 1} \\+ 1$`, "m")
    const [ours, git, node] = await medians({ rounds: 41, warmUp: 2 }, [
      commandTimer(companion("diff", "ses_1"), where, lastEdit),
      commandTimer(["git", "diff"], where, lastEdit),
      commandTimer(NODE_START, where),
    ])
    const against = `for twice git diff (${git.toFixed(1)} ms) and Node's start`
    lines.push(within(1, { name: `\`diff\` of ${changed} files`, unit: "ms", ours, baseline: 2 * git + node, against }))
  }
  return lines
}
