// Away mode stops a loop, and a session that has spent its budget.
import { expect } from "bun:test"
import {
  begin,
  endsOn,
  expectLine,
  expectRequestsOnlyGrow,
  expectSteps,
  NOTHING_HAPPENS_MS,
  ourTexts,
  PERSONS_DELAY_MS,
} from "../away.ts"
import { remark, unwrap } from "../delegation.ts"
import {
  BACKGROUND_SUBAGENTS,
  call,
  finish,
  hang,
  onEachHost,
  read,
  shell,
  subagent,
  together,
  until,
  usage,
} from "../index.ts"

const WARNING = "has now failed 5 times"
/** A request that overtakes the stop gets no answer, so that the counts are exact. */
const tenTimes = (reply) => (_, turn) => (turn < 10 ? reply : hang())
const warningsIn = ({ messages }) => messages.filter(({ text }) => text.includes(WARNING))

onEachHost("the fifth failing call is warned of, and the tenth ends the turn", async (host) => {
  const project = await host.project({ local: { awayMode: true, taskGuard: false } })
  const root = await begin(project, tenTimes(shell("exit 3")))
  const unknown = await begin(project, tenTimes(call("no_such_tool")))
  const task = subagent({ script: tenTimes(read("missing.txt")) })
  const parent = await begin(project, [task, "Done."])

  await Promise.all([root.idle(), unknown.idle(), endsOn(parent, "Done.")])
  expect(root.toolResults.findIndex((result) => result.includes(WARNING))).toBe(4)
  for (const { lastRequest } of [root, unknown, task.child]) expect(warningsIn(lastRequest)).toHaveLength(1)
  expectRequestsOnlyGrow(root)
  expect(unwrap(parent.toolResults[0])).toContain('it made the same failing "read" call 10 times')
  expect(unwrap(parent.toolResults[0])).toContain(task.child.id)
  const steps = ["warned loop", "stopped loop"]
  await expectSteps(host, project, [root, steps], [unknown, steps], [task.child, steps])
})

onEachHost("a session that has spent its budget stays stopped", { env: BACKGROUND_SUBAGENTS }, async (host) => {
  const project = await host.project({ local: { awayMode: { enabled: true, maxCost: 1, waitMs: 1, retryMs: 100 } } })
  // 60 cents, at $15 for a million tokens.
  const costly = () => together(remark("Working."), usage({ input: 0, output: 40_000 }))
  const idling = hang()
  const background = subagent({ background: true, script: [idling] })
  const spender = subagent({ script: [costly(), hang()] })
  const root = await begin(project, async (_, turn) => {
    if (turn === 1) await until(() => idling.reached)
    return [background, costly(), spender][turn] ?? hang()
  })

  const report = await expectSteps(host, project, [root, ["stopped budget"]])
  expect(report.interventions[0].amount).toBeCloseTo(1.2, 1)
  await Bun.sleep(NOTHING_HAPPENS_MS)
  // Each would hang if it were still in a turn.
  await Promise.all([root, project.child(background), project.child(spender)].map((session) => session.idle()))

  await Bun.sleep(PERSONS_DELAY_MS)
  root.follow([costly(), "Done."])
  await root.prompt("Here is more money.")
  await endsOn(root, "Done.")
})

/** It takes up the whole context. */
const FULL = usage({ input: 199_000, output: 10 })
const SUMMARY = "## Objective\nRead the files."

onEachHost("whatever goes round with nothing new is stopped, and what moves is not", async (host) => {
  const project = await host.project({
    files: { ".gitignore": "*.log\n" },
    local: { awayMode: { enabled: true, waitMs: 1, retryMs: "10m" }, taskGuard: { stallMs: "10m" } },
  })
  const upTo = (count, replyAt) => (request, turn) => (turn < count ? replyAt(turn, request) : "It is done.")
  const play = (script) => begin(project, script)
  const cutOff = (turn) => together(call("write", { filePath: "a", content: "x".repeat(turn + 1) }), finish("length"))

  const status = await play(upTo(30, () => shell("git status --short; date")))
  const cycle = await play(upTo(40, (turn) => [shell("echo a"), shell("exit 3")][turn % 2]))
  const writing = await play(upTo(30, cutOff))
  const silent = await play(upTo(60, () => finish("none")))
  const compacted = await play(
    upTo(60, (turn, { userTexts }) =>
      /summar/i.test(userTexts.at(-1)) && turn % 2 === 1 ? SUMMARY : together(shell(`echo ${turn}`), FULL),
    ),
  )
  const polling = await play(upTo(12, () => shell('echo >> n.log; echo "$(wc -l < n.log) of 12 passed"; exit 8')))
  const waiting = await play(upTo(12, () => shell("sleep 0.1; echo pending")))

  await Promise.all([polling, waiting].map((session) => endsOn(session, "It is done.")))
  const stopped = ["warned loop", "stopped loop"]
  await expectSteps(
    host,
    project,
    ...[status, cycle, compacted].map((session) => [session, stopped]),
    // V2 gives up on cut-off replies by itself, and backs off from empty ones.
    [writing, host.generation === "v1" ? stopped : ["warned loop", "planned-resume token-limit"]],
    [silent, host.generation === "v1" ? ["planned-resume outage"] : []],
    [polling, []],
    [waiting, []],
  )
  if (host.generation === "v1") expect(ourTexts(writing.lastRequest).join()).toContain("in pieces")
  await expectLine(host, status, { needsYou: true, reason: expect.stringContaining("got the same result 10 times") })
  for (const { said } of [status, cycle, writing, compacted, silent]) expect(said).not.toContain("It is done.")
})

/** Sends a plain prompt whenever a turn has ended well. */
const LOOP_PLUGIN = {
  v1: `export const Loop = async ({ client }) => {
    let failed = false
    return { async event({ event: { type, properties } }) {
      failed ||= type === "session.error"
      if (type !== "session.idle" || failed) return
      const { data } = await client.session.get({ path: { id: properties.sessionID } })
      if (data && !data.parentID) await client.session.promptAsync({ path: { id: data.id }, body: { parts: [{ type: "text", text: "Go on." }] } })
    } }
  }`,
  v2: `export default { id: "loop", setup({ event, session }) {
    void (async () => {
      for await (const { data: { sessionID } } of event.subscribe({ types: ["session.execution.succeeded"] }))
        await session.prompt({ sessionID, text: "Go on." })
    })()
  } }`,
}

onEachHost("a plugin that prompts at each turn's end does not renew the budget", { private: true }, async (host) => {
  const project = await host.project({
    files: { ".opencode/plugins/loop.js": LOOP_PLUGIN[host.generation] },
    local: { awayMode: { enabled: true, maxCost: 1, waitMs: 1 } },
  })
  // 30 cents.
  const costly = together("Next.", usage({ input: 0, output: 20_000 }))
  const root = await begin(project, [costly, costly, costly, together(costly, shell("true")), hang()])
  const { interventions } = await expectSteps(host, project, [root, ["stopped budget"]])
  expect(interventions[0].amount).toBeCloseTo(1.2, 1)
  expect(root.lastRequest.userTexts).toContain("Go on.")
})
