// What an event changes in a record, before any rule is asked.
import { DAY_MS } from "../../support/time.ts"
import type { GiveUpReason } from "../activity.ts"
import { type End, isAtWork, newRecord, type RootRecord, timesUsed, wasCutInTurn } from "./record.ts"
import type { Action, RootEvent, Situation } from "./vocabulary.ts"

/** One call proves little: a connection may drop after the first call of every turn. */
const CALLS_THAT_END_AN_OUTAGE = 5
const MAX_DEFERRED = 100
/** A user who sees a turn end may switch away mode on and leave. An older end is one that they have let rest. */
export const RECENT_MS = 15 * 60_000
/** The project has moved on by then. */
export const TOO_LATE_MS = DAY_MS

/** The copy of a record that `nextAction` works on, and the actions that it has come to so far. */
export interface Draft extends Situation {
  record: RootRecord
  actions: Action[]
}

export function applyEvent(draft: Draft, event: Exclude<RootEvent, { type: "result" }>): unknown {
  const { record, now } = draft
  const since = record.sinceMessage
  switch (event.type) {
    case "person-wrote":
      if (record.isCatchingUp) Object.assign(record, { ...newRecord(record.id), turn: record.turn })
      record.isCatchingUp = undefined
      record.personAt = now
      return (record.sinceMessage = { ...newRecord(record.id).sinceMessage, fromRun: event.fromRun || undefined })
    case "turn-started":
      return record.inTurn || startTurn(draft)
    case "turn-ended":
      return endTurn(draft, event.end)
    case "subagents-changed":
      if (!isAtWork(record)) record.workSince = now
      record.subagents = event.ids
      if (event.abortedBy === "user" && !record.inTurn) since.wasAborted = true
      if (event.abortedBy === "host" && !record.inTurn) cut(draft)
      return event.abortedBy === "companion" && record.stopping?.reason === "budget" && reportStop(draft)
    case "spent":
      return (since.cost += event.cost)
    case "request-failed":
      return (since.failedModel = event.model)
    case "call-ended":
      if (!since.outage || ++since.outage.calls < CALLS_THAT_END_AN_OUTAGE) return undefined
      if (record.inTurn && since.end?.state === "failed") since.end = undefined
      return (since.outage = undefined)
    case "question-opened":
      if (since.asked && event.question.sessionId === record.id) since.asked.isRepeated = true
      return (record.questions = [...record.questions.filter(({ id }) => id !== event.question.id), event.question])
    case "question-closed":
      return closeQuestion(draft, event)
    case "deferred":
      return defer(record, event.questionId)
    case "refused":
      return since.refusals++
    case "limit-used":
      return use(record, event.limit, event.by)
    case "user-called":
      return since.called.push(event.kind)
    case "unloaded":
      return (isAtWork(record) || since.plan?.triedAt) && (record.wasUnloaded = true)
    case "taken-over":
      if (since.plan) since.plan.phase = "waiting"
      // Also for a turn that is known to be cut, since V2's service may have resumed it as it started.
      return (isAtWork(record) || (wasCutInTurn(record) && !since.plan?.triedAt)) && catchUp(draft)
    case "caught-up":
      return record.isCatchingUp && endCatchUp(draft, event.result)
    case "hung":
    case "looping":
    case "situation-changed":
    case "timer":
      return undefined
  }
}

export function startTurn(draft: Draft): void {
  const { record, now } = draft
  const since = record.sinceMessage
  if (!since.plan && !isAtWork(record)) record.workSince = now
  if (since.plan?.phase === "sending" || since.plan?.phase === "sent") {
    reportResume(draft)
    since.end = undefined
  }
  since.plan = record.stopping = undefined
  if (!record.isCatchingUp) record.wasUnloaded = undefined
  record.inTurn = true
  record.turn++
}

export function reportResume({ record: { sinceMessage }, actions }: Draft): void {
  if (!sinceMessage.plan?.step) return
  actions.push({ type: "report", step: sinceMessage.plan.step })
  sinceMessage.plan.step = undefined
}

function endTurn(draft: Draft, end: End | undefined): void {
  const { record, now } = draft
  const since = record.sinceMessage
  if (end?.state === "cut") return cut(draft)
  record.inTurn = false
  // A compaction answers no question and mends no failure.
  if (!end && since.end && since.end.state !== "finished") return
  const isOurStop = end?.state === "aborted" && (end.by === "companion" || record.isCatchingUp)
  const step = isOurStop ? reportStop(draft) : undefined
  setEnd(draft, step ? { state: "stopped", at: now, step } : (end ?? { state: "finished", at: now }))

  // An abort that no instance saw may have been our stop, or a person's. So it is shown as ours, and is final.
  if (step && record.isCatchingUp) settle(record)

  if (end?.state === "failed")
    since.outage = { since: since.outage?.since ?? now, resumes: since.outage?.resumes ?? 0, calls: 0 }
  else if (end?.state !== "aborted") since.outage = undefined
  if (end?.state === "asked") since.asked = { question: end.question }
  if (end?.state !== "aborted" || end.by !== "user" || step) return
  since.asked = undefined
  // A lone root needs no mark: nothing resumes an aborted turn, and its next one is the user's doing.
  if (record.subagents.length > 0) since.wasAborted = true
}

function setEnd(draft: Draft, end: End): void {
  const { sinceMessage, isCatchingUp, seenAt } = draft.record
  const isSettled = isCatchingUp === true && isTooOld(seenAt, draft)
  Object.assign(sinceMessage, { end, isSettled, gaveUp: undefined, plan: undefined })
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

export function catchUp({ record, actions }: Draft): void {
  record.isCatchingUp = true
  actions.push({ type: "catch-up" })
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

function closeQuestion({ record, hasLimits, actions }: Draft, { id, isLost }: { id: string; isLost: boolean }): void {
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

export function use(record: RootRecord, limit: string, by: number): void {
  record.sinceMessage.used[limit] = Math.max(0, timesUsed(record, limit) + by)
}

export function settle({ sinceMessage }: RootRecord): void {
  sinceMessage.plan = undefined
  sinceMessage.isSettled = true
}

export function giveUp({ record, actions }: Draft, reason: GiveUpReason): void {
  settle(record)
  record.sinceMessage.gaveUp = true
  actions.push({ type: "report", step: { action: "gave-up", reason } })
}

/** Whether something that happened, or was due, at that time is no longer acted on. */
export const isTooOld = (at: number, { now, away, awaySince }: Situation) =>
  away === "on" ? at < awaySince - RECENT_MS || now - at >= TOO_LATE_MS : now - at >= RECENT_MS
