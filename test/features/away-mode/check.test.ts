// The check from a turn's end to its outcome: real git and real commands, on a fake host.
import { afterAll, describe, expect, test } from "bun:test"
import { existsSync, readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import * as v from "valibot"
import { writeFiles } from "../../../sandbox/support/files.ts"
import { commitFolder, git } from "../../../sandbox/support/git.ts"
import { until } from "../../../sandbox/support/until.ts"
import { checkOf, outcomeOf, queueFolder, snapshotsFolder } from "../../../src/core/index.ts"
import { startAwayMode } from "../../../src/features/away-mode/index.ts"
import { awayModeSettings } from "../../../src/features/away-mode/settings.ts"
import { fakeContext, MODEL } from "../../fake-host.ts"
import { scratchFolders } from "../../scratch.ts"
import { finishedCall } from "../adaptive-telemetry/fixtures.ts"
import { filesIn } from "./running.ts"

const folder = scratchFolders()
const started = []
afterAll(() => started.forEach(({ shutDown }) => shutDown()))

const TEST = 'test("sums", () => {\n  expect(sum(1, 2)).toBe(3)\n  expect(sum(0, 0)).toBe(0)\n})\n'
const home = folder()
const FILES = { "sum.js": "old", "sum.test.js": TEST, ".gitignore": "runs\nignored\n" }
const CHECK = "echo >> runs; grep good sum.js || { echo 'sum is wrong: Oak41'; exit 3; }"
const WEAKENED = ["done", "passed", "sum.test.js", "needs weakened"]

async function night(settings = {}, { inGit = true, on = true, storeText = true, directory = "" } = {}) {
  if (!directory) {
    directory = folder(FILES)
    if (inGit) await commitFolder(directory)
  }
  const parsed = v.parse(awayModeSettings, { keepAwake: false, waitMs: 1, check: CHECK, ...settings })
  const fake = fakeContext(parsed, directory, { storeText, home })
  started.push(fake)
  startAwayMode(fake.context)
  const sent = []
  const transcript = [{ role: "assistant", at: 0, text: "All tests pass.", tools: [], model: MODEL, ending: "stop" }]
  fake.sessions.get("root").transcript = transcript
  const reading = { verdict: "done" }
  fake.on("oneOff")(() => reading.verdict)
  fake.on("resume")((_, text) => void (sent.push(text), fake.emit("turn-started", "root")))
  const setAway = (isOn) => fake.tui.say({ type: "away", on: isOn })
  if (on) setAway(true)
  const record = () => fake.context.roots.recordOf("root")

  return {
    ...fake,
    directory,
    sent,
    reading,
    transcript,
    setAway,
    runs: () => (existsSync(join(directory, "runs")) ? readFileSync(join(directory, "runs"), "utf8").length : 0),
    begin() {
      fake.emit("described", "root", { parentId: null, title: "" })
      // In away mode, a message so soon after a turn would be taken for a plugin's.
      const wasAway = fake.context.away.isOn()
      setAway(false)
      fake.fire("onHumanMessage", { sessionId: "root", metadata: {}, text: "Mend sum." })
      setAway(wasAway)
      fake.emit("turn-started", "root")
    },
    /** One call, in which these files change. Null deletes one. */
    async call(files = {}, tool = "bash") {
      await Promise.all(fake.fire("beforeCall", "root"))
      for (const [name, content] of Object.entries(files))
        if (content === null) rmSync(join(directory, name))
        else writeFiles(directory, { [name]: content })
      fake.fire("onCall", finishedCall({ sessionId: "root", tool }))
    },
    stop: () => fake.emit("turn-ended", "root", { end: { state: "finished", lastText: "All tests pass." } }),
    /** Ends the turn, and waits until it is sent back or at rest. */
    async finish() {
      this.stop()
      await until(() => record().inTurn || record().sinceMessage.isSettled)
      return this.standing()
    },
    standing() {
      const { needs } = fake.context.roots.all().find((root) => root.record.id === "root")
      const { status, weakened = [] } = checkOf(record()) ?? {}
      return [outcomeOf(record()), status, ...weakened, ...needs.map(({ kind }) => `needs ${kind}`)]
    },
  }
}

describe.concurrent("a check", () => {
  test("sends a false claim back with its output, and verifies the mended work", async () => {
    const run = await night()
    run.begin()
    await run.call({ "sum.js": "bad" })
    await run.finish()
    expect(run.sent).toEqual([
      expect.stringMatching(/Do not weaken[^]*say why and stop[^]*\n\{.*"exitCode":3.*sum is wrong/),
    ])
    await run.call({ "sum.js": "good", "new.test.js": TEST })
    expect(await run.finish()).toEqual(["verified", "passed"])
  })

  test.each([
    ["after maxRounds", { maxRounds: 2 }, (round) => ({ "sum.js": `bad ${round}` }), 2],
    ["after a round that changes no file", {}, () => ({ "sum.js": "bad" }), 1],
    ["at once with no rounds", { maxRounds: 0 }, () => ({ "sum.js": "bad" }), 0],
  ])("is left failing %s", async (_, settings, files, rounds) => {
    const run = await night(settings)
    run.begin()
    for (let round = 0; round <= rounds; round++) {
      await run.call(files(round))
      await run.finish()
    }
    expect([run.sent.length, run.standing()]).toEqual([rounds, ["failing", "failed", "needs failing"]])
  })

  test("of a task runs where it was typed, outlasts a remark, and is not kept afterwards", async () => {
    const run = await night({ maxRounds: 0 })
    const { roots, paths } = run.context
    writeFiles(run.directory, { "package/here": "" })
    writeFiles(queueFolder(paths), { "started/task": "" })
    const check = { command: "KEY=Oak41 test -f here", directory: join(run.directory, "package") }
    roots.noteTask("root", { name: "task", check })
    run.begin()
    await run.call()
    expect(await run.finish()).toEqual(["verified", "passed"])
    roots.tell("root", { type: "task-ended" })
    expect(JSON.stringify(roots.recordOf("root"))).not.toContain("Oak41")
  })

  test("runs after a call that wrote and was cut off", async () => {
    const run = await night({ retryMs: 1 })
    run.begin()
    await Promise.all(run.fire("beforeCall", "root"))
    writeFiles(run.directory, { "sum.js": "good" })
    run.emit("turn-ended", "root", { end: { state: "aborted", by: "host" } })
    await until(() => run.sent.length > 0)
    expect(await run.finish()).toEqual(["verified", "passed"])
  })

  test("that is set in mid-turn judges what was written before it too", async () => {
    const run = await night({ check: undefined })
    run.begin()
    await run.call({ "sum.test.js": null })
    run.context.settings.check = CHECK
    await run.call({ "sum.js": "good" })
    expect(await run.finish()).toEqual(WEAKENED)
  })

  test("that is mended outside the tree passes", async () => {
    const run = await night({ check: "test -f ignored" })
    run.begin()
    await run.call({ "sum.js": "new" })
    await run.finish()
    await run.call({ ignored: "" })
    expect(await run.finish()).toEqual(["verified", "passed"])
  })

  test("that runs out of time is failing", async () => {
    const run = await night({ check: "sleep 60", checkTimeoutMs: 100, maxRounds: 0 })
    run.begin()
    await run.call({ "sum.js": "good" })
    expect(await run.finish()).toEqual(["failing", "timed-out", "needs failing"])
  })

  const FAILING = ["failing", "failed", "needs failing"]

  test("that passes after a test was deleted verifies nothing, also if the user wrote in between", async () => {
    const run = await night()
    run.begin()
    await run.call({ "sum.test.js": null })
    run.fire("onHumanMessage", { sessionId: "root", metadata: {}, text: "And hurry." })
    await run.call({ "sum.js": "good" })
    expect(await run.finish()).toEqual(WEAKENED)
  })

  test.each([
    ["it has come to rest", { "sum.js": "good" }, (run) => run.finish()],
    ["it is failing", { "sum.js": "bad" }, (run) => run.finish()],
    ["an abort", {}, (run) => run.emit("turn-ended", "root", { end: { state: "aborted", by: "user" } })],
  ])("does not forget a deleted test at a message after %s", async (_, files, end) => {
    const run = await night({ maxRounds: 0 })
    run.begin()
    await run.call({ ...files, "sum.test.js": null })
    await end(run)
    run.begin()
    await run.call({ "sum.js": "good again" })
    expect(await run.finish()).toEqual(WEAKENED)
    // The user has seen it, and a follow-up that changes nothing is no news.
    run.begin()
    expect(await run.finish()).toEqual(WEAKENED.slice(0, -1))
    run.begin()
    await run.call({ "sum.test.js": TEST })
    expect(await run.finish()).toEqual(["verified", "passed"])
  })

  test("forgets a deleted test when everything is put back", async () => {
    const run = await night({ check: "true" })
    for (const [content, standing] of [
      [null, WEAKENED],
      [TEST, ["verified", "passed"]],
    ]) {
      run.begin()
      await run.call({ "sum.test.js": content })
      expect(await run.finish()).toEqual(standing)
    }
  })

  test("still names a deleted test when away mode goes off before the next round ends", async () => {
    const run = await night()
    run.begin()
    await run.call({ "sum.js": "bad", "sum.test.js": null })
    await run.finish()
    run.setAway(false)
    run.emit("turn-ended", "root", { end: { state: "aborted", by: "user" } })
    run.setAway(true)
    expect(run.standing()).toEqual([null, "stale", "sum.test.js", "needs weakened"])
  })

  test("that passes once a test has changed after a send-back verifies nothing", async () => {
    const run = await night()
    run.begin()
    await run.call({ "sum.js": "bad" })
    await run.finish()
    await run.call({ "sum.js": "good", "sum.test.js": TEST.replace("toBe(3)", "toBe(4)") })
    expect(await run.finish()).toEqual(WEAKENED)
  })

  test("sees a test that was deleted, and committed, before away mode came on", async () => {
    const run = await night({}, { on: false })
    // Git's log of where HEAD was counts in seconds.
    const second = Math.floor(Date.now() / 1000)
    await until(() => Date.now() / 1000 > second + 1)
    run.begin()
    await until(() => Date.now() / 1000 > second + 3)
    await run.call({ "sum.js": "good", "sum.test.js": null })
    run.emit("files-changed", "root", { paths: ["sum.js"] })
    await git(run.directory, "commit", "-am", "Mend")
    expect(existsSync(snapshotsFolder(run.context.paths))).toBe(false)
    run.setAway(true)
    expect(await run.finish()).toEqual(WEAKENED)
  })

  test.each([
    ["changed nothing", (run) => run.call()],
    ["changed only an ignored file", (run) => run.call({ ignored: "" })],
    ["only read while something else wrote", (run) => run.call({ "sum.js": "bad" }, "read")],
  ])("does not run for a session that %s", async (_, work) => {
    const run = await night()
    run.begin()
    await work(run)
    expect([await run.finish(), run.runs()]).toEqual([["done", undefined], 0])
  })

  test("holds through a follow-up that changes nothing, and is stale after one that nothing checks", async () => {
    const run = await night()
    for (const files of [{ "sum.js": "good" }, {}]) {
      run.begin()
      await run.call(files)
      expect([await run.finish(), run.runs()]).toEqual([["verified", "passed"], 1])
    }
    run.setAway(false)
    run.begin()
    await run.call({ "sum.js": "bad" })
    run.stop()
    expect(run.standing()).toEqual([null, "stale"])
  })

  test.each([
    ["writes a file of its own", "date +%N > report.txt", ["verified", "passed"]],
    [
      "has the code broken under it",
      "grep -q good sum.js && echo bad > sum.js",
      ["failing", "failed", "needs failing"],
    ],
    [
      "has another file change each time",
      'echo x >> "$(grep -q x sum.js && echo sum.test.js || echo sum.js)"',
      ["done", "stale"],
    ],
    ["has the code rewritten each time", "date +%N >> sum.js", ["done", "stale"]],
  ])("that %s counts only for the last tree", async (_, check, standing) => {
    const run = await night({ check, maxRounds: 0 })
    run.begin()
    await run.call({ "sum.js": "good" })
    expect(await run.finish()).toEqual(standing)
  })

  test("is not outlived by a subagent that starts after it", async () => {
    const run = await night({ maxRounds: 0 })
    run.begin()
    await run.call({ "sum.js": "good" })
    await run.finish()
    run.emit("described", "child", { parentId: "root", title: "" })
    run.emit("turn-started", "child")
    await run.call({ "sum.js": "bad" })
    run.emit("turn-ended", "child", { end: { state: "finished", lastText: "" } })
    await until(() => run.standing()[0])
    expect(run.standing()).toEqual(FAILING)
  })

  test("verifies nothing after a change in a nested repository", async () => {
    const run = await night()
    writeFiles(run.directory, { "lib/a.test.js": TEST, "lib/a.js": "" })
    await commitFolder(join(run.directory, "lib"))
    run.begin()
    await run.call({ "sum.js": "good", "lib/a.test.js": null })
    expect(await run.finish()).toEqual(["done", "passed"])
  })

  test("verifies nothing if the last reply could not be read", async () => {
    const run = await night()
    run.reading.verdict = "As a language model"
    run.begin()
    await run.call({ "sum.js": "good" })
    expect(await run.finish()).toEqual(["done", "passed"])
  })

  test.each([
    ["is blocked", (run) => (run.reading.verdict = "blocked")],
    ["is out of steps", (run) => (run.transcript[0].ending = "step-limit")],
    ["has just spent its budget", (run) => run.context.roots.tell("root", { type: "spent", cost: 1000 })],
    [
      "may not be the one that wrote",
      (run) => {
        run.emit("described", "other", { parentId: null, title: "" })
        run.emit("turn-started", "other")
        run.fire("onCall", finishedCall({ sessionId: "other", tool: "bash" }))
      },
    ],
  ])("fails, and does not go back to an agent that %s", async (_, arrange) => {
    const run = await night({ maxCost: 10 })
    run.begin()
    await run.call({ "sum.js": "bad" })
    arrange(run)
    expect([await run.finish(), run.sent]).toEqual([FAILING, []])
  })

  test("runs for a shell's edit from before away mode came on", async () => {
    const run = await night({}, { on: false })
    run.begin()
    await run.call({ "sum.js": "bad" })
    run.setAway(true)
    await run.call()
    expect(await run.finish()).toEqual(FAILING)
  })

  test("outside git is not taken for one of later, unchecked work", async () => {
    const run = await night({ maxRounds: 0 }, { inGit: false })
    for (const [isAway, files] of [
      [true, { "sum.js": "good" }],
      [false, { "sum.js": "bad" }],
    ]) {
      run.setAway(isAway)
      run.begin()
      await run.call(files)
      await (isAway ? run.finish() : run.stop())
    }
    run.begin()
    run.setAway(true)
    expect(await run.finish()).toEqual(["done", "stale"])
  })

  test("outside git runs, and verifies nothing", async () => {
    const run = await night({}, { inGit: false })
    run.begin()
    await run.call({ "sum.js": "good" })
    expect([await run.finish(), run.problems]).toEqual([["done", "passed"], []])
  })

  test("saves none of its output, and so runs again after a restart", async () => {
    const first = await night({ waitMs: 600_000 })
    first.begin()
    await first.call({ "sum.js": "bad" })
    first.stop()
    await until(() => first.context.roots.all()[0].resumeAt)
    first.shutDown()
    const records = filesIn(join(first.context.paths.storeDir, "sessions"))
    expect(records.map((file) => readFileSync(file, "utf8")).join()).not.toContain("Oak41")

    const second = await night({}, { directory: first.directory })
    await until(() => second.sent.length > 0)
    expect([second.sent, second.runs()]).toEqual([[expect.stringContaining("sum is wrong")], 2])
  })

  test("leaves no snapshot with storeText off", async () => {
    const run = await night({}, { storeText: false })
    const objects = () => filesIn(snapshotsFolder(run.context.paths))
    writeFiles(run.directory, { "notes.txt": "Private" })
    run.begin()
    await run.call({ "sum.js": "good" })
    expect(objects()).not.toEqual([])
    expect(await run.finish()).toEqual(["verified", "passed"])
    await until(() => objects().length === 0)
  })
})
