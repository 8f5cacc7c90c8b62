// Subagent results on their way to the parent, and the one tool-less turn that can ask a child for its report.
import type { ModelRef } from "./sessions.ts"

/** The markup that the host puts around a result. */
export interface Envelope {
  /** Makes the envelope's tags harmless inside a child's text. */
  quote(text: string): string
  /** The result as the parent will read it. */
  wrap(repair: Repair): string
}

export interface SubagentEnd {
  parentId: string
  childId: string
  agent: string
  /**
   * The ids of the messages that a resumed child had before this call. A time would be unreliable: clocks can go back.
   */
  earlierIds: ReadonlySet<string>
  /** The child's message ids when the parent called it again. Set only if that happened before this result was read. */
  idsAtNextCall?: ReadonlySet<string>
  /** What the host is about to hand over, without the envelope: its error when `failed`. */
  output: string
  failed: boolean
  /** Set if this plugin stopped the child. The original `output` is then this text too. */
  stopReason?: string
  envelope: Envelope
}

export interface Repair {
  kind: "report" | "error"
  text: string
}

export type Verdict = { kind: "keep" } | Repair

export interface FinalizerAgent {
  name: string
  system: string
  reasoningEffort?: string
}

export interface FinalTurn {
  childId: string
  prompt: string
  /** Defaults to the child's own model. */
  model?: ModelRef
}

/**
 * Runs the turn, then restores the child's agent and model. The model sees the child's tool calls and their results as
 * plain text. `signal` stops the turn. It rejects if the user has an undo open in the child.
 */
export type Finalizer = (turn: FinalTurn, signal: AbortSignal) => Promise<void>

export interface Subagents {
  /**
   * Called once per result, before the parent reads it. A later handler gets an earlier one's repair as its `output`.
   * `signal` aborts with the parent's turn.
   */
  onEnd(handler: (end: SubagentEnd, signal: AbortSignal) => Promise<Verdict>): void
  /** Adds a hidden agent with no tools, unless the user has defined one of that name. */
  defineFinalizer(agent: FinalizerAgent): Finalizer
}
