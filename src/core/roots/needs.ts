// What a session tree needs a person for. Notifications, the report and the TUI all take it from here.
import type { Failure } from "../../port/events.ts"
import type { CheckFacts } from "../../report/index.ts"
import type { PromptItem } from "../attention.ts"
import type { Session } from "../sessions/state.ts"
import type { KeptQuestion } from "./kept-question.ts"
import { checkOf, outcomeOf } from "./outcome.ts"
import { isAtWork, type RootRecord, type StopStep, timesUsed } from "./record.ts"

const LONG_RETRYING_MS = 30 * 60_000
const LASTING_QUOTA_FAILURES = 4

export type Need = {
  /** The same for as long as it is the same need. */
  key: string
  /** It needs nobody for now, since the work goes on, but is not settled either. */
  isOnHold?: boolean
} & (
  | { kind: "waiting"; prompt: PromptItem }
  | { kind: "hung"; sessionId: string; silentMs: number }
  | { kind: "retrying"; sessionId: string; nextAttemptAt: number }
  /** It may never end, and is not stopped. */
  | { kind: "long-command"; sessionId: string; ms: number; isInBackground: boolean }
  | { kind: "failed"; failure: Failure }
  /** It is still being resumed, but only a person can fill an empty account. */
  | { kind: "quota" }
  | { kind: "cut" }
  | { kind: "stopped" | "over-budget"; step: StopStep }
  | { kind: "asked"; question: string; isRepeated?: true }
  | { kind: "weakened"; paths: string[] }
  /** `detail` is the reply's closing words. */
  | { kind: "failing"; status: CheckFacts["status"]; detail: string | undefined }
  | { kind: "blocked" | "unfinished"; detail: string | undefined }
  /** A pause holds its resume or its check back. */
  | { kind: "paused" }
  /** A timer or `opencode run` refused a permission. */
  | { kind: "refused" }
  /** Its key is the one that it had while it was open. */
  | { kind: "deferred"; question: KeptQuestion }
)

/** `members` are the tree's active sessions, and `prompts` their open prompts. */
export function needsOf(record: RootRecord, members: Session[], prompts: PromptItem[]): Need[] {
  const waiting = prompts.flatMap((prompt): Need[] => {
    const state = prompt.handling?.status.state
    return state === "AUTO" || state === "UNCLASSIFIED" ? [] : [{ key: prompt.id, kind: "waiting", prompt }]
  })
  return [
    ...waiting,
    ...members.flatMap(stallOf),
    ...members.flatMap((member) => longCommandsOf(member, record)),
    ...recordedNeeds(record).filter(({ key }) => !record.sinceMessage.dismissed?.includes(key)),
    ...record.undecided.flatMap((question): Need[] =>
      prompts.some(({ id }) => id === question.id) ? [] : [{ key: question.id, kind: "deferred", question }],
    ),
  ]
}

function longCommandsOf({ id: sessionId, commands, overdue }: Session, record: RootRecord): Need[] {
  return Object.entries(overdue).flatMap(([id, { at, ms }]): Need[] => {
    const isInBackground = commands.some((command) => command.id === id)
    // Whoever has started new work since is letting it run.
    if ((isInBackground && record.workSince > at) || (record.dismissedAt ?? 0) > at) return []
    const isOnHold = isInBackground && isAtWork(record)
    return [{ key: `command ${sessionId} ${id}`, kind: "long-command", sessionId, ms, isInBackground, isOnHold }]
  })
}

function stallOf({ id: sessionId, turn, prompts }: Session): Need[] {
  if (turn.state !== "running" || prompts.length > 0) return []
  const { hungMs, failing } = turn
  if (hungMs !== undefined) return [{ key: `hung ${sessionId}`, kind: "hung", sessionId, silentMs: hungMs }]
  if (!failing || failing.nextAttemptAt - failing.since < LONG_RETRYING_MS) return []
  return [{ key: `retrying ${sessionId}`, kind: "retrying", sessionId, nextAttemptAt: failing.nextAttemptAt }]
}

function waitsOnQuota(record: RootRecord): boolean {
  const { outage, plan, resumedFor } = record.sinceMessage
  // Once a quota has passed by itself, the next is news only if it lasts.
  const isNews = (outage?.causes.quota ?? 0) >= (timesUsed(record, "quotas") > 1 ? LASTING_QUOTA_FAILURES : 1)
  return isNews && (plan ? !plan.model : record.inTurn && resumedFor === "resumed")
}

export function recordedNeeds(record: RootRecord): Need[] {
  const { end, plan, budgetStop, asked, refusals, examining, isSuspended, findings } = record.sinceMessage
  const [outcome, check] = [outcomeOf(record), checkOf(record)]
  const isAtRest = record.sinceMessage.isSettled && !isAtWork(record)
  const paths = isAtRest && record.check && !record.check.isSeen ? record.check.weakened : []
  const detail = findings.reading?.detail
  const isToldAsQuestion = outcome === "blocked" && asked !== undefined && !asked.isRepeated
  const isOnHold =
    record.inTurn || examining !== undefined || isSuspended || (plan !== undefined && plan.suspended !== "since-pause")
  const needs: (Need | false | null | undefined)[] = [
    end?.state === "failed" && { key: `failed ${end.failure.cause}`, kind: "failed", failure: end.failure, isOnHold },
    waitsOnQuota(record) && { key: "quota", kind: "quota" },
    end?.state === "cut" && { key: "cut", kind: "cut", isOnHold },
    end?.state === "stopped" &&
      end.step.reason !== "budget" && { key: `stopped ${end.step.reason}`, kind: "stopped", step: end.step, isOnHold },
    budgetStop && { key: "over-budget", kind: "over-budget", step: budgetStop },
    asked && { key: `asked ${asked.number}`, kind: "asked", ...asked, isOnHold },
    check && outcome === "failing" && { key: "failing", kind: "failing", status: check.status, detail },
    outcome !== "failing" && paths.length > 0 && { key: "weakened", kind: "weakened", paths },
    (outcome === "unfinished" || (outcome === "blocked" && !isToldAsQuestion)) && {
      key: outcome,
      kind: outcome,
      detail,
    },
    (isSuspended || plan?.suspended === "by-pause") && { key: "paused", kind: "paused" },
    refusals > 0 && { key: `refused ${refusals}`, kind: "refused", isOnHold: isOnHold || isAtWork(record) },
  ]
  return needs.filter((need) => need !== false && need !== null && need !== undefined)
}

/** For a root at rest. */
export const hasNeeds = (record: RootRecord) => needsOf(record, [], []).some(({ isOnHold }) => !isOnHold)
