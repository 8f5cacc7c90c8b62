// Draws a captured screen. Every character gets its own position, so the grid holds in whatever font the viewer has.
import type { Cell } from "./screen.ts"

const WIDTH = 9
const HEIGHT = 19
const BASELINE = 14

/** Lines are drawn, since a font's box characters leave gaps between rows. Paths start at the cell's centre. */
const [X, Y] = [WIDTH / 2, HEIGHT / 2]
const LINES: Record<string, string> = {
  "─": `m${-X} 0h${WIDTH}`,
  "│": `m0 ${-Y}v${HEIGHT}`,
  "┃": `m0 ${-Y}v${HEIGHT}m1 0v${-HEIGHT}`,
  "╭": `m0 ${Y}q0 ${-Y} ${X} ${-Y}`,
  "╮": `m0 ${Y}q0 ${-Y} ${-X} ${-Y}`,
  "╰": `m0 ${-Y}q0 ${Y} ${X} ${Y}`,
  "╯": `m0 ${-Y}q0 ${Y} ${-X} ${Y}`,
  "⬝": "m-1 0h2",
}

export function toSvg(screen: Cell[][]): string {
  const [width, height] = [screen[0]!.length * WIDTH, screen.length * HEIGHT]
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
      ` font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15">`,
    ...screen.flatMap(backgrounds),
    ...screen.flatMap(foregrounds),
    "</svg>\n",
  ].join("\n")
}

function backgrounds(cells: Cell[], row: number) {
  const starts = [...cells.keys()].filter((at) => cells[at]!.background !== cells[at - 1]?.background)
  return starts.map((start, index) => {
    const width = ((starts[index + 1] ?? cells.length) - start) * WIDTH
    const box = `x="${start * WIDTH}" y="${row * HEIGHT}" width="${width}" height="${HEIGHT}"`
    return `<rect ${box} fill="${cells[start]!.background}" shape-rendering="crispEdges"/>`
  })
}

function foregrounds(cells: Cell[], row: number) {
  const inked = cells.map((cell, column) => ({ ...cell, x: column * WIDTH })).filter(({ text }) => text.trim())
  const styles = Map.groupBy(inked, ({ text, foreground, bold }) => [text in LINES, foreground, bold].join())
  return [...styles.values()].map((group) => {
    const { text, foreground, bold } = group[0]!
    if (text in LINES) {
      const path = group.map((cell) => `M${cell.x + X} ${row * HEIGHT + Y}${LINES[cell.text]}`).join("")
      return `<path d="${path}" stroke="${foreground}" fill="none"/>`
    }
    const position = `x="${group.map(({ x }) => x).join(" ")}" y="${row * HEIGHT + BASELINE}"`
    const content = Bun.escapeHTML(group.map((cell) => cell.text).join(""))
    return `<text ${position} fill="${foreground}"${bold ? ' font-weight="bold"' : ""}>${content}</text>`
  })
}
