// Notices a person leaving one session for another, which hints that its last result was not what they wanted.
import type { FeatureContext } from "../../core/index.ts"
import { expiringMap } from "../../support/expiring.ts"
import { DAY_MS } from "../../support/time.ts"
import type { Journal } from "../../store/index.ts"

const WINDOW_MS = 5 * 60_000

export interface Abandonment {
  /** A call, with the key of its row, or a step. */
  noteActivity(sessionId: string, rowKey?: string): void
}

export function watchAbandonment({ host, sessions }: FeatureContext<unknown>, journal: Journal): Abandonment {
  // Outlives the window: a long step can lie between a session's last row and its last activity.
  const lastRows = expiringMap<{ key: string; activeAt: number }>({ max: 100, ttlMs: DAY_MS })

  async function penaliseIfLeft(sessionId: string, key: string): Promise<void> {
    const [{ parentId }, busy] = await Promise.all([host.sessions.info(sessionId), host.sessions.busy(sessionId)])
    if (busy || lastRows.peek(sessionId)?.key !== key) return
    lastRows.delete(sessionId)
    // The fold knows the row's confidence, and decides whether it is high enough to lose any.
    if (parentId === null) journal.append({ type: "abandon", at: Date.now(), key })
  }

  sessions.onDeleted((sessionId) => void lastRows.delete(sessionId))
  host.sessions.onHumanMessage(({ sessionId }) => {
    const since = Date.now() - WINDOW_MS
    const others = [...lastRows].filter(([id, { activeAt }]) => id !== sessionId && activeAt >= since)
    // A session that cannot be read is not known to be idle, so it loses nothing.
    return Promise.allSettled(others.map(([id, { key }]) => penaliseIfLeft(id, key)))
  })

  return {
    noteActivity(sessionId, key = lastRows.get(sessionId)?.key) {
      if (key) lastRows.set(sessionId, { key, activeAt: Date.now() })
    },
  }
}
