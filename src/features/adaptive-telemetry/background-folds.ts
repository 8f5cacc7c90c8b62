// When the store gets a chance to fold without being asked. The store decides whether it takes that chance.
import type { FeatureContext } from "../../core/index.ts"
import type { Store } from "../../store/index.ts"

/** `opencode run` has exited by then, so it never starts a fold that it cannot finish. */
const AFTER_TURN_MS = 1000
const AFTER_START_MS = 5000
const PERIOD_MS = 10 * 60_000

export function foldInBackground({ sessions, shutdown }: FeatureContext<unknown>, store: Store): void {
  let timer: NodeJS.Timeout | undefined
  function catchUpIn(ms: number, moment: Parameters<Store["catchUp"]>[0]): void {
    clearTimeout(timer)
    if (shutdown.aborted) return
    timer = setTimeout(() => {
      catchUpIn(PERIOD_MS, "at any time")
      void store.catchUp(moment)
    }, ms).unref()
  }

  catchUpIn(AFTER_START_MS, "at any time")
  // The first turn is the only chance that a short `opencode run` gives.
  let hasBegun = false
  sessions.onChange(() => {
    if (!hasBegun) void store.catchUp("at any time")
    hasBegun = true
  })
  sessions.onTurnEnd(() => catchUpIn(AFTER_TURN_MS, "after a turn"))
  shutdown.addEventListener("abort", () => clearTimeout(timer), { once: true })
}
