// Config files that are damaged anywhere, or nested without end.
import { expect, test } from "bun:test"
import fc from "fast-check"
import { configLoader, PROJECT } from "../config/fixtures.ts"
import { damaged, textOf, UNSAFE } from "./arbitraries.ts"

const load = configLoader()
const FILE = `{
  // mine
  "smartQuestions": { "timeoutMs": 5000, "manualMarkers": ["[ask]"], "uiText": { "agent": "Agent" } },
  "taskGuard": { "pollMs": 50 }, "adaptiveTelemetry": { "dbPath": "~/a.db" },
}`

test("a damaged file never throws, and a feature is off only with a safe message that says so", () => {
  const insert = textOf("{", "}", ",", "/*", "//", "1e999", "null", '"__proto__":{},', '"":0,', "\\u001b")
  const property = fc.property(damaged(fc.constant(FILE), insert), (text) => {
    const { problems, off } = load({ [PROJECT]: text })
    expect(new Set(off)).toEqual(new Set(problems.flatMap(({ disables }) => disables)))
    for (const { message } of problems) expect(message).not.toMatch(UNSAFE)
  })
  expect(load({ [PROJECT]: FILE }).problems).toEqual([])
  fc.assert(property, { seed: 7, numRuns: 80 })
})

test("nesting too deep to parse is a problem like any other", () => {
  expect(load({ [PROJECT]: "[".repeat(500_000) }).off).toHaveLength(5)
})
