// Reads trees that were written earlier.
import { bytesOf, type Call, type Git, splitAtNul, textOf } from "./git.ts"

const MAX_READ_BYTES = 1_000_000
const REPOSITORY_MODE = "160000"

export interface Change {
  path: string
  /** For a file that was renamed. Its status is `changed`. */
  oldPath?: string
  status: "added" | "deleted" | "changed"
  /** A submodule, or another repository inside this one. What changed in it is not known. */
  isRepository?: true
  /** Lines, and 0 for a binary file. */
  added: number
  removed: number
}

export async function changes(git: Git, from: string, to: string): Promise<Change[]> {
  const diff = ["diff-tree", "-r", "-z", "--find-renames", "--raw", "--numstat", "--end-of-options", from, to, "--"]
  const fields = splitAtNul(textOf(await git(diff)))
  let at = 0
  const next = () => fields[at++] ?? ""
  // Every file's status comes first, and then the line counts in the same order.
  const files: Omit<Change, "added" | "removed">[] = []
  while (fields[at]?.startsWith(":")) {
    const [oldMode, mode, , , [letter] = ""] = next().slice(1).split(" ")
    const status = letter === "A" ? "added" : letter === "D" ? "deleted" : "changed"
    const paths = letter === "R" ? { oldPath: next(), path: next() } : { path: next() }
    files.push({ ...paths, status, ...([oldMode, mode].includes(REPOSITORY_MODE) && { isRepository: true }) })
  }
  return files.map((file) => {
    const [added, removed] = next().split("\t")
    if (file.oldPath !== undefined) at += 2
    return { ...file, added: Number(added) || 0, removed: Number(removed) || 0 }
  })
}

/** In git's form, and only for these paths. */
export async function patch(git: Git, from: string, to: string, paths: string[], write: Call["read"]): Promise<void> {
  const options = ["diff-tree", "-r", "-p", "--find-renames", "--end-of-options", from, to, "--"]
  await git([...options, ...paths], { read: write, env: { GIT_LITERAL_PATHSPECS: "1" } })
}

export async function read(git: Git, tree: string, paths: string[]): Promise<(string | undefined)[]> {
  // The tree itself comes first, so that one which is gone is not taken for an empty one.
  const names = [tree, ...paths.map((path) => `${tree}:${path}`)].map(bytesOf)
  // Git before 2.38 lacks `-z`, so it is only for a name that needs it.
  const [flags, end] = paths.some((path) => /[\r\n]/.test(path)) ? [["-z"], "\0"] : [[], "\n"]
  const objects: { type?: string; text: string }[] = []

  async function parse(output: AsyncIterable<Buffer>): Promise<void> {
    let rest = Buffer.alloc(0)
    let toSkip = 0
    for await (const chunk of output) {
      rest = Buffer.concat([rest, chunk.subarray(toSkip)])
      toSkip = Math.max(0, toSkip - chunk.length)
      while (rest.length > 0) {
        const missing = `${names[objects.length]} missing\n`
        const start = rest.toString("latin1", 0, missing.length + 100)
        const [header, type, size] = start.startsWith(missing)
          ? [missing]
          : (/^\w+ (\w+)(?: (\d+))?\n/.exec(start) ?? [])
        if (!header) break
        const length = header.length + (size ? Number(size) + 1 : 0)
        const isWanted = Number(size) <= MAX_READ_BYTES
        if (isWanted && rest.length < length) break
        const content = rest.subarray(header.length, isWanted ? length - 1 : 0)
        objects.push({ type, text: content.includes(0) ? "" : content.toString() })
        toSkip = Math.max(0, length - rest.length)
        rest = rest.subarray(length)
      }
    }
  }
  await git(["cat-file", "--batch", ...flags], { input: names.join(end) + end, read: parse })
  if (objects[0]?.type !== "tree") throw new Error(`there is no snapshot ${tree}`)
  return objects.slice(1).map(({ type, text }) => (type === "blob" ? text : undefined))
}
