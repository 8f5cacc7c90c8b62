// Whether away mode is on.
import { type Boundary, createFeed } from "../support/boundary.ts"
import type { Switches } from "./switches/index.ts"
import type { AwaySituation } from "./switches/rules.ts"

export interface Away {
  isOn(): boolean
  situation(): AwaySituation
  onChange(listener: (isOn: boolean) => void): void
}

export function createAway(switches: Switches, boundary: Boundary): Away {
  const changes = createFeed<boolean>(boundary, "switching away mode")
  const isOn = () => switches.state().away
  let announced = isOn()
  switches.onChange(() => {
    if (isOn() !== announced) changes.emit((announced = !announced))
  })
  return { isOn, situation: switches.situation, onChange: changes.on }
}
