// Finds out whether a TUI is attached. Hosts do not say when one leaves, so it is pinged.
import { LATE_TIMER_MS } from "../support/time.ts"

/** Long enough for a TUI on a busy machine. Only the first question after the last TUI has gone waits this long. */
const PING_MS = 5000

export function createPresence(ping: () => void) {
  /** "silent" means that no TUI answered the latest ping, and none has spoken since. */
  let state: "never-connected" | "connected" | "silent" = "never-connected"
  const awaitingAnswer = new Set<() => void>()

  function answersPing(): Promise<boolean> {
    return new Promise((resolve) => {
      const due = performance.now() + PING_MS
      let timer = setTimeout(() => {
        if (performance.now() - due < LATE_TIMER_MS) return finish(false)
        // This process was frozen, and may have the answer still to read.
        timer = setTimeout(finish, PING_MS, false).unref()
      }, PING_MS).unref()
      const answered = () => finish(true)
      function finish(result: boolean) {
        clearTimeout(timer)
        awaitingAnswer.delete(answered)
        resolve(result)
      }
      awaitingAnswer.add(answered)
      ping()
    })
  }

  return {
    everConnected: () => state !== "never-connected",
    /** Call for every message from a TUI. */
    heard(): void {
      state = "connected"
      for (const answered of awaitingAnswer) answered()
    },
    async attached(): Promise<boolean> {
      if (state !== "connected") return false
      const answered = await answersPing()
      if (!answered) state = "silent"
      return answered
    },
  }
}
