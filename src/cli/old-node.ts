// What the command needs and the first releases of Node 20 lack.

/** Node has it from 20.3. This one never removes its listeners, which is fine only in a process as short as the command. */
export function supplyAbortSignalAny(): void {
  AbortSignal.any ??= (signals) => {
    const combined = new AbortController()
    for (const signal of signals) {
      if (signal.aborted) combined.abort(signal.reason)
      else signal.addEventListener("abort", () => combined.abort(signal.reason))
    }
    return combined.signal
  }
}
