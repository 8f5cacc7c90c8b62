// What the port promises a feature: its events, stopping and resuming, and sharing a subscription with another feature.
import { expect } from "bun:test"
import { rmSync } from "node:fs"
import { join } from "node:path"
import { REPORT, unwrap } from "../delegation.ts"
import { empty, hang, onEachHost, OTHER_MODEL, question, shell, subagent, TIME_TO_ACT_MS, until } from "../index.ts"
import { probedProject } from "../probe/project.ts"

const BARE = { install: "none" }
const COLOUR = question({ question: "Which colour?", options: ["Red (Recommended)", "Blue"] })

onEachHost("a turn's events come in order, with titles, prompts and progress", BARE, async (host) => {
  const { project, events, event } = await probedProject(host, {
    companion: { smartQuestions: false },
    permissions: { shell: "ask" },
  })
  const task = subagent({ description: "Survey", script: ["Found it."] })
  const printing = shell("until [ -f enough ]; do echo more; sleep 0.2; done")
  const session = await project.session([printing, COLOUR, task, "Done."], { title: "Night shift" })
  await session.prompt()

  const { prompt } = await event(session, "prompt-opened")
  expect(prompt).toMatchObject({ kind: "permission", resources: expect.arrayContaining(["echo more"]) })
  await session.decide("once")
  await event(session, "prompt-closed")
  // Nothing else is going on, so only the command's output can bring these.
  await event(session, "progress", events(session, "progress").length + 3)
  project.write({ enough: "" })

  expect((await event(session, "prompt-opened", 2)).prompt).toMatchObject({
    kind: "question",
    subquestions: [
      { text: expect.stringContaining("Which colour?"), options: [{ label: "Red (Recommended)" }, { label: "Blue" }] },
    ],
  })
  await session.answer([["Blue"]])
  await event(session, "turn-ended")
  await session.delete()
  await event(session, "deleted")

  const types = events(session).map(({ type }) => type)
  expect(types.filter((type) => /^(turn|call|deleted)/.test(type)).join(" ")).toBe(
    `turn-started ${"call-started call-ended ".repeat(3)}turn-ended deleted`,
  )
  expect(events(session, "call-started").map(({ call }) => call.isSubagent)).toEqual([false, false, true])
  expect(events(session, "described").at(-1)).toMatchObject({ parentId: null, title: "Night shift" })
  expect(events(task.child, "described").at(-1)).toMatchObject({
    parentId: session.id,
    title: expect.stringContaining("Survey"),
  })
})

onEachHost("a session is stopped, and resumed with its own agent and model", BARE, async (host) => {
  const agents = { reader: { mode: "primary", prompt: "You only read.", permissions: { shell: "deny", edit: "deny" } } }
  const { project, events, event, port } = await probedProject(host, { agents })
  const [first, second] = [hang("Half"), hang("More")]
  const session = await project.session([first, second], { agent: "reader", model: OTHER_MODEL })
  await session.prompt()
  await until(() => first.reached)

  await port("stop", session.id)
  expect((await event(session, "turn-ended")).end).toEqual({ state: "aborted", by: "companion" })
  await session.idle()
  await port("stop", session.id)
  await port("resume", session.id, "Carry on.")
  await until(() => second.reached)
  const [before, after] = session.requests
  expect([after.model, after.toolNames]).toEqual([before.model, before.toolNames])
  expect(after.system).toContain("You only read.")
  expect(after.userTexts.at(-1)).toContain("Carry on.")
  expect((await session.messages()).find(({ text }) => text === "Carry on.").role).toBe("synthetic")

  // Neither of our two stops makes a person's abort look like ours.
  await session.abort()
  expect((await event(session, "turn-ended", 2)).end).toEqual({ state: "aborted", by: "user" })

  const stuck = hang()
  const task = subagent({ script: [stuck] })
  const parent = await project.session([task, "Done."])
  await parent.prompt()
  await until(() => stuck.reached)
  await port("stop", task.child.id)
  expect((await event(parent, "turn-ended")).end).toEqual({ state: "finished", lastText: "Done." })
  expect(events(task.child, "turn-ended")).toMatchObject([{ end: { by: "companion" } }])
})

onEachHost("a second subscriber replaces neither smart questions nor the task guard", BARE, async (host) => {
  const { project, events } = await probedProject(host, { local: { smartQuestions: { timeoutMs: TIME_TO_ACT_MS } } })
  const session = await project.session([COLOUR, subagent({ script: [empty(), REPORT] }), "Done."])
  await session.prompt()
  expect(JSON.stringify(await session.question())).toMatch(/chosen automatically.* Seen by the probe\."/)
  await session.idle()

  const [answer, report] = session.toolResults.map(unwrap)
  expect(answer).toContain("a timer chose")
  expect(events(session, "prompt-opened")[0].prompt.subquestions[0].text).toBe("Which colour?")
  expect(events(session, "question-opened")).toHaveLength(1)
  expect(report).toContain(`${REPORT} Seen by the probe.`)
  // The second opinion's own session is hidden from every listener.
  expect(project.read("events.jsonl")).not.toContain("temporary session")
})

onEachHost("an event stream that ends is subscribed to again", { ...BARE, only: "v2" }, async (host) => {
  const { project, events, event } = await probedProject(host, {
    local: { debugLog: "debug.log", smartQuestions: { timeoutMs: 0 } },
  })
  const working = hang("Done.")
  const session = await project.session([working])
  await session.prompt()
  await until(() => working.reached)
  await event(session, "turn-started")

  project.write({ cut: "" })
  working.release()
  await session.idle()
  await until(() => project.read("debug.log").includes("event stream ended"))
  // The event itself was lost, so this comes from asking the host.
  expect((await event(session, "turn-ended")).end).toEqual({ state: "finished", lastText: "Done." })
  rmSync(join(project.directory, "cut"))

  await until(async () => {
    const other = await project.session(["Done."])
    await other.run()
    return events(other).length > 0
  }, "events to arrive again")
  session.follow([COLOUR, "Done."])
  await session.run()
  expect(session.toolResults[0]).toContain("a timer chose")
})

onEachHost(
  "a turn that starts just after a gap in the events is not taken for the one before",
  { ...BARE, only: "v2" },
  async (host) => {
    const { project, events, event } = await probedProject(host, {
      local: { debugLog: "debug.log", smartQuestions: false },
    })
    const working = hang("Done.")
    const session = await project.session([working, hang()])
    await session.prompt()
    await until(() => working.reached)
    await event(session, "turn-started")

    project.write({ cut: "" })
    working.release()
    await session.idle()
    await session.prompt()
    rmSync(join(project.directory, "cut"))
    await until(() => project.read("debug.log").includes("event stream ended"))
    await Bun.sleep(4000)
    expect(events(session, "turn-ended")).toEqual([])
    await session.abort()
    expect((await event(session, "turn-ended")).end.state).toBe("aborted")
  },
)
