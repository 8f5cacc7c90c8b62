// How a session's latest turn ended on V1, as far as its stored messages tell.
import type { Part } from "@opencode-ai/sdk/v2"
import type { TurnEnd } from "../../port/events.ts"
import type { StoredMessage } from "./transcript.ts"
import { turnEndOf } from "./turn-end.ts"

/** A refusal that comes with feedback lets the turn go on. */
const REFUSAL = /^(?:Error: )?The user (?:rejected permission to use this specific tool call\.|dismissed this question)/

/** For an idle session. Undefined if the turn died with its host. */
export function storedEnd(history: StoredMessage[], wasUnloaded: boolean): TurnEnd | undefined {
  const { info: reply, parts = [] } = history.findLast(({ info }) => info.role === "assistant") ?? {}
  if (reply?.role !== "assistant" || !reply.time.completed) return undefined
  const last = history.at(-1)?.info
  const unanswered = last?.role === "user"
  // A message that came earlier was queued behind the reply, and says nothing of how that ended.
  if (unanswered && last.time.created > reply.time.completed) return undefined

  const calls = parts.filter((part) => part.type === "tool").filter(({ metadata }) => !metadata?.providerExecuted)
  const refused = calls.some(({ state }) => state.status === "error" && REFUSAL.test(state.error))
  const callsFollowed = reply.finish !== undefined && calls.length > 0 && reply.structured === undefined
  // Between two steps. An abort at that very moment would leave no trace either.
  if (callsFollowed && !reply.error && !refused) return undefined

  const end = turnEndOf({ lastReply: reply, refused, callCompleted: calls.at(-1)?.state.status === "completed" })
  // V1 stores its own unloading as a person's abort or refusal. It disposes of plugins one after another while it aborts
  // the turns, so behind a slow plugin we hear of the abort first, and take it for a person's.
  if (end.state === "aborted") return wasUnloaded ? undefined : end
  if (end.state === "failed") return end
  if (unanswered) return undefined
  if (!reply.summary) return reply.finish ? { ...end, lastText: lastTextOf(parts) } : end
  // The turn goes on after a compaction that the user did not ask for.
  const request = history.find(({ info }) => info.id === reply.parentID)
  return request?.parts.some((part) => part.type === "compaction" && part.auto) ? undefined : end
}

function lastTextOf(parts: Part[]): string {
  // A retry stays in the same message, after what the failed attempt had streamed.
  const last = parts.findLast((part) => part.type === "step-start" || (part.type === "text" && part.text.trim()))
  return last?.type === "text" ? last.text : ""
}
