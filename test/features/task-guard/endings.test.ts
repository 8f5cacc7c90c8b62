// Runs that a model wrote and labelled without sight of the rules.
import { expect, test } from "bun:test"
import { diagnose } from "../../../src/features/task-guard/diagnose.ts"
import { readEndings, said, settingsWith, working } from "./fixtures.ts"

const PROBLEMS = { markup: "empty", announcement: "unfinished", signoff: "split" }

function problemOf({ steps, final }) {
  const transcript = [...steps.map(({ text, tools }) => working(text, tools)), said(final)]
  const call = { agent: "general", earlierIds: new Set(), output: final, failed: false }
  return diagnose(transcript, call, settingsWith())?.problem
}

test("no healthy ending is touched", () => {
  const healthy = readEndings("healthy")
  expect(healthy.length).toBeGreaterThanOrEqual(100)
  expect(healthy.filter(problemOf)).toEqual([])
})

test.each(Object.entries(PROBLEMS))("nine in ten endings of the kind %s are caught", (kind, problem) => {
  const broken = readEndings("broken").filter(({ fault }) => fault === kind)
  const caught = broken.filter((run) => problemOf(run) === problem)
  console.info(`${kind}: ${caught.length} of ${broken.length}`)
  expect(caught.length / broken.length).toBeGreaterThanOrEqual(0.9)
})

// These give the figures in the docs, so the rules must never be fitted to them.
test("on runs that the rules were not fitted to, none that is healthy is touched and most others are caught", () => {
  const { healthy, broken } = Object.groupBy(readEndings("held-out"), ({ fault }) => (fault ? "broken" : "healthy"))
  const caught = broken.filter(problemOf)
  console.info(`held out: ${caught.length} of ${broken.length}`)
  expect(healthy.filter(problemOf)).toEqual([])
  expect(caught.length / broken.length).toBeGreaterThanOrEqual(0.85)
})
