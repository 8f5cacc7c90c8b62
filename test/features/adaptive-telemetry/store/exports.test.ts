// When an export becomes a file, and how many such files are kept.
import { expect, test } from "bun:test"
import { readFileSync, statSync } from "node:fs"
import { basename } from "node:path"
import { deliverExport } from "../../../../src/features/adaptive-telemetry/store/exports.ts"
import { namesIn } from "../../../../src/features/adaptive-telemetry/store/files.ts"
import { tempStore } from "../fixtures.ts"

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
