// A real repository, and snapshots of it.
import { execFileSync } from "node:child_process"
import { lstatSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { type Files, writeFiles } from "../../sandbox/support/files.ts"
import { openSnapshots } from "../../src/snapshots/index.ts"

export const { signal } = new AbortController()
const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" }
const OPTIONS = ["user.name=Test", "user.email=test@localhost", "protocol.file.allow=always"].flatMap((one) => [
  "-c",
  one,
])

export function repository(worktree: string, folder = `${worktree}-snapshots`) {
  const gitWith = (more: object, ...args: string[]) =>
    String(
      execFileSync("git", [...OPTIONS, ...args], { cwd: worktree, env: { ...env, ...more }, stdio: "pipe" }),
    ).trim()
  const git = (...args: string[]) => gitWith({}, ...args)
  const snapshots = openSnapshots({ folder, worktree })
  const take = (owner = "session") => snapshots.take(owner, signal)
  const write = (files: Files) => writeFiles(worktree, files)
  function commit(files: Files = {}) {
    write(files)
    git("add", "--all")
    git("commit", "--allow-empty", "-m", "commit")
  }
  /** Since the last commit, as `status path`. */
  async function changed() {
    const changes = await snapshots.changes(
      "session",
      await snapshots.committedAt("session", Date.now(), signal),
      await take(),
      signal,
    )
    return changes.map(({ status, path }) => `${status} ${path}`)
  }
  const at = (path: string) => join(worktree, path)
  return { worktree, folder, snapshots, git, gitWith, take, write, commit, changed, at }
}

export const everythingIn = (folder: string) =>
  ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" }).toSorted()].map((name) => {
    const stats = lstatSync(join(folder, name))
    const content = stats.isFile() ? readFileSync(join(folder, name), "latin1") : undefined
    return { name, mode: stats.mode, mtimeMs: stats.mtimeMs, content }
  })
