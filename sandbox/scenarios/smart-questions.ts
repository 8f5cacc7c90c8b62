// Questions that the plugin answers, sends back or closes.
import { expect } from "bun:test"
import { onEachHost, question, subagent, until } from "../index.ts"

const marked = { question: "Which colour?", options: ["Red", "Blue (Recommended)"] }
const unmarked = { question: "Which colour?", options: ["Red", "Blue"] }
const config = (settings = {}) => ({ companion: { smartQuestions: { timeoutMs: 100, ...settings } } })

onEachHost("a recommendation is chosen after the countdown, and the model learns that a timer chose", async (host) => {
  const project = await host.project(config({ timeoutMs: 1500 }))
  const times: number[] = []
  const session = await project.session((_, turn) => {
    times.push(performance.now())
    return turn === 0 ? question(marked) : "Done."
  })
  await session.run()

  expect(times[1] - times[0]).toBeGreaterThanOrEqual(1500)
  expect(session.toolResults).toHaveLength(1)
  expect(session.toolResults[0]).toMatch(
    /^\[companion\] Nobody answered.*timer.*Which colour.*Blue.*authorises nothing/s,
  )
  expect(session.toolResults[0]).not.toMatch(/user has answered/i)
  expect(await session.questions()).toEqual([])

  const [first, second] = session.requests.map(({ tools }) => tools.find(({ name }) => name === "question").description)
  expect(first.split("[SQ:manual]")).toHaveLength(2)
  // The plugin leaves it to the host to ask for this marker.
  expect(first).toContain('add "(Recommended)" at the end of the label')
  expect(second).toBe(first)
  expect(session.lastRequest.system).not.toContain("[SQ:manual]")
})

onEachHost("every step is answered, and a multiple choice takes all of its marks", async (host) => {
  const checks = { question: "Which checks?", options: ["Lint (Recommended)", "Fuzz", "类型（推荐）"], multiple: true }
  const session = await (await host.project(config())).session([question(marked, checks), "Done."])
  await session.run()

  expect(session.toolResults[0]).toContain('"Which colour?": "Blue (Recommended)"')
  expect(session.toolResults[0]).toContain('"Which checks?": "Lint (Recommended)", "类型（推荐）"')
  const answers = [
    ["Blue (Recommended) [chosen by a timer]"],
    ["Lint (Recommended)", "类型（推荐） [chosen by a timer]"],
  ]
  expect(JSON.stringify(await session.messages())).toContain(`"answers":${JSON.stringify(answers)}`)
})

onEachHost("the question states its countdown, and a human's answer passes unchanged", async (host) => {
  const [ours, bare] = await Promise.all(
    [host, await host.bare()].map(async (each) => {
      const session = await (await each.project(config({ timeoutMs: 600_000 }))).session([question(marked), "Done."])
      await session.prompt()
      const shown = (await session.question()).questions[0].question
      await session.answer([["Red"]])
      await session.idle()
      expect(JSON.stringify(await session.messages())).toContain('"answers":[["Red"]]')
      return { shown, results: session.toolResults, history: JSON.stringify(session.lastRequest.body.messages) }
    }),
  )

  expect(ours.shown).toMatch(/^Which colour\?\s+Without a reply, .* in 10 minutes\.$/)
  expect(bare.results[0]).toContain('"Which colour?"="Red"')
  expect(ours.results).toEqual(bare.results)
  // A model would copy the notice into later questions, where it may be false.
  expect(ours.history).not.toContain("Without a reply")
})

onEachHost("an unmarked question is sent back, and answered once it is marked", async (host) => {
  const session = await (await host.project(config())).session([question(unmarked), question(marked), "Done."])
  await session.run()

  expect(session.toolResults).toEqual([
    expect.stringMatching(/\[companion\] Your question was not shown.*\(Recommended\)/s),
    expect.stringMatching(/timer.*Blue \(Recommended\)/s),
  ])
})

onEachHost("a model that never marks its question reaches the user", async (host) => {
  const session = await (await host.project(config())).session([...Array(4).fill(question(unmarked)), "Done."])
  await session.prompt()
  await session.question()
  expect(session.toolResults).toEqual(Array(3).fill(expect.stringContaining("was not shown")))

  await Bun.sleep(1000)
  await session.answer([["Blue"]])
  await session.idle()
  expect(session.toolResults[3]).toMatch(/^User has answered.*="Blue"/)
})

onEachHost("an untouched dangerous question is deferred with nothing picked", async (host) => {
  const risky = {
    question: "Old branches?",
    options: ["Delete them (Recommended)", "Keep them"],
    stakes: "destructive",
  }
  const session = await (
    await host.project(config({ deferAfterMs: 300 }))
  ).session([question(risky, { ...marked, stakes: "money" }), "Done."])
  await session.run()

  expect(session.toolResults[0]).toMatch(/^\[companion\] Nobody answered.*no option picked.*Nothing is approved/s)
  expect(JSON.stringify(await session.messages())).toContain('"answers":[[],[]]')
  expect(await session.questions()).toEqual([])
})

const agents = { scout: { mode: "subagent", description: "Asks first", permissions: { question: "allow" } } } as const

onEachHost("a subagent's question is answered only when subagents are included", async (host) => {
  async function delegate(includeSubagents: boolean) {
    const project = await host.project({ ...config({ includeSubagents }), agents })
    const scout = subagent({ agent: "scout", script: [question(marked), "Report."] })
    const parent = await project.session([scout, "Done."])
    await parent.prompt()
    await until(() => scout.child.id)
    return { parent, child: project.child(scout), script: scout.child }
  }

  const excluded = await delegate(false)
  expect((await excluded.child.question()).questions[0].question).toBe(marked.question)
  const included = await delegate(true)
  await included.parent.idle()

  expect(included.script.toolResults[0]).toContain("a timer chose")
  expect(await excluded.child.questions()).toHaveLength(1)
})
