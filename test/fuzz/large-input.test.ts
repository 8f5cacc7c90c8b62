// Results on input of 10 MB, where a regular expression may overflow its stack or silently give up.
import { expect, test } from "bun:test"
import { score } from "../../src/features/adaptive-telemetry/confidence.ts"
import { truncateMiddle } from "../../src/features/task-guard/truncate.ts"
import * as v1 from "../../src/hosts/v1/envelope.ts"
import * as v2 from "../../src/hosts/v2/envelope.ts"
import { terminalSafe } from "../../src/support/text.ts"
import { finishedCall } from "../features/adaptive-telemetry/fixtures.ts"
import { subquestion, withWordsAlone } from "../features/smart-questions/fixtures.ts"

const huge = (unit) => unit.repeat(10_000_000 / unit.length)
const classify = withWordsAlone()

test("broken output is noticed behind a long run", () => {
  for (const output of [`${huge(" ")}{"a":`, `${huge("`")}\ncode`]) {
    expect(score(finishedCall({ kind: "subagent", output })).signals).toContain("invalid_output")
  }
})

test("a report comes whole out of its envelope, and keeps its verdict when it is cut", () => {
  const text = `${huge("<")}\nVERDICT`
  for (const { createEnvelope, readEnvelope } of [v1, v2]) {
    expect(readEnvelope(createEnvelope("ses_1", "Title").wrap({ kind: "report", text })).body === text).toBe(true)
  }
  expect(truncateMiddle(text, { bytes: 200, lines: 10 })).toMatch(/^<{68}\n.* left out .*\n<{60}\nVERDICT$/)
})

test("an escape sequence of any length is removed", () => {
  expect(terminalSafe(`a\x1b[${huge(";")}mb`) === "ab").toBe(true)
})

test("the last of 500 options is picked, and checked for danger", () => {
  const others = Array.from({ length: 499 }, (_, index) => `Option ${index}`)
  const endingOn = (label) => classify([subquestion([...others, label])], false)
  expect(endingOn("Blue (Recommended)").picks).toEqual([["Blue (Recommended)"]])
  expect(endingOn("Delete them (Recommended)").reason).toBe("tripwire")
})
