// Writing segments, and when a fold may delete one.
import { afterEach, expect, setSystemTime, test } from "bun:test"
import { appendFileSync, mkdirSync, readdirSync, rmSync, truncateSync, utimesSync, writeFileSync } from "node:fs"
import { listSegments, segmentPath } from "../../src/store/journal/segments.ts"
import { row, tempStore } from "../features/adaptive-telemetry/fixtures.ts"

const HOUR = 3_600_000
const finished = (files) => listSegments(files).map((segment) => segment.finished)
const counter = (query, name) => query(`SELECT value FROM counters WHERE name = '${name}'`)[0]?.value

afterEach(() => setSystemTime())

test("seals a segment at 1 MB, and the fold reads lines across its chunks", async () => {
  const { files, journal, fold, query } = tempStore()
  const tool = "é".repeat(300_000)
  for (const key of "abc") journal.append(row(key, { tool }))
  expect(finished(files)).toEqual([true, false])
  await fold()
  expect(query("SELECT tool_name FROM calls").map((call) => call.tool_name === tool)).toEqual([true, true, true])
})

test.each([HOUR, -HOUR])("seals a segment when the clock has moved by %d ms", (ms) => {
  const { files, journal } = tempStore()
  journal.append(row("a"))
  setSystemTime(Date.now() + ms)
  journal.append(row("b"))
  expect(finished(files)).toEqual([true, false])
})

test("starts again when the data folder is removed", () => {
  const { files, journal } = tempStore()
  journal.append(row("a"))
  rmSync(files.folder, { recursive: true })
  setSystemTime(Date.now() + 1000)
  journal.append(row("b"))
  expect(finished(files)).toEqual([false])
})

test("stops at 250 MB, backs off, and counts what it dropped", async () => {
  const { files, journal, failures, fold, query } = tempStore()
  const backlog = segmentPath(files, "old", 0)
  mkdirSync(files.journal, { recursive: true })
  writeFileSync(backlog, "")
  truncateSync(backlog, 250 * 1024 * 1024)
  setSystemTime(Date.now())
  expect(journal.append(row("a"))).toBe(false)
  rmSync(backlog)
  expect(journal.append(row("b"))).toBe(false)
  expect(failures.map((error) => error.message)).toEqual([expect.stringContaining("250 MB")])

  setSystemTime(Date.now() + 5000)
  expect(journal.append(row("c"))).toBe(true)
  await fold()
  expect(counter(query, "dropped")).toBe(2)
})

test("keeps an open segment, deletes a sealed one, and forgets its offset only afterwards", async () => {
  const { files, journal, fold, query } = tempStore()
  journal.append(row("a"))
  await fold()
  expect(finished(files)).toEqual([false])
  journal.seal()
  await fold()
  expect(readdirSync(files.journal)).toEqual([])
  expect(query("SELECT * FROM segments")).toHaveLength(1)
  await fold()
  expect(query("SELECT * FROM segments")).toEqual([])
  expect(counter(query, "inserted")).toBe(1)
})

test("keeps a segment that was sealed only after it was read", async () => {
  const { files, journal, fold } = tempStore()
  journal.append(row("a"))
  await fold(() => journal.seal())
  expect(finished(files)).toEqual([true])
})

test("keeps a day-old segment that grew after it was read", async () => {
  const { files, journal, fold } = tempStore()
  journal.append(row("a"))
  utimesSync(listSegments(files)[0].path, 1, 1)
  await fold(() => void journal.append(row("b")))
  expect((await fold()).summary.records).toBe(2)
})

test("waits for the rest of a line, and gives up on it after a day", async () => {
  const { files, journal, fold, query } = tempStore()
  journal.append(row("a"))
  const { path } = listSegments(files)[0]
  const line = JSON.stringify(row("b"))
  appendFileSync(path, `not json\n${line.slice(0, 40)}`)
  expect((await fold()).summary.records).toBe(1)
  appendFileSync(path, `${line.slice(40)}\n{"type":"ca`)
  expect((await fold()).summary.records).toBe(2)
  utimesSync(path, 1, 1)
  await fold()
  expect(finished(files)).toEqual([])
  expect(counter(query, "unreadable")).toBe(2)
})

test("a fold whose clock is ahead of the disk's keeps another process's open segment", async () => {
  const { files, journal, fold } = tempStore()
  journal.append(row("a"))
  setSystemTime(Date.now() + 400 * 24 * HOUR)
  await fold()
  expect(listSegments(files)).toHaveLength(1)
})
