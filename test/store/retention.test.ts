// What `retentionDays` drops, and what it never does.
import { afterEach, expect, setSystemTime, test } from "bun:test"
import { existsSync, rmSync, utimesSync, writeFileSync } from "node:fs"
import { fold as foldStore } from "../../src/store/fold/fold.ts"
import { openStore } from "../../src/store/store.ts"
import { ACTOR, AT, row, stateEvent } from "../features/adaptive-telemetry/fixtures.ts"
import { readReport } from "../report/reading.ts"
import { fakeClock } from "./fake-clock.ts"
import { everyKindOfEvent, smallStore } from "./small-store.ts"

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR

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

test("the expired rows of an oversized database are dropped, and none reaches an archive", async () => {
  const { files, addRows, fold, archives, query } = smallStore({ retentionDays: 7 })
  setSystemTime(AT + 7 * DAY + 8)
  addRows(20)
  await foldStore(files, { maxWaitMs: 0, liveRows: 20 })
  await fold()
  expect(archives()).toEqual([])
  expect(query("SELECT count(*) AS n, min(at) AS at FROM calls")).toEqual([{ n: 12, at: AT + 8 }])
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
  const clock = fakeClock(AT)
  addRows(16)
  await fold()
  const paths = archives()
  clock.pass(DAY + 4)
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

test.each([
  ["a tool reads it", (store) => store.read()],
  ["it is only open", (store) => store.catchUp("overdue")],
])("a store with nothing new drops expired rows when %s", async (_, use) => {
  const { files, journal, fold, query } = smallStore()
  journal.append(row("old", { at: Date.now() - 30 * DAY, step: undefined }))
  journal.append(row("new", { at: Date.now(), step: undefined }))
  await fold()
  const store = openStore(files.database, () => {}, { retentionDays: 7 })
  await use(store)
  await use(store)
  expect(query("SELECT key FROM calls")).toEqual([{ key: "new" }])
  expect(query("SELECT value FROM counters WHERE name = 'folds'")).toEqual([{ value: 2 }])
})

/** Rows of the last seven days, the oldest of which has an hour left. */
function storeOfAWeek() {
  const store = smallStore({ retentionDays: 7 })
  const clock = fakeClock(Date.now())
  const add = (key, age = 0) => store.journal.append(row(key, { at: Date.now() - age, step: undefined }))
  add("oldest", 7 * DAY - HOUR)
  add("newest")
  async function keys() {
    await store.fold()
    return store.query("SELECT key FROM calls ORDER BY id").map(({ key }) => key)
  }
  return { ...store, clock, add, keys }
}

test.each([400 * DAY, 8 * DAY, 2 * HOUR])(
  "a clock that is %d ms ahead costs no row, however long it stays so",
  async (ms) => {
    const { clock, add, keys } = storeOfAWeek()
    await keys()
    clock.jump(ms)
    add("under the wrong clock")
    expect(await keys()).toHaveLength(3)
    clock.restart(10 * MINUTE)
    expect(await keys()).toHaveLength(3)
    // Set again and again, and to other times.
    for (const again of [2 * DAY, 2 * HOUR, -2 * HOUR, 2 * HOUR, -2 * HOUR, -2 * DAY]) {
      clock.jump(again)
      expect(await keys()).toHaveLength(3)
    }
    clock.pass(6 * DAY)
    expect(await keys()).toEqual(["newest", "under the wrong clock"])
    clock.jump(-ms)
    expect(await keys()).toEqual(["newest", "under the wrong clock"])
  },
)

test.each([
  ["has never been folded", () => {}],
  ["an older plugin has folded", async ({ fold, files }) => rmSync((await fold()) && files.clock)],
  [
    "has lost its record of the clock in a power cut",
    async ({ files, clock, fold }) => (clock.jump(400 * DAY), await fold(), writeFileSync(files.clock, "")),
  ],
  ["a command folds first", ({ files, clock }) => (clock.jump(400 * DAY), foldStore(files, { maxWaitMs: 0 }))],
])("a wrong clock costs no row of a store that %s", async (_, prepare) => {
  const store = storeOfAWeek()
  await prepare(store)
  store.clock.jump(400 * DAY)
  // A real change of the clock dates the files too.
  if (existsSync(store.files.clock)) utimesSync(store.files.database, new Date(), new Date())
  expect(await store.keys()).toContain("newest")
})

test("rows from a time when the clock was behind are kept once it is right again", async () => {
  const { clock, add, keys } = storeOfAWeek()
  await keys()
  clock.jump(-400 * DAY)
  add("under the wrong clock")
  await keys()
  clock.jump(400 * DAY)
  expect(await keys()).toEqual(["oldest", "newest", "under the wrong clock"])
})

test.each([
  ["stays on", 7, (clock) => clock.pass(DAY)],
  ["is off at night", 7, async (clock, use) => (clock.pass(8 * HOUR), await use(), clock.restart(16 * HOUR))],
  [
    "is a new container twice a day",
    8,
    async (clock, use) => (clock.restart(15 * MINUTE), await use(), clock.restart(DAY - 15 * MINUTE)),
  ],
  ["is a new container each day", 8, (clock) => clock.restart(DAY)],
])("on a machine that %s, a row is kept for %d whole days", async (_, days, nextDay) => {
  const { clock, keys } = storeOfAWeek()
  let day = 0
  for (; (await keys()).includes("newest") && day < 20; day++) await nextDay(clock, keys)
  expect(day - 1).toBe(days)
})

test("a clock that is wrong from a restart on costs at most the last day of a row's life, and only a day later", async () => {
  const { clock, add, keys } = storeOfAWeek()
  add("has two days left", 5 * DAY - HOUR)
  await keys()
  clock.restart(400 * DAY)
  expect(await keys()).toHaveLength(3)
  clock.pass(DAY)
  expect(await keys()).toEqual(["newest", "has two days left"])
})
