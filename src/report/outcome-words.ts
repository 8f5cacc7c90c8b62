// A session's outcome and its check, in the same words in every view and notification.
import type { CheckFacts, Outcome } from "./outcomes.ts"

const LISTED_PATHS = 3

export function describeOutcome(outcome: Outcome, check: Pick<CheckFacts, "status" | "weakened"> | null): string {
  if (outcome !== "done") return outcome
  if (check && check.weakened.length > 0) return "done, tests weakened"
  return check?.status === "passed" ? "done, not verified" : "done, not checked"
}

export function describeCheck(check: CheckFacts | null): string {
  if (!check) return "Its work was not checked."
  const { status, weakened, isBlind } = check
  const result = {
    passed: "Its check passed.",
    failed: "Its check failed.",
    "timed-out": "Its check ran out of time.",
    stale: "Its latest work was not checked.",
  }[status]
  if (weakened.length === 0)
    return isBlind
      ? `${result} Git could not show all that changed, so it is not known whether tests were weakened.`
      : result
  const named = weakened.filter(Boolean).slice(0, LISTED_PATHS).join(", ")
  const more = named && weakened.length > LISTED_PATHS ? ` and ${weakened.length - LISTED_PATHS} more` : ""
  return `${result} It may have weakened the tests${named && `: ${named}`}${more}.`
}
