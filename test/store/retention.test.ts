// What `retentionDays` drops, and what it never does.
import { afterEach, expect, setSystemTime, test } from "bun:test"
import { existsSync } from "node:fs"
import { openStore } from "../../src/store/store.ts"
import { ACTOR, AT, row, stateEvent } from "../features/adaptive-telemetry/fixtures.ts"
import { readReport } from "../report/reading.ts"
import { everyKindOfEvent, smallStore } from "./small-store.ts"

const DAY = 86_400_000

afterEach(() => setSystemTime())

test("drops old rows and decisions, and keeps their totals", async () => {
  const { journal, fold, query } = smallStore({ retentionDays: 7 })
  setSystemTime(AT + 7 * DAY)
  for (const event of [...everyKindOfEvent("old", AT - 1), ...everyKindOfEvent("new", AT)]) journal.append(event)
  expect((await fold()).summary.records).toBe(2)
  for (const table of [
    "calls",
    "steps",
    "questions",
    "repairs",
    "states",
    "changed_files",
    "loop_calls",
    "provider_errors",
    "interventions",
  ]) {
    expect(query(`SELECT at FROM ${table}`)).toEqual([{ at: AT }])
  }
  expect(query("SELECT steps FROM daily_steps")).toEqual([{ steps: 2 }])
  expect(query("SELECT count FROM daily_activity")).toEqual(Array.from({ length: 4 }, () => ({ count: 2 })))
})

test("a session that stays keeps the cost of its subagents that expire, and a period that reaches back says so", async () => {
  const { journal, fold, files } = smallStore({ retentionDays: 1 })
  const now = AT + 2 * DAY
  setSystemTime(now)
  for (const [session, parent] of [
    ["child", "root"],
    ["grandchild", "child"],
  ]) {
    journal.append({ type: "session", at: AT, session, parent, title: "" })
    journal.append({ type: "step", at: AT, session, step: "t", ...ACTOR, tokensIn: 1, tokensOut: 1, cost: 20 })
  }
  journal.append(stateEvent("root", "finished", now))
  await fold()
  await fold()
  expect(await readReport(files.database, { now, since: AT - 1 })).toMatchObject({
    sessions: [{ cost: 40 }],
    usage: [{ cost: 40 }],
    warnings: [expect.stringContaining("past retentionDays")],
  })
})

test("drops an archive only when all of it has expired", async () => {
  const { addRows, fold, archives } = smallStore({ retentionDays: 1 })
  setSystemTime(AT)
  addRows(25)
  await fold()
  const paths = archives()
  setSystemTime(AT + DAY + 15)
  await fold()
  expect(paths.map((path) => existsSync(path))).toEqual([false, true])
  expect(archives()).toEqual([paths[1]])
})

test.each([
  [0, 1],
  [30, 0],
])("a store opened with retentionDays %d keeps %d of one ancient row", async (retentionDays, rows) => {
  const { files, query } = smallStore()
  const store = openStore(files.database, () => {}, { retentionDays })
  store.journal.append(row("a", { at: 0 }))
  expect((await store.read()).summary.records).toBe(1)
  expect(query("SELECT * FROM calls")).toHaveLength(rows)
})
