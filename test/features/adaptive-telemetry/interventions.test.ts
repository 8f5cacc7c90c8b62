// What telemetry stores of the steps of away mode and the task guard.
import { expect, test } from "bun:test"
import { readReport } from "../../report/reading.ts"
import { running } from "./running.ts"

const TOKEN = "ghp_" + "a1B2c3D4".repeat(4)
const DEFERRAL = { action: "deferred", reason: "unanswered", detail: `Use ${TOKEN}?`, questionId: "q" }

async function recorded(step, settings = {}) {
  const { context, dbPath } = running(settings)
  context.activity.emit({ type: "intervention", sessionId: "s", ...step })
  const { interventions } = await readReport(dbPath)
  expect(interventions).toMatchObject([{ sessionId: "s", action: step.action, reason: step.reason }])
  return interventions[0]
}

test("a question's text is redacted, and is not stored with storeText off", async () => {
  const { detail, questionId } = await recorded(DEFERRAL)
  expect([detail.slice(0, 4), detail.includes("a1B2"), questionId]).toEqual(["Use ", false, "q"])
  expect((await recorded(DEFERRAL, { storeText: false })).detail).toBe("")
})

test("names and amounts are stored also with storeText off", async () => {
  const off = { storeText: false }
  expect((await recorded({ action: "refused", reason: "unanswered", detail: "edit" }, off)).detail).toBe("edit")
  expect((await recorded({ action: "moved", reason: "auth", detail: "acme/m2" }, off)).detail).toBe("acme/m2")
  expect((await recorded({ action: "stopped", reason: "budget", amount: 5.25 }, off)).amount).toBe(5.25)
})

test.each([
  ["tool".repeat(125), "tool".repeat(32)],
  ['bash({"command":"cat secrets"})', "bash"],
])("a tool's name is capped, and holds no arguments", async (detail, stored) => {
  expect((await recorded({ action: "warned", reason: "loop", detail, amount: 5 })).detail).toBe(stored)
})

test("a step with a negative amount is not lost", async () => {
  expect((await recorded({ action: "planned-resume", reason: "outage", amount: -1 })).amount).toBe(0)
})
