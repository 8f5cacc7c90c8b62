// Lines of text with a tone (a colour or style), and tables made of them, for both the TUI and the terminal.
// Every line is safe to print.
import stringWidth from "string-width"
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
const MAX_NAME = 28

export const line = (text: string, tone: Tone = "text", indent = 0): Line => ({
  text: terminalSafe(text),
  tone,
  indent,
})
export const section = (title: string, lines: Line[]): Line[] => [line(title, "heading"), ...lines, line("")]

export const clip = (text: string) => shortenInMiddle(text, MAX_TEXT)

/** Measures in terminal columns: two for a Chinese character, none for a combining accent. */
const padding = (text: string, columns: number) => " ".repeat(Math.max(0, columns - stringWidth(text)))

/** A title that opens with ">" aligns its column to the right. A name that does not fit gets a line of its own. */
export function table(titles: string[], rows: string[][], width: number, tones: Tone[] = []): Line[] {
  const all = [
    titles.map((title) => title.replace(">", "")),
    ...rows.map((row) => row.map((cell) => terminalSafe(clip(cell)))),
  ]
  const widths = titles.map((_, column) =>
    all.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? "")), 0),
  )
  const others = widths.slice(1).reduce((sum, next) => sum + next + 2, 0)
  const nameWidth = Math.max(0, Math.min(widths[0] ?? 0, MAX_NAME, width - others))

  return all.flatMap(([name = "", ...cells], index) => {
    const tone = index === 0 ? "muted" : (tones[index - 1] ?? "text")
    const padded = cells.map((cell, at) => {
      const gap = padding(cell, widths[at + 1] ?? 0)
      return titles[at + 1]?.startsWith(">") ? gap + cell : cell + gap
    })
    const row = (first: string) => line([first + padding(first, nameWidth), ...padded].join("  ").trimEnd(), tone)
    return stringWidth(name) > nameWidth ? [line(name, tone), row("")] : [row(name)]
  })
}
