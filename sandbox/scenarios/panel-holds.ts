// A person at a real TUI can always stop a countdown. A TUI is slow to start, so each plays several checks in a row.
import { expect } from "bun:test"
import { type Host, onEachHost, openTui, question, type Session, subagent, type Terminal } from "../index.ts"
import { searchCommands, switchSession } from "../tui/actions.ts"
import { greet } from "../tui/greet.ts"
import { readPanel, waitForNoPanel, waitForPanel, waitForTick } from "../tui/panel.ts"

const SECONDS = 3600
const FORMAT = question({ question: "Which format?", options: ["JSON (Recommended)", "YAML"] })
const STOPPED = "Countdown stopped"

const openProject = (host: Host) =>
  host.project({
    companion: { smartQuestions: { timeoutMs: SECONDS * 1000, includeSubagents: true } },
    agents: { scout: { mode: "subagent", description: "Looks around", permissions: { question: "allow" } } },
  })

onEachHost("a TUI with another home attaches mid-countdown and holds it", { install: "git" }, async (host) => {
  const project = await openProject(host)
  const session = await project.session([FORMAT, "Done."], { title: "Formats" })
  await session.prompt()
  await session.question()
  const askedBy = performance.now()
  await Bun.sleep(2000)
  const atMost = SECONDS - Math.floor((performance.now() - askedBy) / 1000)

  await using tui = await openTui(project, { session, ownHome: true })
  expect((await waitForPanel(tui, "AUTO")).seconds).toBeLessThanOrEqual(atMost)
  // V1's TUI does not show a question that is older than itself, so the panel does.
  await tui.waitFor("Which format?")
  expect(readPanel(tui)!.text.includes("Asked before this terminal attached")).toBe(host.generation === "v1")
  tui.press("down")
  expect((await waitForPanel(tui, "MANUAL")).text).toContain(STOPPED)
  await session.answer([["YAML"]])
  await finish(tui, session)

  await everyInputHoldsAndArrives(tui, session)
  await subagentIsNamedAndHeld(tui, session)
  await anotherProjectLeavesThePanel(tui, session, host)
  await sessionsAreHeldApart(tui, session)
})

onEachHost("a TUI under the background service holds", { install: "git", only: "v2", service: true }, async (host) => {
  const project = await openProject(host)
  const session = await project.session([])
  await using tui = await openTui(project, { session, mode: "service" })
  await everyInputHoldsAndArrives(tui, session)
})

async function ask(tui: Terminal, session: Session) {
  session.follow([FORMAT, "Done."])
  await session.prompt()
  await tui.waitFor("Type your own answer")
  expect((await waitForPanel(tui, "AUTO")).lines).toHaveLength(4)
}

async function finish(tui: Terminal, session: Session) {
  await waitForNoPanel(tui)
  await session.idle()
  await tui.waitForGone("Type your own answer")
  return session.toolResults.at(-1)
}

async function everyInputHoldsAndArrives(tui: Terminal, session: Session) {
  const held = async () => expect((await waitForPanel(tui, "MANUAL")).text).toContain(STOPPED)

  await ask(tui, session)
  tui.moveMouse("Which format?")
  tui.moveMouse({ column: 0, row: 0 })
  tui.setFocus(false)
  tui.setFocus(true)
  await waitForTick(tui)
  await waitForTick(tui)

  // The arrow and "j" both move the host's cursor to the second option.
  for (const moveDown of [() => tui.press("down"), () => tui.type("j")]) {
    moveDown()
    await held()
    tui.press("enter")
    expect(await finish(tui, session)).toContain('"YAML"')
    await ask(tui, session)
  }

  // A click on this option opens the host's text field, and leaves the question open.
  tui.click("Type your own answer")
  await held()
  // A pointer that rests on an option would select it in later questions.
  tui.moveMouse({ column: 0, row: 0 })
  tui.type("TOML, please")
  await tui.waitFor("TOML, please")
  tui.press("enter")
  expect(await finish(tui, session)).toContain('"TOML, please"')

  // V1 shows a paste only in a text field. It is opened before the question, or opening it would be what holds.
  await searchCommands(tui, "zzz")
  await tui.waitFor("zzz")
  await ask(tui, session)
  tui.paste("pasted")
  await held()
  await tui.waitFor("pasted")
  await session.answer([["YAML"]])
  await finish(tui, session)
  tui.press("escape")
  await tui.waitForGone("zzz")
}

async function subagentIsNamedAndHeld(tui: Terminal, session: Session) {
  const scout = subagent({ agent: "scout", description: "Survey", script: [FORMAT, "Surveyed."] })
  session.follow([scout, "Done."])
  await session.prompt()
  expect((await waitForPanel(tui, "AUTO")).text).toContain("Agent: scout · Session: Survey")
  await tui.waitFor("Type your own answer")
  tui.press("down")
  await waitForPanel(tui, "MANUAL")
  tui.press("enter")
  await finish(tui, session)
  expect(scout.child.toolResults[0]).toContain('"YAML"')
}

async function anotherProjectLeavesThePanel(tui: Terminal, session: Session, host: Host) {
  await ask(tui, session)
  const neighbour = await host.project()
  await (await neighbour.session(["Done."])).run()
  await greet(neighbour)
  await waitForTick(tui)
  await waitForTick(tui)
  await session.answer([["YAML"]])
  await finish(tui, session)
}

async function sessionsAreHeldApart(tui: Terminal, session: Session) {
  const colour = question({ question: "Which colour?", options: ["Teal (Recommended)", "Plum"] })
  const other = await session.project.session([colour], { title: "Painting" })
  await other.prompt()
  await other.question()
  await ask(tui, session)
  expect(tui.text).not.toContain("Teal")
  await waitForTick(tui)
  await waitForTick(tui)
  tui.type("j")
  await waitForPanel(tui, "MANUAL")

  await switchSession(tui, { from: "Formats", to: "Painting" })
  await waitForPanel(tui, "AUTO", (panel) => panel.text.includes("Teal"))
  expect(readPanel(tui)!.seconds).toBeLessThan(SECONDS)
  await waitForTick(tui)
  await waitForTick(tui)
}
