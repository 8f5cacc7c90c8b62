// A store as version 1 wrote it. Its files are never made again: every later version must open them whole.
import { expect, test } from "bun:test"
import { appendFileSync, cpSync } from "node:fs"
import { dirname, join } from "node:path"
import { loadSqlJs } from "../../src/store/database/database.ts"
import { readRows } from "../../src/store/export/rows.ts"
import { readReport } from "../report/reading.ts"
import { AT, row, tempStore } from "../features/adaptive-telemetry/fixtures.ts"

function sampleStore() {
  const store = tempStore()
  cpSync(join(import.meta.dir, "version-1"), dirname(store.files.database), { recursive: true })
  return store
}

test("its database, archive and half-folded journal open whole", async () => {
  const { files, fold, query } = sampleStore()
  expect(await fold()).toMatchObject({ summary: { records: 13 }, setAside: undefined })

  const exported = [...readRows(await loadSqlJs(), files)]
  expect(exported.map(({ id }) => id)).toEqual(Array.from({ length: 13 }, (_, index) => index + 1))
  expect(exported[0]).toMatchObject({ tool_name: "read", timestamp: "2026-01-02 03:04:05", duration_ms: 7 })

  const updated = { repeats: 2, confidence: 0.75, tokens_in: 45, tokens_out: 15, cost: 0.25 }
  const failure = { outcome: "exit", error_class: "nonzero_exit", exit_code: 3, confidence: 0.1 }
  expect(query("SELECT * FROM calls ORDER BY at")).toMatchObject([
    ...["k6", "k7", "k8", "k9"].map((key) => ({ key, timestamp: "2026-01-02 03:04:05" })),
    { key: "folded", ...updated },
    { key: "waiting", ...updated },
    { key: "failed", task_id: "task", tool_name: "bash", prompt_hash: "abc", ...failure },
  ])
  const question = { action: "answered", steps_json: '[{"text":"Which?","options":["A","B"],"picked":["A"]}]' }
  expect(query("SELECT * FROM questions")).toMatchObject([question, question])
  expect(query("SELECT * FROM repairs")).toMatchObject([{ child_id: "folded" }, { child_id: "waiting" }])
  expect(query("SELECT * FROM daily_steps")).toMatchObject([{ steps: 2, tokens_in: 180, tokens_out: 60, cost: 1 }])
  expect(query("SELECT * FROM counters WHERE name IN ('dropped', 'unreadable')")).toEqual([
    { name: "dropped", value: 2 },
  ])
})

test("its report is the same before and after it is migrated, and says that its sessions' states are unknown", async () => {
  const { files, fold } = sampleStore()
  const read = () => readReport(files.database, { now: AT + 60_000, since: AT - 1 })
  const before = await read()
  await fold()
  expect(await read()).toEqual(before)
  expect(before.tools).toMatchObject([
    { name: "bash", calls: 1 },
    { name: "read", calls: 12, attempts: 14 },
  ])
  expect(before).toMatchObject({
    usage: [{ cost: 1 }],
    warnings: [expect.stringContaining("Events were lost"), expect.stringContaining("older version")],
  })
  expect(before.decided).toHaveLength(4)
})

test("totals that its retention had left without rows stay in a period's report", async () => {
  const { files, query } = sampleStore()
  query("DELETE FROM calls WHERE key = 'k6'")
  query("DELETE FROM archives")
  const report = await readReport(files.database, { now: AT + 60_000, since: AT })
  expect(report.tools.find(({ name }) => name === "read").calls).toBe(12)
  expect(report.warnings).toContainEqual(expect.stringContaining("past retentionDays"))
})

test("a plugin of version 1 that still runs loses no row to the migration", async () => {
  const { files, fold, journal } = sampleStore()
  const itsSegment = join(files.journal, "my3iyfa1-80970e3c7055-000000.v1.jsonl")
  for (const round of [1, 2, 3]) {
    appendFileSync(itsSegment, `${JSON.stringify(row(`old${round}`))}\n`)
    journal.append(row(`new${round}`))
    expect((await fold()).summary.records).toBe(13 + 2 * round)
  }
})

test("once opened, it has the schema of a new database", async () => {
  const schemas = [sampleStore(), tempStore()].map(async ({ fold, query }) => {
    await fold()
    return query("SELECT name, sql FROM sqlite_schema ORDER BY name")
  })
  const [migrated, fresh] = await Promise.all(schemas)
  expect(migrated).toEqual(fresh)
})
