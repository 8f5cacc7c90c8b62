// V1's stored messages as a neutral transcript.
import type * as Sdk from "@opencode-ai/sdk/v2"
import type { AssistantMessage, Ending, Message, UserMessage } from "../../port/sessions.ts"
import { joinPieces } from "../../support/pieces.ts"
import { signedByPlugin } from "../human-messages.ts"

export interface StoredMessage {
  info: Sdk.Message
  parts: Sdk.Part[]
}

export const isAbort = (error?: { name: string }) => error?.name === "MessageAbortedError"

/** `atStepLimit` has the ids of the replies that the host demanded at the step limit. */
export function toTranscript(stored: StoredMessage[], atStepLimit?: Set<string>): Message[] {
  return stored.flatMap(({ info, parts }): Message[] => {
    if (info.role === "user") return toUserMessages({ info, parts })
    const message = toAssistantMessage(info, parts)
    const summarised = info.summary && !info.error && message.ending !== "running"
    if (summarised)
      return [
        { role: "compaction", id: info.id, at: info.time.created, ...(!message.text.trim() && { isEmpty: true }) },
      ]
    if (info.summary) return [{ ...message, text: "", split: false }]
    return [message.ending === "stop" && atStepLimit?.has(info.id) ? { ...message, ending: "step-limit" } : message]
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
  // A retry stays in the same message, after what the failed attempt had streamed.
  const attempt = parts.slice(
    Math.max(
      0,
      parts.findLastIndex(({ type }) => type === "step-start"),
    ),
  )
  const blocks = answerBlocks(attempt)
  const { error } = info
  return {
    role: "assistant",
    id: info.id,
    at: info.time.created,
    agent: info.agent,
    model: { provider: info.providerID, id: info.modelID },
    text: joinPieces(blocks),
    split: blocks.slice(0, -1).some((block) => block.trim()),
    tools: parts.flatMap((part) => (part.type === "tool" && !isProviders(part) ? [part.tool] : [])),
    ending: endingOf(info, attempt),
    error: error && ("message" in error.data ? String(error.data.message) : error.name),
  }
}

/** A tool that the provider runs in the middle of a reply, such as its web search. */
const isProviders = (part: Sdk.Part | undefined) => part?.type === "tool" && part.metadata?.providerExecuted === true

/** A reply's text blocks, without the commentary that leads up to its answer. */
function answerBlocks(parts: Sdk.Part[]): string[] {
  const isSaid = (part: Sdk.Part): part is Sdk.TextPart => part.type === "text" && !part.synthetic && !part.ignored
  const last = parts.findLast((part) => isSaid(part) && part.text.trim() !== "")
  if (!last || !isSaid(last)) return []
  const afterSearch = parts.slice(parts.slice(0, parts.indexOf(last)).findLastIndex(isProviders) + 1).filter(isSaid)
  // OpenAI sends commentary as a message of its own, and newer models also name its phase.
  const origin = ({ metadata }: Sdk.TextPart) => metadata?.openai as { itemId?: string; phase?: string } | undefined
  const isAnswer = (part: Sdk.TextPart) =>
    origin(part)?.phase === "final_answer" || origin(part)?.itemId === origin(last)?.itemId
  return afterSearch.filter(isAnswer).map(({ text }) => text)
}

/**
 * A provider's own odd finish reason is stored as unknown too, but comes with its token counts. Gemini sends those
 * with every chunk, and has a known reason for every complete reply.
 */
export const isDropped = ({ finish, tokens, modelID }: Sdk.AssistantMessage) =>
  finish === "unknown" && (tokens.output === 0 || modelID.includes("gemini"))

function endingOf(info: Sdk.AssistantMessage, parts: Sdk.Part[]): Ending {
  const { error, finish, time } = info
  if (isAbort(error)) return "aborted"
  if (finish === "content-filter" || error?.name === "ContentFilterError") return "content-filter"
  if (finish === "length" || error?.name === "MessageOutputLengthError") return "length"
  if (error || finish === "error") return "error"
  if (!time.completed) return "running"
  if (isDropped(info)) return "dropped"
  if (finish === "tool-calls" && parts.some(({ type }) => type === "tool")) return finish
  // V1 stores Anthropic's `pause_turn` as a plain stop. Its only trace is a reply that ends in the provider's own tool.
  const last = parts.findLast((part) => part.type === "tool" || part.type === "text")
  return isProviders(last) && !last?.metadata?.openai ? "paused" : "stop"
}
