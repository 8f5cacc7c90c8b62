// `/companion` in the real TUIs, attached from another home.
import { expect } from "bun:test"
import { call, onEachHost, openTui, question, read, together } from "../index.ts"
import { storyProject, storyScript } from "../story.ts"
import { runSlashCommand, searchCommands } from "../tui/actions.ts"

onEachHost("/companion lists an answer and a repair with no model call", { install: "git" }, async (host) => {
  const project = await host.project(storyProject(0))
  const strays = Array.from({ length: 12 }, (_, index) => call(`tool_${index}`))
  const session = await project.session([together(read("missing"), call("=cmd|x"), ...strays), ...storyScript()])
  await session.run()
  const asked = (text: string) =>
    question({ question: text, options: ["Yes, delete them (Recommended)", "No"], stakes: "destructive" })
  const [waiting, settled] = await Promise.all(
    ["Remove the \x1b[2Jlogs?", "Remove the caches?"].map((text) => project.session([asked(text), "Done."])),
  )
  await Promise.all([waiting.prompt(), settled.prompt()])
  await Promise.all([waiting.question(), settled.answer([["No"]])])
  await settled.idle()
  const requests = session.requests.length

  await using tui = await openTui(project, { session, ownHome: true, rows: 48 })
  await tui.waitFor("ctrl+p")
  await runSlashCommand(tui, "/companion", "while you were away")
  await tui.waitFor("the last 24 hours")
  expect(tui.text).toMatch(
    /Waiting for you: Remove the logs\?[^]*Repaired: Subagent general[^]*Answered: Which format[^]*Chose: CSV[^]*Passed over: XML/,
  )
  expect(tui.text).not.toContain("caches")

  const scrolled = [tui.text]
  while (!tui.text.includes("taskGuard on")) {
    tui.press("pagedown")
    scrolled.push(await tui.until(() => tui.text !== scrolled.at(-1) && tui.text))
  }
  expect(scrolled.join()).toMatch(/read +50% +2 +≤/)
  expect(scrolled.join()).toContain("=cmd|x")
  tui.press("pageup")
  await tui.waitForGone("taskGuard on")
  tui.press("escape")
  await tui.waitForGone("esc close")
  expect(session.requests).toHaveLength(requests)
})

onEachHost("with telemetry off, the palette's entry says that history needs it", { install: "git" }, async (host) => {
  const project = await host.project({ companion: { adaptiveTelemetry: false, taskGuard: { pollMz: 1 } } })
  await using tui = await openTui(project)
  await tui.waitFor("pollMz")
  await searchCommands(tui, "while you were")
  await tui.waitFor("What happened")
  tui.press("enter")
  await tui.waitFor("History needs adaptiveTelemetry")
  expect(tui.text).toMatch(/adaptiveTelemetry off[^]*pollMz/)
})
