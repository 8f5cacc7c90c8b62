// A store as version 2 wrote it. Its files are never made again: every later version must open them whole.
import { expect, test } from "bun:test"
import { cpSync } from "node:fs"
import { dirname, join } from "node:path"
import { loadSqlJs } from "../../src/store/database/database.ts"
import { readRows } from "../../src/store/export/rows.ts"
import { AT, tempStore } from "../features/adaptive-telemetry/fixtures.ts"
import { readReport } from "../report/reading.ts"

test("its database, archive and half-folded journal open whole", async () => {
  const { files, fold, query } = tempStore()
  cpSync(join(import.meta.dir, "version-2"), dirname(files.database), { recursive: true })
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
    warnings: [],
  })
  expect(report.decided).toHaveLength(4)
})
