// The morning: the work is in the report, and one key in the real TUI, or a late tap, acts on it.
import { expect } from "bun:test"
import { begin, endsOn } from "../away.ts"
import { companion, expectReport } from "../command.ts"
import { runTurn } from "../hosts/run.ts"
import { httpError, onEachHost, openTui, OTHER_MODEL, question, shell, until } from "../index.ts"
import { held, setGlobal } from "../notifications.ts"
import { NO_NTFY, Ntfy } from "../ntfy.ts"
import { runSlashCommand, selectEntry } from "../tui/actions.ts"

const AWAY = { awayMode: { enabled: true, waitMs: "1s" } }
const FORMAT = { question: "Which format?", options: ["CSV (Recommended)", "XML"], stakes: "routine" }
const DROP = { question: "Drop the tables?", options: ["Drop (Recommended)", "Keep"], stakes: "destructive" }

const told = (session, text: RegExp) => until(() => session.lastRequest.userTexts.at(-1).match(text), `${text}`)

onEachHost(
  "after a restart, /companion answers, overrules, goes on and dismisses, in any project",
  { private: true, install: "git" },
  async (host) => {
    const agents = {
      writer: {
        mode: "primary",
        description: "Writes",
        prompt: "You are the writer.",
        permissions: { question: "allow" },
      },
    }
    const project = await host.project({ agents, local: AWAY })
    const other = await host.project({ local: { ...AWAY, adaptiveTelemetry: { storeText: false } } })
    const script = [shell("echo planned > plan.txt"), question(FORMAT, DROP), "I wrote the plan.", "Only the plan."]
    const mixed = await begin(project, script, { title: "Mixed", agent: "writer", model: OTHER_MODEL })
    const far = await begin(other, [held("Prune the acorns?"), "Stopping."])
    await Promise.all([endsOn(mixed, "I wrote the plan."), endsOn(far, "Stopping.")])
    expect(mixed.toolResults[1]).toMatch(
      /a timer chose:\n- "Which format\?": "CSV[^]*no option picked:\n- "Drop the tables\?"\nNothing/,
    )
    const [keyless, hopeless] = await Promise.all(
      ["Keyless", "Hopeless"].map((title) => begin(project, [httpError(401, "Bad key")], { title })),
    )
    await mixed.run("What did you change so far?")
    await expectReport(host, project.directory, ["--all"], (report) => {
      expect(report.total.needYou).toBe(4)
      expect(report.undecided.flatMap(({ steps }) => steps.map(({ text }) => text)).toSorted()).toEqual([
        "",
        DROP.question,
      ])
      expect(report.sessions.find(({ id }) => id === mixed.id)).toMatchObject({
        summary: "Only the plan.",
        files: [{ path: "plan.txt", added: 1, removed: 0 }],
      })
    })
    expect(await companion(host, host.home, "diff", mixed.id)).toMatch(/^diff --git a\/plan.txt[^]*\+planned\n$/)

    await host.kill("SIGKILL")
    await host.restart()
    for (const session of [mixed, far, keyless]) session.follow(() => "Done.")
    await using tui = await openTui(project, { rows: 50, columns: 120 })
    await tui.waitFor("AWAY")
    await runSlashCommand(tui, "/companion", "while you were away")
    await tui.waitFor("3 need you")

    await selectEntry(tui, "Hopeless")
    tui.type("d")
    await tui.waitFor("2 need you")
    await selectEntry(tui, "Keyless")
    tui.type("g")
    await told(keyless, /^Go on with the task/)
    await tui.waitFor("1 needs you")

    await selectEntry(tui, "Still undecided: Drop the tables?")
    tui.type("a")
    await tui.waitFor("Type your own answer")
    tui.press("down")
    tui.press("enter")
    await told(mixed, /Question: "Drop the tables\?".*\nMy answer: "Keep"/)
    expect([mixed.lastRequest.model, mixed.lastRequest.system]).toEqual([
      mixed.requests[0].model,
      expect.stringContaining("You are the writer."),
    ])
    await tui.waitFor("0 need you")

    await selectEntry(tui, "Answered: Which format?")
    tui.type("o")
    await tui.waitFor("The timer chose: CSV")
    tui.press("down")
    tui.press("down")
    tui.press("enter")
    await tui.waitForGone("The timer chose")
    await tui.waitFor("Your answer")
    tui.type("Parquet, please")
    await tui.waitFor("Parquet, please")
    tui.press("enter")
    await told(mixed, /The timer chose: "CSV \(Recommended\)"\nMy answer: "Parquet, please"/)
    await tui.waitFor("Your answer is sent")

    // That project is not loaded, and only its session still has the question's text.
    tui.type("p")
    await tui.waitFor(/1 needs you[^]*all projects/)
    await selectEntry(tui, "Still undecided")
    tui.type("a")
    await tui.waitFor(/Prune the acorns\?[^]*Type your own answer/)
    tui.press("enter")
    await told(far, /"Prune the acorns\?".*\nMy answer: "Drop \(Recommended\)"/)
    await tui.waitFor("0 need you")
    expect(hopeless.requests).toHaveLength(1)
    expect(await companion(host, host.home, "report", "--all", "--exit-code")).toContain("Overruled: Which format?")
  },
)

onEachHost(
  "a tap from while no host ran wakes the session once, and the command dismisses",
  { private: true, skip: NO_NTFY },
  async (host) => {
    await using ntfy = await Ntfy.start()
    setGlobal(host, { delayMs: 0, ntfy: { url: ntfy.url, answerButtons: true } })
    const project = await host.project({ local: AWAY })
    const sessions = await Promise.all(
      ["Late", "Later", "Never"].map((name) => begin(project, [held(`${name}?`), "Stopping.", "Done."])),
    )
    const [late, later, never] = sessions
    await Promise.all(sessions.map((session) => endsOn(session, "Stopping.")))
    const [first, second, third] = await Promise.all(["Late?", "Later?", "Never?"].map((text) => ntfy.message(text)))
    expect(first.priority).toBe(4)

    await ntfy.tap(first.actions[1])
    await Promise.all([endsOn(late, "Done."), ntfy.withdrawn(first)])
    await host.kill("SIGKILL")
    for (const action of [first.actions[0], second.actions[0], second.actions[1]]) await ntfy.tap(action)
    await host.restart()
    await (await project.session(["Ready."])).run()
    await Promise.all([endsOn(later, "Done."), ntfy.withdrawn(second)])
    await companion(host, host.home, "dismiss", never.id)
    await ntfy.withdrawn(third)

    const answers = sessions.map(({ lastRequest }) =>
      lastRequest.userTexts.flatMap((text) => text.match(/(?<=My answer: ).*/) ?? []),
    )
    expect(answers).toEqual([['"Keep"'], ['"Drop (Recommended)"'], []])
    expect((await ntfy.messages()).filter(({ actions }) => actions)).toHaveLength(3)
    await expectReport(host, project.directory, [], ({ undecided }) => expect(undecided).toEqual([]))
  },
)

onEachHost(
  "a permission that `opencode run` rejects is a refusal, and its rule allows it",
  { private: true },
  async (host) => {
    const { directory } = await host.project({ permissions: { shell: "ask" } })
    await runTurn(host.version, host.home, directory, [shell("git tag night"), "Refused."]).catch(() => {})
    const { sessions } = await expectReport(host, directory, [], (report) =>
      expect(report.sessions).toMatchObject([
        { needsYou: true, refusals: [{ subject: "git tag", rule: expect.any(String) }] },
      ]),
    )

    const { permission, permissions } = JSON.parse(`{${sessions[0].refusals[0].rule}}`)
    const allowing = await host.project({
      v1: { permission: { bash: { "*": "ask", ...permission?.bash } } },
      v2: { permissions: [{ action: "shell", resource: "*", effect: "ask" }, ...(permissions ?? [])] },
    })
    const session = await begin(allowing, [shell("git tag night"), shell("git stash"), "Done."])
    expect(JSON.stringify((await session.permission()).raw)).toContain("git stash")
    await session.abort()
  },
)
