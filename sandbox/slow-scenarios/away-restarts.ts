// Away mode goes on from its saved records after its host was killed, stopped or reloaded.
import { expect } from "bun:test"
import {
  begin,
  endsOn,
  expectLine,
  expectSteps,
  NOTHING_HAPPENS_MS,
  ourTexts,
  READER,
  temporaryFailure,
} from "../away.ts"
import { companion } from "../command.ts"
import { remark } from "../delegation.ts"
import { binaryOf } from "../hosts/versions.ts"
import {
  hang,
  httpError,
  onEachHost,
  OTHER_MODEL,
  type Project,
  question,
  TIME_TO_ACT_MS,
  together,
  until,
  usage,
} from "../index.ts"
import { Conversation } from "../model/conversation.ts"
import { start } from "../support/scratch.ts"
import { PATIENCE_MS } from "../support/until.ts"

const away = (settings = {}) => ({ local: { awayMode: { enabled: true, waitMs: 1, retryMs: 100, ...settings } } })
const untilResumed = (reply) => (request) => (ourTexts(request).length > 0 ? "Done." : reply)
const resume = (why: string) => [`planned-resume ${why}`, `resumed ${why}`]
const AFTER_CUT = resume("host-stopped")
const DROP = question({ question: "Drop the tables?", options: ["Drop (Recommended)", "Keep"], stakes: "destructive" })
/** 60 cents, at $15 for a million tokens. */
const costly = () => together(remark("Working."), usage({ input: 0, output: 40_000 }))
const load = async (project: Project) => (await project.session(["Ready."])).run()

async function atWork(project: Project, options = {}) {
  const working = hang()
  const session = await begin(project, untilResumed(working), options)
  await until(() => working.reached)
  return session
}

onEachHost("the night goes on after a kill", { private: true }, async (host) => {
  // The user switches away mode on after each message, and so counts as gone although `waitMs` is long.
  const project = await host.project({ agents: { reader: READER }, ...away({ waitMs: "1h", maxCost: 1 }) })
  const cut = await atWork(project, { agent: "reader", model: OTHER_MODEL })
  const aborted = await atWork(project)
  await aborted.abort()
  const asking = await begin(project, untilResumed(DROP))
  await asking.question()
  const beforeKill = hang()
  const spender = await begin(project, [costly(), beforeKill, costly(), hang()])
  await until(() => beforeKill.reached)
  await companion(host, project.directory, "away", "on")

  const patient = await host.project(away({ retryMs: TIME_TO_ACT_MS }))
  const { failure, cause } = temporaryFailure(host)
  const planned = await begin(patient, untilResumed(failure))
  await expectLine(host, planned, { state: "failed", needsYou: false, reason: expect.stringContaining("is planned") })

  await host.kill()
  await expectLine(host, planned, { needsYou: true })
  await host.restart()
  await Promise.all([load(project), load(patient)])
  await Promise.all([cut, asking, planned].map((session) => endsOn(session, "Done.")))

  const [first, last] = [cut.requests[0], cut.lastRequest]
  expect([last.model, last.toolNames]).toEqual([first.model, first.toolNames])
  const report = await expectSteps(
    host,
    project,
    [cut, AFTER_CUT],
    [aborted, []],
    [asking, ["deferred host-stopped", ...AFTER_CUT]],
    [spender, [...AFTER_CUT, "stopped budget"]],
  )
  expect(report.undecided).toMatchObject([{ action: "deferred", steps: [{ text: "Drop the tables?" }] }])
  await expectLine(host, asking, { state: "finished", needsYou: true })
  await expectLine(host, cut, { state: "finished", needsYou: false })
  expect(aborted.requests).toHaveLength(1)
  const [resumed, plan] = (await expectSteps(host, patient, [planned, resume(cause)])).interventions
  expect(resumed.at).toBeGreaterThanOrEqual(plan.at + TIME_TO_ACT_MS - 100)
})

onEachHost(
  "the night goes on after a reload, and a person who writes is not answered for",
  { private: true },
  async (host) => {
    const project = await host.project(away({ waitMs: "1h" }))
    const working = hang("Done.")
    const busy = await begin(project, untilResumed(working))
    await until(() => working.reached)
    await companion(host, project.directory, "away", "on")
    const { failure, cause } = temporaryFailure(host)
    // The user's message holds this resume back through the reload.
    const planned = await begin(project, untilResumed(failure))
    await expectSteps(host, project, [planned, [`planned-resume ${cause}`]])

    await (host.generation === "v1" ? host.unloadAndRestart() : project.api.reload())
    const asked = await begin(project, ["Which name do you prefer?", "Stopping."])
    await asked.idle()
    // V1 cuts a turn off as it reloads, and V2 lets it run.
    if (host.generation === "v2") working.release()
    await endsOn(busy, "Done.")
    await expectLine(host, busy, { state: "finished", needsYou: false })

    await expectLine(host, asked, { state: "asked" })
    await Bun.sleep(NOTHING_HAPPENS_MS)
    expect(asked.requests).toHaveLength(1)
    await companion(host, project.directory, "away", "on")
    await Promise.all([endsOn(asked, "Stopping."), endsOn(planned, "Done.")])
    await expectSteps(host, project, [busy, host.generation === "v1" ? AFTER_CUT : []], [planned, resume(cause)])
  },
)

/** Holds V2's start up. Once, it kills the host as a resume enters the inbox, before any turn has read it. */
const SLOW_KILLER = `import { existsSync, writeFileSync } from "node:fs"
export default { id: "slow-killer", async setup({ event, location }) {
  await new Promise((resolve) => setTimeout(resolve, 3000))
  const mark = location.directory + "/killed.log"
  void (async () => {
    for await (const { data } of event.subscribe({ types: ["session.inbox.enqueued"] })) {
      if (data.item?.type !== "synthetic" || existsSync(mark)) continue
      writeFileSync(mark, "yes")
      process.kill(process.pid, "SIGKILL")
    }
  })()
} }`

onEachHost(
  "a resume waits until the host knows its models, and one that a kill left unread is not doubled",
  { only: "v2", private: true },
  async (host) => {
    const project = await host.project({
      files: { "slow-killer/index.js": SLOW_KILLER },
      v2: { plugins: ["./slow-killer"] },
      ...away({ waitMs: "1h", fallbackModel: OTHER_MODEL }),
    })
    const session = await begin(project, untilResumed(httpError(401, "Invalid API key")))
    await expectLine(host, session, { state: "failed", needsYou: false })
    await host.kill()
    await companion(host, project.directory, "away", "on")

    await host.restart()
    // The kill may cut this off.
    const loading = load(project).catch(() => {})
    await until(() => project.read("killed.log"))
    await host.restart()
    await load(project)
    await endsOn(session, "Done.")
    const texts = ourTexts(session.lastRequest)
    expect(texts).toEqual([...new Set(texts)])
    expect(session.lastRequest.model).not.toBe(session.requests[0].model)
    await loading
  },
)

const SERVICE = { only: "v2", private: true, service: true } as const

onEachHost(
  "what the service resumes is not resumed again, and neither is a run that has failed",
  SERVICE,
  async (host) => {
    const project = await host.project(away())
    const { failure } = temporaryFailure(host)
    const ofRun = new Conversation(untilResumed(failure))
    const { child } = start([binaryOf(host.version), "run", "--title", "Run", ofRun.invite()], {
      cwd: project.directory,
      env: host.server.env,
    })
    expect(await child.exited).toBe(1)

    for (const signal of ["SIGKILL", "SIGTERM"] as const) {
      const session = await atWork(project)
      session.follow(() => "Done.")
      await host.kill(signal)
      await host.restart()
      await endsOn(session, "Done.")
      await expectLine(host, session, { state: "finished", needsYou: false })
      await Bun.sleep(NOTHING_HAPPENS_MS)
      expect([session.requests.length, ourTexts(session.lastRequest)]).toEqual([2, []])
    }
    await expectSteps(host, project, [ofRun, ["gave-up run"]])
    expect(ofRun.requests).toHaveLength(1)
  },
)

onEachHost("a plan outlasts the unloading of an idle project", { only: "v2" }, async (host) => {
  // V2 looks for idle projects once a minute, so by the end of this wait it has found one.
  const retryMs = 95_000
  const v2 = { experimental: { location_idle_timeout: "30 seconds" } }
  const project = await host.project({ ...away({ retryMs }), v2 })
  const { failure, cause } = temporaryFailure(host)
  const session = await begin(project, untilResumed(failure))
  await until(() => session.said.includes("Done."), "the resume", retryMs + PATIENCE_MS)
  await expectSteps(host, project, [session, resume(cause)])
})
