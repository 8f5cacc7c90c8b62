// The real server entry, with a point in every call that it makes to V1's client or V2's context.
import { createRequire } from "node:module"
import plugin from "../../../src/index.ts"
import { INJECTED, type Points, pointsOf } from "./points.ts"

export default {
  id: plugin.id,
  server: (input, options) =>
    plugin.server({ ...input, client: v1Client(pointsOf(input.directory), input.client) }, options),
  effect: (context) => plugin.effect(context.tool ? v2Context(pointsOf(context.location.directory), context) : context),
}

function v1Client(points: Points, { _client: raw }): any {
  const send = (method: string) => (request) => {
    const mode = points.pass(`${method} ${request.url.replace(/\b(ses|msg|prt|que)_\w+/g, ":id").replace(/=.*/, "")}`)
    if (!mode) return raw[method](request)
    if (mode === "lose-response") return raw[method](request).then(() => Promise.reject(new Error(INJECTED)))
    return mode === "hang" ? new Promise(() => {}) : Promise.reject(new Error(INJECTED))
  }
  return { _client: new Proxy({}, { get: (_, method: string) => send(method) }) }
}

function v2Context(points: Points, context) {
  const { Effect, Stream } = createRequire(import.meta.url)("effect")

  function call(path: string, method, args: unknown[]) {
    const mode = points.pass(path.endsWith(".hook") ? `${path} ${args[0]}` : path)
    const Kind = path === "event.subscribe" ? Stream : Effect
    if (mode) return mode === "hang" ? Kind.never : Kind.die(new Error(INJECTED))
    if (path !== "rpc.register") return method(...args)
    return Effect.map(method(...args), (registration) => ({
      ...registration,
      events: watched(registration.events, "rpc.events"),
    }))
  }

  const watched = (domain, name: string) =>
    new Proxy(() => {}, {
      get: (_, key: string) =>
        typeof domain[key] === "function" ? (...args) => call(`${name}.${key}`, domain[key], args) : domain[key],
    })

  const DATA = new Set(["app", "location", "options"])
  function domainCalled(name: string) {
    if (DATA.has(name)) return context[name]
    if (name !== "experimental") return watched(context[name], name)
    const { generate } = context.experimental
    return { ...context.experimental, generate: generate && watched(generate, "generate") }
  }
  return new Proxy({}, { get: (_, name: string) => domainCalled(name) })
}
