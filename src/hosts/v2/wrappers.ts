// Wraps the host's own tools. Only the Effect API can: a Promise update of `question` hides its form from the TUI,
// and `execute.after` cannot turn an error into a result.
import type { Context } from "@opencode/plugin/effect/plugin"
import { Error as ToolError, type Result } from "@opencode/plugin/promise/tool"
import { Cause, Effect } from "effect"
import type { Companion } from "../../contracts/plugin.ts"
import { HOST_TIMEOUT_MS, noAnswer } from "../deadline.ts"
import { callKey, inFlight } from "../in-flight.ts"

export interface WrappedCall {
  sessionId: string
  callId: string
  agent: string
  input: unknown
}

export type Ending = { result: Result; error?: undefined } | { error: ToolError; result?: undefined }

type Execution = Effect.Effect<Result, ToolError>
export type Wrappers = ReturnType<typeof createWrappers>

export function createWrappers({ boundary, log }: Companion) {
  const wrappers = new Map<string, (original: Execution, call: WrappedCall) => Execution>()
  const amended = inFlight<Ending>()

  return {
    /** The first to finish, the tool or `rival`, gives the result. `lost` aborts when the tool does. */
    race(tool: string, rival: (call: WrappedCall, lost: AbortSignal) => Promise<Result>) {
      wrappers.set(tool, (original, call) =>
        Effect.raceFirst(
          original,
          Effect.flatMap(
            Effect.promise((lost) => boundary(`racing ${tool}`, () => rival(call, lost))),
            (result) => (result ? Effect.succeed(result) : Effect.never),
          ),
        ),
      )
    },

    /** `change` may replace how the tool ended. It does not run after an interrupt, and `signal` reports a later one. */
    amend(
      tool: string,
      change: (call: WrappedCall, ending: Ending, signal: AbortSignal) => Promise<Ending | undefined>,
    ) {
      wrappers.set(tool, (original, call) =>
        Effect.gen(function* () {
          const ending = yield* Effect.match(original, {
            onSuccess: (result): Ending => ({ result }),
            onFailure: (error): Ending => ({ error }),
          })
          const changed = yield* Effect.promise((signal) =>
            boundary(`amending ${tool}`, () => change(call, ending, signal)),
          )
          if (changed) amended.set(callKey(call.sessionId, call.callId), ending)
          const { result, error } = changed ?? ending
          return error ? yield* Effect.fail(error) : result
        }),
      )
    },

    /** How an amended call really ended. Answers once. */
    takeOriginal(key: string): Ending | undefined {
      const ending = amended.get(key)
      amended.delete(key)
      return ending
    },

    install(context: Context) {
      if (wrappers.size === 0) return Effect.void
      const installing = context.tool.transform((tools) => {
        for (const [name, wrap] of wrappers) {
          tools.update(name, (tool) => {
            const { execute } = tool
            tool.execute = (input, caller) => {
              const { sessionID: sessionId, id: callId, agent } = caller
              return wrap(execute(input, caller), { sessionId, callId, agent, input })
            }
          })
        }
      })
      // V2 runs no session of the project until this has ended.
      const overdue = Effect.flatMap(Effect.sleep(HOST_TIMEOUT_MS), () => Effect.fail(noAnswer("tool.transform")))
      return Effect.catchCause(Effect.raceFirst(Effect.asVoid(installing), overdue), (cause) =>
        Effect.sync(() => log.warn("wrapping the host's tools failed", Cause.squash(cause))),
      )
    },
  }
}
