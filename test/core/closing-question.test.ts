import { expect, test } from "bun:test"
import { closingQuestion } from "../../src/core/sessions/closing-question.ts"
import { counts, mistakes, readLabelled } from "../labelled.ts"

const judge = (set) =>
  mistakes(
    readLabelled(import.meta.dir, "prose-questions", set),
    ({ asks }) => asks,
    ({ text }) => closingQuestion(text) !== undefined,
  )

test("a reply that waits for an answer is told from one that only reports", () => {
  expect(judge("fitted")).toEqual({ missed: [], caught: [] })
})

test("on replies that the rule was not fitted to, it makes the mistakes that the docs state", () => {
  expect(counts(judge("held-out"))).toEqual({ missed: 2, caught: 1 })
})

test.each([
  "Which database should I use?\n\n### Option A\nPostgres\n\n### Option B\nSQLite",
  "If you want me to drop the table, please confirm.",
  "Should I delete the old tables? They are large. Nothing reads them. A backup exists. It is a day old.",
])("%j waits", (reply) => {
  expect(closingQuestion(reply)).toBeDefined()
})

test("the question comes back as it was written, without what is around it", () => {
  expect(closingQuestion('It builds. Shall I rename `a.ts` to "b. C"?\n\n- Yes\n- No')).toBe(
    'Shall I rename `a.ts` to "b. C"?',
  )
})
