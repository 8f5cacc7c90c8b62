// A store as version 4 wrote it. Its files are never made again: every later version must open them whole.
import { expect, test } from "bun:test"
import { cpSync } from "node:fs"
import { dirname, join } from "node:path"
import { DAY_MS } from "../../src/support/time.ts"
import { AT, tempStore } from "../features/adaptive-telemetry/fixtures.ts"
import { readReport } from "../report/reading.ts"

test("its needs and deferred questions open whole, and stay until they are dismissed", async () => {
  const { files, fold, query, journal } = tempStore()
  cpSync(join(import.meta.dir, "version-4"), dirname(files.database), { recursive: true })
  expect(await fold()).toMatchObject({ setAside: undefined })
  expect(query("SELECT * FROM counters WHERE name = 'unreadable'")).toEqual([])
  const refusals = [{ permission: "bash", subject: null, rule: null }]
  expect(await readReport(files.database, { now: AT + 1000 })).toMatchObject({
    total: { needYou: 2, cost: 2 },
    sessions: [
      { id: "folded", outcome: "done", check: { status: "passed" }, summary: "", files: [], refusals },
      { id: "waiting", outcome: "failing", reason: expect.stringContaining('It said: "It fails."'), refusals },
    ],
    interventions: { length: 4 },
  })

  // The new version lists the needs of "waiting" anew, and knows nothing of its earlier question.
  const process = { pid: 1, scope: "elsewhere" }
  journal.append({ type: "needs", at: AT + 10, session: "waiting", process, kinds: [], undecided: [] })
  journal.append({ type: "dismissed", at: AT + 10, session: "folded" })
  expect(await readReport(files.database, { now: AT + 30 * DAY_MS })).toMatchObject({
    total: { needYou: 1, cost: 0 },
    undecided: [{ sessionId: "waiting", steps: [{ text: "Is waiting right?" }] }],
  })
})
