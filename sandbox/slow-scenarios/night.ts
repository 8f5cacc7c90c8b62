// The same night in the JSON, the terminal, the page and `/companion`, while its host runs and after it has stopped.
import { expect } from "bun:test"
import { readdirSync, readFileSync } from "node:fs"
import { basename, join } from "node:path"
import { companion, expectReport } from "../command.ts"
import { type Host, onEachHost, openTui, type Project, scratchFolder } from "../index.ts"
import { afterStop, API, type Lines, PASSWORD, playNight, SHOP } from "../night.ts"
import { runSlashCommand } from "../tui/actions.ts"
import { tuiLaunch } from "../tui/launch.ts"
import { Terminal } from "../tui/terminal.ts"

const oneLine = (text: string) => text.replace(/[\s▌█▀▄]+/g, " ")

function expectLines(text: string, lines: Lines, layout: (state: string, title: string) => string) {
  for (const [title, [state, reason]] of Object.entries(lines)) {
    expect(text).toContain(layout(state, title))
    expect(text.split(layout(state, title))[1].slice(0, 200)).toContain(reason)
  }
  expect(text).not.toContain(PASSWORD)
}

/** From outside any project. */
async function expectCommandViews(host: Host, lines: Lines) {
  const outside = scratchFolder("outside")
  const expected = Object.entries(lines).map(([title, [state, reason]]) => [
    title,
    [state, expect.stringContaining(reason)],
  ])
  const report = await expectReport(host, outside, ["--all", "--since", "12h"], ({ sessions }) =>
    expect(Object.fromEntries(sessions.map(({ title, state, reason }) => [title, [state, reason]]))).toEqual(
      Object.fromEntries(expected),
    ),
  )
  expect(report.warnings).toEqual([])
  expect(report.undecided).toMatchObject([{ action: "waiting", session: { title: "Prune the database" } }])

  const text = await companion(host, outside, "report", "--all")
  expectLines(oneLine(text), lines, (state, title) => `${state}: ${title}`)
  await companion(host, outside, "report", "--all", "--html", "night.html")
  const html = readFileSync(join(outside, "night.html"), "utf8")
  const page = oneLine(html.replace(/<svg[^]*?<\/svg>|<[^>]*>/g, " ").replace(/&#34;|&quot;/g, '"'))
  expectLines(page, lines, (state, title) => `${state} ${title}`)
  for (const view of [text, page]) {
    expect(view).toContain("The same edit call failed 30 times")
    for (const { id } of report.sessions) expect(view).toContain(`--session ${id}`)
  }
  return report
}

const SCREEN = { columns: 130, rows: 70 }

async function expectOverview(tui: Terminal, lines: Lines) {
  await tui.waitFor("ctrl+p")
  await runSlashCommand(tui, "/companion", "while you were away")
  await tui.waitFor("Questions and repairs")
  expectLines(oneLine(tui.text), lines, (state, title) => `${state}: ${title}`)
  expect(tui.text).toContain("The same edit call failed 30 times")
  expect(tui.text).toContain("Waiting for you: Drop the old tables")
}

/** Runs the command that the report gives for a session, from another folder. That TUI is a new host. */
async function expectToOpen(host: Host, project: Project, { command }) {
  const launch = await tuiLaunch(project)
  const args = [...command.split(" ").slice(1), ...(host.generation === "v2" ? ["--standalone"] : [])]
  await using tui = new Terminal({ ...launch, command: [launch.command[0]!, ...args], cwd: host.home }, SCREEN)
  await tui.waitFor("Two names would fit.")
  await expectOverview(tui, afterStop(SHOP))
}

const storedBytes = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"))
    .join()

onEachHost("a night is told as it goes on, and after SIGKILL", { private: true, install: "git" }, async (host) => {
  const { shop, worktree } = await playNight(host)
  const { sessions, loops, tools, models, hours } = await expectCommandViews(host, { ...SHOP, ...API })

  expect([...new Set(sessions.map(({ state }) => state))].join()).toBe(
    "waiting,asked,stalled,failed,running,aborted,finished",
  )
  const titled = (wanted: string) => sessions.find(({ title }) => title === wanted)
  const { directory } = worktree
  expect(titled("Port the checkout")).toMatchObject({ project: shop.directory, worktree: directory, directory })
  const stepCost = (100 * 3 + 10 * 15) / 1e6
  expect(titled("Fix the typo")).toMatchObject({ filesChanged: 1, cost: expect.closeTo(32 * stepCost, 8) })
  expect(loops).toMatchObject([{ tool: "edit", count: 30, cost: expect.closeTo(30 * stepCost, 8) }])
  expect(tools.find(({ name }) => name === "edit")).toMatchObject({ attempts: 31, failedAttempts: 30 })
  expect(models).toMatchObject([{ name: "main", providerErrors: 2 }])
  expect(Object.keys(hours.waitedMs).toSorted()).toEqual(["asked", "permission", "question"])
  const metrics = await companion(host, host.home, "export", "--format", "prometheus", "--all")
  expect(metrics.match(/^companion_provider_errors_total.* 1$/gm)).toHaveLength(2)
  expect(metrics).toContain(`project="${basename(shop.directory)}-`)

  {
    await using tui = await openTui(shop, { ownHome: true, ...SCREEN })
    await expectOverview(tui, SHOP)
    for (let waiting = 0; waiting < 3; waiting++) tui.press("down")
    await tui.waitFor("▌ ? asked")
    tui.press("enter")
    await tui.waitFor("Two names would fit.")
  }

  await host.kill("SIGKILL")
  await expectCommandViews(host, afterStop({ ...SHOP, ...API }))
  expect(storedBytes(host.dataFolder)).not.toMatch(new RegExp(`${PASSWORD}|private-argument|Bad key`))
  await expectToOpen(host, shop, titled("Rename the package"))
})

onEachHost("a night is told after SIGTERM", { private: true, install: "git" }, async (host) => {
  const { shop } = await playNight(host)
  await expectReport(host, host.home, ["--all"], ({ sessions }) =>
    expect(sessions.map(({ state }) => state).toSorted()).toEqual(
      Object.values({ ...SHOP, ...API })
        .map(([state]) => state)
        .toSorted(),
    ),
  )
  await host.kill("SIGTERM")
  const { sessions } = await expectCommandViews(host, afterStop({ ...SHOP, ...API }))
  await expectToOpen(
    host,
    shop,
    sessions.find(({ state }) => state === "asked"),
  )
})
