// What changes in a record when this instance takes it over from an earlier one, as after a restart or a reload.
import { catchUp, type Draft, giveUp, settle } from "./draft.ts"
import { isAtWork, isHandedOver, wasCutInTurn } from "./record.ts"
import { cut } from "./turn.ts"

/** Time for a resume that the earlier instance was just sending to show in the transcript. */
const ARRIVAL_MS = 5000

export function takeOver(draft: Draft): void {
  const { record, now } = draft
  const since = record.sinceMessage
  since.examining = record.isEndHeld = undefined
  // A check's output is not saved, so the check runs again before its failure goes back.
  if (since.findings.check?.mayGoBack && !since.plan?.triedAt && !since.isSettled) {
    record.check = since.plan = since.findings.check = undefined
    since.work.wroteSinceCheck = true
  }
  // Nor is the user's request.
  if (since.findings.reading?.hasLostTask && !since.plan?.triedAt && !since.isSettled)
    since.plan = since.findings.reading = undefined
  const { plan } = since
  if (isHandedOver(plan)) plan.dueAt = now + ARRIVAL_MS
  if (plan) plan.phase = "waiting"
  // Also for a turn that is known to be cut, since V2's service may have resumed it as it started.
  if (isAtWork(record) || (wasCutInTurn(record) && !plan?.triedAt)) catchUp(draft)
}

export function endCatchUp(draft: Draft, result: "followed" | "cut" | "host-error"): void {
  const { record } = draft
  if (result === "followed") record.wasUnloaded = undefined
  else {
    if (isAtWork(record)) cut(draft)
    record.subagents = []
  }
  record.isCatchingUp = record.stopping = undefined
  if (result !== "host-error") return
  // A person may have aborted it.
  if (draft.away === "on") giveUp(draft, "host-error")
  else settle(record)
}
