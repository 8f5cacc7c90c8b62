// An abort signal for each session's running turn. Most hooks get none from the host.

export interface Turns {
  signal(sessionId: string): AbortSignal
  end(sessionId: string): void
}

export function createTurns(shutdown: AbortSignal): Turns {
  const running = new Map<string, AbortController>()
  shutdown.addEventListener("abort", () => running.forEach((turn) => turn.abort()))
  return {
    signal(sessionId) {
      if (shutdown.aborted) return shutdown
      const turn = running.get(sessionId) ?? new AbortController()
      running.set(sessionId, turn)
      return turn.signal
    },
    end(sessionId) {
      running.get(sessionId)?.abort()
      running.delete(sessionId)
    },
  }
}
