// Calls of the host's `question` tool. Permission prompts, plan approvals and MCP forms never come through here.
import type { ModelRef } from "./sessions.ts"
import type { Stakes } from "./stakes.ts"

export interface QuestionOption {
  label: string
  description: string
}

/** One call can ask several things at once. This is one of them. */
export interface Subquestion {
  header: string
  text: string
  options: QuestionOption[]
  multiple: boolean
  /** As the agent declared them. Hosts drop this field once a question opens. */
  stakes?: Stakes
}

/** What gives the options their meaning. */
export const askedIn = ({ header, text }: Subquestion) => `${header}\n${text}`

export interface QuestionCall {
  sessionId: string
  /** Unique within the session only. */
  callId: string
  agent: string
  model: ModelRef
  /** As the model wrote them, without any notice. */
  subquestions: Subquestion[]
}

export type Admission =
  /** `notice` is appended to the first subquestion's text. */
  | { kind: "show"; notice?: string }
  /** Nothing is shown: the model reads `message` and may ask again. */
  | { kind: "correct"; message: string }

export interface Reply {
  /** The chosen labels of each subquestion. An empty list picks nothing. */
  answers: string[][]
  /** What the transcript shows as each subquestion's answer. */
  shownAnswers: string[][]
  /** The model reads this in place of the host's "User has answered". */
  resultText: string
  /** A person chose it, somewhere else than in the host. */
  isPersons?: true
}

export interface OpenQuestion extends QuestionCall {
  /** The host's id for the question or form. */
  id: string
  /** Does nothing once the question is closed. Rejects when the request fails, though it may still have arrived. */
  reply(reply: Reply): Promise<void>
  /**
   * Call this after the question has closed. Resolves to our reply that closed it, or undefined if something else
   * closed it. Never rejects.
   */
  closedBy(): Promise<Reply | undefined>
}

export interface Questions {
  /** Gives each question in the tool's schema an optional `stakes` field. */
  addStakesField(description: string): void
  /**
   * With several handlers, the first correction is used, and all notices are shown. Once `signal` has aborted, a
   * correction is not delivered.
   */
  beforeOpen(handler: (call: QuestionCall, signal: AbortSignal) => Promise<Admission>): void
  /** `closed` aborts on any answer (ours too), a dismissal, an abort, the session's deletion or shutdown. */
  onOpen(handler: (question: OpenQuestion, closed: AbortSignal) => Promise<void> | void): void
}
