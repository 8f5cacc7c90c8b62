// A store as version 3 wrote it. Its files are never made again: every later version must open them whole.
import { expect, test } from "bun:test"
import { cpSync } from "node:fs"
import { dirname, join } from "node:path"
import { loadSqlJs } from "../../src/store/database/database.ts"
import { readRows } from "../../src/store/export/rows.ts"
import { AT, tempStore } from "../features/adaptive-telemetry/fixtures.ts"
import { readReport } from "../report/reading.ts"

test("its database, archive and half-folded journal open whole", async () => {
  const { files, fold, query } = tempStore()
  cpSync(join(import.meta.dir, "version-3"), dirname(files.database), { recursive: true })
  expect(await fold()).toMatchObject({ summary: { records: 12 }, setAside: undefined })
  expect([...readRows(await loadSqlJs(), files)]).toHaveLength(12)
  expect(query("SELECT * FROM counters WHERE name = 'unreadable'")).toEqual([])

  expect(await readReport(files.database, { now: AT + 1000, since: AT })).toMatchObject({
    sessions: [{ id: "s", state: "waiting", reason: expect.stringContaining("refused 1 permission (edit)"), cost: 1 }],
    interventions: [
      { sessionId: "waiting", session: { id: "s" }, action: "refused", reason: "unanswered", detail: "edit" },
      { sessionId: "s", action: "deferred", detail: "Is waiting right?", questionId: "waiting?" },
      { sessionId: "folded", action: "stopped", reason: "hung", amount: 1_800_000 },
      { sessionId: "s", action: "deferred", detail: "Is folded right?", questionId: "folded?" },
    ],
    decided: { length: 4 },
    // Its journal counts a dropped event.
    warnings: [expect.stringContaining("Events were lost")],
  })
})
