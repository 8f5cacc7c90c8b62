// A night's worth of tasks, with nobody there.
import { expect } from "bun:test"
import { rmSync } from "node:fs"
import { join } from "node:path"
import { ourTexts, temporaryFailure } from "../away.ts"
import { companion, expectReport } from "../command.ts"
import { hang, onEachHost, openTui, OTHER_MODEL, shell, until } from "../index.ts"
import { Conversation } from "../model/conversation.ts"
import { reading } from "../model/reading.ts"
import { inbox } from "../notifications.ts"
import { addTask, startQueueRun } from "../queue.ts"
import { writeFiles } from "../support/files.ts"
import { isAlive } from "../support/is-alive.ts"
import { runSlashCommand } from "../tui/actions.ts"

const writing = (name: string) => shell(`echo ${name} > ${name}.txt; echo written`)
/** These go by the request alone, so that a kill can come anywhere. */
const plain = (name: string) => (request) =>
  JSON.stringify(request.toolResults).includes("written") ? `Wrote ${name}.` : writing(name)
const after = (words: string, before, name: string) => (request) =>
  ourTexts(request).some((text) => text.includes(words)) ? plain(name)(request) : before

onEachHost(
  "queue run plays ten tasks through an outage, a false claim, a blocked task and two kills",
  { private: true },
  async (host) => {
    const { command, all } = inbox(host.home)
    writeFiles(host.home, {
      ".config/opencode/companion.json": {
        notifications: { command },
        awayMode: { check: "true", retryMs: 100, keepAwake: false },
      },
    })
    const project = await host.project({ agents: { writer: { mode: "primary", prompt: "You are the writer." } } })
    await host.kill()
    const [stuck, blocked] = [hang(), reading(() => "blocked")]
    const scripts = {
      one: [
        [shell("echo one > one.txt; env | grep ^OPENCODE"), "Wrote one."],
        "--agent",
        "writer",
        "--model",
        OTHER_MODEL,
      ],
      outage: [after("provider failed", temporaryFailure(host).failure, "outage")],
      claim: [after("ran their check", "All tests pass.", "claim"), "--check", "test -f claim.txt"],
      blocked: [() => `I need a deploy key. ${blocked.tag}`],
      cut: [after("OpenCode stopped", stuck, "cut")],
      ...Object.fromEntries(["six", "seven", "eight", "nine", "ten"].map((name) => [name, [plain(name)]])),
    }
    const tasks = {}
    for (const [name, [script, ...options]] of Object.entries(scripts))
      tasks[name] = await addTask(host, project, name, script, ...options)

    const { child, printed, drained } = startQueueRun(host, project)
    const pids = () => Array.from(printed.stderr.matchAll(/as process (\d+)/g), ([, pid]) => Number(pid))
    const reached = (condition) => until(condition, () => `${condition}\n${printed.stderr}\n${host.log()}`)
    function killHost() {
      // V1's next start would wait a minute for this lock.
      rmSync(join(host.home, ".local/state/opencode/locks"), { recursive: true, force: true })
      process.kill(pids().at(-1), "SIGKILL")
    }
    await reached(() => tasks.claim.id)
    const second = startQueueRun(host, project)
    await Promise.all([second.child.exited, second.drained])
    expect(second.printed.stderr).toContain("Another companion queue run")
    await reached(() => tasks.cut.requests.length > 0 && all().length > 0)
    killHost()
    await reached(() => tasks.six.id)
    // Between two tasks, or as the next one starts.
    await reached(() => /Ended +\w+ +verified: seven/.test(printed.stderr))
    killHost()
    await reached(() => tasks.ten.id)
    await reached(() => child.exitCode !== null)
    await drained

    expect([child.exitCode, pids().map(isAlive)]).toEqual([3, [false, false, false]])
    expect(printed.stdout).toStartWith("1 needs you · 9 verified · $")
    const { sessions, queues } = await expectReport(host, project.directory, [], () => {})
    const lineOf = ({ id }) => sessions.find((session) => session.id === id)
    expect(
      Object.values(tasks).map((task) => [lineOf(task).outcome, lineOf(task).files.map(({ path }) => path)]),
    ).toEqual(Object.keys(tasks).map((name) => (name === "blocked" ? ["blocked", []] : ["verified", [`${name}.txt`]])))
    expect([sessions.length, queues[0].done.length]).toEqual([10, 10])
    for (const [name, { lastRequest }] of Object.entries(tasks))
      expect(lastRequest.userTexts.filter((text) => text.startsWith(`${name}\n`))).toHaveLength(1)
    expect([tasks.one.lastRequest.model, tasks.one.lastRequest.system]).toEqual([
      "vendor/other",
      expect.stringContaining("You are the writer."),
    ])
    expect(JSON.stringify(tasks.one.lastRequest.toolResults)).toMatch(
      /^(?!.*PASSWORD=[\da-f]).*OPENCODE_SERVER_USERNAME/,
    )
    expect(all().map(({ title }) => title.split(" in ")[0])).toEqual(["Blocked", "Queue done"])
    expect(await companion(host, project.directory, "away")).toContain("Away mode: off")
  },
)

onEachHost(
  "Ctrl-C ends a run in order, and the next one finishes its task and stops at a failing check",
  { private: true },
  async (host) => {
    const project = await host.project({ local: { awayMode: { retryMs: 100, maxRounds: 0, keepAwake: false } } })
    await host.kill()
    const cut = await addTask(host, project, "cut", after("OpenCode stopped", hang(), "cut"), "--check", "false")
    const never = await addTask(host, project, "never", plain("never"))

    async function runUntilItEnds(meanwhile = async (_run) => {}) {
      const run = startQueueRun(host, project)
      await meanwhile(run)
      await until(
        () => run.child.exitCode !== null,
        () => run.printed.stderr + host.log(),
      )
      await run.drained
      expect([run.child.exitCode, isAlive(Number(run.printed.stderr.match(/as process (\d+)/)[1]))]).toEqual([3, false])
      return run.printed.stdout
    }
    const first = await runUntilItEnds(async ({ child, printed }) => {
      await until(
        () => cut.requests.length > 0,
        () => printed.stderr + host.log(),
      )
      expect(printed.stderr).toMatch(/To watch or step in: OPENCODE_\w+="\$\(cat \S+\)" opencode .*http:\/\/127.0.0.1/)
      child.kill("SIGINT")
    })
    expect(first).toMatch(/^2 need you[^]*0 done, 1 started, 1 left/)
    expect(await runUntilItEnds()).toMatch(
      /^2 need you[^]*failing: cut[^]*1 left. It is held: the check of task \w+ is failing/,
    )
    expect(never.requests).toEqual([])
  },
)

onEachHost(
  "/companion-queue adds, an abort holds, the dialog resumes, and a model with no price is named",
  { private: true, install: "git" },
  async (host) => {
    const free = { limit: { context: 200_000, output: 8000 } }
    const project = await host.project({
      local: { awayMode: { fallbackModel: "mock/free", maxTotalCost: 5, keepAwake: false } },
      v1: { provider: { mock: { models: { free } } } },
      v2: { providers: { mock: { models: { free } } } },
    })
    const [first, second] = [new Conversation([hang()]), new Conversation(["Done."])]
    await using tui = await openTui(project, { columns: 120 })
    await tui.waitFor("ctrl+p")
    await runSlashCommand(tui, "/companion-queue", "Queue tasks for")
    await tui.waitFor("Add a task")
    tui.press("enter")
    await tui.waitFor("The task")
    tui.type(`First ${first.invite()}`)
    await tui.waitFor(/First \(script \w+\)/)
    tui.press("enter")
    await tui.waitFor(/1 left[^]*Remove \w+ +First/)
    tui.press("escape")
    await tui.waitForGone("Add a task")
    tui.type(`/companion-queue Second ${second.invite()}`)
    await tui.waitFor(/Second \(script \w+\)/)
    tui.press("enter")
    await tui.waitFor("Queued as number 2")

    await runSlashCommand(tui, "/companion-away", "Switch away mode")
    await tui.waitFor(/Queue: 2 tasks[^]*Budget: \$5 for the project[^]*no price for mock\/free, so/)
    tui.press("escape")
    await tui.waitForGone("Budget:")
    await until(() => first.requests.length > 0)
    await project.api.session(first.id).abort()
    await expectReport(host, project.directory, [], ({ queues }) =>
      expect(queues[0].hold).toMatchObject({ reason: "aborted" }),
    )
    await runSlashCommand(tui, "/companion-queue", "Queue tasks for")
    await tui.waitFor(/It is held: task \w+ was aborted[^]*Go on with the queue/)
    expect(second.requests).toEqual([])
    tui.press("down")
    tui.press("enter")
    await until(() => second.said.includes("Done."))
  },
)
