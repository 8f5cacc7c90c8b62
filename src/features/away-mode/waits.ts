// The timers of away mode. They run only while it is on, and start again whenever a person shows up in the session.
import type { FeatureContext } from "../../core/index.ts"
import { expiringMap } from "../../support/expiring.ts"
import { CATCH_UP_MS, LATE_TIMER_MS, WEEK_MS } from "../../support/time.ts"
import { after, type Cancel } from "../../support/timers.ts"

const SHORTEST_REPEAT_MS = 1000
const HOST_TRIES = 3
const HOST_RETRY_MS = 10_000

interface Wait {
  sessionId: string
  ms: number
  /** It is called again if it rejects, so it must check that its step is still due. */
  onEnd(): Promise<void>
  failures?: number
  /** With this, the wait is dropped when away mode goes off. Otherwise it starts again when that comes back on. */
  onSwitchedOff?(): void
}

export function createWaits(
  { away, tui, shutdown }: FeatureContext<unknown>,
  rootOf: (sessionId: string) => string,
  hostFailed: (sessionId: string, error: unknown) => void,
) {
  // Nothing expires: a prompt may stay open for days before away mode comes on.
  const waits = new Map<string, Wait & { cancelTimer?: Cancel }>()
  /** By root, and by `performance.now()`. */
  const lastSeen = expiringMap<number>({ max: 1000, ttlMs: WEEK_MS })

  function cancel(key: string): void {
    waits.get(key)?.cancelTimer?.()
    waits.delete(key)
  }

  function start(key: string, wait: Wait, delayMs = wait.ms): void {
    cancel(key)
    const due = performance.now() + delayMs
    const cancelTimer = away.isOn() ? after(shutdown, delayMs, () => end(key, wait, due)) : undefined
    waits.set(key, { ...wait, cancelTimer })
  }

  function end(key: string, wait: Wait, due: number): void {
    if (!away.isOn()) return
    // In both cases, a key may have been pressed that we have yet to hear of.
    if (performance.now() - due > LATE_TIMER_MS || tui.lastPublishFailed()) return start(key, wait, CATCH_UP_MS)
    waits.delete(key)
    wait.onEnd().catch((error: unknown) => {
      const failures = (wait.failures ?? 0) + 1
      if (failures >= HOST_TRIES) hostFailed(wait.sessionId, error)
      else if (!waits.has(key)) start(key, { ...wait, failures }, HOST_RETRY_MS)
    })
  }

  function restart(sessionId: string): void {
    const rootId = rootOf(sessionId)
    lastSeen.set(rootId, performance.now())
    for (const [key, wait] of Array.from(waits)) if (rootOf(wait.sessionId) === rootId) start(key, wait)
  }

  tui.onInput(restart)
  away.onChange((isOn) => {
    for (const [key, wait] of Array.from(waits)) {
      start(key, wait)
      if (isOn || !wait.onSwitchedOff) continue
      cancel(key)
      wait.onSwitchedOff()
    }
  })

  return {
    /** Replaces the wait that has this key. */
    start: (key: string, wait: Wait) => start(key, wait),
    /** For a wait whose step cannot be taken yet. The floor keeps a tiny `waitMs` from spinning. */
    repeat: (key: string, wait: Wait) => start(key, wait, Math.max(wait.ms, SHORTEST_REPEAT_MS)),
    cancel,
    /** Starts every wait in the session's tree again. */
    restart,
    personSeenWithin: (sessionId: string, ms: number) =>
      performance.now() - (lastSeen.get(rootOf(sessionId)) ?? -Infinity) < ms,
  }
}
