// Resumes a root whose provider has failed it, or moves it to the fallback model. A subagent's failure goes to its parent.
import { parseModel } from "../../port/model-name.ts"
import type { ModelRef } from "../../port/sessions.ts"
import { isDeepStrictEqual } from "../../support/builtins.ts"
import { expiringMap } from "../../support/expiring.ts"
import { DAY_MS } from "../../support/time.ts"
import type { AwayContext } from "./context.ts"
import { planRecovery } from "./recovery.ts"
import { resumeLater, SHORTEST_WAIT_MS } from "./resume.ts"
import { failureText } from "./texts.ts"

/** One call proves little: a connection may drop after the first call of every turn. */
const CALLS_THAT_END_AN_OUTAGE = 5
/** A user who sees a failure may switch away mode on and leave. An older failure is one that they have let rest. */
const RECENT_FAILURE_MS = 15 * 60_000

interface Outage {
  /** By `performance.now()`. */
  since: number
  resumes: number
  /** The tool calls of the latest turn. */
  calls: number
}

export function resumeAfterFailures(context: AwayContext): void {
  const { host, sessions, away, settings, log, sinceUserWrote, onUserWrote, isOverBudget, record, attempt, tellUser } =
    context
  const { fallbackModel = "", retryMs } = settings
  const fallback = parseModel(fallbackModel)
  const failedModels = expiringMap<ModelRef>({ max: 1000, ttlMs: DAY_MS })
  const outages = expiringMap<Outage>({ max: 1000, ttlMs: DAY_MS })
  const failedWhileOff = expiringMap<true>({ max: 1000, ttlMs: RECENT_FAILURE_MS })

  async function canUseFallback(sessionId: string): Promise<boolean> {
    if (!fallback || sinceUserWrote(sessionId).usedFallback) return false
    if (isDeepStrictEqual(failedModels.get(sessionId), fallback)) return false
    const exists = await host.model
      .exists(fallback)
      .catch((error: unknown) => log.warn("Looking up the fallback model failed", error))
    if (exists === false)
      tellUser(`awayMode.fallbackModel is "${fallbackModel}", but OpenCode has no such model. No session moves to it.`)
    return exists === true
  }

  async function recover(sessionId: string): Promise<void> {
    const { turn } = sessions.get(sessionId)
    if (turn.state !== "failed" || isOverBudget(sessionId) || sinceUserWrote(sessionId).wasAborted) return
    context.toResume.add(turn)
    const mayMove = await canUseFallback(sessionId)
    if (sessions.get(sessionId).turn !== turn) return

    const { since, resumes } = outages.get(sessionId) ?? { since: performance.now(), resumes: 0 }
    const plan = planRecovery(turn.failure, {
      resumes,
      failingForMs: performance.now() - since,
      canUseFallback: mayMove,
      retryMs,
    })
    if (plan.kind === "give-up") return record(sessionId, { action: "gave-up", reason: plan.reason })
    outages.set(sessionId, { since, resumes: plan.kind === "move" ? 0 : resumes + 1, calls: 0 })

    const { cause: reason } = turn.failure
    const text = failureText(plan.kind === "move")
    if (plan.kind === "move") {
      sinceUserWrote(sessionId).usedFallback = true
      const step = { action: "moved", reason, detail: fallbackModel } as const
      return resumeLater(context, sessionId, { text, model: fallback, step })
    }
    record(sessionId, { action: "planned-resume", reason, amount: Math.max(plan.afterMs, SHORTEST_WAIT_MS) })
    resumeLater(context, sessionId, { afterMs: plan.afterMs, text, step: { action: "resumed", reason } })
  }

  onUserWrote((rootId) => outages.delete(rootId))
  host.calls.onRequestFailed(({ sessionId, model }) => failedModels.set(sessionId, model))
  host.calls.onCall(({ sessionId }) => {
    const outage = outages.peek(sessionId)
    if (outage && ++outage.calls >= CALLS_THAT_END_AN_OUTAGE) outages.delete(sessionId)
  })
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state === "finished") outages.delete(sessionId)
    if (end.state !== "failed" || sessions.get(sessionId).parentId !== null) return
    if (away.isOn()) attempt(sessionId, () => recover(sessionId))
    else failedWhileOff.set(sessionId, true)
  })
  away.onChange((isOn) => {
    if (!isOn) return
    for (const [sessionId] of failedWhileOff) attempt(sessionId, () => recover(sessionId))
    failedWhileOff.clear()
  })
}
