// The total, the one list of what needs the user, and what a dismissal takes off it.
import { expect, test } from "bun:test"
import { reportLines, toTerminal } from "../../src/report/index.ts"
import { dropExpired, oldestTime } from "../../src/store/fold/retention.ts"
import { DAY_MS, HOUR_MS } from "../../src/support/time.ts"
import { ACTOR, AT, interventionEvent, stateEvent, tempStore } from "../features/adaptive-telemetry/fixtures.ts"
import { readReport } from "./reading.ts"
import { reportOf } from "./report-of.ts"

const process = { pid: 1, scope: "elsewhere" }
const passed = { status: "passed", weakened: [], isBlind: false }
const needs = (session, at, more = {}) => ({ type: "needs", at, session, process, kinds: [], undecided: [], ...more })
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
const dismissed = (session, at) => ({ type: "dismissed", at, session })
const deferring = (session, at) =>
  needs(session, at, {
    kinds: ["deferred"],
    undecided: [
      {
        question: `${session}?`,
        session,
        at,
        steps: [{ text: `Drop ${session}?`, options: ["Yes", "No"], picked: [] }],
      },
    ],
  })
const ended = (session, at, more = {}) => [
  stateEvent(session, "running", at - HOUR_MS),
  stateEvent(session, "finished", at),
  needs(session, at, more),
]
const text = (report) => toTerminal(reportLines(report, 100), false)

test("every session counts once in the total, which the list matches, and the cost is the period's", async () => {
  const [lately, lastWeek] = [AT - HOUR_MS, AT - 7 * DAY_MS]
  const report = await reportOf([
    step("old", lastWeek - 1, 100),
    step("good", lately - 1, 13.51),
    ...ended("old", lastWeek),
    deferring("old", lastWeek),
    interventionEvent("old", "resumed", "outage", lastWeek),
    stateEvent("busy", "running", AT - 1000),
    deferring("busy", AT - 500),
    ...ended("red", lately, { kinds: ["failing"], outcome: "failing" }),
    ...ended("good", lately, { outcome: "verified", check: passed }),
    ...ended("doubted", lately, { outcome: "done", check: passed }),
    ...ended("plain", lately),
    stateEvent("going", "running", AT - 1000),
    stateEvent("stopped", "aborted", lately),
  ])
  const [top, list] = text(report).split(/^Needs you$|^Other sessions$/m)
  expect(top).toStartWith(
    "3 need you · 1 at work · 1 verified · 1 not verified · 1 not checked · 1 set aside · $13.51\n",
  )
  expect(list.match(/(?<=--session )\w+/g)).toEqual(["busy", "red", "old"])
  expect(list).toMatch(/running: Title of busy.*\n  Still undecided: Drop busy\?\n    Options: Yes, No\n/)
  expect(list).toMatch(/Title of old[^]*worked 1h 0m, until Dec 26/)
  expect(report.interventions).toEqual([])
})

test("retention leaves a deferred question", async () => {
  const { journal, files, fold } = tempStore()
  for (const event of [...ended("old", AT), deferring("old", AT), ...ended("gone", AT)]) journal.append(event)
  await fold(({ db }) => {
    dropExpired(db, AT + DAY_MS)
    expect(oldestTime(db)).toBeNull()
  })
  expect(await readReport(files.database, { now: AT + DAY_MS, since: 0 })).toMatchObject({
    sessions: [{ id: "old", needsYou: true }],
  })
})

test("sessions past the list's limit still count", async () => {
  const report = await reportOf(Array.from({ length: 510 }, (_, index) => stateEvent(`s${index}`, "failed", AT - 1000)))
  expect([report.total.needYou, report.sessions.length]).toEqual([510, 500])
})

test.each([
  ["a failure", false, [stateEvent("s", "failed", AT - 900), needs("s", AT - 900, { kinds: ["failed"] })]],
  ["a deferred question", false, [...ended("s", AT - 900), deferring("s", AT - 800)]],
  ["a turn whose host has died", false, [stateEvent("s", "running", AT - HOUR_MS)]],
  [
    "a prompt whose host has died",
    false,
    [stateEvent("s", "waiting", AT - HOUR_MS), needs("s", AT - HOUR_MS, { kinds: ["waiting"] })],
  ],
  [
    "a resume that never came",
    false,
    [stateEvent("s", "failed", AT - HOUR_MS), needs("s", AT - HOUR_MS, { resumeAt: AT - HOUR_MS })],
  ],
  [
    "a refusal of an earlier format",
    false,
    [stateEvent("s", "finished", AT - 900), interventionEvent("s", "refused", "unanswered", AT - 950)],
  ],
  ["an open prompt", true, [stateEvent("s", "waiting", AT - 900), needs("s", AT - 900, { kinds: ["waiting"] })]],
  ["a later failure", true, [stateEvent("s", "failed", AT - 100), needs("s", AT - 100, { kinds: ["failed"] })]],
  ["a later question", true, [...ended("s", AT - 900), deferring("s", AT - 100)]],
])("after a dismissal, %s needs the user: %p", async (_, needsYou, events) => {
  expect((await reportOf(events)).total.needYou).toBe(1)
  const report = await reportOf([...events, dismissed("s", AT - 500)])
  expect([report.total.needYou, report.sessions[0].isDismissed]).toEqual([Number(needsYou), !needsYou])
})

test("a refusal names its command and its rule once, and an overruled pick says so", async () => {
  const refusal = { detail: "bash", subject: "git push", rule: '"permission": {"bash":{"git push *":"allow"}}' }
  const pick = { type: "question", at: AT - 900, session: "s", question: "q", agent: "build", reason: "recommended" }
  const report = await reportOf([
    ...ended("s", AT - 100, { kinds: ["refused"] }),
    ...[300, 200].map((ago) => interventionEvent("s", "refused", "run", AT - ago, refusal)),
    { ...pick, action: "answered", steps: [{ text: "Which?", options: ["A", "B"], picked: ["A"] }] },
    { ...pick, action: "overruled", steps: [] },
  ])
  expect(report.sessions[0].refusals).toEqual([{ permission: "bash", subject: "git push", rule: refusal.rule }])
  expect(text(report)).toMatch(
    /opencode run rejected 2 permissions \(bash: git push\).*\n.*opencode.json: "permission".*\n  worked[^]*Overruled: Which/,
  )
})
