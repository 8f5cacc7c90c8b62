// Whether timers may answer questions. The user pauses and resumes that in the TUI or with the command.
import { type Boundary, createFeed } from "../support/boundary.ts"
import type { Switches } from "./switches/index.ts"

/** "off" until smart questions has started. */
type AnsweringState = "on" | "paused" | "off"

export interface Answering {
  get(): AnsweringState
  /** Says how smart questions starts. It stores nothing, and "on" does not end a pause. */
  set(state: AnsweringState): void
  onChange(listener: (state: AnsweringState) => void): void
}

export function createAnswering(switches: Switches, boundary: Boundary): Answering {
  const changes = createFeed<AnsweringState>(boundary, "pausing or resuming")
  let hasStarted = false
  let current: AnsweringState = "off"

  function update(): void {
    const state = hasStarted ? (switches.state().paused ? "paused" : "on") : "off"
    if (state !== current) changes.emit((current = state))
  }
  switches.onChange(update)

  return {
    get: () => current,
    set(state) {
      if (state === "paused") switches.startPaused()
      hasStarted = state !== "off"
      update()
    },
    onChange: changes.on,
  }
}
