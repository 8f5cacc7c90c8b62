import { expect, test } from "bun:test"
import { createHangFinder, hangCheckMs } from "../../src/core/sessions/hangs.ts"
import { newSession } from "../../src/core/sessions/state.ts"

const MINUTE = 60_000
const STALL_MS = 30 * MINUTE

const running = (id, turn = {}, more = {}) => ({
  ...newSession(id),
  turn: { state: "running", since: 0, progressAt: 0, calls: [], ...turn },
  ...more,
})

/** The first sessions to be found hung within five hours, and after how many minutes of checks. */
function firstHang(sessionsAt, clock = (ms) => ms) {
  let sessions = []
  const find = createHangFinder(STALL_MS, (id) => sessions.find((each) => each.id === id) ?? newSession(id))
  for (let ms = 0; ms < 300 * MINUTE; ms += hangCheckMs(STALL_MS)) {
    sessions = sessionsAt(ms)
    const hangs = find(sessions, clock(ms))
    if (hangs.length > 0) return [hangs.map(({ sessionId }) => sessionId).join(), ms / MINUTE]
  }
}

test("only the deepest silent session is hung", () => {
  const tree = [running("root"), running("child", {}, { parentId: "root" }), running("leaf", {}, { parentId: "child" })]
  expect(firstHang(() => tree)).toEqual(["leaf", 30])
})

test("a descendant's work is progress", () => {
  const working = (ms) => running("child", { progressAt: ms }, { parentId: "root" })
  expect(firstHang((ms) => [running("root"), ...(ms < 100 * MINUTE ? [working(ms)] : [])])).toEqual(["root", 130])
})

test("the wait for a person or a retry does not count", () => {
  expect(firstHang(() => [running("a", {}, { prompts: [{ id: "per_1" }] })])).toBeUndefined()
  expect(firstHang(() => [running("a", { retry: { nextAttemptAt: 120 * MINUTE } })])).toEqual(["a", 150])
})

test("a night with the machine asleep does not count", () => {
  const afterSleep = (ms) => (ms > 10 * MINUTE ? ms + 480 * MINUTE : ms)
  expect(firstHang(() => [running("a")], afterSleep)).toEqual(["a", 30])
})

test.each([
  [2, 30],
  [30, 30.5],
  [60, 60.5],
  [600, 120],
  [Infinity, 120],
])("a silent command with a timeout of %d minutes is hung after %d", (timeout, minutes) => {
  expect(firstHang(() => [running("a", { calls: [{ timeoutMs: timeout * MINUTE }] })])).toEqual(["a", minutes])
})
