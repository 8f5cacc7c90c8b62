// What the start or the end of a root's turn changes in its record.
import { type Draft, isTooOld, settle, use } from "./draft.ts"
import { type End, isAtWork, isHandedOver } from "./record.ts"

export function startTurn(draft: Draft): void {
  const { record, now } = draft
  const since = record.sinceMessage
  if (!since.plan && !isAtWork(record)) record.workSince = now
  if (isHandedOver(since.plan)) {
    // Not before now, since a host may take a text and start no turn.
    if (since.plan.step) draft.actions.push({ type: "report", step: since.plan.step })
    if (!since.plan.isCompaction) since.end = undefined
  } else since.resumedFor = undefined
  since.plan = since.examining = since.isSuspended = record.stopping = record.isEndHeld = undefined
  since.work.calledInTurn = undefined
  if (!record.isCatchingUp) record.wasUnloaded = undefined
  record.inTurn = true
  record.turn++
}

export function endTurn(draft: Draft, end: End | undefined): void {
  const { record, now } = draft
  const since = record.sinceMessage
  if (end?.state === "cut") return cut(draft)
  record.inTurn = false
  // A compaction answers no question and mends no failure, and is no sign that the session has gone on elsewhere.
  if (!end && since.end) return moveEnd(since.end, now)
  const isOurStop = end?.state === "aborted" && (end.by === "companion" || record.isCatchingUp)
  const step = isOurStop ? reportStop(draft) : undefined
  setEnd(draft, step ? { state: "stopped", at: now, step } : (end ?? { state: "finished", at: now }))

  // An abort that no instance saw may have been our stop, or a person's. So it is shown as ours, and is final.
  if (step && record.isCatchingUp) settle(record)

  if (end?.state === "failed") {
    since.outage = { since: now, resumes: 0, causes: {}, ...since.outage, calls: 0 }
    const { causes } = since.outage
    if (end.failure.cause === "quota" && !causes.quota) use(record, "quotas", 1)
    // Our compaction is not one of the resumes. Only V1 tells of its failure.
    if (since.resumedFor !== "compacted") causes[end.failure.cause] = (causes[end.failure.cause] ?? 0) + 1
  } else if (end?.state !== "aborted") since.outage = undefined
  if (end?.state === "asked") {
    const { question, number = 0 } = since.asked ?? {}
    since.asked = { question: end.question, number: question === end.question ? number : number + 1 }
  }
  if (end?.state !== "aborted" || end.by !== "user" || step) return
  since.asked = undefined
  // A lone root needs no mark: nothing resumes an aborted turn, and its next one is the user's doing.
  if (record.subagents.length > 0) since.wasAborted = true
}

function moveEnd(end: End, now: number): void {
  // A limit's reset counts from the end, and stays where it was.
  if (end.state === "failed" && end.failure.retryAfterMs)
    end.failure.retryAfterMs = Math.max(1, end.failure.retryAfterMs - (now - end.at))
  end.at = now
}

function setEnd(draft: Draft, end: End): void {
  const { sinceMessage, isCatchingUp, seenAt } = draft.record
  const isSettled = isCatchingUp === true && isTooOld(seenAt, draft)
  Object.assign(sinceMessage, {
    end,
    isSettled,
    gaveUp: undefined,
    plan: undefined,
    examining: undefined,
    findings: {},
  })
}

export function reportStop({ record, actions }: Draft) {
  const { stopping: step, sinceMessage: since } = record
  record.stopping = undefined
  if (step && !(step.reason === "budget" && since.budgetStop)) actions.push({ type: "report", step })
  if (step?.reason === "budget") since.budgetStop ??= step
  return step
}

export function cut(draft: Draft): void {
  const { record, now } = draft
  const { end } = record.sinceMessage
  const onlyBelow = !record.inTurn || undefined
  // A call counts when it ends, and one that was under way never does.
  Object.assign(record.sinceMessage.work, { mayHaveWritten: true, wroteSinceCheck: true })
  record.inTurn = false
  if (onlyBelow && end && end.state !== "finished" && end.state !== "asked") return
  // No person has written since their abort, so this turn was a compaction or another plugin's.
  if (end?.state === "aborted" && end.by === "user") record.sinceMessage.wasAborted = true
  if (!record.isCatchingUp) record.wasUnloaded = true
  setEnd(draft, { state: "cut", at: now, onlyBelow })
}
