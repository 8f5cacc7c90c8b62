// Notices when a person leaves one session for another, which suggests that the first one's last result was unwanted.
import { type FeatureContext, onUserMessage } from "../../core/index.ts"
import { expiringMap } from "../../support/expiring.ts"
import { DAY_MS } from "../../support/time.ts"
import type { Journal } from "../../store/index.ts"

const WINDOW_MS = 5 * 60_000

export interface Abandonment {
  /** Call this after each tool call, with the key of its row, and after each step, without a key. */
  noteActivity(sessionId: string, rowKey?: string): void
}

export function watchAbandonment({ host, sessions }: FeatureContext<unknown>, journal: Journal): Abandonment {
  // Entries last longer than `WINDOW_MS`,
  // because a long step can come between a session's last row and its last activity.
  const lastRows = expiringMap<{ key: string; activeAt: number }>({ max: 100, ttlMs: DAY_MS })

  async function penaliseIfLeft(sessionId: string, key: string): Promise<void> {
    const [{ parentId }, busy] = await Promise.all([host.sessions.info(sessionId), host.sessions.busy(sessionId)])
    if (busy || lastRows.peek(sessionId)?.key !== key) return
    lastRows.delete(sessionId)
    // Only the fold knows the row's confidence, so it decides whether that is high enough to be lowered.
    if (parentId === null) journal.append({ type: "abandon", at: Date.now(), key })
  }

  sessions.onDeleted((sessionId) => void lastRows.delete(sessionId))
  onUserMessage(host.sessions, (sessionId) => {
    const since = Date.now() - WINDOW_MS
    const others = [...lastRows].filter(([id, { activeAt }]) => id !== sessionId && activeAt >= since)
    // Failures are ignored: a session that cannot be read may still be busy, so it gets no penalty.
    return Promise.allSettled(others.map(([id, { key }]) => penaliseIfLeft(id, key)))
  })

  return {
    noteActivity(sessionId, key = lastRows.get(sessionId)?.key) {
      if (key) lastRows.set(sessionId, { key, activeAt: Date.now() })
    },
  }
}
