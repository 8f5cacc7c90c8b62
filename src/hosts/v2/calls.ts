// Finished calls and steps on V2. Rejections, interrupts and unknown tools skip `execute.after`, and show only as events.
import type { Calls, FinishedCall, FinishedStep } from "../../contracts/calls.ts"
import { createFeed } from "../../support/boundary.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { createPermissionClock } from "../permission-clock.ts"
import { countTokens } from "../usage.ts"
import { describeEnding, describeFailure, type End } from "./outcome.ts"
import type { V2, V2Event } from "./runtime.ts"
import type { Wrappers } from "./wrappers.ts"

type Start = Pick<FinishedCall, "sessionId" | "callId" | "stepId" | "tool" | "agent" | "model" | "args"> & {
  at: number
}
type Author = Pick<FinishedStep, "agent" | "model">

export function createCalls(v2: V2, wrappers: Wrappers): Calls {
  const authors = inFlight<Author>()
  v2.onEvent("session.step.started", ({ data: { sessionID, agent, model } }) =>
    authors.set(sessionID, { agent, model: { provider: model.providerID, id: model.id } }),
  )
  const authorOf = (sessionId: string) => authors.get(sessionId)

  const calls = createFeed<FinishedCall>(v2.boundary, "a finished call", () =>
    watchCalls(v2, wrappers, authorOf, calls.emit),
  )
  const steps = createFeed<FinishedStep>(v2.boundary, "a finished step", () => {
    const finish = ({ data }: V2Event<"session.step.ended" | "session.step.failed">) => {
      const { sessionID: sessionId, assistantMessageID: id, tokens, cost = 0 } = data
      const author = authorOf(sessionId)
      if (author && tokens) steps.emit({ id, sessionId, ...author, ...countTokens(tokens), cost })
    }
    v2.onEvent("session.step.ended", finish)
    v2.onEvent("session.step.failed", finish)
  })
  return { onCall: calls.on, onStep: steps.on }
}

function watchCalls(
  v2: V2,
  wrappers: Wrappers,
  authorOf: (sessionId: string) => Author | undefined,
  deliver: (call: FinishedCall) => void,
) {
  /** By step and call. A list, because the calls that a script makes share the script's id. */
  const running = inFlight<Start[]>()
  const names = inFlight<string>()
  const permissions = createPermissionClock()
  v2.onEvent(
    "permission.asked",
    ({ data }) => data.source && permissions.asked(data.id, callKey(data.sessionID, data.source.id)),
  )
  v2.onEvent("permission.replied", ({ data }) => permissions.replied(data.requestID))

  function finish({ at, ...start }: Start, end: End) {
    const permissionWaitMs = permissions.waited(callKey(start.sessionId, start.callId), at)
    deliver({ ...start, ...end, durationMs: Date.now() - at, permissionWaitMs })
  }

  v2.register("the call timer", () =>
    v2.context.tool.hook(
      "execute.before",
      ({ sessionID: sessionId, messageID: stepId, id: callId, tool, agent, input }) =>
        v2.boundary("timing a call", () => {
          const key = callKey(stepId, callId)
          const start = {
            sessionId,
            callId,
            stepId,
            tool,
            agent,
            model: v2.modelOf(sessionId),
            args: input,
            at: Date.now(),
          }
          running.set(key, [...(running.get(key) ?? []), start])
        }),
    ),
  )

  v2.register("the call recorder", () =>
    v2.context.tool.hook("execute.after", (event) =>
      v2.boundary("reading a call's result", () => {
        const starts = running.get(callKey(event.messageID, event.id)) ?? []
        // A later hook may have replaced the input or renamed the tool.
        const start =
          starts.find(({ args, tool }) => args === event.input && tool === event.tool) ??
          starts.find(({ tool }) => tool === event.tool) ??
          starts.at(-1)
        if (!start) return
        starts.splice(starts.indexOf(start), 1)
        const ending =
          wrappers.takeOriginal(callKey(event.sessionID, event.id)) ??
          (event.status === "error" ? { error: event.error } : { result: event.result })
        finish({ ...start, tool: event.tool }, describeEnding(event.tool, ending))
      }),
    ),
  )

  function forget({ data }: V2Event<"session.tool.success" | "session.tool.failed">) {
    running.delete(callKey(data.assistantMessageID, data.id))
    names.delete(callKey(data.assistantMessageID, data.id))
    permissions.forget(callKey(data.sessionID, data.id))
  }

  v2.onEvent("session.tool.input.started", ({ data }) =>
    names.set(callKey(data.assistantMessageID, data.id), data.name),
  )
  v2.onEvent("session.tool.success", forget)
  v2.onEvent("session.tool.failed", (event) => {
    const { sessionID: sessionId, assistantMessageID: stepId, id: callId, error } = event.data
    const tool = names.get(callKey(stepId, callId))
    const author = authorOf(sessionId)
    // A call with unreadable arguments, or one that a hook refused, never started. Its id stands in for them.
    const unstarted =
      tool && author
        ? [{ sessionId, callId, stepId, tool, ...author, args: callKey(stepId, callId), at: Date.now() }]
        : []
    for (const start of running.get(callKey(stepId, callId)) ?? unstarted)
      finish(start, describeFailure(start.tool, error))
    forget(event)
  })
}
