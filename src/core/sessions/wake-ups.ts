// Holds back the end of a background subagent until its parent is woken with the result. In between, no session of the
// tree is in a turn, and it would look as if it had finished.
import type { SessionEvent } from "../../port/events.ts"
import { after, type Cancel } from "../../support/timers.ts"
import type { Session } from "./state.ts"

/** A parent is woken within about half a second. V1 never wakes it for some results, so the wait has an end. */
const WAKE_UP_MS = 5000

/** Returns a listener that passes each event on to `apply`, at once or later. */
export function awaitingWakeUps(
  get: (sessionId: string) => Session,
  apply: (event: SessionEvent) => void,
  shutdown: AbortSignal,
) {
  const delayed = new Map<string, { cancel: Cancel; event: SessionEvent }>()

  function wakesParent(event: SessionEvent): boolean {
    if (event.type !== "turn-ended" || event.end.state === "aborted") return false
    const { parentId } = get(event.sessionId)
    return typeof parentId === "string" && get(parentId).turn.state !== "running"
  }

  function take(sessionId: string): SessionEvent | undefined {
    const found = delayed.get(sessionId)
    found?.cancel()
    delayed.delete(sessionId)
    return found?.event
  }

  function release(sessionId: string): void {
    const event = take(sessionId)
    if (event) apply(event)
  }

  return (event: SessionEvent): void => {
    const { type, sessionId } = event
    if (type === "turn-started" || type === "deleted") take(sessionId)
    if (wakesParent(event))
      delayed.set(sessionId, { event, cancel: after(shutdown, WAKE_UP_MS, () => release(sessionId)) })
    else apply(event)
    if (type === "turn-started")
      for (const child of delayed.keys()) if (get(child).parentId === sessionId) release(child)
  }
}
