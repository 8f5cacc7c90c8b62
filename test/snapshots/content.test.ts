// What a snapshot holds.
import { expect, test } from "bun:test"
import { appendFileSync, renameSync, rmSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from "node:fs"
import { scratchFolders } from "../scratch.ts"
import { everythingIn, repository, signal } from "./repository.ts"

const scratch = scratchFolders()
function created(...options: string[]) {
  const project = repository(scratch())
  project.git("init", ...options)
  return project
}

test.each(["sha1", "sha256"])("edits, new files, deletions and renames are counted (%s)", async (format) => {
  const { snapshots, commit, take, write, at, git } = created(`--object-format=${format}`)
  commit({ "a.txt": "1\n2\n", gone: "x\n", "src/old": "long\nenough\n", ".gitignore": "*.log\n" })
  const before = await take()
  expect(before).toBe(git("rev-parse", "HEAD^{tree}"))
  write({ "a.txt": "1\n3\n4\n", binary: "\0\n", "x.log": "ignored", large: "x".repeat(1_000_001), empty: "" })
  rmSync(at("gone"))
  renameSync(at("src/old"), at("src/new"))
  const after = await take()
  expect(await snapshots.changes("session", before, after, signal)).toEqual([
    { path: "a.txt", status: "changed", added: 2, removed: 1 },
    { path: "binary", status: "added", added: 0, removed: 0 },
    { path: "empty", status: "added", added: 0, removed: 0 },
    { path: "gone", status: "deleted", added: 0, removed: 1 },
    { path: "large", status: "added", added: 1, removed: 0 },
    { path: "src/new", oldPath: "src/old", status: "changed", added: 0, removed: 0 },
  ])
  const paths = ["large", "gone", "binary", "src", "empty", "a.txt", ".gitignore"]
  expect(await snapshots.read("session", after, paths, signal)).toEqual([
    "",
    undefined,
    "",
    undefined,
    "",
    "1\n3\n4\n",
    "*.log\n",
  ])
  git("add", "--all")
  expect([await take(), await take("another")]).toEqual([after, git("write-tree")])
})

test("what is ignored is out unless it is tracked, as the rules change", async () => {
  const { commit, write, changed, git, at } = created()
  commit({ "kept.log": "1", ".gitignore": "" })
  git("config", "core.excludesFile", `${scratch({ ignore: "*.tmp" })}/ignore`)
  write({ ".git/info/exclude": "*.log", "kept.log": "2", "a.log": "", "b.tmp": "", notes: "" })
  expect(await changed()).toEqual(["changed kept.log", "added notes"])
  write({ ".gitignore": "notes" })
  rmSync(at("kept.log"))
  expect(await changed()).toEqual(["changed .gitignore", "deleted kept.log"])
  write({ ".gitignore": "", "kept.log": "1" })
  expect(await changed()).toEqual(["added notes"])
})

test("no flag in the index hides a file", async () => {
  const { commit, write, changed, git, at } = created()
  commit({ a: "a", b: "b", c: "c" })
  git("update-index", "--assume-unchanged", "a", "c")
  git("update-index", "--skip-worktree", "b", "c")
  expect(await changed()).toEqual([])
  write({ a: "A", b: "B" })
  rmSync(at("c"))
  expect(await changed()).toEqual(["changed a", "changed b", "deleted c"])
})

test.each(["--sparse-index", "--no-sparse-index"])("a sparse checkout has deleted nothing (%s)", async (option) => {
  const { commit, write, changed, git, at } = created()
  commit({ "in/a": "a", "out/deep/b": "b" })
  git("sparse-checkout", "set", "--cone", option, "in")
  const before = everythingIn(at(".git"))
  expect(await changed()).toEqual([])
  write({ "out/deep/b": "edited" })
  expect(await changed()).toEqual(["changed out/deep/b"])
  expect(everythingIn(at(".git"))).toEqual(before)
})

test("line endings and filters make no change of their own", async () => {
  const { commit, write, changed, git, at } = created()
  commit({ mixed: "committed\r\nso\r\n" })
  git("config", "core.autocrlf", "true")
  git("config", "filter.upper.clean", "tr a-z A-Z")
  commit({ ".gitattributes": "*.big filter=upper", "a.big": "abc", text: "1\r\n2\r\n" })
  // As new as the index, as after a checkout.
  const soon = Date.now() / 1000 + 0.001
  utimesSync(at("a.big"), soon, soon)
  git("add", "a.big")
  utimesSync(at(".git/index"), soon, soon)
  for (const name of ["mixed", "text"]) utimesSync(at(name), 1, 1)
  expect(await changed()).toEqual([])
  write({ other: "" })
  expect(await changed()).toEqual(["added other"])
  write({ "a.big": "abcd" })
  expect(await changed()).toEqual(["changed a.big", "added other"])
})

test("an edit in a submodule or a nested repository changes the tree", async () => {
  const [{ commit, write, changed, git, take, at }, library] = [created(), created()]
  library.commit({ code: "1" })
  git("submodule", "add", library.worktree, "sub")
  commit()
  const before = everythingIn(at(".git"))
  expect(await changed()).toEqual([])
  write({ "sub/code": "2" })
  expect(await changed()).toEqual(["changed sub"])
  write({ "sub/code": "1" })
  git("init", "nested")
  expect(await changed()).toEqual(["added nested"])
  const tree = await take()
  write({ "nested/new": "" })
  expect(await take()).not.toBe(tree)
  expect(everythingIn(at(".git"))).toEqual(before)
  git("submodule", "deinit", "--force", "sub")
  rmSync(at("nested"), { recursive: true })
  expect(await changed()).toEqual([])
})

test("an unborn branch, and odd names", async () => {
  const { snapshots, write, changed, take, at } = created()
  expect(await changed()).toEqual([])
  const names = ["\tx", ' "é" ', "*", "-rf", ":(top)a", "a\\b", "git~1", "line\nbreak"]
  write(Object.fromEntries(names.map((name) => [name, name])))
  writeFileSync(Buffer.concat([Buffer.from(at("z")), Buffer.from([0xff])]), "")
  expect(await changed()).toEqual([...names, "z\ufffd"].map((name) => `added ${name}`))
  expect(await snapshots.read("session", await take(), ["no\nsuch", ...names], signal)).toEqual([undefined, ...names])
})

test("files, folders and links take each other's place, in a conflict too", async () => {
  const { commit, write, take, git, at } = created()
  commit({ file: "1", "folder/a": "2", "linked/a": "3", "target/a": "4", both: "0" })
  git("checkout", "-b", "side")
  commit({ both: "side" })
  git("checkout", "-")
  commit({ both: "main" })
  expect(() => git("merge", "side")).toThrow()
  await take()
  for (const name of ["file", "folder", "linked"]) rmSync(at(name), { recursive: true })
  write({ "file/a": "5", folder: "6" })
  symlinkSync("target", at("linked"))
  const trees = [await take(), await take(), await take("another")]
  git("add", "--all")
  expect(trees).toEqual(Array(3).fill(git("write-tree")))
})

test("a huge file changes the tree, and is not copied", async () => {
  const { snapshots, write, take, at, folder } = created()
  write({ huge: "" })
  truncateSync(at("huge"), 5e9)
  const tree = await take()
  expect(await take()).toBe(tree)
  expect(await snapshots.read("session", tree, ["huge"], signal)).toEqual([""])
  appendFileSync(at("huge"), "x")
  expect(await take()).not.toBe(tree)
  expect(JSON.stringify(everythingIn(folder)).length).toBeLessThan(20_000)
})

test("the commit of an earlier time comes from the reflog, else from the commits' dates", async () => {
  const { snapshots, write, git, gitWith, at } = created()
  const on = (day: number, ...args: string[]) => gitWith({ GIT_COMMITTER_DATE: `2020-01-0${day}T00:00Z` }, ...args)
  const [first, second] = [2, 4].map((day) => {
    write({ day: `${day}` })
    git("add", "day")
    on(day, "commit", "-m", "commit")
    return git("rev-parse", "HEAD^{tree}")
  })
  const treeOn = (day: number) => snapshots.committedAt("session", Date.UTC(2020, 0, day), signal)
  const empty = git("hash-object", "-t", "tree", "/dev/null")
  on(6, "checkout", "HEAD~")
  on(8, "checkout", "-")
  expect(await Promise.all([1, 3, 5, 7].map(treeOn))).toEqual([empty, first, second, first])
  rmSync(at(".git/logs"), { recursive: true })
  expect(await Promise.all([1, 3, 7].map(treeOn))).toEqual([empty, first, second])
})
