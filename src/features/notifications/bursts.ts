// Gathers what comes close together, so that it can be sent as one.

const QUIET_MS = 2000
const LONGEST_WAIT_MS = 10_000

/** Returns the function that adds an item. A shutdown hands over at once whatever is gathered. */
export function gatherBursts<Item>(onBurst: (items: Item[]) => void, shutdown: AbortSignal) {
  const items: Item[] = []
  let firstAt = 0
  let timer: NodeJS.Timeout | undefined

  function flush(): void {
    clearTimeout(timer)
    if (items.length > 0) onBurst(items.splice(0))
  }
  shutdown.addEventListener("abort", flush)

  return (item: Item): void => {
    if (items.push(item) === 1) firstAt = performance.now()
    clearTimeout(timer)
    timer = setTimeout(flush, Math.max(0, Math.min(QUIET_MS, firstAt + LONGEST_WAIT_MS - performance.now()))).unref()
  }
}
