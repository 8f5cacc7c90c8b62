// `companion pause` and `companion away`: set one switch if asked to, and print both. `away on` also pins the check.
import { REPAIR_HINT, writeSwitches } from "../../core/switches/file.ts"
import { AWAY_KEPT_ON, awayUnavailable, notSwitched } from "../../core/switches/messages.ts"
import { afterSwitch, type Switch } from "../../core/switches/rules.ts"
import { awayDuration } from "../away-duration.ts"
import { pinForPerson } from "../pin-check.ts"
import { readSetup } from "../setup.ts"
import { describeSwitches, findSwitches, type FoundSwitches } from "../switches.ts"
import { print, tell } from "../terminal.ts"

/** `check` is false for `--no-check`. */
export async function run(
  name: Switch["name"],
  position: "on" | "off" | undefined,
  { check, for: duration }: { check?: string | false; for?: string },
): Promise<void> {
  const choice = check === false ? null : check?.trim()
  if (choice === "") throw new Error("Option '--check' is empty.")
  if (choice && position !== "on") throw new Error("Option '--check' goes with: companion away on")
  if (duration !== undefined && position !== "on") throw new Error("Option '--for' goes with: companion away on")
  const forMs = awayDuration(duration)
  const setup = readSetup()
  const before = findSwitches(setup)
  if (forMs && before.awayConfig === "always") throw new Error(AWAY_KEPT_ON)
  const pins = name === "away" && (position === "on" || choice === null)
  if (pins && before.awayConfig === "unavailable") throw new Error(awayUnavailable(before.awayProblem))
  // The pin goes first, so that a host which follows the switch finds it.
  const pinProblem = pins ? pinForPerson(setup, choice) : undefined
  if (position) save(before, { name, on: position === "on", forMs })

  const found = findSwitches(setup)
  const summary = pins ? (await import("../away-summary.ts")).awaySummaryLines(setup, found.away) : []
  const lines = [...describeSwitches(found), ...summary]
  await print(lines.map((line) => `${line}\n`))
  if (name === "away" && found.awayProblem) tell(found.awayProblem)
  if (found.problem) throw new Error(`${found.problem} ${REPAIR_HINT}`)
  if (pinProblem) throw new Error(pinProblem)
}

function save({ file, stored, awayConfig, startsPaused }: FoundSwitches, wanted: Switch): void {
  const { name, on } = wanted
  // With `startPaused`, a running host may be paused although the file is not.
  if (name === "pause" && !on && stored.on !== "pause" && !startsPaused) return
  const next = afterSwitch(stored, wanted, Date.now())
  const problem = next === stored ? undefined : writeSwitches(file, next)
  if (problem) throw new Error(notSwitched(problem))
  if (name === "away" && !on && awayConfig === "always") throw new Error(AWAY_KEPT_ON)
}
