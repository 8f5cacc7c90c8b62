// Wakes each root at a time on the clock. A timer does not count the time in which the machine sleeps, so only a near
// alarm has one. The far ones, such as that of every turn that has just ended, share a regular look at the clock.
import { type Cancel, onTime } from "../../support/timers.ts"

const NEAR_MS = 10_000

/** Nothing rings while `mustWait`. */
export function createAlarms(shutdown: AbortSignal, mustWait: () => boolean, ring: (rootId: string) => unknown) {
  const near = new Map<string, Cancel>()
  const far = new Map<string, number>()
  let isLooking = false

  /** Replaces the root's alarm. Undefined leaves it with none. */
  function set(id: string, at: number | undefined): void {
    near.get(id)?.()
    near.delete(id)
    far.delete(id)
    if (at === undefined) return
    const ms = Math.max(0, at - Date.now())
    if (ms > NEAR_MS) return (far.set(id, at), lookLater())
    const onTimer = () => (Date.now() < at ? set(id, at) : (near.delete(id), ring(id)))
    near.set(id, onTime(shutdown, ms, onTimer, mustWait))
  }

  function lookLater(): void {
    if (isLooking || far.size === 0) return
    isLooking = true
    onTime(shutdown, NEAR_MS, () => {
      isLooking = false
      const horizon = Date.now() + NEAR_MS
      for (const [id, at] of far) if (at <= horizon) set(id, at)
      lookLater()
    })
  }

  return { set }
}
