// Pause and away mode, as a host in this project finds them.
import { awaySetup } from "../config/away.ts"
import type { LoadedConfig } from "../config/load.ts"
import type { ProjectPaths } from "../core/paths.ts"
import { readSwitches, switchFile } from "../core/switches/file.ts"
import { stateOf } from "../core/switches/rules.ts"

const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]

export function findSwitches({ paths, loaded }: { paths: ProjectPaths; loaded: LoadedConfig }) {
  const file = switchFile(paths)
  const reading = readSwitches(file)
  const away = awaySetup(loaded)
  const { enabled, startPaused } = loaded.config.smartQuestions
  const state = stateOf(reading.stored, away.awayConfig, Date.now())
  return { file, ...reading, ...away, ...state, startsPaused: enabled && startPaused }
}

export type FoundSwitches = ReturnType<typeof findSwitches>

export const describeSwitches = (found: FoundSwitches) => [
  `Pause: ${describePause(found)}`,
  `Away mode: ${describeAway(found)}`,
]

function describePause({ paused, startsPaused, awayUntil }: FoundSwitches): string {
  if (paused) return "on"
  if (!startsPaused || awayUntil !== undefined) return "off"
  return "off, but smartQuestions.startPaused pauses OpenCode at each start, until you resume it"
}

function describeAway({ paused, awayConfig, awayUntil }: FoundSwitches): string {
  if (awayConfig === "unavailable") return "off, and a mistake in the config keeps it off"
  if (awayConfig === "always") return paused ? "off until the pause ends" : "on, and the config keeps it on"
  if (awayUntil === undefined) return "off"
  // Not `toLocaleString`, whose first use would take longer than the rest of the command.
  const until = new Date(awayUntil)
  return `on until ${WEEKDAYS[until.getDay()]} ${until.toTimeString().slice(0, 5)}`
}
