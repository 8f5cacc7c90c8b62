// What the adapters share: the promises of the port's events, and the sorting of failures.
import { expect, jest, test } from "bun:test"
import { createTurns } from "../../src/hosts/turns.ts"
import { turnEndOf } from "../../src/hosts/v1/turn-end.ts"

const ABORTED = { state: "aborted", by: "user" }
const failed = (cause) => ({ state: "failed", failure: { cause } })

function follow() {
  const turns = createTurns({ boundary: async (_, work) => work(), shutdown: new AbortController().signal })
  const events = []
  turns.onEvent((event) => events.push(event))
  return { turns, events }
}

test("every start gets one end, however many the host sends", () => {
  const { turns, events } = follow()
  const twice = (act) => [act(), act()]
  twice(() => turns.start("s"))
  twice(() => turns.startCall("s", { id: "c" }))
  turns.openPrompt("s", { id: "p" })
  turns.openPrompt("other", { id: "q" })
  twice(() => turns.end("s", ABORTED))
  turns.closePrompt("s", "p")
  turns.endCall("s", "c")
  turns.progress("s")
  expect(events.map(({ type }) => type).join(" ")).toBe(
    "turn-started call-started prompt-opened prompt-opened call-ended turn-ended prompt-closed",
  )
})

test("an abort is ours only if our request for it succeeded, in that turn", async () => {
  const { turns, events } = follow()
  for (const abort of [() => Promise.resolve(), () => Promise.reject(new Error("Away")), undefined]) {
    turns.start("s")
    if (abort) await turns.stop("s", abort).catch(() => {})
    turns.end("s", ABORTED)
  }
  expect(events.flatMap(({ end }) => end?.by ?? [])).toEqual(["companion", "user", "user"])
})

const reply = (fields) => ({ time: { completed: 1 }, tokens: { output: 0 }, modelID: "main", ...fields })

test.each([
  ["a final reply", { lastReply: reply({ finish: "stop" }) }, { state: "finished" }],
  ["structured output", { lastReply: reply({ finish: "tool-calls", structured: {} }) }, { state: "finished" }],
  ["no reply at all", {}, ABORTED],
  ["an abort between two steps", { lastReply: reply({ finish: "tool-calls" }), callCompleted: true }, ABORTED],
  ["a reply that never completed", { lastReply: reply({ finish: "stop", time: {} }) }, ABORTED],
  ["a reply cut at the token limit", { lastReply: reply({ finish: "length" }) }, failed("token-limit")],
  ["a filtered reply", { lastReply: reply({ finish: "content-filter" }) }, failed("filtered")],
  ["a dropped stream", { lastReply: reply({ finish: "unknown" }) }, failed("connection")],
  ["a lost connection", { error: { name: "APIError", data: { isRetryable: true } } }, failed("connection")],
  [
    "an error on the reply alone",
    { lastReply: reply({ error: { name: "ContentFilterError", data: {} } }) },
    failed("filtered"),
  ],
])("V1's turn after %s", (_, evidence, end) => {
  expect(turnEndOf(evidence)).toEqual(end)
})

test("a burst of pieces is one progress, unless another event or session comes in between", () => {
  jest.useFakeTimers()
  try {
    const { turns, events } = follow()
    const burst = (id) => ["a", "b", "c"].forEach((piece) => turns.streamed(id, piece))
    for (const id of ["s", "t"]) turns.start(id)
    for (const id of ["s", "t", "s"]) burst(id)
    turns.emit("s", { type: "retry-scheduled" })
    burst("s")
    jest.advanceTimersByTime(1)
    burst("s")
    expect(events.slice(2).map(({ type, sessionId }) => (type === "progress" ? sessionId : type))).toEqual([
      "s",
      "t",
      "s",
      "retry-scheduled",
      "s",
      "s",
    ])
  } finally {
    jest.useRealTimers()
  }
})
