// Whether away mode has work running or planned in this instance of the plugin.
import { type Boundary, createFeed } from "../support/boundary.ts"
import type { Away } from "./away.ts"
import type { SessionStates } from "./sessions/index.ts"

export interface AwayWork {
  /** Names this instance of the plugin among all that serve the project. It has letters, digits and dashes. */
  id: string
  /** Not fired by a shutdown, since that cuts the work off and does not end it. */
  onChange(listener: (isOngoing: boolean) => void): void
  /** Fired with the `id` of an instance that has gone, once this one has taken over what it left. */
  onTakenOver(listener: (id: string) => void): void
}

export function watchAwayWork(sessions: SessionStates, away: Away, boundary: Boundary, shutdown: AbortSignal) {
  const changes = createFeed<boolean>(boundary, "the start or end of away mode's work")
  const takeOvers = createFeed<string>(boundary, "taking over from another instance")
  const active = new Set<string>()
  let announced = false
  function update(): void {
    if (!shutdown.aborted && (away.isOn() && active.size > 0) !== announced) changes.emit((announced = !announced))
  }
  sessions.onChange(({ root, isActive }) => {
    if (isActive) active.add(root.id)
    else active.delete(root.id)
    update()
  })
  away.onChange(update)
  return { id: crypto.randomUUID(), onChange: changes.on, onTakenOver: takeOvers.on }
}
