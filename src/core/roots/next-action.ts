// Decides what happens next in a session tree, as one pure function of its record and an event.
import { applyEvent } from "./apply-event.ts"
import { type Draft, giveUp, isTooOld, keepUnsent, RECENT_MS, settle, TOO_LATE_MS, use } from "./draft.ts"
import { recordedNeeds } from "./needs.ts"
import { followSwitches, makePlan, resumeTime, takeResult, takeTimer, wakeTime } from "./plan.ts"
import { type End, isAtWork, isHandedOver, type RootRecord } from "./record.ts"
import type { Action, Policy, RootEvent, Rule, Situation } from "./vocabulary.ts"

export interface Next {
  /** Save it before any action runs. */
  record: RootRecord
  actions: Action[]
  /** When to call again with a `timer`. */
  wakeAt: number | undefined
  /** When the root will be resumed, if nothing comes in between. */
  resumeAt: number | undefined
}

export function nextAction(
  before: RootRecord,
  event: RootEvent,
  situation: Situation,
  { rules, waitMs }: Policy,
): Next {
  const record = structuredClone(before)
  const { now, keyAt, leftAt } = situation
  record.personAt = Math.max(record.personAt, keyAt, event.type === "person-wrote" && !event.fromRun ? now : 0)
  // Switching away mode on counts as leaving.
  const personUntil = record.personAt > 0 && record.personAt >= leftAt ? record.personAt + waitMs : 0
  const draft: Draft = { ...situation, record, actions: [], personUntil }

  if (event.type !== "result") applyEvent(draft, event)
  else if (event.turn === record.turn) takeResult(draft, event.result)
  if (isAtWork(record) && !record.isCatchingUp) watchWork(draft, event, rules)
  followUp(draft, rules)
  if (event.type === "timer") takeTimer(draft)

  const since = record.sinceMessage
  const needs = recordedNeeds(record)
  const stands = (key: string) => needs.some((need) => need.key === key)
  since.called = since.called.filter(stands)
  keepUnsent(record, stands)
  if (since.dismissed && !record.isCatchingUp) since.dismissed = since.dismissed.filter(stands)
  return {
    record,
    actions: draft.actions,
    wakeAt: wakeAt(draft),
    resumeAt: since.plan && resumeTime(draft, since.plan),
  }
}

const firstSaid = <Said>(rules: Rule[], ask: (rule: Rule) => Said | undefined) =>
  rules.reduce<Said | undefined>((said, rule) => said ?? ask(rule), undefined)

function watchWork(draft: Draft, event: RootEvent, rules: Rule[]): void {
  const { record, actions, now, personUntil } = draft
  record.seenAt = now
  const said = firstSaid(rules, (rule) => rule.atWork?.(record, event, { ...draft, hasPerson: now < personUntil }))
  if (!said) return
  const { step, limit, withSubagents = false } = said
  if (limit) use(record, limit, 1)
  if (step.action === "stopped") record.stopping = step
  actions.push(step.action === "stopped" ? { type: "stop", withSubagents } : { type: "report", step })
}

/** The end of the root's turn, for as long as something may follow it. */
const openEnd = ({ inTurn, isCatchingUp, sinceMessage: { end, isSettled } }: RootRecord) =>
  inTurn || isCatchingUp || isSettled ? undefined : end

function followUp(draft: Draft, rules: Rule[]): void {
  const { record, away } = draft
  const end = openEnd(record)
  const { plan } = record.sinceMessage
  if (!end || isHandedOver(plan)) return
  if (plan) followSwitches(draft, plan)
  else followSwitchesWithNoPlan(draft, end)
  if (away !== "on" || record.sinceMessage.isSettled) return

  const verdict = firstSaid(rules, (rule) => rule.afterTurn?.(record, end, draft))
  if (verdict?.kind === "rest") return settle(record)
  // A plan that has been tried has used up its limit, which is no reason to give it up.
  if (verdict?.kind === "give-up" && !plan?.triedAt) return giveUp(draft, verdict.reason, verdict.amount)
  if (plan || record.sinceMessage.examining) return
  if (verdict?.kind === "examine") {
    record.sinceMessage.examining = verdict.what
    draft.actions.push({ type: "examine", what: verdict.what })
  } else if (verdict?.kind === "resume") makePlan(draft, verdict)
  // A rule may be waiting for the subagents.
  else if (!isAtWork(record)) settle(record)
}

function followSwitchesWithNoPlan(draft: Draft, end: End): void {
  const { record, away, now } = draft
  const since = record.sinceMessage
  const isPending = (since.isSuspended || since.examining !== undefined) && now - end.at < TOO_LATE_MS
  // The time in a pause does not make the end an old one.
  if (isPending && since.isSuspended) record.seenAt = now
  since.isSuspended = (isPending && away === "paused") || undefined
  if (away !== "on") since.examining = undefined
  // The queue must hear of it before the person's next message wipes it out.
  if (record.task && (since.wasAborted || (end.state === "aborted" && end.by === "user"))) return settle(record)
  if (!since.isSuspended && !isAtWork(record) && isTooOld(Math.max(end.at, record.seenAt), draft)) settle(record)
}

function wakeAt(draft: Draft): number | undefined {
  const { record } = draft
  const end = openEnd(record)
  if (end && record.sinceMessage.plan) return wakeTime(draft, record.sinceMessage.plan)
  if (record.task?.isOpen) return undefined
  if (end && record.sinceMessage.isSuspended) return end.at + TOO_LATE_MS
  return end && !isAtWork(record) && !record.sinceMessage.examining
    ? Math.max(end.at, record.seenAt) + RECENT_MS
    : undefined
}
