// One line of the benchmark's output: our figure, its baseline, their ratio and the target.

export interface Figures {
  name: string
  unit: "µs" | "ms" | "MB" | "characters" | "objects" | "mishaps"
  ours: number
  baseline: number
  /** What the baseline is. */
  against: string
}

export interface Line extends Figures {
  comparison: string
  target?: { text: string; met: boolean }
}

/** Folders that a measure may fill. Every measure of a run gets the same `stores`. */
export interface Place {
  stores: string
  scratch: string
}

export function fasterBy(factor: number, figures: Figures): Line {
  const ratio = figures.baseline / figures.ours
  const target = { text: `at least ${factor}x`, met: ratio >= factor }
  return { ...figures, comparison: `${digits(ratio)}x as fast`, target }
}

export function within(factor: number, figures: Figures): Line {
  const met = figures.ours <= factor * figures.baseline
  return { ...forContext(figures), target: { text: `at most ${digits(factor)}x`, met } }
}

export function atMostOver(limit: number, figures: Figures): Line {
  const over = figures.ours - figures.baseline
  const target = { text: `at most ${limit} ${figures.unit} more`, met: over <= limit }
  return { ...figures, comparison: `${digits(over)} ${figures.unit} more`, target }
}

export const forContext = (figures: Figures): Line => ({
  ...figures,
  comparison: `${digits(figures.ours / figures.baseline)}x`,
})

export function describe({ name, unit, ours, baseline, against, comparison, target }: Line): string {
  const verdict = target ? (target.met ? "met" : "MISSED") : ""
  const figures = `${digits(ours)} ${unit}, against ${digits(baseline)} ${unit} ${against}`
  return `${verdict.padEnd(8)}${name}\n${" ".repeat(8)}${figures}: ${comparison} (${target?.text ?? "no target"})`
}

const digits = (value: number) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString("en")
