// When the alarm for a silent host is set, renewed and cancelled.
import { afterEach, beforeEach, expect, jest, mock, spyOn, test } from "bun:test"
import { basename } from "node:path"
import * as v from "valibot"
import { openDestinations } from "../../../src/destinations/index.ts"
import { notificationsSettings } from "../../../src/features/notifications/settings.ts"
import { keepSilentAlarm } from "../../../src/features/notifications/silent-alarm.ts"
import { fakeAwayWork } from "../../fake-away-work.ts"
import { fakeContext } from "../../fake-host.ts"
import { scratchFolders } from "../../scratch.ts"

const MINUTE = 60_000
const folder = scratchFolders()
beforeEach(() => jest.useFakeTimers())
afterEach(() => {
  jest.useRealTimers()
  mock.restore()
})

/** Replies take real turns of the event loop to read, so they are plain objects that need none. */
const reply = (status, value) => ({
  ok: status === 200,
  status,
  body: { pipeThrough: () => [JSON.stringify(value)] },
})

async function pass(ms = 0) {
  for (let left = ms; left >= 0; left -= 1000) {
    for (let turn = 0; turn < 100; turn++) await Promise.resolve()
    jest.advanceTimersByTime(Math.min(left, 1000))
  }
}

function alarm(given = {}, { isOld = false } = {}) {
  const server = { status: 200, slow: undefined, attempts: 0, got: [], last: undefined, afterExit: [] }
  spyOn(globalThis, "fetch").mockImplementation(async (url, { method, body }) => {
    server.attempts++
    if (server.refusesCancels && method === "DELETE") return reply(502, {})
    if (server.status !== 200) return reply(server.status, { error: "no" })
    const sent = body && JSON.parse(body)
    if (sent?.delay === "?") return reply(400, { error: "invalid", code: isOld ? 40004 : 40049 })
    if (sent) await server.slow
    server.last = sent ?? server.last
    server.got.push(method === "DELETE" ? `cancel ${url.split("/").at(-1)}` : `set ${sent.sequence_id}`)
    return reply(200, { id: "id", event: "message" })
  })
  const settings = v.parse(notificationsSettings, { ntfy: { url: "http://127.0.0.1/topic" }, ...given })
  const fake = fakeContext(settings, folder())
  const work = fakeAwayWork()
  const { usable, hideToken } = openDestinations(settings, {})
  for (const destination of usable) {
    if (destination.alarms) destination.alarms.cancelAfterExit = (id) => void server.afterExit.push(id)
    const parts = { hideToken, cutOff: new AbortController().signal }
    keepSilentAlarm({ ...fake.context, awayWork: work.awayWork }, destination, parts)
  }
  return { ...fake, ...work, server }
}

async function pendingAlarm() {
  const started = alarm()
  started.setWork(true)
  await pass(MINUTE)
  expect(started.server.got.splice(0)).toEqual(["set me"])
  return started
}

test("it wakes a phone, names the project, is renewed half way, and is cancelled with the work", async () => {
  const { server, setWork, context } = await pendingAlarm()
  const title = expect.stringContaining(basename(context.paths.mainRoot))
  expect(server.last).toMatchObject({ topic: "topic", title, priority: 4, delay: "1800s" })
  await pass(31 * MINUTE)
  setWork(false)
  await pass()
  expect(server.got).toEqual(["set me", "set me", "cancel me"])
  await pass(60 * MINUTE)
  expect(server.got).toHaveLength(3)
})

test.each([
  [500, 0],
  [2 * MINUTE, 2 * 29],
  // The first 30, and then one in each quarter of an hour.
  [25_000, 2 * (30 + 3)],
])("an hour of turns of %d ms costs %d messages", async (turnMs, messages) => {
  const { server, setWork } = alarm()
  for (let left = 60 * MINUTE; left > 0; left -= turnMs + 5000) {
    setWork(true)
    await pass(turnMs)
    setWork(false)
    await pass(5000)
  }
  expect(server.got).toHaveLength(messages)
})

test("a cancel waits for a slow renewal", async () => {
  const { server, setWork } = await pendingAlarm()
  const { promise, resolve } = Promise.withResolvers()
  server.slow = promise
  await pass(15 * MINUTE)
  setWork(false)
  await pass(5000)
  resolve()
  await pass()
  expect(server.got).toEqual(["set me", "cancel me"])
})

test.each([503, 403])("a renewal and a cancel that get HTTP %d are tried again, and told once", async (status) => {
  const { server, setWork, problems } = await pendingAlarm()
  server.status = status
  await pass(20 * MINUTE)
  server.status = 200
  await pass(5 * MINUTE)
  expect(server.got).toEqual(["set me"])
  server.status = status
  setWork(false)
  await pass(5 * MINUTE)
  server.status = 200
  await pass(5 * MINUTE)
  expect([server.got, problems]).toEqual([["set me", "cancel me"], [expect.stringContaining(`HTTP ${status}`)]])
})

test("an alarm that rang while the network was down is withdrawn, and set again", async () => {
  const { server } = await pendingAlarm()
  server.status = 503
  await pass(40 * MINUTE)
  server.status = 200
  await pass(MINUTE)
  expect(server.got).toEqual(["cancel me", "set me"])
})

test.each([
  [20, ["set me"]],
  [40, ["cancel me", "set me"]],
])("a sleep of %d minutes, which no timer counts, is noticed within a minute", async (minutes, expected) => {
  const { server } = await pendingAlarm()
  const { now } = Date
  spyOn(Date, "now").mockImplementation(() => now() + minutes * MINUTE)
  await pass(MINUTE)
  expect(server.got).toEqual(expected)
})

test("a server that refuses every cancel still gets the next alarm", async () => {
  const { server, setWork, takeOver } = await pendingAlarm()
  server.refusesCancels = true
  takeOver("gone")
  setWork(false)
  await pass(MINUTE)
  setWork(true)
  await pass(20 * MINUTE)
  expect(server.got).toEqual(["set me", "set me"])
})

test("a shutdown leaves the alarm of ongoing work pending", async () => {
  const { server, shutDown } = await pendingAlarm()
  shutDown()
  await pass(60 * MINUTE)
  expect([server.got, server.afterExit]).toEqual([[], []])
})

test("a cancel that a shutdown may cut off is handed on", async () => {
  const { server, setWork, shutDown } = await pendingAlarm()
  setWork(false)
  shutDown()
  expect(server.afterExit).toEqual(["me"])
})

test.each([
  [false, ["cancel gone"]],
  [true, ["cancel gone", "set me"]],
])("taking over cancels the other's alarm, and work that goes on (%p) gets its own", async (goesOn, expected) => {
  const { server, takeOver, setWork } = alarm()
  takeOver("gone")
  await pass()
  if (goesOn) setWork(true)
  await pass(2000)
  expect(server.got).toEqual(expected)
})

test.each([
  ["a server that cannot replace a message is asked once, and gets none", {}, 1],
  ["nothing is sent if `on` leaves it out", { on: ["failed"] }, 0],
  ["a command never gets it", { ntfy: {}, command: ["no-such-program"] }, 0],
])("%s", async (_, settings, attempts) => {
  const { server, setWork, takeOver, problems } = alarm(settings, { isOld: true })
  takeOver("gone")
  setWork(true)
  await pass(40 * MINUTE)
  setWork(false)
  await pass()
  expect([server.attempts, server.got, problems]).toEqual([attempts, [], []])
})

test("silentMs must be a delay that ntfy takes", () => {
  const isValid = (silentMs) => v.safeParse(notificationsSettings, { silentMs }).success
  expect([9999, 10_000, 259_200_000, 259_200_001].map(isValid)).toEqual([false, true, true, false])
})
