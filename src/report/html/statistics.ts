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
import { bar, costChart, FEWEST_DAYS, sparkline, successChart } from "./charts.ts"
import { type Content, markup } from "./markup.ts"
import { counted } from "../words.ts"
import { card, name, success, table } from "./parts.ts"

const compact = new Intl.NumberFormat("en", { notation: "compact" })

export function successOverTime({ daily }: Report): Content {
  if (daily.filter(({ attempts }) => attempts > 0).length < FEWEST_DAYS) return false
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
    `Worst first.${rows.some(({ daily }) => sparkline(daily)) ? " Each line is the daily success rate of the last 14 days, from 0 to 100%." : ""}`,
    table(
      rows,
      {
        [subject]: (row) => name(row.name),
        Success: (row) => [
          success(row),
          row.providerErrors > 0 &&
            markup`<small class="errors">${counted(row.providerErrors, "provider error")}</small>`,
        ],
        "Usual time": formatTypical,
        Trend: (row) => markup`<span class="trend ${row.trend}">${sparkline(row.daily)}${describeTrend(row)}</span>`,
      },
      "reliability",
    ),
  )
}

export function errorClasses({ errors }: Report): Content {
  const most = errors[0]?.failedAttempts
  if (!most) return false
  return card(
    "Why calls failed",
    "Most frequent first, out of all calls of that tool with that model.",
    table(errors, {
      Tool: ({ tool, model }) => markup`${name(tool)} <small>with ${name(model)}</small>`,
      Error: ({ errorClass }) => describeErrorClass(errorClass),
      Failed: ({ failedAttempts: failures, attempts: calls }) =>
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
    daily.filter(({ cost }) => cost > 0).length >= FEWEST_DAYS && costChart(daily),
    table(usage, {
      Model: ({ model }) => name(model),
      Tokens: ({ tokensIn, tokensOut }) =>
        markup`${compact.format(tokensIn)} in <small>${compact.format(tokensOut)} out</small>`,
      Cost: ({ cost, steps }) => markup`<b>${formatCost(cost)}</b> <small>for ${counted(steps, "step")}</small>`,
    }),
  ])
}
