// Lines whose cells stand in columns.
import stringWidth from "string-width"
import { terminalSafe } from "../support/text.ts"
import { clip, type Line, line, type Tone } from "./lines.ts"

const MAX_NAME = 28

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
