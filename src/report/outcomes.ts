// What became of a session's work, and what its check has shown, in the same words everywhere.

export const OUTCOMES = ["failing", "blocked", "unfinished", "done", "verified"] as const
export type Outcome = (typeof OUTCOMES)[number]

export const CHECK_STATUSES = ["passed", "failed", "timed-out", "stale"] as const

export interface CheckFacts {
  status: (typeof CHECK_STATUSES)[number]
  /** A path is empty where text is not stored. */
  weakened: string[]
  /** Changes could not be known, as outside git, and so weakened tests could not either. */
  isBlind: boolean
}

const LISTED_PATHS = 3

export function describeOutcome(outcome: Outcome, check: Pick<CheckFacts, "status" | "weakened"> | null): string {
  if (outcome !== "done") return outcome
  if (check?.status !== "passed") return "done, not checked"
  return check.weakened.length > 0 ? "done, tests weakened" : "done, not verified"
}

export function describeCheck(check: CheckFacts | null): string {
  if (!check) return "Its work was not checked."
  const { status, weakened, isBlind } = check
  if (status === "stale") return "Its latest work was not checked."
  const result = {
    passed: "Its check passed.",
    failed: "Its check failed.",
    "timed-out": "Its check ran out of time.",
  }[status]
  if (isBlind)
    return `${result} Without a snapshot from git, it is not known what changed, or whether tests were weakened.`
  if (weakened.length === 0) return result
  const named = weakened.filter(Boolean).slice(0, LISTED_PATHS).join(", ")
  const more = named && weakened.length > LISTED_PATHS ? ` and ${weakened.length - LISTED_PATHS} more` : ""
  return `${result} It may have weakened the tests${named && `: ${named}`}${more}.`
}
