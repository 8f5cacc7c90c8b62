// The journal's public format: one of these events on each line, as JSON.
import * as v from "valibot"

const END_OF_YEAR_9999 = 253_402_300_799_999
const at = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(END_OF_YEAR_9999))
const amount = v.pipe(v.number(), v.finite(), v.minValue(0))
const text = v.string()
const actor = { agent: text, provider: text, model: text }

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

const Repeat = v.object({ type: v.literal("repeat"), at, key: text, session: text, step: text })

const Abandon = v.object({ type: v.literal("abandon"), at, key: text })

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

const Question = v.object({
  type: v.literal("question"),
  at,
  session: text,
  question: text,
  agent: text,
  action: v.picklist(["answered", "held", "deferred", "closed"]),
  /** The basis of an answer, or why none was given. */
  reason: text,
  steps: v.array(v.object({ text, options: v.array(text), picked: v.array(text) })),
})

const Repair = v.object({
  type: v.literal("repair"),
  at,
  session: text,
  child: text,
  ...actor,
  problem: text,
  remedy: text,
})

const Count = v.object({ type: v.literal("count"), at, name: text, by: amount })

const Line = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant("type", [Call, Repeat, Abandon, Step, Question, Repair, Count]),
)

export type JournalEvent = v.InferOutput<typeof Line>
export type EventOf<Type extends JournalEvent["type"]> = Extract<JournalEvent, { type: Type }>

export function parseEvent(line: string): JournalEvent | undefined {
  const result = v.safeParse(Line, line)
  return result.success ? result.output : undefined
}
