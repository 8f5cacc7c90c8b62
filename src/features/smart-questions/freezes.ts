// Detects that the host process has stalled. After a stall, overdue timers run before waiting messages are read, and
// one of those may be a request to hold the question. So the answer is delayed until the host has caught up.
import { CATCH_UP_MS, LATE_TIMER_MS } from "../../support/time.ts"
import { every } from "../../support/timers.ts"

const TICK_MS = 100

/** Watches until the returned function is called. That function returns the milliseconds still needed to catch up. */
export function watchForFreezes(signal: AbortSignal): () => number {
  let lastTick = performance.now()
  let caughtUpAt = 0
  function tick() {
    const now = performance.now()
    if (now - lastTick > TICK_MS + LATE_TIMER_MS) caughtUpAt = now + CATCH_UP_MS
    lastTick = now
  }
  const stopTicking = every(signal, TICK_MS, tick)
  return () => {
    stopTicking()
    tick()
    return Math.max(0, caughtUpAt - lastTick)
  }
}
