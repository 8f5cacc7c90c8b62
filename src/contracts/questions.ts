// Calls of the host's `question` tool. Permission prompts, plan approvals and MCP forms never come through here.
import type { ModelRef } from "./sessions.ts"
import type { Stakes } from "./stakes.ts"

export interface QuestionOption {
  label: string
  description: string
}

export interface QuestionStep {
  header: string
  text: string
  options: QuestionOption[]
  multiple: boolean
  /** As the agent declared them. Hosts drop this field once a question opens. */
  stakes?: Stakes
}

export interface QuestionCall {
  sessionId: string
  /** Unique within the session only. */
  callId: string
  agent: string
  model: ModelRef
  /** As the model wrote them, without any notice. */
  steps: QuestionStep[]
}

export type Admission =
  /** `notice` is appended to the first step's text. */
  | { kind: "show"; notice?: string }
  /** Nothing is shown: the model reads `message` and may ask again. */
  | { kind: "correct"; message: string }

export interface Reply {
  /** The chosen labels of each step. An empty list picks nothing. */
  answers: string[][]
  /** What the transcript shows as each step's answer. */
  shownAnswers: string[][]
  /** The model reads this in place of the host's "User has answered". */
  resultText: string
}

export interface OpenQuestion extends QuestionCall {
  /** The host's id for the question or form. */
  id: string
  /** False when the question had already settled. Rejects when the host fails, and the question stays open. */
  reply(reply: Reply): Promise<boolean>
}

export interface Questions {
  /** Gives each question in the tool's schema an optional `stakes` field. */
  addStakesField(description: string): void
  /** Once `signal` has aborted, the turn is over and a correction is not delivered. */
  beforeOpen(handler: (call: QuestionCall, signal: AbortSignal) => Promise<Admission>): void
  /** `settled` aborts on any answer (ours too), a dismissal, an abort, the session's deletion or shutdown. */
  onOpen(handler: (question: OpenQuestion, settled: AbortSignal) => Promise<void> | void): void
}
