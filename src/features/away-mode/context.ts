// What the parts of away mode share.
import { type FeatureContext, type InterventionStep, onUserMessage, type Session } from "../../core/index.ts"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import type { AwayModeSettings } from "./settings.ts"
import { createWaits } from "./waits.ts"

/** What has happened in a session tree since a person last wrote in it. */
interface SinceUserWrote {
  cost: number
  refusals: number
  hangs: number
  wasReminded?: true
  usedFallback?: true
  /** The user aborted part of the tree, and another part may yet bring the root to a new end. */
  wasAborted?: true
}

export type AwayContext = ReturnType<typeof createAwayContext>

export function createAwayContext(feature: FeatureContext<AwayModeSettings>) {
  const { host, sessions, activity, away, settings, log, shutdown } = feature
  const byRoot = expiringMap<SinceUserWrote>({ max: 1000, ttlMs: WEEK_MS })
  const rootOf = (sessionId: string) => sessions.treeOf(sessionId).root.id

  function sinceUserWrote(sessionId: string): SinceUserWrote {
    const rootId = rootOf(sessionId)
    const found = byRoot.get(rootId) ?? { cost: 0, refusals: 0, hangs: 0 }
    byRoot.set(rootId, found)
    return found
  }

  /** The ended turns for which a resume is being planned, waited for or started. */
  const toResume = new WeakSet<Session["turn"]>()
  /** The ended turns that another process has gone on from. This one gets no event for that. */
  const resumedElsewhere = new WeakSet<Session["turn"]>()

  function record(sessionId: string, step: InterventionStep): void {
    if (step.action === "gave-up") toResume.delete(sessions.get(sessionId).turn)
    activity.emit({ type: "intervention", sessionId, ...step })
  }

  function hostFailed(sessionId: string, error: unknown): void {
    log.warn(`Away mode could not act in session ${sessionId}`, error)
    record(sessionId, { action: "gave-up", reason: "host-error" })
  }

  /** Runs a step that needs the host. If the host fails it, the report says so. */
  const attempt = (sessionId: string, step: () => Promise<void>) =>
    void step().catch((error: unknown) => hostFailed(sessionId, error))

  const onUserWrote = (listener: (rootId: string) => void) => onUserMessage(host.sessions, listener)

  const isOverBudget = (sessionId: string) =>
    settings.maxCost !== undefined && sinceUserWrote(sessionId).cost >= settings.maxCost

  const willResume = ({ id, turn }: Session) =>
    toResume.has(turn) && away.isOn() && !shutdown.aborted && !isOverBudget(id) && !sinceUserWrote(id).wasAborted
  away.provideResumes((root) => willResume(root) || resumedElsewhere.has(root.turn))

  const waits = createWaits(feature, rootOf, hostFailed)
  onUserWrote((rootId) => {
    byRoot.delete(rootId)
    waits.restart(rootId)
  })
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state !== "aborted" || end.by !== "user") return
    const { root, descendants } = sessions.treeOf(sessionId)
    // A lone root needs no mark: nothing resumes an aborted turn, and its next one is the user's doing.
    const isLoneRoot = sessionId === root.id && descendants.length === 0
    if (!isLoneRoot && root.turn.state !== "running") sinceUserWrote(sessionId).wasAborted = true
  })

  return { ...feature, waits, toResume, resumedElsewhere, sinceUserWrote, onUserWrote, isOverBudget, record, attempt }
}
