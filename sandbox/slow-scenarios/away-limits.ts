// Away mode stops a loop, and a session that has spent its budget.
import { expect } from "bun:test"
import { begin, endsOn, expectRequestsOnlyGrow, expectSteps, NOTHING_HAPPENS_MS } from "../away.ts"
import { remark, unwrap } from "../delegation.ts"
import {
  BACKGROUND_SUBAGENTS,
  call,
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

  root.follow([costly(), "Done."])
  await root.prompt("Here is more money.")
  await endsOn(root, "Done.")
})
