// Subagent results on V2: the `subagent` tool's own in the foreground, a synthetic message from the background.
import { Error as ToolError } from "@opencode/plugin/promise/tool"
import * as v from "valibot"
import type { Subagents } from "../../port/subagents.ts"
import { callKey, inFlight } from "../in-flight.ts"
import { judge, type Launch, NEW_CHILD, stoppedResult, toTitle } from "../subagent-result.ts"
import { rewriteBackgroundResults } from "./background.ts"
import { cancelledChild, createEnvelope, readResult, SUBAGENT_TOOL } from "./envelope.ts"
import { defineFinalizer } from "./finalizer.ts"
import type { V2 } from "./runtime.ts"
import { readMessages } from "./transcript.ts"
import type { Wrappers } from "./wrappers.ts"

const subagentInput = v.object({ agent: v.string(), description: v.string() })
const resumingInput = v.object({ sessionID: v.pipe(v.string(), v.nonEmpty()) })

export function createSubagents(v2: V2, wrappers: Wrappers): Subagents {
  return {
    defineFinalizer: (agent) => defineFinalizer(v2, agent),

    onEnd(handler) {
      const inBackground = inFlight<Launch>()
      const histories = inFlight<ReadonlySet<string>>()
      /** Calls whose child was called again before the parent read their background result. */
      const superseded = inFlight<Launch>()
      const ifStopped = (childId = "") => stoppedResult(childId, v2.turns.stopReason(childId))

      v2.toolHook("execute.before", async ({ tool, sessionID, id, input }) => {
        if (tool !== SUBAGENT_TOOL || !v.is(resumingInput, input)) return
        const history = await readMessages(v2, input.sessionID)
        const ids = new Set(history.map((message) => message.id))
        histories.set(callKey(sessionID, id), ids)
        // A child that is still at work gives one result for both calls.
        const previous = history.at(-1)?.type === "idle" && claim(input.sessionID, sessionID)
        if (previous) superseded.set(input.sessionID, { ...previous, idsAtNextCall: ids })
      })

      // A slash command starts its child in the background, and not through the tool.
      const created = inFlight<Launch>()
      v2.onEvent("session.created", ({ data: { sessionID, parentID, agent, title = "" } }) => {
        if (parentID && agent)
          created.set(sessionID, { parentId: parentID, agent, earlierIds: NEW_CHILD, title: toTitle(title) })
      })

      function claim(childId: string, parentId: string, from = [inBackground, created]) {
        const calls = from.find((each) => each.get(childId)?.parentId === parentId)
        const launch = calls?.get(childId)
        calls?.delete(childId)
        return launch
      }

      wrappers.amend(SUBAGENT_TOOL, async ({ sessionId, callId, input }, returned, interrupted) => {
        const result = readResult(returned) ?? ifStopped(cancelledChild(returned))
        if (!result) return undefined
        created.delete(result.childId)
        const earlierIds = v.is(resumingInput, input) ? histories.get(callKey(sessionId, callId)) : NEW_CHILD
        histories.delete(callKey(sessionId, callId))
        // Without a resumed child's history, an old report might pass for a new one.
        if (!earlierIds) return undefined
        const { agent, description } = v.parse(subagentInput, input)
        const launch = { parentId: sessionId, agent, earlierIds, title: toTitle(description) }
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

      rewriteBackgroundResults(v2, async (parentId, given, due) => {
        const launch = claim(given.childId, parentId, [superseded, inBackground, created])
        const result = given.state === "cancelled" ? ifStopped(given.childId) : given
        if (!launch || !due || !result) return undefined
        const envelope = createEnvelope(result.childId, launch.title)
        return (await judge(handler, { launch, result, envelope }, v2.turns.signal(parentId)))?.wrapped
      })
    },
  }
}
