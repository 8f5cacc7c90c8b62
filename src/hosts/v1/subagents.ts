// Subagent results on V1: a `task` part in the foreground, a synthetic message from the background.
import type { ToolPart } from "@opencode-ai/sdk/v2"
import * as v from "valibot"
import type { Repair, Subagents } from "../../port/subagents.ts"
import { callKey, inFlight } from "../in-flight.ts"
import {
  type Enveloped,
  judge,
  type Launch,
  NEW_CHILD,
  readFailure,
  stoppedResult,
  toTitle,
} from "../subagent-result.ts"
import { reportBackgroundStops } from "./background-stops.ts"
import { createCancelledCalls } from "./cancelled-calls.ts"
import { HostError } from "./client.ts"
import { createEnvelope, FAILURE, readEnvelope, SUBAGENT_TOOL } from "./envelope.ts"
import { defineFinalizer } from "./finalizer.ts"
import type { V1 } from "./runtime.ts"
import type { StoredMessage } from "./transcript.ts"
import { createRewriter } from "./rewrites.ts"

const resumingInput = v.object({ task_id: v.pipe(v.string(), v.regex(/^\w+$/)) })

export function createSubagents(v1: V1): Subagents {
  return {
    defineFinalizer: (agent) => defineFinalizer(v1, agent),

    onEnd(handler) {
      const scheduleRewrite = createRewriter(v1)
      const cancelledCalls = createCancelledCalls(v1)
      const launches = inFlight<Launch>()
      const histories = inFlight<ReadonlySet<string>>()
      /** By child: the call whose background result the parent has yet to read. */
      const unreadCalls = inFlight<Launch>()
      const ifStopped = (childId = "") => stoppedResult(childId, v1.turns.stopReason(childId))

      v1.hook("tool.execute.before", async ({ tool, sessionID, callID }, { args }) => {
        if (tool !== SUBAGENT_TOOL || !v.is(resumingInput, args)) return
        const history = await v1.client.get<StoredMessage[]>(`/session/${args.task_id}/message`).catch((error) => {
          // For an id that it does not know, V1 starts a new child.
          if (!(error instanceof HostError)) throw error
        })
        if (!history) return
        const ids = new Set(history.map(({ info }) => info.id))
        histories.set(callKey(sessionID, callID), ids)
        const previous = unreadCalls.get(args.task_id)
        if (previous) previous.idsAtNextCall ??= ids
      })

      /** Undefined for a resumed child whose history could not be read: an old report might pass for a new one. */
      function toLaunch({ sessionID, callID, state: { input } }: ToolPart, childId: string): Launch | undefined {
        const earlierIds = input.task_id === childId ? histories.get(callKey(sessionID, callID)) : NEW_CHILD
        const title = toTitle(String(input.description))
        return earlierIds && { parentId: sessionID, agent: String(input.subagent_type), earlierIds, title }
      }

      // The running part is announced again once the child exists and before it is prompted. A busy V1 may skip that.
      v1.onEvent("message.part.updated", ({ part }) => {
        if (part.type !== "tool" || part.tool !== SUBAGENT_TOOL || part.state.status !== "running") return
        const childId = part.state.metadata?.sessionId
        const announced = typeof childId === "string" && toLaunch(part, childId)
        if (announced) {
          launches.set(childId, announced)
          cancelledCalls.noteMatched(childId)
        }
        scheduleRewrite(part.id, async (ended, signal) => {
          if (ended.type !== "tool") return undefined
          const given = readResult(ended)
          const key = callKey(part.sessionID, part.callID)
          const endedChildId = given?.childId ?? (await cancelledCalls.childOf(ended, histories.has(key)))
          if (endedChildId) cancelledCalls.noteMatched(endedChildId)
          const result = given?.state === "running" ? given : (ifStopped(endedChildId) ?? given)
          const launch = result && toLaunch(part, result.childId)
          histories.delete(key)
          if (!result || !launch) return undefined
          if (!announced) launches.set(result.childId, launch)
          if (result.state === "running") return undefined
          launches.delete(result.childId)
          const repair = await judge(handler, { launch, result, envelope: createEnvelope(result.childId) }, signal)
          return repair && withRepair(ended, { kind: repair.kind, text: repair.wrapped }, launch.title)
        })
      })

      reportBackgroundStops(v1)

      function claim(childId: string, parentId: string) {
        const launch = launches.get(childId)
        if (launch?.parentId !== parentId) return undefined
        launches.delete(childId)
        return launch
      }

      // Only scheduled here: waiting in this hook would restart a parent that is aborted meanwhile.
      v1.hook("chat.message", ({ sessionID }, { parts }) => {
        for (const part of parts) {
          const given = part.type === "text" && part.synthetic && readEnvelope(part.text)
          if (!given) continue
          const result = ifStopped(given.childId) ?? given
          const announced = claim(result.childId, sessionID)
          if (announced) unreadCalls.set(result.childId, announced)
          scheduleRewrite(part.id, async (unread, signal) => {
            if (unreadCalls.get(result.childId) === announced) unreadCalls.delete(result.childId)
            // A child that was never announced is known by now, from its call earlier in the same request.
            const launch = announced ?? claim(result.childId, sessionID)
            if (!launch) return undefined
            const envelope = createEnvelope(result.childId, launch.title)
            const repair = await judge(handler, { launch, result, envelope }, signal)
            return repair && { ...unread, text: repair.wrapped }
          })
        }
      })
    },
  }
}

function readResult({ state }: ToolPart): Enveloped | undefined {
  if (state.status === "completed") return readEnvelope(state.output)
  return state.status === "error" ? readFailure(state.error, FAILURE) : undefined
}

function withRepair(part: ToolPart, { kind, text }: Repair, title: string): ToolPart | undefined {
  if (part.state.status !== "completed" && part.state.status !== "error") return undefined
  const { input, time, metadata = {} } = part.state
  return kind === "error"
    ? { ...part, state: { status: "error", input, time, metadata, error: text } }
    : { ...part, state: { status: "completed", input, time, metadata, title, output: text } }
}
