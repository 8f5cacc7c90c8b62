// What a parent hears on V1 when its background child's turn ends.
import { expect, test } from "bun:test"
import { createTurns } from "../../src/hosts/turns.ts"
import { reportBackgroundStops } from "../../src/hosts/v1/background-stops.ts"

const ABORTED = { state: "aborted", by: "user" }
const LIMIT = { cause: "quota" }

/** What the parent is sent once the child has ended with `end`. `stop` is our own abort, if there was one. */
async function promptsAfter(stop, end) {
  const [handled, prompts] = [[], []]
  const boundary = (_, work) => handled.push(work())
  const turns = createTurns({ boundary, shutdown: new AbortController().signal, isDiskFull: () => false })
  const client = { get: async () => ({}), post: async (path, { parts }) => prompts.push([path, parts[0].text]) }
  let onPart
  reportBackgroundStops({ turns, client, onEvent: (_, listener) => (onPart = listener) })

  const output = '<task id="child" state="running">\n<task_result>\n\n</task_result>\n</task>'
  for (const status of ["running", "completed"]) {
    const state = { status, output, input: { description: "Survey" } }
    onPart({ part: { id: "call", type: "tool", tool: "task", sessionID: "parent", state } })
  }
  turns.start("child")
  if (stop) await turns.stop("child", async () => {}, "The reason.", stop.failure)
  turns.end("child", end)
  await Promise.all(handled)
  return prompts
}

test.each([
  ["we stopped it", {}],
  ["we cut its wait for a limit short", { failure: LIMIT }],
])("the parent is told why when %s", async (_, stop) => {
  expect(await promptsAfter(stop, ABORTED)).toEqual([
    ["/session/parent/prompt_async", expect.stringMatching(/failed: Survey[^]*The reason\./)],
  ])
})

test.each([
  ["a person aborted it", undefined, ABORTED],
  ["it failed by itself", undefined, { state: "failed", failure: LIMIT }],
  ["it failed before our abort arrived", {}, { state: "failed", failure: LIMIT }],
])("we send nothing when %s", async (_, stop, end) => {
  expect(await promptsAfter(stop, end)).toEqual([])
})
