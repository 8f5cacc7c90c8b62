// The finalizer's turn: what it may do, how it is stopped, and what it leaves behind.
import { expect } from "bun:test"
import { delegate, ENDLESS_WAIT, filtered, remark, REPORT, resultOf } from "../delegation.ts"
import { empty, hang, onEachHost, OTHER_MODEL, subagent, TIME_TO_ACT_MS, until } from "../index.ts"
import { FINDINGS } from "../story.ts"

const FINALIZER = "task-result-guard-finalizer"

onEachHost("the finalizer has no tools, uses its own model, and leaves the child as it was", async (host) => {
  const first = subagent({ agent: "worker", script: [empty(), REPORT] })
  const { parent, result } = await delegate(
    host,
    first,
    { finalizerModel: OTHER_MODEL, finalizerReasoningEffort: "low" },
    {
      permissions: { shell: "allow" },
      agents: { worker: { mode: "subagent", description: "Works", prompt: "You are the worker." } },
    },
  )
  expect(await result()).toContain(REPORT)
  const [own, final] = first.child.requests
  expect(final.toolNames).toEqual([])
  expect(final.body).toMatchObject({ model: "vendor/other", reasoning_effort: "low" })
  expect(JSON.stringify(parent.requests.map(({ body }) => body))).not.toContain(FINALIZER)

  // As the host wakes a session for a background result of its own.
  const { project } = parent
  const stored = host.generation === "v1" && (await project.request("GET", `/session/${first.child.id}`))
  first.child.follow(["Awake."])
  await project.child(first).run("Wake up.", stored ? { agent: stored.agent ?? "worker" } : {})
  await until(() => first.child.requests.length === 3)
  expect(first.child.lastRequest).toMatchObject({ model: own.model, toolNames: own.toolNames })

  const second = subagent({ agent: "worker", resume: first, script: ["Resumed."] })
  parent.follow([second, "Done."])
  await parent.run()
  const resumed = second.child.lastRequest
  expect(second.child.id).toBe(first.child.id)
  expect(resumed.system).toContain("You are the worker.")
  expect(resumed.model).toBe(own.model)
  expect(resumed.toolNames).toEqual(own.toolNames)
  expect(resumed.body.reasoning_effort).toBeUndefined()
  expect(parent.toolResults[1]).not.toContain("[companion]")
})

onEachHost("an unknown finalizerModel is named, and the child's own model reports", async (host) => {
  const task = subagent({ script: [empty(), REPORT] })
  expect(await resultOf(host, task, { finalizerModel: "mock/mistyped" })).toContain(REPORT)
  expect(task.child.lastRequest.model).toBe("main")
  expect(host.log()).toContain('finalizerModel is "mock/mistyped"')
})

onEachHost("an older turn's report is never reused", async (host) => {
  const first = subagent({ script: [FINDINGS] })
  const { parent } = await delegate(host, first)
  await parent.idle()
  parent.follow([subagent({ resume: first, script: [empty(), empty()] }), "Done."])
  await parent.run()

  expect(parent.toolResults[1]).toContain("<task_error>")
  expect(parent.toolResults[1]).not.toContain(FINDINGS)
})

onEachHost("an agent that the user defined under the finalizer's name is kept", async (host) => {
  const task = subagent({ script: [empty(), REPORT] })
  const agents = { reporter: { mode: "primary", description: "Reports", prompt: "Report in rhyme." } }
  expect(await resultOf(host, task, { finalizerAgent: "reporter" }, { agents })).toContain(REPORT)
  expect(task.child.lastRequest.system).toContain("Report in rhyme.")
})

onEachHost("a finalizer that hangs is aborted at its timeout", async (host) => {
  const stuck = hang()
  const task = subagent({ script: [remark("Let me look."), empty(), stuck] })
  const { project, result } = await delegate(host, task, { finalizeTimeoutMs: TIME_TO_ACT_MS })
  expect(await result()).toMatch(/timed out.*partial.*\nLet me look\./)
  expect(stuck.reached).toBe(true)
  await project.child(task).idle()
})

onEachHost("aborting the parent stops the finalizer, and the host's result stands", async (host) => {
  const stuck = hang()
  const task = subagent({ script: [empty(), stuck] })
  const { project, parent } = await delegate(host, task, { finalizeTimeoutMs: 3_600_000 })
  await until(() => stuck.reached)
  await parent.abort()
  await Promise.all([parent.idle(), project.child(task).idle()])
  await parent.run()

  expect(parent.requests).toHaveLength(2)
  expect(parent.toolResults[0]).not.toContain("[companion]")
  expect(task.child.requests).toHaveLength(2)
})

onEachHost("aborting the parent ends the wait for a late report", async (host) => {
  const task = subagent({ script: [filtered("Before"), REPORT] })
  const { project, parent } = await delegate(host, task, ENDLESS_WAIT)
  await until(() => task.child.id)
  await project.child(task).idle()
  if (host.generation === "v1") await until(async () => (await parent.messages()).length === 3)
  await Bun.sleep(1000)
  expect(parent.requests).toHaveLength(1)

  await parent.abort()
  await parent.idle()
  // An abort does not stop a hook, so a wait that ran on would find this report within a few polls.
  await project.child(task).run("Try again.", { agent: "general" })
  await Bun.sleep(1000)
  await parent.run()

  expect(parent.requests).toHaveLength(2)
  expect(parent.toolResults[0]).not.toContain("[companion]")
})
