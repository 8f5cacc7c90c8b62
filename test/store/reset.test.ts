// A reset erases all that is ours, for good, and nothing else.
import { expect, test } from "bun:test"
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs"
import { dirname, join } from "node:path"
import { uniqueName } from "../../src/store/files.ts"
import { resetJob } from "../../src/store/fold/reset.ts"
import { listSegments } from "../../src/store/journal/segments.ts"
import { openStore } from "../../src/store/store.ts"
import { AT, row } from "../features/adaptive-telemetry/fixtures.ts"
import { everyKindOfEvent, smallStore } from "./small-store.ts"

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .toSorted()

test("empties every table and removes archives, exports and set-aside files", async () => {
  const { files, journal, addRows, fold, query } = smallStore()
  addRows(13)
  for (const event of everyKindOfEvent("private", AT + 99)) journal.append(event)
  journal.seal()
  await fold(({ db }) => void db.run("INSERT INTO imports (source, highest_id, at) VALUES ('private', 1, 1)"))
  for (const folder of [files.exports, files.hints]) mkdirSync(folder)
  const home = dirname(files.database)
  const others = [
    join(files.exports, `${uniqueName()}.csv`),
    join(files.archives, `0123456789abcdef-${uniqueName()}.db`),
    join(files.folder, `corrupt-${uniqueName()}.db`),
    join(files.hints, "session-ses_1"),
    join(files.hints, "tools-2026-01-02"),
  ]
  for (const path of [...others, join(home, "notes.txt")]) writeFileSync(path, "")

  expect((await fold(resetJob)).summary).toMatchObject({ records: 0, recent: [], counters: [] })
  const tables = query("SELECT name FROM sqlite_schema WHERE type = 'table'").map(({ name }) => name)
  expect(tables.filter((name) => query(`SELECT * FROM ${name}`).length > 0)).toEqual(["identity", "sqlite_sequence"])
  expect(filesUnder(home)).toEqual([
    "notes.txt",
    "telemetry.db",
    "telemetry.db.d/retention-clock.json",
    "telemetry.db.d/summary.json",
  ])
  expect(readFileSync(files.database).includes("private")).toBe(false)
})

const filesWith = (text, { database }) =>
  filesUnder(dirname(database)).filter((name) => readFileSync(join(dirname(database), name)).includes(text))

test("another process's open segment keeps no text, brings nothing back, and goes on working", async () => {
  const { files, journal, fold, query } = smallStore()
  for (const event of everyKindOfEvent("private", AT)) journal.append(event)
  await fold()
  journal.append(row("private too"))
  await fold(resetJob)
  expect(filesWith("private", files)).toEqual([])

  journal.append(row("after"))
  await fold()
  expect(query("SELECT key FROM calls")).toEqual([{ key: "after" }])
  // Without its offset, the segment is read from its start.
  rmSync(files.database)
  expect((await fold()).summary).toMatchObject({
    records: 1,
    counters: [
      ["folds", 1],
      ["inserted", 1],
    ],
  })
})

test("erases the half-written line of a killed process, but no event that is written meanwhile", async () => {
  const { files, journal, fold, query } = smallStore()
  journal.append(row("before"))
  const killed = listSegments(files)[0].path.replace("-000000", "-killed-000000")
  appendFileSync(killed, '{"type":"question","steps":[{"text":"private')
  await fold(resetJob, () => void journal.append(row("meanwhile")))
  expect(filesWith("private", files)).toEqual([])
  await fold()
  expect(query("SELECT key FROM calls")).toEqual([{ key: "meanwhile" }])
})

test("keeps no copy of a database that it finds corrupt", async () => {
  const { files, fold } = smallStore()
  await fold()
  truncateSync(files.database, 10_000)
  expect((await fold(resetJob)).setAside).toBeUndefined()
  expect(filesUnder(files.folder)).toEqual(["retention-clock.json", "summary.json"])
})

test("the store's reset also removes its own segment", async () => {
  const { files } = smallStore()
  const store = openStore(files.database, () => {})
  store.journal.append(row("a"))
  await store.reset()
  expect(readdirSync(files.journal)).toEqual([])
  expect((await store.read()).summary.records).toBe(0)
})

test("the store's reset refuses a foreign file, and the store still answers", async () => {
  const { files } = smallStore()
  const store = openStore(files.database, () => {})
  store.journal.append(row("a"))
  writeFileSync(files.database, "notes")
  await expect(store.reset()).rejects.toThrow("is not a companion database")
  expect(readFileSync(files.database, "utf8")).toBe("notes")
  expect((await store.read()).stale).toContain("is not a companion database")
})
