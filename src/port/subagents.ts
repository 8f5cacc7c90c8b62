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
  /** The messages that a resumed child had before this call. Not a time, since clocks are set back. */
  earlierIds: ReadonlySet<string>
  /** Set when the parent has called the child again before reading this result: the messages that it had by then. */
  idsAtNextCall?: ReadonlySet<string>
  /** What the host is about to hand over, without the envelope: its error when `failed`. */
  output: string
  failed: boolean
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
  /** The child's own when absent. */
  model?: ModelRef
}

/** Runs the turn, in which the model reads the child's calls and results as text, and restores the child's agent and model. `signal` stops the turn. */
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
