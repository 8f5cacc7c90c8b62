// What an event changes in a record, before any rule is asked.
import { type Draft, keepUnsent, settle, use } from "./draft.ts"
import { recordedNeeds } from "./needs.ts"
import { makePlan } from "./plan.ts"
import { closeQuestion, defer, keepOnly, noteCall, openQuestion, takeAnswer } from "./questions.ts"
import { hasEndedWell, isAtWork, newRecord, type RootRecord, type Work } from "./record.ts"
import { endCatchUp, takeOver } from "./take-over.ts"
import { cut, endTurn, reportStop, startTurn } from "./turn.ts"
import type { Findings, RootEvent } from "./vocabulary.ts"

/** One call proves little: a connection may drop after the first call of every turn. */
const CALLS_THAT_END_AN_OUTAGE = 5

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
      return openQuestion(record, event)
    case "question-closed":
      return closeQuestion(draft, event)
    case "deferred":
      return defer(record, event.question)
    case "question-answered":
      return takeAnswer(record, event)
    case "question-called":
      return noteCall(record, event)
    case "dismissed":
      return dismiss(record, event.at)
    case "task-given":
      record.task = { ...event.task, isOpen: true }
      return
    case "task-renewed":
      record.task &&= { ...record.task, isOpen: true }
      Object.assign(since, { budgetStop: undefined, isSettled: false })
      return makePlan(draft, { kind: "resume", text: event.text, step: { action: "resumed", reason: "renewed" } })
    case "task-ended":
      // A command may hold a password, so it stays only while it is needed.
      record.task &&= { name: record.task.name, check: event.mayBeMended ? record.task.check : undefined }
      return isAtWork(record) ? undefined : settle(record)
    case "watched":
      record.isWatched = true
      return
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
      since.called = [...new Set([...since.called, event.key])]
      since.unsent = { ...since.unsent, ...(event.unsent && { [event.key]: event.unsent }) }
      return keepUnsent(record, (key) => key !== event.key || event.unsent !== undefined)
    case "unloaded":
      // A shutdown sends what is gathered.
      keepUnsent(record, (key) => since.unsent?.[key] === "held-back")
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
  // A remark does not stand in for the task's own check.
  if (record.task && !record.task.check) record.task.isOpen = undefined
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

/** Only what the user could see then. A need that is on hold may yet come to them. */
function dismiss(record: RootRecord, at: number): void {
  const since = record.sinceMessage
  const keys = recordedNeeds(record).flatMap(({ key, isOnHold }) => (isOnHold || (since.end?.at ?? 0) > at ? [] : key))
  // The report has shown a turn that died with its host, which the record is only now finding out.
  since.dismissed = [...(since.dismissed ?? []), ...keys, ...(record.isCatchingUp ? ["cut"] : [])]
  keepOnly(
    record,
    record.undecided.filter((question) => question.at > at),
  )
  if (record.isCatchingUp) record.questions = []
  record.dismissedAt = at
}
