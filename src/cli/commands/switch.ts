// `companion pause` and `companion away`: set one switch if asked to, and print both.
import { REPAIR_HINT, writeSwitches } from "../../core/switches/file.ts"
import { AWAY_KEPT_ON, awayUnavailable, notSwitched } from "../../core/switches/messages.ts"
import { afterSwitch, type Switch } from "../../core/switches/rules.ts"
import { readSetup } from "../setup.ts"
import { describeSwitches, findSwitches, type FoundSwitches } from "../switches.ts"
import { print, tell } from "../terminal.ts"

export async function run(name: Switch["name"], position: "on" | "off" | undefined): Promise<void> {
  const setup = readSetup()
  if (position) save(findSwitches(setup), { name, on: position === "on" })
  const found = findSwitches(setup)
  await print(describeSwitches(found).map((line) => `${line}\n`))
  if (name === "away" && found.awayProblem) tell(found.awayProblem)
  if (found.problem) throw new Error(`${found.problem} ${REPAIR_HINT}`)
}

function save({ file, stored, awayConfig, awayProblem, startsPaused }: FoundSwitches, wanted: Switch): void {
  const { name, on } = wanted
  if (name === "away" && on && awayConfig === "unavailable") throw new Error(awayUnavailable(awayProblem))
  // With `startPaused`, a running host may be paused although the file is not.
  if (name === "pause" && !on && stored.on !== "pause" && !startsPaused) return
  const next = afterSwitch(stored, wanted, Date.now())
  const problem = next === stored ? undefined : writeSwitches(file, next)
  if (problem) throw new Error(notSwitched(problem))
  if (name === "away" && !on && awayConfig === "always") throw new Error(AWAY_KEPT_ON)
}
