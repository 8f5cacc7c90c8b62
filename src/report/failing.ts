// What counts as failing, for the reports, the store's totals and the model's hints alike.
import type { Outcome } from "../port/calls.ts"
import type { Reliability, Tally } from "./model.ts"

/** Such a call is neither a success nor a failure: it says nothing about the tool. */
export const NEUTRAL_OUTCOMES: readonly Outcome[] = ["denied", "cancelled"]

export const FAILING = { minCalls: 3, rateAbove: 0.3 }

export const isFailure = (outcome: Outcome) => outcome !== "ok" && !NEUTRAL_OUTCOMES.includes(outcome)

/** How many identical failed calls make a loop. */
export const LOOP_FAILURES = 3

type Attempts = Pick<Tally, "attempts" | "failedAttempts">

export const failureRate = ({ attempts, failedAttempts }: Attempts) => (attempts === 0 ? 0 : failedAttempts / attempts)

/** A model's provider errors count as failed attempts. */
export const isFailing = (tally: Attempts & Partial<Pick<Reliability, "providerErrors" | "successRate">>) =>
  tally.attempts + (tally.providerErrors ?? 0) >= FAILING.minCalls &&
  (tally.successRate ?? 1 - failureRate(tally)) < 1 - FAILING.rateAbove
