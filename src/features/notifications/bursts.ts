// Gathers what comes close together, so that it can be sent as one.
import { after, type Cancel } from "../../support/timers.ts"

const QUIET_MS = 2000
const LONGEST_WAIT_MS = 10_000

/** Returns the function that adds an item. A shutdown hands over at once whatever is gathered. */
export function gatherBursts<Item>(onBurst: (items: Item[]) => void, shutdown: AbortSignal) {
  const items: Item[] = []
  let firstAt = 0
  let cancelTimer: Cancel | undefined

  function flush(): void {
    cancelTimer?.()
    if (items.length > 0) onBurst(items.splice(0))
  }
  shutdown.addEventListener("abort", flush)

  return (item: Item): void => {
    if (items.push(item) === 1) firstAt = performance.now()
    cancelTimer?.()
    cancelTimer = after(shutdown, Math.max(0, Math.min(QUIET_MS, firstAt + LONGEST_WAIT_MS - performance.now())), flush)
  }
}
