// Finished calls and steps on V1, read from part events: the after hook never fires for a call that throws.
import type { ToolPart } from "@opencode-ai/sdk/v2"
import type { Calls, FinishedCall, FinishedStep } from "../../contracts/calls.ts"
import { createFeed } from "../../support/boundary.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { createPermissionClock } from "../permission-clock.ts"
import { countTokens } from "../usage.ts"
import { describeEnd } from "./outcome.ts"
import type { V1 } from "./runtime.ts"
import type { Step, Steps } from "./steps.ts"

export function createCalls(v1: V1, stepOf: Steps): Calls {
  const calls = createFeed<FinishedCall>(v1.boundary, "a finished call", () => watchCalls(v1, stepOf, calls.emit))
  const steps = createFeed<FinishedStep>(v1.boundary, "a finished step", () =>
    v1.onEvent("message.part.updated", ({ part }) => {
      if (part.type !== "step-finish") return
      const step = stepOf(part.sessionID)
      if (step?.id !== part.messageID) return
      steps.emit({ ...step, sessionId: part.sessionID, ...countTokens(part.tokens), cost: part.cost })
    }),
  )
  return { onCall: calls.on, onStep: steps.on }
}

function watchCalls(v1: V1, stepOf: Steps, deliver: (call: FinishedCall) => void) {
  // Forks, pruning and our own repairs announce finished parts again. Only a call seen running counts.
  const running = inFlight<Step>()
  const permissions = createPermissionClock()
  v1.onEvent(
    "permission.asked",
    ({ id, sessionID, tool }) => tool && permissions.asked(id, callKey(sessionID, tool.callID)),
  )
  v1.onEvent("permission.replied", ({ requestID }) => permissions.replied(requestID))

  function track(part: ToolPart) {
    const { state, sessionID, callID } = part
    if (state.status === "pending" || state.status === "running") {
      const current = stepOf(sessionID)
      if (current?.id === part.messageID) running.set(part.id, current)
      return
    }
    const step = running.get(part.id)
    if (!step) return
    running.delete(part.id)
    const key = callKey(sessionID, callID)
    const permissionWaitMs = permissions.waited(key, state.time.start)
    permissions.forget(key)
    deliver({
      sessionId: sessionID,
      callId: callID,
      stepId: step.id,
      agent: step.agent,
      model: step.model,
      args: state.input,
      durationMs: state.time.end - state.time.start,
      permissionWaitMs,
      ...describeEnd(part.tool, state),
    })
  }

  v1.onEvent("message.part.updated", ({ part }) => part.type === "tool" && track(part))
}
