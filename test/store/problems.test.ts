// Each thing that can be wrong with the database gives the user one message, and what was stored is still there.
import { expect, test } from "bun:test"
import { readFileSync, truncateSync, writeFileSync } from "node:fs"
import { openStore } from "../../src/store/store.ts"
import { query, row, tempStore } from "../features/adaptive-telemetry/fixtures.ts"

async function useAfter(damage) {
  const { files } = tempStore()
  // The plugin shows a text once, however often it is passed on.
  const told = new Set()
  const store = openStore(files.database, (problem) => told.add(problem))
  store.journal.append(row("before"))
  store.journal.seal()
  await store.read()
  const intact = readFileSync(files.database)
  damage(files.database)
  const damaged = readFileSync(files.database)
  for (const key of "ab") {
    expect(store.journal.append(row(key))).toBe(true)
    await store.read()
  }
  return { path: files.database, store, told: [...told], intact, damaged }
}

test.each([
  ["a foreign file", (path) => writeFileSync(path, "notes"), "is not a companion database"],
  ["a newer schema", (path) => query(path, "PRAGMA user_version = 99"), "was written by a newer companion"],
])(
  "%s is left alone, and events wait for it to be mended",
  async (_, damage, message) => {
    const { path, store, told, intact, damaged } = await useAfter(damage)
    expect(told).toEqual([expect.stringContaining(`${path} ${message}`)])
    expect(readFileSync(path)).toEqual(damaged)
    writeFileSync(path, intact)
    expect((await store.read()).summary.records).toBe(3)
  },
  30_000,
)

test("a corrupt database is kept where the message says", async () => {
  const { store, told, damaged } = await useAfter((path) => truncateSync(path, 10_000))
  expect(told).toEqual([expect.stringContaining("was corrupt")])
  expect(readFileSync(told[0].match(/kept as (.+)\.$/)[1])).toEqual(damaged)
  expect((await store.read()).summary.records).toBe(2)
}, 30_000)
