// When the store gets a chance to fold without being asked. The store decides whether it takes that chance.
import type { FeatureContext } from "../../core/index.ts"
import type { Store } from "../../store/index.ts"
import { after, type Cancel } from "../../support/timers.ts"

/** `opencode run` has exited by then, so it leaves a process behind only for a fold that is overdue. */
const IDLE_AFTER_MS = 1000
const AFTER_START_MS = 5000
const PERIOD_MS = 10 * 60_000

export function foldInBackground({ sessions, shutdown }: FeatureContext<unknown>, store: Store): void {
  let cancel: Cancel | undefined
  function catchUpIn(ms: number, which: Parameters<Store["catchUp"]>[0]): void {
    cancel?.()
    cancel = after(shutdown, ms, () => {
      catchUpIn(PERIOD_MS, "overdue")
      void store.catchUp(which)
    })
  }

  catchUpIn(AFTER_START_MS, "overdue")
  sessions.onTurnEnd(() => {
    void store.catchUp("overdue")
    catchUpIn(IDLE_AFTER_MS, "due")
  })
}
