// Says whether pause or away mode is on.
import { REPAIR_HINT } from "../../core/switches/file.ts"
import { describeSwitches, type FoundSwitches } from "../switches.ts"
import { problem, type Section } from "./finding.ts"

export const checkSwitches = (found: FoundSwitches): Section => ({
  title: "Switches",
  facts: describeSwitches(found),
  findings: found.problem ? [problem(found.problem, REPAIR_HINT)] : [],
})
