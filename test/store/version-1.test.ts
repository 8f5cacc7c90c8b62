// A store as version 1 wrote it. Its files are never made again: every later version must open them whole.
import { expect, test } from "bun:test"
import { cpSync } from "node:fs"
import { dirname, join } from "node:path"
import { loadSqlJs } from "../../src/store/database/database.ts"
import { readRows } from "../../src/store/export/rows.ts"
import { tempStore } from "../features/adaptive-telemetry/fixtures.ts"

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

test("once opened, it has the schema of a new database", async () => {
  const schemas = [sampleStore(), tempStore()].map(async ({ fold, query }) => {
    await fold()
    return query("SELECT name, sql FROM sqlite_schema ORDER BY name")
  })
  const [migrated, fresh] = await Promise.all(schemas)
  expect(migrated).toEqual(fresh)
})
