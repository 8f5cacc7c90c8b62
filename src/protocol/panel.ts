// What the TUI shows beside a question. The server owns this state; its texts come from the model, unescaped.
import * as v from "valibot"

const common = {
  /** The open question's id. An UNCLASSIFIED question was never opened, so it uses the id of its tool call. */
  id: v.string(),
  sessionId: v.string(),
  /** The first subquestion's text. */
  question: v.string(),
  /** How long ago the question opened. */
  openForMs: v.number(),
  child: v.optional(v.object({ agent: v.string(), title: v.string() })),
}

const ManualReason = v.picklist([
  "guardian",
  "manual-marker",
  "stakes",
  "second-opinion",
  "no-opinion",
  "tripwire",
  "no-options",
  "duplicate-label",
  "advised-against",
  "answer-limit",
  "loop",
  // The reasons below stop a countdown that has already begun.
  "held",
  "draft",
  "paused",
  "switched-off",
])

const ErrorCause = v.picklist(["budget-exhausted", "remediation-failed", "reply-failed"])

export const Panel = v.variant("state", [
  v.object({
    ...common,
    state: v.literal("AUTO"),
    /** The labels to be chosen in each subquestion. */
    picks: v.array(v.array(v.string())),
    fallback: v.boolean(),
    /** A duration, since the TUI's clock may differ from the server's. */
    remainingMs: v.number(),
  }),
  v.object({
    ...common,
    state: v.literal("MANUAL"),
    reason: ManualReason,
    /** The marker, stakes, words, label or limit behind the reason. */
    detail: v.optional(v.string()),
  }),
  v.object({ ...common, state: v.literal("UNCLASSIFIED"), attempt: v.number(), maxAttempts: v.number() }),
  v.object({ ...common, state: v.literal("ERROR"), cause: ErrorCause, detail: v.optional(v.string()) }),
])

/** What a subagent waits for. A host's TUI may not show that itself. */
export const SubagentPrompt = v.object({
  id: v.string(),
  sessionId: v.string(),
  /** From its parent up to the root. */
  ancestors: v.array(v.string()),
  title: v.string(),
  kind: v.picklist(["question", "permission", "form"]),
  text: v.string(),
  options: v.array(v.string()),
})

export type SubagentPrompt = v.InferOutput<typeof SubagentPrompt>
export type Panel = v.InferOutput<typeof Panel>
export type ManualReason = v.InferOutput<typeof ManualReason>
export type ErrorCause = v.InferOutput<typeof ErrorCause>
