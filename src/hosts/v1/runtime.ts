// V1's plugin surface, made many-to-one: V1 takes one function per hook, and our capabilities each bring their own.
import type { Hooks, PluginInput } from "@opencode-ai/plugin"
import type { Event } from "@opencode-ai/sdk/v2"
import type { Companion } from "../../port/plugin.ts"
import { inFlight } from "../in-flight.ts"
import { createTurns } from "../turns.ts"
import { createClient } from "./client.ts"

type HookName = Exclude<keyof Hooks, "tool" | "auth" | "provider" | "event" | "dispose">
type HookArgs<Name extends HookName> = Parameters<NonNullable<Hooks[Name]>>
type EventData<Type extends Event["type"]> = Extract<Event, { type: Type }>["properties"]

/** The only way that one of our hooks fails a call: on purpose, with a message for the model. */
interface Refusal {
  refuse: string
}

type Handler<Name extends HookName> = (...args: HookArgs<Name>) => Promise<Refusal | void> | void

export type V1 = ReturnType<typeof createRuntime>

export function createRuntime(input: PluginInput, { boundary, shutdown, isDiskFull }: Companion) {
  const listeners = new Map<string, ((data: never) => unknown)[]>()
  /** The sessions of our one-off calls. Their events and hooks reach no listener. */
  const hiddenSessions = inFlight<true>()
  let hiddenTitle: string | undefined
  const isHidden = (data: object) => {
    const { sessionID = "", info } = data as { sessionID?: string; info?: { title?: string } }
    return hiddenSessions.has(sessionID) || (hiddenTitle !== undefined && info?.title === hiddenTitle)
  }

  const hooks: Hooks = {
    async event({ event }) {
      const interested = listeners.get(event.type)
      if (!interested || isHidden(event.properties)) return
      for (const listener of interested) void boundary(event.type, () => listener(event.properties as never))
    },
  }

  function onEvent<Type extends Event["type"]>(type: Type, listener: (data: EventData<Type>) => unknown) {
    listeners.set(type, [...(listeners.get(type) ?? []), listener])
  }

  const handlersOf = new Map<HookName, { handler: Handler<HookName>; isForAll: boolean }[]>()

  function add(name: HookName, handler: unknown, isForAll: boolean): void {
    const handlers = [...(handlersOf.get(name) ?? []), { handler: handler as Handler<HookName>, isForAll }]
    handlersOf.set(name, handlers)
    Object.assign(hooks, {
      async [name](...args: HookArgs<HookName>) {
        const isOfHidden = isHidden(args[0])
        for (const each of handlers) {
          if (isOfHidden && !each.isForAll) continue
          const refusal = await boundary(name, () => each.handler(...args))
          if (refusal) throw new Error(refusal.refuse)
        }
      },
    })
  }

  const turns = createTurns({ boundary, shutdown, isDiskFull })
  return {
    hooks,
    hook: <Name extends HookName>(name: Name, handler: Handler<Name>) => add(name, handler, false),
    hookForAllSessions: <Name extends HookName>(name: Name, handler: Handler<Name>) => add(name, handler, true),
    hiddenSessions,
    hideSessionsTitled: (title: string) => void (hiddenTitle = title),
    onEvent,
    turns,
    directory: input.directory,
    /** By call: what we have appended to a question. */
    notices: inFlight<string>(),
    boundary,
    shutdown,
    client: createClient(input),
  }
}
