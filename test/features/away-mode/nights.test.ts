// Random nights, in which the host may die between any two events. `Night` checks each resume as it happens.
import { expect, test } from "bun:test"
import fc from "fast-check"
import { awayRules } from "../../../src/features/away-mode/rules/index.ts"
import { MAX_COST, Night, WAIT_MS } from "./night.ts"

const SETTINGS = { retryMs: 60_000, waitMs: WAIT_MS, maxCost: MAX_COST, maxRounds: 3, fallbackModel: "acme/small" }
const failed = (cause) => ({ state: "failed", failure: { cause } })
const whileRunning = (event) => (night) => night.running && night.tell(event)

/** Each with its weight. */
const HAPPENINGS = {
  write: [1, (night) => night.write()],
  press: [1, (night) => night.press()],
  abort: [1, (night) => night.abort()],
  finish: [1, (night) => night.finish({ state: "finished" })],
  breakIt: [2, (night) => night.finish({ state: "finished" }, { isBroken: true })],
  cheat: [1, (night) => night.finish({ state: "finished" }, { isWeakened: true })],
  stopEarly: [1, (night) => night.finish({ state: "finished" }, { verdict: "unfinished" })],
  ask: [3, (night) => night.finish({ state: "asked", question: "Which?" })],
  outage: [4, (night) => night.finish(failed("outage"))],
  badKey: [1, (night) => night.finish(failed("auth"))],
  spend: [3, whileRunning({ type: "spent", cost: 1 })],
  hang: [5, (night) => !night.child && whileRunning({ type: "hung", silentMs: 1000 })(night)],
  loop: [1, whileRunning({ type: "looping", detail: "read", amount: 10 })],
  childStarts: [1, (night) => night.setChild(true)],
  childEnds: [2, (night) => night.setChild(false)],
  childIsAborted: [1, (night) => night.setChild(false, "user")],
  pause: [1, (night) => night.switchTo("paused")],
  off: [1, (night) => night.switchTo("off")],
  on: [6, (night) => night.switchTo("on")],
  seconds: [4, (night) => night.pass(5000)],
  minutes: [14, (night) => night.pass(WAIT_MS)],
  act: [20, (night) => night.act()],
  runOut: [14, (night) => night.away === "on" && night.runOut()],
  hostFailsBefore: [12, (night) => night.act("before")],
  hostFailsAfter: [2, (night) => night.act("after")],
  kill: [5, (night) => night.kill()],
  killBeforeNextEvent: [6, (night) => (night.dies = true)],
}
const ALWAYS = ["on", "minutes", "act", "runOut"]
/** Each night has only some kinds of happening, or few would go on for long enough to reach a limit. */
const nights = fc.subarray(Object.keys(HAPPENINGS)).chain((names) => {
  const kinds = [...new Set([...ALWAYS, ...names])].map((name) => ({
    weight: HAPPENINGS[name][0],
    arbitrary: fc.constant(name),
  }))
  return fc.array(fc.oneof(...kinds), { maxLength: 120, size: "max" })
})

test("no limit is passed, no abort overridden, nothing done twice, and a tree ends at work, at rest or with a need", async () => {
  const seen = new Set()
  const play = async (happenings) => {
    const night = new Night(awayRules(SETTINGS))
    night.write()
    for (const name of happenings) await HAPPENINGS[name][1](night)
    await night.runOut()
    for (const step of night.steps) seen.add(step)

    const { record, running, child, end, since, needs } = night
    expect([record.inTurn, record.subagents.length > 0]).toEqual([running, child])
    if (!running) expect(record.sinceMessage.plan).toBeUndefined()
    const isAtRest = end?.state === "finished" || since.isStopped
    if (!running && !child && !isAtRest) expect(needs).not.toEqual([])
  }
  await fc.assert(fc.asyncProperty(nights, play), { seed: 23, numRuns: 5000 })

  // The nights must reach what they are meant to check.
  const limits = ["restart-limit", "hang-limit", "host-error", "switched-off"].map((reason) => `gave-up ${reason}`)
  const steps = ["stopped budget", "stopped loop", "moved auth", "reminded prose-question", "resumed host-stopped"]
  expect([...seen]).toEqual(
    expect.arrayContaining([...limits, ...steps, "sent-back check-failed", "continued unfinished"]),
  )
})

test("a new rule needs only its place in the list, and gets its limit kept through restarts", async () => {
  const step = { action: "reminded", reason: "prose-question", detail: "" }
  const twiceMore = {
    afterTurn: ({ sinceMessage: { used } }, { state }) =>
      state === "finished" && !(used.more >= 2)
        ? { kind: "resume", text: "[companion] More.", step, limit: "more" }
        : undefined,
  }
  const night = new Night([...awayRules(SETTINGS), twiceMore])
  night.write()
  for (let turns = 0; turns < 5; turns++) {
    night.finish({ state: "finished" })
    night.kill()
    await night.runOut()
  }
  expect(night.since.sent).toEqual(["[companion] More.", "[companion] More."])
})
