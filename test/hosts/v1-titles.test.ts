// V1 updates a session at every step, nearly always with the title that it had.
import { expect, test } from "bun:test"
import { watchSessionEvents } from "../../src/hosts/v1/events.ts"
import { createRuntime } from "../../src/hosts/v1/runtime.ts"

test("a title is told once in a turn, again when it changes, and each time between turns", () => {
  const v1 = createRuntime(
    { client: {} },
    { boundary: async (_, work) => work(), shutdown: new AbortController().signal },
  )
  watchSessionEvents(v1)
  const told = []
  v1.turns.onEvent(({ type, title }) => told.push(type === "described" ? title : type))
  const event = (type, properties) => v1.hooks.event({ event: { type, properties: { sessionID: "s", ...properties } } })
  const update = (...titles) => titles.forEach((title) => event("session.updated", { info: { id: "s", title } }))

  event("session.status", { status: { type: "busy" } })
  update("Old", "Old", "New", "New")
  event("session.idle")
  update("New", "New")
  expect(told.filter((each) => each !== "progress")).toEqual(["turn-started", "Old", "New", "turn-ended", "New", "New"])
})
