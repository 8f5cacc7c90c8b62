// What an event changes in a record, before any rule is asked.
import { catchUp, type Draft, giveUp, isTooOld, settle, use } from "./draft.ts"
import { type End, hasEndedWell, isAtWork, newRecord, type RootRecord, wasCutInTurn, type Work } from "./record.ts"
import type { Findings, RootEvent } from "./vocabulary.ts"

/** One call proves little: a connection may drop after the first call of every turn. */
const CALLS_THAT_END_AN_OUTAGE = 5
const MAX_DEFERRED = 100
/** Time for a resume that the earlier instance was just sending to show in the transcript. */
const ARRIVAL_MS = 5000

type Event<Type> = RootEvent & { type: Type }

export function applyEvent(draft: Draft, event: Exclude<RootEvent, { type: "result" }>): void {
  const { record } = draft
  const since = record.sinceMessage
  switch (event.type) {
    case "person-wrote":
      return startAnew(record, event)
    case "turn-started":
      return record.inTurn ? undefined : startTurn(draft)
    case "turn-ended":
      return endTurn(draft, event.end)
    case "subagents-changed":
      return changeSubagents(draft, event)
    case "spent":
      since.cost += event.cost
      return
    case "model-failed":
      since.failedModel = event.model
      return
    case "call-ended":
      return countCall(record)
    case "question-opened":
      if (since.asked && event.question.sessionId === record.id) since.asked.isRepeated = true
      if (event.question.sessionId === record.id) since.isReminderOpen = undefined
      record.questions = [...record.questions.filter(({ id }) => id !== event.question.id), event.question].slice(
        -MAX_DEFERRED,
      )
      return
    case "question-closed":
      return closeQuestion(draft, event)
    case "deferred":
      return defer(record, event.questionId)
    case "refused":
      since.refusals++
      return
    case "noted":
      Object.assign(since.work, event.facts)
      return
    case "end-held":
      record.isEndHeld = event.isHeld || undefined
      return
    case "aborted-at-rest":
      return record.inTurn || since.isSettled
        ? undefined
        : endTurn(draft, { state: "aborted", by: "user", at: draft.now })
    case "examined":
      return takeFindings(record, event.findings)
    case "limit-used":
      return use(record, event.limit, event.by)
    case "user-called":
      since.called.push(event.key)
      return
    case "unloaded":
      if (isAtWork(record) || since.plan?.triedAt) record.wasUnloaded = true
      else if (since.fromRun) settle(record)
      return
    case "taken-over":
      return takeOver(draft)
    case "caught-up":
      return record.isCatchingUp && endCatchUp(draft, event.result)
    // These are only for the rules and the plan.
    case "hung":
    case "looping":
    case "situation-changed":
    case "timer":
  }
}

function startAnew(record: RootRecord, { fromRun }: Event<"person-wrote">): void {
  // What became of the earlier instance's turn no longer matters.
  if (record.isCatchingUp)
    Object.assign(record, { inTurn: false, subagents: [], questions: [], isCatchingUp: undefined })
  const work = carriedWork(record)
  if (record.check && record.sinceMessage.isSettled && !isAtWork(record)) record.check.isSeen = true
  record.sinceMessage = { ...newRecord(record.id).sinceMessage, work, fromRun: fromRun || undefined }
}

/** A message starts new work only after work that was in order. Otherwise it would wipe out a weakened test. */
function carriedWork(record: RootRecord): Work {
  const { work, examining, plan, isSuspended } = record.sinceMessage
  const { status = "passed", weakened = [] } = record.check ?? {}
  const isOver = hasEndedWell(record) && !examining && !plan && !isSuspended
  if (isOver && status === "passed" && weakened.length === 0) return { wroteSinceCheck: work.wroteSinceCheck }
  // A person who has seen the failure may well ask for a test to be changed.
  const sentBackAt = isAtWork(record) || examining || weakened.length > 0 ? work.sentBackAt : undefined
  return { ...work, sentBackAt, lostSubagent: undefined }
}

function takeFindings(record: RootRecord, { result, ...findings }: Findings): void {
  const since = record.sinceMessage
  if (!since.examining || !findings[since.examining]) return
  since.examining = undefined
  Object.assign(since.findings, findings)
  record.check = result ?? record.check
  if (result) since.work.wroteSinceCheck = undefined
  // An offer is no question, and neither is "Shall I carry on?". One that only got a reminder is still unanswered.
  const verdict = findings.reading?.verdict
  if ((verdict === "done" || verdict === "unfinished") && !since.isReminderOpen) since.asked = undefined
}

function changeSubagents(draft: Draft, { ids, abortedBy }: Event<"subagents-changed">): void {
  const { record, now } = draft
  if (!isAtWork(record)) record.workSince = now
  if (ids.length > 0 && hasEndedWell(record)) checkAgain(record)
  record.subagents = ids
  if (abortedBy === "user" && !record.inTurn) record.sinceMessage.wasAborted = true
  if (abortedBy === "host" && !record.inTurn) cut(draft)
  if (abortedBy === "companion" && record.stopping?.reason === "budget") reportStop(draft)
}

/** A subagent that starts after the root's end can change what was checked. */
function checkAgain({ sinceMessage: since }: RootRecord): void {
  if (since.plan) return
  since.findings.check = since.examining = undefined
  if (!since.gaveUp) since.isSettled = false
}

function countCall({ inTurn, sinceMessage: since }: RootRecord): void {
  if (!since.outage || ++since.outage.calls < CALLS_THAT_END_AN_OUTAGE) return
  since.outage = undefined
  if (inTurn && since.end?.state === "failed") since.end = undefined
}

function takeOver(draft: Draft): void {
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
  if (plan?.phase === "sending" || plan?.phase === "sent") plan.dueAt = now + ARRIVAL_MS
  if (plan) plan.phase = "waiting"
  // Also for a turn that is known to be cut, since V2's service may have resumed it as it started.
  if (isAtWork(record) || (wasCutInTurn(record) && !plan?.triedAt)) catchUp(draft)
}

export function startTurn(draft: Draft): void {
  const { record, now } = draft
  const since = record.sinceMessage
  if (!since.plan && !isAtWork(record)) record.workSince = now
  if (since.plan?.phase === "sending" || since.plan?.phase === "sent") {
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

function endTurn(draft: Draft, end: End | undefined): void {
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

function reportStop({ record, actions }: Draft) {
  const { stopping: step, sinceMessage: since } = record
  record.stopping = undefined
  if (step && !(step.reason === "budget" && since.budgetStop)) actions.push({ type: "report", step })
  if (step?.reason === "budget") since.budgetStop ??= step
  return step
}

function cut(draft: Draft): void {
  const { record, now } = draft
  const { end } = record.sinceMessage
  const onlyBelow = !record.inTurn || undefined
  record.inTurn = false
  if (onlyBelow && end && end.state !== "finished" && end.state !== "asked") return
  // No person has written since their abort, so this turn was a compaction or another plugin's.
  if (end?.state === "aborted" && end.by === "user") record.sinceMessage.wasAborted = true
  if (!record.isCatchingUp) record.wasUnloaded = true
  setEnd(draft, { state: "cut", at: now, onlyBelow })
}

function endCatchUp(draft: Draft, result: "followed" | "cut" | "host-error"): void {
  const { record } = draft
  if (result === "followed") record.wasUnloaded = undefined
  else if (isAtWork(record)) cut(draft)
  if (result !== "followed") record.subagents = []
  record.isCatchingUp = record.stopping = undefined
  // A person may have aborted it.
  if (result === "host-error" && draft.away === "on") giveUp(draft, "host-error")
  else if (result === "host-error") settle(record)
}

function closeQuestion({ record, hasLimits, actions }: Draft, { id, isLost }: Event<"question-closed">): void {
  const closed = record.questions.find((question) => question.id === id)
  record.questions = record.questions.filter((question) => question !== closed)
  if (!closed || !isLost || !hasLimits) return
  defer(record, id)
  const { sessionId, header, question: detail } = closed
  const step = { action: "deferred", reason: "host-stopped", detail, header, questionId: id } as const
  actions.push({ type: "report", sessionId, step })
}

/** Two features may report the same question. */
function defer({ sinceMessage: since }: RootRecord, questionId: string): void {
  since.deferred = [...new Set([...since.deferred, questionId])].slice(-MAX_DEFERRED)
}
