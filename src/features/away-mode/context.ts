// What the parts of away mode that watch prompts and calls share.
import type { FeatureContext, InterventionStep } from "../../core/index.ts"
import type { AwayModeSettings } from "./settings.ts"
import { createWaits } from "./waits.ts"

export type AwayContext = ReturnType<typeof createAwayContext>

export function createAwayContext(feature: FeatureContext<AwayModeSettings>) {
  const report = (sessionId: string, step: InterventionStep) =>
    feature.activity.emit({ type: "intervention", sessionId, ...step })

  function hostFailed(sessionId: string, error: unknown): void {
    feature.log.warn(`Away mode could not act in session ${sessionId}`, error)
    report(sessionId, { action: "gave-up", reason: "host-error" })
  }

  /** Runs a step that needs the host. If the host fails it, the report says so. */
  const attempt = (sessionId: string, step: () => Promise<void>) =>
    void step().catch((error: unknown) => hostFailed(sessionId, error))

  /** A subagent's parent is told why it was stopped, unless that would wake an aborted one. */
  function reasonForParent(sessionId: string, reason: string) {
    const { parentId } = feature.sessions.get(sessionId)
    return parentId && feature.sessions.get(parentId).turn.state !== "aborted" ? reason : undefined
  }

  return { ...feature, waits: createWaits(feature, hostFailed), report, attempt, reasonForParent }
}
