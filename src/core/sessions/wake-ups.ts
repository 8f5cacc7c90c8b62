// Holds back the end of a background subagent or command until the session that waits for it is woken with the result. In
// between, no session of the tree is in a turn, and it would look as if it had finished.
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
  /** By the id of the subagent or the command. */
  const delayed = new Map<string, { cancel: Cancel; event: SessionEvent; wakes: string }>()

  /** The idle session that this event is about to wake. */
  function wokenBy(event: SessionEvent): string | undefined {
    const { type, sessionId } = event
    const isResult = type === "turn-ended" && event.end.state !== "aborted"
    const id = type === "command-ended" ? sessionId : isResult && get(sessionId).parentId
    return id && get(id).turn.state !== "running" ? id : undefined
  }

  function take(id: string): SessionEvent | undefined {
    const found = delayed.get(id)
    found?.cancel()
    delayed.delete(id)
    return found?.event
  }

  function release(id: string): void {
    const event = take(id)
    if (event) apply(event)
  }

  return (event: SessionEvent): void => {
    const { type, sessionId } = event
    if (type === "turn-started" || type === "deleted") take(sessionId)
    const wakes = wokenBy(event)
    const id = type === "command-ended" ? event.commandId : sessionId
    if (wakes) delayed.set(id, { event, wakes, cancel: after(shutdown, WAKE_UP_MS, () => release(id)) })
    else apply(event)
    if (type === "turn-started") for (const [other, held] of delayed) if (held.wakes === sessionId) release(other)
  }
}
