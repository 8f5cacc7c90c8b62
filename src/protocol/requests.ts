// What a TUI asks of the server. The two may run on different machines, so the server validates it.
import * as v from "valibot"
import { BUILD } from "../support/build.ts"
import { InboxAction, QueueChange } from "./inbox.ts"

/** Every request names the build of the TUI that sent it. */
export const FromThisBuild = v.object({ build: v.literal(BUILD) })

/** A request that has one gets a reply that has it too. */
const requestId = v.string()

/** Each may arrive more than once, because one that seems to have failed is sent again. */
export const TuiRequest = v.variant("type", [
  /** Answered with the state. */
  v.object({ type: v.literal("hello") }),
  v.object({ type: v.literal("hold"), questionId: v.string() }),
  v.object({ type: v.literal("input"), sessionId: v.string() }),
  v.object({ type: v.literal("pause"), paused: v.boolean(), requestId }),
  /** `check` is an offer to remember, or null to forget the remembered one. */
  v.object({ type: v.literal("away"), on: v.boolean(), check: v.nullish(v.string()), requestId }),
  v.object({ type: v.literal("away-summary"), requestId }),
  v.object({ type: v.literal("report"), isOfAllProjects: v.optional(v.boolean(), false) }),
  v.object({ type: v.literal("queue"), change: QueueChange, requestId }),
  /** These two may come from a TUI that shows another project. */
  v.object({ type: v.literal("act"), action: InboxAction, requestId }),
  v.object({ type: v.literal("read-question"), sessionId: v.string(), questionId: v.string(), requestId }),
])

export type TuiRequest = v.InferOutput<typeof TuiRequest>

/** These are repeated until they have their reply, and carried out once. */
export type InboxRequest = TuiRequest & { type: "act" | "read-question" | "queue" }
