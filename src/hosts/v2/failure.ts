// V2's errors as the port's failures.
import type { SessionStructuredError } from "@opencode/client/promise"
import type { Failure } from "../../port/events.ts"
import { failureFromStatus } from "../failure.ts"

/** For an error that has no HTTP status, and for a quota that V2 has recognised. */
const CAUSES: Record<string, Failure["cause"]> = {
  "provider.quota": "quota",
  "provider.auth": "auth",
  "provider.rate-limit": "rate-limit",
  "provider.internal": "outage",
  "provider.transport": "connection",
  "provider.timeout": "connection",
  "provider.content-filter": "refused",
  "provider.invalid-request": "refused",
}

/** V2 counts a stream that broke off as invalid output. */
const BROKEN_STREAM = /stream ended without/i

/** A host that is stopping says so only in the errors of the calls that were waiting for a person. */
export const SHUTDOWN = /because the location shut down/
export const REFUSAL = /^The user (?:declined this tool call|dismissed this question)/

export function toFailure({ type, message, status, response, retryAfterMs }: SessionStructuredError): Failure {
  if (status && status >= 400 && type !== "provider.quota")
    return { ...failureFromStatus(status, response?.body), retryAfterMs }
  if (type === "provider.invalid-output" && BROKEN_STREAM.test(message)) return { cause: "connection" }
  return { cause: CAUSES[type] ?? "other", status, retryAfterMs }
}
