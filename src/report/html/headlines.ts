// Three key figures, and the tools that often fail or are getting worse.
import { addUp, sum } from "../build/sums.ts"
import { FAILING, isFailing } from "../failing.ts"
import type { Report, Tally } from "../model.ts"
import { describeErrorClass, formatCost, formatCount, formatSuccess } from "../words.ts"
import { type Content, markup } from "./markup.ts"
import { counted } from "../words.ts"
import { card, withShowMore, name } from "./parts.ts"

/** A rate based on fewer calls than this is shown, but never highlighted as failing. */
export const FEW_CALLS = 10

export function figures({ tools, models, usage }: Report): Content {
  const total = addUp(tools)
  const steps = sum(usage, (model) => model.steps)
  const errors = sum(models, (model) => model.providerErrors)
  return markup`<dl class="figures">${[
    figure("Success", formatSuccess(total), `of ${counted(total.attempts, "tool call")}`),
    figure("Provider errors", formatCount(errors), `in ${counted(steps + errors, "request")}`, errors > 0),
    figure("Cost", formatCost(sum(usage, ({ cost }) => cost)), `for ${counted(steps, "model step")}`),
  ]}</dl>`
}

export function failures(report: Report): Content {
  const worsening = report.tools
    .filter(({ trend }) => trend === "down")
    .map(
      (tool) => markup`<li><h3>${name(tool.name)} is getting worse</h3>
        <p>Its latest calls went worse than those before. Overall, ${succeeded(tool)}.</p></li>`,
    )
  const items = [...failingPairs(report), ...worsening]
  if (items.length === 0) return false
  return card(
    "What keeps failing",
    `Tools that fail over ${100 * FAILING.rateAbove}% of the time with a model, or are getting worse.`,
    withShowMore(items, (some) => markup`<ul class="entries failing">${some}</ul>`, 3),
  )
}

function failingPairs({ matrix, errors }: Report): Content[] {
  return matrix
    .filter((pair) => pair.attempts >= FEW_CALLS && isFailing(pair))
    .toSorted((a, b) => b.failedAttempts - a.failedAttempts)
    .map((pair) => {
      const others = addUp(matrix.filter(({ tool, model }) => tool === pair.tool && model !== pair.model))
      const commonest = errors.find(({ tool, model }) => tool === pair.tool && model === pair.model)
      const contrast = `, against ${formatSuccess(others)} of ${formatCount(others.attempts)} with other models`
      return markup`<li><h3>${name(pair.tool)} often fails with ${name(pair.model)}</h3>
        <p>${succeeded(pair)}${others.attempts > 0 && contrast}.
        ${commonest && `Commonest error: ${describeErrorClass(commonest.errorClass)}.`}</p></li>`
    })
}

const succeeded = (tally: Tally) => `${formatSuccess(tally)} of ${counted(tally.attempts, "call")} succeeded`

const figure = (label: string, value: string, detail: string, urgent = false) =>
  markup`<div class="${urgent && "urgent"}"><dt>${label}</dt><dd><b>${value}</b> <small>${detail}</small></dd></div>`
