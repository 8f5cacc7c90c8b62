// The scenarios of `npm test`.
import { loadScenarios } from "./scenario.ts"

await loadScenarios("scenarios")
