// How the steps of away mode and the task guard are listed, and what they add to a session's line.
import { describe, expect, test } from "bun:test"
import { renderPage } from "../../src/report/html/page.ts"
import { buildOverview, overviewRequest, reportLines, toTerminal } from "../../src/report/index.ts"
import { openDirectStore } from "../../src/store/index.ts"
import { thisProcess } from "../../src/support/process.ts"
import { overviewLines } from "../../src/tui/overview-lines.ts"
import { ACTOR, AT, interventionEvent, stateEvent, tempStore } from "../features/adaptive-telemetry/fixtures.ts"
import { reportOf } from "./report-of.ts"

const MINUTE = 60_000
const ago = (minutes) => AT - minutes * MINUTE
const step = (action, reason, at, changes) => interventionEvent("s", action, reason, at, changes)
const wrote = (at) => ({ type: "wrote", at, session: "s" })
const child = { type: "session", at: ago(500), session: "c", parent: "s", title: "Explore" }
const grandchild = { type: "session", at: ago(500), session: "g", parent: "c", title: "Dig" }
const finished = stateEvent("s", "finished", ago(5))
const textOf = (report) => toTerminal(reportLines(report, 100), false)
const resumes = (count) =>
  Array.from({ length: count }, (_, index) => [
    step("planned-resume", "outage", ago(480) + 2 * index, { amount: MINUTE }),
    step("resumed", "outage", ago(480) + 2 * index + 1),
  ]).flat()

describe("the list", () => {
  test.each([
    [
      "deferred",
      "unanswered",
      { detail: "Which?", question: "q" },
      "Deferred a question, with nothing picked: nobody answered in time.",
    ],
    ["refused", "unanswered", { detail: "edit" }, "Refused a permission for edit: nobody answered in time."],
    ["planned-resume", "outage", { amount: 2 * MINUTE }, "Planned a resume after 2m: the provider had an outage."],
    ["resumed", "hung", {}, "Resumed it: it had hung."],
    ["resumed", "other", {}, "Resumed it: its turn ended in an error."],
    ["moved", "auth", { detail: "acme/m2" }, "Moved it to acme/m2: the provider refused the credentials."],
    [
      "reminded",
      "prose-question",
      {},
      "Told it to stop if done, or else to use the question tool: it ended on a question in prose.",
    ],
    ["warned", "loop", { detail: "bash", amount: 5 }, "Warned the model: the same bash call failed 5 times."],
    ["stopped", "hung", { amount: 30 * MINUTE }, "Stopped it: it showed no progress for 30m."],
    ["stopped", "budget", { amount: 5.2 }, "Stopped it: it reached its budget, with $5.20 spent."],
    ["gave-up", "hang-limit", {}, "Left it to you: it kept hanging after it was resumed."],
  ])("%s for %s is in every view", async (action, reason, more, sentence) => {
    const report = await reportOf([finished, step(action, reason, ago(9), more)])
    expect(report.interventions).toMatchObject([{ at: ago(9), sessionId: "s", action, reason, sentence }])
    const inTui = toTerminal(
      overviewLines({ overview: report, queues: [], features: {}, version: "1" }, undefined, 100),
      false,
    )
    for (const view of [textOf(report), renderPage(report), inTui]) expect(view).toContain(sentence)
  })

  test("a subagent's step is under its root's title, and a period leaves out older steps", async () => {
    const stop = interventionEvent("g", "stopped", "hung", ago(9), { amount: MINUTE })
    const report = await reportOf([finished, child, grandchild, step("resumed", "outage", ago(90)), stop], ago(60))
    expect(report.interventions).toMatchObject([{ sessionId: "g", session: { id: "s", childTitle: "Dig" } }])
    expect(textOf(report)).toMatch(/^Title of s · shop\n {2}.* · in Dig · Stopped it/m)
    expect(report.sessions).toMatchObject([{ needsYou: false, reason: "The agent ended its turn." }])
  })

  test("a run of resumes is one line, and the JSON has every step", async () => {
    const report = await reportOf([finished, step("reminded", "prose-question", ago(490)), ...resumes(400)])
    expect(report).toMatchObject({ interventions: { length: 801 }, omittedInterventions: 0 })
    expect(textOf(report)).toMatch(
      /Told it to stop.*\n.*Resumed it 400 times since .*: the provider had an outage\.\n\n/,
    )
  })

  test("the terminal and the overview count the steps that they leave out", async () => {
    const { journal, files } = tempStore()
    for (let index = 0; index < 600; index++) journal.append(step("reminded", "prose-question", ago(9) + index))
    const request = overviewRequest(AT)
    const overview = buildOverview(
      [await openDirectStore(files.database, { retentionDays: 0 }).facts(request)],
      request,
    )
    expect(overview).toMatchObject({ interventions: { length: 500 }, omittedInterventions: 100 })
    const lines = overviewLines({ overview, queues: [], features: {}, version: "1" }, undefined, 100)
    expect(toTerminal(lines, false)).toContain("And 588 older steps")
  })

  test("text from outside stays text", async () => {
    const detail = "<img src=x>\x1b[31m\nred"
    const report = await reportOf([
      { ...finished, title: detail },
      { ...child, title: detail },
      interventionEvent("c", "deferred", "unanswered", ago(9), { detail, question: "q" }),
      wrote(ago(8)),
      step("refused", "unanswered", ago(7), { detail }),
    ])
    expect(renderPage(report)).not.toContain("<img")
    expect(textOf(report)).not.toContain("\x1b")
    expect(textOf(report)).not.toMatch(/^red/m)
  })

  test("a subagent that was stopped is unfinished", async () => {
    const repair = {
      type: "repair",
      at: ago(9),
      session: "s",
      child: "c",
      ...ACTOR,
      problem: "stopped",
      remedy: "recovered",
    }
    expect(textOf(await reportOf([repair]))).toContain("Unfinished: Subagent build was stopped by this plugin")
  })
})

describe("a deferred question", () => {
  const deferral = (session) =>
    interventionEvent(session, "deferred", "unanswered", ago(9), { detail: "Which port?", question: "q" })
  const handled = (action, at) => ({
    type: "question",
    at,
    session: "s",
    agent: "build",
    question: "q",
    action,
    reason: "held",
    steps: [{ text: "Which port?", options: ["80"], picked: [] }],
  })

  test.each([
    ["away mode alone", [deferral("s")], []],
    ["away mode, in a subagent", [child, grandchild, deferral("g")], []],
    ["both features", [handled("held", ago(19)), handled("deferred", ago(9)), deferral("s")], ["80"]],
    ["away mode, after smart questions held it", [handled("held", ago(19)), deferral("s")], ["80"]],
    ["away mode, as smart questions saw it close", [handled("closed", ago(9)), deferral("s")], []],
    ["smart questions alone", [handled("deferred", ago(9))], ["80"]],
  ])("of %s needs the user, and is listed once", async (_, events, options) => {
    const report = await reportOf([...events, finished])
    expect(report).toMatchObject({
      undecided: [{ action: "deferred", session: { id: "s" }, steps: [{ text: "Which port?", options }] }],
      omitted: 0,
      sessions: [{ state: "finished", needsYou: true, reason: expect.stringContaining("1 deferred question") }],
    })
    for (const view of [textOf(report), renderPage(report)]) expect(view.match(/Which port\?/g)).toHaveLength(1)
  })

  test("is settled once the user writes, and its step then quotes it", async () => {
    const report = await reportOf([child, deferral("c"), wrote(ago(8)), finished])
    expect(report).toMatchObject({ undecided: [], sessions: [{ needsYou: false }] })
    expect(textOf(report)).toMatch(/Deferred a question.*\n +Which port\?/)
  })
})

describe("a session's line", () => {
  const refusal = interventionEvent("c", "refused", "unanswered", ago(90), { detail: "edit" })

  test("after a refusal it needs the user, even if the refusal is older than the period", async () => {
    const report = await reportOf([child, refusal, finished, stateEvent("busy", "running", AT)], ago(60))
    expect(report.sessions).toMatchObject([{ id: "s", state: "finished", needsYou: true }, { needsYou: false }])
    expect(textOf(report)).toMatch(/^1 needs you[^]*Needs you\n! finished: .*A timer refused 1 permission \(edit\)/)
    expect(renderPage(report)).toContain("What needs you")
  })

  test("after a reminder it needs the user, since its question is still unanswered", async () => {
    const { sessions } = await reportOf([step("reminded", "prose-question", ago(90), { detail: "Drop it?" }), finished])
    expect(sessions).toMatchObject([
      { needsYou: true, reason: expect.stringMatching(/no person has answered: Drop it\?$/) },
    ])
  })

  test("it no longer does once the user has written", async () => {
    const { sessions } = await reportOf([child, refusal, wrote(ago(80)), finished])
    expect(sessions).toMatchObject([{ needsYou: false, reason: "The agent ended its turn." }])
  })

  test("one that ended before the period is counted", async () => {
    expect((await reportOf([child, refusal, finished], ago(1))).earlierUnfinished).toBe(1)
  })

  const aborted = stateEvent("s", "aborted", ago(5), { cause: "companion" })

  test.each([
    ["budget", { amount: 5 }, "it reached its budget, with $5.00 spent"],
    ["loop", { detail: "bash", amount: 10 }, "the same bash call failed 10 times"],
    ["hung", { amount: 30 * MINUTE }, "it showed no progress for 30m"],
  ])("a root stopped for %s says so, whichever was recorded first", async (reason, more, why) => {
    for (const offset of [-200, 200]) {
      const { sessions } = await reportOf([aborted, step("stopped", reason, ago(5) + offset, more)])
      expect(sessions).toMatchObject([{ state: "aborted", cause: "companion", needsYou: true }])
      expect(sessions[0].reason).toStartWith(`This plugin stopped it: ${why}.`)
    }
  })

  test.each([
    ["that was resumed", [step("stopped", "hung", ago(5) - 9), step("resumed", "hung", ago(5) - 8)]],
    ["from before the user wrote", [step("stopped", "budget", ago(5) - 9), wrote(ago(5) - 8)]],
    ["of an earlier turn", [step("stopped", "loop", ago(50))]],
  ])("a stop %s explains nothing", async (_, events) => {
    const { sessions } = await reportOf([...events, { ...aborted, cause: "user" }])
    expect(sessions).toMatchObject([{ needsYou: false, reason: "Its turn was aborted." }])
  })

  test("a budget that a background subagent spent is not a plain finish", async () => {
    const { sessions } = await reportOf([
      child,
      finished,
      interventionEvent("c", "stopped", "budget", ago(1), { amount: 5 }),
    ])
    expect(sessions).toMatchObject([{ needsYou: true, reason: expect.stringContaining("budget") }])
  })

  const plan = (minutes) => step("planned-resume", "outage", ago(5) + 1, { amount: minutes * MINUTE })
  const DEAD = { process: { ...thisProcess(), pid: Bun.spawnSync(["true"]).pid } }

  test.each([
    ["a resume to come", [plan(8)], {}, /^ A resume is planned for .*\.$/],
    ["a resume that is overdue", [plan(4)], {}, /^ The resume that was due at .* has not happened\.$/],
    ["a plan of a host that has stopped", [plan(8)], DEAD, /^ Its host stopped before it could be resumed\.$/],
    ["a plan that was carried out", [plan(8), step("resumed", "outage", ago(4))], {}, /^$/],
    ["a plan from before the user wrote", [plan(8), wrote(ago(4))], {}, /^$/],
    ["a subagent's plan", [child, { ...plan(8), session: "c" }], {}, /^$/],
    [
      "a plan that was given up",
      [plan(8), step("gave-up", "retry-limit", ago(4))],
      {},
      /^ Away mode left it to you: it kept failing/,
    ],
    ["a failure that no retry mends", [step("gave-up", "auth", ago(5) - 1)], {}, /a retry would not help/],
    ["a spent budget", [plan(8), step("stopped", "budget", ago(4))], {}, /^ With no budget left/],
  ])("a failed root with %s", async (_, events, host, rest) => {
    const { sessions } = await reportOf([stateEvent("s", "failed", ago(5), { cause: "outage", ...host }), ...events])
    expect(sessions).toMatchObject([{ state: "failed", needsYou: true }])
    expect(sessions[0].reason.replace("The provider had an outage.", "")).toMatch(rest)
  })
})

describe("what the plugin says a session needs", () => {
  const DEAD = { ...thisProcess(), pid: Bun.spawnSync(["true"]).pid }
  const needs = (kinds, more = {}) => ({
    type: "needs",
    at: ago(4),
    session: "s",
    process: thisProcess(),
    kinds,
    ...more,
  })
  const failed = stateEvent("s", "failed", ago(5), { cause: "outage" })
  const killed = stateEvent("s", "running", ago(5), { process: DEAD })
  const planned = step("planned-resume", "outage", ago(5), { amount: 1 })
  const soon = { resumeAt: AT + MINUTE }

  test.each([
    ["a planned resume", [failed, planned, needs([], soon)], false, /outage\. A resume is planned for [^.]*\.$/],
    [
      "a plan that a new host has taken over",
      [killed, needs([], soon)],
      false,
      /middle of a turn\. A resume is planned/,
    ],
    ["a plan whose host is dead", [failed, needs([], { ...soon, process: DEAD })], true, /stopped before it could be/],
    ["an overdue plan", [failed, needs([], { resumeAt: ago(2) })], true, /has not happened/],
    [
      "a plan that a pause holds",
      [failed, planned, needs(["paused"])],
      true,
      /outage\. A pause holds its next step back\.$/,
    ],
    ["a plan beside a subagent's prompt", [failed, needs(["waiting"], soon)], true, /is planned/],
    ["a cut turn with no plan", [killed, needs([])], true, /middle of a turn\.$/],
    [
      "a cut turn at its limit",
      [killed, step("gave-up", "restart-limit", ago(4)), needs(["cut"])],
      true,
      /kept stopping/,
    ],
    ["a countdown", [stateEvent("s", "waiting", AT, { cause: "question" }), needs([])], false, /answer/],
    ["a hung subagent beside one that works", [stateEvent("s", "running", AT), needs(["hung"])], true, /no progress/],
    ["a host that retries for long", [stateEvent("s", "retrying", AT), needs(["retrying"])], true, /half an hour/],
    ["a question from before a wake-up", [finished, needs(["asked"])], true, /no person has answered/],
    [
      "an older word of another process",
      [finished, needs([]), needs(["cut"], { at: ago(9), process: DEAD })],
      false,
      /turn\.$/,
    ],
  ])("%s", async (_, events, needsYou, reason) => {
    expect((await reportOf(events)).sessions).toMatchObject([{ needsYou, reason: expect.stringMatching(reason) }])
  })
})
