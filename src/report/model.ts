// The one model behind every report view. It is also `companion report --json`, so its fields are public.
// Names and question texts come from outside, unescaped. Times are milliseconds since 1970, and days are UTC.
import * as v from "valibot"

const count = v.number()
const name = v.string()

/** Counts of calls. Denied and cancelled calls are left out, and repeats count once. */
const tally = { calls: count, failures: count }

/** "recommended" or "fallback" for an answer. Otherwise a panel's reason or cause, and its detail. */
const Why = v.object({ code: v.string(), detail: v.optional(v.string()) })

export const QuestionEntry = v.object({
  type: v.literal("question"),
  /** `waiting` means that it was left to a person, and was still open at its last recorded event. */
  action: v.picklist(["answered", "waiting", "deferred"]),
  at: v.number(),
  sessionId: name,
  agent: name,
  /** `why` as one text, as it is stored and as the JSON has it. */
  reason: v.string(),
  /** Absent only when a TUI talks to an older server. */
  why: v.optional(Why),
  steps: v.array(v.object({ text: v.string(), options: v.array(v.string()), picked: v.array(v.string()) })),
})

export const RepairEntry = v.object({
  type: v.literal("repair"),
  at: v.number(),
  sessionId: name,
  childId: name,
  agent: name,
  model: name,
  problem: v.string(),
  remedy: v.string(),
})

const Reliability = v.object({
  name,
  ...tally,
  /** The upper bound of the duration bucket that holds the median. Null when no call was timed. */
  typicalMs: v.nullable(v.number()),
  /** True if the median is above the largest bucket bound. `typicalMs` is then that bound. */
  slower: v.boolean(),
  trend: v.picklist(["up", "down", "flat"]),
  /** The success rate on each of the last 14 days, oldest first. Null for a day without calls. */
  daily: v.array(v.nullable(v.number())),
})

/** What `/companion` shows, and the top of every other view. */
const Overview = v.object({
  generatedAt: v.number(),
  /** Newest first. */
  undecided: v.array(QuestionEntry),
  /** Newest first. */
  decided: v.array(v.variant("type", [QuestionEntry, RepairEntry])),
  /** How many entries of the period the two lists leave out. */
  omitted: count,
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
export type Reliability = v.InferOutput<typeof Reliability>

export interface Tally {
  calls: number
  failures: number
}

export interface Report extends Overview {
  /** The project's folder, or the store's path when one was named. */
  project: string
  /** Null for all time. */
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
