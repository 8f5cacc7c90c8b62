// V1's stored messages as a neutral transcript.
import type * as Sdk from "@opencode-ai/sdk/v2"
import type { AssistantMessage, Ending, Message, UserMessage } from "../../contracts/sessions.ts"
import { signedByPlugin } from "../human-messages.ts"

export interface StoredMessage {
  info: Sdk.Message
  parts: Sdk.Part[]
}

export const isAbort = (error?: { name: string }) => error?.name === "MessageAbortedError"

export function toTranscript(stored: StoredMessage[]): Message[] {
  return stored.flatMap(({ info, parts }): Message[] => {
    if (info.role === "user") return toUserMessages({ info, parts })
    const message = toAssistantMessage(info, parts)
    const summarised = info.summary && !info.error && message.ending !== "running"
    if (summarised) return [{ role: "compaction", id: info.id, at: info.time.created }]
    return [info.summary ? { ...message, text: "" } : message]
  })
}

export function toUserMessages({ info, parts }: StoredMessage): UserMessage[] {
  const base = { role: "user", id: info.id, at: info.time.created } as const
  const lastTyped = parts.filter((part) => part.type === "text").findLast(looksTyped)
  const signed = signedByPlugin(lastTyped?.text ?? "")
  return parts.flatMap((part): UserMessage[] => {
    if (part.type === "file" || part.type === "subtask") return [{ ...base, text: "", synthetic: signed, metadata: {} }]
    if (part.type !== "text") return []
    return [{ ...base, text: part.text, synthetic: signed || !looksTyped(part), metadata: part.metadata ?? {} }]
  })
}

/** An ignored part is a plugin's note to the user, which the model never reads. */
const looksTyped = (part: Sdk.TextPart) => !part.synthetic && !part.ignored

function toAssistantMessage(info: Sdk.AssistantMessage, parts: Sdk.Part[]): AssistantMessage {
  const said = parts.flatMap((part) => (part.type === "text" && !part.synthetic && !part.ignored ? [part.text] : []))
  const { error } = info
  return {
    role: "assistant",
    id: info.id,
    at: info.time.created,
    agent: info.agent,
    model: { provider: info.providerID, id: info.modelID },
    text: said.join("\n\n"),
    calledTools: parts.some(({ type }) => type === "tool"),
    ending: endingOf(info),
    error: error && ("message" in error.data ? String(error.data.message) : error.name),
  }
}

function endingOf({ error, finish, time }: Sdk.AssistantMessage): Ending {
  if (isAbort(error)) return "aborted"
  if (finish === "content-filter" || error?.name === "ContentFilterError") return "content-filter"
  if (finish === "length" || error?.name === "MessageOutputLengthError") return "length"
  if (error || finish === "error") return "error"
  if (!time.completed) return "running"
  return finish === "tool-calls" ? finish : "stop"
}
