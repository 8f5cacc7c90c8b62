// The parts that sections are built from: cards, tables that collapse extra rows, and rates with their sample sizes.
import type { Tally } from "../model.ts"
import { formatCount, formatSuccess } from "../words.ts"
import { type Content, markup } from "./markup.ts"

const SHOWN = 10

/** Shows a name. A long name can wrap after "_" or "/". */
export function name(text: string): Content {
  const [first, ...rest] = (text || "unknown").split(/(?<=[_/])/)
  return markup`<bdi class="name">${first}${rest.map((word) => markup`<wbr>${word}`)}</bdi>`
}

export const success = (tally: Tally) =>
  markup`<b>${formatSuccess(tally)}</b> <small>of ${formatCount(tally.attempts)}</small>`

export const card = (title: string, explanation: string, body: Content) =>
  markup`<section><h2>${title}</h2><p class="note">${explanation}</p>${body}</section>`

/** Draws the first items, and puts the rest in a collapsed section. */
export function withShowMore<Item>(items: Item[], draw: (items: Item[]) => Content, shown = SHOWN): Content {
  if (items.length <= shown + 2) return draw(items)
  const rest = items.slice(shown)
  return markup`${draw(items.slice(0, shown))}
    <details><summary>${formatCount(rest.length)} more</summary>${draw(rest)}</details>`
}

/** The first column names the row. */
export function table<Row>(rows: Row[], columns: Record<string, (row: Row) => Content>, className = ""): Content {
  const headings = Object.keys(columns).map((heading) => markup`<th scope="col">${heading}</th>`)
  const cells = (row: Row) =>
    Object.values(columns).map((cell, index) =>
      index === 0 ? markup`<th scope="row">${cell(row)}</th>` : markup`<td>${cell(row)}</td>`,
    )
  return withShowMore(
    rows,
    (some) => markup`<table class="${className}"><thead><tr>${headings}</tr></thead>
      <tbody>${some.map((row) => markup`<tr>${cells(row)}</tr>`)}</tbody></table>`,
  )
}

/**
 * The page has no script, and only a text field can be selected from the keyboard. So an unseen one lies over the text:
 * Tab selects all of it, and a click selects the text.
 */
export const copyable = (label: string, text: string) =>
  markup`<span class="copyable"><code class="command" aria-hidden="true">${text}</code><input readonly aria-label="${label}" value="${text}"></span>`
