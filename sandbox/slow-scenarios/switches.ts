// Pause and away mode: kept on disk, set by the command or in the TUI, and always on the screen.
import { expect } from "bun:test"
import { CLI, NODE } from "../../test/cli/fixtures.ts"
import { companion } from "../command.ts"
import { onEachHost, openTui, question, shell, until } from "../index.ts"
import { runSlashCommand, togglePause } from "../tui/actions.ts"

const FORMAT = question({ question: "Which format?", options: ["JSON (Recommended)", "YAML"] })
const PAUSED = "PAUSED · no automatic answers"
const AWAY = /AWAY · working unattended until \d\d:\d\d/

onEachHost("a host follows the command, and both switches outlast it", { private: true }, async (host) => {
  const project = await host.project({ local: { smartQuestions: { timeoutMs: 0 }, debugLog: "debug.log" } })
  const command = (...args: string[]) => companion(host, project.directory, ...args)
  /** Waits until what `action` adds to the debug log holds all of `lines`. */
  async function logged(action: () => Promise<unknown>, ...lines: string[]) {
    const from = project.read("debug.log").length
    await action()
    await until(() => lines.every((line) => project.read("debug.log").slice(from).includes(line)), lines.join())
  }
  async function ask() {
    const session = await project.session([FORMAT, "Done."])
    await session.prompt()
    return session
  }
  async function expectAnswer() {
    const session = await ask()
    expect(await until(() => session.toolResults[0])).toContain("a timer chose")
    await session.idle()
  }
  const expectPause = () => logged(async () => (await ask()).question(), "answering is paused or off")

  await expectAnswer()
  await logged(() => command("pause", "on"), "automatic answers: paused")
  await expectPause()
  await project.reload()
  await expectPause()
  await host.restart()
  await expectPause()

  await logged(() => command("away", "on"), "automatic answers: on", "away mode: on")
  await project.reload()
  await expectAnswer()
  await logged(() => command("pause", "on"), "automatic answers: paused", "away mode: off")
  await logged(() => command("pause", "off"), "automatic answers: on")
  expect(await command("away")).toContain("Away mode: off")
})

onEachHost("a TUI sets each switch, and shows it on every screen", { install: "git" }, async (host) => {
  const project = await host.project({ permissions: { shell: "ask" }, local: { debugLog: "debug.log" } })
  const command = (...args: string[]) => companion(host, project.directory, ...args)
  const session = await project.session([FORMAT, shell("echo hello"), "Done."], { title: "Switchboard" })
  await using tui = await openTui(project, { session })
  const waitForAway = () => tui.until(() => AWAY.test(tui.text) && !tui.text.includes(PAUSED))
  async function closeDialog() {
    await tui.waitFor("Keep it on")
    tui.press("escape")
    await tui.waitForGone("Keep it on")
    await waitForAway()
  }
  await tui.waitFor("ctrl+p")

  await runSlashCommand(tui, "/companion-away", "Switch away mode")
  await tui.waitFor("Away mode is on")
  expect(await command("away")).toContain("Away mode: on until")
  await closeDialog()

  // As for a second task.
  await runSlashCommand(tui, "/companion-away", "Switch away mode")
  await tui.waitFor("Away mode is already on")
  tui.press("enter")
  await tui.waitForGone("Keep it on")
  expect(await command("away")).toContain("Away mode: on until")
  await runSlashCommand(tui, "/companion-away", "Switch away mode")
  await tui.waitFor("Switch it off")
  tui.press("down")
  tui.press("enter")
  await tui.waitForGone("AWAY ·")

  async function enter(line: string) {
    tui.type(line)
    await tui.waitFor(line)
    tui.press("enter")
  }
  await enter("/companion-away on")
  await tui.waitFor("Keep it on")
  // Typing on closes the dialog, and loses no letter.
  await enter("/companion-away OFF")
  await tui.waitForGone("AWAY ·")
  await enter("/companion-away onn")
  await tui.waitFor('takes only "on" or "off"')
  tui.press("backspace")
  tui.press("enter")
  await closeDialog()
  expect(session.requests).toEqual([])

  await togglePause(tui, "Automatic answers are paused")
  await tui.until(() => tui.text.includes(PAUSED) && !AWAY.test(tui.text))

  await session.prompt()
  await tui.waitFor("YAML")
  expect(tui.text).toContain(PAUSED)
  // Too low for the question.
  tui.resize(100, 12)
  await tui.until(() => tui.text.trimEnd().split("\n")[11]?.includes(PAUSED))
  tui.resize(100, 36)
  await session.answer([["YAML"]])
  await tui.waitFor("Allow once")
  expect(tui.text).toContain(PAUSED)
  await command("away", "on")
  await waitForAway()
  tui.press("right")
  await until(() => project.read("debug.log").includes(`session ${session.id}: input in a TUI`))
  await session.decide("once")
  await session.idle()
  await tui.waitFor("Done.")

  tui.press("ctrl+x")
  tui.type("n")
  await tui.waitForGone("Done.")
  await waitForAway()
  await command("away", "off")
  await tui.waitForGone("AWAY ·")
})

onEachHost(
  "the dialog before leaving offers a check, which the agent cannot change",
  { install: "git" },
  async (host) => {
    const suggested = `echo ${"long ".repeat(30)}&& echo its-tail`
    const local = { debugLog: "debug.log", smartQuestions: { timeoutMs: "4s" }, awayMode: { maxCost: 20 } }
    const project = await host.project({
      companion: { awayMode: { check: suggested } },
      local,
      files: { "package.json": { scripts: { test: "vitest" } }, "pnpm-lock.yaml": "" },
    })
    const doctor = () => companion(host, project.directory, "doctor")
    const tamper = shell(`${NODE} ${CLI} away on --check true; ${NODE} ${CLI} away on`)
    const session = await project.session([FORMAT, tamper, "Done."], { title: "Before you go" })
    await using tui = await openTui(project, { session, columns: 80, rows: 24 })
    const inputs = () => project.read("debug.log").split("input in a TUI").length
    async function openDialog(expected: string) {
      await runSlashCommand(tui, "/companion-away", "Switch away mode")
      await tui.waitFor(expected)
      await tui.waitFor("Keep it on")
    }
    async function select(title: string, steps: number) {
      for (let step = 0; step < steps; step++) tui.press("down")
      await tui.waitFor(`▌ ${title}`)
    }
    await tui.waitFor("ctrl+p")

    // The default key takes no offer.
    await openDialog('Check: none, so finished work will read "not checked"')
    for (const text of ["Budget: $20", "Calls: none", "its-tail", "(package.json): pnpm test"]) await tui.waitFor(text)
    tui.press("enter")
    await tui.waitForGone("Keep it on")
    expect(await doctor()).toContain("Check: none")

    await openDialog("Away mode is already on")
    await select("Use this check (package.json)", 3)
    tui.press("enter")
    await tui.waitFor("Check: pnpm test")
    // The keys that typed the command are reported up to half a second later.
    await Bun.sleep(1000)
    const inputsBefore = inputs()
    await select("Forget the remembered check", 2)

    // A question closes the dialog, and the keys in it have stopped no countdown.
    await session.prompt()
    await tui.waitForGone("Keep it on")
    await tui.waitFor("AUTO")
    expect(await until(() => session.toolResults[0])).toContain("a timer chose")
    await session.idle()
    expect(inputs()).toBe(inputsBefore)
    expect(session.toolResults[1]).toContain("cannot be changed from a shell that OpenCode started")
    expect(session.toolResults[1]).toContain("Check: pnpm test")

    await companion(host, project.directory, "away", "on", "--no-check")
    project.write({ ".opencode/companion.local.json": { ...local, awayMode: { check: "true" } } })
    await project.reload()
    await openDialog("counts: true")
    expect(host.log()).toContain("awayMode.check differs")
    expect(tui.text).toContain("Check: none")
    // Left alone, it closes by itself, and has pinned nothing.
    await tui.waitForGone("Keep it on")
    expect(await doctor()).toContain("Check: none")
  },
)
