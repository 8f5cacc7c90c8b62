// When the store folds without being asked.
import { expect, spyOn, test } from "bun:test"
import childProcess from "node:child_process"
import { existsSync, statSync, utimesSync, writeFileSync } from "node:fs"
import { listSegments } from "../../src/store/journal/segments.ts"
import { foldNeed } from "../../src/store/schedule.ts"
import { openStore } from "../../src/store/store.ts"
import { row, tempStore } from "../features/adaptive-telemetry/fixtures.ts"

const MINUTE = 60_000
const MEGABYTE = "x".repeat(1024 * 1024)

function age(path, ms) {
  const then = new Date(Date.now() - ms)
  utimesSync(path, then, then)
}

test("a store that holds nothing needs no fold, and gets no file", () => {
  const { files } = tempStore()
  expect([foldNeed(files, 7), existsSync(files.folder)]).toEqual(["none", false])
})

test("a small store is due once a minute, and overdue once an unread segment has lain for an hour", async () => {
  const { files, journal, fold } = tempStore()
  journal.append(row("a"))
  expect(foldNeed(files, 0)).toBe("due")
  await fold()
  journal.append(row("b"))
  expect(foldNeed(files, 0)).toBe("none")
  age(files.database, 3 * MINUTE)
  expect(foldNeed(files, 0)).toBe("due")
  age(listSegments(files)[0].path, 60 * MINUTE)
  expect(foldNeed(files, 0)).toBe("overdue")
})

test("a database of 3 MB is rewritten at most twice an hour", async () => {
  const { files, journal, fold } = tempStore()
  for (const key of "abc") journal.append(row(key, { call: MEGABYTE }))
  await fold()
  expect(statSync(files.database).size).toBeWithin(3e6, 3.5e6)
  journal.append(row("d"))
  const needAfter = (minutes) => (age(files.database, minutes * MINUTE), foldNeed(files, 0))
  expect([needAfter(30), needAfter(35)]).toEqual(["none", "due"])
})

test("the segments of many short runs are overdue, however lately the store was folded", async () => {
  const { files, journal, fold } = tempStore()
  await fold()
  const needs = Array.from({ length: 200 }, () => {
    journal.append(row(journal.newKey()))
    journal.seal()
    return foldNeed(files, 0)
  })
  expect(needs.slice(-2)).toEqual(["none", "overdue"])
})

test("a fold that is only due does not run as an overdue one", async () => {
  const { files } = tempStore()
  const store = openStore(files.database, () => {})
  store.journal.append(row("a"))
  await store.catchUp("overdue")
  expect(store.lastSummary().records).toBe(0)
  await store.catchUp("due")
  expect(store.lastSummary().records).toBe(1)
}, 30_000)

test("4 MB of journal is overdue, however lately the store was folded", async () => {
  const { files, journal, fold } = tempStore()
  await fold()
  const needs = [..."abcd"].map((key) => (journal.append(row(key, { call: MEGABYTE })), foldNeed(files, 0)))
  expect(needs).toEqual(["none", "none", "none", "overdue"])
})

test("a background fold that fails says why, and is not tried again at once", async () => {
  const { files } = tempStore()
  const told = []
  const store = openStore(files.database, (problem) => told.push(problem))
  store.journal.append(row("a"))
  writeFileSync(files.database, "notes")
  age(files.database, 3 * MINUTE)
  await store.catchUp("due")
  await store.catchUp("due")
  expect(told).toEqual([expect.stringContaining("is not a companion database")])
}, 30_000)

test("a host whose program has been removed still folds", async () => {
  const { files } = tempStore()
  const store = openStore(files.database, () => {})
  store.journal.append(row("a"))
  const { execPath } = process
  process.execPath = `${execPath}-removed`
  await store.catchUp("due").finally(() => (process.execPath = execPath))
  expect(store.lastSummary().records).toBe(1)
}, 30_000)

test("the projects of one host fold in the background one at a time", async () => {
  const { spawn } = childProcess
  const events = []
  const spy = spyOn(childProcess, "spawn").mockImplementation((...args) => {
    events.push("start")
    return spawn(...args).once("exit", () => events.push("end"))
  })
  const stores = [tempStore(), tempStore()].map(({ files }) => openStore(files.database, () => {}))
  for (const store of stores) store.journal.append(row("a"))
  await Promise.all(stores.map((store) => store.catchUp("due"))).finally(() => spy.mockRestore())
  expect(events).toEqual(["start", "end", "start", "end"])
}, 30_000)
