// V2's errors as the port's failures.
import type { SessionStructuredError } from "@opencode/client/promise"
import type { Failure } from "../../port/events.ts"
import { classifyFailure } from "../failure.ts"

/** A host that is stopping says so only in the errors of the calls that were waiting for a person. */
export const SHUTDOWN = /because the location shut down/
export const REFUSAL = /^The user (?:declined this tool call|dismissed this question)/

/**
 * Of the headers, V2 passes on only the wait that they ask for. It calls any 429 that names a quota or a usage limit
 * `provider.quota`, even one that resets.
 */
export const toFailure = ({ type, message, status, response, retryAfterMs }: SessionStructuredError): Failure =>
  classifyFailure({
    type,
    text: `${message}\n${response?.body ?? ""}`,
    status,
    headers: { "retry-after-ms": `${retryAfterMs ?? ""}` },
  })
