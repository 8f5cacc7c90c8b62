// What a report says during and after a time in which the journal could not be written.
import { afterEach, beforeEach, expect, jest, spyOn, test } from "bun:test"
import * as fs from "node:fs"
import { openDirectStore } from "../../../src/store/index.ts"
import { DAY_MS } from "../../../src/support/time.ts"
import { readReport } from "../../report/reading.ts"
import { stateEvent, tempStore } from "./fixtures.ts"
import { running } from "./running.ts"

const LOST = [expect.stringContaining("Events were lost")]
const FAILED = { end: { state: "failed", failure: { cause: "auth", status: 401 } } }

// A minute ago, so that all that is written is older than the time which the disk gives a file.
beforeEach(() => jest.useFakeTimers({ now: Date.now() - 60_000 }))
afterEach(() => {
  jest.useRealTimers()
  jest.restoreAllMocks()
})

/** Returns the function that frees it. */
function fillDisk() {
  const write = spyOn(fs, "writeSync").mockReturnValue(0)
  return () => write.mockRestore()
}

function failsOnFullDisk() {
  const telemetry = running()
  telemetry.emit("turn-started", "root")
  const free = fillDisk()
  telemetry.step("root")
  telemetry.emit("turn-ended", "root", FAILED)
  return { ...telemetry, free }
}

test("a state is written once there is room, with no further event, and the loss is told for its period", async () => {
  const { dbPath, free } = failsOnFullDisk()
  jest.advanceTimersByTime(20_000)
  expect(await readReport(dbPath)).toMatchObject({
    warnings: LOST,
    sessions: [{ state: "stalled", reason: expect.stringContaining("unable to write") }],
  })

  free()
  jest.advanceTimersByTime(5000)
  expect(await readReport(dbPath)).toMatchObject({ warnings: LOST, sessions: [{ state: "failed" }] })
  expect((await readReport(dbPath, { now: Date.now() + 2 * DAY_MS })).warnings).toEqual([])
})

test("a shutdown makes a last try, and leaves no timer", async () => {
  const freed = failsOnFullDisk()
  freed.free()
  freed.shutDown()
  const full = failsOnFullDisk()
  full.shutDown()
  full.free()
  jest.advanceTimersByTime(20_000)
  expect((await readReport(freed.dbPath)).sessions).toMatchObject([{ state: "failed" }])
  expect(await readReport(full.dbPath)).toMatchObject({ warnings: LOST, sessions: [{ state: "stalled" }] })

  await openDirectStore(full.dbPath, { onFoldStart() {}, onFoldEnd() {} }).reset()
  expect((await readReport(full.dbPath)).warnings).toEqual([])
})

test("a deletion and the close of a question are written later too", async () => {
  const { journal, files } = tempStore()
  const at = Date.now()
  const question = { type: "question", at, session: "s", question: "q", agent: "build", reason: "held", steps: [] }
  journal.append(stateEvent("gone", "failed", at))
  journal.append({ ...question, action: "held" })
  const free = fillDisk()
  journal.append({ type: "deleted", at, session: "gone" })
  journal.append({ ...question, action: "closed" })
  free()
  jest.advanceTimersByTime(5000)
  expect(await readReport(files.database)).toMatchObject({ warnings: [], sessions: [], undecided: [] })
})

test("only the latest state of each of the last 1,000 sessions is kept", async () => {
  const { journal, fold, query } = tempStore()
  const free = fillDisk()
  for (let index = 0; index <= 1000; index++)
    for (const state of ["running", "finished"]) journal.append(stateEvent(`${index}`, state, Date.now()))
  free()
  jest.advanceTimersByTime(5000)
  await fold()
  expect(query("SELECT state, count(*) AS count FROM states GROUP BY 1")).toEqual([{ state: "finished", count: 1000 }])
  expect(query("SELECT value FROM counters WHERE name = 'dropped'")).toEqual([{ value: 1002 }])
})
