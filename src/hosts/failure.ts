// Sorts a provider's error by what would mend it. Both hosts pass on its HTTP status and body.
import type { Failure } from "../port/events.ts"

/** OpenAI says this with a 429, and Anthropic with a 400. */
const NO_CREDIT = /insufficient_quota|credit balance is too low/

export function failureFromStatus(status: number, body = ""): Failure {
  return { cause: causeOf(status, body), status }
}

function causeOf(status: number, body: string): Failure["cause"] {
  if (status === 402 || NO_CREDIT.test(body)) return "quota"
  if (status === 401 || status === 403) return "auth"
  if (status === 429) return "rate-limit"
  if (status === 408) return "connection"
  if (status >= 500) return "outage"
  return status >= 400 ? "refused" : "other"
}
