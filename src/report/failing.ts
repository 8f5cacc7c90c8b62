// What counts as failing, for the reports, the store's totals and the model's hints alike.
import type { Outcome } from "../port/calls.ts"
import type { Tally } from "./model.ts"

/** Such a call is neither a success nor a failure: it says nothing about the tool. */
export const NEUTRAL_OUTCOMES: readonly Outcome[] = ["denied", "cancelled"]

export const FAILING = { minCalls: 3, rateAbove: 0.3 }

export const isFailure = (outcome: Outcome) => outcome !== "ok" && !NEUTRAL_OUTCOMES.includes(outcome)

export const failureRate = ({ calls, failures }: Tally) => (calls === 0 ? 0 : failures / calls)

export const isFailing = (tally: Tally) => tally.calls >= FAILING.minCalls && failureRate(tally) > FAILING.rateAbove
