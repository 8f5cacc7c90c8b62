import { describe, expect, test } from "bun:test"
import { mkdirSync, rmdirSync } from "node:fs"
import { join } from "node:path"
import { overviewLines } from "../../../src/tui/overview-lines.ts"
import { finishedCall } from "../adaptive-telemetry/fixtures.ts"
import { awayModes, MINUTE, pass } from "./running.ts"

const awayMode = awayModes()
const WHICH = [{ header: "", text: "Which?", options: [{ label: "A", description: "" }], multiple: false }]

test("a prompt's wait counts from the switch, and again from each key press", async () => {
  const away = awayMode({}, { on: false })
  const question = await away.ask(WHICH)
  away.askPermission("per_1")
  await pass(20 * MINUTE)
  away.setAway(true)
  await pass(9 * MINUTE)
  away.press()
  await pass(9 * MINUTE)
  expect(away.steps()).toEqual([])

  await pass(MINUTE)
  expect(away.steps().toSorted()).toEqual(["deferred unanswered", "refused unanswered"])
  expect(question.replies).toMatchObject([{ answers: [[]] }])
})

test("a question that counts down is not deferred, and its wait begins when it is left to a person", async () => {
  const away = awayMode({ waitMs: 1000 })
  const { id, replies } = await away.ask(WHICH)
  const show = (status) =>
    away.context.attention.set({
      kind: "question",
      id,
      sessionId: "root",
      subquestions: WHICH,
      handling: { agent: "build", openedAt: 0, status },
    })
  show({ state: "AUTO", picks: [["A"]], fallback: false, endsAt: 0 })
  await pass(5000)
  expect(replies).toEqual([])
  show({ state: "MANUAL", reason: "held" })
  await pass(1000)
  expect(replies).toHaveLength(1)
})

test("a plan approval waits, and so does a prompt that the host would refuse with it", async () => {
  const away = awayMode({ waitMs: 1000 })
  away.askPermission("per_1", "plan_exit")
  away.askPermission("per_2")
  await pass(5000)
  expect(away.refusePermissions).toEqual([])
  away.emit("prompt-closed", "root", { promptId: "per_1" })
  await pass(1000)
  expect(away.refusePermissions).toHaveLength(1)
})

test("the limit of five refusals is the whole tree's, and only a person's message lifts it", async () => {
  const away = awayMode({ waitMs: 1000 })
  for (let child = 0; child < 6; child++) {
    away.start(`child-${child}`, "root")
    away.askPermission(`per_${child}`, "bash", `child-${child}`)
  }
  away.write({ source: "another plugin" })
  await pass(5000)
  away.write({ source: "another plugin" })
  await pass(5000)
  expect(away.refusePermissions).toHaveLength(5)
  expect(away.steps().filter((step) => step === "gave-up refusal-limit")).toHaveLength(1)
  away.write()
  await pass(1000)
  expect(away.refusePermissions).toHaveLength(6)
})

test("resumes back off until the provider works again", async () => {
  const away = awayMode()
  for (const minutes of [1, 2]) {
    away.fail("outage")
    await pass(minutes * MINUTE)
  }
  for (const [calls, minutes] of [
    [1, 4],
    [5, 1],
  ]) {
    for (let call = 0; call < calls; call++) away.fire("onCall", finishedCall({ sessionId: "root" }))
    away.fail("outage")
    await pass(minutes * MINUTE)
  }
  expect(away.activity.flatMap(({ amount }) => amount ?? [])).toEqual([1, 2, 4, 1].map((n) => n * MINUTE))
  expect(away.resume).toHaveLength(4)
})

test.each([
  ["the user goes on and aborts", (away) => (away.start(), away.end({ state: "aborted", by: "user" }))],
  ["the session is deleted", (away) => away.emit("deleted", "root")],
  ["away mode goes off and on again", (away) => (away.setAway(false), away.setAway(true))],
  ["the plugin is unloaded", (away) => away.shutDown()],
  [
    "another process goes on",
    (away) => (away.sessions.get("root").transcript = [{ role: "assistant", at: Date.now() + 1 }]),
  ],
])("a planned resume is dropped when %s", async (_, happen) => {
  const away = awayMode()
  away.fail("rate-limit")
  await pass(1000)
  expect(away.steps()).toEqual(["planned-resume rate-limit"])
  happen(away)
  await pass(5 * MINUTE)
  expect(away.resume).toEqual([])
})

test.each([
  [5, 1],
  [20, 0],
])("a failure %d minutes before the switch gets %d resumes, and a subagent's none", async (minutes, resumes) => {
  const away = awayMode({}, { on: false })
  away.fail("outage")
  await pass(minutes * MINUTE)
  away.setAway(true)
  away.start("child", "root")
  away.end({ state: "failed", failure: { cause: "outage" } }, "child")
  await pass(5 * MINUTE)
  expect(away.resume.map(([id]) => id)).toEqual(Array(resumes).fill("root"))
})

test("aborting a background subagent does not get its root reminded", async () => {
  const away = awayMode()
  away.start("child", "root")
  away.end({ state: "finished", lastText: "Which name do you prefer?" })
  away.end({ state: "aborted", by: "user" }, "child")
  await pass(5000)
  expect([away.context.sessions.treeOf("root").status.state, away.resume]).toEqual(["asked", []])
})

test("a question is not deferred while another client holds a draft", async () => {
  const away = awayMode({ waitMs: 1000 })
  const { id, replies } = await away.ask(WHICH)
  const lock = join(away.context.paths.root, ".opencode", `.sq-draft-${id}`)
  mkdirSync(lock, { recursive: true })
  await pass(5000)
  expect(replies).toEqual([])
  rmdirSync(lock)
  await pass(1000)
  expect(replies).toHaveLength(1)
})

test("a failed lookup of the fallback model does not cost the resume", async () => {
  const away = awayMode({ fallbackModel: "acme/small" })
  away.on("modelExists")(() => Promise.reject(new Error("No answer")))
  away.fail("outage")
  await pass(MINUTE)
  expect(away.resume).toHaveLength(1)
})

test("a turn that ends by itself on its last cent is not reported as stopped", async () => {
  const away = awayMode({ maxCost: 1 })
  away.context.host.sessions.stop = async () => away.end({ state: "finished" })
  away.fire("onStep", { sessionId: "root", cost: 2 })
  await pass(1000)
  expect(away.steps()).toEqual([])
})

test("a fallback model that the host lacks is told of, and not moved to", async () => {
  const away = awayMode({ fallbackModel: "acme/missing" })
  away.on("modelExists")(() => false)
  away.fail("auth")
  await pass(5000)
  expect(away.steps()).toEqual(["gave-up auth"])
  expect(away.problems).toEqual([expect.stringContaining('"acme/missing"')])
})

test("a step that the host fails is tried three times, and not reported as done", async () => {
  const away = awayMode({ retryMs: 1000 })
  let tries = 0
  away.context.host.sessions.resume = () => Promise.reject(new Error(`No answer to try ${++tries}`))
  away.fail("outage")
  await pass(MINUTE)
  expect(tries).toBe(3)
  expect(away.steps()).toEqual(["planned-resume outage", "gave-up host-error"])
})

test("a hung root is left alone while a person is at its screen", async () => {
  const away = awayMode({ waitMs: 1000 }, { stallMs: 10_000 })
  await pass(9000)
  away.press()
  await pass(9000)
  expect(away.stop).toEqual([])
  await pass(10_000)
  expect(away.steps()).toEqual(["stopped hung", "resumed hung"])
})

test("a call is no loop when something changes between its tries", async () => {
  const away = awayMode()
  const finish = (call) => away.fire("appendToResult", finishedCall({ sessionId: "root", ...call }), true)[0]
  const failing = (command) => ({ tool: "bash", outcome: "exit", exitCode: 1, args: { command } })
  for (let tries = 0; tries < 12; tries++) {
    finish(failing("npm test"))
    finish({ tool: "edit", args: { tries } })
  }
  await pass(0)
  expect(away.steps()).toEqual([])
})

test("a spent budget stops every later turn, and any resume, until the user writes", async () => {
  const away = awayMode({ maxCost: 1, retryMs: 1000 })
  away.fire("onStep", { sessionId: "root", cost: 0.6 })
  away.start("child", "root")
  away.fail("outage")
  await pass(0)
  away.fire("onStep", { sessionId: "child", cost: 0.6 })
  await pass(10_000)
  away.start()
  await pass(0)
  expect([away.resume, away.stop.flat()]).toEqual([[], ["child", "root"]])
  expect(away.steps()).toEqual(["planned-resume outage", "stopped budget"])

  // A plugin that keeps the session looping.
  away.write()
  away.start()
  await pass(0)
  expect(away.stop).toHaveLength(3)

  away.press()
  away.write()
  away.start()
  await pass(0)
  expect(away.stop).toHaveLength(3)
})

test("a session that has an undo open is left to the user, and is not said to be resumed", async () => {
  const { fail, steps, context } = awayMode()
  context.host.sessions.resume = async () => false
  fail("outage")
  await pass(2 * MINUTE)
  expect(steps()).toEqual(["planned-resume outage", "gave-up undo"])
  expect(context.roots.all()).toMatchObject([{ resumeAt: undefined, needs: [{ kind: "failed", isOnHold: false }] }])
})

const ASKED = { state: "finished", lastText: "Which name do you prefer?" }
const outage = (away) => away.fail("outage")

describe.each([
  ["a reminder", (away) => away.end(ASKED)],
  ["a resume", outage],
  ["a move", (away) => away.fail("auth")],
])("%s", (_, endTurn) => {
  const settings = { fallbackModel: "acme/small" }

  test.each(["write", "press"])("waits for waitMs after a person's %s", async (act) => {
    const away = awayMode(settings)
    await pass(MINUTE)
    away[act]()
    endTurn(away)
    await pass(10 * MINUTE - 1000)
    expect(away.resume).toEqual([])
    await pass(2000)
    expect(away.resume).toHaveLength(1)
  })

  test.each([{}, { enabled: true }])("does not wait for one who has switched away mode on: %j", async (config) => {
    const away = awayMode({ ...settings, ...config })
    away.write()
    endTurn(away)
    await pass(2 * MINUTE)
    away.setAway(true)
    // The key that ended the command is reported after it.
    await pass(500)
    away.press()
    await pass(1000)
    expect(away.resume).toHaveLength(1)
  })

  test("follows a turn that ended just before away mode came on", async () => {
    const away = awayMode(settings, { on: false })
    endTurn(away)
    await pass(5 * MINUTE)
    away.setAway(true)
    await pass(MINUTE)
    expect(away.resume).toHaveLength(1)
  })

  test.each([
    [{ enabled: true }, (away) => away.setPause(false)],
    [{}, (away) => (away.setPause(false), away.setAway(true))],
  ])("is held back by a pause, and not called off: %j", async (config, goOn) => {
    const away = awayMode({ ...settings, ...config })
    endTurn(away)
    away.setPause(true)
    await pass(20 * MINUTE)
    expect(away.resume).toEqual([])
    expect(away.context.roots.all()[0].needs).toContainEqual({ key: "paused", kind: "paused" })
    goOn(away)
    await pass(2000)
    expect(away.resume).toHaveLength(1)
  })

  test("is not sent to a session of opencode run", async () => {
    const away = awayMode({ ...settings, waitMs: 1 })
    away.write({}, { fromRun: true })
    endTurn(away)
    await pass(5 * MINUTE)
    expect([away.resume, away.steps()]).toEqual([[], ["gave-up run"]])
  })
})

test("a key press does not start a back-off again, and the resume's time follows the person", async () => {
  const away = awayMode({ retryMs: 5 * MINUTE, waitMs: MINUTE })
  const dueAt = Date.now() + 5 * MINUTE
  const resumeAt = () => away.context.roots.all()[0].resumeAt
  outage(away)
  await pass(2 * MINUTE)
  away.press()
  expect(resumeAt()).toBe(dueAt)
  await pass(2.5 * MINUTE)
  away.press()
  expect(resumeAt()).toBe(dueAt + MINUTE / 2)
})

test("a pause lifts no limit of an away mode that the config keeps on", async () => {
  const away = awayMode({ enabled: true, maxCost: 1 })
  away.setPause(true)
  away.start("looping")
  away.loop("looping")
  away.fire("onStep", { sessionId: "root", cost: 2 })
  await pass(0)
  expect(away.steps().toSorted()).toEqual(["stopped budget", "stopped loop", "warned loop"])
})

test.each([
  ["fails", () => Promise.reject(new Error("No answer"))],
  ["has no effect", async () => {}],
])("a loop is stopped as a loop after the stop of a hang %s", async (_, failedStop) => {
  const away = awayMode({}, { stallMs: 10_000 })
  const { sessions } = away.context.host
  const { stop } = sessions
  sessions.stop = failedStop
  await pass(12_000)
  sessions.stop = stop
  away.loop()
  await pass(5000)
  expect([away.steps().filter((step) => step.startsWith("stopped")), away.resume]).toEqual([["stopped loop"], []])
})

test("a move that is called off does not use up the fallback", async () => {
  const away = awayMode({ fallbackModel: "acme/small" })
  away.fail("auth")
  away.start()
  away.fail("auth")
  await pass(2000)
  expect(away.steps()).toEqual(["moved auth"])
})

test("a compaction does not call a resume off", async () => {
  const away = awayMode()
  outage(away)
  away.start()
  await pass(1000)
  away.sessions.get("root").transcript = [{ role: "compaction", at: Date.now() }]
  away.end({ state: "finished" })
  await pass(MINUTE)
  expect(away.resume).toHaveLength(1)
})

test("the project is kept loaded for as long as a resume is planned", async () => {
  const away = awayMode()
  const signals = []
  away.on("keepLoaded")((signal) => signals.push(signal))
  outage(away)
  await pass(MINUTE / 2)
  expect(signals).toMatchObject([{ aborted: false }])
  await pass(MINUTE)
  expect(signals).toMatchObject([{ aborted: true }])
})

test("with no history, /companion lists what needs a person, and no session that waits for its resume", async () => {
  const away = awayMode()
  outage(away)
  for (const id of ["keyless", "prompting"]) away.start(id)
  away.end({ state: "failed", failure: { cause: "auth" } }, "keyless")
  away.askPermission("per_1", "edit", "prompting")
  away.tui.say({ type: "report" })
  await pass(0)
  const lines = overviewLines(
    away.tui.got.find(({ type }) => type === "overview"),
    undefined,
    100,
  )
  expect(lines.flatMap(({ target, text }) => (target ? text : [])).toSorted()).toEqual([
    "keyless · Failed",
    expect.stringContaining("prompting · Waiting for you: edit"),
  ])
})

test("once a pause is over and away mode stays off, its failure needs the user", async () => {
  const away = awayMode()
  outage(away)
  away.setPause(true)
  away.setPause(false)
  expect(away.context.roots.all()[0].needs).toMatchObject([{ kind: "failed", isOnHold: false }])
  await pass(20 * MINUTE)
  away.setAway(true)
  await pass(5 * MINUTE)
  expect(away.steps()).toEqual(["planned-resume outage", "gave-up switched-off"])
})

test("a root's loop does not stop its background subagent", async () => {
  const away = awayMode()
  away.start("child", "root")
  away.loop()
  await pass(0)
  expect(away.stop).toEqual([["root"]])
})
