import { afterEach, describe, expect, jest, setSystemTime, test } from "bun:test"
import fc from "fast-check"
import { watchSessions } from "../../src/core/sessions/index.ts"

afterEach(() => {
  jest.useRealTimers()
  setSystemTime()
})

const START = { type: "turn-started" }
const PROGRESS = { type: "progress" }
const FINISH = { type: "turn-ended", end: { state: "finished" } }
const childOf = (parentId) => ({ type: "described", parentId, title: "A child" })
const retryAt = (at) => ({ type: "retry-scheduled", number: 1, nextAttemptAt: at })
const ask = (id) => ({ type: "prompt-opened", prompt: { id, kind: "permission", action: "edit", resources: [] } })
const answer = (promptId) => ({ type: "prompt-closed", promptId })
const call = (id, isSubagent = false) => ({ type: "call-started", call: { id, tool: "any", isSubagent } })
const endCall = (callId) => ({ type: "call-ended", callId })

/** The clock shows 1 at the first event, 2 at the second, and so on. */
function watch(stallMs = 0) {
  let listener
  let now = 0
  const sessions = watchSessions(
    { onEvent: (given) => (listener = given) },
    { boundary: async (_, work) => work(), shutdown: new AbortController().signal },
    stallMs,
  )
  const changes = []
  sessions.onChange(({ root, status }) => changes.push(`${root.id} ${status.state}`))
  function play(sessionId, ...events) {
    for (const event of events) {
      setSystemTime(++now)
      listener({ ...event, sessionId })
    }
  }
  return { sessions, changes, play, status: (id = "root") => sessions.treeOf(id).status }
}

describe("one session", () => {
  const failure = { cause: "auth", status: 401 }
  test.each([
    ["has had no turn", [], { state: "idle" }],
    ["works", [START, PROGRESS, call("a")], { state: "running", since: 1, progressAt: 3 }],
    [
      "waits from its oldest open prompt",
      [START, ask("a"), ask("b"), ask("c"), answer("a")],
      { state: "waiting", since: 3, sessionId: "root", prompt: expect.objectContaining({ id: "b" }) },
    ],
    [
      "is not silent for the time that it waited",
      [START, ask("a"), answer("a")],
      { state: "running", since: 1, progressAt: 3 },
    ],
    ["waits outside a turn", [START, FINISH, ask("a")], expect.objectContaining({ state: "waiting", since: 3 })],
    ["retries", [START, retryAt(90)], { state: "retrying", since: 2, number: 1, nextAttemptAt: 90 }],
    [
      "still retries when a call ends",
      [START, call("a"), retryAt(90), endCall("a")],
      { state: "retrying", since: 3, number: 1, nextAttemptAt: 90 },
    ],
    ["works again after a retry", [START, retryAt(90), PROGRESS], { state: "running", since: 1, progressAt: 3 }],
    ["finishes", [START, FINISH], { state: "finished", since: 2 }],
    [
      "ends on a question",
      [START, { ...FINISH, end: { state: "finished", lastText: "It builds. Shall I push?" } }],
      { state: "asked", since: 2, question: "Shall I push?" },
    ],
    [
      "has still failed after a compaction",
      [START, { ...FINISH, end: { state: "failed", failure } }, START, FINISH],
      { state: "failed", failure, since: 2 },
    ],
    ["fails", [START, { ...FINISH, end: { state: "failed", failure } }], { state: "failed", failure, since: 2 }],
    [
      "is aborted",
      [START, { ...FINISH, end: { state: "aborted", by: "host" } }],
      { state: "aborted", by: "host", since: 2 },
    ],
    [
      "is not revived by late events",
      [START, FINISH, PROGRESS, call("a"), retryAt(90)],
      { state: "finished", since: 2 },
    ],
    ["starts afresh", [START, retryAt(90), FINISH, START], { state: "running", since: 4, progressAt: 4 }],
    ["is forgotten when deleted", [START, FINISH, { type: "deleted" }], { state: "idle" }],
  ])("%s", (_, events, expected) => {
    const { play, status } = watch()
    play("root", ...events)
    expect(status()).toEqual(expected)
  })
})

describe("a tree", () => {
  function threeDeep() {
    const world = watch()
    world.play("root", START, call("a", true))
    world.play("child", childOf("root"), START, call("b", true))
    world.play("grandchild", childOf("child"), START)
    world.play("other", START)
    return world
  }

  test("makes progress when any descendant does, and when no stranger does", () => {
    const { play, status, sessions } = threeDeep()
    play("grandchild", PROGRESS)
    play("other", PROGRESS)
    expect(status()).toEqual({ state: "running", since: 1, progressAt: 9 })
    const { root, descendants } = sessions.treeOf("grandchild")
    expect([root.id, descendants.map(({ id }) => id).toSorted()]).toEqual(["root", ["child", "grandchild"]])
  })

  test("waits when any descendant does", () => {
    const { play, changes } = threeDeep()
    play("grandchild", ask("a"), answer("a"))
    expect(changes).toEqual(["root running", "other running", "root waiting", "root running"])
  })

  test("retries only while nothing in it is at work", () => {
    const { play, status } = threeDeep()
    play("grandchild", retryAt(90))
    expect(status()).toMatchObject({ state: "retrying", nextAttemptAt: 90 })
    play("root", call("shell"))
    expect(status().state).toBe("running")
    play("root", endCall("shell"))
    play("sibling", childOf("root"), START)
    expect(status().state).toBe("running")
    play("sibling", retryAt(50))
    expect(status()).toMatchObject({ state: "retrying", nextAttemptAt: 50 })
  })

  test("runs until its background child has ended, and then has its root's end", () => {
    const { play, changes } = watch()
    play("root", START)
    play("child", childOf("root"), START)
    play("root", FINISH)
    expect(changes).toEqual(["root running"])
    play("child", { ...FINISH, end: { state: "aborted", by: "user" } })
    expect(changes).toEqual(["root running", "root finished"])
  })

  test.each([
    ["is woken with the result", [START, FINISH]],
    ["is never woken", []],
  ])("finishes only once when a background child ends and its parent %s", (_, parentEvents) => {
    jest.useFakeTimers()
    const { play, changes } = watch()
    play("root", START)
    play("child", childOf("root"), START)
    play("root", FINISH)
    play("child", FINISH)
    expect(changes).toEqual(["root running"])
    play("root", ...parentEvents)
    if (parentEvents.length === 0) jest.advanceTimersByTime(5000)
    expect(changes).toEqual(["root running", "root finished"])
  })

  test("takes in a session that is described late", () => {
    const { play, status } = watch()
    play("root", START)
    play("child", START, ask("a"), childOf("root"))
    expect(status().state).toBe("waiting")
  })

  test("announces every change of its state, and nothing else", () => {
    const event = fc.constantFrom(
      START,
      PROGRESS,
      FINISH,
      retryAt(9),
      ask("a"),
      answer("a"),
      call("a"),
      call("b", true),
      endCall("a"),
      endCall("b"),
    )
    const steps = fc.array(fc.tuple(fc.constantFrom("root", "child", "grandchild"), event), {
      minLength: 30,
      maxLength: 60,
    })
    const property = fc.property(steps, (events) => {
      const { play, status, changes } = watch()
      play("child", childOf("root"))
      play("grandchild", childOf("child"))
      const states = ["idle"]
      for (const [sessionId, each] of events) {
        play(sessionId, each)
        if (status().state !== states.at(-1)) states.push(status().state)
      }
      expect(changes).toEqual(states.slice(1).map((state) => `root ${state}`))
    })
    fc.assert(property, { seed: 12, numRuns: 300 })
  })
})

test("a tree stalls when none of it has made progress, but not while it waits for a person or a retry", () => {
  jest.useFakeTimers()
  const { play, changes, status } = watch(1000)
  play("root", START, call("a", true))
  play("child", childOf("root"), START)
  play("asking", START, ask("a"))
  play("limited", START, retryAt(9000))
  changes.length = 0
  jest.advanceTimersByTime(900)
  expect(changes).toEqual([])
  jest.advanceTimersByTime(2000)
  expect([changes, status()]).toEqual([["root stalled"], { state: "stalled", since: 4 }])
  play("child", PROGRESS)
  expect(changes).toEqual(["root stalled", "root running"])
})

test("thousands of finished sessions are forgotten, and one that waits is not", () => {
  const { play, status } = watch()
  play("root", START, ask("a"))
  for (let number = 0; number < 3000; number++) play(`s${number}`, START, FINISH)
  expect([status(), status("s0"), status("s2999")].map(({ state }) => state)).toEqual(["waiting", "idle", "finished"])
})

test("parents that form a cycle hang nothing", () => {
  const { play, status } = watch()
  play("a", childOf("b"), START)
  play("b", childOf("a"))
  expect(status("a").state).toBe("running")
})
