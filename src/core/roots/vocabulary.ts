// What `nextAction` is told, what it may ask for, and what a rule may say.
import type { AbortCause } from "../../port/events.ts"
import type { ModelRef } from "../../port/sessions.ts"
import type { GiveUpReason, InterventionStep } from "../activity.ts"
import type { AwaySituation } from "../switches/rules.ts"
import type { KeptQuestion } from "./kept-question.ts"
import type { End, Plan, RootRecord, StopStep, Work } from "./record.ts"

export type RootEvent =
  | { type: "person-wrote"; fromRun: boolean }
  | { type: "turn-started" }
  /** With no `end`, the agent was not asked, as in a compaction. */
  | { type: "turn-ended"; end?: End }
  | { type: "subagents-changed"; ids: string[]; abortedBy?: AbortCause }
  | { type: "spent"; cost: number }
  | { type: "model-failed"; model: ModelRef }
  | { type: "call-ended" }
  /** With `isInCall`, it is a tool that hangs, and not the model. */
  | { type: "hung"; silentMs: number; isInCall: boolean }
  | { type: "looping"; detail: string | undefined; amount: number }
  | { type: "question-opened"; question: KeptQuestion }
  /** `isLost` says that it died with its host. */
  | { type: "question-closed"; id: string; isLost: boolean }
  /** Told just before it is closed, with the subquestions that get no pick. */
  | { type: "deferred"; question: KeptQuestion }
  /** A person has answered it. That settles any other subquestion with one of these digests too. */
  | { type: "question-answered"; id: string; digests: string[] }
  | { type: "question-called"; id: string; called: KeptQuestion["called"] }
  | { type: "dismissed"; at: number }
  | { type: "watched" }
  | { type: "task-given"; task: NonNullable<RootRecord["task"]> }
  /** The night's budget stopped it, and has been renewed. */
  | { type: "task-renewed"; text: string }
  /** It `mayBeMended` if the queue is held over it. */
  | { type: "task-ended"; mayBeMended?: boolean }
  | { type: "refused" }
  | { type: "noted"; facts: Work }
  | { type: "end-held"; isHeld: boolean }
  | { type: "aborted-at-rest" }
  | { type: "examined"; findings: Findings }
  | { type: "limit-used"; limit: string; by: 1 | -1 }
  | { type: "user-called"; key: string; unsent?: "gathered" | "held-back" }
  /** A switch, or a key press. */
  | { type: "situation-changed" }
  | { type: "timer" }
  | { type: "unloaded" }
  | { type: "taken-over" }
  | { type: "caught-up"; result: "followed" | "cut" | "host-error" }
  /** What became of a `look` or a `resume`. */
  | { type: "result"; turn: number; result: PlanResult }

type Examination = keyof RootRecord["sinceMessage"]["findings"]
/** `result` is that of a check which has just run. */
export type Findings = RootRecord["sinceMessage"]["findings"] & { result?: RootRecord["check"] }
/** Never rejects, and always gives the finding that was asked for. */
export type Examiner = (what: Examination, record: RootRecord, signal: AbortSignal) => Promise<Findings>

export type PlanResult =
  | "untouched"
  | "gone-on-elsewhere"
  | "already-sent"
  | "no-such-model"
  | "sent"
  | "undo-open"
  | "host-error"

export type Action =
  | { type: "report"; step: InterventionStep; sessionId?: string }
  | { type: "stop"; withSubagents: boolean }
  | { type: "catch-up" }
  /** It is to be called off as soon as the record is no longer `examining`. */
  | { type: "examine"; what: Examination }
  /** Finds out whether anything has happened in the session since `endedAt`. */
  | { type: "look"; plan: Plan; endedAt: number }
  | { type: "resume"; plan: Plan }

export interface Situation extends AwaySituation {
  now: number
  /** The latest key press in the tree, or 0. */
  keyAt: number
  /** What counts against the budget of the whole night. */
  totalCost?: number
  /** From 0 to 1. */
  random: number
}

export type Verdict =
  | { kind: "rest" }
  | { kind: "examine"; what: Examination }
  | { kind: "give-up"; reason: GiveUpReason; amount?: number }
  | ({ kind: "resume"; afterMs?: number; step: InterventionStep } & Pick<
      Plan,
      "text" | "quoted" | "model" | "isCompaction" | "limit"
    >)

/** Both methods are pure. Of a list of rules, the first that has something to say is followed. */
export interface Rule {
  /** Asked at each event while the tree is at work. `limit` counts each time that this is said. */
  atWork?(
    record: RootRecord,
    event: RootEvent,
    situation: Situation & { hasPerson: boolean },
  ):
    | { step: StopStep | (InterventionStep & { action: "gave-up" }); limit?: string; withSubagents?: boolean }
    | undefined
  /** Asked while away mode is on, from the end of the root's turn until the next one starts or nothing more follows. */
  afterTurn?(record: RootRecord, end: End, situation: Situation): Verdict | undefined
}

export interface Policy {
  rules: Rule[]
  /** How long after a sign of life a person counts as being there. */
  waitMs: number
  totalCost?(): number
  /** A record's own cost can stop its session. */
  hasSessionBudget?: boolean
}
