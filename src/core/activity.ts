// What a feature did by itself, with nothing left open for a person. Telemetry records it when it is on.
import type { ModelRef } from "../port/sessions.ts"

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

export type Activity = RepairActivity
