// Reads V2's events for as long as the plugin runs. Without them no countdown starts and no turn is seen to end.
import type { Companion } from "../../port/plugin.ts"
import { pause } from "../../support/timers.ts"

const FIRST_PAUSE_MS = 100
const LONGEST_PAUSE_MS = 5000

interface Stream<Event> {
  subscribe(): AsyncIterable<Event>
  onEvent(event: Event): void
  /** Called as a stream that had ended is subscribed to again. The events in between are lost. */
  onGap(): void
}

export async function readEvents<Event>(stream: Stream<Event>, { log, shutdown }: Pick<Companion, "log" | "shutdown">) {
  let pauseMs = FIRST_PAUSE_MS
  while (!shutdown.aborted) {
    const subscribedAt = performance.now()
    let failure: unknown
    try {
      for await (const event of stream.subscribe()) {
        stream.onEvent(event)
      }
    } catch (error) {
      failure = error
    }
    if (performance.now() - subscribedAt > LONGEST_PAUSE_MS) pauseMs = FIRST_PAUSE_MS
    // The stream also ends as the host unloads the plugin, just before it says so.
    await pause(shutdown, pauseMs)
    if (shutdown.aborted) return
    // Once for a run of failures, which would otherwise fill the log.
    if (pauseMs === FIRST_PAUSE_MS) log.warn("The host's event stream ended, so it is subscribed to again", failure)
    pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)
    stream.onGap()
  }
}
