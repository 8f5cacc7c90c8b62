// What a report is asked for, and the facts that each store answers with. The store does the counting in SQL, and
// `build/` adds the stores up and draws the conclusions.
import { DAY_MS } from "../support/time.ts"
import type { Counts, InterventionEntry, Loop, QuestionEntry, Reliability, RepairEntry, Tally } from "./model.ts"
import type { ChangedFiles, CheckFacts, Outcome } from "./outcomes.ts"

export const SPARKLINE_DAYS = 14

/** Each start is a time, or null for all time. */
export interface ReportRequest {
  now: number
  totalsSince: number | null
  /** For all but the statistics. */
  sessionsSince: number
  /** The most entries in any list but that of interventions. */
  limit: number
  /** Null for all of them. */
  interventionLimit: number | null
}

/** Without a period, the totals cover all time and all else a day. */
export const reportRequest = (now: number, since: number | null): ReportRequest => ({
  now,
  totalsSince: since,
  sessionsSince: since ?? now - DAY_MS,
  limit: 500,
  interventionLimit: null,
})

/** For `/companion`. Its totals cover a week, since one night is too small a sample. */
export const overviewRequest = (now: number): ReportRequest => ({
  ...reportRequest(now, now - DAY_MS),
  totalsSince: now - 7 * DAY_MS,
  limit: 100,
  interventionLimit: 500,
})

export interface ModelId {
  /** Empty for an imported row. */
  provider: string
  model: string
}

/** Part of a period's totals. Rows with the same keys add up. */
export interface Totals {
  /** `errorClass` is null for the calls that succeeded. `buckets` counts calls by duration. */
  calls: (ModelId & Tally & { tool: string; kind: string; errorClass: string | null; buckets: number[] })[]
  days: (Tally & { day: string; cost: number })[]
  usage: (ModelId & { steps: number; tokensIn: number; tokensOut: number; cost: number })[]
  repairs: (ModelId & { problem: string; remedy: string; count: number })[]
  providerErrors: (ModelId & { count: number })[]
}

export type StoredState =
  | "running"
  | "retrying"
  | "waiting"
  | "stalled"
  | "asked"
  | "failed"
  | "aborted"
  | "interrupted"
  | "finished"

export type InterventionFacts = Omit<InterventionEntry, "session" | "sentence">

/** A root session as it was last recorded. */
export interface SessionFacts {
  id: string
  title: string
  project: string
  worktree: string
  directory: string
  state: StoredState
  since: number
  cause: string | null
  detail: string | null
  childTitle: string | null
  /** Its last sign of life. */
  seenAt: number
  /** Set when it was left in a turn, and its host's process has ended, or runs but no longer writes. */
  stopped: "process-ended" | "no-heartbeat" | undefined
  /** Whether the process that recorded its state still runs, in a turn or not. Undefined when there is no telling. */
  hostRuns: boolean | undefined
  /** The kinds of need that the plugin last found. Null where a store format before 4 recorded the session. */
  needs: string[] | null
  /** Away mode's plan. It is expected unless its host has ended or it is overdue. */
  resume: { at: number; isExpected: boolean } | undefined
  outcome: Outcome | null
  /** The end of the last reply, where that read as not done. */
  closingWords?: string
  /** The reading of that reply failed. */
  isUnread?: boolean
  check: CheckFacts | null
  /** Its check or its reading had begun. */
  judging: "under-way" | "cut-off" | undefined
  /** The store lost events after `seenAt`. */
  mayLackEvents: boolean
  /** A person has dismissed it since it came to its state. `needs` lacks what they dismissed. */
  isDismissed: boolean
  /** In it and its subagents since a person last wrote in it or dismissed it, oldest first. */
  interventions: InterventionFacts[]
  /** Those that no person has settled. */
  deferredQuestions: number
  cost: number
  filesChanged: number
  summary: string
  work: (ChangedFiles & { omitted: number }) | null
  /** Oldest first. */
  changes: { at: number; state: StoredState; cause: string | null }[]
}

export interface DecisionFacts {
  undecided: QuestionEntry[]
  answered: QuestionEntry[]
  repairs: (RepairEntry & ModelId)[]
  /** With those that the lists leave out. */
  total: number
}

export interface GroupTrend {
  group: string
  avgConfidence: number
  count: number
  trend: Reliability["trend"]
  successRate: number | null
  sampleSize: number
}

/** As `adaptive_status` gives them. */
export interface Stats {
  totalRecords: number
  avgConfidence: number
  recordsByConfidence: Record<string, number>
  recordsByAgent: Record<string, number>
  recordsByTool: Record<string, number>
}

export interface Facts {
  stats: Stats & { confidenceSum: number }
  trends: Record<"agent" | "tool" | "model", GroupTrend[]>
  /** Every provider and model id in the store. */
  models: [provider: string, model: string][]
  /** The upper bounds of a call's `buckets`, but for the last, which has none. */
  durationBounds: number[]
  totals: Totals[]
  /** The last `SPARKLINE_DAYS`, whatever the period. */
  toolDays: (Tally & { tool: string; day: string })[]
  modelDays: (ModelId & Tally & { day: string; steps: number; errors: number })[]
  sessions: SessionFacts[]
  counts: Counts
  /** Since `sessionsSince`. */
  cost: number
  omittedSessions: number
  earlierUnfinished: number
  /** They made model steps in the period, but no state was recorded for that turn. */
  unrecordedSessions: number
  decisions: DecisionFacts
  /** Newest first. */
  interventions: Omit<InterventionEntry, "sentence">[]
  omittedInterventions: number
  loops: (Loop & ModelId)[]
  /** The store lost events in the period. */
  mayLackEvents: boolean
  warnings: string[]
}
