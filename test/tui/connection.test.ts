import { afterEach, beforeEach, expect, jest, mock, test } from "bun:test"
import * as v from "valibot"
import { uiText } from "../../src/protocol/ui-text.ts"
import { BUILD } from "../../src/support/build.ts"
import { OTHER_BUILD, UNREACHABLE } from "../../src/tui/server-faults.ts"

// Outside a host, "solid-js" resolves to its server build, whose effects never run.
await mock.module("solid-js", () => import("solid-js/dist/solid.js"))
const { createRoot, createSignal } = await import("solid-js")
const { connect } = await import("../../src/tui/connection.ts")

const PANEL = { id: "q1", sessionId: "s", question: "Which?", openForMs: 0, state: "MANUAL", reason: "held" }
const state = (more = {}) => ({
  type: "state",
  build: BUILD,
  answering: "on",
  switches: { paused: false, away: false },
  subagentPrompts: [],
  resumes: [],
  wantsInput: false,
  panels: [PANEL],
  problems: [],
  text: v.parse(uiText, {}),
  ...more,
})

beforeEach(() => jest.useFakeTimers())
afterEach(() => jest.useRealTimers())

function open() {
  const link = { sent: [] as object[], failures: 0, receive(_message: unknown) {} }
  const [directory, setDirectory] = createSignal<string | undefined>("/one")
  const channel = {
    async send({ build, ...message }: { build: string }) {
      expect(build).toBe(BUILD)
      link.sent.push(message)
      if (link.failures-- > 0) throw new Error("The server is away")
    },
    onMessage: (listener: (message: unknown) => void) => void (link.receive = listener),
  }
  const root = createRoot((dispose) => ({ dispose, server: connect({ channel, directory, viewedSession: () => "s" }) }))
  return { link, setDirectory, ...root }
}

test("greets until a valid state arrives", () => {
  const { link, server } = open()
  link.receive({ type: "state", build: BUILD, panels: "none" })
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
  expect(await inVain).toBe(UNREACHABLE)

  const withDeadline = server.awaitState()
  link.receive(state())
  expect(await withDeadline).toMatchObject({ answering: "on" })
})

test("stops greeting when it is disposed of", () => {
  const { link, dispose } = open()
  dispose()
  jest.advanceTimersByTime(60_000)
  expect(link.sent).toHaveLength(1)
})

const HOLD = { type: "hold", questionId: "q1" }

async function passSecond() {
  for (let step = 0; step < 100; step++) {
    for (let turn = 0; turn < 5; turn++) await Promise.resolve()
    jest.advanceTimersByTime(10)
  }
}

function openGreeted() {
  const opened = open()
  opened.link.receive(state())
  opened.link.sent.length = 0
  return opened
}

test("a hold that the host dropped is sent again with no further key, and then no more", async () => {
  const { link, server } = openGreeted()
  link.failures = 1
  server.hold("q1")
  await passSecond()
  expect(link.sent).toEqual([HOLD, HOLD])
  server.hold("q1")
  expect(link.sent).toHaveLength(2)
})

test("a hold that keeps failing is given up, until the next key", async () => {
  const { link, server } = openGreeted()
  link.failures = Infinity
  server.hold("q1")
  await passSecond()
  await passSecond()
  expect(link.sent).toHaveLength(5)
  link.failures = 0
  server.hold("q1")
  expect(link.sent.slice(5)).toEqual([HOLD])
})

test("a dropped resume is not sent again once another project is on screen", async () => {
  const { link, server, setDirectory } = openGreeted()
  link.failures = 1
  const resuming = server.request({ type: "pause", paused: false, requestId: "r1" })
  setDirectory("/two")
  await passSecond()
  expect(link.sent.filter(({ type }) => type === "pause")).toHaveLength(1)
  expect(await resuming).toBe(false)
})

test("the overview is unreachable only when its request keeps failing", async () => {
  const { link, server } = openGreeted()
  link.failures = 1
  await Promise.all([server.loadOverview(), passSecond()])
  expect(link.sent).toMatchObject([{ type: "report" }, { type: "report" }])
  expect(server.overview()).toBeUndefined()

  link.failures = Infinity
  await Promise.all([server.loadOverview(), passSecond()])
  expect(server.overview()).toBe(UNREACHABLE)
})

test.each([
  ["that can be read", state({ build: "another" }), 1],
  ["that cannot be read", { type: "state", build: "another", panels: "none" }, undefined],
  ["that names no build", state({ build: undefined }), undefined],
])("after another build's state %s, commands say to restart until the builds match", async (_, message, panels) => {
  const { link, server } = openGreeted()
  link.receive(message)
  await server.loadOverview()
  expect([await server.awaitState(), server.overview()]).toEqual([OTHER_BUILD, OTHER_BUILD])
  expect(server.state()?.panels.length).toBe(panels)
  expect(link.sent).toEqual([])

  link.receive(state())
  expect(await server.awaitState()).toMatchObject({ build: BUILD })
})

test("a server of another build ends the greetings, and the wait of a command", async () => {
  const { link, server } = open()
  const waiting = server.awaitState()
  link.receive({ type: "state" })
  expect(await waiting).toBe(OTHER_BUILD)
  jest.advanceTimersByTime(60_000)
  expect(link.sent).toHaveLength(2)
})

test("the request of another build's TUI, which V1 also delivers, says nothing of the server", () => {
  const { link, server } = openGreeted()
  link.receive({ type: "hello", build: "another" })
  expect(server.isOtherBuild()).toBe(false)
})

test("a restarted server loses its panels, and is only greeted", () => {
  const { link, server } = open()
  link.receive(state({ answering: "paused" }))
  link.receive({ type: "started" })
  expect(server.state()?.panels).toEqual([])
  expect(link.sent.slice(1)).toEqual([{ type: "hello" }])
})

test("a switch counts as set only once the server has replied to that very request", async () => {
  const { link, server } = openGreeted()
  const [first, second] = [true, false].map((on) => server.setSwitch({ type: "away", on }))
  link.receive({ type: "switched", requestId: link.sent[1].requestId, problem: "No room" })
  expect(await second).toMatchObject({ problem: "No room" })
  jest.advanceTimersByTime(20_000)
  expect(await first).toBeUndefined()
})

test("a state that may be stale is asked for again, once", () => {
  const { link, server } = openGreeted()
  server.refreshIfStale()
  jest.advanceTimersByTime(61_000)
  expect(link.sent).toEqual([])
  server.refreshIfStale()
  server.refreshIfStale()
  expect(link.sent).toEqual([{ type: "hello" }])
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
