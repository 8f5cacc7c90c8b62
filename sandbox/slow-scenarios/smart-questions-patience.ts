// How long a question waits for its second opinion, and for a person who has no TUI.
import { expect } from "bun:test"
import { begin } from "../away.ts"
import { companion } from "../command.ts"
import { hang, onEachHost, question, secondOpinion, until } from "../index.ts"

const FORMAT = { question: "Which format?", options: ["JSON (Recommended)", "YAML"] }

onEachHost("a slow second opinion is waited for, and so is a person in a web client", async (host) => {
  const project = await host.project({
    local: { debugLog: "debug.log", smartQuestions: { excludeAgents: [" plan"] } },
  })
  const shownIn = async (session) => (await session.question()).questions[0].question
  const unhurried = await begin(project, [question(FORMAT)])
  expect(await shownIn(unhurried)).toEndWith("in 5 minutes.")
  expect(await shownIn(await begin(project, [question(FORMAT)], { agent: "plan" }))).toBe(FORMAT.question)

  await companion(host, project.directory, "away", "on")
  await until(() => project.read("debug.log").includes("away mode: on"))
  const slow = hang("routine")
  const opinion = secondOpinion([slow, hang()])
  const session = await begin(project, [question({ ...FORMAT, question: opinion.tag }), "Done."])
  expect(await shownIn(session)).toEndWith("in 30 seconds.")

  // The second call comes after a minute, and must leave the first one running.
  await until(() => opinion.requests.length === 2)
  expect([session.toolResults, unhurried.toolResults]).toEqual([[], []])
  slow.release()
  expect(await until(() => session.toolResults[0])).toContain("a timer chose")
})
