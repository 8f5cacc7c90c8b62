// The report for a terminal.
import type { Report } from "./model.ts"
import { type Line, line, section } from "./lines.ts"
import { reliabilityLines } from "./sections.ts"
import { nightLines } from "./session-lines.ts"
import { table } from "./table.ts"
import * as words from "./words.ts"

/** These limits keep the output to a screen or two. The JSON and the HTML page have the rest. */
const MAX_DECISIONS = 15
const MAX_ERRORS = 15

export function reportLines(report: Report, width: number): Line[] {
  const decided = report.decided.slice(0, MAX_DECISIONS)
  const omitted = report.omitted + report.decided.length - decided.length
  const { since, generatedAt } = report
  const tableSection = (title: string, titles: string[], rows: string[][]) =>
    rows.length > 0 ? section(title, table(titles, rows, width)) : []

  return [
    ...nightLines({ ...report, decided, omitted }, { place: report.project, withCommands: true }),
    line(`Statistics: ${words.describePeriod(since, generatedAt)}`, "muted"),
    line(""),
    ...section("Tools, worst first", reliabilityLines(report.tools, width)),
    ...section("Models, worst first", reliabilityLines(report.models, width)),
    ...tableSection(
      "What fails most",
      ["Tool", "Model", "Error", ">Failed", ">Of"],
      report.errors
        .slice(0, MAX_ERRORS)
        .map((row) => [
          row.tool,
          row.model,
          words.describeErrorClass(row.errorClass),
          ...counts(row.failedAttempts, row.attempts),
        ]),
    ),
    ...tableSection(
      "Subagent calls, by the calling model",
      ["Model", ">Success", ">Calls"],
      report.subagents.map((row) => [row.model, words.formatSuccess(row), ...counts(row.attempts)]),
    ),
    ...tableSection(
      "Subagents that needed repair, by their own model",
      ["Model", ">Times", "What happened"],
      report.repairs.map(({ model, count, problem, remedy }) => [
        model || "unknown",
        ...counts(count),
        `${words.describeProblem(problem)}: ${words.describeRemedy(remedy)}`,
      ]),
    ),
    ...tableSection(
      "Tokens and cost",
      ["Model", ">Steps", ">Tokens in", ">Tokens out", ">Cost"],
      report.usage.map((row) => [
        row.model,
        ...counts(row.steps, row.tokensIn, row.tokensOut),
        words.formatCost(row.cost),
      ]),
    ),
  ]
}

const counts = (...amounts: number[]) => amounts.map(words.formatCount)
