// Decides what happens next in a session tree, as one pure function of its record and an event.
import {
  applyEvent,
  catchUp,
  type Draft,
  giveUp,
  isTooOld,
  RECENT_MS,
  reportResume,
  settle,
  startTurn,
  TOO_LATE_MS,
  use,
} from "./apply-event.ts"
import { recordedNeeds } from "./needs.ts"
import { isAtWork, type Plan, type RootRecord } from "./record.ts"
import type { Action, PlanResult, Policy, RootEvent, Situation, Verdict } from "./vocabulary.ts"

/** A host announces a turn's end before it has let go of the session, and may lose a prompt that comes at once. */
const SHORTEST_WAIT_MS = 1000
/** A turn that has not started this long after its resume is no longer expected. */
const TURN_START_MS = 30_000
export const HOST_TRIES = 3
export const HOST_RETRY_MS = 10_000

export interface Next {
  /** Save it before any action runs. */
  record: RootRecord
  actions: Action[]
  /** When to call again with a `timer`. */
  wakeAt: number | undefined
  /** When the root will be resumed, if nothing comes in between. */
  resumeAt: number | undefined
}

export function nextAction(before: RootRecord, event: RootEvent, situation: Situation, policy: Policy): Next {
  const record = structuredClone(before)
  const draft: Draft = { ...situation, record, actions: [] }
  const { now, away, keyAt, leftAt } = situation
  if (event.type !== "result") applyEvent(draft, event)
  if (isAtWork(record) && !record.isCatchingUp) record.seenAt = now
  record.personAt = Math.max(record.personAt, keyAt)
  // Switching away mode on counts as leaving.
  const personUntil = record.personAt > 0 && record.personAt >= leftAt ? record.personAt + policy.waitMs : 0

  if (event.type === "result" && event.turn === record.turn) takeResult(draft, event.result, personUntil)
  if (isAtWork(record) && !record.isCatchingUp) watchWork(draft, event, policy, now < personUntil)
  followUp(draft, policy, personUntil)
  if (event.type === "timer") takeTimer(draft, personUntil)

  const since = record.sinceMessage
  const needs = recordedNeeds(record)
  since.called = since.called.filter((called) => needs.some(({ kind }) => kind === called))
  const resumeAt = since.plan && away === "on" ? Math.max(since.plan.dueAt, personUntil) : undefined
  return { record, actions: draft.actions, wakeAt: wakeAt(draft, resumeAt), resumeAt }
}

function firstSaid<Said>({ rules }: Policy, ask: (rule: Policy["rules"][number]) => Said | undefined) {
  return rules.reduce<Said | undefined>((said, rule) => said ?? ask(rule), undefined)
}

function watchWork(draft: Draft, event: RootEvent, policy: Policy, hasPerson: boolean): void {
  const { record, actions } = draft
  const said = firstSaid(policy, (rule) => rule.atWork?.(record, event, { ...draft, hasPerson }))
  if (!said) return
  const { step, limit } = said
  if (limit) use(record, limit, 1)
  if (step.action === "stopped") record.stopping = step
  actions.push(step.action === "stopped" ? { type: "stop" } : { type: "report", step })
}

/** The root's turn has ended, and the rules say what follows. */
function followUp(draft: Draft, policy: Policy, personUntil: number): void {
  const { record, away } = draft
  const { end, plan, isSettled } = record.sinceMessage
  if (!end || isSettled || record.inTurn || record.isCatchingUp || isUnderWay(plan)) return
  if (plan) {
    if (away === "paused") plan.isHeld = true
    if (away === "on") plan.isHeld = undefined
    if (away === "off" && (!plan.isHeld || isTooOld(plan.dueAt, draft))) return giveUp(draft, "switched-off")
    if (isTooOld(plan.dueAt, { ...draft, away: "on" })) return giveUp(draft, "too-late")
  } else if (record.subagents.length === 0 && isTooOld(Math.max(end.at, record.seenAt), draft)) return settle(record)
  if (away !== "on") return

  const verdict = firstSaid(policy, (rule) => rule.afterTurn?.(record, end))
  if (verdict?.kind === "rest") return settle(record)
  if (plan) return
  if (verdict?.kind === "give-up") giveUp(draft, verdict.reason)
  else if (verdict) makePlan(draft, verdict, personUntil)
  // A rule may be waiting for the subagents.
  else if (record.subagents.length === 0) settle(record)
}

const isUnderWay = (plan: Plan | undefined) => plan?.phase === "sending" || plan?.phase === "sent"

function makePlan({ record, actions, now }: Draft, verdict: Verdict & { kind: "resume" }, personUntil: number): void {
  const { afterMs, text, model, step, limit } = verdict
  const dueAt = now + Math.max(afterMs ?? 0, SHORTEST_WAIT_MS)
  record.sinceMessage.plan = { phase: "waiting", dueAt, text, model, step, limit, failures: 0 }
  if (afterMs === undefined || step.action !== "resumed") return
  const amount = Math.max(dueAt, personUntil) - now
  actions.push({ type: "report", step: { action: "planned-resume", reason: step.reason, amount } })
}

const mayResume = ({ now, away, record }: Draft, { dueAt }: Plan, personUntil: number) =>
  away === "on" && !record.isCatchingUp && now >= Math.max(dueAt, personUntil)

function takeTimer(draft: Draft, personUntil: number): void {
  const { plan, end } = draft.record.sinceMessage
  if (plan?.phase === "sent" && draft.now >= plan.dueAt) return giveUp(draft, "host-error")
  if (plan?.phase !== "waiting" || !end || !mayResume(draft, plan, personUntil)) return
  plan.phase = "looking"
  draft.actions.push({ type: "look", plan, endedAt: end.at })
}

function takeResult(draft: Draft, result: PlanResult, personUntil: number): unknown {
  const { record, now } = draft
  const since = record.sinceMessage
  const { plan, outage } = since
  if (plan?.phase !== "looking" && plan?.phase !== "sending") return undefined
  plan.phase = "waiting"
  switch (result) {
    // A pause or a person may have come while we looked.
    case "untouched":
      return mayResume(draft, plan, personUntil) && send(draft, plan)
    case "sent":
      reportResume(draft)
      return Object.assign(plan, { phase: "sent", dueAt: now + TURN_START_MS })
    case "already-sent":
      plan.phase = "sent"
      catchUp(draft)
      return startTurn(draft)
    case "gone-on-elsewhere":
      since.end = since.asked = since.outage = undefined
      return settle(record)
    case "no-such-model":
      if (outage) outage.cannotMove = true
      return outage ? (since.plan = undefined) : giveUp(draft, "host-error")
    case "undo-open":
      return giveUp(draft, "undo")
    case "host-error":
      plan.dueAt = now + HOST_RETRY_MS
      return ++plan.failures >= HOST_TRIES && giveUp(draft, "host-error")
  }
}

function send({ record, actions, now }: Draft, plan: Plan): void {
  const { outage, end } = record.sinceMessage
  if (plan.triedAt === undefined) {
    if (plan.limit) use(record, plan.limit, 1)
    if (outage && end?.state === "failed") outage.resumes = plan.model ? 0 : outage.resumes + 1
  }
  Object.assign(plan, { phase: "sending", triedAt: plan.triedAt ?? now })
  record.seenAt = now
  actions.push({ type: "resume", plan })
}

function wakeAt({ record, away }: Draft, resumeAt: number | undefined): number | undefined {
  const { end, plan, isSettled } = record.sinceMessage
  if (!end || isSettled || record.inTurn || record.isCatchingUp) return undefined
  if (!plan) return isAtWork(record) ? undefined : Math.max(end.at, record.seenAt) + RECENT_MS
  if (plan.phase === "sent") return plan.dueAt
  if (plan.phase !== "waiting") return undefined
  return resumeAt ?? plan.dueAt + (away === "paused" ? TOO_LATE_MS : RECENT_MS)
}
