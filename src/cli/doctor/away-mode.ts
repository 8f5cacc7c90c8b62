// Says what a night in away mode would have.
import type { LoadedConfig } from "../../config/load.ts"
import { PIN_REPAIR_HINT, pinFile, readPin } from "../../core/check/file.ts"
import type { ProjectPaths } from "../../core/paths.ts"
import { awaySummaryLines } from "../away-summary.ts"
import { problem, type Section } from "./finding.ts"

export function checkAwayMode(setup: { paths: ProjectPaths; loaded: LoadedConfig }, isAway: boolean): Section {
  const damage = readPin(pinFile(setup.paths)).problem
  return {
    title: "Before you go",
    facts: awaySummaryLines(setup, isAway),
    findings: damage ? [problem(damage, PIN_REPAIR_HINT)] : [],
  }
}
