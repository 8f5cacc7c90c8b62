// Subagent results on V1: a `task` part in the foreground, a synthetic message from the background.
import type { ToolPart } from "@opencode-ai/sdk/v2"
import type { Envelope, Repair, Subagents } from "../../contracts/subagents.ts"
import { inFlight } from "../in-flight.ts"
import { createEnvelope, type Enveloped, readEnvelope, readFailure, SUBAGENT_TOOL } from "./envelope.ts"
import { defineFinalizer } from "./finalizer.ts"
import type { V1 } from "./runtime.ts"
import { rewriteUnread } from "./unread.ts"

interface Launch {
  parentId: string
  agent: string
  startedAt: number
  title: string
}

const MAX_TITLE_CHARS = 100

export function createSubagents(v1: V1): Subagents {
  return {
    defineFinalizer: (agent) => defineFinalizer(v1, agent),

    onEnd(handler) {
      const book = rewriteUnread(v1)
      const launches = inFlight<Launch>()

      async function judge(launch: Launch, result: Enveloped, envelope: Envelope, signal: AbortSignal) {
        const failure = result.state === "error" ? result.body : undefined
        const { parentId, agent, startedAt } = launch
        const verdict = await handler(
          { parentId, agent, startedAt, childId: result.childId, failure, envelope },
          signal,
        )
        return verdict.kind === "keep" ? undefined : { ...verdict, text: envelope.wrap(verdict) }
      }

      // The running part is announced once the child exists and before it is prompted.
      v1.onEvent("message.part.updated", ({ part }) => {
        if (part.type !== "tool" || part.tool !== SUBAGENT_TOOL || part.state.status !== "running") return
        const { metadata, input, time } = part.state
        if (typeof metadata?.sessionId !== "string") return
        const launch = {
          parentId: part.sessionID,
          agent: String(input.subagent_type),
          startedAt: time.start,
          title: String(input.description).slice(0, MAX_TITLE_CHARS).toWellFormed(),
        }
        launches.set(metadata.sessionId, launch)
        book(part.id, async (ended, signal) => {
          const result = ended.type === "tool" && readResult(ended)
          if (!result || result.state === "running") return undefined
          launches.delete(result.childId)
          const repair = await judge(launch, result, createEnvelope(result.childId), signal)
          return repair && withRepair(ended, repair, launch.title)
        })
      })

      // Only booked here: waiting in this hook would restart a parent that is aborted meanwhile.
      v1.hook("chat.message", ({ sessionID }, { parts }) => {
        for (const part of parts) {
          const result = part.type === "text" && part.synthetic && readEnvelope(part.text)
          const launch = result && launches.get(result.childId)
          if (!launch || launch.parentId !== sessionID) continue
          launches.delete(result.childId)
          book(part.id, async (unread, signal) => {
            const repair = await judge(launch, result, createEnvelope(result.childId, launch.title), signal)
            return repair && { ...unread, text: repair.text }
          })
        }
      })
    },
  }
}

function readResult({ state }: ToolPart): Enveloped | undefined {
  if (state.status === "completed") return readEnvelope(state.output)
  return state.status === "error" ? readFailure(state.error) : undefined
}

function withRepair(part: ToolPart, { kind, text }: Repair, title: string): ToolPart | undefined {
  if (part.state.status !== "completed" && part.state.status !== "error") return undefined
  const { input, time, metadata = {} } = part.state
  return kind === "error"
    ? { ...part, state: { status: "error", input, time, metadata, error: text } }
    : { ...part, state: { status: "completed", input, time, metadata, title, output: text } }
}
