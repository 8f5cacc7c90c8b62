// Pause and away mode in a running host. It follows the file, which other hosts and the command write too.
import type { Companion } from "../../port/plugin.ts"
import { createFeed } from "../../support/boundary.ts"
import { every } from "../../support/timers.ts"
import { readSwitches, REPAIR_HINT, writeSwitches } from "./file.ts"
import { AWAY_KEPT_ON, awayUnavailable, notSwitched } from "./messages.ts"
import {
  afterSwitch,
  type AwayConfig,
  type AwaySituation,
  situationOf,
  stateOf,
  type Switch,
  type SwitchState,
} from "./rules.ts"

/** Polled, because a watcher needs the folder to exist, and misses changes on network drives. */
const POLL_MS = 1000

export interface Switches {
  state(): SwitchState
  situation(): AwaySituation
  onChange(listener: () => void): void
  /** Returns what the user must be told, if it did not go as asked. */
  set(wanted: Switch): string | undefined
  /** Pauses this host alone, until the next resume. Away mode that was switched on earlier still runs its course. */
  startPaused(): void
}

interface Input extends Pick<Companion, "boundary" | "shutdown"> {
  file: string
  awayConfig: AwayConfig
  awayProblem: string | undefined
  tellUser(problem: string): void
}

export function createSwitches({ file, awayConfig, awayProblem, tellUser, boundary, shutdown }: Input): Switches {
  const changes = createFeed<void>(boundary, "following a switch")
  let reading = readSwitches(file)
  let lastResumeId = reading.stored.resumeId
  /** A pause that is not in the file. */
  let ownPause: "from-start" | "unsaved" | undefined
  const situation = () => situationOf(state(), reading.stored, awayConfig)
  let announced = JSON.stringify(situation())

  // The clock is read each time, so that no timer acts on an away mode that ended while the machine slept.
  function state(): SwitchState {
    const stored = stateOf(reading.stored, awayConfig, Date.now())
    const isPaused = ownPause === "unsaved" || (ownPause === "from-start" && stored.awayUntil === undefined)
    return isPaused ? { paused: true, away: false } : stored
  }

  function read(): void {
    reading = readSwitches(file, reading)
    const { resumeId = lastResumeId } = reading.stored
    if (resumeId !== lastResumeId) ownPause = undefined
    lastResumeId = resumeId
  }

  function announce(): void {
    if (reading.problem) tellUser(`${reading.problem} ${REPAIR_HINT}`)
    const now = JSON.stringify(situation())
    if (now === announced) return
    announced = now
    changes.emit()
  }

  function save(wanted: Switch): string | undefined {
    const { name, on } = wanted
    if (name === "away" && on && awayConfig === "unavailable") return awayUnavailable(awayProblem)
    if (name === "pause" && !on && !state().paused) return undefined
    const next = afterSwitch(reading.stored, wanted, Date.now())
    const problem = next === reading.stored ? undefined : writeSwitches(file, next)
    if (!problem) return name === "away" && !on && awayConfig === "always" ? AWAY_KEPT_ON : undefined
    if (name === "away" || reading.stored.on === "pause") return notSwitched(problem)
    // A full disk must not keep the user from stopping the timers, nor from starting them again.
    ownPause = on ? "unsaved" : undefined
    return `${on ? "Paused" : "Resumed"} in this OpenCode only, and only until it reloads: ${problem}`
  }

  function follow(): void {
    read()
    announce()
  }
  every(shutdown, POLL_MS, () => void boundary("reading the switches", follow))
  announce()

  return {
    state,
    situation,
    onChange: changes.on,
    set(wanted) {
      read()
      const problem = save(wanted)
      follow()
      return problem
    },
    startPaused() {
      read()
      ownPause ??= "from-start"
      announce()
    },
  }
}
