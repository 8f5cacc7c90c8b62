// The one model behind every report view. It is also `companion report --json`, so its fields are public.
// Names and question texts come from outside, unescaped. Times are milliseconds since 1970, and days are UTC.
import * as v from "valibot"
import { CHECK_STATUSES, FILE_DOUBTS, HOLD_REASONS, OUTCOMES } from "./outcomes.ts"

const count = v.number()
const name = v.string()

/** Denied and cancelled calls are left out. */
const tally = {
  /** Identical calls in quick succession count once here, and in `failures`. */
  calls: count,
  failures: count,
  /** Every call counts here, and in `failedAttempts`. The views show these two. */
  attempts: count,
  failedAttempts: count,
}

/** What to call the session in which something happened. */
const SessionName = v.object({
  /** Of the root session, as are the title and the directory. */
  id: name,
  /** Empty when none is recorded. */
  title: name,
  directory: v.nullable(name),
  /** Null unless it happened in a subagent's session. */
  childTitle: v.nullable(name),
})

/** Those that need the user come first. */
export const SESSION_STATES = [
  "waiting",
  "asked",
  "stalled",
  "failed",
  "interrupted",
  "running",
  "aborted",
  "finished",
] as const

const Span = v.object({
  kind: v.picklist(["working", "waiting", "dead"]),
  /** For `waiting`: question, permission, form or asked. For `dead`: stalled, retrying, failed or interrupted. */
  cause: v.nullable(name),
  from: v.number(),
  to: v.number(),
})

/** A root session, together with its subagents. */
const SessionEntry = v.object({
  id: name,
  /** Empty when none is recorded. */
  title: name,
  /** The main checkout's folder. */
  project: name,
  /** Null in the main checkout. */
  worktree: v.nullable(name),
  directory: name,
  state: v.picklist(SESSION_STATES),
  /** Null while it is at work, and for an end that away mode has not judged. */
  outcome: v.nullable(v.picklist(OUTCOMES)),
  /** Its latest check, which is `stale` if work has followed it. `weakened` are paths from the repository's root. */
  check: v.nullable(v.object({ status: v.picklist(CHECK_STATUSES), weakened: v.array(name) })),
  /** Also true for one that is `finished` or `aborted`, after a stop, a refusal or a deferral by the plugin. */
  needsYou: v.boolean(),
  since: v.number(),
  /** Why it is in that state, as a sentence. */
  reason: v.string(),
  /** The same as a code: the kind of prompt, the class of a failure, or who aborted. */
  cause: v.nullable(name),
  /** A person has dismissed what it needed, and nothing has happened in it since. */
  isDismissed: v.boolean(),
  /** The agent's closing words in its latest turn, shortened and redacted. Empty when none are recorded. */
  summary: v.string(),
  /** From the snapshots, with paths from the repository's root. Empty where away mode took none. */
  files: v.array(v.object({ path: name, added: count, removed: count })),
  omittedFiles: count,
  /** Set when some of `files` may be another session's or a person's. */
  filesDoubt: v.nullable(v.picklist(FILE_DOUBTS)),
  /** What was refused since a person last wrote, each once. `rule` is the entry of `opencode.json` that would allow it. */
  refusals: v.array(v.object({ permission: name, subject: v.nullable(name), rule: v.nullable(name) })),
  /** Over the session's whole life, as are `workedMs` and `filesChanged`. */
  cost: count,
  workedMs: count,
  /** By the host's own account, which takes in whatever anyone changed during its steps. */
  filesChanged: count,
  /** Whether it began before the period. */
  beganEarlier: v.boolean(),
  /** Opens the session. */
  command: v.string(),
  /** Within the period, oldest first. */
  spans: v.array(Span),
})

/** The same call, failing again and again. */
const Loop = v.object({
  at: v.number(),
  sessionId: name,
  session: SessionName,
  tool: name,
  model: name,
  errorClass: name,
  count,
  /** Its calls' share of their steps. Null for one that store format 1 recorded. */
  cost: v.nullable(count),
})

/** In milliseconds, over the listed sessions' spans. The two records go by a span's cause. */
const Hours = v.object({ workedMs: count, waitedMs: v.record(name, count), deadMs: v.record(name, count) })

/** "recommended" or "fallback" for an answer. Otherwise a panel's reason or cause, and its detail. */
const Why = v.object({ code: v.string(), detail: v.optional(v.string()) })

export const QuestionEntry = v.object({
  type: v.literal("question"),
  /** `waiting` means that it was left to a person, and was still open at its last recorded event. */
  action: v.picklist(["answered", "waiting", "deferred"]),
  at: v.number(),
  sessionId: name,
  session: SessionName,
  questionId: name,
  /** Empty for a question that only away mode handled. */
  agent: name,
  /** `why` as one text: its code, and any detail after ": ". */
  reason: v.string(),
  why: Why,
  /** A person has since sent another answer from the report. */
  isOverruled: v.boolean(),
  steps: v.array(v.object({ text: v.string(), options: v.array(v.string()), picked: v.array(v.string()) })),
})

export const RepairEntry = v.object({
  type: v.literal("repair"),
  at: v.number(),
  sessionId: name,
  session: SessionName,
  childId: name,
  /** The subagent's title. */
  child: v.nullable(name),
  agent: name,
  model: name,
  problem: v.string(),
  remedy: v.string(),
})

/** A step that away mode or the task guard took in a session, or declined to take. */
export const InterventionEntry = v.object({
  at: v.number(),
  /** Where it happened, which may be a subagent's session. */
  sessionId: name,
  session: SessionName,
  /** `InterventionStep` in core/activity.ts lists each one, with its `reason`, `detail` and `amount`. */
  action: v.string(),
  /** A code, such as `unanswered`, `outage`, `loop`, `hung` or `budget`. */
  reason: v.string(),
  /** The step and its reason in words. */
  sentence: v.string(),
  /** A deferred question's text, or the name of the permission, the fallback model or the tool. */
  detail: v.nullable(name),
  /** Milliseconds until a resume or without progress, a loop's failed calls, or dollars spent. */
  amount: v.nullable(count),
  questionId: v.nullable(name),
  /** For a refusal: the programs, files or sites, and the entry of `opencode.json` that would allow them. */
  subject: v.nullable(name),
  rule: v.nullable(name),
})

const TaskEntry = v.object({
  id: name,
  /** Its first line. Empty once it is done, where text is not stored. */
  title: name,
  sessionId: v.nullable(name),
  /** How its session came to rest: the end of its last turn, and its outcome at that time. */
  state: v.nullable(name),
  outcome: v.nullable(v.picklist(OUTCOMES)),
})

/** The queue of one checkout. Each list is in the queue's order. */
export const QueueEntry = v.object({
  directory: name,
  /** Within the period. */
  done: v.array(TaskEntry),
  running: v.array(TaskEntry),
  left: v.array(TaskEntry),
  hold: v.nullable(v.object({ reason: v.picklist(HOLD_REASONS), detail: v.nullable(name), taskId: v.nullable(name) })),
  /** A running OpenCode has it loaded, with away mode on. */
  isDriven: v.boolean(),
})

/** Each session counts once, under the first of these that fits. Those that a list leaves out count too. */
const Counts = v.object({
  needYou: count,
  atWork: count,
  verified: count,
  /** Its check passed, but there is some doubt. */
  notVerified: count,
  notChecked: count,
  /** Aborted, or dismissed with its work not done. */
  setAside: count,
})

const Reliability = v.object({
  name,
  ...tally,
  /** A model's requests that failed, retried ones included. 0 for a tool. */
  providerErrors: count,
  /** The share of attempts that succeeded, times the share of a model's requests that did. */
  successRate: v.number(),
  /** The upper bound of the duration bucket that holds the median. Null when no call was timed. */
  typicalMs: v.nullable(v.number()),
  /** True if the median is above the largest bucket bound. `typicalMs` is then that bound. */
  slower: v.boolean(),
  trend: v.picklist(["up", "down", "flat"]),
  /** The success rate on each of the last 14 days, oldest first. Null for a day without calls or provider errors. */
  daily: v.array(v.nullable(v.number())),
})

/** What `/companion` shows, and the top of every other view. */
const Overview = v.object({
  generatedAt: v.number(),
  /** Whatever keeps this report from being complete. */
  warnings: v.array(v.string()),
  /** `cost` is what was spent since `sessionsSince`. */
  total: v.object({ ...Counts.entries, cost: count }),
  /** Those that were at work since `sessionsSince`, still are, or have a deferred question. Those that need the user first, then by state, then newest first. */
  sessions: v.array(SessionEntry),
  sessionsSince: v.number(),
  /** The tasks that are not done count in `total.needYou` while nothing is working on them. */
  queues: v.array(QueueEntry),
  omittedSessions: count,
  /** How many asked, failed or were interrupted in the three days before that, and were left so. */
  earlierUnfinished: count,
  hours: Hours,
  /** Longest first. */
  loops: v.array(Loop),
  /** Newest first. A deferred one is listed whatever the period. */
  undecided: v.array(QuestionEntry),
  /** Newest first. */
  decided: v.array(v.variant("type", [QuestionEntry, RepairEntry])),
  /** How many entries of the period the two lists leave out. */
  omitted: count,
  /** Newest first. Only `/companion` leaves any out. */
  interventions: v.array(InterventionEntry),
  omittedInterventions: count,
  /** Worst first, as is `models`. */
  tools: v.array(Reliability),
  models: v.array(Reliability),
})

/** With neither field, telemetry is off. */
export const History = v.object({ overview: v.optional(Overview), warning: v.optional(v.string()) })

export type Why = v.InferOutput<typeof Why>
export type History = v.InferOutput<typeof History>
export type Overview = v.InferOutput<typeof Overview>
export type QuestionEntry = v.InferOutput<typeof QuestionEntry>
export type RepairEntry = v.InferOutput<typeof RepairEntry>
export type InterventionEntry = v.InferOutput<typeof InterventionEntry>
export type Reliability = v.InferOutput<typeof Reliability>

export type SessionName = v.InferOutput<typeof SessionName>
export type SessionEntry = v.InferOutput<typeof SessionEntry>
export type Span = v.InferOutput<typeof Span>
export type Loop = v.InferOutput<typeof Loop>
export type QueueEntry = v.InferOutput<typeof QueueEntry>
export type Counts = v.InferOutput<typeof Counts>
export type Hours = v.InferOutput<typeof Hours>
export type Tally = Record<keyof typeof tally, number>

export interface Report extends Overview {
  /** The project's folder, the store's path when one was named, or "All projects". */
  project: string
  /** When the period starts. Null for all time. */
  since: number | null
  /** Its length, which may be a fraction. Null for all time. */
  days: number | null
  /** Every day that had a call or a step, oldest first. */
  daily: (Tally & { day: string; cost: number })[]
  matrix: (Tally & { tool: string; model: string })[]
  /** Most frequent first. `calls` counts all calls of that tool with that model. */
  errors: (Tally & { tool: string; model: string; errorClass: string })[]
  /** By the subagent's own model. */
  repairs: { model: string; problem: string; remedy: string; count: number }[]
  /** Calls of the subagent tool as the host reported them, by the calling model. */
  subagents: (Tally & { model: string })[]
  /** Most expensive first. */
  usage: { model: string; steps: number; tokensIn: number; tokensOut: number; cost: number }[]
}
