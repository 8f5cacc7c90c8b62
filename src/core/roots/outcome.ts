// What became of a root's work, as far as there is evidence. A command verifies, and a model can only doubt.
import type { Outcome, CheckFacts } from "../../report/index.ts"
import { isAtWork, type RootRecord } from "./record.ts"

/** The root's latest check, or null if it has had none. */
export function checkOf({ check, inTurn, sinceMessage: { findings } }: RootRecord): CheckFacts | null {
  if (!check) return null
  const isCurrent = !inTurn && findings.check?.hasResult
  return { status: isCurrent ? check.status : "stale", weakened: check.weakened, isBlind: check.isBlind === true }
}

/** Null while the work goes on, and for an end that away mode has not judged. */
export function outcomeOf(record: RootRecord): Outcome | null {
  const { end, findings, isSettled, asked, refusals, deferred, budgetStop } = record.sinceMessage
  if (isAtWork(record) || !isSettled || (end?.state !== "finished" && end?.state !== "asked")) return null
  const check = checkOf(record)
  if (check?.status === "failed" || check?.status === "timed-out") return "failing"
  if (!findings.reading) return null
  const { verdict = end.state === "asked" ? "blocked" : "done" } = findings.reading
  if (verdict !== "done") return verdict
  // With its reply unread, it may have stopped after one file of five, which passes most checks.
  const leftUndone = refusals + deferred.length + record.undecided.length
  const hasDoubt = !findings.reading.verdict || asked || budgetStop || leftUndone > 0
  return check?.status === "passed" && !check.isBlind && check.weakened.length === 0 && !hasDoubt ? "verified" : "done"
}
