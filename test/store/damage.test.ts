// Files at the database's path that are foreign, newer or corrupt.
import { expect, test } from "bun:test"
import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs"
import { isCurrent, readSummary } from "../../src/store/summary.ts"
import { query, row, tempStore } from "../features/adaptive-telemetry/fixtures.ts"

async function damaged(damage) {
  const store = tempStore()
  store.journal.append(row("folded"))
  store.journal.seal()
  await store.fold()
  expect(isCurrent(store.files, readSummary(store.files))).toBe(true)
  damage(store.files.database)
  expect(isCurrent(store.files, readSummary(store.files))).toBe(false)
  store.journal.append(row("waiting"))
  store.journal.seal()
  return { ...store, bytes: readFileSync(store.files.database) }
}

test.each([
  ["text", (path) => writeFileSync(path, "notes"), "not a companion database"],
  ["an empty file", (path) => truncateSync(path, 0), "not a companion database"],
  ["another program's database", (path) => query(path, "PRAGMA application_id = 0"), "not a companion database"],
  ["a newer schema", (path) => query(path, "PRAGMA user_version = 99"), "newer companion"],
])("never overwrites %s", async (_, damage, message) => {
  const { files, fold, bytes } = await damaged(damage)
  await expect(fold()).rejects.toThrow(message)
  expect(readFileSync(files.database)).toEqual(bytes)
  rmSync(files.database)
  expect((await fold()).summary.records).toBe(1)
})

test.each([
  ["cut short", (path) => truncateSync(path, 10_000)],
  ["cut inside its header", (path) => truncateSync(path, 80)],
  ["overwritten in the middle", (path) => writeFileSync(path, readFileSync(path).fill(0xff, 12_288, 20_480))],
])("sets aside a database that was %s", async (_, damage) => {
  const { fold, bytes, query: ask } = await damaged(damage)
  const { setAside } = await fold()
  expect(readFileSync(setAside)).toEqual(bytes)
  expect(ask("SELECT key FROM calls")).toEqual([{ key: "waiting" }])
})

test("a fold that fails changes nothing", async () => {
  const { files, fold, bytes } = await damaged((path) => truncateSync(path, 10_000))
  await expect(fold(({ db }) => void db.run("nonsense"))).rejects.toThrow("syntax error")
  expect(readFileSync(files.database)).toEqual(bytes)
  expect(readdirSync(files.folder).toSorted()).toEqual(["journal", "retention-clock.json", "summary.json"])
})
