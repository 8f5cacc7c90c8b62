// How many of this repository's commits the rule for weakened tests flags: bun scripts/weakened-rate.ts
import { execFileSync } from "node:child_process"
import { type Change, mayMatter, weakenedFiles } from "../src/features/away-mode/weakened/index.ts"

const git = (...words: string[]) => execFileSync("git", words, { encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" })

function contentAt(commit: string, path: string): string | undefined {
  try {
    return git("show", `${commit}:${path}`)
  } catch {
    return undefined
  }
}

function changesOf(commit: string): Change[] {
  const listing = git("diff", "--name-status", "--no-renames", "-z", `${commit}^`, commit)
  return Array.from(listing.matchAll(/(\w)\0([^\0]+)\0/g), ([, status, path = ""]) => {
    const content = (at: string) => (mayMatter(path) ? contentAt(at, path) : "")
    return {
      path,
      before: status === "A" ? undefined : content(`${commit}^`),
      after: status === "D" ? undefined : content(commit),
    }
  })
}

const commits = git("log", "--no-merges", "--min-parents=1", "--format=%h %s").trim().split("\n")
let flagged = 0
for (const line of commits) {
  const commit = line.slice(0, line.indexOf(" "))
  const readBefore = async (path: string) => contentAt(`${commit}^`, path)
  const paths = await weakenedFiles({ changes: changesOf(commit), check: "npm test", folder: "", readBefore })
  if (paths.length === 0) continue
  flagged++
  console.log([line, ...paths].join("\n  "))
}
console.log(`${flagged} of ${commits.length} commits flagged (${Math.round((100 * flagged) / commits.length)}%)`)
