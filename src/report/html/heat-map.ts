// A table of success rates for each pair of tool and model, shaded by failure rate.
import { scaleThreshold } from "d3-scale"
import { failureRate } from "../failing.ts"
import type { Reliability, Report, Tally } from "../model.ts"
import { FEW_CALLS } from "./headlines.ts"
import { type Content, markup } from "./markup.ts"
import { card, withShowMore, name, success } from "./parts.ts"

const LEGEND = ["over 95%", "85–95%", "65–85%", "under 65%"]
const heatOf = scaleThreshold<number, number>([0.05, 0.15, 0.35], [0, 1, 2, 3])

export function heatMap({ matrix, tools, models }: Report): Content {
  // It needs two models to compare, and at least one pair to shade.
  if (models.length < 2 || !matrix.some(({ attempts }) => attempts >= FEW_CALLS)) return false
  const pairs = new Map(matrix.map((pair) => [JSON.stringify([pair.tool, pair.model]), pair]))
  const row = (tool: Reliability) =>
    markup`<tr><th scope="row">${name(tool.name)}</th>
      ${models.map((model) => cell(pairs.get(JSON.stringify([tool.name, model.name]))))}</tr>`
  const grid = (some: Reliability[]) =>
    markup`<div class="scrolls" tabindex="0" role="group" aria-label="Success by tool and model"><table class="heat">
      <thead><tr><th scope="col">Tool</th>${models.map((model) => markup`<th scope="col">${name(model.name)}</th>`)}</tr></thead>
      <tbody>${some.map(row)}</tbody></table></div>`
  const legend = LEGEND.map((label, heat) => markup`<span class="heat-${heat}">${label}</span> `)
  return card(
    "Which model breaks which tool",
    `How many calls succeeded. A pair with fewer than ${FEW_CALLS} calls is not shaded.`,
    markup`<p class="legend">${legend}</p>${withShowMore(tools, grid)}`,
  )
}

function cell(pair: Tally | undefined): Content {
  if (!pair?.attempts) return markup`<td><small>no calls</small></td>`
  return markup`<td class="${pair.attempts < FEW_CALLS ? "few" : `heat-${heatOf(failureRate(pair))}`}">${success(pair)}</td>`
}
