// What a report concludes about sessions and open questions from what was last recorded.
import { expect, test } from "bun:test"
import { reportLines, toTerminal } from "../../src/report/index.ts"
import { thisProcess } from "../../src/support/process.ts"
import { DAY_MS, HOUR_MS } from "../../src/support/time.ts"
import { ACTOR, AT, stateEvent } from "../features/adaptive-telemetry/fixtures.ts"
import { reportOf } from "./report-of.ts"

const ago = (hours) => AT - hours * HOUR_MS
const LIVE = { process: thisProcess() }
const DEAD = { process: { ...thisProcess(), pid: Bun.spawnSync(["true"]).pid } }
const alive = (at, ...sessions) => ({ type: "alive", at, sessions })
const step = (session, at, cost) => ({
  type: "step",
  at,
  session,
  step: `${at}`,
  ...ACTOR,
  tokensIn: 1,
  tokensOut: 1,
  cost,
})

test.each(
  [
    ["a live host with a heartbeat", LIVE, AT - 20_000, "running", ago(2)],
    ["a live host with none", LIVE, ago(1), "stalled", ago(1)],
    ["a host that has just died", DEAD, AT - 20_000, "interrupted", AT - 20_000],
    ["a host on another machine, with a heartbeat", {}, AT - 20_000, "running", ago(2)],
    ["a host on another machine, with none", {}, ago(1), "interrupted", ago(1)],
  ].filter(([, host, , state]) => process.platform === "linux" || host !== LIVE || state === "running"),
)("a turn under %s", async (_, host, heartbeat, state, since) => {
  const { sessions } = await reportOf([stateEvent("s", "running", ago(2), host), alive(heartbeat, "s")])
  expect(sessions).toMatchObject([{ state, since }])
})

test("hours are split by cause, and cut to the period", async () => {
  const night = [
    stateEvent("s", "running", ago(10)),
    stateEvent("s", "waiting", ago(8), { cause: "permission" }),
    stateEvent("s", "running", ago(5)),
    stateEvent("s", "retrying", ago(4)),
    stateEvent("s", "failed", ago(3), { cause: "outage", detail: "503" }),
    stateEvent("t", "running", ago(2)),
    stateEvent("t", "asked", ago(1)),
  ]
  expect((await reportOf(night)).hours).toEqual({
    workedMs: 4 * HOUR_MS,
    waitedMs: { permission: 3 * HOUR_MS, asked: HOUR_MS },
    deadMs: { failed: 3 * HOUR_MS, retrying: HOUR_MS },
  })
  expect((await reportOf(night, ago(6))).hours).toMatchObject({
    workedMs: 2 * HOUR_MS,
    waitedMs: { permission: HOUR_MS },
  })
})

test("the time between a host's death and the next one's turn is dead", async () => {
  const { hours } = await reportOf([
    stateEvent("s", "running", ago(5), DEAD),
    alive(ago(4), "s"),
    stateEvent("s", "running", ago(1), LIVE),
    stateEvent("s", "finished", AT, LIVE),
  ])
  expect(hours).toMatchObject({ workedMs: 2 * HOUR_MS, deadMs: { interrupted: 3 * HOUR_MS } })
})

test("the list covers a day unless asked, and whatever still waits", async () => {
  const events = [
    stateEvent("old", "finished", ago(30)),
    stateEvent("new", "finished", ago(20)),
    stateEvent("patient", "waiting", ago(100), LIVE),
    alive(AT, "patient"),
  ]
  const ids = async (since) => (await reportOf(events, since)).sessions.map(({ id }) => id)
  expect(await ids(null)).toEqual(["patient", "new"])
  expect(await ids(ago(40))).toEqual(["patient", "new", "old"])
  expect(await ids(ago(1))).toEqual(["patient"])
})

test("a session that failed just before the period is counted, though not listed", async () => {
  const report = await reportOf([stateEvent("s", "failed", ago(13)), stateEvent("t", "finished", ago(13))], ago(12))
  expect(toTerminal(reportLines(report, 100), false)).toContain("1 earlier session asked, failed or was interrupted")
})

test("a stall counts from its start, also when its last progress came just before the state", async () => {
  const events = [stateEvent("s", "running", ago(8)), stateEvent("s", "stalled", AT, { since: ago(8) - 1 })]
  expect((await reportOf(events)).hours).toMatchObject({ workedMs: 0, deadMs: { stalled: 8 * HOUR_MS } })
})

test("a session's cost and files include its subagents' at any depth", async () => {
  const { sessions } = await reportOf([
    stateEvent("root", "finished", ago(1)),
    ...[
      ["child", "root"],
      ["grandchild", "child"],
    ].map(([session, parent]) => ({ type: "session", at: ago(2), session, parent, title: "" })),
    ...["root", "child", "grandchild"].flatMap((session, index) => [
      step(session, ago(2) + index, 2 ** index),
      { type: "files", at: ago(2), session, digests: ["shared", session] },
    ]),
  ])
  expect(sessions).toMatchObject([{ id: "root", cost: 7, filesChanged: 4 }])
})

test("a session that worked with no state recorded is not passed over in silence", async () => {
  const report = await reportOf([
    step("never", ago(1), 1),
    stateEvent("later", "finished", ago(3)),
    step("later", ago(2), 1),
  ])
  expect(report.sessions).toEqual([])
  expect(toTerminal(reportLines(report, 100), false)).toContain("The state of 2 sessions in this period is unknown")
})

test("a model whose every request failed is at 0%", async () => {
  const error = { type: "provider-error", at: ago(1), session: "s", ...ACTOR, cause: "auth", status: 401 }
  expect(toTerminal(reportLines(await reportOf([error]), 100), false)).toMatch(/^m1 +0% +0 +1 .*·▁$/m)
})

const asked = (action, at) => ({
  type: "question",
  at,
  session: "s",
  agent: "build",
  question: "q",
  action,
  reason: "held",
  steps: [],
})

test.each([
  ["held last night", [asked("held", ago(9))], 1],
  ["held before its session went on", [asked("held", ago(9)), stateEvent("s", "finished", ago(8))], 0],
  ["held 400 days ago", [asked("held", AT - 400 * DAY_MS)], 0],
  [
    "held for a week by a live host",
    [stateEvent("s", "waiting", ago(170), LIVE), asked("held", ago(170)), alive(AT, "s")],
    1,
  ],
  ["deferred", [{ type: "wrote", at: ago(10), session: "s" }, asked("deferred", ago(9))], 1],
  ["deferred before the user wrote", [asked("deferred", ago(9)), { type: "wrote", at: ago(8), session: "s" }], 0],
])("a question that was %s", async (_, events, listed) => {
  expect((await reportOf(events)).undecided).toHaveLength(listed)
})

test("what an earlier version stored with a secret in it is redacted when it is read", async () => {
  const text = "Set `DB_PASSWORD` to `Oak41!`?"
  const said = (action, session) => ({
    type: "intervention",
    at: ago(1),
    session,
    action,
    reason: "unanswered",
    detail: text,
  })
  const steps = [{ text, options: ["oak-tree-house"], picked: ["oak-tree-house"] }]
  const report = await reportOf([
    { type: "session", at: ago(3), session: "child", parent: "s", title: text },
    stateEvent("s", "waiting", ago(2), { ...LIVE, title: text, cause: "question", detail: text, child: "child" }),
    stateEvent("t", "finished", ago(2)),
    said("deferred", "child"),
    said("reminded", "t"),
    {
      type: "question",
      at: ago(1),
      session: "s",
      question: "q",
      agent: "",
      action: "answered",
      reason: "recommended",
      steps,
    },
  ])
  expect([report.sessions, report.interventions, report.undecided, report.decided].map(({ length }) => length)).toEqual(
    [2, 2, 1, 1],
  )
  expect(JSON.stringify(report)).toContain("Set `DB_PASSWORD` to `[redacted]`?")
  expect(JSON.stringify(report)).not.toMatch(/Oak41|oak-tree/)
})
