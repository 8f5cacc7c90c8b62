// Decides what follows when a provider has failed a session's turn.
import type { Failure } from "../../port/events.ts"
import { HOUR_MS } from "../../support/time.ts"

const TEMPORARY: readonly Failure["cause"][] = ["rate-limit", "outage", "connection"]
const ANOTHER_MODEL_MAY_HELP: readonly Failure["cause"][] = ["auth", "quota", "refused"]
const RESUMES_BEFORE_FALLBACK = 3
const LONGEST_BACKOFF_MS = 15 * 60_000
/** V2 unloads a project that has been idle for an hour, and our timer with it. */
const LONGEST_ASKED_WAIT_MS = 50 * 60_000
const GIVE_UP_AFTER_MS = 8 * HOUR_MS

export interface Situation {
  /** The resumes that have failed in a row. */
  resumes: number
  failingForMs: number
  canUseFallback: boolean
  retryMs: number
}

export type Recovery =
  | { kind: "resume"; afterMs: number }
  | { kind: "move" }
  | { kind: "give-up"; reason: Failure["cause"] | "retry-limit" }

export function planRecovery({ cause, retryAfterMs = 0 }: Failure, situation: Situation): Recovery {
  const { resumes, failingForMs, canUseFallback, retryMs } = situation
  if (!TEMPORARY.includes(cause))
    return canUseFallback && ANOTHER_MODEL_MAY_HELP.includes(cause)
      ? { kind: "move" }
      : { kind: "give-up", reason: cause }
  if (canUseFallback && resumes >= RESUMES_BEFORE_FALLBACK) return { kind: "move" }

  const backoffMs = Math.max(retryMs, Math.min(retryMs * 2 ** resumes, LONGEST_BACKOFF_MS))
  const afterMs = Math.max(backoffMs, Math.min(retryAfterMs, LONGEST_ASKED_WAIT_MS))
  return failingForMs + afterMs > GIVE_UP_AFTER_MS
    ? { kind: "give-up", reason: "retry-limit" }
    : { kind: "resume", afterMs }
}
