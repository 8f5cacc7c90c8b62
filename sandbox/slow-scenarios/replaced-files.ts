// An update can replace the plugin's files under a running host: before its code has loaded, or before a TUI starts.
import { expect } from "bun:test"
import { readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import manifest from "../../package.json"
import { onEachHost, openTui, question, subagent } from "../index.ts"
import { builtHash } from "../install/package.ts"
import { runSlashCommand } from "../tui/actions.ts"
import { waitForPanel } from "../tui/panel.ts"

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

onEachHost("a TUI of another build says to restart, and is not attached", { private: true }, async (host) => {
  const project = await host.project()
  const session = await project.session(["Ready.", question({ ...FORMAT, stakes: "routine" }), "Done."])
  await session.run()
  const entries = new Bun.Glob(`**/node_modules/${manifest.name}/dist/tui.js`)
  for (const file of entries.scanSync({ cwd: join(host.home, ".cache"), absolute: true, dot: true }))
    writeFileSync(file, readFileSync(file, "utf8").replace(builtHash(), "a later build"))

  await using tui = await openTui(project, { session })
  await tui.waitFor("Restart OpenCode")
  await runSlashCommand(tui, "/companion", "while you were away")
  await tui.waitFor("companion report")
  expect(tui.text).toMatch(/Restart OpenCode.*This TUI and the server[^]*companion report/)
  tui.press("escape")
  await tui.waitForGone("esc close")

  await session.prompt()
  await waitForPanel(tui, "AUTO")
  await tui.waitFor("Without a reply")
  tui.press("down")
  await waitForPanel(tui, "MANUAL")
})
