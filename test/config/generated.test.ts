import { expect, test } from "bun:test"
import { readFileSync } from "node:fs"
import shipped from "../../companion.schema.json"
import { jsonSchema } from "../../scripts/json-schema.ts"
import { withReferenceTables } from "../../scripts/reference-tables.ts"
import { SETTINGS } from "../../src/config/schema.ts"

const manual = readFileSync(new URL("../../docs/configuration.md", import.meta.url), "utf8")

test("companion.schema.json is current (else: npm run generate)", () => {
  expect(shipped).toEqual(jsonSchema())
})

test("the reference tables are current (else: npm run generate)", () => {
  expect(manual).toBe(withReferenceTables(manual))
})

test("the manual has a row for every setting", () => {
  expect([...SETTINGS.keys()].filter((key) => !manual.includes(`| \`${key.split(".").at(-1)}\` |`))).toEqual([])
})
