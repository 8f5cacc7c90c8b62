// How a turn ended on V1, which only says that the session is idle.
import type * as Sdk from "@opencode-ai/sdk/v2"
import type { Failure, TurnEnd } from "../../port/events.ts"
import { classifyFailure } from "../failure.ts"
import { isAbort, isDropped } from "./transcript.ts"

type SessionError = NonNullable<Sdk.AssistantMessage["error"]>

/** V1 raises no error for these. */
const BROKEN_FINISHES: Record<string, Failure["cause"]> = {
  length: "token-limit",
  "content-filter": "filtered",
  error: "other",
}

/** What was seen of a turn before it ended. */
export interface TurnEvidence {
  error?: SessionError
  /** The latest failure that V1 itself retried, with no finished step since. */
  retried?: Failure
  /** A permission was refused, or a question dismissed. */
  refused?: boolean
  /** The last call to end since the latest request or retry succeeded. */
  callCompleted?: boolean
  lastReply?: Sdk.AssistantMessage
}

export function turnEndOf(evidence: TurnEvidence): TurnEnd {
  const { lastReply, error = lastReply?.error, retried, refused, callCompleted } = evidence
  if (isAbort(error)) return { state: "aborted", by: "user" }
  if (error) return { state: "failed", failure: toFailure(error, retried) }
  if (refused) return { state: "aborted", by: "refusal" }
  // An abort raises no error during a retry wait or between two steps. It shows only in the lack of a final reply.
  if (!lastReply || !isFinal(lastReply, callCompleted)) return { state: "aborted", by: "user" }
  const cause = isDropped(lastReply) ? "connection" : BROKEN_FINISHES[lastReply.finish ?? ""]
  return cause ? { state: "failed", failure: { cause } } : { state: "finished" }
}

function isFinal({ time, finish, structured }: Sdk.AssistantMessage, callCompleted = false): boolean {
  if (!time.completed) return false
  // A shell command that the user typed is stored as a reply with one call, and no model gave it a finish reason.
  if (!finish) return callCompleted
  return finish !== "tool-calls" || structured !== undefined
}

/** `retried` counts only for an error with no status, which may be the same one once more. */
export function toFailure(error: SessionError, retried?: Failure): Failure {
  const text = "message" in error.data ? String(error.data.message) : ""
  if (error.name !== "APIError") return classifyFailure({ type: error.name, text, isRetried: retried !== undefined })
  const { statusCode: status, responseBody = "", responseHeaders: headers, isRetryable } = error.data
  // V1 has words of its own for a connection that broke, and no response to go with them.
  if (isRetryable && !status && !responseBody) return { cause: "connection" }
  return classifyFailure({
    type: error.name,
    text: `${text}\n${responseBody}`,
    status,
    headers,
    isRetried: isRetryable,
  })
}

/** V1's own back-off is never longer. */
const LONGEST_BACKOFF_MS = 60_000

/** Of a request that it will retry, V1 gives only the provider's message and the time. */
export function retriedFailure({ message, next }: { message: string; next: number }): Failure {
  const failure = classifyFailure({ type: "", text: message })
  if (["rate-limit", "quota", "outage", "connection"].includes(failure.cause)) return failure
  return { cause: next - Date.now() > LONGEST_BACKOFF_MS ? "rate-limit" : "outage" }
}
