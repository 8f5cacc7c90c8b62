// What a feature did on the user's behalf. Telemetry records it when it is on.
import type { ModelRef } from "./sessions.ts"

export interface DecidedStep {
  text: string
  options: string[]
  picked: string[]
}

interface QuestionActivityBase {
  type: "question"
  questionId: string
  sessionId: string
  agent: string
  steps: DecidedStep[]
}

/** `closed` follows `held`, once the question has been answered, dismissed or aborted by someone else. */
export type QuestionActivity = QuestionActivityBase &
  (
    | { action: "answered"; basis: "recommended" | "fallback" }
    | { action: "held" | "deferred" | "closed"; reason: string }
  )

export interface RepairActivity {
  type: "repair"
  sessionId: string
  childId: string
  agent: string
  /** Absent when the child never got as far as a model step. */
  model?: ModelRef
  problem:
    | "empty"
    | "split"
    | "unfinished"
    | "cut"
    | "dropped"
    | "compacted"
    | "unmarked"
    | "step-limit"
    | "paused"
    | "filtered"
    | "failed"
  remedy: "recovered" | "finalized" | "late" | "partial" | "error"
}

export type Activity = QuestionActivity | RepairActivity

export interface ActivityFeed {
  emit(activity: Activity): void
  on(listener: (activity: Activity) => void): void
}
