// The sections that hold charts and tables. A section with no data is left out.
import type { Reliability, Report } from "../model.ts"
import {
  describeErrorClass,
  describeProblem,
  describeRemedy,
  describeTrend,
  formatCost,
  formatCount,
  formatTypical,
} from "../words.ts"
import { bar, costChart, sparkline, successChart } from "./charts.ts"
import { type Content, markup } from "./markup.ts"
import { card, counted, name, success, table } from "./parts.ts"

const compact = new Intl.NumberFormat("en", { notation: "compact" })

export function successOverTime({ daily }: Report): Content {
  if (!daily.some(({ calls }) => calls > 0)) return false
  return card(
    "Success over time",
    "The line is the share of tool calls that succeeded each day. The bars count the calls.",
    successChart(daily),
  )
}

export function reliability(subject: "Tool" | "Model", rows: Reliability[]): Content {
  if (rows.length === 0) return false
  return card(
    `Reliability by ${subject.toLowerCase()}`,
    "Worst first. Each line is the daily success rate of the last 14 days, from 0 to 100%.",
    table(
      rows,
      {
        [subject]: (row) => name(row.name),
        Success: success,
        "Usual time": formatTypical,
        Trend: (row) => markup`<span class="trend ${row.trend}">${sparkline(row.daily)}${describeTrend(row)}</span>`,
      },
      "reliability",
    ),
  )
}

export function errorClasses({ errors }: Report): Content {
  const most = errors[0]?.failures
  if (!most) return false
  return card(
    "Why calls failed",
    "Most frequent first, out of all calls of that tool with that model.",
    table(errors, {
      Tool: ({ tool, model }) => markup`${name(tool)} <small>with ${name(model)}</small>`,
      Error: ({ errorClass }) => describeErrorClass(errorClass),
      Failed: ({ failures, calls }) =>
        markup`<b>${formatCount(failures)}</b> <small>of ${formatCount(calls)}</small>${bar(failures / most)}`,
    }),
  )
}

export function subagents(report: Report): Content {
  if (report.subagents.length + report.repairs.length === 0) return false
  const launches = table(report.subagents, { "Calling model": ({ model }) => name(model), Success: success })
  const repairs = table(
    report.repairs,
    {
      "Subagent's model": ({ model }) => name(model),
      "What happened": ({ problem, remedy }) =>
        markup`It ${describeProblem(problem)}: <small>${describeRemedy(remedy)}</small>`,
      Times: ({ count }) => markup`<b>${formatCount(count)}</b>`,
    },
    "repairs",
  )
  return card("Subagents", "How their runs ended, and which results needed a repair.", [
    report.subagents.length > 0 && launches,
    report.repairs.length > 0 && repairs,
  ])
}

export function tokensAndCost({ usage, daily }: Report): Content {
  if (usage.length === 0) return false
  return card("Tokens and cost", "As OpenCode reported them. A step is one request to a model.", [
    daily.some(({ cost }) => cost > 0) && costChart(daily),
    table(usage, {
      Model: ({ model }) => name(model),
      Tokens: ({ tokensIn, tokensOut }) =>
        markup`${compact.format(tokensIn)} in <small>${compact.format(tokensOut)} out</small>`,
      Cost: ({ cost, steps }) => markup`<b>${formatCost(cost)}</b> <small>for ${counted(steps, "step")}</small>`,
    }),
  ])
}
