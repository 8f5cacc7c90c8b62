// What an owner has changed over all its stretches of work. Whatever others change in between is left out.
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import * as v from "valibot"
import { writeWhole } from "../support/whole-file.ts"
import type { Change } from "./compare.ts"
import { homeIn } from "./owners.ts"

const tree = v.pipe(v.string(), v.hexadecimal())
const File = v.object({ path: v.string(), oldPath: v.optional(v.string()), added: v.number(), removed: v.number() })

/** These files changed from one tree to the other. A file is in several parts only if somebody else changed it in between. */
const Part = v.object({ from: tree, to: tree, files: v.array(File) })

const Work = v.object({
  worktree: v.string(),
  /** Oldest first. */
  parts: v.array(Part),
  /** The stretch that has not ended. */
  open: v.optional(v.object({ from: tree, since: v.number(), isFromCommit: v.boolean(), instance: v.string() })),
  /** Why some of it may not be the owner's: another worked beside it, its start is only a commit, or its host stopped. */
  doubt: v.optional(v.picklist(["overlap", "late-start", "restart"])),
})

export type Work = v.InferOutput<typeof Work>
export type Part = v.InferOutput<typeof Part>

const fileIn = (home: string) => join(home, "work.json")

/** Undefined if no snapshot has followed that owner, or they have been dropped. */
export function workOf(folder: string, owner: string): Work | undefined {
  const file = fileIn(homeIn(folder, owner))
  if (!existsSync(file)) return undefined
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Work), readFileSync(file, "utf8"))
  if (!parsed.success) throw new Error(`${file} is damaged`)
  return parsed.output
}

export const saveWork = (home: string, work: Work) => writeWhole(fileIn(home), JSON.stringify(work))

export const pathsOf = ({ path, oldPath }: Pick<Change, "path" | "oldPath">) =>
  oldPath === undefined ? [path] : [oldPath, path]

/** Adds a stretch. A file that nobody touched since its last part is counted from that part's start. */
export async function withStretch(
  parts: Part[],
  { from, to }: Pick<Part, "from" | "to">,
  changes: (from: string, to: string) => Promise<Change[]>,
): Promise<Part[]> {
  const between = async (a: string, b: string) => (a === b ? [] : changes(a, b))
  const fresh = new Map((await between(from, to)).map((change) => [change.path, change]))
  const unmatched = new Set([...fresh.values()].flatMap(({ path, oldPath }) => (oldPath === undefined ? path : [])))
  const kept: Part[] = []
  const extended: Part[] = []
  for (const part of parts.toReversed()) {
    const again = part.files.filter(({ path, oldPath }) => unmatched.has(path) && oldPath === undefined)
    for (const path of part.files.flatMap(pathsOf)) unmatched.delete(path)
    const touched = new Set(again.length > 0 ? (await between(part.to, from)).flatMap(pathsOf) : [])
    const since = again.length > 0 ? await between(part.from, to) : []
    // Over the longer time, git may see a rename that joins it to a file of another part.
    for (const change of since) if (change.oldPath !== undefined) pathsOf(change).forEach((path) => touched.add(path))
    const joined = new Set(again.flatMap(({ path }) => (touched.has(path) ? [] : path)))
    for (const path of joined) fresh.delete(path)
    kept.unshift({ ...part, files: part.files.filter(({ path }) => !joined.has(path)) })
    extended.push({ from: part.from, to, files: since.filter(({ path }) => joined.has(path)) })
  }
  return [...kept, ...extended, { from, to, files: [...fresh.values()] }].filter(({ files }) => files.length > 0)
}

/** Each file once, in the order of paths. */
export function filesIn(parts: Part[]): { path: string; added: number; removed: number }[] {
  const totals = new Map<string, { added: number; removed: number }>()
  for (const { path, added, removed } of parts.flatMap(({ files }) => files)) {
    const before = totals.get(path) ?? { added: 0, removed: 0 }
    totals.set(path, { added: before.added + added, removed: before.removed + removed })
  }
  return Array.from(totals, ([path, lines]) => ({ path, ...lines })).toSorted((a, b) => (a.path < b.path ? -1 : 1))
}
