// Several handlers for one thing.
import { expect, test } from "bun:test"
import { Effect } from "effect"
import { shareQuestions, shareSubagents } from "../../src/hosts/handlers.ts"
import { createWrappers } from "../../src/hosts/v2/wrappers.ts"
import { createBoundary } from "../../src/support/boundary.ts"

const log = { warn() {}, debug() {} }
const boundary = createBoundary(log)
const broken = () => JSON.parse("{")

test("a subagent's result passes through every handler, past one that throws or keeps it", async () => {
  const subscribed = []
  const { onEnd } = shareSubagents(boundary, { onEnd: (handler) => subscribed.push(handler) })
  const append = (word) => async (end) => ({ kind: "report", text: `${end.output} ${word} (failed: ${end.failed})` })
  for (const handler of [append("one"), broken, append("two"), async () => ({ kind: "keep" })]) onEnd(handler)

  expect(subscribed).toHaveLength(1)
  expect((await subscribed[0]({ output: "Zero", failed: true })).text).toBe(
    "Zero one (failed: true) two (failed: false)",
  )
})

test("notices add up, and a correction wins over them", async () => {
  let admit
  const { beforeOpen } = shareQuestions(boundary, { beforeOpen: (handler) => (admit = handler) })
  const notice = (text) => async () => ({ kind: "show", notice: text })
  for (const handler of [notice("One."), broken, notice(undefined), notice("Two.")]) beforeOpen(handler)
  expect(await admit()).toEqual({ kind: "show", notice: "One. Two." })
  beforeOpen(async () => ({ kind: "correct", message: "Again." }))
  expect(await admit()).toEqual({ kind: "correct", message: "Again." })
})

test("V2's wrappers of one tool nest, and the tool's own result is kept for the record", async () => {
  const wrappers = createWrappers({ boundary, log, shutdown: new AbortController().signal })
  const append =
    (word) =>
    async (_, { result }) => ({ result: { content: `${result.content} ${word}` } })
  wrappers.amend("subagent", append("one"))
  wrappers.race("subagent", () => new Promise(() => {}))
  wrappers.amend("subagent", append("two"))

  const mark = Symbol.for("@opencode/Tool/idempotent")
  const tool = { execute: Object.assign(() => Effect.succeed({ content: "Zero" }), { [mark]: true }) }
  const transform = (edit) => Effect.sync(() => edit({ update: (_, change) => change(tool) }))
  await Effect.runPromise(wrappers.install({ tool: { transform } }))

  expect(await Effect.runPromise(tool.execute({}, { sessionID: "s", id: "c" }))).toEqual({ content: "Zero one two" })
  expect(wrappers.takeOriginal("s c")).toEqual({ result: { content: "Zero" } })
  expect(tool.execute[mark]).toBe(true)
})
