// The scenarios of `npm run test:slow`. Its name keeps this file out of a plain `bun test`.
import { loadScenarios } from "./scenario.ts"

await loadScenarios("slow-scenarios")
