// Model steps on V1, whose tool hooks and parts name neither the agent nor the model.
import type { FailedRequest, FinishedStep } from "../../port/calls.ts"
import type { Failure } from "../../port/events.ts"
import type { ModelRef } from "../../port/sessions.ts"
import { createFeed } from "../../support/boundary.ts"
import { inFlight } from "../in-flight.ts"
import { countTokens, endingOf } from "../usage.ts"
import type { V1 } from "./runtime.ts"
import { toFailure } from "./turn-end.ts"

export interface Step {
  /** The assistant message: V1 makes one per step. */
  id: string
  agent: string
  model: ModelRef
}

export type Steps = ReturnType<typeof watchSteps>

export function watchSteps(v1: V1) {
  const latest = inFlight<Step>()
  v1.onEvent("message.updated", ({ info }) => {
    // A fork announces its copies of finished messages too.
    if (info.role !== "assistant" || info.time.completed) return
    latest.set(info.sessionID, {
      id: info.id,
      agent: info.agent,
      model: { provider: info.providerID, id: info.modelID },
    })
  })
  v1.onEvent("session.deleted", ({ info }) => latest.delete(info.id))

  const finished = createFeed<FinishedStep>(v1.boundary, "a finished step", () =>
    v1.onEvent("message.part.updated", ({ part }) => {
      if (part.type !== "step-finish") return
      const step = latest.get(part.sessionID)
      if (step?.id !== part.messageID) return
      const tokens = countTokens(part.tokens)
      finished.emit({
        ...step,
        sessionId: part.sessionID,
        ...tokens,
        cost: part.cost,
        ending: endingOf(part.reason, tokens),
      })
    }),
  )

  const failed = createFeed<FailedRequest>(v1.boundary, "a failed request", () => {
    function fail(sessionId: string, failure: Failure): void {
      const step = latest.get(sessionId)
      if (step) failed.emit({ sessionId, agent: step.agent, model: step.model, failure })
    }
    // V1 gives only the provider's message for a request that it will retry.
    v1.onEvent(
      "session.status",
      ({ sessionID, status }) => status.type === "retry" && fail(sessionID, { cause: "other" }),
    )
    v1.onEvent("session.error", ({ sessionID, error }) => {
      if (sessionID && (error?.name === "APIError" || error?.name === "ProviderAuthError"))
        fail(sessionID, toFailure(error))
    })
  })

  function latestModel(sessionId: string): ModelRef | undefined {
    const step = latest.get(sessionId)
    return step?.agent === "compaction" ? undefined : step?.model
  }

  return {
    latestModel,
    current: (sessionId: string) => latest.get(sessionId),
    onFinished: finished.on,
    onFailed: failed.on,
  }
}
