// What a person can do about a session from the report, in a TUI or on a phone.
import * as v from "valibot"

/** Of the root. */
const sessionId = v.string()
const texts = v.array(v.string())
const question = { sessionId, questionId: v.string() }

export const InboxAction = v.variant("kind", [
  /** What has come up since `seenAt`, the time of the list that the person saw, stays. */
  v.object({ kind: v.literal("dismiss"), sessionId, seenAt: v.number() }),
  /** `since` is when the session came to the state that the person saw. */
  v.object({ kind: v.literal("go-on"), sessionId, since: v.number() }),
  v.object({
    kind: v.literal("answer"),
    ...question,
    steps: v.array(v.object({ header: v.optional(v.string()), text: v.string(), answers: texts })),
    isByButton: v.optional(v.boolean()),
  }),
  v.object({
    kind: v.literal("overrule"),
    ...question,
    steps: v.array(v.object({ text: v.string(), picked: texts, answers: texts })),
  }),
])

/** One of the things that a question asks. */
export const Asked = v.object({
  header: v.optional(v.string()),
  text: v.string(),
  options: v.array(v.object({ label: v.string(), description: v.string() })),
  multiple: v.boolean(),
})

export type InboxAction = v.InferOutput<typeof InboxAction>
export type Asked = v.InferOutput<typeof Asked>

export const QueueChange = v.variant("kind", [
  v.object({ kind: v.literal("add"), text: v.string() }),
  v.object({ kind: v.literal("remove"), id: v.string() }),
  v.object({ kind: v.picklist(["resume", "none"]) }),
])

export type QueueChange = v.InferOutput<typeof QueueChange>
