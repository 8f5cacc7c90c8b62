import { expect, test } from "bun:test"
import { planRecovery } from "../../../src/features/away-mode/recovery.ts"

const MINUTE = 60_000
const plan = (failure, situation = {}) =>
  planRecovery(failure, { resumes: 0, failingForMs: 0, canUseFallback: false, retryMs: MINUTE, ...situation })

test("the wait doubles from retryMs to 15 minutes, and a longer retryMs stays as it is", () => {
  const minutes = [0, 1, 2, 3, 4, 5, 2000].map((resumes) => plan({ cause: "outage" }, { resumes }).afterMs / MINUTE)
  expect(minutes).toEqual([1, 2, 4, 8, 15, 15, 15])
  expect(plan({ cause: "outage" }, { resumes: 2, retryMs: 20 * MINUTE }).afterMs).toBe(20 * MINUTE)
})

test("a provider may ask for longer, up to 50 minutes", () => {
  const minutes = [0.5, 40, 120].map(
    (asked) => plan({ cause: "rate-limit", retryAfterMs: asked * MINUTE }).afterMs / MINUTE,
  )
  expect(minutes).toEqual([1, 40, 50])
})

test("no resume is planned for later than 8 hours after the first failure", () => {
  expect(plan({ cause: "connection" }, { failingForMs: 479 * MINUTE }).kind).toBe("resume")
  expect(plan({ cause: "connection" }, { failingForMs: 480 * MINUTE })).toEqual({
    kind: "give-up",
    reason: "retry-limit",
  })
})

test.each([
  ["auth", 0, "move"],
  ["quota", 0, "move"],
  ["refused", 0, "move"],
  ["token-limit", 0, "give-up"],
  ["other", 0, "give-up"],
  ["outage", 2, "resume"],
  ["outage", 3, "move"],
])("with a fallback model, %s after %d resumes leads to: %s", (cause, resumes, kind) => {
  expect(plan({ cause }, { resumes, canUseFallback: true }).kind).toBe(kind)
})
