// V2's plugin surface behind the error boundary, with events narrowed to this project.
import type { OpenCodeEvent } from "@opencode/client/promise"
import type { ToolHooks } from "@opencode/plugin/effect/tool"
import type { Context } from "@opencode/plugin/promise/plugin"
import type { SessionContext, SessionHooks } from "@opencode/plugin/promise/session"
import type { Companion } from "../../contracts/plugin.ts"
import type { ModelRef } from "../../contracts/sessions.ts"
import { inTime } from "../deadline.ts"
import { inFlight } from "../in-flight.ts"
import { createTurns } from "../turns.ts"

type EventType = Exclude<OpenCodeEvent["type"], "server.connected">
export type V2Event<Type extends EventType> = Extract<OpenCodeEvent, { type: Type }>
export type V2 = ReturnType<typeof createRuntime>

const TURN_ENDS = ["session.execution.succeeded", "session.execution.failed", "session.execution.interrupted"] as const

export function createRuntime(context: Context, { boundary, log, shutdown }: Companion) {
  const registrations: Promise<unknown>[] = []
  const listeners = new Map<string, ((event: never) => unknown)[]>()
  /** The model of each session's latest request. Hooks run per project, so these are also the sessions that are ours. */
  const models = inFlight<ModelRef>()

  /** Resolves to undefined when the host did not take it. */
  function register<Registration>(name: string, registration: () => Promise<Registration>) {
    const registered = boundary(`registering ${name}`, () => inTime(name, registration()))
    registrations.push(registered)
    return registered
  }

  function sessionHook<Name extends keyof SessionHooks>(name: Name, handler: (event: SessionHooks[Name]) => unknown) {
    return register(name, () =>
      context.session.hook(name, async (event) => void (await boundary(name, () => handler(event)))),
    )
  }

  // A compaction repeats the request before it, so that it can share that request's cache.
  function onEveryRequest(edit: (request: SessionContext) => unknown) {
    for (const request of ["context", "compaction", "generate"] as const) sessionHook(request, edit)
  }

  function toolHook<Name extends keyof ToolHooks>(
    name: Name,
    handler: (event: ToolHooks[Name]) => Promise<void> | void,
  ) {
    register(name, () => context.tool.hook(name, (event) => boundary(name, () => handler(event as ToolHooks[Name]))))
  }

  function onEvent<Type extends EventType>(type: Type, listener: (event: V2Event<Type>) => unknown) {
    listeners.set(type, [...(listeners.get(type) ?? []), listener])
  }

  function onTurnEnd(listener: (sessionId: string) => unknown) {
    for (const type of TURN_ENDS) onEvent(type, ({ data }) => listener(data.sessionID))
  }

  // Every project's events reach every instance, and some do not say where they are from.
  function isOurs(event: OpenCodeEvent) {
    if (event.location) return event.location.directory === context.location.directory
    const { sessionID, form } = event.data as { sessionID?: string; form?: { sessionID: string } }
    return models.has(sessionID ?? form?.sessionID ?? "")
  }

  async function dispatchEvents() {
    const types = [...listeners.keys()] as EventType[]
    for await (const event of context.event.subscribe({ types, signal: shutdown })) {
      const interested = listeners.get(event.type)
      if (!interested || !isOurs(event)) continue
      for (const listener of interested) void boundary(event.type, () => listener(event as never))
    }
  }

  const turns = createTurns(shutdown)
  onTurnEnd(turns.end)
  onEvent("session.deleted", ({ data }) => turns.end(data.sessionID))
  sessionHook("context", ({ sessionID, model }) => models.set(sessionID, { provider: model.providerID, id: model.id }))

  return {
    context,
    boundary,
    log,
    shutdown,
    turns,
    register,
    sessionHook,
    onEveryRequest,
    toolHook,
    onEvent,
    onTurnEnd,
    modelOf: (sessionId: string): ModelRef => models.get(sessionId) ?? { provider: "unknown", id: "unknown" },
    /** Call once, after the features have subscribed. */
    async listen() {
      void boundary("reading the host's events", dispatchEvents)
      await Promise.all(registrations)
    },
  }
}
