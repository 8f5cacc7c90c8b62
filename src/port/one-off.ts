// A model call outside any conversation. It has no tools and no history, and triggers none of the port's listeners.
import type { FinishedStep } from "./calls.ts"
import type { ModelRef } from "./sessions.ts"

export interface OneOffRequest {
  /** The session for which the call is made. Nothing is added to it. */
  sessionId: string
  prompt: string
  model: ModelRef
  /** Called before the call settles, also if it fails, where the host tells what it cost. */
  onUsage?(usage: Pick<FinishedStep, "tokensIn" | "tokensOut" | "cost">): void
}

/** Resolves to the model's text. Rejects when the call fails, and when `signal` stops it. */
export type OneOffCall = (request: OneOffRequest, signal: AbortSignal) => Promise<string>

export interface OneOffCalls {
  /** Call this while the plugin starts, because a host may need to set something up first. */
  define(): OneOffCall
  /** The model that the user has configured for small jobs. Hosts do not tell which one they would pick themselves. */
  smallModel(): Promise<ModelRef | undefined>
}
