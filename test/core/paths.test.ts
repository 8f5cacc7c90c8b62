import { expect, test } from "bun:test"
import { execFileSync } from "node:child_process"
import { symlinkSync } from "node:fs"
import { join } from "node:path"
import { projectPaths } from "../../src/core/paths.ts"
import { scratchFolders } from "../scratch.ts"

const scratch = scratchFolders()

test("a subfolder, a link and a real worktree share one store, and a namesake does not", () => {
  const home = scratch({ "my app/src/a": "", "other/my app/.git/HEAD": "" })
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
      cwd: join(home, "my app"),
      env: { PATH: process.env.PATH, HOME: home },
      stdio: "pipe",
    })
  git("init")
  git("commit", "--allow-empty", "-m", "first")
  git("worktree", "add", "../linked")
  symlinkSync(join(home, "my app/src"), join(home, "link"))
  const at = (folder) => projectPaths(join(home, folder), { HOME: home })

  const { storeDir } = at("my app")
  expect(storeDir).toStartWith(join(home, ".local/share/opencode/storage/companion/my-app-"))
  for (const folder of ["my app/src", "link", "linked"]) expect(at(folder).storeDir).toBe(storeDir)
  expect(at("linked")).toMatchObject({ root: join(home, "linked"), mainRoot: join(home, "my app") })
  expect(at("other/my app").storeDir).not.toBe(storeDir)
})

test("a submodule is a project of its own", () => {
  const app = scratch({ ".git/modules/lib/HEAD": "", "lib/.git": "gitdir: ../.git/modules/lib\n" })
  expect(projectPaths(join(app, "lib")).mainRoot).toBe(join(app, "lib"))
})

test("outside git the directory is the root, and an empty XDG variable is unset", () => {
  const folder = scratch()
  expect(projectPaths(folder, { HOME: "/h", XDG_DATA_HOME: "/d", XDG_CONFIG_HOME: "" })).toMatchObject({
    root: folder,
    dataDir: "/d/opencode/storage/companion",
    globalConfigDir: "/h/.config/opencode",
  })
})

test.each(["app", "проект 🚀", "long".repeat(40)])("the store of %s is named by the SHA-256 of its path", (name) => {
  const folder = join(scratch(), name)
  expect(projectPaths(folder).storeDir).toEndWith(`-${Bun.SHA256.hash(folder, "hex").slice(0, 12)}`)
})
