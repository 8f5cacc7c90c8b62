// The report's figures, against what the real hosts did and billed.
import { expect } from "bun:test"
import { companion, expectReport } from "../command.ts"
import { empty, hang, httpError, onEachHost, question, shell, subagent, together, until, usage } from "../index.ts"

const billed = (text: string, input: number) => together(text, usage({ input, output: 10 }))

onEachHost("a session's cost is the host's own, with its subagent, title and compaction", async (host) => {
  const project = await host.project()
  const task = subagent({ script: [billed("Found it.", 7000)] })
  const steps = [task, billed("Done.", 3000)]
  const route = host.generation === "v1" ? "/session" : "/api/session"
  const read = async (method: string, path: string, body?: object) => {
    const answer = await project.request(method, path, body)
    return answer.data ?? answer
  }
  // With no title given, the host asks the model for one.
  const { id } = await read(
    "POST",
    route,
    host.generation === "v1" ? {} : { location: { directory: project.directory } },
  )
  const session = project.adopt(id, ({ toolNames, system }) =>
    toolNames.length === 0 && /title/i.test(system) ? billed("Find the bug", 20_000) : steps.shift(),
  )

  async function expectHostsCost() {
    const costs = await Promise.all(
      [id, task.child.id].map(async (each) => (await read("GET", `${route}/${each}`)).cost),
    )
    const cost = expect.closeTo(costs[0] + costs[1], 8)
    // V1 bills no session for its title.
    expect(costs[0]).toBeGreaterThan(((host.generation === "v1" ? 53_000 : 73_000) * 3) / 1e6)
    await expectReport(host, project.directory, [], (report) =>
      expect(report).toMatchObject({
        sessions: [{ title: "Find the bug", state: "finished", cost }],
        usage: [{ cost }],
      }),
    )
  }

  await session.run()
  await until(async () => (await read("GET", `${route}/${id}`)).title === "Find the bug")
  // V2 asks for this summary twice, since it lacks the headings.
  session.follow(() => billed("A summary.", 50_000))
  await session.compact()
  await expectHostsCost()
  session.follow([billed("Done again.", 400)])
  await session.run()
  await expectHostsCost()
})

onEachHost("a provider's error counts against the model, and a search that finds nothing does not", async (host) => {
  const project = await host.project({ files: { "notes.txt": "hay" } })
  const session = await project.session([
    shell("grep needle notes.txt"),
    httpError(503, "Down"),
    shell("echo more >> notes.txt && grep needle notes.txt"),
    "Nothing found.",
  ])
  await session.run()
  await expectReport(host, project.directory, [], (report) =>
    expect(report).toMatchObject({
      sessions: [{ state: "finished" }],
      tools: [{ attempts: 2, failedAttempts: 0 }],
      models: [{ name: "main", providerErrors: 1, successRate: 0.75 }],
      hours: { deadMs: { retrying: expect.any(Number) } },
    }),
  )
})

onEachHost("an empty reply is named, and a turn's end is known also after a reload", async (host) => {
  const project = await host.project()
  await (await project.session([empty()])).run()
  const states = [{ state: "finished", reason: "The agent ended its turn with an empty reply." }]
  await expectReport(host, project.directory, [], ({ sessions }) => expect(sessions).toMatchObject(states))
  // V1 aborts its turns when it reloads.
  if (host.generation === "v1") return

  const reply = hang("Which one do you want?")
  const session = await project.session([reply])
  await session.prompt()
  await expectReport(host, project.directory, [], ({ sessions }) => expect(sessions[0].state).toBe("running"))
  await project.api.reload()
  await (await project.session(["Done."])).run()
  reply.release()
  await expectReport(host, project.directory, [], ({ sessions }) =>
    expect(sessions[0]).toMatchObject({ id: session.id, state: "asked" }),
  )
})

onEachHost("files that a command changes are counted, given the host's snapshots", async (host) => {
  const project = await host.project({ v1: { snapshot: true }, v2: { snapshots: true } })
  const session = await project.session([shell("echo a > a.txt; echo b > b.txt"), shell("echo c > a.txt"), "Done."])
  await session.run()
  await expectReport(host, project.directory, [], ({ sessions }) =>
    expect(sessions).toMatchObject([{ state: "finished", filesChanged: 2 }]),
  )
})

onEachHost("a deferred question is undecided until it is dismissed, and needs no stored text", async (host) => {
  const project = await host.project({
    local: { smartQuestions: { deferAfterMs: 1 }, adaptiveTelemetry: { storeText: false } },
  })
  const asked = question({ question: "Buy the acorn plan?", options: ["Acorn (Recommended)", "No"], stakes: "money" })
  const session = await project.session([asked, "Shall I plant the acorn?", "Done."], { title: "Acorn" })
  await session.run()
  const before = await expectReport(host, project.directory, [], (report) =>
    expect(report).toMatchObject({ sessions: [{ state: "asked", title: "" }], undecided: [{ action: "deferred" }] }),
  )
  expect(JSON.stringify(before)).not.toMatch(/acorn/i)

  await session.run("No, thanks.")
  await expectReport(host, project.directory, [], (report) =>
    expect(report).toMatchObject({ sessions: [{ state: "finished", needsYou: true }], undecided: { length: 1 } }),
  )
  await companion(host, project.directory, "dismiss", session.id)
  await expectReport(host, project.directory, [], (report) =>
    expect(report).toMatchObject({ sessions: [{ state: "finished" }], undecided: [] }),
  )
})
