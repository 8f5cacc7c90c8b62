// The tools and texts that we add for the model.
// A text that changes between requests invalidates the provider's prompt cache.
import type { FinishedCall } from "./calls.ts"
import type { ModelRef } from "./sessions.ts"

export interface ToolCaller {
  sessionId: string
  agent: string
  model: ModelRef
  signal: AbortSignal
}

export interface Tool {
  name: string
  description: string
  /** JSON Schema. Hosts do not enforce it. */
  parameters: { properties: Record<string, object>; required?: string[] }
  /** The user is asked before every call, even under a rule that allows every tool. A rule that denies it stands. */
  needsPermission?: boolean
  /** A rejection reaches the model as the tool's error. */
  execute(args: unknown, caller: ToolCaller): Promise<string>
}

export interface Model {
  /** Whether the host can use this model. Rejects when the host fails. */
  exists(model: ModelRef): Promise<boolean>
  /** Those of these, and of the default model, whose steps the host counts as free. */
  withoutPrice(models: ModelRef[]): Promise<ModelRef[]>
  defineTool(tool: Tool): void
  /** Asked again for every request. */
  appendToDescription(textFor: (tool: string) => string | undefined): void
  /** Asked again for every request. The text joins the existing system message. */
  appendToSystem(textFor: (sessionId: string) => string | undefined): void
  appendToCompaction(textFor: (sessionId: string) => string | undefined): void
  /**
   * Asked once for each finished call, before the model reads its result. The text is appended permanently. When
   * `reachable` is false, the host cannot change this result and the text is dropped.
   */
  appendToResult(textFor: (call: FinishedCall, reachable: boolean) => string | undefined): void
}
