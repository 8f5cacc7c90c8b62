// The real server entry. On V2, its event stream ends whenever an event comes while the project has a file named "cut".
// With one named "slow-events" its events wait, and with "slow-send" its synthetic messages. Both then write "waiting".
import { existsSync, writeFileSync } from "node:fs"
import { createRequire } from "node:module"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import plugin from "../../../src/index.ts"

export default { ...plugin, effect: (context) => plugin.effect(context.tool ? withCuts(context) : context) }

function withCuts(context) {
  const { Effect, Stream } = createRequire(import.meta.url)("effect")
  const isWhole = () => !existsSync(join(context.location.directory, "cut"))
  const unless = (file: string) =>
    Effect.promise(async () => {
      while (existsSync(join(context.location.directory, file))) {
        writeFileSync(join(context.location.directory, "waiting"), "")
        await sleep(20)
      }
    })
  const subscribe = (options) => Stream.tap(context.event.subscribe(options), () => unless("slow-events"))
  const event = { subscribe: (options) => Stream.takeWhile(subscribe(options), isWhole) }
  const synthetic = (input) => Effect.andThen(unless("slow-send"), () => context.session.synthetic(input))
  const replaced = { event, session: { ...context.session, synthetic } }
  return new Proxy({}, { get: (_, name) => replaced[name] ?? context[name] })
}
