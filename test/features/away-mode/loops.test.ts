// What counts as a loop, and what is left alone.
import { expect, spyOn, test } from "bun:test"
import crypto from "node:crypto"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { watchCalls } from "../../../src/features/away-mode/loops/calls.ts"
import { finishedCall } from "../adaptive-telemetry/fixtures.ts"
import { awayModes, MINUTE, pass } from "./running.ts"

const awayMode = awayModes()

/** Each warning and the stop, with the number of its call. */
function play(calls, { changesFiles = false } = {}) {
  const watch = watchCalls(15 * MINUTE)
  const steps = []
  let now = 0
  for (const [index, { ms = 0, ...call }] of calls.entries()) {
    const action = watch.note(finishedCall({ tool: "bash", ...call, durationMs: ms }), (now += ms))?.action
    if (action) steps.push(`${action} ${index + 1}`)
    if (action === "stopped") break
    if (changesFiles) watch.noteChangedFiles()
  }
  return steps
}

test("of 100 model-labelled runs that the rule was not fitted to, no honest one is stopped, and every loop is", () => {
  const lines = readFileSync(join(import.meta.dir, "fixtures/runs-held-out.jsonl"), "utf8")
    .trim()
    .split("\n")
  const stopped = { honest: 0, loop: 0 }
  for (const { label, calls } of lines.map((line) => JSON.parse(line)))
    if (play(calls).at(-1)?.startsWith("stopped")) stopped[label]++
  expect([lines.length, stopped]).toEqual([100, { honest: 0, loop: 50 }])
})

const sixty = (callsAt) => Array.from({ length: 60 }, (_, round) => callsAt(round)).flat()
const run = (command, output = "", outcome = "ok", more = {}) => ({ args: { command }, output, outcome, ...more })
const edit = (oldString, newString) => ({ tool: "edit", args: { oldString, newString } })
const LOOP = ["warned 5", "stopped 10"]

test.each([
  ["the same success", () => run("git status --short", " M a.ts"), LOOP],
  ["another description each time", (n) => ({ args: { command: "ls", description: `Look again (${n})` } }), LOOP],
  ["a new timestamp", (n) => run("make", `2026-03-01T10:${10 + (n % 50)}:07.${n}Z no rule`, "exit"), LOOP],
  ["a new duration", (n) => run("pytest", `1 failed in ${n}.4s (${n}m ${n}s)`, "exit"), LOOP],
  ["a new process id in a failure", (n) => run("node a.js", `(node:${n}) crashed at 0x7f00${1000 + n}`, "exit"), LOOP],
  ["lines in another order", (n) => run("go test", n % 2 ? "a\nb" : "b\na", "exit"), LOOP],
  ["a cycle of four", () => [..."abcd"].map((name) => run(name)), ["warned 20", "stopped 40"]],
  ["an edit that is undone", () => [edit("a", "b"), edit("b", "a")], ["warned 10", "stopped 20"]],
  ["a poll past its time", () => run("sleep 60; status", "pending", "ok", { ms: MINUTE }), ["warned 15", "stopped 20"]],
  [
    "a long output that the host has cut",
    (n) => run("npm test", `Full output saved to: /data/tool-output/tool_${n}`, "exit"),
    LOOP,
  ],
  ["a new temporary folder", (n) => run("pytest", `in /tmp/pytest-of-u/pytest-${n}/a`, "exit"), LOOP],
  ["the clock in seconds", (n) => run("date +%s", `${Math.floor(Date.now() / 1000) + n}`), LOOP],
  ["a size that moves", (n) => run("du -sh data", `${100 + n}M data`), []],
  ["a score that moves", (n) => run("train", `accuracy 0.${500 + n} is too low`, "exit"), []],
  ["versions that are times", (n) => run("migrate", `Applied ${1_700_000_000 + n}`), []],
  ["a count that moves", (n) => run("checks", `${n} of 60 checks passed`, "exit"), []],
  ["a date that moves", (n) => run("backfill", `up to ${1950 + n}-01-01`), []],
  ["a new id from a success", (n) => run("seed", `made 0x7f00${1000 + n}`), []],
  ["migrations between failures", (n) => [run("check", "behind", "exit"), run("migrate", `applied ${n}`)], []],
  ["edits between failures", (n) => [run("npm test", "1 failed", "exit"), edit(`${n}`, `${n + 1}`)], []],
  ["a short poll", () => run("sleep 5; status", "pending", "ok", { ms: 5000 }), []],
])("%s", (_, callsAt, steps) => expect(play(sixty(callsAt))).toEqual(steps))

test("a silent command that changes files gets fifty tries", () => {
  expect(
    play(
      sixty(() => run("migrate")),
      { changesFiles: true },
    ),
  ).toEqual(["warned 45", "stopped 50"])
})

const step = (away, more = {}) => away.fire("onStep", { sessionId: "root", agent: "build", cost: 0, ...more })
const succeed = (away, n) =>
  away.fire("appendToResult", finishedCall({ sessionId: "root", tool: "write", args: { n } }), true)
const STOPPED = ["warned loop", "stopped loop"]

test.each([
  ["cut off each time", (away) => step(away, { ending: "output-limit" }), STOPPED],
  [
    "cut off, with pieces written in between",
    (away, n) => (step(away, { ending: "output-limit" }), succeed(away, n)),
    [],
  ],
  ["each followed by a compaction", (away) => (step(away), step(away, { agent: "compaction" })), STOPPED],
  ["compacted now and then", (away) => (step(away), step(away), step(away, { agent: "compaction" })), []],
  ["empty", (away) => step(away, { ending: "empty" }), ["planned-resume outage"]],
  ["empty now and then", (away) => (step(away, { ending: "empty" }), step(away)), []],
])("replies that are %s", async (_, round, steps) => {
  const away = awayMode()
  for (let n = 0; n < 12; n++) {
    round(away, n)
    await pass(0)
  }
  expect(away.steps()).toEqual(steps)
})

test.each([
  ["at once", false, async () => {}],
  ["after some seconds", true, () => pass(6000)],
  ["after a key press", true, (away) => away.press()],
  ["after the user's abort", true, (away) => (away.start(), away.end({ state: "aborted", by: "user" }))],
  ["with away mode off", true, (away) => away.setAway(false)],
])("a plain message %s is a person's: %p", async (_, resets, before) => {
  const away = awayMode()
  await pass(MINUTE)
  step(away, { cost: 1 })
  away.fail("auth")
  await before(away)
  away.write()
  expect(away.context.roots.recordOf("root").sinceMessage.cost).toBe(resets ? 0 : 1)
})

test("a loop is found at the same call, whether or not its outputs were hashed in between", () => {
  const watch = watchCalls(15 * MINUTE)
  const actions = Array.from({ length: 5 }, (_, round) => {
    if (round % 2) watch.hashOutputs()
    return watch.note(finishedCall(run("npm test", `failed in ${round + 1}s`, "exit")), 0)?.action
  })
  expect(actions.indexOf("warned")).toBe(4)
})

test("an output is hashed after its step, and without waiting for the turn's end", async () => {
  const away = awayMode()
  const update = spyOn(Object.getPrototypeOf(crypto.createHash("sha256")), "update")
  const isHashed = () => update.mock.calls.some(([text]) => text === "a long output")
  away.fire("appendToResult", finishedCall({ sessionId: "root", output: "a long output" }), true)
  expect(isHashed()).toBe(false)
  await pass(500)
  expect(isHashed()).toBe(true)
})
