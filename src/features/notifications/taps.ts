// Stays connected to where taps arrive, through restarts of the server and losses of the network.
import type { Taps } from "../../destinations/index.ts"
import { pause } from "../../support/timers.ts"

const FIRST_WAIT_MS = 1000
const LONGEST_WAIT_MS = 30_000
/** About a minute of failures in a row. */
const TELL_AT_FAILURE = 6

interface Listener {
  /** The same tap comes again after each new connection. */
  onTap(value: string): void
  onFailing(error: unknown): void
}

/** Never rejects. It ends when `signal` aborts. `since` is on the wall clock, because a tap can come while this machine sleeps. */
export async function listenForTaps(
  taps: Taps,
  since: number,
  { onTap, onFailing }: Listener,
  signal: AbortSignal,
): Promise<void> {
  let failures = 0
  while (!signal.aborted) {
    const connectedAt = performance.now()
    let cause: unknown = "the server keeps closing the connection"
    try {
      for await (const value of taps.listen(Math.max(0, Date.now() - since), signal)) onTap(value)
    } catch (error) {
      cause = error
    }
    if (signal.aborted) return
    failures = performance.now() - connectedAt > LONGEST_WAIT_MS ? 1 : failures + 1
    if (failures === TELL_AT_FAILURE) onFailing(cause)
    await pause(signal, Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS))
  }
}
