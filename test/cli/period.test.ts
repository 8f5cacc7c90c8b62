// `--since`, and totals that follow it exactly.
import { expect, test } from "bun:test"
import { rmSync } from "node:fs"
import { periodStart } from "../../src/cli/period.ts"
import { DAY_MS, HOUR_MS } from "../../src/support/time.ts"
import { AT } from "../features/adaptive-telemetry/fixtures.ts"
import { readReport } from "../report/reading.ts"
import { smallStore } from "../store/small-store.ts"

const local = (day, hour = 0, minute = 0) => new Date(2026, 2, day, hour, minute).getTime()
const NOW = local(20, 8)

test.each([
  ["12h", NOW - 12 * HOUR_MS],
  [" 1h 30m ago", NOW - 1.5 * HOUR_MS],
  ["2 Days", NOW - 2 * DAY_MS],
  ["2026-03-18", local(18)],
  ["2026-03-19 22:15", local(19, 22, 15)],
  ["2026-03-19T22:15:00Z", Date.UTC(2026, 2, 19, 22, 15)],
  ["2026-03-19T22:15+02:00", Date.UTC(2026, 2, 19, 20, 15)],
  ["7:30", local(20, 7, 30)],
  ["22:00", local(19, 22)],
  ["10 PM", local(19, 22)],
  ["12am", local(20)],
])("--since %j", (since, start) => {
  expect(periodStart({ since }, NOW)).toBe(start)
})

test.each(["12", "", "soon", "12h please", "-3h", "0h", "2026-02-30", "03/04/2026", "25:00", "13pm", "2027-01-01"])(
  "--since %j is refused",
  (since) => {
    expect(() => periodStart({ since }, NOW)).toThrow(`"${since}"`)
  },
)

test("totals start at the millisecond, also in rows that have been archived", async () => {
  const { addRows, fold, files, archives } = smallStore()
  addRows(40, AT)
  addRows(5, AT + DAY_MS)
  await fold()
  const since = (start) => readReport(files.database, { now: AT + 2 * DAY_MS, since: start })
  for (const skipped of [0, 1, 17, 39, 40])
    expect(await since(AT + skipped)).toMatchObject({ tools: [{ calls: 45 - skipped }], warnings: [] })

  rmSync(archives()[0])
  expect((await since(AT + 1)).warnings).toEqual([expect.stringContaining(archives()[0])])
})
