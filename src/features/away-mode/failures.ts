// Resumes a root whose provider has failed it, or moves it to the fallback model. A subagent's failure goes to its parent.
import { isDeepStrictEqual } from "node:util"
import type { Failure } from "../../port/events.ts"
import { parseModel } from "../../port/model-name.ts"
import type { ModelRef } from "../../port/sessions.ts"
import { expiringMap } from "../../support/expiring.ts"
import { DAY_MS } from "../../support/time.ts"
import type { AwayContext } from "./context.ts"
import { planRecovery } from "./recovery.ts"
import { resumeLater, SHORTEST_WAIT_MS } from "./resume.ts"
import { failureText } from "./texts.ts"

export function resumeAfterFailures(context: AwayContext): void {
  const { host, sessions, away, settings, tallyOf, isOverBudget, record, attempt, tellUser } = context
  const { fallbackModel = "", retryMs } = settings
  const fallback = parseModel(fallbackModel)
  const failedModels = expiringMap<ModelRef>({ max: 1000, ttlMs: DAY_MS })
  const isRoot = (sessionId: string) => sessions.get(sessionId).parentId === null

  async function canMove(sessionId: string): Promise<boolean> {
    if (!fallback || tallyOf(sessionId).hasMoved || isDeepStrictEqual(failedModels.get(sessionId), fallback))
      return false
    if (await host.model.exists(fallback)) return true
    tellUser(`awayMode.fallbackModel is "${fallbackModel}", but OpenCode has no such model. No session moves to it.`)
    return false
  }

  async function recover(sessionId: string, failure: Failure): Promise<void> {
    const { turn } = sessions.get(sessionId)
    const mayMove = await canMove(sessionId)
    if (sessions.get(sessionId).turn !== turn) return

    const tally = tallyOf(sessionId)
    const outage = (tally.outage ??= { since: Date.now(), resumes: 0 })
    const failingForMs = Date.now() - outage.since
    const plan = planRecovery(failure, { resumes: outage.resumes, failingForMs, canMove: mayMove, retryMs })
    if (plan.kind === "give-up") return record(sessionId, { action: "gave-up", reason: plan.reason })

    const { cause: reason } = failure
    const text = failureText(plan.kind === "move")
    if (plan.kind === "move") {
      tally.hasMoved = true
      outage.resumes = 0
      const step = { action: "moved", reason, detail: fallbackModel } as const
      return resumeLater(context, sessionId, { text, model: fallback, step })
    }
    outage.resumes++
    record(sessionId, { action: "planned-resume", reason, amount: Math.max(plan.afterMs, SHORTEST_WAIT_MS) })
    resumeLater(context, sessionId, { afterMs: plan.afterMs, text, step: { action: "resumed", reason } })
  }

  function providerWorks(sessionId: string): void {
    if (isRoot(sessionId)) tallyOf(sessionId).outage = undefined
  }

  host.calls.onRequestFailed(({ sessionId, model }) => failedModels.set(sessionId, model))
  host.calls.onCall(({ sessionId, outcome }) => outcome === "ok" && away.isOn() && providerWorks(sessionId))
  sessions.onTurnEnd(({ sessionId, end }) => {
    if (end.state === "finished") providerWorks(sessionId)
    if (end.state === "failed" && away.isOn() && isRoot(sessionId) && !isOverBudget(sessionId))
      void attempt(sessionId, () => recover(sessionId, end.failure))
  })
}
