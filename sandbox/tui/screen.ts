// What a terminal shows, as text and as coloured cells.
import type { IBufferCell, Terminal } from "@xterm/headless"

export type Theme = keyof typeof THEMES

/** The terminal's own colours. Both hosts ask for them, and choose their dark or light theme to match. */
export const THEMES = {
  dark: { foreground: "#eeeeee", background: "#0a0a0a" },
  light: { foreground: "#1a1a1a", background: "#ffffff" },
}

export interface Cell {
  /** Empty in the second half of a wide character. */
  text: string
  width: number
  /** As `#rrggbb`. */
  foreground: string
  background: string
  bold: boolean
}

/** Counted from 0, at the top left. */
export interface Point {
  column: number
  row: number
}

export const textOf = (cells: Cell[]) => cells.map((cell) => cell.text).join("")

export function readCells({ buffer, rows, cols }: Terminal, theme: Theme): Cell[][] {
  return Array.from({ length: rows }, (_, row) => {
    const line = buffer.active.getLine(buffer.active.baseY + row)!
    return Array.from({ length: cols }, (_, column) => toCell(line.getCell(column)!, theme))
  })
}

export function locate(cells: Cell[][], text: string): Point | undefined {
  const row = cells.findIndex((line) => textOf(line).includes(text))
  const column = cells[row]?.findIndex((cell, at, line) => cell.text && textOf(line.slice(at)).startsWith(text))
  return column === undefined ? undefined : { column, row }
}

const hex = (color: number) => `#${color.toString(16).padStart(6, "0")}`

function toCell(cell: IBufferCell, theme: Theme): Cell {
  const width = cell.getWidth()
  return {
    text: cell.getChars() || " ".repeat(width),
    width,
    foreground: cell.isFgRGB() ? hex(cell.getFgColor()) : THEMES[theme].foreground,
    background: cell.isBgRGB() ? hex(cell.getBgColor()) : THEMES[theme].background,
    bold: Boolean(cell.isBold()),
  }
}
