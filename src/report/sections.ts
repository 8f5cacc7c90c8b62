// The sections that the TUI and the terminal share: decisions, reliability and the features' switches.
import { isFailing } from "./failing.ts"
import { clip, type Line, line, type Tone } from "./lines.ts"
import { table } from "./table.ts"
import type { Overview, QuestionEntry, Reliability, RepairEntry } from "./model.ts"
import { placeSession } from "./session-words.ts"
import * as words from "./words.ts"

const BARS = "▁▂▃▄▅▆▇█"

export function decisionLines({ decided, omitted }: Pick<Overview, "decided" | "omitted">): Line[] {
  if (decided.length === 0) return [line("No automatic answer or repair is recorded for this period.", "muted")]
  const rest = omitted > 0 ? [line(`And ${words.formatCount(omitted)} older ones.`, "muted")] : []
  return [...decided.flatMap((entry) => (entry.type === "repair" ? repairLines(entry) : answerLines(entry))), ...rest]
}

const origin = ({ at, session }: QuestionEntry | RepairEntry) =>
  line(`${words.formatTime(at)} · ${clip(placeSession(session))}`, "muted", 2)

function repairLines(repair: RepairEntry): Line[] {
  const label = words.repairLabel(repair)
  const [sign, tone] = label === "Repaired" ? (["+", "text"] as const) : (["!", "warning"] as const)
  return [line(`${sign} ${label}: ${words.describeRepair(repair)}`, tone), origin(repair)]
}

function answerLines(question: QuestionEntry): Line[] {
  const { questionId, session, isOverruled } = question
  const target = {
    key: `${session.id} ${questionId}`,
    sessionId: session.id,
    directory: session.directory,
    question: isOverruled ? undefined : question,
  }
  const subquestions = question.steps.flatMap((subquestion) => {
    const { text, picked } = subquestion
    const others = words.passedOver(subquestion)
    return [
      line(`${isOverruled ? "↺ Overruled" : "✓ Answered"}: ${clip(text) || words.NO_TEXT}`),
      ...(picked.length > 0 ? [line(`Chose: ${clip(picked.join(", "))}`, isOverruled ? "muted" : "success", 2)] : []),
      ...(others.length > 0 ? [line(`Passed over: ${clip(others.join(", "))}`, "muted", 2)] : []),
    ]
  })
  const lines = [...subquestions, line(`Why: ${clip(words.describeReason(question))}`, "muted", 2), origin(question)]
  return lines.map((each) => ({ ...each, target }))
}

export function reliabilityLines(rows: Reliability[], width: number): Line[] {
  if (rows.length === 0) return [line("No calls are recorded for this period.", "muted")]
  const withErrors = rows.some(({ providerErrors }) => providerErrors > 0)
  const cells = rows.map((row) => [
    row.name,
    words.formatSuccess(row),
    words.formatCount(row.attempts),
    ...(withErrors ? [words.formatCount(row.providerErrors)] : []),
    words.formatTypical(row),
    words.describeTrend(row),
    row.daily.map((rate) => (rate === null ? "·" : BARS[Math.floor(rate * (BARS.length - 1))])).join(""),
  ])
  const tones = rows.map((row): Tone => {
    if (isFailing(row)) return "error"
    return row.trend === "down" || row.successRate < 0.9 ? "warning" : "text"
  })
  return table(
    ["", ">Success", ">Calls", ...(withErrors ? [">Provider errors"] : []), ">Typical", "Trend", "14 days"],
    cells,
    width,
    tones,
  )
}

export function featureLines(features: Record<string, boolean>, version: string, problems: string[]): Line[] {
  const states = Object.entries(features).map(([feature, on]) => `${feature} ${on ? "on" : "off"}`)
  return [
    line([`Companion ${version}`, ...states].join(" · "), "muted"),
    ...problems.map((problem) => line(problem, "error")),
  ]
}
