// Lays out a dialog of facts and choices. It wraps the text itself, to know whether a choice is whole on the screen.
import stringWidth from "string-width"
import type { AwaySummary } from "../protocol/away-summary.ts"
import { terminalSafe } from "../support/text.ts"

export interface Row {
  text: string
  isGap?: boolean
  /** The index of the choice that this row is a part of. */
  choice?: number
}

const HANGING = "  "

/** Breaks after a space where it can, and drops no character. */
function wrap(text: string, width: number): string[] {
  const rows: string[] = []
  let row = ""
  for (const word of terminalSafe(text).split(/(?<= )/)) {
    const fitsAlone = stringWidth(HANGING + word) <= width
    for (const piece of fitsAlone ? [word] : word) {
      if (row.trim() && stringWidth(row + piece) > width) {
        rows.push(row)
        row = HANGING
      }
      row += piece
    }
  }
  return [...rows, row]
}

export function choiceRows(facts: AwaySummary["facts"], choices: string[], width: number): Row[] {
  return [
    ...facts.flatMap(({ text, isGap }) => wrap(text, width).map((part) => ({ text: part, isGap }))),
    { text: "" },
    // Less the two columns of the mark.
    ...choices.flatMap((title, choice) => wrap(title, width - 2).map((text) => ({ text, choice }))),
  ]
}

/** The rows that are shown: from the top, or else so that the selected choice ends on the last. */
export function rowsInView(rows: Row[], selected: number, height: number) {
  const [first, last] = [rows.findIndex(isSelected), rows.findLastIndex(isSelected)]
  const top = Math.max(0, last + 1 - height)
  return { rows: rows.slice(top, top + height), isSelectedWhole: first >= top, hasMore: rows.length > height }

  function isSelected({ choice }: Row) {
    return choice === selected
  }
}
