// The plugin under test, in the two forms that users install: a git repository and an npm tarball.
import { cpSync, existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import manifest from "../../package.json"
import { BUILD_FILE } from "../../src/support/build.ts"
import { CHECKOUT } from "../support/files.ts"
import { commitFolder, git } from "../support/git.ts"
import { once } from "../support/once.ts"
import { run, scratchFolder } from "../support/scratch.ts"

export const INSTALL_METHODS = ["git", "tarball"] as const
export type InstallMethod = (typeof INSTALL_METHODS)[number]

export const DEFAULT_INSTALL = installMethod(process.env.COMPANION_INSTALL || "tarball")

function installMethod(name: string) {
  const method = INSTALL_METHODS.find((method) => method === name)
  if (!method) throw new Error(`COMPANION_INSTALL is "${name}"; expected ${INSTALL_METHODS.join(" or ")}`)
  return method
}

export const builtHash = () => readFileSync(join(CHECKOUT, "dist", BUILD_FILE), "utf8").trim()

export const packedTarball = once(async () => {
  const folder = scratchFolder("tarball")
  const offline = ["--offline", "--no-update-notifier", "--cache", join(folder, "cache")]
  const name = await run(["npm", "pack", "--silent", ...offline, "--pack-destination", folder], { cwd: CHECKOUT })
  return join(folder, name.trim())
})

/** A repository of the checkout's files as they are now, committed or not. */
export const gitUrl = once(async () => {
  const folder = scratchFolder("repository")
  const listed = await git(CHECKOUT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
  const files = listed.split("\0").filter((file) => file && existsSync(join(CHECKOUT, file)))
  for (const file of files) cpSync(join(CHECKOUT, file), join(folder, file))
  await commitFolder(folder)
  return `git+${pathToFileURL(folder)}`
})

/** What a user gives to the host's installer. */
export async function pluginSpec(method: InstallMethod) {
  if (!existsSync(join(CHECKOUT, manifest.main))) throw new Error(`${manifest.main} is missing. Run: npm run bundle`)
  return method === "git" ? gitUrl() : `${manifest.name}@${manifest.version}`
}
