// What is kept of a root session and its subagents: plain data, with every time on the wall clock, so that another
// process can go on from it.
import * as v from "valibot"
import { FAILURE_CAUSES } from "../../port/events.ts"
import type { InterventionStep } from "../activity.ts"
import { KeptQuestion } from "./kept-question.ts"

export const RECORD_VERSION = 2

const count = v.pipe(v.number(), v.finite(), v.minValue(0))
const time = v.pipe(count, v.maxValue(8.64e15))
const mark = v.optional(v.literal(true))
const Model = v.object({ provider: v.string(), id: v.string() })

/** A step is only passed on to the report, which can word any. */
const step = <Step>() => v.custom<Step>((value) => v.is(v.object({ action: v.string(), reason: v.string() }), value))
export type StopStep = InterventionStep & { action: "stopped" }

const Failed = v.object({
  state: v.literal("failed"),
  at: time,
  failure: v.object({
    cause: v.picklist(FAILURE_CAUSES),
    status: v.optional(v.number()),
    retryAfterMs: v.optional(count),
  }),
})

const End = v.variant("state", [
  v.object({ state: v.literal("finished"), at: time, isEmpty: mark }),
  v.object({ state: v.literal("asked"), at: time, question: v.string() }),
  Failed,
  v.object({ state: v.literal("aborted"), at: time, by: v.picklist(["user", "refusal", "companion"]) }),
  v.object({ state: v.literal("stopped"), at: time, step: step<StopStep>() }),
  /** Its host stopped or unloaded the project. `onlyBelow` says that this cut off only background subagents. */
  v.object({ state: v.literal("cut"), at: time, onlyBelow: mark }),
])

/** A turn that we are going to start. */
const Plan = v.object({
  /** waiting -> looking (has anyone else gone on?) -> sending -> sent, until the turn starts. */
  phase: v.picklist(["waiting", "looking", "sending", "sent"]),
  dueAt: time,
  text: v.string(),
  /** Follows the text. It is a command's output, which is never saved. */
  quoted: v.optional(v.string()),
  model: v.optional(Model),
  /** The host compacts the session, and nothing is said to the agent. */
  isCompaction: mark,
  /** Reported once the turn has started. */
  step: v.optional(step<InterventionStep>()),
  /** What the first try counts against, so that a plan which is called off costs nothing. */
  limit: v.optional(v.string()),
  /** The first try, from when on the text may be in the session. */
  triedAt: v.optional(time),
  failures: count,
  /** "since-pause" says that the pause is over, and away mode has not come on again. */
  suspended: v.optional(v.picklist(["by-pause", "since-pause"])),
})

/** What the tree has done since the work began. Trees are the ids of snapshots. */
const Work = v.object({
  /** The tree that its changes are counted from. Absent until a snapshot is tried, and empty if that failed. */
  baseline: v.optional(v.string()),
  /** When it began, if it made calls before that snapshot. */
  unwatchedSince: v.optional(time),
  /** The tree when a failure first went back to the agent. */
  sentBackAt: v.optional(v.string()),
  /** It has called a tool that can write, such as the shell. */
  mayHaveWritten: mark,
  /** The same, since the latest check. */
  wroteSinceCheck: mark,
  /** The host has said that it changed files. Not every edit is told. */
  changedFiles: mark,
  /** It has called any tool in the root's latest turn. */
  calledInTurn: mark,
  /** A subagent failed or was stopped, and the root has begun no call since. */
  lostSubagent: mark,
})

const CheckResult = v.object({
  /** "stale" says that files kept changing while it ran. */
  status: v.picklist(["passed", "failed", "timed-out", "stale"]),
  commandHash: v.string(),
  tree: v.optional(v.string()),
  weakened: v.array(v.string()),
  /** Not all changes could be looked at, so more tests may be weakened. */
  isBlind: mark,
  /** A person has written since it came to rest with this result. */
  isSeen: mark,
})

/** What has been found out about the latest end. An empty one is an examination that brought nothing. */
const Findings = v.object({
  goal: v.optional(v.object({ isActive: v.optional(v.boolean()) })),
  /** With `hasResult`, the record's `check` is of the files as this end left them. */
  check: v.optional(v.object({ hasResult: mark, mayGoBack: mark, quoted: v.optional(v.string()) })),
  reading: v.optional(
    v.object({
      verdict: v.optional(v.picklist(["done", "blocked", "unfinished"])),
      mayGoOn: mark,
      /** The agent has used up its steps, which is a limit of the user's. */
      isAtLimit: mark,
      /** A compaction has lost the user's request, which `quoted` holds. */
      hasLostTask: mark,
      quoted: v.optional(v.string()),
      /** The reply's closing words. */
      detail: v.optional(v.string()),
    }),
  ),
})

export const RootRecord = v.object({
  version: v.pipe(
    v.picklist([1, RECORD_VERSION]),
    v.transform(() => RECORD_VERSION),
  ),
  id: v.string(),
  title: v.string(),
  /** The checkout that it works in. */
  worktree: v.optional(v.string()),

  /** Numbers the root's turns. An action's result for another turn is dropped. */
  turn: count,
  inTurn: v.boolean(),
  /** Those that are in a turn or wait for a background command. The root is listed too while it has such a command. */
  subagents: v.array(v.string()),
  /** The open ones, of the whole tree. */
  questions: v.array(KeptQuestion),
  /** Those that were deferred, until a person answers or dismisses them. */
  undecided: v.optional(v.array(KeptQuestion), () => []),
  /** The ids of the latest questions that a person has answered or dismissed. */
  settled: v.optional(v.array(v.string()), () => []),
  /** When a person last dismissed what it needed. */
  dismissedAt: v.optional(time),
  /** The queue began it, from the file of that `name`. While it `isOpen`, it is never too old to go on. */
  task: v.optional(
    v.object({
      name: v.string(),
      check: v.optional(v.object({ command: v.string(), directory: v.string() })),
      isOpen: mark,
    }),
  ),
  /** Snapshots follow its changes. */
  isWatched: mark,
  /** When the tree began to work. A resume carries the same work on. */
  workSince: time,
  /** When it was last seen at work. */
  seenAt: time,
  /** The latest message or key press. */
  personAt: time,
  /** The plugin was unloaded during this turn. */
  wasUnloaded: mark,
  /** The host is being asked what became of a turn that another instance followed. */
  isCatchingUp: mark,
  /** We have asked the host to stop the tree. It is reported once a turn has been cut short. */
  stopping: v.optional(step<StopStep>()),

  /** The host is keeping the turn's end open for us. */
  isEndHeld: mark,
  check: v.optional(CheckResult),

  /** What starts anew with each message of a person. */
  sinceMessage: v.object({
    /** The latest one. It stays through a turn that neither we nor a person began. */
    end: v.optional(End),
    /** Nothing more will follow `end`. */
    isSettled: v.boolean(),
    gaveUp: mark,
    plan: v.optional(Plan),
    work: v.optional(Work, () => ({})),
    findings: v.optional(Findings, () => ({})),
    examining: v.optional(v.keyof(Findings)),
    /** A pause has called an examination off, which starts again after it. */
    isSuspended: mark,
    /** The action with which we began the latest turn, if we did. */
    resumedFor: v.optional(v.string()),
    /** It was reminded of a question in prose, and has not used the question tool since. */
    isReminderOpen: mark,
    /** Failures in a row. `calls` are the tool calls since the latest one. `resumes` and `causes` count on the present model. */
    outage: v.optional(
      v.object({
        since: time,
        resumes: count,
        calls: count,
        causes: v.optional(v.record(v.string(), count), () => ({})),
      }),
    ),
    /** The model that failed or hung last. */
    failedModel: v.optional(Model),
    /** The model that we moved it away from, and how that had failed, unless it hung. */
    movedFrom: v.optional(v.object({ model: Model, end: v.optional(Failed) })),
    /** The host has no such model as a plan named. */
    cannotMove: mark,
    cost: count,
    /** By the name of a limit: how much of it is used. */
    used: v.record(v.string(), count),
    budgetStop: v.optional(step<StopStep>()),
    /** The latest question in prose, and how many different ones there were. `isRepeated` says that the agent has since used the question tool. */
    asked: v.optional(v.object({ question: v.string(), number: count, isRepeated: mark })),
    /** The permissions that a timer refused, and the ids of the questions that were closed with nothing picked. */
    refusals: count,
    deferred: v.array(v.string()),
    /** The keys of the needs for which the user has been called. */
    called: v.array(v.string()),
    /** Of those, the calls that have yet to leave: they are gathered into a burst, or a used-up quota holds them back. */
    unsent: v.optional(v.record(v.string(), v.picklist(["gathered", "held-back"]))),
    /** The keys of those that the user has dismissed. */
    dismissed: v.optional(v.array(v.string())),
    /** A person aborted part of the tree, and another part may yet bring the root to a new end. */
    wasAborted: mark,
    /** The message came from `opencode run`. */
    fromRun: mark,
  }),
})

export type RootRecord = v.InferOutput<typeof RootRecord>
export type End = v.InferOutput<typeof End>
export type Plan = v.InferOutput<typeof Plan>
export type Work = v.InferOutput<typeof Work>

export const newRecord = (id: string): RootRecord => ({
  version: RECORD_VERSION,
  id,
  title: "",
  turn: 0,
  inTurn: false,
  subagents: [],
  questions: [],
  undecided: [],
  settled: [],
  workSince: 0,
  seenAt: 0,
  personAt: 0,
  sinceMessage: { isSettled: true, work: {}, findings: {}, cost: 0, used: {}, refusals: 0, deferred: [], called: [] },
})

export const isAtWork = ({ inTurn, subagents }: RootRecord) => inTurn || subagents.length > 0

/** Something may still happen in it with no person's doing. */
export const mayGoOn = (record: RootRecord) =>
  isAtWork(record) || record.isCatchingUp === true || !record.sinceMessage.isSettled

export const timesUsed = (record: RootRecord, limit: string) => record.sinceMessage.used[limit] ?? 0

export const wasCutInTurn = ({ sinceMessage: { end, isSettled } }: RootRecord) =>
  end?.state === "cut" && !end.onlyBelow && !isSettled

/** The agent ended its reply, and nothing works below it any more. */
export const hasEndedWell = (record: RootRecord) =>
  !isAtWork(record) && (record.sinceMessage.end?.state === "finished" || record.sinceMessage.end?.state === "asked")

/** The resume is with the host, or on its way there. */
export const isHandedOver = (plan: Plan | undefined): plan is Plan & { phase: "sending" | "sent" } =>
  plan?.phase === "sending" || plan?.phase === "sent"
