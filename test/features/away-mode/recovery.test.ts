import { expect, test } from "bun:test"
import { newRecord } from "../../../src/core/roots/record.ts"
import { recovery } from "../../../src/features/away-mode/rules/recovery.ts"

const MINUTE = 60_000

function plan(failure, { resumes = 0, failingForMs = 0, ...settings } = {}) {
  const record = newRecord("root")
  record.sinceMessage.outage = { since: 0, resumes, calls: 0 }
  return recovery({ retryMs: MINUTE, ...settings }).afterTurn(record, { state: "failed", at: failingForMs, failure })
}

test("the wait doubles from retryMs to 15 minutes, and a longer retryMs stays as it is", () => {
  const minutes = [0, 1, 2, 3, 4, 5, 2000].map((resumes) => plan({ cause: "outage" }, { resumes }).afterMs / MINUTE)
  expect(minutes).toEqual([1, 2, 4, 8, 15, 15, 15])
  expect(plan({ cause: "outage" }, { resumes: 2, retryMs: 20 * MINUTE }).afterMs).toBe(20 * MINUTE)
})

test("a provider may ask for longer", () => {
  const minutes = [0.5, 40, 300].map(
    (asked) => plan({ cause: "rate-limit", retryAfterMs: asked * MINUTE }).afterMs / MINUTE,
  )
  expect(minutes).toEqual([1, 40, 300])
})

test("no resume is planned for later than 8 hours after the first failure", () => {
  expect(plan({ cause: "connection" }, { failingForMs: 479 * MINUTE }).kind).toBe("resume")
  expect(plan({ cause: "connection" }, { failingForMs: 480 * MINUTE })).toEqual({
    kind: "give-up",
    reason: "retry-limit",
  })
})

test.each([
  [{ cause: "auth" }, 0, "moved"],
  [{ cause: "quota" }, 0, "moved"],
  [{ cause: "refused" }, 0, "moved"],
  [{ cause: "token-limit" }, 0, "give-up"],
  [{ cause: "other" }, 0, "give-up"],
  [{ cause: "outage" }, 2, "resumed"],
  [{ cause: "outage" }, 3, "moved"],
  [{ cause: "rate-limit", retryAfterMs: 600 * MINUTE }, 0, "moved"],
])("with a fallback model, %j after %d resumes leads to: %s", (failure, resumes, expected) => {
  const { kind, step } = plan(failure, { resumes, fallbackModel: "acme/small" })
  expect(step?.action ?? kind).toBe(expected)
})
