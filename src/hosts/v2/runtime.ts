// V2's plugin surface behind the error boundary, with events narrowed to this project.
import type { OpenCodeEvent } from "@opencode/client/promise"
import type { ToolHooks } from "@opencode/plugin/effect/tool"
import type { Context } from "@opencode/plugin/promise/plugin"
import type { SessionContext, SessionHooks } from "@opencode/plugin/promise/session"
import type { Companion } from "../../port/plugin.ts"
import type { Subquestion } from "../../port/questions.ts"
import type { ModelRef } from "../../port/sessions.ts"
import { createFeed } from "../../support/boundary.ts"
import { withDeadline } from "../deadline.ts"
import { inFlight } from "../in-flight.ts"
import { createTurns } from "../turns.ts"
import { watchActivation } from "./activation.ts"
import { carried } from "./carried.ts"
import { readEvents } from "./event-stream.ts"

type EventType = Exclude<OpenCodeEvent["type"], "server.connected" | `experimental.${string}`>
export type V2Event<Type extends EventType> = Extract<OpenCodeEvent, { type: Type }>
export type V2 = ReturnType<typeof createRuntime>

/** How the id of a session of our own begins. Its events reach no listener. */
export const HIDDEN_SESSION = "ses_companion"

interface OpenedQuestion {
  sessionId: string
  callId: string
  id: string
  subquestions: Subquestion[]
}

export function createRuntime(context: Context, { boundary, log, shutdown, isDiskFull }: Companion) {
  const registrations: Promise<unknown>[] = []
  const listeners = new Map<string, ((event: never) => unknown)[]>()
  const sessionHooks = new Map<string, { handlers: ((event: never) => unknown)[]; registered: Promise<unknown> }>()
  const gaps = createFeed<void>(boundary, "catching up with the host")
  const ownSessions = inFlight<true>()
  let nowListening: () => void
  const listening = new Promise<void>((resolve) => (nowListening = resolve))
  const { models } = carried

  /** Resolves to undefined when the host did not take it. */
  function register<Registration>(name: string, registration: () => Promise<Registration>) {
    const registered = boundary(`registering ${name}`, () => withDeadline(name, registration()))
    registrations.push(registered)
    return registered
  }

  /** Handlers of one name share a registration, since each costs the host time at its start and at every step. */
  function sessionHook<Name extends keyof SessionHooks>(name: Name, handler: (event: SessionHooks[Name]) => unknown) {
    const known = sessionHooks.get(name)
    if (known) return (known.handlers.push(handler), known.registered)
    const handlers = [handler]
    const registered = register(name, () =>
      context.session.hook(name, async (event) => {
        for (const each of handlers) await boundary(name, () => each(event))
      }),
    )
    sessionHooks.set(name, { handlers, registered })
    return registered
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

  // Every project's events reach every instance, and some do not say where they are from.
  function isOurs(event: OpenCodeEvent) {
    const { sessionID, form } = event.data as { sessionID?: string; form?: { sessionID: string } }
    const sessionId = sessionID ?? form?.sessionID
    if (sessionId?.startsWith(HIDDEN_SESSION)) return false
    // The inbox event for a background result can name another project than its session's.
    if (!event.location || event.type.startsWith("session.inbox.")) return ownSessions.has(sessionId ?? "")
    const ours = event.location.directory === context.location.directory
    if (sessionId && ours) ownSessions.set(sessionId, true)
    // A session can be moved to another project.
    if (sessionId && !ours) ownSessions.delete(sessionId)
    return ours
  }

  function dispatch(event: OpenCodeEvent) {
    const interested = listeners.get(event.type)
    if (!interested || !isOurs(event)) return
    for (const listener of interested) void boundary(event.type, () => listener(event as never))
  }

  // Hooks run for this project's sessions only.
  sessionHook("prompt", ({ sessionID }) => ownSessions.set(sessionID, true))
  sessionHook("context", ({ sessionID, model }) => {
    ownSessions.set(sessionID, true)
    models.set(sessionID, { provider: model.providerID, id: model.id })
  })

  return {
    context,
    boundary,
    log,
    shutdown,
    turns: createTurns({ boundary, shutdown, isDiskFull }),
    /** A question has opened, or was found open. That may be said more than once. */
    questionsOpened: createFeed<OpenedQuestion>(boundary, "an open question"),
    /** Lets the session's events through, also those that do not say where they are from. */
    adopt: (sessionId: string) => void ownSessions.set(sessionId, true),
    /** Resolves once the host has taken our hooks and subscriptions. */
    listening,
    activated: watchActivation(context, boundary, shutdown),
    register,
    sessionHook,
    onEveryRequest,
    toolHook,
    onEvent,
    /** Called after events may have been lost. */
    onGap: gaps.on,
    latestModel: (sessionId: string) => models.get(sessionId),
    modelOf: (sessionId: string): ModelRef => models.get(sessionId) ?? { provider: "unknown", id: "unknown" },
    /** Call once, after the features have subscribed. */
    async listen() {
      const types = [...listeners.keys()] as EventType[]
      const subscribe = () => context.event.subscribe({ types, signal: shutdown })
      void readEvents({ subscribe, onEvent: dispatch, onGap: gaps.emit }, { log, shutdown })
      await Promise.all(registrations)
      nowListening()
    },
  }
}
