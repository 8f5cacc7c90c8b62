// Timers that end with a signal, and keep no process alive. V2 reloads a plugin inside a running process, where a plain
// timer would go on to act on what the old instance last knew.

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
