// Raises `stalled` for a hung session that nothing gets going again.
import type { FeatureContext } from "../../core/index.ts"
import type { Needs } from "./needs.ts"
import type { Wording } from "./wording.ts"

/** Time for the task guard or away mode to stop the session, which settles it. */
const GRACE_MS = 10_000

export function watchHangs({ host, sessions }: FeatureContext<unknown>, needs: Needs, wording: Wording): void {
  const keyOf = (sessionId: string) => `hung ${sessionId}`

  sessions.onHung(({ sessionId, silentMs }) =>
    needs.raise(keyOf(sessionId), { event: "stalled", sessionId, text: wording.hung(silentMs) }, { afterMs: GRACE_MS }),
  )
  host.sessions.onEvent(({ type, sessionId }) => type !== "described" && needs.settle(keyOf(sessionId)))
}
