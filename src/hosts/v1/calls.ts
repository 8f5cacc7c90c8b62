// Finished calls on V1, read from part events: the after hook never fires for a call that throws.
import type { ToolPart } from "@opencode-ai/sdk/v2"
import type { Calls, FinishedCall } from "../../port/calls.ts"
import { createFeed } from "../../support/boundary.ts"
import { finishesBefore } from "../deadline.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { createPermissionClock } from "../permission-clock.ts"
import { describeEnd } from "./outcome.ts"
import type { V1 } from "./runtime.ts"
import type { Step, Steps } from "./steps.ts"

export type OnCall = ReturnType<typeof watchCalls>

export function beforeCall({ hook, turns }: V1, handler: Parameters<Calls["beforeCall"]>[0]): void {
  hook("tool.execute.before", async ({ sessionID }) => {
    const wait = handler(sessionID)
    if (!wait) return undefined
    // An abort does not stop a hook, and the tool would run after it.
    return (await finishesBefore(turns.signal(sessionID), wait)) ? undefined : { refuse: "Tool execution aborted" }
  })
}

export function watchCalls(v1: V1, steps: Steps) {
  // Forks, pruning and our own repairs announce finished parts again. Only a call seen running counts.
  const running = inFlight<Step>()
  const permissions = createPermissionClock()

  function track({ id: partId, state, sessionID: sessionId, messageID: stepId, callID: callId, tool }: ToolPart) {
    if (state.status === "pending" || state.status === "running") {
      const current = steps.current(sessionId)
      if (current?.id === stepId) running.set(partId, current)
      return
    }
    const step = running.get(partId)
    if (!step) return
    running.delete(partId)
    const { start, end } = state.time
    const timing = { durationMs: end - start, permissionWaitMs: permissions.waited(callKey(sessionId, callId), start) }
    permissions.forget(callKey(sessionId, callId))
    const origin = { sessionId, callId, stepId, agent: step.agent, model: step.model, args: state.input }
    seen.emit({ partId, call: { ...origin, ...timing, ...describeEnd(tool, state) } })
  }

  const seen = createFeed<{ call: FinishedCall; partId: string }>(v1.boundary, "a finished call", () => {
    v1.onEvent("message.part.updated", ({ part }) => part.type === "tool" && track(part))
    v1.onEvent("permission.replied", ({ requestID }) => permissions.replied(requestID))
    v1.onEvent("permission.asked", ({ id, sessionID, tool }) => {
      if (tool) permissions.asked(id, callKey(sessionID, tool.callID))
    })
  })
  return seen.on
}
