// Finished tool calls and model steps, each delivered once.
import type { Failure } from "./events.ts"
import type { ModelRef } from "./sessions.ts"

export type Outcome = "ok" | "error" | "exit" | "timeout" | "denied" | "cancelled"

export interface FinishedCall {
  sessionId: string
  /** Not unique: calls nested in a script share its id. */
  callId: string
  /** The step that issued the call. It may finish before or after the call. */
  stepId: string
  /** The name that the model called, also when no such tool exists. */
  tool: string
  kind: "question" | "subagent" | "unknown-tool" | "other"
  agent: string
  model: ModelRef
  args: unknown
  /** As the host saw it, before any repair. A question that we sent back for a recommendation is `cancelled`. */
  outcome: Outcome
  /** The exit code of a shell command. Null for other tools. */
  exitCode: number | null
  /** The result or the error's text. For a subagent, its report without the envelope. */
  output: string
  truncated: boolean
  /** Includes `permissionWaitMs`. */
  durationMs: number
  permissionWaitMs: number
}

export interface FinishedStep {
  id: string
  sessionId: string
  agent: string
  model: ModelRef
  /** Cached input included. */
  tokensIn: number
  /** Reasoning included. */
  tokensOut: number
  cost: number
  /** Set where the host may ask for the reply again and again. */
  ending?: "output-limit" | "empty"
}

/** A model request that its provider refused, or that never reached it. */
export interface FailedRequest {
  sessionId: string
  agent: string
  model: ModelRef
  failure: Failure
}

export interface Calls {
  /** The model that the session's agent last asked, if this instance has seen that. */
  latestModel(sessionId: string): ModelRef | undefined
  /** The host waits for it before each tool call, a subagent's too. */
  beforeCall(handler: (sessionId: string) => Promise<void> | undefined): void
  onCall(listener: (call: FinishedCall) => void): void
  /** Also for each attempt that the host then retries. */
  onRequestFailed(listener: (request: FailedRequest) => void): void
  /** Includes the host's own requests that it bills to a session. Their agent is "title", "compaction" or "generate". */
  onStep(listener: (step: FinishedStep) => void): void
}
