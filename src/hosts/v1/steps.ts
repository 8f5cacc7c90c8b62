// Which agent and model are running in each session. V1's tool hooks and parts name neither.
import type { ModelRef } from "../../contracts/sessions.ts"
import { inFlight } from "../in-flight.ts"
import type { V1 } from "./runtime.ts"

export interface Step {
  /** The assistant message: V1 makes one per step. */
  id: string
  agent: string
  model: ModelRef
}

export type Steps = (sessionId: string) => Step | undefined

export function watchSteps(v1: V1): Steps {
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
  return (sessionId) => latest.get(sessionId)
}
