// A task as the queue keeps it, and the limits on what it takes.
import * as v from "valibot"
import { HOLD_REASONS, OUTCOMES } from "../report/index.ts"
import { ProcessId } from "../support/process.ts"
import { shorten, terminalSafe } from "../support/text.ts"

export const MAX_WAITING = 1000
export const MAX_TASK_CHARS = 20_000
const TITLE_CHARS = 80

const text = v.string()

export const Task = v.object({
  version: v.literal(1),
  text,
  agent: v.optional(text),
  /** As `provider/model`. */
  model: v.optional(text),
  /** In place of the project's. It runs where it was typed, whichever folder of the checkout the host is in. */
  check: v.optional(v.object({ command: text, directory: text })),
  /** Set once it has a session. `prompted` says which process then handed it the task, and when. */
  session: v.optional(
    v.object({ id: text, host: text, prompted: v.optional(v.object({ at: v.number(), by: ProcessId })) }),
  ),
  /** `state` is how its last turn ended, or "gone". */
  end: v.optional(
    v.object({ at: v.number(), state: text, outcome: v.nullable(v.picklist(OUTCOMES)), needsYou: v.boolean() }),
  ),
})

export const Hold = v.object({
  reason: v.picklist(HOLD_REASONS),
  /** The task that it is held over. */
  taskId: v.optional(text),
  sessionId: v.optional(text),
  detail: v.optional(text),
})

export type Hold = v.InferOutput<typeof Hold>
export type NewTask = Pick<v.InferOutput<typeof Task>, "text" | "agent" | "model" | "check">

/** `name` is its file's, and sorts in the order of the queue. `id` is the short end of that, which the user types. */
export type Task = v.InferOutput<typeof Task> & { name: string; id: string; isDamaged?: true }

export const titleOf = (task: Pick<Task, "text">) =>
  shorten(terminalSafe(task.text.trim().split("\n", 1)[0] ?? ""), TITLE_CHARS)
