// V2's stored messages as a neutral transcript.
import type { SessionID, SessionMessageAssistant, SessionMessageInfo } from "@opencode/client/promise"
import * as v from "valibot"
import type { Ending, Message } from "../../port/sessions.ts"
import { withDeadline } from "../deadline.ts"
import { signedByPlugin } from "../human-messages.ts"
import type { V2 } from "./runtime.ts"

export const sessionRef = (sessionId: string) => ({ sessionID: sessionId as SessionID })

export const isSessionGone = (error: unknown) => v.is(v.object({ _tag: v.literal("Session.NotFoundError") }), error)

export const readSession = (v2: V2, sessionId: string) =>
  withDeadline("session.get", v2.context.session.get(sessionRef(sessionId)))

/** Everything since the last compaction. */
export const readMessages = (v2: V2, sessionId: string) =>
  withDeadline("session.context", v2.context.session.context(sessionRef(sessionId)))

/** V2's web and desktop clients attach this to every prompt that a person types. */
const clientMetadata = v.object({ displayText: v.string(), comments: v.array(v.unknown()) })

export const pluginMetadata = (metadata: Record<string, unknown> = {}) =>
  v.is(clientMetadata, metadata) ? {} : metadata

export function toTranscript(stored: SessionMessageInfo[]): Message[] {
  return stored.flatMap((message, index): Message[] => {
    const base = { id: message.id, at: message.time.created }
    switch (message.type) {
      case "user":
      case "synthetic": {
        const { text } = message
        const metadata = pluginMetadata(message.metadata)
        const synthetic = message.type === "synthetic" || signedByPlugin(text)
        const endsCommand = metadata.source === "shell" && "jobID" in metadata
        return [{ ...base, role: "user", text, metadata, synthetic, ...(endsCommand && { endsCommand }) }]
      }
      case "assistant":
        return [
          {
            ...base,
            role: "assistant",
            agent: message.agent,
            model: { provider: message.model.providerID, id: message.model.id },
            text: message.content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n\n"),
            split: false,
            tools: message.content.flatMap((part) => (part.type === "tool" && !part.executed ? [part.name] : [])),
            ending: endingOf(message, stored[index + 1]),
            error: message.error?.message,
          },
        ]
      case "compaction":
        return message.status === "completed" ? [{ ...base, role: "compaction" }] : []
      default:
        return []
    }
  })
}

function endingOf(
  { error, finish, rawFinish, time, content }: SessionMessageAssistant,
  next?: SessionMessageInfo,
): Ending {
  if (error?.type === "aborted") return "aborted"
  if (finish === "content-filter" || error?.type === "provider.content-filter") return "content-filter"
  if (finish === "length") return finish
  // After a real failure the session goes idle. After a drop, V2 at once tells the model to continue.
  if (error || finish === "error") return next?.type === "synthetic" ? "dropped" : "error"
  if (!time.completed) return "running"
  if (rawFinish === "pause_turn") return "paused"
  return finish === "tool-calls" && content.some(({ type }) => type === "tool") ? finish : "stop"
}
