// The messages between the server and a TUI. The two may run on different machines, so both validate what they get.
import * as v from "valibot"
import { Panel, SubagentPrompt } from "./panel.ts"
import { History } from "../report/index.ts"
import { uiText } from "./ui-text.ts"

/** A request that has one is answered with `switched`. An older TUI sends none. */
const requestId = v.optional(v.string())

/** Each may arrive more than once, because one that seems to have failed is sent again. */
export const TuiRequest = v.variant("type", [
  /** Answered with the state. */
  v.object({ type: v.literal("hello") }),
  v.object({ type: v.literal("hold"), questionId: v.string() }),
  v.object({ type: v.literal("input"), sessionId: v.string() }),
  v.object({ type: v.literal("pause"), paused: v.boolean(), requestId }),
  v.object({ type: v.literal("away"), on: v.boolean(), requestId }),
  v.object({ type: v.literal("report") }),
])

/** Always the complete state, so it does not matter if a TUI missed earlier messages. */
const State = v.object({
  type: v.literal("state"),
  answering: v.picklist(["on", "paused", "off"]),
  /** An older server sends none. `awayForMs` is the time left, unless the config keeps away mode on. */
  switches: v.optional(v.object({ paused: v.boolean(), away: v.boolean(), awayForMs: v.optional(v.number()) })),
  panels: v.array(Panel),
  /** An older server sends none. */
  subagentPrompts: v.optional(v.array(SubagentPrompt), []),
  problems: v.array(v.string()),
  /** Asks for `input` messages while away mode is off too. */
  wantsInput: v.optional(v.boolean()),
  text: uiText,
})

const OverviewMessage = v.object({
  type: v.literal("overview"),
  ...History.entries,
  features: v.record(v.string(), v.boolean()),
  version: v.string(),
})

export const ServerMessage = v.variant("type", [
  /** Sent when a new instance of the plugin starts. It does not know of any TUI yet. */
  v.object({ type: v.literal("started") }),
  /** Asks whether any TUI is still there. Answered with `hello`. */
  v.object({ type: v.literal("ping") }),
  /** With no `problem`, the switch is as the request asked. */
  v.object({ type: v.literal("switched"), requestId: v.string(), problem: v.optional(v.string()) }),
  State,
  OverviewMessage,
])

export type TuiRequest = v.InferOutput<typeof TuiRequest>
export type ServerMessage = v.InferOutput<typeof ServerMessage>
export type OverviewMessage = v.InferOutput<typeof OverviewMessage>
export type ServerState = v.InferOutput<typeof State>
