// Turns a folder into a git repository, whatever the developer's own git settings are.
import { run } from "./scratch.ts"

const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" }
const author = ["-c", "user.name=Sandbox", "-c", "user.email=sandbox@localhost"]

export const git = (cwd: string, ...args: string[]) => run(["git", ...author, ...args], { cwd, env })

export async function commitFolder(folder: string) {
  await git(folder, "init", "--quiet", "--initial-branch=main", "--template=")
  await git(folder, "add", "--all")
  // Hosts identify a project by its first commit, so the message makes each one unique.
  await git(folder, "commit", "--quiet", "--allow-empty", "--message", folder)
}
