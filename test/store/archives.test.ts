// Archiving, and which files a fold may sweep.
import { expect, test } from "bun:test"
import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { namesIn } from "../../src/store/files.ts"
import { AT, query, row } from "../features/adaptive-telemetry/fixtures.ts"
import { everyKindOfEvent, smallStore } from "./small-store.ts"

const count = (path, table) => query(path, `SELECT count(*) AS n FROM ${table}`)[0].n

test("past the limit, the oldest calls move until half remain, with every column and their totals", async () => {
  const { files, journal, addRows, fold, archives, query: live } = smallStore()
  addRows(10)
  await fold()
  expect(archives()).toEqual([])
  const before = live("SELECT * FROM calls ORDER BY id")

  journal.append(row("oldest", { at: AT - 1, step: undefined }))
  expect((await fold()).summary.records).toBe(11)
  expect(live("SELECT * FROM calls ORDER BY id")).toEqual(before.slice(5))
  expect(live("SELECT * FROM archives")).toMatchObject([{ records: 6, first_at: AT - 1, last_at: AT + 4 }])
  const [path] = archives()
  expect(query(path, "SELECT * FROM calls ORDER BY at")).toMatchObject([{ key: "oldest" }, ...before.slice(0, 5)])
  expect(query(path, "PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }])
  expect([statSync(path).mode & 0o777, statSync(files.archives).mode & 0o777]).toEqual([0o600, 0o700])
})

test("steps, questions, repairs and interventions are bounded too, and none is lost", async () => {
  const { files, journal, fold, archives } = smallStore()
  for (let i = 0; i < 13; i++) for (const event of everyKindOfEvent(`k${i}`, AT + i)) journal.append(event)
  await fold()
  for (const table of ["steps", "questions", "repairs", "interventions"]) {
    expect(count(files.database, table)).toBe(5)
    expect(archives().reduce((rows, path) => rows + count(path, table), 0)).toBe(8)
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
  expect([summary.records, liveAfterReplay]).toEqual([48, 5])
})

test("no archive is larger than the live table may be", async () => {
  const { addRows, fold, archives } = smallStore()
  addRows(32)
  await fold()
  expect(archives().map((path) => count(path, "calls"))).toEqual([10, 10, 7])
})

test("a fold that fails or is evicted leaves no archive behind", async () => {
  const { files, addRows, fold } = smallStore()
  addRows(11)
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
  addRows(11)
  await fold()
  const named = (name) => join(files.archives, `${live("SELECT id FROM identity")[0].id}-${name}-0123456789ab.db`)
  writeFileSync(named("killed"), "")
  await fold(() => () => writeFileSync(named("next"), ""))
  const left = namesIn(files.archives).map((name) => join(files.archives, name))
  expect(left.toSorted()).toEqual([...archives(), named("next")].toSorted())
})

test("the database that follows a corrupt one leaves its archives alone", async () => {
  const { files, journal, addRows, fold, archives } = smallStore()
  addRows(11)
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
