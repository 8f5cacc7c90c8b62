// Which of the steps that were taken since a person last wrote in a root still bear on its state.
import type { InterventionFacts, SessionFacts } from "./facts.ts"

/** A step is recorded just before or just after the state that goes with it. An older one belongs to another turn. */
const BEFORE_STATE_MS = 60_000

interface StandingSteps {
  /** We stopped it, and have not resumed it. */
  stop: InterventionFacts | undefined
  /** The resume that was planned last, or why there will be none. */
  next: InterventionFacts | undefined
  /** In the root or in a subagent. */
  refusals: InterventionFacts[]
  /** A reminder answers nothing, so the question in prose that led to it is still open. */
  reminder: InterventionFacts | undefined
}

export function standingSteps({
  id,
  since,
  interventions,
}: Pick<SessionFacts, "id" | "since" | "interventions">): StandingSteps {
  const own = interventions.filter(({ sessionId, at }) => sessionId === id && at >= since - BEFORE_STATE_MS)
  const latest = own.slice(own.findLastIndex(({ action }) => action === "resumed" || action === "moved") + 1)
  // The budget is the whole tree's, and stays spent until a person writes.
  const overBudget = interventions.findLast(({ action, reason }) => action === "stopped" && reason === "budget")
  const last = latest.at(-1)
  return {
    stop: overBudget ?? latest.findLast(({ action }) => action === "stopped"),
    next:
      last?.action === "planned-resume"
        ? last
        : (overBudget ?? latest.findLast(({ action, reason }) => action === "gave-up" && reason !== "refusal-limit")),
    refusals: interventions.filter(({ action }) => action === "refused"),
    reminder: interventions.findLast(({ action }) => action === "reminded"),
  }
}
