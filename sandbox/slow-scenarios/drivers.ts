// The sandbox itself, on bare hosts: what a scenario asks for is what happens, on every version.
import { expect } from "bun:test"
import { join } from "node:path"
import {
  BACKGROUND_SUBAGENTS,
  edit,
  empty,
  finish,
  hang,
  httpError,
  onEachHost,
  OTHER_MODEL,
  question,
  read,
  reasoning,
  shell,
  subagent,
  together,
  until,
  usage,
} from "../index.ts"

const bare = { install: "none" } as const

onEachHost("tool calls run, and their results reach the model", bare, async (host) => {
  const project = await host.project({ files: { "a.txt": "old text" } })
  const session = await project.session(
    [
      together(reasoning("Look first."), read("a.txt"), shell("echo $((6 * 7))")),
      edit("a.txt", "old", "new"),
      together("Done.", usage({ input: 1000, output: 200 })),
    ],
    { model: OTHER_MODEL },
  )
  await session.run("Edit it.")

  expect(session.toolResults[0]).toContain("old text")
  expect(session.toolResults[1]).toContain("42")
  expect(session.lastRequest.model).toBe("vendor/other")
  expect(await Bun.file(join(project.directory, "a.txt")).text()).toBe("new text")
  const replies = (await session.messages()).filter((message) => message.role === "assistant")
  expect(replies[0]?.calls[0]).toEqual({
    name: "read",
    status: "completed",
    output: expect.stringContaining("old text"),
  })
  expect(replies[2]?.text).toBe("Done.")
  expect(replies[2]?.raw.info?.cost ?? replies[2]?.raw.cost).toBeCloseTo(0.002, 6)
})

onEachHost("questions and permission prompts wait for the user", bare, async (host) => {
  const project = await host.project({ permissions: { shell: "ask" } })
  const colour = { question: "Which colour?", options: ["Red", "Blue"] }
  const sizes = { question: "Which sizes?", options: ["Small", "Large"], multiple: true }
  const session = await project.session([question(colour, sizes), shell("echo allowed"), question(colour), "Done."])
  await session.prompt()

  expect((await session.question()).questions[0]).toEqual({ question: "Which colour?", labels: ["Red", "Blue"] })
  await session.answer([["Blue"], ["Small", "Large"]])
  await session.decide("once")
  await session.dismiss()
  await session.idle()

  expect(session.toolResults[0]).toMatch(/Blue.*Small, Large/s)
  expect(session.toolResults[1]).toContain("allowed")
  expect(await session.questions()).toEqual([])
})

onEachHost("subagents follow their own scripts, nested and resumed", bare, async (host) => {
  const project = await host.project({
    agents: {
      lead: { mode: "subagent", description: "Delegates", prompt: "You lead.", permissions: { subagent: "allow" } },
    },
  })
  const inner = subagent({ script: ["From below."] })
  const outer = subagent({ agent: "lead", script: [inner, "First report."] })
  const resumed = subagent({ agent: "lead", resume: outer, script: ["Second report."] })
  const session = await project.session([outer, resumed, "Done."])
  await session.run()

  expect(outer.child.lastRequest.system).toContain("You lead.")
  expect(outer.child.toolResults[0]).toContain("From below.")
  expect(resumed.child.id).toBe(outer.child.id)
  expect(session.toolResults).toEqual([
    expect.stringContaining("First report."),
    expect.stringContaining("Second report."),
  ])
  expect((await project.child(inner).messages()).map((message) => message.text)).toContain("From below.")
})

onEachHost("a background subagent reports later", { ...bare, env: BACKGROUND_SUBAGENTS }, async (host) => {
  const slow = hang("Late report.")
  const session = await (
    await host.project()
  ).session([subagent({ background: true, script: [slow] }), "Waiting.", "Done."])
  await session.run()
  slow.release()

  const notice = await until(() => session.lastRequest.userTexts.find((text) => text.includes("Late report.")))
  expect(notice).toContain('state="completed"')
})

onEachHost("a reply can hang, fail, be filtered or be empty", bare, async (host) => {
  const stuck = hang()
  const session = await (
    await host.project()
  ).session([stuck, httpError(400, "No luck"), together("Cut", finish("content_filter")), empty()])
  await session.prompt()
  await until(() => stuck.reached)
  await session.abort()
  await session.idle()
  for (const text of ["Fail.", "Be filtered.", "Say nothing."]) await session.run(text)

  expect(session.requests).toHaveLength(4)
  expect(JSON.stringify(await session.messages())).toMatch(/No luck.*content.filter/)
})

onEachHost("sessions take synthetic messages, and fork, compact and go", bare, async (host) => {
  const session = await (await host.project()).session(["Hello.", "## Objective\nThe summary.", "After."])
  await session.synthetic("A note.", { metadata: { from: "elsewhere" } })
  await session.run()
  expect(session.lastRequest.userTexts.join()).toContain("A note.")
  expect(JSON.stringify((await session.messages()).find(({ role }) => role === "synthetic"))).toContain("elsewhere")

  const fork = await session.fork(["Forked."])
  await fork.run()
  expect(fork.lastRequest.messages).toContainEqual({ role: "assistant", text: "Hello." })

  await session.compact()
  await session.run()
  expect(JSON.stringify(session.lastRequest.messages)).toContain("The summary.")

  await fork.delete()
  await expect(fork.messages()).rejects.toThrow("404")
})

onEachHost(
  "a killed host restarts on its home",
  { ...bare, private: true, env: { GREETING: "ahoy" } },
  async (host) => {
    const session = await (await host.project()).session([shell("echo $GREETING"), "Done.", "Back."])
    await session.run()
    await host.restart()
    await session.run()

    expect(session.requests).toHaveLength(3)
    expect(session.toolResults[0]).toContain("ahoy")
  },
)
