import { expect, test } from "bun:test"
import * as v from "valibot"
import { parametersOf } from "../../../src/features/adaptive-telemetry/tools/parameters.ts"

test("an argument is described by its type, its choices and its range, and an unlisted one not at all", () => {
  const args = {
    text: v.string(),
    share: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    name: v.optional(v.pipe(v.string(), v.maxLength(128))),
    flag: v.optional(v.pipe(v.boolean(), v.description("A flag")), false),
    format: v.optional(v.picklist(["json", "csv"]), "json"),
    limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 20),
  }
  expect(parametersOf({ ...args, hidden: v.string() }, ["hidden"])).toStrictEqual({
    properties: {
      text: { type: "string" },
      share: { type: "number", minimum: 0, maximum: 1 },
      name: { type: "string" },
      flag: { type: "boolean" },
      format: { type: "string", enum: ["json", "csv"] },
      limit: { type: "integer" },
    },
    required: ["text", "share"],
  })
})

test.each([
  ["array", v.array(v.string())],
  ["nullable", v.nullable(v.string())],
])("%s is refused, and not described wrongly", (type, schema) => {
  expect(() => parametersOf({ schema })).toThrow(`"${type}"`)
})
