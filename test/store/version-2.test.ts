// A store as version 2 wrote it. Its files are never made again: every later version must open them whole.
import { expect, test } from "bun:test"
import { appendFileSync, cpSync, readdirSync } from "node:fs"
import { dirname, join } from "node:path"
import { loadSqlJs } from "../../src/store/database/database.ts"
import { readRows } from "../../src/store/export/rows.ts"
import { AT, interventionEvent, row, tempStore } from "../features/adaptive-telemetry/fixtures.ts"
import { readReport } from "../report/reading.ts"

function sampleStore() {
  const store = tempStore()
  cpSync(join(import.meta.dir, "version-2"), dirname(store.files.database), { recursive: true })
  return store
}

test("its database, archive and half-folded journal open whole", async () => {
  const { files, fold, query } = sampleStore()
  expect(await fold()).toMatchObject({ summary: { records: 12 }, setAside: undefined })
  expect([...readRows(await loadSqlJs(), files)]).toHaveLength(12)
  expect(query("SELECT * FROM counters WHERE name = 'unreadable'")).toEqual([])
  expect(query("SELECT wrote_at FROM sessions WHERE session_id = 's'")).toEqual([{ wrote_at: AT + 200 }])

  const report = await readReport(files.database, { now: AT + 1000, since: AT })
  const reason = 'Needs your answer in the subagent "A child": Which?'
  expect(report).toMatchObject({
    sessions: [{ id: "s", title: "Title of s", state: "waiting", reason, cost: 1, filesChanged: 2 }],
    hours: { waitedMs: { question: 900 } },
    loops: [{ count: 2, cost: 0.5 }],
    models: [{ calls: 12, attempts: 14, providerErrors: 2 }],
    // Its journal counts a dropped event.
    warnings: [expect.stringContaining("Events were lost")],
  })
  expect(report.decided).toHaveLength(4)
})

test("its report is the same before and after it is migrated, and its schema is then that of a new database", async () => {
  const [migrated, fresh] = [sampleStore(), tempStore()]
  const read = () => readReport(migrated.files.database, { now: AT + 1000, since: AT })
  const before = await read()
  await migrated.fold()
  await fresh.fold()
  expect(await read()).toEqual(before)
  const schema = "SELECT name, sql FROM sqlite_schema ORDER BY name"
  expect(migrated.query(schema)).toEqual(fresh.query(schema))
})

test("a plugin of version 2 that still runs loses no row, and is offered no event that it would discard", async () => {
  const { files, fold, journal, query } = sampleStore()
  const itsSegment = "my5whqe7-8f47eb496d96-000000.v2.jsonl"
  for (const round of [1, 2, 3]) {
    appendFileSync(join(files.journal, itsSegment), `${JSON.stringify(row(`old${round}`))}\n`)
    journal.append(interventionEvent("s", "resumed", "outage", AT + round))
    expect(readdirSync(files.journal).filter((name) => /\.v[12]\.jsonl$/.test(name))).toEqual([itsSegment])
    expect((await fold()).summary.records).toBe(12 + round)
    expect(query("SELECT * FROM interventions")).toHaveLength(round)
  }
})
