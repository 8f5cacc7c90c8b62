// What the parts of away mode share.
import type { FeatureContext, InterventionStep } from "../../core/index.ts"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import type { AwayModeSettings } from "./settings.ts"
import { createWaits } from "./waits.ts"

/** What has happened in a session tree since a person last wrote in it. */
interface Tally {
  cost: number
  refusals: number
  hangs: number
  wasReminded: boolean
  hasMoved: boolean
  /** Set from a failure of the provider until it works again. */
  outage?: { since: number; resumes: number }
}

export type AwayContext = ReturnType<typeof createAwayContext>

export function createAwayContext(feature: FeatureContext<AwayModeSettings>) {
  const { host, sessions, activity, settings, log } = feature
  const tallies = expiringMap<Tally>({ max: 1000, ttlMs: WEEK_MS })
  const rootOf = (sessionId: string) => sessions.treeOf(sessionId).root.id
  const waits = createWaits(feature, rootOf)

  host.sessions.onHumanMessage(({ sessionId, metadata }) => {
    // A plugin marks its prompts with metadata, which a person cannot type.
    if (Object.keys(metadata).length > 0) return
    tallies.delete(sessionId)
    waits.restart(sessionId)
  })

  function tallyOf(sessionId: string): Tally {
    const rootId = rootOf(sessionId)
    const tally = tallies.get(rootId) ?? { cost: 0, refusals: 0, hangs: 0, wasReminded: false, hasMoved: false }
    tallies.set(rootId, tally)
    return tally
  }

  const record = (sessionId: string, step: InterventionStep) =>
    activity.emit({ type: "intervention", sessionId, ...step })

  /** Runs a step that needs the host. If the host fails it, the report says so. */
  async function attempt(sessionId: string, step: () => Promise<void>): Promise<void> {
    try {
      await step()
    } catch (error) {
      log.warn(`Away mode could not act in session ${sessionId}`, error)
      record(sessionId, { action: "gave-up", reason: "host-error" })
    }
  }

  const isOverBudget = (sessionId: string) =>
    settings.maxCost !== undefined && tallyOf(sessionId).cost >= settings.maxCost

  return { ...feature, waits, tallyOf, isOverBudget, record, attempt }
}
