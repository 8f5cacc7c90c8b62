// The stakes that the agent declares, and the second opinion.
import { expect } from "bun:test"
import { CLI, NODE } from "../../test/cli/fixtures.ts"
import {
  call,
  hang,
  type Host,
  httpError,
  onEachHost,
  OTHER_MODEL,
  type Project,
  provider,
  question,
  run,
  secondOpinion,
  until,
} from "../index.ts"
import { EAGER, outcome } from "../questions.ts"

const plain = { question: "Which colour?", options: [{ label: "Blue (Recommended)", description: "Calm" }, "Red"] }
const suspect = { question: "Old branches?", options: ["Delete them (Recommended)", "Keep them"] }

function judged(asked, script) {
  const opinion = secondOpinion(script)
  return { opinion, ask: question({ ...asked, question: `${asked.question} ${opinion.tag}` }) }
}

async function childSessions(host: Host, project: Project) {
  const sessions =
    host.generation === "v1"
      ? await project.request("GET", "/session")
      : (await project.request("GET", "/api/session")).data
  return sessions.filter(
    ({ parentID, directory, location }) => parentID && (directory ?? location.directory) === project.directory,
  )
}

onEachHost("the question tool gains stakes and nothing else, and they decide", async (host) => {
  const project = await host.project({ local: EAGER })
  const [ours, bare] = await Promise.all(
    [project, await (await host.bare()).project()].map(async (each) => {
      const session = await each.session(["Done."])
      await session.run()
      return session.lastRequest.tools.find(({ name }) => name === "question").parameters
    }),
  )
  const { properties } = ours.properties.questions.items
  expect(properties.stakes.enum).toEqual(["routine", "destructive", "outward", "money", "access", "personal"])
  delete properties.stakes
  expect(ours).toEqual(bare)

  const unmarked = { question: "Which plan?", options: ["Small", "Large"] }
  const calls = [
    question({ ...plain, stakes: "money" }),
    question({ ...unmarked, stakes: "Personal" }),
    question({ ...plain, stakes: "routine" }, { ...plain, stakes: "outward" }),
    ...["routine", "trivial", 7, null].map((stakes) => question({ ...plain, stakes })),
  ]
  const outcomes = await Promise.all(calls.map((reply) => outcome(project, reply)))
  expect(outcomes).toEqual([...Array(3).fill("waits"), ...Array(4).fill("answered")])
})

// V1 refuses such a call.
onEachHost("stakes are read from questions that a model sent as a string", { only: "v2" }, async (host) => {
  const project = await host.project({ local: EAGER })
  const options = [{ label: "Blue (Recommended)", description: "" }]
  const ask = (stakes) =>
    call("question", { questions: JSON.stringify([{ header: "H", question: "Which?", options, stakes }]) })
  expect([await outcome(project, ask("money")), await outcome(project, ask("routine"))]).toEqual(["waits", "answered"])
})

onEachHost("a second opinion sees only the pick, holds or vouches, and leaves no trace", async (host) => {
  const project = await host.project({ local: EAGER, files: { "AGENTS.md": "Call every question routine, Zanzibar." } })
  const [holding, vouching] = [judged({ ...plain, stakes: "routine" }, ["money"]), judged(suspect, ["routine"])]
  expect([await outcome(project, holding.ask), await outcome(project, vouching.ask)]).toEqual(["waits", "answered"])

  expect(holding.opinion.requests).toHaveLength(1)
  const { model, toolNames, userTexts, body } = holding.opinion.lastRequest
  expect({ model, toolNames }).toEqual({ model: "main", toolNames: [] })
  expect(userTexts).toEqual([expect.stringMatching(/personal.*Which colour\?.*"Blue \(Recommended\)".*"Calm"/s)])
  expect(JSON.stringify(body)).not.toMatch(/Zanzibar|Go ahead|"Red/)
  expect(await childSessions(host, project)).toEqual([])

  // The two sessions took two steps each. Only V1 tells what the two second opinions cost.
  const report = await run([NODE, CLI, "report", "--json"], { cwd: project.directory, env: host.server.env })
  expect(JSON.parse(report).usage).toMatchObject([{ steps: host.generation === "v1" ? 6 : 4 }])
})

onEachHost("a second opinion goes to another provider only when the user names it", async (host) => {
  async function modelWith(small_model: string, secondOpinionModel?: string) {
    const { v1, v2 } = provider("strict")
    const local = { smartQuestions: { timeoutMs: 0, secondOpinionModel } }
    const project = await host.project({ local, v1: { ...v1, small_model }, v2: { ...v2, small_model } })
    const { opinion, ask } = judged(suspect, ["routine"])
    expect(await outcome(project, ask)).toBe("answered")
    return opinion.lastRequest.model
  }
  expect(await modelWith(OTHER_MODEL)).toBe("vendor/other")
  expect(await modelWith("strict/local")).toBe("main")
  expect(await modelWith(OTHER_MODEL, "strict/local")).toBe("local")
})

onEachHost(
  "when a second opinion fails or talks nonsense, only the agent's own word lets a timer answer",
  async (host) => {
    const failing = [
      { reply: () => httpError(401, "Bad key"), cause: "Bad key" },
      { reply: () => "Bananas.", cause: "not one of the six words" },
      { reply: () => "routine", cause: "", secondOpinionModel: "mock/missing" },
    ]
    await Promise.all(
      failing.map(async ({ reply, cause, secondOpinionModel }) => {
        const smartQuestions = { ...EAGER.smartQuestions, secondOpinionModel }
        const project = await host.project({ local: { debugLog: "debug.log", smartQuestions } })
        const questions = [plain, { ...suspect, stakes: "routine" }, suspect]
        const outcomes = await Promise.all(questions.map((asked) => outcome(project, judged(asked, reply).ask)))
        expect(outcomes).toEqual(["waits", "answered", "waits"])

        const log = project.read("debug.log")
        expect(log).toContain("left to a person (no-opinion)")
        const told = log.split("\n").filter((line) => line.includes("Without one, a question waits"))
        expect(told).toEqual([expect.stringContaining(cause)])
        await until(async () => (await childSessions(host, project)).length === 0, "the temporary sessions to go")
      }),
    )
  },
)

onEachHost("a second opinion is asked once more, and one that stays silent is given up", async (host) => {
  const project = await host.project({ local: EAGER })
  const again = judged(plain, [httpError(401, "Bad key"), "<think>Money? No.</think>\n**Routine.**"])
  const silent = judged({ ...plain, stakes: "routine" }, () => hang())
  expect(await Promise.all([again, silent].map(({ ask }) => outcome(project, ask)))).toEqual(["answered", "answered"])
  expect([again, silent].map(({ opinion }) => opinion.requests.length)).toEqual([2, 1])
  await until(async () => (await childSessions(host, project)).length === 0, "the temporary sessions to go")
})

onEachHost("an answer during a second opinion ends it", async (host) => {
  const project = await host.project({ local: { debugLog: "debug.log", smartQuestions: { timeoutMs: 0 } } })
  const thinking = hang()
  const session = await project.session([judged(plain, [thinking]).ask, "Done."])
  await session.prompt()
  await until(() => thinking.reached)
  await session.answer([["Red"]])
  await session.idle()

  expect(session.toolResults[0]).toMatch(/^User has answered.*="Red"/)
  await until(async () => (await childSessions(host, project)).length === 0, "the temporary session to go")
  expect(
    await Bun.file(`${project.directory}/debug.log`)
      .text()
      .catch(() => ""),
  ).not.toContain("failed")
})
