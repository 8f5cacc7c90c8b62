// The messages between the server and a TUI. The two may run on different machines, so both validate what they get.
import * as v from "valibot"
import { Panel } from "./panel.ts"
import { History } from "../report/index.ts"
import { uiText } from "./ui-text.ts"

/** Each may arrive more than once, because one that seems to have failed is sent again. */
export const TuiRequest = v.variant("type", [
  /** Answered with the state. */
  v.object({ type: v.literal("hello") }),
  v.object({ type: v.literal("hold"), questionId: v.string() }),
  v.object({ type: v.literal("pause"), paused: v.boolean() }),
  v.object({ type: v.literal("report") }),
])

/** Always whole, so a TUI that missed earlier messages needs none of them. */
const State = v.object({
  type: v.literal("state"),
  answering: v.picklist(["on", "paused", "off"]),
  panels: v.array(Panel),
  problems: v.array(v.string()),
  text: uiText,
})

const OverviewMessage = v.object({
  type: v.literal("overview"),
  ...History.entries,
  features: v.record(v.string(), v.boolean()),
  version: v.string(),
})

export const ServerMessage = v.variant("type", [
  /** A new instance of the plugin, which knows of no TUI yet. */
  v.object({ type: v.literal("started") }),
  /** Asks whether any TUI is still there. Answered with `hello`. */
  v.object({ type: v.literal("ping") }),
  State,
  OverviewMessage,
])

export type TuiRequest = v.InferOutput<typeof TuiRequest>
export type ServerMessage = v.InferOutput<typeof ServerMessage>
export type OverviewMessage = v.InferOutput<typeof OverviewMessage>
export type ServerState = v.InferOutput<typeof State>
