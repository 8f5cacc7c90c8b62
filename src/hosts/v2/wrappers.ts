// Wraps the host's own tools. Only the Effect API can: a Promise update of `question` hides its form from the TUI,
// and `execute.after` cannot turn an error into a result.
import type { Context } from "@opencode/plugin/effect/plugin"
import { Error as ToolError, type Result } from "@opencode/plugin/promise/tool"
import { Cause, Effect } from "effect"
import type { Companion } from "../../port/plugin.ts"
import { HOST_TIMEOUT_MS, NoAnswer } from "../deadline.ts"
import { callKey, inFlight } from "../in-flight.ts"

export interface WrappedCall {
  sessionId: string
  callId: string
  agent: string
  input: unknown
}

export type ToolReturn = { result: Result; error?: undefined } | { error: ToolError; result?: undefined }

type Execution = Effect.Effect<Result, ToolError>
type Wrapper = (original: Execution, call: WrappedCall) => Execution
export type Wrappers = ReturnType<typeof createWrappers>

export function createWrappers({ boundary, log, shutdown }: Companion) {
  const wrappers = new Map<string, Wrapper>()
  /** What a tool itself returned, for the calls whose result was changed. */
  const amended = inFlight<ToolReturn>()

  /** A later wrapper goes around the earlier ones, and so sees what they return. */
  function add(tool: string, wrap: Wrapper): void {
    const inner = wrappers.get(tool)
    wrappers.set(tool, (original, call) => wrap(inner ? inner(original, call) : original, call))
  }

  return {
    /** The first to finish, the tool or `other`, gives the result. `toolEnded` aborts if the tool is first. */
    race(tool: string, other: (call: WrappedCall, toolEnded: AbortSignal) => Promise<Result>) {
      add(tool, (original, call) =>
        Effect.raceFirst(
          original,
          Effect.flatMap(
            Effect.promise((toolEnded) => boundary(`racing ${tool}`, () => other(call, toolEnded))),
            (result) => (result ? Effect.succeed(result) : Effect.never),
          ),
        ),
      )
    },

    /** `change` may replace how the tool ended. It does not run after an interrupt, and `signal` reports a later one. */
    amend(
      tool: string,
      change: (call: WrappedCall, returned: ToolReturn, signal: AbortSignal) => Promise<ToolReturn | undefined>,
    ) {
      add(tool, (original, call) =>
        Effect.gen(function* () {
          const returned = yield* Effect.match(original, {
            onSuccess: (result): ToolReturn => ({ result }),
            onFailure: (error): ToolReturn => ({ error }),
          })
          // The call may have outlasted a reload of the plugin.
          const changed = yield* Effect.promise((signal) =>
            boundary(`amending ${tool}`, () => (shutdown.aborted ? undefined : change(call, returned, signal))),
          )
          const key = callKey(call.sessionId, call.callId)
          if (changed && !amended.has(key)) amended.set(key, returned)
          const { result, error } = changed ?? returned
          return error ? yield* Effect.fail(error) : result
        }),
      )
    },

    /** How an amended call really ended. Returns the entry and removes it. */
    takeOriginal(key: string): ToolReturn | undefined {
      const returned = amended.get(key)
      amended.delete(key)
      return returned
    },

    install(context: Context) {
      if (wrappers.size === 0) return Effect.void
      const installing = context.tool.transform((tools) => {
        for (const [name, wrap] of wrappers) {
          tools.update(name, (tool) => {
            const { execute } = tool
            tool.execute = (input, caller) => {
              // Also after a reload: a step keeps the tools that it was given, and the next instance takes a race over.
              const { sessionID: sessionId, id: callId, agent } = caller
              return wrap(execute(input, caller), { sessionId, callId, agent, input })
            }
            // V2 marks a tool as safe to restart with a symbol on this function.
            Object.assign(tool.execute, execute)
          })
        }
      })
      // V2 runs no session of the project until this has ended.
      const overdue = Effect.flatMap(Effect.sleep(HOST_TIMEOUT_MS), () => Effect.fail(new NoAnswer("tool.transform")))
      return Effect.catchCause(Effect.raceFirst(Effect.asVoid(installing), overdue), (cause) =>
        Effect.sync(() => log.warn("wrapping the host's tools failed", Cause.squash(cause))),
      )
    },
  }
}
