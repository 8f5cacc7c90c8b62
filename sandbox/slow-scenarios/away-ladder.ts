// The steps of recovery after the first resume: a reset, a compaction, the fallback and the way back.
import { expect } from "bun:test"
import { begin, endsOn, expectSteps, ourTexts, temporaryFailure } from "../away.ts"
import {
  empty,
  finish,
  type Host,
  httpError,
  onEachHost,
  OTHER_MODEL,
  reasoning,
  scratchFolder,
  shell,
  subagent,
  together,
  usage,
} from "../index.ts"
import { inbox, setGlobal } from "../notifications.ts"
import { chatGptLimit } from "../provider-failures.ts"

const REQUEST = "Rename the orders table."
const NO_HOST_RETRY = { "retry-after-ms": "1", "x-should-retry": "false" }

const projectIn = (host: Host, settings = {}, more = {}) =>
  host.project({ local: { awayMode: { enabled: true, waitMs: 1, retryMs: 100, ...settings }, ...more } })
const resumes = (count: number, why: string) =>
  Array.from({ length: count }, () => [`planned-resume ${why}`, `resumed ${why}`]).flat()
const isCompaction = ({ userTexts }) => /summar/i.test(userTexts.at(-1))

async function limitResets(host: Host) {
  const project = await projectIn(host)
  let resetAt = Infinity
  const session = await begin(project, (request) => {
    if (ourTexts(request).length > 0) return Date.now() >= resetAt ? "Done." : "Too early."
    resetAt = Date.now() + 4000
    return { ...chatGptLimit(4), headers: NO_HOST_RETRY }
  })
  await endsOn(session, "Done.")
  await expectSteps(host, project, [session, resumes(1, "rate-limit")])
}

async function accountMayBeEmpty(host: Host, phone: ReturnType<typeof inbox>) {
  const project = await projectIn(host)
  const noCredit = httpError(429, { error: { code: "insufficient_quota", message: "No quota." } }, NO_HOST_RETRY)
  const session = await begin(project, async (request) => {
    const { length: resumesSoFar } = ourTexts(request)
    // So that the later failures come after the message, and could cause another.
    if (resumesSoFar === 2) await phone.message("may be empty")
    return resumesSoFar < 5 ? noCredit : "Done."
  })
  await endsOn(session, "Done.")
  await expectSteps(host, project, [session, resumes(5, "quota")])
}

async function onlyReasons(host: Host) {
  const project = await projectIn(host)
  const session = await begin(project, () => together(reasoning("Let me think."), finish("length")))
  await expectSteps(host, project, [session, [...resumes(3, "token-limit"), "gave-up retry-limit"]])
}

async function historyIsRefused(host: Host) {
  const project = await projectIn(host)
  let isCompacted = false
  const session = await project.session(["Ready."])
  await session.run("Look at the pictures.")
  session.follow((request) => {
    if (!isCompaction(request)) return isCompacted ? "Done." : httpError(400, "60 images, at most 50")
    isCompacted = true
    return `## Objective\n${REQUEST}`
  })
  await session.prompt(REQUEST)
  await endsOn(session, "Done.")
  await expectSteps(host, project, [session, ["compacted refused", ...resumes(1, "refused")]])
}

async function compactionIsRefusedToo(host: Host) {
  const project = await projectIn(host)
  const session = await begin(project, () => httpError(400, "No"))
  await expectSteps(host, project, [session, ["compacted refused", ...resumes(3, "refused"), "gave-up retry-limit"]])
}

async function summaryIsEmpty(host: Host, summary) {
  const project = await projectIn(host)
  const session = await project.session([
    together(shell("true"), usage({ input: 199_000, output: 10 })),
    summary,
    "What would you like me to do?",
    "Done.",
  ])
  await session.prompt(REQUEST)
  await endsOn(session, "Done.")
  expect(ourTexts(session.lastRequest).at(-1)).toContain(REQUEST)
  await expectSteps(host, project, [session, ["continued lost-task"]])
}

async function onlyKeepsAlive(host: Host) {
  const project = await projectIn(host, { fallbackModel: OTHER_MODEL }, { taskGuard: { stallMs: 5000 } })
  const session = await begin(project, ({ model }) => (model === "main" ? { keepsAlive: true } : "Done."))
  await endsOn(session, "Done.")
  await expectSteps(host, project, [session, ["stopped hung", "resumed hung", "stopped hung", "moved hung"]])
}

async function fallbackHasNoCredit(host: Host) {
  const project = await projectIn(host, { fallbackModel: OTHER_MODEL })
  const { failure, cause } = temporaryFailure(host, "rate-limit")
  const session = await begin(project, (request) => {
    if (request.model !== "main") return httpError(402, "Pay up")
    return ourTexts(request).length < 6 ? failure : "Done."
  })
  await endsOn(session, "Done.")
  expect(session.lastRequest.model).toBe("main")
  const thereAndBack = [`moved ${cause}`, "planned-resume quota", "moved quota"]
  await expectSteps(host, project, [session, [...resumes(3, cause), ...thereAndBack, ...resumes(1, cause)]])
}

async function subagentWaitsBeyondTheNight(host: Host) {
  const project = await projectIn(host)
  const task = subagent({ script: () => httpError(429, "Rate limit reached", { "retry-after": "403973" }) })
  const parent = await begin(project, [task, "Done."])
  await endsOn(parent, "Done.")
  expect(parent.toolResults[0]).toContain("will not reset for many hours")
  expect(task.child.requests).toHaveLength(1)
}

onEachHost("a failure that lasts takes each step of recovery", { private: true }, async (host) => {
  const phone = inbox(scratchFolder("inbox"))
  setGlobal(host, { command: phone.command, on: ["failed"] })
  await Promise.all([
    limitResets(host),
    accountMayBeEmpty(host, phone),
    onlyReasons(host),
    historyIsRefused(host),
    compactionIsRefusedToo(host),
    onlyKeepsAlive(host),
    fallbackHasNoCredit(host),
    subagentWaitsBeyondTheNight(host),
    // V2 accepts no empty summary.
    ...(host.generation === "v1" ? [empty(), reasoning("Let me think.")] : []).map((each) =>
      summaryIsEmpty(host, each),
    ),
  ])
  expect(phone.all().filter(({ message }) => message.includes("may be empty"))).toHaveLength(1)
})
