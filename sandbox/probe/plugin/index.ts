// The real server entry. On V2, its event stream ends whenever an event comes while the project has a file named "cut".
import { existsSync } from "node:fs"
import { createRequire } from "node:module"
import { join } from "node:path"
import plugin from "../../../src/index.ts"

export default { ...plugin, effect: (context) => plugin.effect(context.tool ? withCuts(context) : context) }

function withCuts(context) {
  const { Stream } = createRequire(import.meta.url)("effect")
  const isWhole = () => !existsSync(join(context.location.directory, "cut"))
  const event = { subscribe: (options) => Stream.takeWhile(context.event.subscribe(options), isWhole) }
  return new Proxy({}, { get: (_, name) => (name === "event" ? event : context[name]) })
}
