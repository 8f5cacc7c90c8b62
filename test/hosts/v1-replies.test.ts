// Whose answer closed a question on V1, after each way in which our request can fail.
import { afterEach, expect, jest, test } from "bun:test"
import { createReplies } from "../../src/hosts/v1/replies.ts"
import { createRuntime } from "../../src/hosts/v1/runtime.ts"
import { createBoundary } from "../../src/support/boundary.ts"

afterEach(() => jest.useRealTimers())

const REPLY = { answers: [["A"]], shownAnswers: [["A [timer]"]], resultText: "A timer chose." }
const status = (code) => async () => ({ error: "No", response: { status: code } })
const hangs = () => new Promise(() => {})
const broken = () => Promise.reject(new Error("Connection lost"))
const listed = async () => ({ data: [{ id: "q" }] })
const gone = async () => ({ data: [] })

test.each([
  ["it was accepted", async () => ({ data: true }), broken, {}, true],
  ["a person was quicker", status(404), gone, {}, false],
  ["it was refused", status(401), status(401), {}, false],
  ["its response was lost", broken, gone, {}, true],
  ["it broke, and the question stayed open", broken, listed, {}, false],
  ["it broke, and nothing more is known", status(500), broken, {}, true],
  ["it broke, and another option was picked", broken, gone, { answers: [["B"]] }, false],
  ["it timed out and arrived soon after", hangs, listed, { afterMs: 1000 }, true],
  ["it timed out, and the answer came an hour later", hangs, listed, { afterMs: 3_600_000 }, false],
])("when %s", async (_, post, get, { answers = [["A"]], afterMs = 0 }, isOurs) => {
  jest.useFakeTimers()
  const boundary = createBoundary({ warn() {} })
  const v1 = createRuntime({ client: { _client: { post, get } } }, { boundary, shutdown: new AbortController().signal })
  const [question] = createReplies(v1)("q", { sessionId: "s", callId: "c" })
  const replying = question.reply(REPLY).catch(() => {})
  if (post === hangs) jest.advanceTimersByTime(15_000)
  await replying
  jest.advanceTimersByTime(afterMs)

  await v1.hooks.event({ event: { type: "question.replied", properties: { requestID: "q", answers } } })
  const result = { output: "User has answered.", metadata: { answers } }
  await v1.hooks["tool.execute.after"]({ tool: "question", sessionID: "s", callID: "c" }, result)
  expect([await question.closedBy(), result.output]).toEqual(
    isOurs ? [REPLY, "A timer chose."] : [undefined, "User has answered."],
  )
})
