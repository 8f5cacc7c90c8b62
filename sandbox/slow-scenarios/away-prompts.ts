// Away mode defers questions and refuses permissions. It never picks, grants or approves.
import { expect } from "bun:test"
import { begin, endsOn, expectRequestsOnlyGrow, expectSteps, NOTHING_HAPPENS_MS, ourTexts } from "../away.ts"
import { companion } from "../command.ts"
import { unwrap } from "../delegation.ts"
import {
  call,
  httpError,
  onEachHost,
  openTui,
  question,
  read,
  shell,
  subagent,
  TIME_TO_ACT_MS,
  together,
  until,
} from "../index.ts"

const DROP = question({ question: "Drop the tables?", options: ["Drop (Recommended)", "Keep"], stakes: "destructive" })
const AGENTS = {
  lead: { mode: "subagent", description: "Delegates", permissions: { subagent: "allow" } },
  asker: { mode: "subagent", description: "Asks", permissions: { question: "allow", shell: "ask" } },
}
const OPTIONS = { agents: AGENTS, permissions: { shell: "ask" } }
const touch = (name: string) => shell(`echo granted > ${name}`)

function expectRefusal(result: string) {
  expect(result).toMatch(/a timer refused this permission.*same end another way.*other work/)
  expect(result).not.toContain("The user rejected")
}

// V1 cannot list its prompts while this one is open.
onEachHost("a prompt for webfetch is refused too", async (host) => {
  const local = { awayMode: { enabled: true, waitMs: "1s" } }
  const project = await host.project({ permissions: { webfetch: "ask" }, local })
  const session = await begin(project, [call("webfetch", { url: host.server.url, format: "text" }), "Done."])
  await endsOn(session, "Done.")
  expectRefusal(session.toolResults[0])
})

onEachHost("a question is deferred and a permission refused, at any depth", async (host) => {
  const project = await host.project({ ...OPTIONS, local: { awayMode: { enabled: true, waitMs: "1s" } } })
  const root = await begin(project, [DROP, touch("root"), "Done."])
  const deep = subagent({ agent: "asker", script: [DROP, touch("deep"), "The deep report."] })
  const nested = await begin(project, [subagent({ agent: "lead", script: [deep, "The lead's report."] }), "Done."])
  const prose = await begin(project, ["Which name do you prefer?", "Which one, then?"])
  const stubborn = await begin(project, (_, turn) => (turn < 6 ? touch(`try-${turn}`) : "Done."))

  await Promise.all([endsOn(root, "Done."), endsOn(nested, "Done."), endsOn(prose, "Which one, then?")])
  for (const [answer, refusal] of [root.toolResults, deep.child.toolResults]) {
    expect(answer).toMatch(/no option picked[^]*Nothing is approved/)
    expectRefusal(refusal)
  }
  expectRequestsOnlyGrow(root)
  expect(ourTexts(prose.lastRequest)).toEqual([expect.stringContaining("ask through the question tool")])

  const both = ["deferred unanswered", "refused unanswered"]
  const five = Array(5).fill("refused unanswered")
  const report = await expectSteps(
    host,
    project,
    [root, both],
    [deep.child, both],
    [stubborn, [...five, "gave-up refusal-limit"]],
  )
  expect(report.undecided.filter(({ sessionId }) => sessionId === root.id)).toHaveLength(1)
  await Bun.sleep(NOTHING_HAPPENS_MS)
  expect(await stubborn.permissions()).toHaveLength(1)
  // Our reminder is no message of the user's, so it earns no second one.
  expect(prose.requests).toHaveLength(2)
  expect(["root", "deep", "try-0", "try-5"].map((name) => project.read(name)).join("")).toBe("")

  prose.follow(["Shall I use the first?", "Stopping."])
  await prose.prompt("Think again.")
  await stubborn.prompt("Go on without it.")
  await Promise.all([endsOn(prose, "Stopping."), endsOn(stubborn, "Done.")])
  expectRefusal(stubborn.toolResults[5])
})

onEachHost("sibling prompts are refused together, and the work goes on", async (host) => {
  const project = await host.project({ ...OPTIONS, local: { awayMode: { waitMs: 500 } } })
  const pair = () => together(touch("first"), touch("second"))
  const root = await begin(project, [pair(), "Done."])
  const task = subagent({ agent: "asker", script: [pair(), "Refused by a timer."] })
  const parent = await begin(project, [task, "Done."])
  await until(() => task.child.id)
  for (const session of [root, project.child(task)]) await until(async () => (await session.permissions()).length === 2)

  await companion(host, project.directory, "away", "on")
  await Promise.all([endsOn(root, "Done."), endsOn(parent, "Done.")])
  expect(root.toolResults).toHaveLength(2)
  root.toolResults.forEach(expectRefusal)
  // V1 ends the child's turn, so there its parent reads why.
  if (host.generation === "v1") expectRefusal(unwrap(parent.toolResults[0]))
  else task.child.toolResults.forEach(expectRefusal)
  expect(project.read("first") + project.read("second")).toBe("")
  await expectSteps(host, project, [root, ["refused unanswered", "refused unanswered"]])
})

onEachHost("with away mode off, nothing is resumed, refused or added", async (host) => {
  const awayMode = { waitMs: 100, retryMs: 100, maxCost: 0.000_001, fallbackModel: "mock/vendor/other" }
  const project = await host.project({ ...OPTIONS, local: { awayMode } })
  const asking = await begin(project, [DROP])
  const needing = await begin(project, [touch("file")])
  const failed = await begin(project, [httpError(401, "Bad key")])
  const prose = await begin(project, ["Which name do you prefer?"])
  const looping = await begin(project, (_, turn) => (turn < 11 ? read("missing.txt") : "Done."))
  await Promise.all([asking.question(), needing.permission(), failed.idle(), prose.idle(), endsOn(looping, "Done.")])

  await Bun.sleep(NOTHING_HAPPENS_MS)
  expect([asking, needing, failed, prose].map(({ requests }) => requests.length)).toEqual([1, 1, 1, 1])
  expect([(await asking.questions()).length, (await needing.permissions()).length]).toEqual([1, 1])
  expect(JSON.stringify(looping.lastRequest.messages)).not.toContain("[companion]")
})

const PLAN_TOOL = { only: "v1", env: { OPENCODE_EXPERIMENTAL_PLAN_MODE: "1" } }

onEachHost("a plan approval waits", PLAN_TOOL, async (host) => {
  const project = await host.project({ local: { awayMode: { enabled: true, waitMs: 100 } } })
  const session = await begin(project, [call("plan_exit")], { agent: "plan" })
  await session.question()
  await Bun.sleep(NOTHING_HAPPENS_MS)
  expect([(await session.questions()).length, session.requests.length]).toEqual([1, 1])
})

onEachHost(
  "a key press restarts the wait of a permission prompt, and the TUI shows a limit's reset",
  { install: "git" },
  async (host) => {
    const waitMs = TIME_TO_ACT_MS / 2
    const project = await host.project({ ...OPTIONS, local: { awayMode: { enabled: true, waitMs } } })
    const session = await project.session([touch("file"), "Done."])
    await using tui = await openTui(project, { session })
    await tui.waitFor("AWAY")
    await session.prompt()
    await session.permission()

    for (const end = performance.now() + waitMs + NOTHING_HAPPENS_MS; performance.now() < end; await Bun.sleep(500))
      await tui.press("left")
    expect(await session.permissions()).toHaveLength(1)
    await endsOn(session, "Done.")
    expectRefusal(session.toolResults[0])

    session.follow([httpError(429, "Slow down", { "retry-after": "7200" })])
    await session.prompt()
    await tui.until(() => /this session resumes at \d\d:\d\d/.test(tui.text))
  },
)
