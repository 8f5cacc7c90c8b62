// How much room the hosts' widest dialog has. Call inside a component.
import type { CliRenderer } from "@opentui/core"
import { createSignal, onCleanup } from "solid-js"

/** The width of that dialog, and the columns taken by its margins, our padding and a scroll bar. */
const DIALOG_COLUMNS = 116
const SPARE_COLUMNS = 8
/** A dialog starts a quarter of the way down the screen. */
const SHARE_OF_ROWS = 0.75
const SPARE_ROWS = 5

export function dialogRoom(renderer: CliRenderer) {
  const measure = () => ({ columns: renderer.width, rows: renderer.height })
  const [screen, setScreen] = createSignal(measure())
  const resized = () => setScreen(measure())
  renderer.on("resize", resized)
  onCleanup(() => renderer.off("resize", resized))
  return {
    width: () => Math.min(screen().columns, DIALOG_COLUMNS) - SPARE_COLUMNS,
    height: () => Math.max(3, Math.floor(screen().rows * SHARE_OF_ROWS) - SPARE_ROWS),
  }
}
