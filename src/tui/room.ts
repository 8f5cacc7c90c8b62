// Finds out whether the panel has room beside the host's question. Neither host scrolls a question that is too tall:
// it shrinks the transcript to nothing, and then draws over the panel or off the screen.
import type { Renderable } from "@opentui/core"

/** What a transcript keeps however little room there is. */
const SQUEEZED_ROWS = 1

export type Room =
  | { fits: true }
  /** `neededRows` is what the panel took at `columns`. `freeRows`, from the top of the screen, hold no question. */
  | { fits: false; neededRows: number; columns: number; freeRows: number }

export interface Measures {
  panelRows: number
  columns: number
  transcript: { y: number; height: number }
}

export function nextRoom(room: Room, { panelRows, columns, transcript }: Measures): Room {
  const spareRows = transcript.height - SQUEEZED_ROWS
  if (room.fits) return spareRows > 0 ? room : { fits: false, neededRows: panelRows, columns, freeRows: 1 }
  // At another width the text wraps differently, so only a new try can tell.
  if (spareRows > room.neededRows || columns !== room.columns) return { fits: true }
  return { ...room, freeRows: Math.max(1, transcript.y + spareRows) }
}

/** No host API names the transcript. It is the one scroll box that sticks to its end. */
export function findTranscript(node: Renderable): Renderable | undefined {
  if ("stickyScroll" in node) return node.stickyScroll ? node : undefined
  for (const child of node.getChildren()) {
    const found = child.visible ? findTranscript(child) : undefined
    if (found) return found
  }
  return undefined
}
