// The top of the page: four key figures, and the tools that often fail or are getting worse.
import { FAILING, isFailing } from "../failing.ts"
import type { Report, Tally } from "../model.ts"
import { describeErrorClass, formatCost, formatCount, formatSuccess } from "../words.ts"
import { type Content, markup } from "./markup.ts"
import { addUp, card, counted, withShowMore, name, sum } from "./parts.ts"

/** A rate based on fewer calls than this is shown, but never highlighted as failing. */
export const FEW_CALLS = 10

export function figures({ undecided, decided, omitted, tools, usage }: Report): Content {
  const waiting = undecided.filter(({ action }) => action === "waiting").length
  const answers = decided.filter(({ type }) => type === "question").length
  const total = addUp(tools)
  const steps = sum(usage, (model) => model.steps)
  return markup`<dl class="figures">${[
    figure(
      "Left to you",
      formatCount(undecided.length),
      undecided.length === 0 ? "no open question" : `${waiting} waiting, ${undecided.length - waiting} deferred`,
      undecided.length > 0,
    ),
    figure(
      "Handled for you",
      formatCount(decided.length) + (omitted > 0 ? "+" : ""),
      `${counted(answers, "answer")}, ${counted(decided.length - answers, "subagent result")}`,
    ),
    figure("Success", formatSuccess(total), `of ${counted(total.calls, "tool call")}`),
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
    .filter((pair) => pair.calls >= FEW_CALLS && isFailing(pair))
    .toSorted((a, b) => b.failures - a.failures)
    .map((pair) => {
      const others = addUp(matrix.filter(({ tool, model }) => tool === pair.tool && model !== pair.model))
      const commonest = errors.find(({ tool, model }) => tool === pair.tool && model === pair.model)
      const contrast = `, against ${formatSuccess(others)} of ${formatCount(others.calls)} with other models`
      return markup`<li><h3>${name(pair.tool)} often fails with ${name(pair.model)}</h3>
        <p>${succeeded(pair)}${others.calls > 0 && contrast}.
        ${commonest && `Commonest error: ${describeErrorClass(commonest.errorClass)}.`}</p></li>`
    })
}

const succeeded = (tally: Tally) => `${formatSuccess(tally)} of ${counted(tally.calls, "call")} succeeded`

const figure = (label: string, value: string, detail: string, urgent = false) =>
  markup`<div class="${urgent && "urgent"}"><dt>${label}</dt><dd><b>${value}</b> <small>${detail}</small></dd></div>`
