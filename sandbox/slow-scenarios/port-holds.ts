// What the port offers between a turn's end and the next: holds, aborts at rest, and calls of our own.
import { expect } from "bun:test"
import { existsSync, rmSync } from "node:fs"
import { join } from "node:path"
import { environment } from "../hosts/home.ts"
import { runCommand } from "../hosts/run.ts"
import { finish, hang, httpError, onEachHost, reading, run, shell, subagent, together, until } from "../index.ts"
import { Conversation } from "../model/conversation.ts"
import { INSTANCE, probedProject } from "../probe/project.ts"

const BARE = { install: "none" }
const V2 = { ...BARE, only: "v2" } as const
const READ = "Reply with one word: done, blocked or unfinished."
const canHold = (host) => host.generation === "v2" && !host.version.startsWith("2.1.")

async function holding(host) {
  const probe = await probedProject(host, { files: { "hold-ends": "" } })
  const story = (session) =>
    probe
      .events(session)
      .filter(({ type }) => /^(turn-|held|aborted)/.test(type))
      .map(({ type, end }) => (end ? (end.lastText ?? end.state) : type))
  async function held(script) {
    const session = await probe.project.session(script)
    await session.prompt("Do the work.")
    await ended(session)
    return session
  }
  const ended = (session, count = 1) => probe.event(session, canHold(host) ? "held" : "turn-ended", count)
  return { ...probe, story, held, ended, hold: canHold(host) ? ["held"] : [] }
}

onEachHost("a root's end is held, and a resume or a person's message goes on from it", BARE, async (host) => {
  const { event, ask, story, held, ended, hold } = await holding(host)
  const task = subagent({ script: ["Found it."] })
  const session = await held([task, "First.", "Second.", "Third."])
  expect(await event(session, "human-message")).toMatchObject({ text: "Do the work." })
  expect(await ask("busy", session.id)).toBe(false)
  expect(await ask("resumeAndRelease", session.id, "Carry on.")).toBe(true)
  await ended(session, 2)
  await session.prompt("And now?")
  await ended(session, 3)
  await ask("note", session.id, "By the way.")
  await ask("release", session.id)
  await session.idle()
  await ask("stop", session.id)

  session.follow([httpError(400, "No.")])
  await session.run()
  await event(session, "turn-ended", 4)
  expect(session.lastRequest.userTexts.join()).toContain("By the way.")
  await session.delete()
  await event(session, "deleted")
  const turns = ["First.", "Second.", "Third."].flatMap((text) => ["turn-started", text, ...hold])
  expect(story(session)).toEqual([...turns, "turn-started", "failed"])
  expect(story(task.child)).toEqual(["turn-started", "Found it."])
})

onEachHost("only a person's abort is one at rest, and no resume undoes it", BARE, async (host) => {
  const { project, event, ask, story, held, hold } = await holding(host)
  const [aborted, stopped] = await Promise.all([held(["Done."]), held(["Done."])])
  await ask("stop", stopped.id)
  await stopped.idle()
  await aborted.abort()
  await aborted.idle()
  if (host.generation === "v1" || canHold(host)) {
    await event(aborted, "aborted-at-rest")
    expect(story(aborted)).toEqual(["turn-started", "Done.", ...hold, "aborted-at-rest"])
  }
  expect(story(stopped)).toEqual(["turn-started", "Done.", ...hold])
  if (!canHold(host)) return

  const raced = await held(["Done.", "Never."])
  project.write({ "slow-send": "" })
  const resumed = ask("resume", raced.id, "Carry on.")
  await until(() => existsSync(join(project.directory, "waiting")))
  await raced.abort()
  await event(raced, "aborted-at-rest")
  rmSync(join(project.directory, "slow-send"))
  expect(await resumed).toBe(false)
  await raced.idle()
  expect(story(raced)).toEqual(["turn-started", "Done.", "held", "aborted-at-rest"])
  expect(raced.requests).toHaveLength(1)
})

onEachHost("a hold gives way to a background result, a compaction and a goal", V2, async (host) => {
  if (!canHold(host)) return
  const { project, event, ask, story, held } = await holding(host)
  const slow = hang("Found it.")
  const parent = await held([
    subagent({ script: [slow], background: true }),
    "Waiting.",
    "Thanks.",
    "## Objective\nWork.",
  ])
  slow.release()
  await event(parent, "held", 2)
  const compacted = parent.compact()
  await event(parent, "held", 3)
  await ask("release", parent.id)
  await compacted
  expect(story(parent)).toEqual(["Waiting.", "Thanks.", "finished"].flatMap((text) => ["turn-started", text, "held"]))

  const verdict = (word) => JSON.stringify({ verdict: word, reason: `It is ${word}.`, next_step: "More." })
  const second = hang("Two.")
  const goal = await project.session(["One.", verdict("continue"), second, verdict("done")])
  await goal.command("goal", "Count to two.")
  await until(() => second.reached)
  expect(await ask("hasActiveGoal", goal.id)).toBe(true)
  second.release()
  await event(goal, "held")
  expect(await ask("hasActiveGoal", goal.id)).toBe(false)
  expect(story(goal)).toEqual(["turn-started", "Two.", "held"])
})

onEachHost("a hold that begins before its turn's events have come ends that turn once", V2, async (host) => {
  if (!canHold(host)) return
  const { project, event, ask, story } = await holding(host)
  const first = hang(shell("true"))
  const session = await project.session([shell("true"), first, "Late.", "Next."])
  project.write({ "note-steps": "" })
  await session.prompt()
  // By a step's end it has heard that the prompt was delivered. No end is held while a message seems to wait.
  await event(session, "step")
  project.write({ "slow-events": "" })
  first.release()
  await event(session, "held")
  rmSync(join(project.directory, "slow-events"))
  await ask("resume", session.id, "Carry on.")
  await event(session, "held", 2)
  expect(story(session)).toEqual(["Late.", "Next."].flatMap((text) => ["turn-started", text, "held"]))
})

// Private, because a second process in the same home pauses the goals of the first.
onEachHost("a run waits through a hold and its resume", { ...V2, private: true }, async (host) => {
  if (!canHold(host)) return
  const { project, event, ask } = await holding(host)
  const session = new Conversation(["First.", "Second."])
  const ran = run(runCommand(host.version, session), { cwd: project.directory, env: environment(host.home) })
  await until(() => session.id)
  await event(session, "held")
  await ask("resumeAndRelease", session.id, "Carry on.")
  await event(session, "held", 2)
  await ask("release", session.id)
  expect(JSON.stringify(await ran)).toContain("Second.")
})

onEachHost("a reload or a kill ends a hold, and the turn reads as finished", { ...V2, private: true }, async (host) => {
  if (!canHold(host)) return
  const { project, events, event, story, held, hotReload, catchUpAtStart } = await holding(host)
  async function kill() {
    await host.kill()
    await host.restart()
  }
  for (const end of [hotReload, () => host.request("POST", "/api/location/reload"), kill]) {
    const session = await held(["Done."])
    const instances = events(INSTANCE, "started").length
    catchUpAtStart([session], end !== kill)
    await end()
    await session.idle()
    await project.api.agents()
    await event(INSTANCE, "started", instances + 1)
    expect((await event(session, "caught-up")).result).toBe("followed")
    expect(story(session).filter((each) => each !== "held")).toEqual(["turn-started", "Done.", "turn-started", "Done."])
  }
})

onEachHost("a call waits for beforeCall, and an abort meanwhile stops it", BARE, async (host) => {
  const { project, event, ask } = await probedProject(host)
  const session = await project.session([shell("touch first"), shell("touch second"), "Done."])
  const exists = (file) => existsSync(join(project.directory, file))
  project.write({ [`hold-calls-${session.id}`]: "" })
  await session.prompt()
  await event(session, "call-held")
  expect(exists("first")).toBe(false)
  await ask("release", session.id)
  await event(session, "call-held", 2)
  await session.abort()
  expect((await event(session, "turn-ended")).end).toEqual({ state: "aborted", by: "user" })
  await ask("release", session.id)
  // A whole turn with a command of its own leaves time for the stopped one to run.
  await (await project.session([shell("touch third"), "Done."])).run()
  expect(["first", "second", "third"].map(exists)).toEqual([true, false, true])
})

onEachHost("the port tells who may edit, and what a one-off call cost", BARE, async (host) => {
  const agents = { reader: { mode: "primary", permissions: { edit: "deny" } } }
  const { project, events, ask } = await probedProject(host, { agents, files: { "note-steps": "" } })
  for (const agent of [undefined, "plan", "reader"]) {
    const session = await project.session(["Done."], { agent })
    await session.run()
    expect([agent, await ask("mayEdit", session.id)]).toEqual([agent, !agent])
  }

  const session = await project.session([])
  const read = (request, lastReply) => ask("oneOff", session.id, `${READ}\n${JSON.stringify({ request, lastReply })}`)
  expect([await read("Why?", 'Said "so".'), await read("Go.", "Which key?")]).toEqual(["done", "blocked"])
  const filtered = reading([together("Hm", finish("content_filter"))])
  const result = await read(filtered.tag, "Done.")
  expect([filtered.requests.length, session.requests.length, events(session, "step").length]).toEqual([1, 0, 0])
  if (host.generation === "v2") return expect(events(session, "usage")).toEqual([])
  if (host.version !== "1.18.3") expect(result).toStartWith("rejected")
  const usage = { tokensIn: 100, tokensOut: 10, cost: expect.closeTo(0.00045, 8) }
  expect(events(session, "usage")).toMatchObject([usage, usage, usage])
})
