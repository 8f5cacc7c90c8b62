// Timers that end with a signal, and keep no process alive. V2 reloads a plugin inside a running process, where a plain
// timer would go on to act on what the old instance last knew.
import { CATCH_UP_MS, LATE_TIMER_MS } from "./time.ts"

export type Cancel = () => void

export function after(signal: AbortSignal, ms: number, run: () => void): Cancel {
  const cancel = untilAborted(signal, () =>
    setTimeout(() => {
      cancel()
      run()
    }, ms),
  )
  return cancel
}

/**
 * For a timer that a person can call off. After a freeze, overdue timers run before waiting messages are read, so a late
 * one first leaves time for those. So it does while `mustWait`.
 */
export function onTime(signal: AbortSignal, ms: number, run: () => void, mustWait = () => false): Cancel {
  const due = performance.now() + ms
  let cancel = after(signal, ms, () => {
    if (performance.now() - due > LATE_TIMER_MS || mustWait()) cancel = onTime(signal, CATCH_UP_MS, run, mustWait)
    else run()
  })
  return () => cancel()
}

export const every = (signal: AbortSignal, ms: number, run: () => void) =>
  untilAborted(signal, () => setInterval(run, ms))

function untilAborted(signal: AbortSignal, start: () => NodeJS.Timeout): Cancel {
  if (signal.aborted) return () => {}
  const timer = start().unref()
  function cancel(): void {
    // This clears an interval too.
    clearTimeout(timer)
    signal.removeEventListener("abort", cancel)
  }
  signal.addEventListener("abort", cancel)
  return cancel
}

/** Resolves early when `signal` aborts. */
export function pause(signal: AbortSignal, ms: number): Promise<void> {
  return new Promise((resolve) => {
    function end(): void {
      signal.removeEventListener("abort", end)
      resolve()
    }
    if (signal.aborted) return resolve()
    signal.addEventListener("abort", end)
    after(signal, ms, end)
  })
}
