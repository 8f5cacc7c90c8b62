// What snapshots leave alone, what they outlast, and how they go.
import { expect, test } from "bun:test"
import { chmodSync, existsSync, readdirSync, rmSync, statSync, symlinkSync, utimesSync } from "node:fs"
import { dirname, join } from "node:path"
import { until } from "../../sandbox/support/until.ts"
import { writeFiles } from "../../sandbox/support/files.ts"
import { NoRepository } from "../../src/snapshots/index.ts"
import { NODE } from "../cli/fixtures.ts"
import { scratchFolders } from "../scratch.ts"
import { everythingIn, repository, signal } from "./repository.ts"

const scratch = scratchFolders()
const built = scratch()
await Bun.build({
  entrypoints: [join(import.meta.dir, "../../src/snapshots/index.ts")],
  outdir: built,
  naming: "snapshots.mjs",
  target: "node",
})

function committed() {
  const project = repository(scratch())
  project.git("init")
  project.commit({ a: "a\n", "deep/b": "b\n" })
  return project
}

function takeInNode({ folder, worktree }, env = {}, first = "") {
  const script = `
    const { openSnapshots, NoRepository } = await import("${built}/snapshots.mjs")
    ${first}
    const taken = openSnapshots(${JSON.stringify({ folder, worktree })}).take("session", new AbortController().signal)
    process.stdout.write(await taken.catch((error) => error instanceof NoRepository ? "no repository" : error.message))`
  return Bun.spawn([NODE, "--input-type=module", "-e", script], { env: { PATH: process.env.PATH, ...env } })
}

test.each(["loose", "packed"])("the project's .git is untouched and none of its programs run (%s)", async (objects) => {
  const { snapshots, git, write, changed, take, at, folder } = committed()
  if (objects === "packed") git("gc")
  git("update-index", "--split-index")
  const program = at("program")
  write({ program: `#!/bin/sh\ntouch ${at("ran")}`, ".gitattributes": "* filter=x diff=x", copy: "a\n", a: "new" })
  write({ ".git/hooks/post-index-change": `#!/bin/sh\n${program}` })
  for (const file of [program, at(".git/hooks/post-index-change")]) chmodSync(file, 0o755)
  for (const name of ["core.fsmonitor", "filter.x.clean", "diff.x.textconv", "diff.external"])
    git("config", name, program)
  const before = everythingIn(at(".git"))
  expect(await changed()).toEqual(["added .gitattributes", "changed a", "added copy", "added program"])
  await snapshots.read("session", await take(), ["a", "deep/b"], signal)
  expect(everythingIn(at(".git"))).toEqual(before)
  expect(existsSync(at("ran"))).toBe(false)
  expect(everythingIn(folder).filter(({ mode }) => mode & 0o077)).toEqual([])
})

test("the host's variables and a broken global config change nothing, and the global excludes count", async () => {
  const project = committed()
  const tree = await project.take("another")
  project.write({ "a.swp": "" })
  const variables = { GIT_DIR: "/none", GIT_INDEX_FILE: "/none/index", GIT_CONFIG_COUNT: "x" }
  for (const files of [
    { ".gitconfig": "[broken", ".config/git/ignore": "*.swp" },
    { ".gitconfig": "[core]\nexcludesFile=~/ignore\nbare=true", ignore: "*.swp" },
  ])
    expect(await takeInNode(project, { ...variables, HOME: scratch(files) }).stdout.text()).toBe(tree)
})

test("outside git, without git and after an abort it rejects, and creates nothing", async () => {
  const { snapshots, take, folder } = repository(scratch())
  await expect(take()).rejects.toBeInstanceOf(NoRepository)
  await expect(snapshots.take("session", AbortSignal.abort(new Error("stop")))).rejects.toThrow("stop")
  await snapshots.dropOld()
  await snapshots.forget("session")
  expect(existsSync(folder)).toBe(false)
  expect(await takeInNode(committed(), { PATH: "/none" }).stdout.text()).toBe("no repository")
})

test("a repository that holds the snapshots' folder counts as none", async () => {
  const { worktree, at } = committed()
  await expect(repository(worktree, at("data")).take()).rejects.toBeInstanceOf(NoRepository)
})

test("a file or folder that cannot be read does not stop a snapshot", async () => {
  const project = committed()
  project.write({ secret: "x", "closed/a": "" })
  for (const name of ["secret", "closed"]) chmodSync(project.at(name), 0)
  // Root can read anything, so the snapshot is taken as another user.
  for (const folder of [project.worktree, dirname(project.worktree)]) chmodSync(folder, 0o777)
  const tree = await takeInNode(project, {}, "if (process.getuid() === 0) process.setuid(65534)").stdout.text()
  chmodSync(project.at("closed"), 0o700)
  expect(await project.snapshots.read("session", tree, ["secret", "a"], signal)).toEqual(["", "a\n"])
})

test("linked worktrees, calls and processes work at once, also after a kill", async () => {
  const main = committed()
  const linked = repository(scratch(), main.folder)
  main.git("worktree", "add", linked.worktree)
  linked.write({ a: "linked" })
  main.write(Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`new/${n}`, `${n}`])))
  const killed = takeInNode(main)
  await until(() => existsSync(main.folder), undefined, undefined, 1)
  killed.kill("SIGKILL")
  const trees = await Promise.all([main.take(), main.take(), takeInNode(main).stdout.text(), linked.take()])
  const [ofMain, ofLinked] = [main, linked].map(({ git }) => (git("add", "--all"), git("write-tree")))
  expect(trees).toEqual([ofMain, ofMain, ofMain, ofLinked])
})

test("an owner's content goes when it is forgotten or old, and another's stays", async () => {
  const { snapshots, write, take, folder, git } = committed()
  write({ shared: "shared", note: "private" })
  const blob = git("hash-object", "note").slice(2)
  const isOnDisk = () => everythingIn(folder).some(({ name }) => name.endsWith(blob))
  const forgotten = await take("first")
  write({ note: "public" })
  const kept = await take("second")
  expect(isOnDisk()).toBe(true)
  await snapshots.forget("first")
  await snapshots.dropOld()
  expect(isOnDisk()).toBe(false)
  await expect(snapshots.read("first", forgotten, ["note"], signal)).rejects.toThrow("no snapshot")
  expect(await snapshots.read("second", kept, ["shared"], signal)).toEqual(["shared"])

  const home = join(folder, readdirSync(folder)[0])
  const longAgo = statSync(home).mtimeMs / 1000 - 14.1 * 86_400
  utimesSync(home, longAgo, longAgo)
  await snapshots.dropOld()
  expect(readdirSync(folder)).toEqual([])
})

test("snapshots can be read after a power cut has emptied the reader's own files, and under a name with a colon", async () => {
  const { worktree, write } = committed()
  const { snapshots, take, folder } = repository(worktree, join(scratch(), 'a:"b"'))
  write({ note: "kept" })
  const tree = await take()
  const emptied = everythingIn(folder).filter(({ name }) => /reader-sha1.(HEAD|config)$/.test(name))
  expect(emptied).toHaveLength(2)
  writeFiles(folder, Object.fromEntries(emptied.map(({ name }) => [name, ""])))
  expect(await snapshots.read("session", tree, ["note", "a"], signal)).toEqual(["kept", "a\n"])
})

test("a linked worktree whose git folder is reached through a symbolic link can be read", async () => {
  const main = committed()
  const linked = repository(scratch())
  main.git("worktree", "add", linked.worktree)
  const gitDir = linked.git("rev-parse", "--absolute-git-dir")
  rmSync(linked.at(".git"))
  symlinkSync(gitDir, linked.at(".git"))
  rmSync(linked.at("a"))
  expect(await linked.changed()).toEqual(["deleted a"])
})
