// Finds out whether the panel has room beside the host's question. Neither host scrolls a question that is too tall:
// it shrinks the transcript to nothing, and then draws over the panel or off the screen.
import type { Renderable } from "@opentui/core"

/** The transcript's minimum height, however little room there is. */
const MIN_TRANSCRIPT_ROWS = 1

export type Room =
  | { fits: true }
  /**
   * `neededRows` is the panel's height at a width of `columns`. The top `freeRows` rows of the screen have no question.
   */
  | { fits: false; neededRows: number; columns: number; freeRows: number }

export interface Measures {
  panelRows: number
  columns: number
  transcript: { y: number; height: number }
}

export function nextRoom(room: Room, { panelRows, columns, transcript }: Measures): Room {
  const spareRows = transcript.height - MIN_TRANSCRIPT_ROWS
  if (room.fits) return spareRows > 0 ? room : { fits: false, neededRows: panelRows, columns, freeRows: 1 }
  // At another width the text wraps differently, so the full panel must be drawn again to see whether it fits.
  if (spareRows > room.neededRows || columns !== room.columns) return { fits: true }
  return { ...room, freeRows: Math.max(1, transcript.y + spareRows) }
}

/** No host API returns the transcript. It is the only scroll box that stays scrolled to its end. */
export function findTranscript(node: Renderable): Renderable | undefined {
  if ("stickyScroll" in node) return node.stickyScroll ? node : undefined
  for (const child of node.getChildren()) {
    const found = child.visible ? findTranscript(child) : undefined
    if (found) return found
  }
  return undefined
}
