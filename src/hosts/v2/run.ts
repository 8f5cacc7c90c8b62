// Recognises `opencode run` on V2, where it is always a client of a server in another process.
import type { Context as PluginContext } from "@opencode/plugin/effect/plugin"
import type { SessionPrompt } from "@opencode/plugin/promise/session"
import { Context, Effect, Option } from "effect"
import { argumentsOf } from "../../support/command-line.ts"
import { isRunCommand } from "../run-command.ts"

let ownedByRun: boolean | undefined

/** `--standalone` starts its server with `--stdio`, and with the same arguments for a run as for a TUI. */
export const isRun = () => (ownedByRun ??= process.argv.includes("--stdio") && isRunCommand(argumentsOf(process.ppid)))

const HttpRequest = Context.Service<{ headers: Record<string, string | undefined> }>("effect/http/HttpServerRequest")
const CLI_USER_AGENT = /^opencode\/.*\/cli$/
const sentByCli = new WeakSet<object>()

type Hook = (name: string, handler: (event: object) => Effect.Effect<unknown>, options?: unknown) => unknown

/** The same context, which notes who sent each prompt. Only an Effect hook can see the HTTP request that it runs in. */
export function notingSenders(context: PluginContext): PluginContext {
  const note = (event: object) =>
    Effect.map(Effect.serviceOption(HttpRequest), (request) => {
      const userAgent = Option.getOrUndefined(request)?.headers?.["user-agent"] ?? ""
      // An editor's prompts come through the same program.
      if (CLI_USER_AGENT.test(userAgent) && context.app.name !== "acp") sentByCli.add(event)
    })
  const hook: Hook = (name, handler, options) => {
    const noting: typeof handler = (event) => Effect.flatMap(note(event), () => handler(event))
    return (context.session.hook as Hook)(name, name === "prompt" ? noting : handler, options)
  }
  return Object.create(context, { session: { value: Object.create(context.session, { hook: { value: hook } }) } })
}

/**
 * A run does not name itself. It always sends `files` and never `agents`, while the TUI sends both, and `opencode mini`
 * only those that are not empty.
 */
export function isFromRun(event: SessionPrompt): boolean {
  const { files, agents } = event.prompt
  return sentByCli.has(event) && files !== undefined && !agents && (files.length === 0 || isRun())
}
