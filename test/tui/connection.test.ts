import { afterEach, beforeEach, expect, jest, mock, test } from "bun:test"
import * as v from "valibot"
import { uiText } from "../../src/contracts/ui-text.ts"

// Outside a host, "solid-js" resolves to its server build, whose effects never run.
await mock.module("solid-js", () => import("solid-js/dist/solid.js"))
const { createRoot, createSignal } = await import("solid-js")
const { connect } = await import("../../src/tui/connection.ts")

const PANEL = { id: "q1", sessionId: "s", question: "Which?", state: "MANUAL", reason: "held" }
const state = (more = {}) => ({
  type: "state",
  answering: "on",
  panels: [PANEL],
  problems: [],
  text: v.parse(uiText, {}),
  ...more,
})

beforeEach(() => jest.useFakeTimers())
afterEach(() => jest.useRealTimers())

function open() {
  const link = { sent: [] as object[], down: false, receive(_message: unknown) {} }
  const [directory, setDirectory] = createSignal<string | undefined>("/one")
  const channel = {
    async send(message: object) {
      link.sent.push(message)
      if (link.down) throw new Error("The server is away")
    },
    onMessage: (listener: (message: unknown) => void) => void (link.receive = listener),
  }
  const root = createRoot((dispose) => ({ dispose, server: connect({ channel, directory, viewedSession: () => "s" }) }))
  return { link, setDirectory, ...root }
}

test("greets until a valid state arrives", () => {
  const { link, server } = open()
  link.receive({ type: "state", panels: "none" })
  jest.advanceTimersByTime(1000)
  expect(link.sent).toEqual([{ type: "hello" }, { type: "hello" }, { type: "hello" }])
  expect(server.state()).toBeUndefined()

  link.receive(state())
  jest.advanceTimersByTime(60_000)
  expect(link.sent).toHaveLength(3)
  expect(server.state()?.panels).toHaveLength(1)
})

test("a command waits for a server that is still starting, but not for ever", async () => {
  const { link, server } = open()
  const inVain = server.awaitState()
  jest.advanceTimersByTime(20_000)
  expect(await inVain).toBeUndefined()

  const inTime = server.awaitState()
  link.receive(state())
  expect(await inTime).toMatchObject({ answering: "on" })
})

test("stops greeting when it is disposed of", () => {
  const { link, dispose } = open()
  dispose()
  jest.advanceTimersByTime(60_000)
  expect(link.sent).toHaveLength(1)
})

test("a hold is sent once, and again only if it failed", async () => {
  const { link, server } = open()
  link.sent.length = 0
  link.down = true
  server.hold("q1")
  await server.request({ type: "hello" })
  await Promise.resolve()
  link.down = false
  server.hold("q1")
  server.hold("q1")
  const hold = { type: "hold", questionId: "q1" }
  expect(link.sent).toEqual([hold, { type: "hello" }, hold])
})

test("a restarted server loses its panels, and is paused again", () => {
  const { link, server } = open()
  link.receive(state({ answering: "paused" }))
  link.receive({ type: "started" })
  expect(server.state()?.panels).toEqual([])
  expect(link.sent.slice(1)).toEqual([{ type: "pause", paused: true }, { type: "hello" }])
})

test("another project starts afresh, but a moment without one does not", () => {
  const { link, server, setDirectory } = open()
  link.receive(state())
  setDirectory(undefined)
  expect(server.state()).toBeDefined()
  setDirectory("/two")
  expect(server.state()).toBeUndefined()
  expect(link.sent).toHaveLength(2)
})
