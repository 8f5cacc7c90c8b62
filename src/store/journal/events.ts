// The journal's public format: one of these events on each line, as JSON in UTF-8. `at` is in milliseconds since
// 1970. Unknown fields are ignored, and a line that is no valid event is counted as `unreadable`. A change that an older
// plugin would misread needs a new version in the segments' names.
import * as v from "valibot"
import { CHECK_STATUSES, FILE_DOUBTS, OUTCOMES } from "../../report/index.ts"
import { ProcessId } from "../../support/process.ts"

const END_OF_YEAR_9999 = 253_402_300_799_999
const at = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(END_OF_YEAR_9999))
const amount = v.pipe(v.number(), v.finite(), v.minValue(0))
const text = v.string()
const actor = { agent: text, provider: text, model: text }

/** Adds a row to `calls`. The writer makes `key` unique. */
const Call = v.object({
  type: v.literal("call"),
  at,
  key: text,
  session: text,
  call: v.optional(text),
  step: v.optional(text),
  task: v.optional(text),
  tool: text,
  kind: text,
  ...actor,
  outcome: v.picklist(["ok", "error", "exit", "timeout", "denied", "cancelled"]),
  errorClass: v.optional(text),
  exitCode: v.optional(v.number()),
  durationMs: v.optional(amount),
  confidence: v.pipe(amount, v.maxValue(1)),
  signals: v.array(text),
  promptHash: v.optional(text),
})

/** Adds one to that row's `repeats`. Like `abandon`, it changes no row if that one is gone. */
const Repeat = v.object({ type: v.literal("repeat"), at, key: text, session: text, step: text })

/** Gives that row the `abandoned` signal. */
const Abandon = v.object({ type: v.literal("abandon"), at, key: text })

/** One model request. Its tokens and cost are divided among its calls, whether those come before or after it. */
const Step = v.object({
  type: v.literal("step"),
  at,
  session: text,
  step: text,
  ...actor,
  tokensIn: amount,
  tokensOut: amount,
  cost: amount,
})

const steps = v.array(v.object({ text, options: v.array(text), picked: v.array(text) }))

/** What happened to a question. `steps` are its subquestions, and "closed" is the end of one that was held. */
const Question = v.object({
  type: v.literal("question"),
  at,
  session: text,
  question: text,
  agent: text,
  action: v.picklist(["answered", "held", "deferred", "closed", "overruled"]),
  /** The basis of an answer (`recommended`, `fallback` or `routine-part`), or why none was given. */
  reason: text,
  steps,
})

/** A subagent's result that the task guard repaired. */
const Repair = v.object({
  type: v.literal("repair"),
  at,
  session: text,
  child: text,
  ...actor,
  problem: text,
  remedy: text,
})

/** A session's title and parent, when either is new. */
const Session = v.object({ type: v.literal("session"), at, session: text, parent: v.optional(text), title: text })

export const STORED_STATES = [
  "running",
  "retrying",
  "waiting",
  "stalled",
  "asked",
  "failed",
  "aborted",
  "interrupted",
  "finished",
] as const

/** A root session's new state, together with its subagents. */
const State = v.object({
  type: v.literal("state"),
  at,
  session: text,
  title: text,
  project: text,
  worktree: text,
  directory: text,
  process: ProcessId,
  state: v.picklist(STORED_STATES),
  since: at,
  /** The kind of prompt, the class of a failure, or who aborted. */
  cause: v.optional(text),
  /** A question's text, a permission's kind, or a failure's HTTP status. */
  detail: v.optional(text),
  /** The subagent whose prompt it is. */
  child: v.optional(text),
})

/** What a root needs a person for, what became of its work, and when this process will resume it. */
export const Needs = v.object({
  type: v.literal("needs"),
  at,
  session: text,
  process: ProcessId,
  kinds: v.array(text),
  /** Its deferred questions that no person has settled. Absent before format 5. */
  undecided: v.optional(v.array(v.object({ question: text, session: text, at, steps }))),
  resumeAt: v.optional(at),
  /** Its check or its reading is under way. */
  isJudging: v.optional(v.boolean()),
  outcome: v.optional(v.picklist(OUTCOMES)),
  /** What the reading left to say: the closing words of work that is not done, or that the reply could not be read. */
  closingWords: v.optional(text),
  isUnread: v.optional(v.boolean()),
  check: v.optional(v.object({ status: v.picklist(CHECK_STATUSES), weakened: v.array(text), isBlind: v.boolean() })),
})

export const HEARTBEAT_MS = 30_000
/** Without a heartbeat for this long, a host has stopped or is frozen. */
export const SILENCE_MS = 6 * HEARTBEAT_MS

/** Written every `HEARTBEAT_MS` for the sessions in a turn. It shows when a killed host stopped. */
const Alive = v.object({ type: v.literal("alive"), at, sessions: v.array(text) })

/** A person wrote in a session, dismissed what it needed, or deleted it. */
const Touched = v.object({ type: v.picklist(["wrote", "dismissed", "deleted"]), at, session: text })

/** The agent's closing words in a root's latest turn. */
const Summary = v.object({ type: v.literal("summary"), at, session: text, text })

/** All that a root has changed, by its snapshots. It replaces the one before. */
export const Changes = v.object({
  type: v.literal("changes"),
  at,
  session: text,
  files: v.array(v.object({ path: text, added: amount, removed: amount })),
  omitted: amount,
  doubt: v.optional(v.picklist(FILE_DOUBTS)),
})

/** Adds changed files. A digest of the root's id and the path stands for each. */
const Files = v.object({ type: v.literal("files"), at, session: text, digests: v.array(text) })

/** One failed call of a loop. `key` is its row in `calls`. */
const Loop = v.object({
  type: v.literal("loop"),
  at,
  session: text,
  loop: text,
  key: text,
  step: text,
  tool: text,
  ...actor,
  errorClass: text,
})

/** A model request that failed. */
const ProviderError = v.object({
  type: v.literal("provider-error"),
  at,
  session: text,
  ...actor,
  cause: text,
  status: v.optional(v.number()),
})

/** A step that away mode or the task guard took in a session, or declined to take. */
const Intervention = v.object({
  type: v.literal("intervention"),
  at,
  session: text,
  action: text,
  reason: text,
  /** A question's text, or the name of a permission, a tool or a model. */
  detail: v.optional(text),
  /** Milliseconds, failed calls or dollars. */
  amount: v.optional(amount),
  /** The id of the question that was deferred. */
  question: v.optional(text),
  /** For a refusal: the programs, files or sites, and the entry of `opencode.json` that would allow them. */
  subject: v.optional(text),
  rule: v.optional(text),
})

/** Adds to a row of `counters`. */
const Count = v.object({ type: v.literal("count"), at, name: text, by: amount })

const Line = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant("type", [
    Call,
    Repeat,
    Abandon,
    Step,
    Question,
    Repair,
    Count,
    Session,
    State,
    Needs,
    Alive,
    Touched,
    Summary,
    Changes,
    Files,
    Loop,
    ProviderError,
    Intervention,
  ]),
)

export type JournalEvent = v.InferOutput<typeof Line>
export type EventOf<Type extends JournalEvent["type"]> = JournalEvent & { type: Type }

export function parseEvent(line: string): JournalEvent | undefined {
  const result = v.safeParse(Line, line)
  return result.success ? result.output : undefined
}
