import { expect, test } from "bun:test"
import fc from "fast-check"
import { SETTINGS } from "../../src/config/schema.ts"
import { terminalSafe } from "../../src/support/text.ts"
import { configLoader, PROJECT } from "./fixtures.ts"

const load = configLoader()
const runs = { seed: 7, numRuns: 100 }

const spellings = [
  (key) => key,
  (key) => key.toUpperCase(),
  (key) => key.replace(/[A-Z]/g, "_$&").toLowerCase(),
  (key) => key.replace(/[A-Z]/g, "-$&"),
]

test("the way a file is saved and its keys are spelt changes nothing", () => {
  const settings = fc.record({
    smartQuestions: fc.record({ timeoutMs: fc.nat(), excludeAgents: fc.array(fc.stringMatching(/^[a-zé推/*]+$/)) }),
    taskGuard: fc.record({ enabled: fc.boolean(), minReportChars: fc.nat() }),
  })
  const style = fc.record({
    spell: fc.constantFrom(...spellings),
    start: fc.constantFrom("", "\ufeff", "/* mine */"),
    lineEnd: fc.constantFrom("\n", "\r\n", " // why\n"),
    comma: fc.constantFrom("", ","),
  })
  const property = fc.property(settings, style, (wanted, { spell, start, lineEnd, comma }) => {
    const text = JSON.stringify(wanted, null, "\t")
      .replace(/"(\w+)":/g, (_, key) => `"${spell(key)}":`)
      .replace(/\n\t*}/g, `${comma}$&`)
      .replaceAll("\n", lineEnd)
    expect(load({ [PROJECT]: start + text })).toMatchObject({ problems: [], config: wanted })
  })
  fc.assert(property, runs)
})

test("any value for any setting is either taken or reported in one safe line", () => {
  const values = fc.oneof(fc.jsonValue(), fc.nat(), fc.string({ unit: "binary" }))
  // A project's check is neither: it is kept as a suggestion.
  const keys = [...SETTINGS.keys()].filter((key) => key !== "awayMode.check")
  const property = fc.property(fc.constantFrom(...keys), values, (key, value) => {
    const content = key.split(".").reduceRight((inner, name) => ({ [name]: inner }), value)
    const { problems, origins } = load({ [PROJECT]: content })
    expect(problems.length).toBe(origins[key].layer === "project" ? 0 : 1)
    for (const { message } of problems) expect(message).toBe(terminalSafe(message))
  })
  fc.assert(property, runs)
})

test("no cut-off file leaves a feature on", () => {
  const text = '{ "taskGuard": { "pollMs": 5 }, "smartQuestions": false }'
  for (let end = 1; end < text.length; end++) expect(load({ [PROJECT]: text.slice(0, end) }).off).toHaveLength(5)
})
