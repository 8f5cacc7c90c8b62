// Whether timers may answer questions. The user pauses and resumes that in the TUI.
import { type Boundary, createFeed } from "../support/boundary.ts"

/** "off" until smart questions has started. */
type AnsweringState = "on" | "paused" | "off"

export interface Answering {
  get(): AnsweringState
  set(state: AnsweringState): void
  onChange(listener: (state: AnsweringState) => void): void
}

export function createAnswering(boundary: Boundary): Answering {
  const changes = createFeed<AnsweringState>(boundary, "pausing or resuming")
  let current: AnsweringState = "off"
  return {
    get: () => current,
    set(state) {
      if (state !== current) changes.emit((current = state))
    },
    onChange: changes.on,
  }
}
