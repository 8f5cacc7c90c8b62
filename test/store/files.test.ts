// Where a store's files go.
import { expect, test } from "bun:test"
import { lstatSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { storeFiles } from "../../src/store/files.ts"
import { fold } from "../../src/store/fold/fold.ts"
import { Journal } from "../../src/store/journal/journal.ts"
import { query, row, tempFolder } from "../features/adaptive-telemetry/fixtures.ts"

test("links at dbPath stay links, and their target gets the rows", async () => {
  const folder = tempFolder()
  const link = join(folder, "link.db")
  symlinkSync("another-link.db", link)
  symlinkSync("target.db", join(folder, "another-link.db"))
  new Journal(storeFiles(link), () => {}).append(row("a"))
  await fold(storeFiles(link), { maxWaitMs: 0 })

  expect(lstatSync(link).isSymbolicLink()).toBe(true)
  expect(query(join(folder, "target.db"), "SELECT key FROM calls")).toEqual([{ key: "a" }])
})
