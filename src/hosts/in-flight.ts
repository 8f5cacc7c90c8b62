// What an adapter remembers between the start of something and its end, which may never be reported.
import { expiringMap } from "../support/expiring.ts"

/** A question can wait for a whole weekend. */
const WEEK_MS = 7 * 24 * 60 * 60 * 1000

export const inFlight = <Value extends {}>() => expiringMap<Value>({ max: 1000, ttlMs: WEEK_MS })

/** Providers number their calls per session at best. */
export const callKey = (sessionId: string, callId: string) => `${sessionId} ${callId}`
