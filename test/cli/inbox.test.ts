// `companion dismiss` and `report --exit-code`, with no host running.
import { expect, setDefaultTimeout, test } from "bun:test"
import { stateEvent } from "../features/adaptive-telemetry/fixtures.ts"
import { CLI, NODE, SLOW, tempProject } from "./fixtures.ts"

setDefaultTimeout(SLOW)

test("the exit code is 3 until the need is dismissed, which an agent cannot do", async () => {
  const { companion, record, spawn } = tempProject()
  record(stateEvent("ses_1", "failed", Date.now() - 1000), stateEvent("ses_2", "finished", Date.now() - 1000))
  expect((await companion("report")).code).toBe(0)
  expect(await companion("dismiss", "ses_9")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No session "ses_9"'),
  })
  expect(await spawn(["env", "OPENCODE=1", NODE, CLI, "dismiss", "ses_1"])).toMatchObject({ code: 1 })
  expect(await companion("report", "--exit-code", "--json")).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('"needYou": 1'),
  })

  expect(await companion("dismiss", "ses_1")).toMatchObject({ code: 0, stdout: "" })
  expect(await companion("report", "--exit-code", "--all")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^0 need you · 1 not checked · 1 set aside · \$0.00\n/),
  })
})

test("with no period named, a failure from two days ago counts too", async () => {
  const { companion, record } = tempProject()
  record(stateEvent("ses_1", "failed", Date.now() - 2 * 86_400_000))
  const reports = await Promise.all([
    companion("report", "--exit-code"),
    companion("report", "--exit-code", "--since", "1h"),
  ])
  expect(reports.map(({ code }) => code)).toEqual([3, 0])
})

test("a report that cannot see the sessions does not exit with 0", async () => {
  const { companion } = tempProject({ ".opencode/companion.json": { adaptiveTelemetry: false } })
  expect(await companion("report", "--exit-code")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("cannot tell"),
  })
})
