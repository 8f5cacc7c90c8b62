// The steps of docs/installing.md on each host: install, upgrade, remove, and delete what stays.
import { expect } from "bun:test"
import { readdirSync, readFileSync, symlinkSync } from "node:fs"
import { delimiter, join } from "node:path"
import { binaryOf } from "../hosts/versions.ts"
import { call, type Host, onEachHost, openTui, type Project, read, scratchFolder, until } from "../index.ts"
import { commands, runAsDocumented, section } from "../install/documented.ts"
import { releaseIn, Upstream } from "../install/upstream.ts"
import { writeFiles } from "../support/files.ts"

const BARE = { install: "none", private: true, files: { ".config/opencode/companion.json": {} } } as const

/** Runs in a new folder, for which V2's service has loaded no plugins yet. */
function follow(host: Host, upstream: Upstream, heading: string, subheading?: string) {
  const bin = scratchFolder("bin")
  symlinkSync(binaryOf(host.version), join(bin, "opencode"))
  const env = { ...host.server.env, PATH: bin + delimiter + process.env.PATH }
  return runAsDocumented(commands(heading, subheading), upstream.url, { cwd: scratchFolder("terminal"), env })
}

async function nextRequest(project: Project) {
  const session = await project.session(["Done."])
  await session.run()
  return session.lastRequest
}

const serverRelease = async (project: Project) => releaseIn(await nextRequest(project))

/** Makes one `read` call, and returns how many the store then holds. */
async function recordRead(project: Project) {
  const session = await project.session([read("opencode.json"), call("adaptive_status", {}), "Done."])
  await session.run()
  return JSON.parse(session.toolResults[1]!).stats.recordsByTool.read
}

async function tuiRelease(project: Project, upstream: Upstream) {
  await using tui = await openTui(project)
  return await tui.until(() => upstream.takeReleaseThatRan("tui"), "the plugin's TUI half to load")
}

async function expectNoPlugin(project: Project, upstream: Upstream) {
  const session = await project.session(["The host still works."])
  await session.run()
  expect(session.lastRequest.toolNames).not.toContain("adaptive_status")
  await using tui = await openTui(project, { session })
  await tui.waitFor("The host still works.")
  expect(upstream.takeReleaseThatRan("tui")).toBeUndefined()
}

async function expectToDeleteWhatStays(host: Host, upstream: Upstream) {
  await host.kill()
  const files = () =>
    readdirSync(host.home, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name).replace(host.home, ""))
      .filter((file) => file.includes("companion") && !file.startsWith("/.npm/"))
  expect(files()).toContainEqual(expect.stringMatching(/telemetry\.db$/))
  await follow(host, upstream, "What stays on disk")
  expect(files()).toEqual([])
}

/** The docs ask for this edit by hand, in the files that they name. */
function removeFromV1(host: Host) {
  for (const [, file] of section("On V1", "Remove").matchAll(/`~\/(.+?)`/g)) {
    const config = JSON.parse(readFileSync(join(host.home, file!), "utf8"))
    expect(config.plugin).toHaveLength(1)
    writeFiles(host.home, { [file!]: { ...config, plugin: [] } })
  }
}

onEachHost("V1 upgrades at a restart, and is removed by hand", { ...BARE, only: "v1" }, async (host) => {
  const upstream = await Upstream.create()
  await follow(host, upstream, "On V1", "Or follow the newest commit")
  await host.restart()
  const project = await host.project()
  expect(await serverRelease(project)).toBe(1)
  expect(await recordRead(project)).toBe(1)

  await upstream.release()
  {
    using _offline = upstream.goOffline()
    await host.restart()
    expect(await serverRelease(project)).toBeUndefined()
  }
  await host.restart()
  expect(await serverRelease(project)).toBe(2)
  expect(await tuiRelease(project, upstream)).toBe(2)
  expect(await recordRead(project)).toBe(2)

  removeFromV1(host)
  await host.restart()
  await expectNoPlugin(project, upstream)
  await expectToDeleteWhatStays(host, upstream)
})

onEachHost("V1 keeps an offline copy until it is deleted", { ...BARE, only: "v1" }, async (host) => {
  const upstream = await Upstream.create()
  await follow(host, upstream, "On V1", "Install")
  await upstream.release()
  const project = await host.project()
  {
    using _offline = upstream.goOffline()
    await host.restart()
    expect(await serverRelease(project)).toBe(1)
    expect(await tuiRelease(project, upstream)).toBe(1)
    expect(await recordRead(project)).toBe(1)
  }

  await follow(host, upstream, "On V1", "Upgrade")
  await host.restart()
  expect(await serverRelease(project)).toBe(2)
  expect(await recordRead(project)).toBe(2)
  await expectToDeleteWhatStays(host, upstream)
})

onEachHost("V2 upgrades and removes it with no restart", { ...BARE, only: "v2", service: true }, async (host) => {
  const upstream = await Upstream.create()
  await follow(host, upstream, "On V2", "Install")
  const project = await host.project()
  await until(async () => (await serverRelease(project)) === 1, "the plugin to load")
  expect(await recordRead(project)).toBe(1)

  await upstream.release()
  await follow(host, upstream, "On V2", "Upgrade")
  await until(async () => (await serverRelease(project)) === 2, "the open project to run the new release")
  expect(await recordRead(project)).toBe(2)

  // A service that has just started has loaded nothing. SIGTERM lets the old one withdraw its address.
  await upstream.release()
  await host.kill("SIGTERM")
  await host.restart()
  await follow(host, upstream, "On V2", "Upgrade")
  expect(await serverRelease(project)).toBe(3)
  expect(await tuiRelease(project, upstream)).toBe(3)
  expect(await recordRead(project)).toBe(3)

  await follow(host, upstream, "On V2", "Remove")
  await until(async () => (await serverRelease(project)) === undefined, "the plugin to unload")
  await expectNoPlugin(project, upstream)
  await expectToDeleteWhatStays(host, upstream)
})
