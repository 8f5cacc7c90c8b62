// What the server tells a TUI. The two may run on different machines, so the TUI validates it.
import * as v from "valibot"
import { AwaySummary } from "./away-summary.ts"
import { Asked } from "./inbox.ts"
import { Panel, SubagentPrompt } from "./panel.ts"
import { History, QueueEntry } from "../report/index.ts"
import { uiText } from "./ui-text.ts"

/** All that a TUI can count on from a server of another build, so it must never change. */
export const StateOfAnyBuild = v.object({ type: v.literal("state"), build: v.optional(v.string()) })

/** Always the complete state, so it does not matter if a TUI missed earlier messages. */
const State = v.object({
  type: v.literal("state"),
  build: v.string(),
  answering: v.picklist(["on", "paused", "off"]),
  /** `awayForMs` is the time left, unless the config keeps away mode on. */
  switches: v.object({ paused: v.boolean(), away: v.boolean(), awayForMs: v.optional(v.number()) }),
  panels: v.array(Panel),
  subagentPrompts: v.array(SubagentPrompt),
  /** The roots that away mode will resume, and how soon. */
  resumes: v.array(v.object({ sessionId: v.string(), inMs: v.number() })),
  problems: v.array(v.string()),
  /** Asks for `input` messages while away mode is off too. */
  wantsInput: v.boolean(),
  text: uiText,
})

const OverviewMessage = v.object({
  type: v.literal("overview"),
  ...History.entries,
  /** What this instance of the plugin knows to need a person. It stands in for a history that is off or unreadable. */
  needs: v.array(
    v.object({
      sessionId: v.string(),
      title: v.string(),
      text: v.string(),
      since: v.number(),
      questionId: v.optional(v.string()),
    }),
  ),
  queues: v.array(QueueEntry),
  isOfAllProjects: v.boolean(),
  /** When the server began to read it. */
  at: v.number(),
  features: v.record(v.string(), v.boolean()),
  version: v.string(),
})

/** No type may be that of a request, since V1 hands a TUI its own requests too. */
export const ServerMessage = v.variant("type", [
  /** Sent when a new instance of the plugin starts. It does not know of any TUI yet. */
  v.object({ type: v.literal("started") }),
  /** Asks whether any TUI is still there. Answered with `hello`. */
  v.object({ type: v.literal("ping") }),
  /** With no `problem`, the switch is as the request asked. */
  v.object({ type: v.literal("switched"), requestId: v.string(), problem: v.optional(v.string()) }),
  /** With no `summary`, the log says why. */
  v.object({ type: v.literal("summarised"), requestId: v.string(), summary: v.optional(AwaySummary) }),
  /** With no `problem`, it is done. */
  v.object({ type: v.literal("acted"), requestId: v.string(), problem: v.optional(v.string()) }),
  /** With no `asked`, no record has that question. */
  v.object({ type: v.literal("question-read"), requestId: v.string(), asked: v.optional(v.array(Asked)) }),
  /** The queue after the change. With a `problem`, that was not made. */
  v.object({
    type: v.literal("queue-read"),
    requestId: v.string(),
    queue: QueueEntry,
    problem: v.optional(v.string()),
  }),
  State,
  OverviewMessage,
])

export type ServerMessage = v.InferOutput<typeof ServerMessage>
export type OverviewMessage = v.InferOutput<typeof OverviewMessage>
export type ServerState = v.InferOutput<typeof State>
