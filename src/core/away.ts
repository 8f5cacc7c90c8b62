// Whether away mode is on, and what it is about to resume.
import { type Boundary, createFeed } from "../support/boundary.ts"
import type { Session } from "./sessions/state.ts"
import type { Switches } from "./switches/index.ts"

export interface Away {
  isOn(): boolean
  onChange(listener: (isOn: boolean) => void): void
  /** Whether this root's ended turn needs no person: away mode is about to resume it, or it has been resumed. */
  willResume(root: Session): boolean
  /** Says where `willResume` gets its answer from. */
  provideResumes(willResume: (root: Session) => boolean): void
}

export function createAway(switches: Switches, boundary: Boundary): Away {
  const changes = createFeed<boolean>(boundary, "switching away mode")
  const isOn = () => switches.state().away
  let announced = isOn()
  switches.onChange(() => {
    if (isOn() !== announced) changes.emit((announced = !announced))
  })
  let willResume: Away["willResume"] | undefined
  return {
    isOn,
    onChange: changes.on,
    willResume: (root) => willResume?.(root) ?? false,
    provideResumes: (provided) => void (willResume = provided),
  }
}
