// What an adapter remembers between the start of something and its end, which may never be reported.
import { expiringMap } from "../support/expiring.ts"
import { WEEK_MS } from "../support/time.ts"

/** A question can wait for a whole weekend. */
export const inFlight = <Value extends {}>() => expiringMap<Value>({ max: 1000, ttlMs: WEEK_MS })

/** Providers number their calls per session at best. */
export const callKey = (sessionId: string, callId: string) => `${sessionId} ${callId}`
