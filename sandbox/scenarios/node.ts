// OpenCode Desktop loads the V1 server entry under Node, where nothing of Bun's exists.
import { expect } from "bun:test"
import { existsSync } from "node:fs"
import { join } from "node:path"
import manifest from "../../package.json"
import { type Host, onEachHost, scratchFolder, until } from "../index.ts"
import { FIRST_LTS_NODE, nodeBinary, skipsToolchains } from "../install/toolchains.ts"
import { writeFiles } from "../support/files.ts"
import { start } from "../support/scratch.ts"

onEachHost("the installed entry works under Node, silently, and lets it exit", { only: "v1" }, (host) =>
  playDesktop(host, "node"),
)

onEachHost(
  `the entry and the store's Worker work under Node ${FIRST_LTS_NODE}`,
  { only: "v1", skip: skipsToolchains() },
  (host) => playDesktop(host, nodeBinary(FIRST_LTS_NODE)),
)

async function playDesktop(host: Host, node: string) {
  const installed = new Bun.Glob(`**/node_modules/${manifest.name}/dist/index.js`)
  const [entry] = installed.scanSync({ cwd: join(host.home, ".cache"), absolute: true, dot: true })
  const home = scratchFolder("desktop")
  writeFiles(home, {
    ".config/opencode/companion.json": { smartQuestions: { timeoutMs: 50 }, notifications: { command: ["true"] } },
  })

  const command = [node, join(import.meta.dir, "../faults/desktop.mjs"), entry, "result.json"]
  const { child, printed, drained } = start(command, { cwd: home, env: { PATH: process.env.PATH, HOME: home } })
  await until(() => child.exitCode !== null, "Node to exit by itself")
  await drained
  expect({ ...printed, code: child.exitCode }).toEqual({ stdout: "", stderr: "", code: 0 })

  const { runtime, question, repair, status } = await Bun.file(join(home, "result.json")).json()
  expect(runtime).toBe("node")
  expect(question).toEqual({ answers: [["JSON (Recommended)"]], output: expect.stringContaining("a timer chose") })
  expect(repair).toMatch(/\[companion\] .*\nThe report\./)
  expect(status.stats.totalRecords).toBe(1)
  expect(status.warning).toBeUndefined()
  expect(existsSync(join(home, ".local/share/opencode/storage/companion/companion.log"))).toBe(false)
}
