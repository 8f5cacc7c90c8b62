import { expect, test } from "bun:test"
import fc from "fast-check"
import { parseHandoff } from "../../../src/features/smart-questions/handoff.ts"
import { FIELDS, handoffText, withBlock } from "./handoffs.ts"

const PARSED = { id: "h1", forbidden: true }
const LINES = Object.entries(FIELDS).map((field) => field.join("="))
const SEEDED = { seed: 1, numRuns: 300 }

test.each(Object.keys(FIELDS))("%s is required, and cannot be empty", (key) => {
  expect(parseHandoff(handoffText({ [key]: undefined }))).toBeUndefined()
  expect(parseHandoff(handoffText({ [key]: " " }))).toBeUndefined()
})

test.each([{ source: "Guardian" }, { action: "question" }, { kind: "other" }, { auto_select: "FORBIDDEN" }])(
  "%j is not exact",
  (field) => {
    expect(parseHandoff(handoffText(field))).toBeUndefined()
  },
)

test("the header has a line of its own, and version 1", () => {
  expect(parseHandoff(handoffText().replace(":v1]", ":v2]"))).toBeUndefined()
  expect(parseHandoff(handoffText().replace("[OPENCODE", "See [OPENCODE"))).toBeUndefined()
})

test("a block that Guardian quotes does not override its own", () => {
  expect(parseHandoff(`${handoffText({ auto_select: "allowed" })}\n\n${handoffText()}`)).toEqual(PARSED)
})

test("order, the case of keys, line endings, unknown keys and earlier duplicates make no difference", () => {
  const fields = fc.record({
    kind: fc.constantFrom("clarification", "choice", "approval"),
    auto_select: fc.constantFrom("allowed", "forbidden"),
    handoff_id: fc.string({ unit: "grapheme" }).map((middle) => `a=${middle}z`),
  })
  const spelled = fields.chain((chosen) => {
    const entries = Object.entries({ ...FIELDS, ...chosen })
    const lines = fc
      .shuffledSubarray(entries, { minLength: entries.length })
      .chain((order) =>
        fc.tuple(...order.map(([key, value]) => fc.mixedCase(fc.constant(key)).map((k) => `${k}=${value}`))),
      )
    return fc.tuple(fc.constant(chosen), lines)
  })
  const noise = fc.array(
    fc
      .tuple(fc.constantFrom(...Object.keys(FIELDS), "other", "__proto__"), fc.string())
      .map((entry) => entry.join("=")),
  )

  fc.assert(
    fc.property(spelled, noise, fc.constantFrom("\n", "\r\n"), ([chosen, lines], earlier, newline) => {
      const text = withBlock([...earlier, ...lines, "note=x", "no field"]).replaceAll("\n", newline)
      expect(parseHandoff(text)).toEqual({ id: chosen.handoff_id, forbidden: chosen.auto_select === "forbidden" })
    }),
    SEEDED,
  )
})

test("a blank line ends the block", () => {
  fc.assert(
    fc.property(fc.nat(LINES.length), fc.constantFrom("", "\r", " \t"), fc.string(), (at, blank, rest) => {
      const text = withBlock([...LINES.toSpliced(at, 0, blank), "auto_select=allowed", rest])
      expect(parseHandoff(text)).toEqual(at === LINES.length ? PARSED : undefined)
    }),
    SEEDED,
  )
})

test("fields are nothing without the header, whatever precedes them", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (before) => {
      expect(parseHandoff([before, ...LINES].join("\n"))).toBeUndefined()
      expect(parseHandoff(`${before}\n${handoffText()}`)).toEqual(PARSED)
    }),
    SEEDED,
  )
})

test("megabytes of near misses are parsed", () => {
  const noise = ["[OPENCODE_HANDOFF:v1]\n", "[OPENCODE_", " ", "=", "kind=x\n"].map((piece) => piece.repeat(100_000))
  expect(parseHandoff(`${noise.join("")}${handoffText()}`)).toEqual(PARSED)
}, 60_000)
