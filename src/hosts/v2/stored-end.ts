// How a session's latest turn ended on V2, as far as the host has stored it.
import type { SessionInfo, SessionMessageInfo } from "@opencode/client/promise"
import type { TurnEnd } from "../../port/events.ts"
import { REFUSAL, toFailure } from "./failure.ts"

export interface Stored {
  session: Pick<SessionInfo, "time" | "outcome">
  messages: SessionMessageInfo[]
}

const lastMessageAt = (messages: SessionMessageInfo[]) =>
  messages.findLast(({ type }) => type === "user" || type === "assistant")?.time.created ?? 0

/** A time within the latest turn. An older V2 does not store a turn's start. */
export const timeInTurn = ({ session, messages }: Stored) => session.time.busy ?? lastMessageAt(messages)

export function lastReply(stored: Stored) {
  const reply = stored.messages.findLast((message) => message.type === "assistant")
  return reply && reply.time.created >= timeInTurn(stored) ? reply : undefined
}

export function lastText(stored: Stored): string | undefined {
  const texts = lastReply(stored)?.content.filter((part) => part.type === "text")
  return texts && (texts.findLast(({ text }) => text.trim())?.text ?? "")
}

export const hasStoredEnd = (stored: Stored) =>
  (stored.session.time.idle ?? -1) >= Math.max(timeInTurn(stored), lastMessageAt(stored.messages))

/** For an idle session. Undefined if the host ended the turn, or died in it. */
export function storedEnd(stored: Stored): TurnEnd | undefined {
  const { session, messages } = stored
  const reply = lastReply(stored)
  // The outcome is then that of the turn before. V2 stores no end after a refusal either.
  if (!hasStoredEnd(stored)) {
    const refused = reply?.content.some(
      (part) => part.type === "tool" && part.state.status === "error" && REFUSAL.test(part.state.error.message),
    )
    if (refused) return { state: "aborted", by: "refusal" }
    // The host died after the last reply, as in a hold.
    const isFinal =
      reply?.finish === "stop" &&
      !reply.error &&
      reply === messages.at(-1) &&
      reply.content.every(({ type }) => type !== "tool")
    return isFinal ? { state: "finished", lastText: lastText(stored) } : undefined
  }
  if (session.outcome === "succeeded") return { state: "finished", lastText: lastText(stored) }
  if (session.outcome !== "failed") return { state: "aborted", by: "user" }
  const error = messages.findLast((message) => message.type === "idle")?.error ?? reply?.error
  return { state: "failed", failure: error ? toFailure(error) : { cause: "other" } }
}

/** Whether a parent's last call of this subagent was interrupted, and if so, whether V2 stored an end of that turn. */
export function interruptionOf(childId: string, parentMessages: SessionMessageInfo[]): "none" | "stored" | "unstored" {
  const callIn = (message?: SessionMessageInfo) =>
    (message?.type === "assistant" ? message.content : [])
      .flatMap((part) => (part.type === "tool" ? [part.state] : []))
      .find((state) => "metadata" in state && state.metadata?.sessionID === childId)
  const index = parentMessages.findLastIndex(callIn)
  const call = callIn(parentMessages[index])
  if (call?.status !== "error" || call.error.type !== "aborted") return "none"
  const next = parentMessages.slice(index + 1).find(({ type }) => type === "idle" || type === "assistant")
  return next?.type === "idle" ? "stored" : "unstored"
}
