// A host that has stalled runs its overdue timers first, and may have a hold still to read. It gets time for that.
import { LATE_TIMER_MS } from "../../support/time.ts"

export const CATCH_UP_MS = 2000
const TICK_MS = 100

/** Watches until the returned function is called. That gives the time that the host still needs to catch up. */
export function watchForFreezes(): () => number {
  let lastTick = performance.now()
  let caughtUpAt = 0
  function tick() {
    const now = performance.now()
    if (now - lastTick > TICK_MS + LATE_TIMER_MS) caughtUpAt = now + CATCH_UP_MS
    lastTick = now
  }
  const ticker = setInterval(tick, TICK_MS).unref()
  return () => {
    clearInterval(ticker)
    tick()
    return Math.max(0, caughtUpAt - lastTick)
  }
}
