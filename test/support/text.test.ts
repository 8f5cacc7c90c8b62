import { expect, test } from "bun:test"
import fc from "fast-check"
import { describeError, terminalSafe } from "../../src/support/text.ts"

test.each([
  ["\x1b[31mred\x1b[0m", "red"],
  ["\x1b]0;title\x07text", "text"],
  ["\x1b[31mred\x07flag", "redflag"],
  ["\x1b]8;;file:///a\x1b\\link\x1b]8;;\x1b\\\x1b(B", "link"],
  ["\x1b]never closed", "never closed"],
  ["a\r\nb\tc", "a b c"],
  ["abc\u202edef\u2066", "abcdef"],
  ["推荐 Önerilen 👩‍💻", "推荐 Önerilen 👩‍💻"],
])("terminalSafe(%j)", (text, safe) => expect(terminalSafe(text)).toBe(safe))

test("no control character survives", () => {
  const text = fc.string({ unit: fc.constantFrom(..."\x1b\x9b\x07\0\n\u2028\u202e[];0ma") })
  const property = fc.property(text, (input) => /^[[\];0ma ]*$/.test(terminalSafe(input)))
  expect(fc.check(property, { seed: 7, numRuns: 1000 }).counterexample).toBeNull()
})

test("describeError follows causes and copes with anything thrown", () => {
  const cycle = new Error("again")
  cycle.cause = cycle
  const thrown = [
    new Error("outer", { cause: new Error("inner") }),
    cycle,
    { message: "plain" },
    { code: 1n },
    undefined,
  ]
  expect(thrown.map(describeError)).toEqual(["outer: inner", "again", "plain", "{ code: 1n }", "undefined"])
})
