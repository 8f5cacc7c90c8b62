// Tells the server which session a person is touching, without a message for every key.

const EVERY_MS = 500

/** The first touch of a session is sent at once. Later ones are sent at the end of each interval, so the last counts. */
export function createInputReports(send: (sessionId: string) => void) {
  const intervals = new Map<string, { timer: NodeJS.Timeout; touchedAgain: boolean }>()

  function touched(sessionId: string): void {
    const running = intervals.get(sessionId)
    if (running) return void (running.touchedAgain = true)
    intervals.set(sessionId, { timer: setTimeout(endInterval, EVERY_MS, sessionId).unref(), touchedAgain: false })
    send(sessionId)
  }

  function endInterval(sessionId: string): void {
    const ended = intervals.get(sessionId)
    intervals.delete(sessionId)
    if (ended?.touchedAgain) touched(sessionId)
  }

  return { touched, stop: () => intervals.forEach(({ timer }) => clearTimeout(timer)) }
}
