// Archiving, and which files a fold may sweep.
import { expect, test } from "bun:test"
import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { namesIn } from "../../src/store/files.ts"
import { fold as foldStore } from "../../src/store/fold/fold.ts"
import { resetJob } from "../../src/store/fold/reset.ts"
import { AT, query, row } from "../features/adaptive-telemetry/fixtures.ts"
import { everyKindOfEvent, smallStore } from "./small-store.ts"

const count = (path, table) => query(path, `SELECT count(*) AS n FROM ${table}`)[0].n

test("once they fill an archive, the oldest calls move, with every column and their totals", async () => {
  const { files, journal, addRows, fold, archives, query: live } = smallStore()
  addRows(12)
  await fold()
  expect(archives()).toEqual([])
  const before = live("SELECT * FROM calls ORDER BY id")

  journal.append(row("oldest", { at: AT - 1, step: undefined }))
  expect((await fold()).summary.records).toBe(13)
  expect(live("SELECT * FROM calls ORDER BY id")).toEqual(before.slice(2))
  expect(live("SELECT * FROM archives")).toMatchObject([{ records: 3, first_at: AT - 1, last_at: AT + 1 }])
  const [path] = archives()
  expect(query(path, "SELECT * FROM calls ORDER BY at")).toMatchObject([{ key: "oldest" }, ...before.slice(0, 2)])
  expect(query(path, "PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }])
  expect([statSync(path).mode & 0o777, statSync(files.archives).mode & 0o777]).toEqual([0o600, 0o700])
})

test("steps, questions, repairs and interventions are bounded too, and none is lost", async () => {
  const { files, journal, fold, archives } = smallStore()
  for (let i = 0; i < 13; i++) for (const event of everyKindOfEvent(`k${i}`, AT + i)) journal.append(event)
  await fold()
  for (const table of ["steps", "questions", "repairs", "interventions"]) {
    expect(count(files.database, table)).toBe(10)
    expect(archives().reduce((rows, path) => rows + count(path, table), 0)).toBe(3)
  }
})

test("a backlog is archived as it is read", async () => {
  const { journal, addRows, fold } = smallStore()
  for (let segment = 0; segment < 8; segment++) {
    addRows(6)
    journal.seal()
  }
  let liveAfterReplay
  const { summary } = await fold(({ db }) => void (liveAfterReplay = db.exec("SELECT * FROM calls")[0].values.length))
  expect([summary.records, liveAfterReplay]).toEqual([48, 12])
})

test("an oversized database makes room before the journal is applied, so it never grows in memory", async () => {
  const { files, addRows, query: live } = smallStore()
  addRows(1000)
  await foldStore(files, { maxWaitMs: 0, liveRows: 1000 })
  const [{ page_count: pagesBefore }] = live("PRAGMA page_count")

  addRows(200)
  // The file shrinks only at the commit, so a job sees its greatest size.
  let pages
  const countPages = ({ db }) => void (pages = db.exec("PRAGMA page_count")[0].values[0][0])
  const { summary } = await foldStore(files, { maxWaitMs: 0, liveRows: 400, jobs: [countPages] })
  expect(pages).toBe(pagesBefore)
  expect(summary.records).toBe(1200)
  expect(live("SELECT total(records) AS n FROM archives")[0].n + count(files.database, "calls")).toBe(1200)
})

test("a reset with no journal to apply writes no archive, even for an oversized database", async () => {
  const { files, addRows, fold } = smallStore()
  addRows(20)
  await foldStore(files, { maxWaitMs: 0, liveRows: 20 })
  let written
  const { summary } = await fold(() => void (written = namesIn(files.archives)), resetJob)
  expect([written, summary.records]).toEqual([[], 0])
})

test("many rows at once make many archives of the same size", async () => {
  const { addRows, fold, archives } = smallStore()
  addRows(20)
  await fold()
  expect(archives().map((path) => count(path, "calls"))).toEqual([3, 3, 3])
})

test("a fold that fails or is evicted leaves no archive behind", async () => {
  const { files, addRows, fold } = smallStore()
  addRows(13)
  await expect(fold(({ db }) => void db.run("nonsense"))).rejects.toThrow("syntax error")
  const evict = () =>
    rmSync(
      join(
        files.folder,
        namesIn(files.folder).find((name) => name.endsWith(".tmp")),
      ),
    )
  expect(await fold(evict)).toBeUndefined()
  expect(namesIn(files.archives)).toEqual([])
})

test("sweeps what a killed fold left, but not a file that appears after its commit", async () => {
  const { files, addRows, fold, archives, query: live } = smallStore()
  addRows(13)
  await fold()
  const named = (name) =>
    join(files.archives, `${live("SELECT id FROM identity")[0].id}-${name.padEnd(8, "0")}-0123456789ab.db`)
  writeFileSync(named("killed"), "")
  await fold(() => () => writeFileSync(named("next"), ""))
  const left = namesIn(files.archives).map((name) => join(files.archives, name))
  expect(left.toSorted()).toEqual([...archives(), named("next")].toSorted())
})

test("the database that follows a corrupt one leaves its archives alone", async () => {
  const { files, journal, addRows, fold, archives } = smallStore()
  addRows(13)
  journal.seal()
  await fold()
  const [path] = archives()
  const bytes = readFileSync(path)
  truncateSync(files.database, 10_000)
  await fold()
  await fold()
  expect(archives()).toEqual([])
  expect(readFileSync(path)).toEqual(bytes)
})
