// An update can replace the plugin's files under a running host, before the code that loads on demand has been needed.
import { expect } from "bun:test"
import { rmSync } from "node:fs"
import { join } from "node:path"
import manifest from "../../package.json"
import { onEachHost, question, subagent } from "../index.ts"

const FORMAT = { question: "Which format?", options: ["JSON (Recommended)", "YAML"] }

onEachHost("without its files, the plugin leaves questions and results alone", { private: true }, async (host) => {
  const project = await host.project({ local: { smartQuestions: { timeoutMs: 0 } } })
  const session = await project.session(["Ready.", question(FORMAT), subagent({ script: ["The report."] }), "Done."])
  await session.run()
  expect(host.log()).toBe("")

  const chunks = new Bun.Glob(`**/node_modules/${manifest.name}/dist/chunk-*.js`)
  for (const file of chunks.scanSync({ cwd: join(host.home, ".cache"), absolute: true, dot: true })) rmSync(file)
  await session.prompt()
  await session.answer([["YAML"]])
  await session.idle()

  expect(session.toolResults).toEqual([expect.stringContaining("YAML"), expect.stringContaining("The report.")])
  expect(host.log()).toMatch(/Smart questions cannot load its code.*restart OpenCode/)
  expect(host.log()).toMatch(/The task guard cannot load its code.*restart OpenCode/)
})
