// Raises `stalled` for a session that is hung and that nothing gets going again, or that the host retries without end.
import type { FeatureContext } from "../../core/index.ts"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import type { Needs } from "./needs.ts"
import type { Wording } from "./wording.ts"

/** Time for the task guard or away mode to stop the session, which settles it. */
const GRACE_MS = 10_000
const LONG_RETRYING_MS = 30 * 60_000

const hungKey = (sessionId: string) => `hung ${sessionId}`
const retryKey = (sessionId: string) => `retrying ${sessionId}`

export function watchStalls({ host, sessions }: FeatureContext<unknown>, needs: Needs, wording: Wording): void {
  const retryingSince = expiringMap<number>({ max: 1000, ttlMs: WEEK_MS })

  function onRetry(sessionId: string, nextAttemptAt: number): void {
    const since = retryingSince.get(sessionId) ?? Date.now()
    retryingSince.set(sessionId, since)
    if (nextAttemptAt - since >= LONG_RETRYING_MS)
      needs.raise(retryKey(sessionId), {
        event: "stalled",
        sessionId,
        text: wording.retrying(nextAttemptAt - Date.now()),
      })
  }

  sessions.onHung(({ sessionId, silentMs }) =>
    needs.raise(
      hungKey(sessionId),
      { event: "stalled", sessionId, text: wording.hung(silentMs) },
      { afterMs: GRACE_MS },
    ),
  )
  host.sessions.onEvent((event) => {
    const { type, sessionId } = event
    if (type !== "described") needs.settle(hungKey(sessionId))
    if (event.type === "retry-scheduled") onRetry(sessionId, event.nextAttemptAt)
    // Each attempt counts as progress, so only these show that the provider has answered.
    if (type !== "call-started" && type !== "turn-ended") return
    retryingSince.delete(sessionId)
    needs.settle(retryKey(sessionId))
  })
}
