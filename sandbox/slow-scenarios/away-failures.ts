// Away mode resumes a session whose provider failed, and leaves alone what it must.
import { expect } from "bun:test"
import { begin, endsOn, expectSteps, NOTHING_HAPPENS_MS, ourTexts, READER, temporaryFailure } from "../away.ts"
import { companion } from "../command.ts"
import { hang, httpError, onEachHost, OTHER_MODEL, Project, shell, until } from "../index.ts"
import { sendAsTui } from "../tui/greet.ts"

const away = (settings = {}) => ({ awayMode: { enabled: true, waitMs: 1, retryMs: 100, ...settings } })
const failingUntilResumed =
  (failure, next = () => "Done.") =>
  (request) =>
    ourTexts(request).length > 0 ? next(request) : failure
const resume = (why: string) => [`planned-resume ${why}`, `resumed ${why}`]

onEachHost("a session is resumed after an outage, as its own agent and model", async (host) => {
  const { failure, cause } = temporaryFailure(host)
  const project = await host.project({ agents: { reader: READER }, local: away() })
  const tryToWrite = ({ toolResults }) => (toolResults.length === 0 ? shell("echo x > written") : "Done.")
  const reader = await begin(project, failingUntilResumed(failure, tryToWrite), {
    agent: "reader",
    model: OTHER_MODEL,
  })
  const [limit, loss] = [temporaryFailure(host, "rate-limit"), temporaryFailure(host, "connection")]
  const limited = await begin(project, failingUntilResumed(limit.failure))
  const cutOff = await begin(project, failingUntilResumed(loss.failure))
  const badKey = await begin(project, [httpError(401, "Bad key")])
  const noCredit = await begin(project, [httpError(402, "Pay up")])
  const working = hang()
  const aborted = await begin(
    project,
    failingUntilResumed(failure, () => working),
  )
  await until(() => working.reached)
  await aborted.abort()
  const { length: requestsAtAbort } = aborted.requests

  await Promise.all([endsOn(reader, "Done."), endsOn(limited, "Done."), endsOn(cutOff, "Done.")])
  const [first, last] = [reader.requests[0], reader.lastRequest]
  expect([last.model, last.toolNames, last.system]).toEqual([first.model, first.toolNames, first.system])
  expect(project.read("written")).toBe("")
  expect((await reader.messages()).find(({ text }) => text.startsWith("[companion]")).role).toBe("synthetic")

  await Bun.sleep(NOTHING_HAPPENS_MS)
  expect([badKey, noCredit, aborted].map(({ requests }) => requests.length)).toEqual([1, 1, requestsAtAbort])
  await expectSteps(
    host,
    project,
    [reader, resume(cause)],
    [limited, resume(limit.cause)],
    [cutOff, resume(loss.cause)],
    [badKey, ["gave-up auth"]],
    [noCredit, ["gave-up quota"]],
    [aborted, resume(cause)],
  )
})

onEachHost("a session moves to the fallback model once", async (host) => {
  const { failure, cause } = temporaryFailure(host)
  const project = await host.project({ agents: { reader: READER }, local: away({ fallbackModel: OTHER_MODEL }) })
  const onlyOtherWorks =
    (reply) =>
    ({ model }) =>
      model === "main" ? reply : "Done."
  const badKey = await begin(project, onlyOtherWorks(httpError(401, "Bad key")), { agent: "reader" })
  const down = await begin(project, onlyOtherWorks(failure))
  const hopeless = await begin(project, () => httpError(401, "Bad key"))

  await Promise.all([endsOn(badKey, "Done."), endsOn(down, "Done.")])
  expect(badKey.requests.map(({ model }) => model)).toEqual(["main", "vendor/other"])
  expect(badKey.lastRequest.toolNames).toEqual(badKey.requests[0].toolNames)
  const threeResumes = [1, 2, 3].flatMap(() => resume(cause))
  await expectSteps(
    host,
    project,
    [badKey, ["moved auth"]],
    [down, [...threeResumes, `moved ${cause}`]],
    [hopeless, ["moved auth", "gave-up auth"]],
  )
  expect(hopeless.requests).toHaveLength(2)
})

onEachHost("of two processes on one project, only one acts", { private: true }, async (host) => {
  const { failure, cause } = temporaryFailure(host)
  const project = await host.project({ local: away({ waitMs: 3000, retryMs: 3000 }) })
  await using second = await host.beside()
  const there = new Project(second.server, project.directory)
  await (await there.session(["Ready."])).run()

  const alone = await begin(project, failingUntilResumed(failure))
  const takenOver = await begin(project, failingUntilResumed(failure))
  // Key presses hold its resume back until the user has gone on in the other process.
  const typing = setInterval(() => void sendAsTui(project, { type: "input", sessionId: takenOver.id }), 250)
  using _stopTyping = { [Symbol.dispose]: () => clearInterval(typing) }
  await expectSteps(host, project, [takenOver, [`planned-resume ${cause}`]])
  const continued = there.adopt(takenOver.id, ["Done there."])
  await continued.run()
  clearInterval(typing)

  await endsOn(alone, "Done.")
  await Bun.sleep(3000 + NOTHING_HAPPENS_MS)
  expect(ourTexts(alone.lastRequest)).toHaveLength(1)
  expect(continued.requests).toHaveLength(1)
  await expectSteps(host, project, [alone, resume(cause)], [takenOver, [`planned-resume ${cause}`]])
})

onEachHost("a goal goes on after a resume, unless the user stopped it", { only: "v2" }, async (host) => {
  const { failure } = temporaryFailure(host)
  const project = await host.project({ local: { awayMode: { waitMs: 1, retryMs: 100 } } })
  await companion(host, project.directory, "away", "on")
  const goalOf = async ({ id }) =>
    (await project.request("POST", "/api/rpc/opencode.goal/get", { input: { sessionID: id } })).output
  const working = hang()
  const session = await project.session(failingUntilResumed(failure, () => working))
  await (await project.session(["Ready."])).run()
  if (!(await project.request("GET", "/api/command")).data.some(({ name }) => name === "goal"))
    return expect(host.version).toBe("2.1.2")

  await session.command("goal", "Finish the port")
  await until(() => working.reached)
  expect(await goalOf(session)).toMatchObject({ status: "active" })

  await session.abort()
  await until(async () => (await goalOf(session)).status === "paused")
  session.follow((request) => (ourTexts(request).length > 1 ? "Done." : failure))
  await session.prompt("Just one small thing.")
  await endsOn(session, "Done.")
  expect(await goalOf(session)).toMatchObject({ status: "paused" })
})
