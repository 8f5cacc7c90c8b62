// What a config says about away mode.
import type { Merged } from "./merge.ts"

export function awaySetup({ config, problems }: Merged) {
  const awayProblem = problems.find(({ disables }) => disables.includes("awayMode"))?.message
  const awayConfig = awayProblem ? "unavailable" : config.awayMode.enabled ? "always" : "on-request"
  return { awayConfig, awayProblem } as const
}
