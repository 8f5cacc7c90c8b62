// What the model is told, and that it stays the same.
import { afterEach, expect, setSystemTime, test } from "bun:test"
import { finishedCall } from "./fixtures.ts"
import { running } from "./running.ts"

afterEach(() => void setSystemTime())

const ON = { experimentalActive: true }
const NOT_FOUND = { outcome: "error", output: "File not found" }
const told = (telemetry, hook, subject) => telemetry.fire(`appendTo${hook}`, subject, true)[0]

async function withHistory(settings = ON) {
  const telemetry = running(settings)
  telemetry.call(NOT_FOUND, 4)
  telemetry.call()
  telemetry.call({ outcome: "denied" }, 5)
  telemetry.call({ ...NOT_FOUND, tool: "rare" }, 4)
  telemetry.call({ ...NOT_FOUND, tool: "invented", kind: "unknown-tool" }, 5)
  await telemetry.use("status")
  return telemetry
}

test("texts stay as first sent, through new data and a restart", async () => {
  const first = await withHistory()
  const texts = (telemetry) => [told(telemetry, "Description", "read"), told(telemetry, "System", "a")]
  const sent = texts(first)
  expect(sent).toEqual([
    "[companion] Last 7 days: 20% of 5 calls succeeded.",
    "[companion] Tools that did poorly in this project in the last 7 days: read (20% of 5 calls succeeded, usual error: not found).",
  ])
  first.call({}, 50)
  first.call({ tool: "rare" }, 50)
  expect((await first.json("metrics")).hints).toBe(1)
  expect(told(first, "Description", "rare")).toBeUndefined()
  expect(told(first, "System", "new")).toBeUndefined()
  expect(texts(first)).toEqual(sent)
  expect(texts(running(ON, first.folder))).toEqual(sent)
})

test("a session that began without a text gains none", async () => {
  const off = await withHistory({})
  off.step("older")
  await off.use("status")
  expect(told(off, "System", "older")).toBeUndefined()
  const on = running(ON, off.folder)
  expect(told(on, "System", "older")).toBeUndefined()
  expect(told(on, "System", "new")).toContain("read")

  const fresh = running(ON)
  expect(told(fresh, "System", "early")).toBeUndefined()
  fresh.call(NOT_FOUND, 5)
  await fresh.use("status")
  expect(told(running(ON, fresh.folder), "System", "early")).toBeUndefined()
})

test("an old summary does not pass for the last seven days", async () => {
  const telemetry = await withHistory()
  setSystemTime(Date.now() + 7 * 24 * 60 * 60_000)
  expect(told(telemetry, "Description", "read")).toBeUndefined()
  expect(told(telemetry, "System", "a")).toBeUndefined()
})

test("a new session hears of the three weakest tools only", async () => {
  const telemetry = running(ON)
  for (const [successes, tool] of ["d", "c", "b", "a"].entries()) {
    telemetry.call({ ...NOT_FOUND, tool }, 5)
    telemetry.call({ tool }, successes)
  }
  await telemetry.use("status")
  expect(told(telemetry, "System", "new").match(/\w(?= \()/g)).toEqual(["d", "c", "b"])
})

test("only the third failure of one class since a success is named, and compaction hears the total", () => {
  const telemetry = running(ON)
  const result = (changes) => told(telemetry, "Result", finishedCall(changes))
  const unrelated = [{ outcome: "timeout" }, { outcome: "denied" }, { tool: "edit" }, { ...NOT_FOUND, sessionId: "b" }]
  for (const changes of [NOT_FOUND, NOT_FOUND, {}, NOT_FOUND, NOT_FOUND, ...unrelated]) {
    expect(result(changes)).toBeUndefined()
  }
  expect(result(NOT_FOUND)).toStartWith("[companion] read has failed 3 times (not found)")
  expect(result(NOT_FOUND)).toBeUndefined()
  expect(told(telemetry, "Compaction", "s")).toEndWith(": read (7 of 8 calls failed).")
  expect(told(telemetry, "Compaction", "b")).toBeUndefined()
})
