// A session's patch over several stretches of work, with somebody else's changes in between.
import { expect, test } from "bun:test"
import { execFileSync } from "node:child_process"
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs"
import { buffer } from "node:stream/consumers"
import { filesIn, withStretch } from "../../src/snapshots/index.ts"
import { scratchFolders } from "../scratch.ts"
import { repository, signal } from "./repository.ts"

const folder = scratchFolders()
const lines = (name: string) => Array.from({ length: 30 }, (_, index) => `${name} ${index}\n`).join("")
const NAMES = ["a.txt", "b [1]*.txt", "dir/é.txt"]

function session() {
  const repo = repository(folder())
  repo.git("init")
  repo.commit(Object.fromEntries(NAMES.map((name) => [name, lines(name)])))
  let parts = []
  return {
    ...repo,
    edit: (name, line, text) =>
      repo.write({ [name]: readFileSync(repo.at(name), "utf8").split("\n").with(line, text).join("\n") }),
    async work(change) {
      const from = await repo.take()
      change()
      parts = await withStretch(parts, { from, to: await repo.take() }, (a, b) =>
        repo.snapshots.changes("session", a, b, signal),
      )
    },
    files: () => filesIn(parts),
    async patch() {
      let patch = ""
      await repo.snapshots.patch("session", parts, async (output) => void (patch += await buffer(output)), signal)
      return patch
    },
  }
}

test("one file is one patch, a change that is undone is none, and others' changes in between are left out", async () => {
  const { work, edit, write, files, patch, git } = session()
  await work(() => (edit("a.txt", 0, "first"), edit(NAMES[1], 0, "for now")))
  write({ "theirs.txt": "theirs\n" })
  await work(() => (edit("a.txt", 0, "second"), edit(NAMES[1], 0, `${NAMES[1]} 0`)))
  expect(files()).toEqual([{ path: "a.txt", added: 1, removed: 1 }])
  expect((await patch()).replace(/^index .*/m, "").trim()).toBe(git("diff").replace(/^index .*/m, ""))

  edit("a.txt", 15, "theirs")
  await work(() => edit("a.txt", 29, "third"))
  expect(files()).toEqual([{ path: "a.txt", added: 2, removed: 2 }])
  expect(await patch()).not.toContain("theirs")
})

test("renames, deletions and odd names give a patch that git applies", async () => {
  const { work, edit, write, patch, at, git, worktree, take } = session()
  await work(() => NAMES.forEach((name) => edit(name, 3, "changed")))
  await work(() => renameSync(at("a.txt"), at("moved.txt")))
  await work(() => (edit("moved.txt", 20, "again"), write({ "a.txt": "new\n" }), rmSync(at(NAMES[2]))))
  await work(() => edit(NAMES[1], 25, "again"))
  const [input, end] = [await patch(), await take()]
  git("checkout", "--", ".")
  git("clean", "-fd")
  expect(existsSync(at("moved.txt"))).toBe(false)
  // One at a time, since git does not follow a file through a rename within one patch.
  for (const piece of input.split(/^(?=diff --git )/m)) execFileSync("git", ["apply"], { cwd: worktree, input: piece })
  expect(await take()).toBe(end)
})

test("more paths than a command line holds are all printed", async () => {
  const { work, write, patch } = session()
  const names = Array.from({ length: 400 }, (_, index) => `many/${"n".repeat(100)}${index}`)
  await work(() => write(Object.fromEntries(names.map((name) => [name, `${name}\n`]))))
  expect((await patch()).match(/^diff --git /gm)).toHaveLength(400)
})
