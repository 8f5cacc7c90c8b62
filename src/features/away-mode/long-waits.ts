// Cuts a host's own wait for a provider short, so that the rules decide: to wait for the reset, to move, or to call the user.
import type { AwayContext } from "./context.ts"
import { endOfNight } from "./rules/recovery.ts"
import { LIMIT_STOP_REASON } from "./texts.ts"

/** V2 waits this long at most, whatever the provider says. */
const LONG_WAIT_MS = 15 * 60_000

export function cutLongWaits({ host, sessions, away, roots, attempt, reasonForParent }: AwayContext): void {
  function cutIfLong(sessionId: string): void {
    const { turn, parentId } = sessions.get(sessionId)
    // Whoever ran `opencode run` is waiting with the host.
    if (turn.state !== "running" || !turn.retry || !away.isOn() || roots.recordOf(sessionId).sinceMessage.fromRun)
      return
    const { since, nextAttemptAt, failure } = turn.retry
    const now = Date.now()
    const resetAt = Math.max(nextAttemptAt, since + (failure.retryAfterMs ?? 0))
    // A subagent is never resumed, so it keeps any wait that ends in time.
    if (resetAt <= (parentId ? endOfNight(now, away.situation()) : now + LONG_WAIT_MS)) return
    const reason = reasonForParent(sessionId, LIMIT_STOP_REASON)
    attempt(sessionId, () => host.sessions.fail(sessionId, { ...failure, retryAfterMs: resetAt - now }, reason))
  }

  host.sessions.onEvent(({ type, sessionId }) => type === "retry-scheduled" && cutIfLong(sessionId))
  away.onChange(() => roots.all().forEach(({ record }) => [record.id, ...record.subagents].forEach(cutIfLong)))
}
