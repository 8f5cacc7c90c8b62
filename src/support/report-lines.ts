// The overview as lines of toned text, for the TUI and the terminal alike. Every line is safe to print.
import type { Overview, QuestionEntry, Reliability, RepairEntry } from "../contracts/report.ts"
import * as words from "./report-words.ts"
import { shorten, terminalSafe } from "./text.ts"

export type Tone = "heading" | "text" | "muted" | "success" | "warning" | "error"

export interface Line {
  text: string
  tone: Tone
  indent: number
}

const MAX_TEXT = 300
const MAX_NAME = 28
const BARS = "▁▂▃▄▅▆▇█"

export const line = (text: string, tone: Tone = "text", indent = 0): Line => ({
  text: terminalSafe(text),
  tone,
  indent,
})
export const section = (title: string, lines: Line[]): Line[] => [line(title, "heading"), ...lines, line("")]

/** Keeps both ends, since a long question puts the asking last. */
function clip(text: string): string {
  if (text.length <= MAX_TEXT) return text
  return shorten(text, MAX_TEXT / 2) + text.slice(-MAX_TEXT / 2).replace(/^[\udc00-\udfff]/, "")
}

export function decisionLines({
  undecided,
  decided,
  omitted,
}: Pick<Overview, "undecided" | "decided" | "omitted">): Line[] {
  const entries = [...undecided, ...decided]
  if (entries.length === 0) return [line("Nothing was decided for you, and nothing needed repair.", "muted")]
  const rest = omitted > 0 ? [line(`And ${words.formatCount(omitted)} older ones.`, "muted")] : []
  return [...entries.flatMap((entry) => (entry.type === "repair" ? repairLines(entry) : questionLines(entry))), ...rest]
}

const origin = ({ at, sessionId }: QuestionEntry | RepairEntry) =>
  line(`${words.formatTime(at)} · ${sessionId}`, "muted", 2)

function repairLines(repair: RepairEntry): Line[] {
  const label = words.repairLabel(repair)
  const [sign, tone] = label === "Repaired" ? (["+", "text"] as const) : (["!", "warning"] as const)
  return [line(`${sign} ${label}: ${words.describeRepair(repair)}`, tone), origin(repair)]
}

function questionLines(question: QuestionEntry): Line[] {
  const label = { answered: "✓ Answered", waiting: "? Waiting for you", deferred: "? Still undecided" }[question.action]
  const answered = question.action === "answered"
  const steps = question.steps.flatMap((step) => {
    const { text, picked } = step
    const others = words.passedOver(step)
    return [
      line(`${label}: ${clip(text)}`, answered ? "text" : "warning"),
      ...(picked.length > 0 ? [line(`Chose: ${clip(picked.join(", "))}`, "success", 2)] : []),
      ...(others.length > 0
        ? [line(`${answered ? "Passed over" : "Options"}: ${clip(others.join(", "))}`, "muted", 2)]
        : []),
    ]
  })
  return [...steps, line(`Why: ${clip(words.describeReason(question))}`, "muted", 2), origin(question)]
}

export function reliabilityLines(rows: Reliability[], width: number): Line[] {
  if (rows.length === 0) return [line("No calls are recorded for this period.", "muted")]
  const cells = rows.map((row) => [
    row.name,
    words.formatSuccess(row),
    words.formatCount(row.calls),
    words.formatTypical(row),
    words.describeTrend(row),
    row.daily.map((rate) => (rate === null ? "·" : BARS[Math.floor(rate * (BARS.length - 1))])).join(""),
  ])
  const tones = rows.map(({ calls, failures, trend }): Tone => {
    if (failures >= 3 && failures / calls > 0.3) return "error"
    return trend === "down" || failures / calls > 0.1 ? "warning" : "text"
  })
  return table(["", ">Success", ">Calls", ">Typical", "Trend", "14 days"], cells, width, tones)
}

/** A title that opens with ">" aligns its column to the right. A name that does not fit gets a line of its own. */
export function table(titles: string[], rows: string[][], width: number, tones: Tone[] = []): Line[] {
  const all = [
    titles.map((title) => title.replace(">", "")),
    ...rows.map((row) => row.map((cell) => terminalSafe(clip(cell)))),
  ]
  const widths = titles.map((_, column) => all.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0))
  const others = widths.slice(1).reduce((sum, next) => sum + next + 2, 0)
  const nameWidth = Math.max(0, Math.min(widths[0] ?? 0, MAX_NAME, width - others))

  return all.flatMap(([name = "", ...cells], index) => {
    const tone = index === 0 ? "muted" : (tones[index - 1] ?? "text")
    const padded = cells.map((cell, at) => {
      const size = widths[at + 1] ?? 0
      return titles[at + 1]?.startsWith(">") ? cell.padStart(size) : cell.padEnd(size)
    })
    const row = (first: string) => line([first.padEnd(nameWidth), ...padded].join("  ").trimEnd(), tone)
    return name.length > nameWidth ? [line(name, tone), row("")] : [row(name)]
  })
}

export function featureLines(features: Record<string, boolean>, version: string, problems: string[]): Line[] {
  const states = Object.entries(features).map(([feature, on]) => `${feature} ${on ? "on" : "off"}`)
  return [
    line([`Companion ${version}`, ...states].join(" · "), "muted"),
    ...problems.map((problem) => line(problem, "error")),
  ]
}
