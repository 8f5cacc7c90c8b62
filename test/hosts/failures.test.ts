// Errors as each host reports them, and the cause and reset time that they get.
import { afterAll, beforeAll, describe, expect, setSystemTime, test } from "bun:test"
import { PROVIDERS } from "../../sandbox/model/providers.ts"
import { providerFailures } from "../../sandbox/provider-failures.ts"
import { classifyFailure } from "../../src/hosts/failure.ts"
import { retriedFailure, toFailure as fromV1, turnEndOf } from "../../src/hosts/v1/turn-end.ts"
import { toFailure as fromV2 } from "../../src/hosts/v2/failure.ts"

const NOW = Date.parse("2027-01-02T20:00:00Z")
beforeAll(() => setSystemTime(NOW))
afterAll(() => setSystemTime())

const apiError = (data) => ({ name: "APIError", data: { message: "", isRetryable: false, ...data } })
const unknown = (message) => ({ name: "UnknownError", data: { message } })

describe("a provider's response", () => {
  const titles = Object.entries(providerFailures()).flatMap(([title, { reply }]) => (reply.error ? title : []))
  test.each(titles)("%s", (title) => {
    const { provider, reply, cause, resetsIn } = providerFailures()[title]
    const { status, body } = reply.error
    const text = JSON.stringify(typeof body === "string" ? PROVIDERS[provider].format.errorBody(body, status) : body)
    const retryAfterMs = resetsIn && resetsIn * 1000
    const onV1 = fromV1(apiError({ statusCode: status, responseBody: text, responseHeaders: reply.headers }))
    expect(onV1).toEqual({ cause, status, retryAfterMs })

    // V2's type is often the wrong one, and of the headers it keeps one.
    const asked = reply.headers["retry-after"] && retryAfterMs
    const type = { 429: "provider.quota", 403: "provider.auth" }[status] ?? "provider.invalid-request"
    expect(fromV2({ type, message: "", status, response: { body: text }, retryAfterMs: asked })).toEqual(onV1)
  })

  test.each([
    [401, "", "auth"],
    [403, "", "auth"],
    [403, "<html>Log in to use the Wi-Fi", "other"],
    [403, "This model requires moderation, and your input was flagged", "filtered"],
    [401, "<html>Log in to use the Wi-Fi", "other"],
    [403, "Key limit exceeded (daily limit)", "rate-limit"],
    [403, "Your quota is exhausted and will be refreshed", "rate-limit"],
    [413, '{"error":{"code":"rate_limit_exceeded"}}', "refused"],
    [429, '{"error":{"code":"rate_limit_exceeded","message":"Request too large: limit 6000"}}', "refused"],
    [402, "", "quota"],
    [429, "", "rate-limit"],
    [429, '{"error":{"type":"rate_limit_error","details":{"error_code":"enforced_spend_limit_reached"}}}', "quota"],
    [400, "Your credit balance is too low", "quota"],
    [400, "60 images, at most 50", "refused"],
    [400, "The certificate field timed out", "refused"],
    [400, String.raw`{"error":{"metadata":{"raw":"{\"error\":{\"type\":\"overloaded_error\"}}"}}}`, "outage"],
    [404, "", "refused"],
    [408, "", "connection"],
    [500, "ENOSPC", "outage"],
    [529, "", "outage"],
  ])("HTTP %d %s is %s", (status, text, cause) => {
    expect(classifyFailure({ type: "", text, status })).toEqual({ cause, status })
  })
})

test.each([
  ["provider.unknown", 200, "", "outage"],
  ["provider.chatgpt-limit", 403, "", "rate-limit"],
  ["provider.go-limit", 429, "", "rate-limit"],
  ["provider.free-limit", 429, "", "rate-limit"],
  ["provider.budget-limit", 402, "", "rate-limit"],
  ["provider.model-budget-limit", 402, "You've reached the spend limit for this model.", "rate-limit"],
  ["provider.quota", 429, "Your package has expired", "quota"],
  ["provider.internal", 409, "", "outage"],
  ["provider.internal", 200, "", "outage"],
  ["provider.rate-limit", 400, "", "rate-limit"],
  ["provider.content-filter", 500, "", "filtered"],
  ["provider.invalid-output", 200, "The provider response ended unexpectedly.", "connection"],
  ["provider.invalid-output", 200, "The stream ended without a finish reason", "connection"],
  ["provider.invalid-output", 200, "Invalid tool call", "other"],
  ["provider.invalid-request", undefined, "", "refused"],
  ["provider.transport", undefined, "", "connection"],
  ["provider.no-route", undefined, "Model unavailable: mock/gone", "other"],
  ["output-limit", undefined, "", "token-limit"],
  ["unknown", undefined, "database or disk is full", "disk"],
  ["unknown", undefined, "database is locked", "other"],
])("V2's %s with %p %s is %s", (type, status, message, cause) => {
  expect(fromV2({ type, status, message })).toEqual({ cause, status: status === 200 ? undefined : status })
})

test.each([
  [unknown('{"type":"overloaded_error","message":"Overloaded"}'), "outage"],
  [unknown('{"message":"Provider returned error","code":502}'), "outage"],
  [unknown('{"message":"The server had an error.","type":"server_error"}'), "outage"],
  [unknown('{"message":"Too many requests, please wait before trying again."}'), "rate-limit"],
  [unknown("self signed certificate"), "connection"],
  [unknown("Token refresh failed: 401"), "auth"],
  [unknown("Token refresh failed: 503"), "connection"],
  [unknown("The worker went away."), "other"],
  [apiError({ responseBody: '{"type":"error","error":{"code":"insufficient_quota"}}' }), "quota"],
  [apiError({ statusCode: 404, isRetryable: true }), "outage"],
  [{ name: "ProviderAuthError", data: { message: "No key" } }, "auth"],
  [{ name: "ContextOverflowError", data: { message: "Too long" } }, "refused"],
  [{ name: "MessageOutputLengthError", data: {} }, "token-limit"],
])("V1's %j is %s", (error, cause) => {
  expect(fromV1(error).cause).toBe(cause)
})

test("what V1 has retried is temporary, unless a status says that this error is another", () => {
  const retried = { cause: "outage" }
  expect(turnEndOf({ error: unknown("Please retry your request"), retried }).failure.cause).toBe("outage")
  expect(turnEndOf({ error: apiError({ statusCode: 400 }), retried }).failure.cause).toBe("refused")
})

test.each([
  ["Provider is overloaded", 3_600_000, "outage"],
  ["Free usage exceeded, subscribe to Go", 2000, "rate-limit"],
  ["Cannot connect to API", 2000, "connection"],
  ["Not now", 2000, "outage"],
  ["Not now", 3_600_000, "rate-limit"],
])("V1's retry after %p in %d ms is for %s", (message, waitMs, cause) => {
  expect(retriedFailure({ message, next: NOW + waitMs }).cause).toBe(cause)
})

const inSeconds = (seconds: number) => `${NOW / 1000 + seconds}`
const codex = (primary: string, secondary: string) => ({
  "x-codex-primary-used-percent": primary,
  "x-codex-primary-reset-after-seconds": "600",
  "x-codex-secondary-used-percent": secondary,
  "x-codex-secondary-reset-after-seconds": "9000",
})

test.each([
  [{ "retry-after": "120" }, "", 120],
  [{ "retry-after": "Sat, 02 Jan 2027 20:05:00 GMT" }, "", 300],
  [{ "retry-after": "2", "retry-after-ms": "1500" }, "", 1.5],
  [{ "retry-after": "1" }, '{"resets_in_seconds":600}', 600],
  [{ "retry-after": "soon" }, "", undefined],
  [{ "retry-after": "-5" }, "", undefined],
  [{ "retry-after": "1e300" }, "", undefined],
  [codex("100", "40"), "", 600],
  [codex("100", "100"), "", 9000],
  [codex("20", "40"), "", undefined],
  [{ "x-codex-primary-reset-after-seconds": "600", "x-codex-secondary-reset-after-seconds": "9000" }, "", 600],
  [{ "anthropic-ratelimit-unified-reset": inSeconds(900) }, "", 900],
  [
    { "anthropic-ratelimit-unified-7d-reset": inSeconds(9), "anthropic-ratelimit-unified-7d-status": "allowed" },
    "",
    undefined,
  ],
  [{ "anthropic-ratelimit-tokens-reset": "2027-01-02T20:01:00Z", "anthropic-ratelimit-tokens-remaining": "0" }, "", 60],
  [
    {
      "x-ratelimit-remaining-tokens": "0",
      "x-ratelimit-reset-tokens": "1m30s",
      "x-ratelimit-remaining-requests": "59",
      "x-ratelimit-reset-requests": "6h",
    },
    "",
    90,
  ],
  [{}, `{"metadata":{"headers":{"X-RateLimit-Remaining":"0","X-RateLimit-Reset":"${NOW + 5000}"}}}`, 5],
  [{}, `{"resets_at":${inSeconds(70)}}`, 70],
  [{}, `{"resets_at":${inSeconds(-70)}}`, undefined],
  [{}, '{"resetsAt":"2027-01-03T06:00:00+08:00"}', 7200],
  [{}, String.raw`{"raw":"{\"retryDelay\": \"21s\"}"}`, 21],
  [{}, "Please try again in 250ms.", 0.25],
  [{}, "Please retry in 20.5s.", 20.5],
  [{}, "It will reset in 1 day 2 hours. To continue", 93_600],
  [{}, "Try again in 2 months", undefined],
  [{}, "You will regain access on 2027-01-03 at 00:00 UTC.", 14_400],
  [{}, "Your limit will reset at 2027-01-03 08:11:42", undefined],
])("the reset in %j %s", (headers, text, seconds) => {
  expect(classifyFailure({ type: "", status: 429, headers, text }).retryAfterMs).toBe(seconds && seconds * 1000)
})

test("an outage waits for Retry-After, and for no limit's window", () => {
  const headers = { ...codex("100", "100"), "retry-after": "" }
  expect(classifyFailure({ type: "", text: "", status: 503, headers }).retryAfterMs).toBeUndefined()
  headers["retry-after"] = "30"
  expect(classifyFailure({ type: "", text: "", status: 503, headers }).retryAfterMs).toBe(30_000)
})

test("what only looks like a bad key is not final", () => {
  const asksToWait = { type: "", text: "Forbidden", status: 403, headers: { "retry-after": "60" } }
  expect(classifyFailure(asksToWait)).toEqual({ cause: "rate-limit", status: 403, retryAfterMs: 60_000 })
  expect(fromV1(unknown("Token refresh failed: Unable to connect")).cause).toBe("connection")
})
