// Lines of text with a tone (a colour or style), for both the TUI and the terminal. Every line is safe to print.
import { shortenInMiddle, terminalSafe } from "../support/text.ts"
import type { QuestionEntry } from "./model.ts"

export type Tone = "heading" | "text" | "muted" | "success" | "warning" | "error"

export interface Line {
  text: string
  tone: Tone
  indent: number
  /** The lines of one entry share it. */
  target?: Target
}

/** What a TUI can act on: a root, or a timer's pick in it. */
export interface Target {
  /** The same after the report is read again. */
  key: string
  sessionId: string
  /** Null for the project on screen. */
  directory: string | null
  /** When it came to rest. Absent if it cannot be told to go on. */
  restsSince?: number
  canDismiss?: boolean
  /** The oldest deferred one, or the one that a timer answered. */
  question?: Pick<QuestionEntry, "questionId" | "action" | "steps">
}

const MAX_TEXT = 300

export const line = (text: string, tone: Tone = "text", indent = 0): Line => ({
  text: terminalSafe(text),
  tone,
  indent,
})
export const section = (title: string, lines: Line[]): Line[] => [line(title, "heading"), ...lines, line("")]

export const clip = (text: string) => shortenInMiddle(text, MAX_TEXT)
