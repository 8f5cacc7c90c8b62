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
  /** When the parent made the call. Older messages of the child belong to earlier calls. */
  startedAt: number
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

/** Runs the turn and restores the child's agent and model. `signal` stops the turn. */
export type Finalizer = (turn: FinalTurn, signal: AbortSignal) => Promise<void>

export interface Subagents {
  /** Called once per result, before the parent reads it. `signal` aborts with the parent's turn. */
  onEnd(handler: (end: SubagentEnd, signal: AbortSignal) => Promise<Verdict>): void
  /** Adds a hidden agent with no tools, unless the user has defined one of that name. */
  defineFinalizer(agent: FinalizerAgent): Finalizer
}
