import { expect, test } from "bun:test"
import { toJsonSchema } from "@valibot/to-json-schema"
import * as v from "valibot"
import { parametersOf } from "../../../src/features/adaptive-telemetry/tools/parameters.ts"

test("each kind of argument is described as valibot's own converter describes it", () => {
  const args = {
    text: v.string(),
    share: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    name: v.optional(v.pipe(v.string(), v.maxLength(128))),
    flag: v.optional(v.pipe(v.boolean(), v.description("A flag")), false),
    format: v.optional(v.picklist(["json", "csv"]), "json"),
    limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 20),
  }
  const { properties, required } = toJsonSchema(v.strictObject(args))
  expect(parametersOf(args)).toStrictEqual({ properties, required })
})

test.each([
  ["array", v.array(v.string())],
  ["nullable", v.nullable(v.string())],
  ["regex", v.optional(v.pipe(v.string(), v.regex(/a/)))],
])("%s is refused, and not described wrongly", (type, schema) => {
  expect(() => parametersOf({ schema })).toThrow(`"${type}"`)
})
