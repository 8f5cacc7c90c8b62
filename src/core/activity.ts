// What a feature did by itself, with nothing left open for a person. Telemetry records it when it is on.
import type { FinishedStep } from "../port/calls.ts"
import type { Failure } from "../port/events.ts"
import type { ModelRef } from "../port/sessions.ts"
import type { ChangedFiles, QueueEntry } from "../report/index.ts"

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
    | "background"
    | "filtered"
    | "failed"
    | "stopped"
  remedy: "recovered" | "finalized" | "late" | "partial" | "error"
}

/** A step that away mode or the task guard took in a session, or declined to take. The session may be a subagent's. */
export type Intervention = { type: "intervention"; sessionId: string } & InterventionStep

type ResumeReason = Failure["cause"] | "hung" | "host-stopped" | "renewed"

export type GiveUpReason =
  /** One that no retry mends. */
  | Failure["cause"]
  | `${"refusal" | "hang" | "retry" | "restart"}-limit`
  | "late-reset"
  | "budget"
  | "host-error"
  | "switched-off"
  | "too-late"
  | "undo"
  | "run"

export type InterventionStep =
  /** A question was closed with nothing picked, or died with its host. `detail` is its text. */
  | { action: "deferred"; reason: "unanswered" | "host-stopped"; detail: string; header?: string; questionId: string }
  /** `detail` is the host's name for the permission, such as `edit`. `subject` is what it was for, and `rule` would allow that. */
  | { action: "refused"; reason: "unanswered" | "run"; detail: string; subject?: string; rule?: string }
  /** `amount` is the wait in milliseconds. */
  | { action: "planned-resume"; reason: ResumeReason; amount: number }
  | { action: "resumed"; reason: ResumeReason }
  /** It was resumed on the model that `detail` names: the fallback, or its first one again. */
  | { action: "moved"; reason: ResumeReason; detail: string }
  | { action: "compacted"; reason: "refused" }
  /** It was told to stop, or to ask through the question tool. `detail` is its question. */
  | { action: "reminded"; reason: "prose-question"; detail: string }
  /** Its check's failure went back to it. */
  | { action: "sent-back"; reason: "check-failed" | "check-timed-out" }
  /** It was told to go on. */
  | { action: "continued"; reason: "unfinished" | "lost-task" }
  /** `detail` is the tool that keeps failing, "output-limit" or "compaction", and absent for calls that succeed. `amount` is how often. */
  | { action: "warned" | "stopped"; reason: "loop"; detail: string | undefined; amount: number }
  /** `amount` is the milliseconds without progress. `detail` says that no tool was running. */
  | { action: "stopped"; reason: "hung"; amount: number; detail?: "model" }
  /** `amount` is the dollars spent: by the session, or with `detail` by the project. */
  | { action: "stopped"; reason: "budget"; amount: number; detail?: "total" }
  /** Left to a person. `amount` is the milliseconds until a limit resets. */
  | { action: "gave-up"; reason: GiveUpReason; amount?: number }

/** A model call of the plugin's own, whose cost the host has told. */
type OwnCall = { type: "own-call" } & FinishedStep

/** What a person has done from the report. */
type Settlement = { sessionId: string } & (
  | { type: "dismissed"; at: number }
  | { type: "overruled"; questionId: string }
)

/** All that a root has changed while snapshots followed it. */
type Changes = { type: "changes"; sessionId: string } & ChangedFiles

/** `sessionId` is that of the task that it is about, if it has one. */
type QueueNews = { type: "queue"; sessionId: string } & (
  | { news: "going" }
  | { news: "held"; hold: NonNullable<QueueEntry["hold"]>; left: number }
  /** These count the tasks since its last end. */
  | { news: "ended"; tasks: number; verified: number; needYou: number }
)

export type Activity = RepairActivity | Intervention | OwnCall | Settlement | Changes | QueueNews
