// A hung subagent is stopped and its parent goes on. Away mode restarts a hung root. Slow work is left alone.
import { expect } from "bun:test"
import { begin, endsOn, expectSteps, ourTexts, READER } from "../away.ts"
import { notices, remark, unwrap } from "../delegation.ts"
import { BACKGROUND_SUBAGENTS, hang, onEachHost, OTHER_MODEL, shell, subagent, until } from "../index.ts"

/** Well above the pauses of a healthy turn on a loaded machine. */
const STALL_MS = 10_000
const SLOW_SECONDS = 15

async function* slowly() {
  for (let second = 0; second < SLOW_SECONDS; second++) {
    yield "."
    await Bun.sleep(1000)
  }
  yield " The slow report."
}

async function projectWith(host, local: object, options = {}) {
  const project = await host.project({ ...options, local: { taskGuard: { stallMs: STALL_MS }, ...local } })
  // A project's first turn is silent for as long as the host takes to set it up.
  await (await project.session(["Ready."])).run()
  return project
}

async function subagents(host) {
  const agents = {
    lead: { mode: "subagent", description: "Delegates", permissions: { subagent: "allow" } },
    careful: { mode: "subagent", description: "Asks first", permissions: { shell: "ask" } },
  }
  const project = await projectWith(host, {}, { agents })
  async function resultOf(task) {
    const parent = await begin(project, [task, "Done."])
    await endsOn(parent, "Done.")
    return unwrap(parent.toolResults[0])
  }
  function expectStopped(result: string, { child }) {
    expect(result).toContain("it was hung, with no progress for 10 seconds")
    expect(result).toContain(`resume it with the id ${child.id}`)
    expect(result).toContain("Half of it is done.")
  }
  const hung = (options = {}) => subagent({ script: [remark("Half of it is done."), hang()], ...options })
  const [foreground, background, grandchild] = [hung(), hung({ background: true }), hung()]
  const lead = subagent({ agent: "lead", script: [grandchild, "The lead's report."] })
  const asking = subagent({ agent: "careful", script: [shell("echo allowed"), "Allowed at last."] })
  const root = await begin(project, [hang()])

  const cases = {
    async foreground() {
      const parent = await begin(project, [
        foreground,
        subagent({ resume: foreground, script: ["The rest."] }),
        "Done.",
      ])
      await endsOn(parent, "Done.")
      expectStopped(unwrap(parent.toolResults[0]), foreground)
      expect(parent.toolResults[1]).toMatch(/>\nThe rest\.\n</)
    },
    async background() {
      const parent = await begin(project, [background, "Waiting.", "Done."])
      await endsOn(parent, "Done.")
      expect(notices(parent)).toHaveLength(1)
      expectStopped(notices(parent)[0], background)
    },
    async deepest() {
      expect(await resultOf(lead)).toContain("The lead's report.")
      expectStopped(unwrap(lead.child.toolResults[0]), grandchild)
    },
    async streaming() {
      const result = await resultOf(subagent({ script: [{ trickle: slowly() }] }))
      expect(result).toContain("The slow report.")
    },
    async printing() {
      const command = `for i in $(seq ${SLOW_SECONDS}); do echo $i; sleep 1; done; echo printed`
      const task = subagent({ script: [shell(command), "The printed report."] })
      expect(await resultOf(task)).toContain("The printed report.")
      expect(task.child.toolResults[0]).toContain("printed")
    },
    async silentWithTimeout() {
      const task = subagent({ script: [shell(`sleep ${SLOW_SECONDS}`, { timeoutMs: 600_000 }), "The patient report."] })
      expect(await resultOf(task)).toContain("The patient report.")
    },
    async waitingForPerson() {
      const result = resultOf(asking)
      await until(() => asking.child.id)
      const prompt = await project.child(asking).permission()
      await Bun.sleep(SLOW_SECONDS * 1000)
      await project.child(asking).decide("once", prompt)
      expect(await result).toContain("Allowed at last.")
    },
  }
  await Promise.all(Object.values(cases).map((play) => play()))

  const stopped = ["stopped hung"]
  // Away mode is off, so the root stays as it is.
  await expectSteps(
    host,
    project,
    [foreground.child, stopped],
    [background.child, stopped],
    [grandchild.child, stopped],
    [lead.child, []],
    [root, []],
  )
  expect(root.requests).toHaveLength(1)
}

async function roots(host) {
  const project = await projectWith(host, { awayMode: { enabled: true, waitMs: 1 } }, { agents: { reader: READER } })
  const once = await begin(project, [hang("Half"), "Done."], { agent: "reader", model: OTHER_MODEL })
  const always = await begin(project, () => hang())
  await endsOn(once, "Done.")
  const [before, after] = once.requests
  expect([after.model, after.toolNames]).toEqual([before.model, before.toolNames])
  expect(ourTexts(after)).toEqual([expect.stringContaining("no progress for 10 seconds")])

  await until(() => always.requests.length === 4)
  const restart = ["stopped hung", "resumed hung"]
  await expectSteps(
    host,
    project,
    [once, restart],
    [always, [...restart, ...restart, ...restart, "gave-up hang-limit"]],
  )
  expect(always.requests).toHaveLength(4)
}

onEachHost("what is hung is stopped, and what is slow is not", { env: BACKGROUND_SUBAGENTS }, (host) =>
  Promise.all([subagents(host), roots(host)]),
)
