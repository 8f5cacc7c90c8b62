import { expect, test } from "bun:test"
import { isFailing } from "../../src/report/failing.ts"
import { table } from "../../src/report/table.ts"
import { describeReason } from "../../src/report/words.ts"
import { fromStoredReason, toStoredReason } from "../../src/store/stored-reason.ts"

test("a table's columns line up whatever script its names are in", () => {
  const rows = ["read", "读取文件", "cafe\u0301", "🔧 fix"].map((name) => [name, name, "1"])
  const widths = table(["Tool", "Model", ">Calls"], rows, 80).map(({ text }) => Bun.stringWidth(text))
  expect(widths).toEqual(Array(5).fill(25))
})

test.each([
  [2, 2, false],
  [3, 1, true],
  [10, 3, false],
  [100, 31, true],
])("%d calls with %d failures are failing: %p", (attempts, failedAttempts, expected) => {
  expect(isFailing({ attempts, failedAttempts })).toBe(expected)
})

test("a reason comes back from the store whole, whatever its detail holds", () => {
  const why = { code: "duplicate-label", detail: "Option A: money: yes" }
  const reason = toStoredReason(why)
  expect(fromStoredReason(reason)).toEqual(why)
  expect(describeReason({ reason, why })).toBe("two options have one label (Option A: money: yes)")
})
