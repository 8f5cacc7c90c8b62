// Subagent results on V2: the `subagent` tool's own in the foreground, a synthetic message from the background.
import { Error as ToolError } from "@opencode/plugin/promise/tool"
import * as v from "valibot"
import type { Subagents } from "../../contracts/subagents.ts"
import { inFlight } from "../in-flight.ts"
import { rewriteBackgroundResults } from "./background.ts"
import { createEnvelope, type Enveloped, readFailure, SUBAGENT_TOOL } from "./envelope.ts"
import { defineFinalizer } from "./finalizer.ts"
import type { V2 } from "./runtime.ts"
import type { Ending, Wrappers } from "./wrappers.ts"

interface Launch {
  parentId: string
  agent: string
  startedAt: number
  backgroundTitle?: string
}

const MAX_TITLE_CHARS = 100
const subagentInput = v.object({ agent: v.string(), description: v.string() })
const subagentOutput = v.object({ sessionID: v.string(), status: v.string(), output: v.string() })

export function createSubagents(v2: V2, wrappers: Wrappers): Subagents {
  return {
    defineFinalizer: (agent) => defineFinalizer(v2, agent),

    onEnd(handler) {
      const inBackground = inFlight<Launch>()

      async function judge(
        { backgroundTitle, ...launch }: Launch,
        { childId, state, body }: Enveloped,
        signal: AbortSignal,
      ) {
        const envelope = createEnvelope(childId, backgroundTitle)
        const verdict = await handler(
          { ...launch, childId, failure: state === "error" ? body : undefined, envelope },
          signal,
        )
        return verdict.kind === "keep" ? undefined : { ...verdict, wrapped: envelope.wrap(verdict) }
      }

      wrappers.amend(SUBAGENT_TOOL, async ({ sessionId, input, startedAt }, ending, signal) => {
        const result = readResult(ending)
        if (!result) return undefined
        const { agent, description } = v.parse(subagentInput, input)
        const launch = { parentId: sessionId, agent, startedAt }
        if (result.state === "running") {
          inBackground.set(result.childId, {
            ...launch,
            backgroundTitle: description.slice(0, MAX_TITLE_CHARS).toWellFormed(),
          })
          return undefined
        }
        const repair = await judge(launch, result, AbortSignal.any([signal, v2.turns.signal(sessionId)]))
        if (!repair) return undefined
        const metadata = { sessionID: result.childId, status: "completed" }
        // The model reads `content`. `output` is for scripts.
        return repair.kind === "report"
          ? { result: { output: { ...metadata, output: repair.text }, content: repair.wrapped, metadata } }
          : { error: new ToolError({ message: repair.wrapped, metadata: { sessionID: result.childId } }) }
      })

      rewriteBackgroundResults(v2, async (parentId, result) => {
        const launch = inBackground.get(result.childId)
        if (launch?.parentId !== parentId) return undefined
        inBackground.delete(result.childId)
        if (result.state === "cancelled") return undefined
        return (await judge(launch, result, v2.turns.signal(parentId)))?.wrapped
      })
    },
  }
}

export function readResult({ result, error }: Ending): Enveloped | undefined {
  if (error) return readFailure(error.message)
  const { output } = result
  return v.is(subagentOutput, output)
    ? { childId: output.sessionID, state: output.status, body: output.output }
    : undefined
}
