// The copy of a record that `nextAction` works on, and the changes that its parts share.
import { DAY_MS } from "../../support/time.ts"
import type { GiveUpReason } from "../activity.ts"
import { type RootRecord, timesUsed } from "./record.ts"
import type { Action, Situation } from "./vocabulary.ts"

/** A user who sees a turn end may switch away mode on and leave. An older end is one that they have let rest. */
export const RECENT_MS = 15 * 60_000
/** The project has moved on by then. */
export const TOO_LATE_MS = DAY_MS

export interface Draft extends Situation {
  record: RootRecord
  actions: Action[]
  /** Until then a person counts as being there. */
  personUntil: number
}

export function use(record: RootRecord, limit: string, by: number): void {
  record.sinceMessage.used[limit] = Math.max(0, timesUsed(record, limit) + by)
}

export function keepUnsent({ sinceMessage }: RootRecord, isKept: (key: string) => boolean): void {
  const kept = Object.entries(sinceMessage.unsent ?? {}).filter(([key]) => isKept(key))
  sinceMessage.unsent = kept.length > 0 ? Object.fromEntries(kept) : undefined
}

export function settle({ sinceMessage }: RootRecord): void {
  sinceMessage.plan = sinceMessage.examining = sinceMessage.isSuspended = undefined
  sinceMessage.isSettled = true
}

export function giveUp({ record, actions }: Draft, reason: GiveUpReason, amount?: number): void {
  settle(record)
  record.sinceMessage.gaveUp = true
  actions.push({ type: "report", step: { action: "gave-up", reason, amount } })
}

export function catchUp({ record, actions }: Draft): void {
  record.isCatchingUp = true
  actions.push({ type: "catch-up" })
}

/** Whether something that happened, or was due, at that time is no longer acted on. */
export const isTooOld = (at: number, { record, now, away, awaySince }: Draft) =>
  !record.task?.isOpen &&
  (away === "on" ? at < awaySince - RECENT_MS || now - at >= TOO_LATE_MS : now - at >= RECENT_MS)
