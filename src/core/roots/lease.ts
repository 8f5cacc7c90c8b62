// Takes over the records that an ended instance has left, and tells the features while away mode has work under way.
import { createFeed } from "../../support/boundary.ts"
import { HOUR_MS } from "../../support/time.ts"
import { after, every } from "../../support/timers.ts"
import type { createRoots, RootsInput } from "./runner.ts"
import { isAtWork } from "./record.ts"

const TAKE_OVER_MS = 5000
/** With away mode off, nothing waits for the first take-over, so it keeps out of the way of the host's first request. */
const UNHURRIED_MS = 1000

export interface AwayWork {
  /** Names this instance of the plugin among all that serve the project. It has letters, digits and dashes. */
  id: string
  /** Says whether work is running or planned. A shutdown cuts that work off, and does not end it. */
  onChange(listener: (isOngoing: boolean) => void): void
  /** While the queue has tasks to start, the time between two of them counts as planned work. */
  setQueueGoing(isGoing: boolean): void
  /** Fired with the `id` of an instance that has gone, once this one has taken over what it left. */
  onTakenOver(listener: (id: string) => void): void
}

export function keepLease(roots: ReturnType<typeof createRoots>, input: RootsInput, id: string) {
  const { host, away, files, boundary, shutdown } = input
  const changes = createFeed<boolean>(boundary, "the start or end of away mode's work")
  const takeOvers = createFeed<string>(boundary, "taking over from another instance")
  const [working, planned] = [new Set<string>(), new Set<string>()]
  let isOngoing = false
  let staysLoaded: AbortController | undefined

  function update(): void {
    if (shutdown.aborted) return
    if (planned.size > 0 && !staysLoaded)
      host.sessions.keepLoaded(AbortSignal.any([(staysLoaded = new AbortController()).signal, shutdown]))
    if (planned.size === 0) staysLoaded = void staysLoaded?.abort()
    if ((away.isOn() && working.size + planned.size > 0) === isOngoing) return
    isOngoing = !isOngoing
    roots.onDisk(() => files.note({ hasWork: isOngoing }))
    changes.emit(isOngoing)
  }
  roots.onChange(({ record, resumeAt }) => {
    working[isAtWork(record) ? "add" : "delete"](record.id)
    planned[resumeAt === undefined && !record.sinceMessage.examining ? "delete" : "add"](record.id)
    update()
  })
  away.onChange(update)

  function setQueueGoing(isGoing: boolean): void {
    planned[isGoing ? "add" : "delete"]("the queue")
    update()
  }

  function takeOver(): void {
    for (const place of roots.onDisk(files.otherHolders) ?? []) {
      // An `opencode run` would exit in the middle of whatever it resumed.
      const left = roots.onDisk(() => files.takeOver(place, !host.isRun))
      for (const rootId of left?.ids ?? []) roots.dispatch(rootId, { type: "taken-over" }, "resting")
      if (left?.hadWork) takeOvers.emit(left.instanceId)
    }
  }

  return {
    awayWork: { id, onChange: changes.on, onTakenOver: takeOvers.on, setQueueGoing } satisfies AwayWork,
    /** Call once the features have started. */
    open(): void {
      shutdown.addEventListener("abort", () => roots.onDisk(() => files.note({ isUnloaded: true })))
      // Unlike after a shutdown, this instance is still there to withdraw what it sent for that work.
      input.replaced.addEventListener("abort", () => {
        for (const { record } of roots.all()) if (isAtWork(record)) roots.forget(record.id)
        if (isOngoing) changes.emit(false)
      })
      after(shutdown, away.isOn() ? 0 : UNHURRIED_MS, () => void boundary("taking over", takeOver))
      every(shutdown, TAKE_OVER_MS, () => void boundary("taking over", takeOver))
      after(shutdown, TAKE_OVER_MS, () => roots.onDisk(files.dropOld))
      every(shutdown, HOUR_MS, () => roots.onDisk(files.dropOld))
    },
  }
}
