// The real server entry. On V2, its event stream ends whenever an event comes while the project has a file named "cut".
// While it has one named "slow-send", a synthetic message waits just before the host gets it, and writes "sending".
import { existsSync, writeFileSync } from "node:fs"
import { createRequire } from "node:module"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import plugin from "../../../src/index.ts"

export default { ...plugin, effect: (context) => plugin.effect(context.tool ? withCuts(context) : context) }

function withCuts(context) {
  const { Effect, Stream } = createRequire(import.meta.url)("effect")
  const isWhole = () => !existsSync(join(context.location.directory, "cut"))
  const event = { subscribe: (options) => Stream.takeWhile(context.event.subscribe(options), isWhole) }
  async function mayBeSent() {
    while (existsSync(join(context.location.directory, "slow-send"))) {
      writeFileSync(join(context.location.directory, "sending"), "")
      await sleep(20)
    }
  }
  const synthetic = (input) => Effect.andThen(Effect.promise(mayBeSent), () => context.session.synthetic(input))
  const replaced = { event, session: { ...context.session, synthetic } }
  return new Proxy({}, { get: (_, name) => replaced[name] ?? context[name] })
}
