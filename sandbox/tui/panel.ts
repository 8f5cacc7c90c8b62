// Finds the plugin's panel on a TUI's screen.
import { type Cell, textOf } from "./screen.ts"
import type { Terminal } from "./terminal.ts"

export type State = "AUTO" | "MANUAL" | "UNCLASSIFIED" | "ERROR"

export interface SeenPanel {
  /** The cells of the whole box, border included. */
  cells: Cell[][]
  /** The text inside the border. The first line is the title. */
  lines: string[]
  /** The same as one line, for a sentence that may wrap. */
  text: string
  seconds: number | undefined
}

/** The first panel, if its border is whole on all four sides. */
export function readPanel(tui: Terminal): SeenPanel | undefined {
  const corner = tui.find("╭─")
  if (!corner) return undefined
  const rows = tui.cells.slice(corner.row).map((row) => row.slice(corner.column))
  const width = rows[0]!.findIndex((cell) => cell.text === "╮") + 1
  const height = rows.findIndex((row) => row[0]!.text === "╰") + 1
  const cells = rows.slice(0, height).map((row) => row.slice(0, width))
  if (!/^╭─+╮\n(│.*│\n)+╰─+╯$/.test(cells.map(textOf).join("\n"))) return undefined
  const lines = cells.slice(1, -1).map((row) => textOf(row.slice(1, -1)).trim())
  const seconds = lines[0]!.match(/ (\d+)s$/)?.[1]
  return { cells, lines, text: lines.join(" "), seconds: seconds === undefined ? undefined : Number(seconds) }
}

export function waitForPanel(tui: Terminal, state: State, fits: (panel: SeenPanel) => unknown = () => true) {
  return tui.until(() => {
    const panel = readPanel(tui)
    return panel?.text.startsWith(state) && fits(panel) ? panel : undefined
  }, `a panel in the state ${state} for which ${fits}`)
}

export const waitForNoPanel = (tui: Terminal) => tui.waitForGone("╭─")

/** Waits for the seconds to fall, which also shows that the countdown still runs. */
export async function waitForTick(tui: Terminal) {
  const { seconds } = await waitForPanel(tui, "AUTO")
  return waitForPanel(tui, "AUTO", (panel) => panel.seconds! < seconds!)
}
