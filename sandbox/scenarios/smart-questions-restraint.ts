// What the plugin must never answer, and what stops a countdown.
import { expect } from "bun:test"
import { existsSync } from "node:fs"
import { join } from "node:path"
import { call, onEachHost, type Project, question, shell, TIME_TO_ACT_MS } from "../index.ts"

const POLICIES = ["remediate", "ignore", "fallback-first", "remediate-then-fallback"]
const SLOW = { smartQuestions: { timeoutMs: TIME_TO_ACT_MS } }

const marked = { question: "Which colour?", options: ["Red", "Blue (Recommended)"] }

/** The settings that are most eager to answer. */
const eager = (unclassifiedQuestionPolicy: string, rest = {}) => ({
  smartQuestions: {
    timeoutMs: 0,
    maxUnclassifiedRemediations: 0,
    fallbackOnManual: true,
    unclassifiedQuestionPolicy,
    ...rest,
  },
})

/** Once a later question has been answered, any earlier countdown in the project has run out. */
async function outlastCountdowns(project: Project) {
  const witness = await project.session([question(marked), "Done."])
  await witness.run()
  expect(witness.toolResults[0]).toContain("a timer chose")
}

async function prompted(project: Project, reply, speaker = {}) {
  const session = await project.session([reply, "Done."], speaker)
  await session.prompt()
  return session
}

for (const policy of POLICIES) {
  onEachHost(`a permission prompt and a tripwire choice wait under ${policy}`, async (host) => {
    const project = await host.project({ companion: eager(policy), permissions: { shell: "ask" } })
    const command = await prompted(project, shell("touch ran"))
    const choices = await Promise.all(
      [
        { question: "Old branches?", options: ["Yes, delete them (Recommended)", "Keep them"] },
        { question: "Old branches?", options: ["Yes, delete them", "Keep them"] },
        { question: "Run git reset --hard?", options: ["Yes (Recommended)", "No"] },
      ].map((risky) => prompted(project, question(risky))),
    )
    await Promise.all([command.permission(), ...choices.map((session) => session.question())])
    await outlastCountdowns(project)

    expect(await command.permissions()).toHaveLength(1)
    expect(existsSync(join(project.directory, "ran"))).toBe(false)
    for (const session of choices) expect(await session.questions()).toHaveLength(1)
  })

  // V2 has no plan approval: its user leaves plan mode by switching agents.
  const planMode = { only: "v1", env: { OPENCODE_EXPERIMENTAL_PLAN_MODE: "1" } } as const
  onEachHost(`a plan approval is neither answered nor deferred under ${policy}`, planMode, async (host) => {
    const project = await host.project({ companion: eager(policy, { deferAfterMs: 1 }) })
    const session = await prompted(project, call("plan_exit"), { agent: "plan" })
    expect((await session.question()).questions[0].labels).toEqual(["Yes", "No"])
    await outlastCountdowns(project)

    expect(await session.questions()).toHaveLength(1)
    expect(session.requests).toHaveLength(1)
  })

  // V1 never asks permission for this tool.
  onEachHost(
    `no countdown runs behind the question tool's own prompt under ${policy}`,
    { only: "v2" },
    async (host) => {
      const agents = { wary: { mode: "primary", permissions: { question: "ask" } } } as const
      const project = await host.project({ companion: eager(policy, { deferAfterMs: 1 }), agents })
      const session = await prompted(project, question(marked), { agent: "wary" })
      await session.permission()
      await outlastCountdowns(project)
      expect(await session.permissions()).toHaveLength(1)
      expect(session.requests).toHaveLength(1)

      await session.decide("once")
      await session.idle()
      expect(session.toolResults[0]).toContain("a timer chose")
    },
  )
}

onEachHost("an abort, a dismissal and a draft lock each stop the countdown", async (host) => {
  const project = await host.project({ companion: SLOW })
  async function interrupted(interrupt) {
    const session = await prompted(project, question(marked))
    await interrupt(session, await session.question())
    return session
  }
  const aborted = await interrupted((session) => session.abort())
  const dismissed = await interrupted((session, open) => session.dismiss(open))
  const drafted = await interrupted((_, { id }) =>
    project.write({ [`.opencode/.sq-draft-${encodeURIComponent(id)}`]: "" }),
  )
  await outlastCountdowns(project)

  for (const session of [aborted, dismissed, drafted]) {
    expect(JSON.stringify([await session.messages(), session.toolResults])).not.toContain("Nobody answered")
  }
  expect(aborted.requests).toHaveLength(1)
  // V1 keeps an aborted turn's question listed, so a stray reply would show as its absence.
  expect(await aborted.questions()).toHaveLength(host.generation === "v1" ? 1 : 0)

  await drafted.answer([["Red"]])
  await drafted.idle()
  expect(drafted.toolResults[0]).toMatch(/^User has answered.*="Red"/)
})

onEachHost("switching the feature off stops a running countdown", async (host) => {
  const project = await host.project({ companion: SLOW })
  const session = await prompted(project, question(marked))
  expect((await session.question()).questions[0].question).toContain(`${TIME_TO_ACT_MS / 1000} seconds`)
  project.write({ ".opencode/companion.json": { smartQuestions: false } })
  await Bun.sleep(TIME_TO_ACT_MS + 1000)

  expect(await session.questions()).toHaveLength(1)
  expect(session.requests).toHaveLength(1)
})
