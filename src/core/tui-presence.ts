// Finds out whether a TUI is attached. Hosts do not say when one leaves, so it is pinged.
import { LATE_TIMER_MS } from "../support/time.ts"
import { pause } from "../support/timers.ts"

/** Long enough for a TUI on a busy machine. Only the first question after the last TUI has gone waits this long. */
const PING_MS = 5000

export function createPresence(ping: () => void, shutdown: AbortSignal) {
  /** "silent" means that no TUI answered the latest ping, and none has spoken since. */
  let state: "never-connected" | "connected" | "silent" = "never-connected"
  const awaitingAnswer = new Set<AbortController>()

  async function answersPing(): Promise<boolean> {
    const answered = new AbortController()
    const ended = AbortSignal.any([answered.signal, shutdown])
    const due = performance.now() + PING_MS
    awaitingAnswer.add(answered)
    ping()
    await pause(ended, PING_MS)
    // This process was frozen, and may have the answer still to read.
    if (performance.now() - due >= LATE_TIMER_MS) await pause(ended, PING_MS)
    awaitingAnswer.delete(answered)
    return answered.signal.aborted
  }

  return {
    everConnected: () => state !== "never-connected",
    /** Call for every message from a TUI. */
    heard(): void {
      state = "connected"
      for (const answered of awaitingAnswer) answered.abort()
    },
    async attached(): Promise<boolean> {
      if (state !== "connected") return false
      const answered = await answersPing()
      if (!answered) state = "silent"
      return answered
    },
  }
}
