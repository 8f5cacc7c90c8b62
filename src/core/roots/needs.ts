// What a session tree needs a person for. Notifications, the report and the TUI all take it from here.
import type { Failure } from "../../port/events.ts"
import type { PromptItem } from "../attention.ts"
import type { Session } from "../sessions/state.ts"
import { isAtWork, type RootRecord, type StopStep } from "./record.ts"

const LONG_RETRYING_MS = 30 * 60_000

/** One that is on hold needs nobody for now, since the work goes on, and it is not settled either. */
export type Need = { isOnHold?: boolean } & (
  | { kind: "waiting"; prompt: PromptItem }
  | { kind: "hung"; sessionId: string; silentMs: number }
  | { kind: "retrying"; sessionId: string; nextAttemptAt: number }
  | { kind: "failed"; failure: Failure }
  | { kind: "cut" }
  | { kind: "stopped" | "over-budget"; step: StopStep }
  | { kind: "asked"; question: string; isRepeated?: true }
  /** A pause holds its resume back. */
  | { kind: "paused" }
  /** A timer refused a permission or deferred a question. */
  | { kind: "undone" }
)

/** `members` are the tree's active sessions, and `prompts` their open prompts. */
export function needsOf(record: RootRecord, members: Session[], prompts: PromptItem[]): Need[] {
  const waiting = prompts.flatMap((prompt): Need[] => {
    const state = prompt.handling?.status.state
    return state === "AUTO" || state === "UNCLASSIFIED" ? [] : [{ kind: "waiting", prompt }]
  })
  return [...waiting, ...members.flatMap(stallOf), ...recordedNeeds(record)]
}

function stallOf({ id: sessionId, turn, prompts }: Session): Need[] {
  if (turn.state !== "running" || prompts.length > 0) return []
  const { hungMs, failing } = turn
  if (hungMs !== undefined) return [{ kind: "hung", sessionId, silentMs: hungMs }]
  if (!failing || failing.nextAttemptAt - failing.since < LONG_RETRYING_MS) return []
  return [{ kind: "retrying", sessionId, nextAttemptAt: failing.nextAttemptAt }]
}

export function recordedNeeds(record: RootRecord): Need[] {
  const { end, plan, budgetStop, asked, refusals, deferred } = record.sinceMessage
  const isOnHold = record.inTurn || plan !== undefined
  const needs: (Need | false | undefined)[] = [
    end?.state === "failed" && { kind: "failed", failure: end.failure, isOnHold },
    end?.state === "cut" && { kind: "cut", isOnHold },
    end?.state === "stopped" && end.step.reason !== "budget" && { kind: "stopped", step: end.step, isOnHold },
    budgetStop && { kind: "over-budget", step: budgetStop },
    asked && { kind: "asked", ...asked, isOnHold },
    plan?.isHeld && { kind: "paused" },
    refusals + deferred.length > 0 && { kind: "undone", isOnHold: isOnHold || isAtWork(record) },
  ]
  return needs.filter((need) => need !== false && need !== undefined)
}
