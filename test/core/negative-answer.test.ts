import { expect, test } from "bun:test"
import { withNegativeAnswerAsOk } from "../../src/core/negative-answer.ts"
import { counts, mistakes, readLabelled } from "../labelled.ts"
import { finishedCall } from "../features/adaptive-telemetry/fixtures.ts"

const isOk = ({ command, output = "", exitCode = 1 }) =>
  withNegativeAnswerAsOk(finishedCall({ outcome: "exit", exitCode, args: { command }, output })).outcome === "ok"
const judge = (set) => mistakes(readLabelled(import.meta.dir, "exit-one", set), ({ answer }) => answer, isOk)

test("exit code 1 is no failure where it means no, unless an earlier command may have given it", () => {
  expect(judge("fitted")).toMatchObject({
    missed: [{ command: expect.stringMatching(/^npm run build &&/) }],
    caught: [],
  })
})

test("on commands that the rule was not fitted to, it makes the mistakes that the docs state", () => {
  expect(counts(judge("held-out"))).toEqual({ missed: 0, caught: 1 })
})

test("any other exit code is a failure, and so is a line that cannot be parsed", () => {
  expect(isOk({ command: "grep a b", exitCode: 2 })).toBe(false)
  for (const command of ["", "echo ${", "make ${}", "'", "a\\"]) expect(isOk({ command })).toBe(false)
})
