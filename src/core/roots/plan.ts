// The life of a planned resume: from a rule's verdict, through pauses and the host's answers, to the turn that it starts.
import { HOUR_MS } from "../../support/time.ts"
import { catchUp, type Draft, giveUp, isTooOld, RECENT_MS, settle, TOO_LATE_MS, use } from "./draft.ts"
import type { Plan } from "./record.ts"
import { startTurn } from "./turn.ts"
import type { PlanResult, Verdict } from "./vocabulary.ts"

/** A host announces a turn's end before it has let go of the session, and may lose a prompt that comes at once. */
const SHORTEST_WAIT_MS = 1000
/** A turn that has not started this long after its resume is no longer expected. */
const TURN_START_MS = 30_000
export const HOST_TRIES = 3
export const HOST_RETRY_MS = 10_000
/** A host with a full disk cannot take a resume either. */
const WAIT_FOR_ROOM_MS = 8 * HOUR_MS

/** Undefined while away mode is not on. */
export const resumeTime = ({ away, personUntil }: Draft, { dueAt }: Plan) =>
  away === "on" ? Math.max(dueAt, personUntil) : undefined

const isDue = (draft: Draft, plan: Plan) =>
  !draft.record.isCatchingUp && draft.now >= (resumeTime(draft, plan) ?? Infinity)

export function makePlan(
  draft: Draft,
  { afterMs, text, quoted, model, isCompaction, step, limit }: Verdict & { kind: "resume" },
): void {
  const { record, actions, now, personUntil } = draft
  const dueAt = now + Math.max(afterMs ?? 0, SHORTEST_WAIT_MS)
  record.sinceMessage.plan = { phase: "waiting", dueAt, text, quoted, model, isCompaction, step, limit, failures: 0 }
  if (afterMs === undefined || (step.action !== "resumed" && step.action !== "moved")) return
  const amount = Math.max(dueAt, personUntil) - now
  actions.push({ type: "report", step: { action: "planned-resume", reason: step.reason, amount } })
}

/** Switching away mode off calls a plan off. A pause only suspends it, also where that has ended away mode. */
export function followSwitches(draft: Draft, plan: Plan): void {
  const { now, away } = draft
  if (now - plan.dueAt >= TOO_LATE_MS && !draft.record.task?.isOpen) return giveUp(draft, "too-late")
  // A task waits for the next night, or the queue would lose it.
  if (away === "paused" || (away === "off" && draft.record.task?.isOpen)) return void (plan.suspended = "by-pause")
  if (plan.suspended === "by-pause") plan.dueAt = Math.max(plan.dueAt, now)
  if (away === "off" && !plan.suspended) return giveUp(draft, "switched-off")
  plan.suspended = away === "off" ? "since-pause" : undefined
  if (isTooOld(plan.dueAt, draft)) giveUp(draft, away === "off" ? "switched-off" : "too-late")
}

export function wakeTime(draft: Draft, plan: Plan): number | undefined {
  if (plan.phase === "sent") return plan.dueAt
  if (plan.phase !== "waiting") return undefined
  if (draft.record.task?.isOpen) return resumeTime(draft, plan)
  return resumeTime(draft, plan) ?? plan.dueAt + (draft.away === "paused" ? TOO_LATE_MS : RECENT_MS)
}

export function takeTimer(draft: Draft): void {
  const { plan, end } = draft.record.sinceMessage
  if (plan?.phase === "sent" && draft.now >= plan.dueAt) {
    // The text that started no turn must not pass for the next one.
    plan.triedAt = draft.now
    return tryAgain(draft, plan)
  }
  if (plan?.phase !== "waiting" || !end || !isDue(draft, plan)) return
  plan.phase = "looking"
  draft.actions.push({ type: "look", plan, endedAt: end.at })
}

export function takeResult(draft: Draft, result: PlanResult): void {
  const { record, now } = draft
  const since = record.sinceMessage
  const { plan } = since
  if (plan?.phase !== "looking" && plan?.phase !== "sending") return
  plan.phase = "waiting"
  switch (result) {
    case "untouched":
      // A pause or a person may have come while we looked.
      return isDue(draft, plan) ? send(draft, plan) : undefined
    case "sent":
      plan.phase = "sent"
      plan.dueAt = now + TURN_START_MS
      return
    case "already-sent":
      plan.phase = "sent"
      catchUp(draft)
      return startTurn(draft)
    case "gone-on-elsewhere":
      since.end = since.asked = since.outage = undefined
      return settle(record)
    case "no-such-model":
      // The rules are asked again, and now choose something else.
      since.cannotMove = true
      since.plan = undefined
      return
    case "undo-open":
      return giveUp(draft, "undo")
    case "host-error":
      tryAgain(draft, plan)
  }
}

function tryAgain(draft: Draft, plan: Plan): void {
  const { end } = draft.record.sinceMessage
  plan.phase = "waiting"
  plan.dueAt = draft.now + HOST_RETRY_MS
  const waitsForRoom = end?.state === "failed" && end.failure.cause === "disk" && draft.now - end.at < WAIT_FOR_ROOM_MS
  if (++plan.failures >= HOST_TRIES && !waitsForRoom) giveUp(draft, "host-error")
}

function send({ record, actions, now }: Draft, plan: Plan): void {
  const since = record.sinceMessage
  const { outage, end, failedModel } = since
  if (plan.triedAt === undefined) {
    since.resumedFor = plan.step?.action
    if (since.resumedFor === "reminded") since.isReminderOpen = true
    if (since.resumedFor === "sent-back") since.work.sentBackAt ??= record.check?.tree
    if (plan.limit) use(record, plan.limit, 1)
    if (plan.model && failedModel)
      since.movedFrom ??= { model: failedModel, end: end?.state === "failed" ? end : undefined }
    if (plan.model) since.failedModel = plan.model
    if (outage && plan.model) Object.assign(outage, { resumes: 0, causes: {} })
    else if (outage && end?.state === "failed" && !plan.isCompaction) outage.resumes++
  }
  plan.phase = "sending"
  plan.triedAt ??= now
  record.seenAt = now
  actions.push({ type: "resume", plan })
}
