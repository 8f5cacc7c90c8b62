// The docs' `npx` and `npm` lines, on each major version of npm.
import { expect, test } from "bun:test"
import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import { environment } from "../hosts/home.ts"
import { scenario, scratchFolder } from "../index.ts"
import { commands, linesWithGitUrl, runAsDocumented } from "../install/documented.ts"
import { NPMS, pathWith, skipsToolchains } from "../install/toolchains.ts"
import { Upstream } from "../install/upstream.ts"
import { writeFiles } from "../support/files.ts"

const register = skipsToolchains() ? test.skip : scenario

for (const toolchain of NPMS) {
  register(`the documented lines run, install, upgrade and remove the command [npm ${toolchain.npm}]`, async () => {
    const upstream = await Upstream.create()
    const home = scratchFolder("home")
    writeFiles(home, { "tmp/.keep": "", ".config/opencode/opencode.json": { plugins: [`git+${upstream.url}`] } })
    const prefix = join(home, "global")
    const PATH = join(prefix, "bin") + delimiter + pathWith(toolchain)
    const place = { cwd: home, env: { ...environment(home), PATH, npm_config_prefix: prefix } }
    const type = (lines: string) => runAsDocumented(lines, upstream.url, place)
    async function releaseRunBy(lines: string) {
      await type(lines)
      return upstream.takeReleaseThatRan("cli")
    }
    expect(await type("npm --version")).toBe(`${toolchain.npm}\n`)

    const install = commands("The command", "Install or upgrade")
    expect(linesWithGitUrl("npm")).toEqual([install])
    await type(install)
    expect(await releaseRunBy("companion --version")).toBe(1)
    const npx = commands("The command", "Run it without installing")
    expect(await releaseRunBy(npx)).toBe(1)

    await upstream.release()
    expect(linesWithGitUrl("npx")).toContain(npx)
    for (const line of linesWithGitUrl("npx")) expect(await releaseRunBy(line), line).toBe(2)
    await type(install)
    expect(await releaseRunBy("companion --version")).toBe(2)

    await type(commands("The command", "Remove"))
    expect(existsSync(join(prefix, "bin/companion"))).toBe(false)
  })
}
