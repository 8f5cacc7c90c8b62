// A parent learns why its subagent was stopped, in whatever order the host reports things. A loop is the quickest cause.
import { expect } from "bun:test"
import { begin, endsOn } from "../away.ts"
import { notices, unwrap } from "../delegation.ts"
import { BACKGROUND_SUBAGENTS, hang, onEachHost, provider, read, subagent, together, until } from "../index.ts"

const looping = (options = {}) =>
  subagent({ script: (_, turn) => (turn < 10 ? read("missing.txt") : hang()), ...options })

function expectStopped(result: string, { child }) {
  expect(result).toContain('it made the same failing "read" call 10 times')
  expect(result).toContain(`resume it with the id ${child.id}`)
}

/** A second call keeps the parent in the step that started the background child, until that child is stopped. */
async function stopDuringFirstStep(project, options = {}) {
  const background = looping({ background: true })
  const working = hang("The report.")
  const step = together("Delegating.", background, subagent({ prompt: "Take your time.", script: [working] }))
  const parent = await begin(project, (_, turn) => (turn === 0 ? step : "Done."), options)
  await until(() => background.child.requests.length >= 10)
  await project.child(background).idle()
  working.release()

  await until(
    () => notices(parent).length > 0,
    () => "the parent to be told",
  )
  await endsOn(parent, "Done.")
  expect(notices(parent)).toHaveLength(1)
  expectStopped(notices(parent)[0], background)
}

onEachHost("a background child is stopped before its parent's next step", { env: BACKGROUND_SUBAGENTS }, async (host) =>
  stopDuringFirstStep(await host.project({ local: { awayMode: true } })),
)

/**
 * Holds V1 at a reply's text until the subagent after it is prompted, so that the call never names its child.
 * Of two calls described as "Twin", it lets the second start first.
 */
const LAGGING_PLUGIN = `
export default async () => {
  let prompted = Promise.withResolvers()
  const overtaken = Promise.withResolvers()
  return {
    "chat.message": async (_, { parts: [{ text }] }) => {
      if (text.startsWith("Do the task.")) prompted.resolve()
      if (text.startsWith("Overtake.")) overtaken.resolve()
    },
    "tool.execute.before": async (_, { args }) => {
      if (args.description === "Twin" && !args.prompt.startsWith("Overtake.")) await overtaken.promise
    },
    "experimental.text.complete": async (_, { text }) => {
      if (text !== "Delegating.") return
      await prompted.promise
      prompted = Promise.withResolvers()
    },
  }
}`

onEachHost("a busy host never names the stopped child", { only: "v1", env: BACKGROUND_SUBAGENTS }, async (host) => {
  const files = { ".opencode/plugins/lag.js": LAGGING_PLUGIN }
  // In this format a text ends before the next call begins.
  const { model, ...config } = provider("messages")
  const project = await host.project({ ...config, local: { awayMode: true }, files })
  const [first, second] = [looping(), looping()]
  const twins = [looping({ description: "Twin" }), looping({ description: "Twin", prompt: "Overtake." })]
  const steps = [[first], [second], [looping({ resume: first })], twins]
  const parent = await begin(project, [...steps.map((calls) => together("Delegating.", ...calls)), "Done."], { model })

  await endsOn(parent, "Done.")
  const stored = await project.request("GET", `/session/${parent.id}/message`)
  const calls = stored.flatMap(({ parts }) => parts).filter(({ tool }) => tool === "task")
  expect(calls.map(({ state }) => state.metadata?.sessionId ?? "unnamed")).toEqual(Array(5).fill("unnamed"))
  for (const [index, task] of [first, second, first, ...twins].entries())
    expectStopped(unwrap(parent.toolResults[index]), task)

  await stopDuringFirstStep(project, { model })
})
