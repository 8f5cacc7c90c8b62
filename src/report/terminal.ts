// Lines as a terminal prints them.
import type { Line, Tone } from "./lines.ts"

/** ANSI codes for bold, dim, green, yellow and red. Node has `styleText` only from 20.12. */
const STYLES = { heading: 1, muted: 2, success: 32, warning: 33, error: 31 }

export function toTerminal(lines: Line[], color: boolean): string {
  const paint = (text: string, tone: Tone) => (color && tone !== "text" ? `\x1b[${STYLES[tone]}m${text}\x1b[0m` : text)
  return lines.map(({ text, tone, indent }) => `${" ".repeat(indent)}${paint(text, tone)}\n`).join("")
}
