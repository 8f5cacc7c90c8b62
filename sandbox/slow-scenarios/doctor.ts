// `companion doctor` reads what each host's own installer wrote, from a git URL that does not give the plugin's name.
import { expect } from "bun:test"
import { readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { CLI, NODE } from "../../test/cli/fixtures.ts"
import { createHome, environment } from "../hosts/home.ts"
import { binaryOf, VERSIONS } from "../hosts/versions.ts"
import { scenario } from "../index.ts"
import { gitUrl } from "../install/package.ts"
import { writeFiles } from "../support/files.ts"
import { scratchFolder, start } from "../support/scratch.ts"

async function doctor(home: string, PATH: string) {
  const place = { cwd: scratchFolder("project"), env: { ...environment(home), PATH } }
  const { child, printed, drained } = start([NODE, CLI, "doctor"], place)
  const [code] = await Promise.all([child.exited, drained])
  return { code, stdout: printed.stdout }
}

for (const version of VERSIONS) {
  scenario(`doctor passes a git install, and asks for tui.json on V1 alone [${version}]`, async () => {
    const home = await createHome(version, "git")
    const [withHost, withoutHost] = [scratchFolder("bin"), scratchFolder("bin")]
    symlinkSync(binaryOf(version), join(withHost, "opencode"))

    const before = readdirSync(home)
    const sound = await doctor(home, withHost)
    expect(sound).toEqual({ code: 0, stdout: expect.stringContaining(`Version ${version} is on the PATH`) })
    expect(sound.stdout).toContain(`opencode.json as ${await gitUrl()}`)
    expect(sound.stdout).not.toContain("Warning:")
    expect(readdirSync(home)).toEqual(before)

    const [, copy] = sound.stdout.match(/The plugin that OpenCode V\d has downloaded is \d.*?, in (.*)/)!
    writeFiles(copy, { "package.json": { name: "opencode-companion-plugin", version: "0.0.1" } })
    // V2 keeps the earlier download after `opencode plugin update`.
    if (version.startsWith("2."))
      writeFiles(join(copy, "../../../9"), { "package.json": { dependencies: { "opencode-companion-plugin": "*" } } })

    const folder = join(home, ".config/opencode")
    const { plugin, plugins } = JSON.parse(readFileSync(join(folder, "opencode.json"), "utf8"))
    writeFiles(folder, { "opencode.json": { plugin: plugin ?? plugins } })
    rmSync(join(folder, "tui.json"), { force: true })
    const expected = version.startsWith("1.")
      ? { code: 1, stdout: expect.stringContaining(`list in ${join(folder, "tui.json")}.\n`) }
      : { code: 0, stdout: expect.stringContaining("No problems.") }
    const second = await doctor(home, withHost)
    expect(second).toEqual(expected)
    expect(second.stdout).toContain(`Warning: The plugin that OpenCode V${version[0]} has downloaded is 0.0.1, but`)
    expect(await doctor(home, withoutHost)).toEqual(expected)
  })
}
