// What V2's own requests cost: titles, compactions and one-off generations. No event tells a plugin of their usage, so it
// is what a session's running total has gained beyond its steps.
import type { FinishedStep } from "../../port/calls.ts"
import { after, type Cancel } from "../../support/timers.ts"
import { inFlight } from "../in-flight.ts"
import { countTokens } from "../usage.ts"
import type { V2 } from "./runtime.ts"
import { readSession } from "./transcript.ts"

type Usage = Pick<FinishedStep, "tokensIn" | "tokensOut" | "cost">

/** A step's usage is announced in the session's total first, and as the step's own a moment later. */
const STEP_END_DELAY_MS = 1000

const combine = (a: Usage, b: Usage, sign: 1 | -1): Usage => ({
  tokensIn: a.tokensIn + sign * b.tokensIn,
  tokensOut: a.tokensOut + sign * b.tokensOut,
  cost: a.cost + sign * b.cost,
})

/** Returns the function that must hear of each ordinary step. */
export function watchSideRequests(v2: V2, report: (step: FinishedStep) => void): (step: FinishedStep) => void {
  /** The part of each session's total that has been reported, or that it had before the plugin saw it. */
  const reported = inFlight<Usage>()
  /** Of each session's latest such request. */
  const authors = inFlight<Pick<FinishedStep, "agent" | "model">>()
  /** New totals, each waiting for the end of a step that may explain it. */
  const pending = new Map<string, { id: string; total: Usage; cancel: Cancel }>()

  function reportRest(sessionId: string): void {
    const update = pending.get(sessionId)
    if (!update) return
    update.cancel()
    pending.delete(sessionId)
    const [before, author] = [reported.get(sessionId), authors.get(sessionId)]
    if (!before || !author) return void reported.set(sessionId, update.total)
    const { tokensIn, tokensOut, cost } = combine(update.total, before, -1)
    if (tokensIn < 0 || tokensOut < 0 || tokensIn + tokensOut === 0) return
    reported.set(sessionId, update.total)
    report({ id: update.id, sessionId, ...author, tokensIn, tokensOut, cost: Math.max(0, cost) })
  }

  for (const agent of ["title", "compaction", "generate"] as const) {
    v2.sessionHook(agent, async ({ sessionID, model }) => {
      if (!reported.has(sessionID)) {
        const { tokens, cost } = await readSession(v2, sessionID)
        if (!reported.has(sessionID)) reported.set(sessionID, { ...countTokens(tokens), cost })
      }
      authors.set(sessionID, { agent, model: { provider: model.providerID, id: model.id } })
    })
  }

  v2.onEvent("session.created", ({ data }) => reported.set(data.sessionID, { tokensIn: 0, tokensOut: 0, cost: 0 }))
  v2.onEvent("session.usage.updated", ({ id, data: { sessionID, tokens, cost } }) => {
    pending.get(sessionID)?.cancel()
    const cancel = after(v2.shutdown, STEP_END_DELAY_MS, () => reportRest(sessionID))
    pending.set(sessionID, { id, total: { ...countTokens(tokens), cost }, cancel })
  })
  // `opencode run` exits before the timer would fire.
  v2.onEvent("session.execution.succeeded", ({ data }) => reportRest(data.sessionID))

  return (step) => {
    const before = reported.get(step.sessionId)
    if (before) reported.set(step.sessionId, combine(before, step, 1))
    reportRest(step.sessionId)
  }
}
