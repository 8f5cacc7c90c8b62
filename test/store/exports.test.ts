// The store's export: its rows, when it becomes a file, and how many such files are kept.
import { expect, test } from "bun:test"
import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs"
import { basename } from "node:path"
import { deliverExport } from "../../src/store/export/deliver.ts"
import { namesIn } from "../../src/store/files.ts"
import { openStore } from "../../src/store/store.ts"
import { tempStore } from "../features/adaptive-telemetry/fixtures.ts"
import { smallStore } from "./small-store.ts"

const deliver = (files, rows) => deliverExport(files, "csv", rows, (lines) => lines)
const FORTY_KB = "é".repeat(20 * 1024)

test("40 KB is returned as text, and one more byte as a private file", () => {
  const { files } = tempStore()
  expect(deliver(files, [FORTY_KB])).toEqual({ text: FORTY_KB })
  expect(namesIn(files.exports)).toEqual([])
  const { path, rows } = deliver(files, [FORTY_KB, "x"])
  expect([readFileSync(path, "utf8"), rows, statSync(path).mode & 0o777]).toEqual([`${FORTY_KB}x`, 2, 0o600])
})

test("a file of many chunks holds every row", () => {
  const lines = Array.from({ length: 100_000 }, (_, index) => `${index}\n`)
  const { path, rows } = deliver(tempStore().files, lines)
  expect([readFileSync(path, "utf8"), rows]).toEqual([lines.join(""), lines.length])
})

test("five files are kept, the latest among them", () => {
  const { files } = tempStore()
  const paths = Array.from({ length: 7 }, () => deliver(files, [FORTY_KB, "x"]).path)
  expect(namesIn(files.exports)).toHaveLength(5)
  expect(namesIn(files.exports)).toContain(basename(paths.at(-1)))
})

test("an export that fails halfway leaves no file", () => {
  const { files } = tempStore()
  const rows = (function* () {
    yield FORTY_KB.repeat(20)
    throw new Error("unreadable")
  })()
  expect(() => deliver(files, rows)).toThrow("unreadable")
  expect(namesIn(files.exports)).toEqual([])
})

async function archivedStore() {
  const small = smallStore()
  small.addRows(13)
  await small.fold()
  return { ...small, store: openStore(small.files.database, () => {}) }
}

test("exports archived, live and journalled rows, oldest first, and a limit keeps the newest", async () => {
  const { store, addRows } = await archivedStore()
  addRows(1)
  const { text } = await store.export({ format: "json", limit: 12 })
  expect(JSON.parse(text).map(({ id }) => id)).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14])
  addRows(986)
  const { path, rows } = await store.export({ format: "csv" })
  expect([rows, readFileSync(path, "utf8").trimEnd().split("\r\n").length]).toEqual([1000, 1001])
}, 30_000)

test.each([
  ["is gone", (path) => rmSync(path)],
  ["is cut short", (path) => truncateSync(path, 5000)],
  ["holds text", (path) => writeFileSync(path, "notes")],
])(
  "an archive that %s is named, and the totals still answer",
  async (_, damage) => {
    const { store, archives } = await archivedStore()
    const [path] = archives()
    damage(path)
    await expect(store.export({ format: "json" })).rejects.toThrow(`The archive ${path} cannot be read`)
    expect((await store.read()).summary.records).toBe(13)
  },
  30_000,
)
