// What telemetry records of sessions and loops, read back as a report.
import { describe, expect, onTestFinished, setSystemTime, test } from "bun:test"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { HOUR_MS } from "../../../src/support/time.ts"
import { readReport } from "../../report/reading.ts"
import { running } from "./running.ts"

const TOKEN = "ghp_" + "a1B2c3D4".repeat(4)

function journalOf({ dbPath }) {
  const folder = `${dbPath}.d/journal`
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join()
}

function waitingOn(prompt, settings = {}) {
  const telemetry = running(settings)
  telemetry.emit("described", "root", { parentId: null, title: `Acorn with ${TOKEN}` })
  telemetry.emit("turn-started", "root")
  telemetry.emit("prompt-opened", "root", { prompt: { id: "p", ...prompt } })
  return telemetry
}

function holdQuestion({ context }) {
  const subquestions = [{ text: `Acorn at https://me:${TOKEN}@example.com?`, options: [{ label: `Acorn ${TOKEN}` }] }]
  const status = { state: "MANUAL", reason: "duplicate-label", detail: `Acorn ${TOKEN}` }
  context.attention.set({
    id: "p",
    kind: "question",
    sessionId: "root",
    subquestions,
    handling: { agent: "build", status },
  })
}

const QUESTION = { kind: "question", subquestions: [{ text: `Acorn ${TOKEN}?`, options: [] }] }

test("no credential reaches the disk, from a title, a question, a label or a reason", () => {
  const telemetry = waitingOn(QUESTION)
  holdQuestion(telemetry)
  expect(journalOf(telemetry)).not.toContain("a1B2")
  expect(journalOf(telemetry).match(/Acorn/g).length).toBeGreaterThan(5)
})

test("with storeText off no text does, and the session still has a name", async () => {
  const telemetry = waitingOn(QUESTION, { storeText: false })
  holdQuestion(telemetry)
  expect(journalOf(telemetry)).not.toContain("Acorn")
  expect(await readReport(telemetry.dbPath)).toMatchObject({
    sessions: [{ state: "waiting", title: "", reason: "Needs your answer." }],
    undecided: [{ action: "waiting" }],
  })
})

test("a permission prompt is recorded by its kind alone", async () => {
  const telemetry = waitingOn({ kind: "permission", action: "edit", resources: ["private.txt"] })
  expect(journalOf(telemetry)).not.toContain("private")
  expect((await readReport(telemetry.dbPath)).sessions[0].reason).toBe("Needs your permission for edit.")
})

test.each([
  ["unloads the plugin", ({ shutDown }) => shutDown()],
  ["aborts the turn", ({ emit }) => emit("turn-ended", "root", { end: { state: "aborted", by: "host" } })],
])("a question still waits after a stopping host %s", async (_, stop) => {
  const telemetry = waitingOn(QUESTION)
  holdQuestion(telemetry)
  stop(telemetry)
  telemetry.context.attention.close("p")
  telemetry.emit("prompt-closed", "root", { promptId: "p" })
  expect(await readReport(telemetry.dbPath)).toMatchObject({
    sessions: [{ state: "interrupted", reason: expect.stringContaining("while it waited for your answer") }],
    undecided: [{ action: "waiting" }],
  })
})

test("a night in which the machine slept is no work", async () => {
  onTestFinished(() => setSystemTime())
  const { emit, endTurn, dbPath } = running()
  const start = Date.now()
  setSystemTime(start)
  emit("turn-started", "root")
  setSystemTime(start + 9 * HOUR_MS)
  endTurn("root")
  const { hours, sessions } = await readReport(dbPath)
  expect([hours.workedMs, sessions[0].state]).toEqual([0, "finished"])
  expect(hours.deadMs).toEqual({ stalled: 9 * HOUR_MS })
})

test("a deleted session leaves the list", async () => {
  const telemetry = waitingOn(QUESTION)
  telemetry.emit("deleted", "root")
  expect((await readReport(telemetry.dbPath)).sessions).toEqual([])
})

describe("loops", () => {
  const FAILS = { tool: "bash", outcome: "exit", exitCode: 2, args: { command: "npm test" } }
  const edit = (text) => ({ tool: "edit", args: { text } })

  test.each([
    ["three identical failures", [FAILS, FAILS, FAILS], [3]],
    ["two", [FAILS, FAILS], []],
    ["failures with reads between", [FAILS, {}, FAILS, { args: { path: "b" } }, FAILS, FAILS], [4]],
    ["two calls that fail in turn", [1, 2, 3].flatMap(() => [FAILS, { ...FAILS, args: {} }]), [3, 3]],
    ["failures with the same edit between", [FAILS, edit(1), FAILS, edit(1), FAILS, edit(1), FAILS], [3]],
    ["failures with a new edit between", [FAILS, edit(1), FAILS, edit(2), FAILS, edit(3), FAILS], []],
    ["refusals", [1, 2, 3].map(() => ({ ...FAILS, outcome: "denied" })), []],
    ["failures in different sessions", [..."abc"].map((sessionId) => ({ ...FAILS, sessionId })), []],
  ])("%s", async (_, calls, expected) => {
    for (const dedupWindow of [0, 60]) {
      const telemetry = running({ dedupWindow })
      telemetry.emit("turn-started", "s")
      for (const call of calls) telemetry.call(call)
      expect((await readReport(telemetry.dbPath)).loops.map(({ count }) => count)).toEqual(expected)
    }
  })
})
