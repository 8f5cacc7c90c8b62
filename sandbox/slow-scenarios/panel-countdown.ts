// A countdown that runs out on a real TUI, and one that a reload of the plugin cuts off.
import { expect } from "bun:test"
import { onEachHost, openTui, question, type Terminal, TIME_TO_ACT_MS } from "../index.ts"
import { pluginSpec } from "../install/package.ts"
import { Conversation } from "../model/conversation.ts"
import { waitForServerHalf } from "../tui/actions.ts"
import { waitForNoPanel, waitForPanel, waitForTick } from "../tui/panel.ts"

const FORMAT = question({ question: "Which format?", options: ["JSON (Recommended)", "YAML"] })

onEachHost("a standalone TUI counts down to the recommended answer", { install: "git" }, async (host) => {
  const project = await host.project({
    companion: { smartQuestions: { timeoutMs: TIME_TO_ACT_MS } },
    // The request for a title would take the script's first reply.
    v1: { agent: { title: { disable: true } } },
    v2: { agents: { title: { disabled: true } } },
  })
  await using tui = await openTui(project, { mode: "standalone" })
  await tui.waitFor("Ask anything")
  await waitForServerHalf(tui)

  const model = new Conversation([FORMAT, "All settled."])
  tui.type(`Export it. ${model.invite()}`)
  await tui.waitFor("Export it. (script")
  tui.press("enter")
  await countsDownAndAnswers(tui, model)
})

onEachHost(
  "a hot reload mid-countdown answers nothing",
  { install: "git", only: "v2", service: true },
  async (host) => {
    const options = (timeoutMs: number) => ({ smartQuestions: { timeoutMs } })
    const project = await host.project({ pluginOptions: options(TIME_TO_ACT_MS + 1000) })
    const session = await project.session([FORMAT, FORMAT, "All settled."])
    await using tui = await openTui(project, { session, mode: "service" })
    await tui.waitFor("ctrl+p")
    await waitForServerHalf(tui)

    await session.prompt()
    await waitForPanel(tui, "AUTO")
    project.write({
      "opencode.json": { plugins: [{ package: await pluginSpec("git"), options: options(TIME_TO_ACT_MS) }] },
    })
    await waitForNoPanel(tui)
    // Outlasts the old countdown, and one that the reloaded plugin might start afresh.
    await Bun.sleep(TIME_TO_ACT_MS + 5000)
    expect(session.requests).toHaveLength(1)
    expect(tui.text).toContain("Which format?")

    await session.answer([["YAML"]])
    await countsDownAndAnswers(tui, session)
  },
)

async function countsDownAndAnswers(tui: Terminal, model: Conversation) {
  const panel = await waitForTick(tui)
  expect(panel.seconds).toBeLessThan(TIME_TO_ACT_MS / 1000)
  expect(panel.lines).toContain("✓ JSON (Recommended)")
  expect(tui.text).toMatch(/Which format\?$/m)

  await tui.waitFor("All settled.")
  await waitForNoPanel(tui)
  expect(model.toolResults.at(-1)).toMatch(/^\[companion\].*JSON \(Recommended\)/s)
}
