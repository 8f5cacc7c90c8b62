// What the port tells a new instance of the turns that an earlier one saw, and of those that a gap in the events hid.
import { expect } from "bun:test"
import { rmSync } from "node:fs"
import { join } from "node:path"
import { hang, httpError, onEachHost, question, read, shell, subagent, until } from "../index.ts"
import { INSTANCE, probedProject } from "../probe/project.ts"

const BARE = { install: "none" }
const PRIVATE = { ...BARE, private: true }
const ASKS_TO_READ = { companion: { smartQuestions: false }, permissions: { read: "ask" } } as const
const COLOUR = question({ question: "Which colour?", options: ["Red (Recommended)", "Blue"] })
const READ = read("opencode.json")
const BY_USER = { state: "aborted", by: "user" }

type Probe = Awaited<ReturnType<typeof probedProject>>

/** Starts a session's second turn, so that the end of its first is stored. */
async function secondTurn({ project, event }: Probe, script, awaited: string) {
  const session = await project.session(["First.", ...script])
  await session.run()
  await session.prompt()
  await event(session, awaited, awaited.startsWith("turn") ? 2 : 1)
  return session
}

/** A session in each state in which a turn can stay. */
async function busySessions(probe: Probe) {
  const [slow, slowChild] = [hang("Half"), hang()]
  const task = subagent({ script: [slowChild] })
  const [request, call, retry, asking, permission, parent] = await Promise.all([
    secondTurn(probe, [slow], "turn-started"),
    secondTurn(probe, [shell("until [ -f enough ]; do sleep 0.2; done")], "call-started"),
    secondTurn(probe, [httpError(429, "Slow down", { "retry-after": "600" })], "retry-scheduled"),
    secondTurn(probe, [COLOUR], "prompt-opened"),
    secondTurn(probe, [READ], "prompt-opened"),
    secondTurn(probe, [task], "call-started"),
  ])
  await until(() => slow.reached && slowChild.reached)
  return { slow, sessions: { request, call, retry, asking, permission, parent, child: probe.project.child(task) } }
}

/** What the latest instance has said of a session, in short. */
function sinceStart({ project }: Probe, { id }) {
  const all = project.read("events.jsonl").split('{"type":"started"}\n').at(-1)!.split("\n").slice(0, -1)
  return all.map((line) => JSON.parse(line)).filter(({ sessionId, type }) => sessionId === id && type !== "progress")
}

async function caughtUp(probe: Probe, session) {
  const index = () => sinceStart(probe, session).findIndex(({ type }) => type === "caught-up")
  await until(() => index() >= 0, `catching up with ${session.id}`)
  const before = sinceStart(probe, session).slice(0, index() + 1)
  return {
    result: before.at(-1).result,
    types: [...new Set(before.slice(0, -1).map(({ type }) => type))].join(" "),
    end: before.find(({ type }) => type === "turn-ended")?.end,
  }
}

async function expectCut(probe: Probe, sessions: object) {
  for (const [name, session] of Object.entries(sessions))
    expect({ name, ...(await caughtUp(probe, session)) }).toEqual({ name, result: "cut", types: "described" })
}

onEachHost("after a kill, a turn that was cut is told from one that had ended", PRIVATE, async (host) => {
  const probe = await probedProject(host, ASKS_TO_READ)
  const { sessions: cut } = await busySessions(probe)
  const { sessions: aborted } = await busySessions(probe)
  for (const session of Object.values(aborted)) await session.abort()
  const [finished, failed, refused, deleted] = await Promise.all([
    secondTurn(probe, ["All done."], "turn-ended"),
    secondTurn(probe, [httpError(401)], "turn-ended"),
    secondTurn(probe, [READ], "prompt-opened"),
    probe.project.session([]),
  ])
  await refused.decide("reject")
  await deleted.delete()
  const ended = [...Object.values(aborted), finished, failed, refused]
  await Promise.all(ended.map((session) => session.idle()))

  probe.catchUpAtStart([...Object.values(cut), ...ended, deleted], false)
  await host.restart()
  await probe.project.api.agents()
  await probe.event(INSTANCE, "started", 2)

  await expectCut(probe, cut)
  const followed = (end: object) => ({ result: "followed", types: "described turn-started turn-ended", end })
  for (const session of Object.values(aborted)) expect(await caughtUp(probe, session)).toEqual(followed(BY_USER))
  expect(await caughtUp(probe, finished)).toEqual(followed({ state: "finished", lastText: "All done." }))
  expect(await caughtUp(probe, failed)).toEqual(followed({ state: "failed", failure: { cause: "auth", status: 401 } }))
  expect(await caughtUp(probe, refused)).toEqual(followed({ state: "aborted", by: "refusal" }))
  expect((await caughtUp(probe, deleted)).result).toBe("gone")
})

async function expectCutByHost(host, unload: () => Promise<void>) {
  const probe = await probedProject(host, ASKS_TO_READ)
  const { sessions } = await busySessions(probe)
  probe.catchUpAtStart(Object.values(sessions), true)
  await unload()
  await probe.project.api.agents()
  await probe.event(INSTANCE, "started", 2)

  await expectCut(probe, sessions)
  const aborts = Object.values(sessions).flatMap((session) => probe.events(session, "turn-ended"))
  expect(aborts.filter(({ end }) => end.state === "aborted" && end.by !== "host")).toEqual([])
  expect([...(await sessions.permission.permissions()), ...(await sessions.asking.questions())]).toEqual([])
}

onEachHost("a project's reload is not taken for a person's abort", { ...PRIVATE, only: "v1" }, (host) =>
  expectCutByHost(host, () => host.unloadAndRestart()),
)

onEachHost("a shutdown is not taken for a person's abort", { ...PRIVATE, only: "v2" }, (host) =>
  expectCutByHost(host, async () => {
    await host.kill("SIGTERM")
    await host.restart()
  }),
)

onEachHost("a hot reload loses no turn and no prompt", { ...BARE, only: "v2" }, async (host) => {
  const probe = await probedProject(host, ASKS_TO_READ)
  const { project, event, port } = probe
  const { slow, sessions } = await busySessions(probe)
  const { request, call, retry, asking, permission, parent } = sessions
  const thinking = hang(COLOUR)
  const asksLater = await secondTurn(probe, [thinking, "Done."], "turn-started")
  await until(() => thinking.reached)
  probe.catchUpAtStart([...Object.values(sessions), asksLater], true)
  // The next instance answers at once what it may answer.
  project.write({
    ".opencode/companion.json": {},
    ".opencode/companion.local.json": { smartQuestions: { timeoutMs: 0 } },
  })
  probe.hotReload()
  await event(INSTANCE, "started", 2)

  for (const [session, types] of [
    [request, ""],
    [asksLater, ""],
    [call, " call-started"],
    [parent, " call-started"],
    [retry, " retry-scheduled"],
    [permission, " call-started prompt-opened"],
    [asking, " call-started prompt-opened question-opened"],
  ] as const)
    expect(await caughtUp(probe, session)).toMatchObject({
      result: "followed",
      types: `described turn-started${types}`,
    })
  const endOf = async (session) => (await event(session, "turn-ended", 2)).end

  slow.release()
  expect(await endOf(request)).toEqual({ state: "finished", lastText: "Half" })
  await retry.abort()
  expect(await endOf(retry)).toEqual(BY_USER)
  call.follow([httpError(401)])
  project.write({ enough: "" })
  expect(await endOf(call)).toMatchObject({ failure: { cause: "auth" } })

  const [before, after] = probe.events(asking, "prompt-opened")
  expect(after).toEqual(before)
  // This step still has the tools of the old instance.
  thinking.release()
  await endOf(asksLater)
  expect(asksLater.toolResults[0]).toContain("a timer chose")
  // A person may have held the question from before the reload.
  expect(await asking.questions()).toHaveLength(1)
  for (const session of [asking, permission]) session.follow(["Done."])
  await port("refusePermissions", permission.id, "Nobody is here.")
  await port("reply", asking.id, "Nobody is here.")
  for (const session of [asking, permission]) {
    await endOf(session)
    expect(session.toolResults[0]).toContain("Nobody is here.")
    const prompts = sinceStart(probe, session).filter(({ type }) => type.startsWith("prompt"))
    expect(prompts.map(({ type }) => type)).toEqual(["prompt-opened", "prompt-closed"])
  }
})

onEachHost("turns and prompts that began in a gap in the events are found", { ...BARE, only: "v2" }, async (host) => {
  const probe = await probedProject(host, ASKS_TO_READ)
  const { project, events, event, port } = probe
  const answered = await secondTurn(probe, [READ, hang()], "prompt-opened")
  project.write({ cut: "" })
  const [asking, permission, quick] = await Promise.all(
    [[COLOUR, "Done."], [READ, "Done."], ["Quick."]].map((script) => project.session(script)),
  )
  await Promise.all([asking.prompt(), permission.prompt(), quick.run(), answered.decide("once")])

  await Promise.all([event(asking, "question-opened"), event(permission, "prompt-opened")])
  await event(answered, "prompt-closed")
  expect((await event(quick, "turn-ended")).end).toEqual({ state: "finished", lastText: "Quick." })
  rmSync(join(project.directory, "cut"))
  await port("reply", asking.id, "Nobody is here.")
  await port("refusePermissions", permission.id, "Nobody is here.")
  for (const session of [asking, permission]) {
    await event(session, "turn-ended")
    expect(session.toolResults[0]).toContain("Nobody is here.")
    await event(session, "prompt-closed")
    for (const type of ["turn-started", "prompt-opened", "prompt-closed"]) expect(events(session, type)).toHaveLength(1)
  }
})

onEachHost("a turn that the service resumes is followed", { ...PRIVATE, service: true, only: "v2" }, async (host) => {
  const probe = await probedProject(host)
  const [first, second, resumed] = [hang(), hang(), hang("Done.")]
  const sessions = [
    await secondTurn(probe, [first, "Done."], "turn-started"),
    await secondTurn(probe, [second, resumed], "turn-started"),
  ]
  await until(() => first.reached && second.reached)
  probe.catchUpAtStart(sessions, false)
  await host.restart()
  await probe.event(INSTANCE, "started", 2)

  for (const session of sessions) expect((await caughtUp(probe, session)).result).toBe("followed")
  resumed.release()
  for (const session of sessions)
    expect((await probe.event(session, "turn-ended", 2)).end).toEqual({ state: "finished", lastText: "Done." })
})
