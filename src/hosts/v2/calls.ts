// Finished calls on V2. Rejections, interrupts and unknown tools skip `execute.after`, and show only as events.
import type { ToolHooks } from "@opencode/plugin/effect/tool"
import { Error as ToolError } from "@opencode/plugin/promise/tool"
import type { Calls, FinishedCall } from "../../port/calls.ts"
import { createFeed } from "../../support/boundary.ts"
import { finishesBefore } from "../deadline.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { createPermissionClock } from "../permission-clock.ts"
import { describeReturn, describeFailure, type End } from "./outcome.ts"
import type { V2, V2Event } from "./runtime.ts"
import type { Steps } from "./steps.ts"
import type { Wrappers } from "./wrappers.ts"

export interface SeenCall {
  call: FinishedCall
  /** Adds to the result, if called at once. Absent where the result is beyond reach, or goes to a script. */
  append?: (text: string) => void
}

type Start = Omit<FinishedCall, keyof End | "durationMs" | "permissionWaitMs"> & { at: number }

/** An interrupt drops the call without waiting for the hook. A reload lets the call go on. */
export function beforeCall({ toolHook, shutdown }: V2, handler: Parameters<Calls["beforeCall"]>[0]): void {
  toolHook("execute.before", async ({ sessionID }) => {
    const wait = handler(sessionID)
    if (wait) await finishesBefore(shutdown, wait)
  })
}

export function watchCalls(v2: V2, steps: Steps, wrappers: Wrappers) {
  /** By step and call. A list, because the calls that a script makes share the script's id. */
  const running = inFlight<Start[]>()
  const names = inFlight<string>()
  const permissions = createPermissionClock()

  function start({
    sessionID: sessionId,
    messageID: stepId,
    id: callId,
    tool,
    agent,
    input: args,
  }: ToolHooks["execute.before"]) {
    const started = { sessionId, callId, stepId, tool, agent, model: v2.modelOf(sessionId), args, at: Date.now() }
    running.set(callKey(stepId, callId), [...(running.get(callKey(stepId, callId)) ?? []), started])
  }

  function finish({ at, ...started }: Start, end: End, append?: SeenCall["append"]) {
    const permissionWaitMs = permissions.waited(callKey(started.sessionId, started.callId), at)
    seen.emit({ call: { ...started, ...end, durationMs: Date.now() - at, permissionWaitMs }, append })
  }

  function complete(event: ToolHooks["execute.after"]) {
    const starts = running.get(callKey(event.messageID, event.id)) ?? []
    // A later hook may have replaced the input or renamed the tool.
    const started =
      starts.find(({ args, tool }) => args === event.input && tool === event.tool) ??
      starts.find(({ tool }) => tool === event.tool) ??
      starts.at(-1)
    if (!started) return
    const append = started === starts[0] ? (text: string) => appendTo(event, text) : undefined
    starts.splice(starts.indexOf(started), 1)
    const returned =
      wrappers.takeOriginal(callKey(event.sessionID, event.id)) ??
      (event.status === "error" ? { error: event.error } : { result: event.result })
    finish({ ...started, tool: event.tool }, describeReturn(event.tool, returned), append)
  }

  function fail(event: V2Event<"session.tool.failed">) {
    const { sessionID: sessionId, assistantMessageID: stepId, id: callId, error } = event.data
    const key = callKey(stepId, callId)
    const [tool, author] = [names.get(key), steps.authorOf(sessionId)]
    // A call with unreadable arguments, or one that a hook refused, never started. Its key stands in for them.
    const unstarted = tool && author ? [{ sessionId, callId, stepId, tool, ...author, args: key, at: Date.now() }] : []
    for (const started of running.get(key) ?? unstarted) finish(started, describeFailure(started.tool, error))
    forget(event)
  }

  function forget({ data }: V2Event<"session.tool.success" | "session.tool.failed">) {
    running.delete(callKey(data.assistantMessageID, data.id))
    names.delete(callKey(data.assistantMessageID, data.id))
    permissions.forget(callKey(data.sessionID, data.id))
  }

  const seen = createFeed<SeenCall>(v2.boundary, "a finished call", () => {
    v2.toolHook("execute.before", start)
    v2.toolHook("execute.after", complete)
    v2.onEvent("session.tool.input.started", ({ data }) =>
      names.set(callKey(data.assistantMessageID, data.id), data.name),
    )
    v2.onEvent("session.tool.success", forget)
    v2.onEvent("session.tool.failed", fail)
    v2.onEvent("permission.replied", ({ data }) => permissions.replied(data.requestID))
    v2.onEvent("permission.asked", ({ data: { id, sessionID, source } }) => {
      if (source) permissions.asked(id, callKey(sessionID, source.id))
    })
  })
  return seen.on
}

export type OnCall = ReturnType<typeof watchCalls>

function appendTo(event: ToolHooks["execute.after"], text: string) {
  if (event.status === "error") {
    // With a cause attached, V2 would show the model the cause's message instead.
    event.error = new ToolError({ message: `${event.error.message}\n\n${text}`, metadata: event.error.metadata })
    return
  }
  const { content = [] } = event.result
  const parts = typeof content === "string" ? [{ type: "text", text: content } as const] : content
  event.result = { ...event.result, content: [...parts, { type: "text", text: `\n\n${text}` }] }
}
