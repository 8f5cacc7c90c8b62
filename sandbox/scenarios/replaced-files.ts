// An update can replace the plugin's files under a running host, before the first question or subagent.
import { expect } from "bun:test"
import { rmSync } from "node:fs"
import { join } from "node:path"
import manifest from "../../package.json"
import { empty, onEachHost, question, read, subagent, together, until } from "../index.ts"
import { FINDINGS } from "../story.ts"

const FORMAT = { question: "Which format?", options: ["JSON (Recommended)", "YAML"], stakes: "routine" }

onEachHost("with its files gone, the plugin still answers and repairs", { private: true }, async (host) => {
  const project = await host.project({ local: { debugLog: "debug.log", smartQuestions: { timeoutMs: 0 } } })
  const silent = subagent({ script: [together(FINDINGS, read("opencode.json")), empty()] })
  const session = await project.session(["Ready.", question(FORMAT), silent, "Done."])
  await session.run()
  for (const feature of [
    "Smart questions",
    "The task guard",
    "Away mode",
    "awayMode.keepAwake",
    "The queue",
    "The inbox",
  ])
    await until(() => project.read("debug.log").includes(`${feature} is fully loaded`))

  const pattern = new Bun.Glob(`**/node_modules/${manifest.name}/dist/chunk-*.js`)
  const chunks = [...pattern.scanSync({ cwd: join(host.home, ".cache"), absolute: true, dot: true })]
  expect(chunks).not.toEqual([])
  for (const file of chunks) rmSync(file)
  await session.run()

  expect(session.toolResults).toEqual([expect.stringContaining("a timer chose"), expect.stringContaining(FINDINGS)])
  expect(host.log()).toBe("")
})
