// How a turn ended on V1, which only says that the session is idle.
import type * as Sdk from "@opencode-ai/sdk/v2"
import type { Failure, TurnEnd } from "../../port/events.ts"
import { failureFromStatus } from "../failure.ts"
import { isAbort, isDropped } from "./transcript.ts"

type SessionError = NonNullable<Sdk.AssistantMessage["error"]>

/** V1 raises no error for these. */
const BROKEN_FINISHES: Record<string, Failure["cause"]> = {
  length: "token-limit",
  "content-filter": "refused",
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

export function turnEndOf({ lastReply, error = lastReply?.error, refused, callCompleted }: TurnEvidence): TurnEnd {
  if (isAbort(error)) return { state: "aborted", by: "user" }
  if (error) return { state: "failed", failure: toFailure(error) }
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

export function toFailure(error: SessionError): Failure {
  if (error.name === "ProviderAuthError") return { cause: "auth" }
  if (error.name === "ContentFilterError" || error.name === "ContextOverflowError") return { cause: "refused" }
  if (error.name !== "APIError") return { cause: "other" }
  const { statusCode, responseBody, responseHeaders, isRetryable } = error.data
  if (statusCode) return { ...failureFromStatus(statusCode, responseBody), retryAfterMs: retryAfterMs(responseHeaders) }
  return { cause: isRetryable ? "connection" : "other" }
}

/** `Retry-After` holds seconds or a date. OpenAI adds a header in milliseconds. */
function retryAfterMs({ "retry-after-ms": ms, "retry-after": after = "" }: Record<string, string> = {}) {
  return [Number(ms), Number(after) * 1000, Date.parse(after) - Date.now()].find((each) => each > 0)
}

/** Of a request that it will retry, V1 gives only the provider's message and the time. */
export const retriedFailure = ({ next }: { message: string; next: number }): Failure => ({
  cause: "rate-limit",
  retryAfterMs: Math.max(0, next - Date.now()),
})
