// When the store folds without being asked, and how it works off a backlog.
import { expect, test } from "bun:test"
import { existsSync, readdirSync, statSync, utimesSync } from "node:fs"
import { fold } from "../../src/store/fold/fold.ts"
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

test("a small store folds after a turn once a minute, and at any time once an event has waited for an hour", async () => {
  const { files, journal, fold: foldAll } = tempStore()
  journal.append(row("a"))
  expect(foldNeed(files, 0)).toBe("behind")
  await foldAll()
  journal.append(row("b"))
  expect(foldNeed(files, 0)).toBe("none")
  age(files.database, 3 * MINUTE)
  expect(foldNeed(files, 0)).toBe("behind")
  age(listSegments(files)[0].path, 60 * MINUTE)
  expect(foldNeed(files, 0)).toBe("overdue")
})

test("a database of 3 MB is rewritten at most twice an hour", async () => {
  const { files, journal, fold: foldAll } = tempStore()
  for (const key of "abc") journal.append(row(key, { call: MEGABYTE }))
  await foldAll()
  expect(statSync(files.database).size).toBeWithin(3e6, 3.5e6)
  journal.append(row("d"))
  const needAfter = (minutes) => (age(files.database, minutes * MINUTE), foldNeed(files, 0))
  expect([needAfter(30), needAfter(35)]).toEqual(["none", "behind"])
})

test("the segments of many short runs are overdue, however lately the store was folded", async () => {
  const { files, journal, fold: foldAll } = tempStore()
  await foldAll()
  const needs = Array.from({ length: 200 }, () => {
    journal.append(row(journal.newKey()))
    journal.seal()
    return foldNeed(files, 0)
  })
  expect(needs.slice(-2)).toEqual(["none", "overdue"])
})

test("while the agent may be at work, only an overdue fold runs", async () => {
  const { files } = tempStore()
  const store = openStore(files.database, () => {})
  store.journal.append(row("a"))
  await store.catchUp("at any time")
  expect(store.lastSummary().records).toBe(0)
  await store.catchUp("after a turn")
  expect(store.lastSummary().records).toBe(1)
}, 30_000)

test("a backlog is committed in parts, of which the first is small", async () => {
  const { files, query } = tempStore()
  const store = openStore(files.database, () => {})
  for (let key = 0; key < 50; key++) store.journal.append(row(`${key}`, { unknownField: MEGABYTE.slice(0, 100_000) }))
  await store.catchUp("at any time")
  expect(query("SELECT name, value FROM counters")).toEqual([
    { name: "folds", value: 2 },
    { name: "inserted", value: 11 },
  ])
  expect((await store.read()).summary.records).toBe(50)
}, 30_000)

test("a segment that a part leaves for later keeps its offset, and is not deleted", async () => {
  const { files, journal, fold: foldAll, query } = tempStore()
  const later = new journal.constructor(files, () => {})
  const repeat = { type: "repeat", at: 1, key: "b", session: "s", step: "t" }
  journal.append(row("a"))
  await foldAll()
  for (const event of [row("b"), repeat]) later.append(event)
  await foldAll()
  journal.append(row("c"))
  later.append(repeat)
  later.seal()

  await fold(files, { maxWaitMs: 0, maxBytes: 1 })
  expect([readdirSync(files.journal).length, query("SELECT repeats FROM calls WHERE key = 'b'")]).toEqual([
    3,
    [{ repeats: 2 }],
  ])
  await foldAll()
  expect(query("SELECT repeats FROM calls WHERE key = 'b'")).toEqual([{ repeats: 3 }])
})
