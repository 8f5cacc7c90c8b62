// Subagent results on V1: a `task` part in the foreground, a synthetic message from the background.
import type { ToolPart } from "@opencode-ai/sdk/v2"
import type { Repair, Subagents } from "../../contracts/subagents.ts"
import { inFlight } from "../in-flight.ts"
import { type Enveloped, judge, type Launch, readFailure, toTitle } from "../subagent-result.ts"
import { createEnvelope, FAILURE, readEnvelope, SUBAGENT_TOOL } from "./envelope.ts"
import { defineFinalizer } from "./finalizer.ts"
import type { V1 } from "./runtime.ts"
import { rewriteUnread } from "./unread.ts"

export function createSubagents(v1: V1): Subagents {
  return {
    defineFinalizer: (agent) => defineFinalizer(v1, agent),

    onEnd(handler) {
      const book = rewriteUnread(v1)
      const launches = inFlight<Launch>()

      // The running part is announced again once the child exists and before it is prompted. A busy V1 may skip that,
      // and then stamps the part's start too late: the parent's step is the last moment known to precede the child's.
      v1.onEvent("message.part.updated", ({ part }) => {
        if (part.type !== "tool" || part.tool !== SUBAGENT_TOOL || part.state.status !== "running") return
        const { metadata, input, time } = part.state
        const childId = typeof metadata?.sessionId === "string" ? metadata.sessionId : undefined
        const title = toTitle(String(input.description))
        const launch = { parentId: part.sessionID, agent: String(input.subagent_type), startedAt: time.start, title }
        if (childId) launches.set(childId, launch)
        book(part.id, async (ended, signal, stepStartedAt) => {
          const result = ended.type === "tool" && readResult(ended)
          if (!result) return undefined
          if (!childId) launches.set(result.childId, Object.assign(launch, { startedAt: stepStartedAt }))
          if (result.state === "running") return undefined
          launches.delete(result.childId)
          const repair = await judge(handler, { launch, result, envelope: createEnvelope(result.childId) }, signal)
          return repair && withRepair(ended, { kind: repair.kind, text: repair.wrapped }, title)
        })
      })

      function claim(childId: string, parentId: string) {
        const launch = launches.get(childId)
        if (launch?.parentId !== parentId) return undefined
        launches.delete(childId)
        return launch
      }

      // Only booked here: waiting in this hook would restart a parent that is aborted meanwhile.
      v1.hook("chat.message", ({ sessionID }, { parts }) => {
        for (const part of parts) {
          const result = part.type === "text" && part.synthetic && readEnvelope(part.text)
          if (!result) continue
          const announced = claim(result.childId, sessionID)
          book(part.id, async (unread, signal) => {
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
