// The alarms that wake the roots.
import { afterEach, beforeEach, expect, jest, test } from "bun:test"
import { createAlarms } from "../../src/core/roots/alarms.ts"

beforeEach(() => jest.useFakeTimers())
afterEach(() => jest.useRealTimers())

function start() {
  const [startedAt, rung] = [Date.now(), []]
  const alarms = createAlarms(
    new AbortController().signal,
    () => false,
    (id) => rung.push([id, Date.now() - startedAt]),
  )
  return { rung, set: (id, ms) => alarms.set(id, ms === undefined ? undefined : startedAt + ms) }
}

function pass(ms) {
  for (let passed = 0; passed < ms; passed += 100) jest.advanceTimersByTime(100)
}

test("each rings once, at its latest time, however far that is", () => {
  const { set, rung } = start()
  const times = [100, 9900, 10_000, 10_100, 20_000, 20_100, 900_000]
  for (const ms of times) set(`at ${ms}`, ms)
  pass(3000)
  for (const [id, first, second] of [
    ["earlier", 60_000, 4000],
    ["later", 4000, 13_500],
    ["near and called off", 4000, undefined],
    ["far and called off", 60_000, undefined],
  ]) {
    set(id, first)
    set(id, second)
  }
  pass(1_000_000)
  const expected = [...times.map((ms) => [`at ${ms}`, ms]), ["earlier", 4000], ["later", 13_500]]
  expect(rung).toEqual(expected.toSorted(([, a], [, b]) => a - b))
  expect(jest.getTimerCount()).toBe(0)
})

test("a thousand far ones share a timer, and ring soon after a sleep that passed their time", () => {
  const { set, rung } = start()
  for (let id = 0; id < 1000; id++) set(`${id}`, 900_000)
  expect(jest.getTimerCount()).toBe(1)
  jest.setSystemTime(Date.now() + 3_600_000)
  pass(10_100)
  expect(rung).toHaveLength(1000)
})
