// The ladder that follows a failure.
import { expect, jest, test } from "bun:test"
import { MODEL } from "../../fake-host.ts"
import { awayModes, MINUTE, pass } from "./running.ts"

const awayMode = awayModes()
const HOUR = 60 * MINUTE
const FALLBACK = { fallbackModel: "acme/small" }

/** Fails each turn in the next way, and gives what followed each: the last step, and the minutes until it. */
async function play(failures, settings = {}) {
  const away = awayMode(settings)
  const followed = []
  for (const failure of failures) {
    const [cause, more] = [failure].flat()
    away.fail(cause, more)
    const waitMs = (away.context.roots.all()[0].resumeAt ?? Date.now()) - Date.now()
    await pass(waitMs + 500)
    if (away.steps().at(-1) === "compacted refused") {
      followed.push("compacted")
      away.end({ state: "finished" })
      await pass(MINUTE + 500)
    }
    const { action, reason, detail } = away.activity.at(-1)
    const minutes = Math.floor(waitMs / MINUTE)
    followed.push([action, action === "gave-up" ? reason : detail, minutes || undefined].filter(Boolean).join(" "))
  }
  return followed
}

const times = (count, failure) => Array(count).fill(failure)
const limit = (retryAfterMs) => ["rate-limit", { retryAfterMs }]
const THREE_RESUMES = ["resumed 1", "resumed 2", "resumed 4"]

test.each([
  ["backs off up to 15 minutes", times(6, "outage"), {}, [...THREE_RESUMES, "resumed 8", "resumed 15", "resumed 15"]],
  ["keeps a longer retryMs", times(2, "outage"), { retryMs: 20 * MINUTE }, ["resumed 20", "resumed 20"]],
  ["waits for a reset, however near", [limit(21_000), limit(40 * MINUTE)], {}, ["resumed", "resumed 40"]],
  ["stops believing a wrong time", times(4, limit(2000)), {}, ["resumed", "resumed", "resumed", "resumed 8"]],
  ["calls at once for a reset after the night", [limit(20 * HOUR)], {}, ["gave-up late-reset"]],
  ["moves at once for such a reset", [limit(20 * HOUR)], FALLBACK, ["moved acme/small"]],
  ["gives up on a revoked key", ["auth"], {}, ["gave-up auth"]],
  ["gives up on a content filter", ["filtered"], {}, ["gave-up filtered"]],
  ["tries the fallback first", ["filtered", "auth"], FALLBACK, ["moved acme/small", "gave-up auth"]],
  ["gives up on an account that is known to be empty", [["quota", { status: 402 }]], {}, ["gave-up quota"]],
  ["keeps trying a quota that may pass", times(4, "quota"), {}, [...THREE_RESUMES, "resumed 8"]],
  ["gives anything else three resumes", times(4, "other"), {}, [...THREE_RESUMES, "gave-up retry-limit"]],
  ["and then the fallback", times(4, "token-limit"), FALLBACK, [...THREE_RESUMES, "moved acme/small"]],
  ["does not count an outage against those", [...times(3, "outage"), "other"], {}, [...THREE_RESUMES, "resumed 8"]],
  ["compacts once after a refusal", times(2, "refused"), {}, ["compacted", "resumed", "resumed 2"]],
  ["compacts nothing for a missing model", [["refused", { status: 404 }]], {}, ["resumed 1"]],
  ["stays on its model for a full disk", times(4, "disk"), FALLBACK, [...THREE_RESUMES, "resumed 8"]],
  [
    "goes back from a fallback with no credit, and keeps waiting",
    [...times(4, "rate-limit"), ["quota", { status: 402 }], ...times(4, "rate-limit")],
    FALLBACK,
    [...THREE_RESUMES, "moved acme/small", "moved acme/large 1", ...THREE_RESUMES, "resumed 8"],
  ],
  [
    "waits for a fallback's outage rather than for a model that was refused",
    [...times(4, ["refused", { status: 404 }]), ...times(4, "outage")],
    FALLBACK,
    [...THREE_RESUMES, "moved acme/small", ...THREE_RESUMES, "resumed 8"],
  ],
  [
    "waits for the fallback if the first model stays out",
    [limit(20 * HOUR), ...times(4, "outage")],
    FALLBACK,
    ["moved acme/small", ...THREE_RESUMES, "resumed 8"],
  ],
])("the ladder %s", async (_, failures, settings, followed) => {
  expect(await play(failures, settings)).toEqual(followed)
})

test("no resume is planned for later than 8 hours after the first failure, or after away mode ends", async () => {
  expect(await play([limit(5 * HOUR), limit(4 * HOUR)])).toEqual(["resumed 300", "gave-up late-reset"])
  const away = awayMode()
  jest.setSystemTime(Date.now() + 15 * HOUR)
  away.fail("rate-limit", { retryAfterMs: 2 * HOUR })
  expect(away.steps()).toEqual(["gave-up late-reset"])
})

test("a plan outlasts a long sleep, and a compaction does not move a reset", async () => {
  const slept = awayMode()
  slept.fail("connection")
  jest.setSystemTime(Date.now() + 9 * HOUR)
  await pass(2 * MINUTE)
  expect(slept.steps()).toEqual(["planned-resume connection", "resumed connection"])

  const away = awayMode()
  const resetAt = Date.now() + 5 * HOUR
  away.fail("rate-limit", { retryAfterMs: 5 * HOUR })
  jest.setSystemTime(Date.now() + 3 * HOUR)
  away.start()
  away.end({ state: "finished" })
  expect(away.context.roots.all()[0].resumeAt).toBe(resetAt)
})

test("sessions that fail together are spread over less than a minute after the reset", () => {
  const away = awayMode()
  for (let index = 0; index < 30; index++) {
    Math.random.mockReturnValue(index / 30)
    away.start(`root${index}`)
    away.end({ state: "failed", failure: { cause: "rate-limit", retryAfterMs: HOUR } }, `root${index}`)
  }
  const late = away.context.roots.all().flatMap(({ resumeAt }) => (resumeAt ? resumeAt - Date.now() - HOUR : []))
  expect([new Set(late).size, Math.min(...late), Math.max(...late)]).toEqual([30, 0, 43_500])
})

test("a resume that starts no turn is sent again, and is not reported until one does", async () => {
  const away = awayMode()
  const { sessions } = away.context.host
  const { resume } = sessions
  sessions.resume = async () => true
  away.fail("disk")
  await pass(10 * MINUTE)
  expect(away.steps()).toEqual(["planned-resume disk"])
  sessions.resume = resume
  await pass(MINUTE)
  expect(away.steps()).toEqual(["planned-resume disk", "resumed disk"])
})

const hostWaits = (away, sessionId, ms) =>
  away.emit("retry-scheduled", sessionId, {
    number: 1,
    nextAttemptAt: Date.now() + Math.min(ms, 15 * MINUTE),
    failure: { cause: "rate-limit", retryAfterMs: ms },
  })

test.each([
  ["a short one is left to it", "root", 10 * MINUTE, []],
  ["a long one becomes a plan", "root", 4 * HOUR, ["root"]],
  ["a subagent keeps one that ends in time", "child", 4 * HOUR, []],
  ["a subagent's parent is told of one that does not", "child", 20 * HOUR, ["child"]],
])("of the host's own waits, %s", async (_, sessionId, ms, cut) => {
  const away = awayMode({}, { on: false })
  const failed = []
  away.on("fail")((id) => failed.push(id))
  away.start("child", "root")
  hostWaits(away, sessionId, ms)
  expect(failed).toEqual([])
  away.setAway(true)
  await pass(0)
  expect(failed).toEqual(cut)
  if (cut.includes("root")) expect(away.context.roots.all()[0].resumeAt).toBe(Date.now() + ms)
})

test.each([
  ["model", 0, [undefined, { provider: "acme", id: "small" }, MODEL]],
  ["command", 3, [undefined, undefined, undefined]],
  ["command and then a model", 1, [undefined, undefined, { provider: "acme", id: "small" }]],
])("a %s that keeps hanging is resumed on these models", async (_, inCalls, models) => {
  const away = awayMode(FALLBACK, { stallMs: 10_000 })
  for (let hangs = 1; hangs <= 3; hangs++) {
    if (hangs <= inCalls) away.emit("call-started", "root", { call: { id: "call", tool: "bash", isSubagent: false } })
    while (away.resume.length < hangs) await pass(1000)
  }
  expect(away.resume.map(([, , model]) => model)).toEqual(models)
})
