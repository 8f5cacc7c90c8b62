// All three features on each provider's wire format, whose scripted server refuses what the real one does.
import { expect } from "bun:test"
import { CLI, NODE } from "../../test/cli/fixtures.ts"
import { REPORT, resultsOf } from "../delegation.ts"
import {
  dropped,
  empty,
  onEachHost,
  provider,
  question,
  read,
  run,
  secondOpinion,
  subagent,
  together,
  usage,
} from "../index.ts"
import { PROVIDERS } from "../model/providers.ts"
import { PRICES } from "../model/server.ts"

/** Where each format has the effort "high". For Bedrock, V1 turns it into a thinking budget. */
const EFFORT = {
  messages: (body) => body.output_config?.effort === "high",
  responses: (body) => body.reasoning?.effort === "high",
  gemini: (body) => body.generationConfig.thinkingConfig?.thinkingLevel === "high",
  converse: ({ additionalModelRequestFields: more }) =>
    more?.thinking?.type === "enabled" || more?.output_config?.effort === "high",
  strict: (body) => body.reasoning_effort === "high",
}
const USAGE = { input: 1000, cached: 600, output: 50, reasoning: 20 }
const STEP_COST = (400 * PRICES.input + 600 * PRICES.cached + 50 * PRICES.output) / 1e6

for (const name of Object.keys(PROVIDERS)) {
  onEachHost(`a question, a repair and the totals are right on ${name}`, async (host) => {
    const { model, ...config } = provider(name)
    const local = { smartQuestions: { timeoutMs: 0 }, taskGuard: { finalizerReasoningEffort: "high" } }
    const project = await host.project({ ...config, local, files: { "pool.ts": "leakyConnection()" } })
    const priced = (...script) => script.map((reply) => together(reply, usage(USAGE)))
    const opinion = secondOpinion(priced("routine"))
    const first = subagent({ script: priced(read("pool.ts"), read("missing.ts"), empty(), REPORT) })
    const second = subagent({ resume: first, script: priced("Resumed.") })
    const asked = question({
      question: `Old branches? ${opinion.tag}`,
      options: ["Delete them (Recommended)", "Keep them"],
    })
    const parent = await project.session(priced(asked, first, second, "Done."), { model })
    await parent.run()

    const requests = [parent, opinion, first.child, second.child].flatMap((each) => each.requests)
    expect(requests.flatMap(({ refusal }) => refusal ?? [])).toEqual([])
    expect(parent.toolResults).toEqual([
      expect.stringContaining("a timer chose"),
      expect.stringContaining(`\n${REPORT}\n`),
      expect.not.stringContaining("[companion]"),
    ])

    const final = first.child.lastRequest
    expect(final.toolNames).toEqual([])
    expect(final.userTexts.join("\n")).toMatch(
      /Do the task.*read.*pool\.ts.*leakyConnection.*missing\.ts.*not found.*Write it now/is,
    )
    expect(EFFORT[name](final.body), JSON.stringify(final.body)).toBe(true)
    expect(JSON.stringify(final.body)).not.toContain("reasoningEffort")
    expect(second.child.lastRequest.toolResults[0]).toContain("leakyConnection")

    const report = JSON.parse(
      await run([NODE, CLI, "report", "--json"], { cwd: project.directory, env: host.server.env }),
    )
    // Only V1 tells what the second opinion cost.
    const steps = host.generation === "v1" ? 10 : 9
    expect(report.usage).toMatchObject([
      { steps, tokensIn: steps * 1000, tokensOut: steps * 50, cost: expect.closeTo(steps * STEP_COST, 8) },
    ])
  })
}

onEachHost("half a report outlasts a dropped stream on every provider", async (host) => {
  for (const name of Object.keys(PROVIDERS)) {
    const { results } = await resultsOf(host, { drop: [dropped("The leak is in "), "pool.ts."] }, provider(name))
    // 1.18 does not let the model continue, so the finalizer's turn brings the rest.
    expect(results.drop, name).toMatch(
      host.version.startsWith("1.18") ? /dropped.*\nThe leak is in\n\npool\.ts\./ : /\nThe leak is in pool\.ts\.\n/,
    )
  }
})

onEachHost("an effort that a model has no variant for is not sent", async (host) => {
  for (const name of ["messages", "gemini", "converse"]) {
    const { model, ...config } = provider(name)
    const project = await host.project({ ...config, local: { taskGuard: { finalizerReasoningEffort: "feverish" } } })
    const task = subagent({ script: [empty(), REPORT] })
    const parent = await project.session([task, "Done."], { model })
    await parent.run()
    expect(parent.toolResults[0]).toContain(REPORT)
    expect(JSON.stringify(task.child.lastRequest.body)).not.toContain("feverish")
  }
})
