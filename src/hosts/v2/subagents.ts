// Subagent results on V2: the `subagent` tool's own in the foreground, a synthetic message from the background.
import { Error as ToolError } from "@opencode/plugin/promise/tool"
import * as v from "valibot"
import type { Subagents } from "../../contracts/subagents.ts"
import { inFlight } from "../in-flight.ts"
import { judge, type Launch, toTitle } from "../subagent-result.ts"
import { rewriteBackgroundResults } from "./background.ts"
import { createEnvelope, readResult, SUBAGENT_TOOL } from "./envelope.ts"
import { defineFinalizer } from "./finalizer.ts"
import type { V2 } from "./runtime.ts"
import type { Wrappers } from "./wrappers.ts"

const subagentInput = v.object({ agent: v.string(), description: v.string() })

export function createSubagents(v2: V2, wrappers: Wrappers): Subagents {
  return {
    defineFinalizer: (agent) => defineFinalizer(v2, agent),

    onEnd(handler) {
      const inBackground = inFlight<Launch>()

      wrappers.amend(SUBAGENT_TOOL, async ({ sessionId, input, startedAt }, ending, interrupted) => {
        const result = readResult(ending)
        if (!result) return undefined
        const { agent, description } = v.parse(subagentInput, input)
        const launch = { parentId: sessionId, agent, startedAt, title: toTitle(description) }
        if (result.state === "running") return void inBackground.set(result.childId, launch)

        const signal = AbortSignal.any([interrupted, v2.turns.signal(sessionId)])
        const repair = await judge(handler, { launch, result, envelope: createEnvelope(result.childId) }, signal)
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
        const envelope = createEnvelope(result.childId, launch.title)
        return (await judge(handler, { launch, result, envelope }, v2.turns.signal(parentId)))?.wrapped
      })
    },
  }
}
