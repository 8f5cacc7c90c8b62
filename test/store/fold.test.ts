// What each event does to the rows and their totals.
import { expect, test } from "bun:test"
import fc from "fast-check"
import { ACTOR, AT, row, tempStore } from "../features/adaptive-telemetry/fixtures.ts"

const step = { type: "step", at: AT, session: "s", step: "t", ...ACTOR, tokensIn: 90, tokensOut: 30, cost: 0.75 }
const repeat = (key) => ({ type: "repeat", at: AT, key, session: "s", step: "t" })
const abandon = (key) => ({ type: "abandon", at: AT, key })

test.each([0, 1, 3])("shares a step evenly when it arrives after %d of its calls", async (position) => {
  const { journal, fold, query } = tempStore()
  for (const event of [...[row("a"), row("b"), repeat("b")].toSpliced(position, 0, step), step]) {
    journal.append(event)
    await fold()
  }
  const share = { tokens_in: 30, tokens_out: 10, cost: 0.25 }
  expect(query("SELECT * FROM calls")).toMatchObject([share, { ...share, repeats: 2 }])
  expect(query("SELECT * FROM daily_steps")).toEqual([
    { day: "2026-01-02", ...ACTOR, steps: 1, tokens_in: 90, tokens_out: 30, cost: 0.75 },
  ])
})

test("abandonment costs 0.10, once, and only above 0.65", async () => {
  const { journal, fold, query } = tempStore()
  const rows = [row("a"), row("b", { confidence: 0.65 }), row("c", { confidence: 0.7 })]
  for (const event of [...rows, ...[..."aabc"].map(abandon)]) journal.append(event)
  expect((await fold()).summary.bands).toEqual({ high: 1, medium: 2, low: 0 })
  expect(query("SELECT confidence, signal_json FROM calls")).toEqual([
    { confidence: 0.75, signal_json: '{"success":true,"abandoned":true}' },
    { confidence: 0.65, signal_json: '{"success":true}' },
    { confidence: 0.6, signal_json: '{"success":true,"abandoned":true}' },
  ])
})

test("totals outlive their rows, and an event for a row that is gone does nothing", async () => {
  const { journal, fold, query } = tempStore()
  journal.append(row("a"))
  await fold(({ db }) => void db.run("DELETE FROM calls"))
  journal.append(repeat("a"))
  journal.append(abandon("a"))
  await fold()
  expect(query("SELECT * FROM daily_calls")).toMatchObject([{ records: 1, calls: 1, confidence_sum: 0.85 }])
})

test("counts each timed row in one duration bucket", async () => {
  const { journal, fold, query } = tempStore()
  for (const durationMs of [0, 5, 6, 300_001, undefined]) journal.append(row(journal.newKey(), { durationMs }))
  await fold()
  expect(query("SELECT * FROM daily_calls")).toMatchObject([
    { records: 5, duration_sum: 300_012, ms_5: 2, ms_10: 1, ms_25: 0, ms_300000: 0, ms_more: 1 },
  ])
})

test("the rollups equal the rows, whatever the events and wherever the folds fall", async () => {
  const key = fc.constantFrom(..."abcdef")
  const changes = fc.record({ tool: fc.constantFrom("read", "'; --"), confidence: fc.constantFrom(0.1, 0.7, 0.85) })
  const call = fc.tuple(key, changes).map((parts) => row(...parts))
  const events = fc.array(fc.oneof(call, key.map(repeat), key.map(abandon), fc.constant("fold")), { minLength: 12 })
  const property = fc.asyncProperty(events, async (sequence) => {
    const { journal, fold, query } = tempStore()
    for (const event of [...sequence, "fold"]) await (event === "fold" ? fold() : journal.append(event))
    const totals = (table, sums) => query(`SELECT tool_name, ${sums} FROM ${table} GROUP BY 1`).map(Object.values)
    expect(totals("daily_calls", "sum(records), sum(calls), round(sum(confidence_sum), 2), sum(high)")).toEqual(
      totals("calls", "count(*), sum(repeats), round(sum(confidence), 2), sum(confidence >= 0.7)"),
    )
    const shared = "sum(records), round(sum(confidence_sum), 2), sum(high), sum(medium), sum(low)"
    expect(totals("all_time_calls", shared)).toEqual(totals("daily_calls", shared))
    expect(query("PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }])
  })
  await fc.assert(property, { seed: 1, numRuns: 8 })
}, 30_000)
