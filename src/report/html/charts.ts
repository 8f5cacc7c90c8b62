// The SVG charts. Horizontal positions are percentages, so a chart fits any width while its text keeps its size.
import { scaleLinear, scaleUtc } from "d3-scale"
import { line } from "d3-shape"
import { failureRate } from "../failing.ts"
import type { Report } from "../model.ts"
import { DAY_MS } from "../../support/time.ts"
import { formatCost, formatCount, formatSuccess } from "../words.ts"
import { type Content, markup } from "./markup.ts"
import { counted } from "../words.ts"

type Day = Report["daily"][number]
type Point = [x: number, y: number] | null

const AXIS_HEIGHT = 22
/** With fewer days than this, a chart says no more than a figure does, so it is left out. */
export const FEWEST_DAYS = 3
const MOST_DOTS = 62

const timeOf = ({ day }: Day) => Date.parse(day)
export const percent = (value: number) => `${value.toFixed(2)}%`
const formatDay = (at: number | Date) =>
  new Date(at).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" })

/** A null breaks the line. */
const pathThrough = (points: Point[]) =>
  line<Point>()
    .defined((point) => point !== null)
    .x((point) => point?.[0] ?? 0)
    .y((point) => point?.[1] ?? 0)(points) ?? ""

/** A line of the daily success rate, with columns below it for the number of calls. */
export function successChart(daily: Day[]): Content {
  const days = daily.filter(({ attempts }) => attempts > 0)
  const x = timeScale(days)
  const rateOf = (day: Day) => 100 * (1 - failureRate(day))
  const lowest = Math.min(90, ...days.map(rateOf))
  const y = scaleLinear([lowest, 100], [116, 8]).nice(3)
  const points = days.flatMap((day, index): Point[] => {
    const before = days[index - 1]
    const point: Point = [x(timeOf(day)), y(rateOf(day))]
    return before && timeOf(day) - timeOf(before) > DAY_MS ? [null, point] : [point]
  })
  const describe = (day: Day) => `${formatSuccess(day)} of ${counted(day.attempts, "call")}`
  const dot = (day: Day) =>
    markup`<circle cx="${percent(x(timeOf(day)))}" cy="${y(rateOf(day))}" r="3">${tooltip(day, describe)}</circle>`

  return markup`<svg class="chart" height="128" role="img" aria-label="Success rate on each day">
      ${y.ticks(3).map((tick) => gridLine(y(tick), `${tick}%`))}
      <svg viewBox="0 0 100 128" preserveAspectRatio="none"><path d="${pathThrough(points)}"/></svg>
      ${days.length <= MOST_DOTS && days.map(dot)}
    </svg>
    ${columns(days, { label: "Calls on each day", height: 44, amount: (day) => day.attempts, format: formatCount, describe })}`
}

export const costChart = (days: Day[]) =>
  columns(days, {
    label: "Cost on each day",
    height: 80,
    amount: (day) => day.cost,
    format: formatCost,
    describe: (day) => formatCost(day.cost),
  })

/** Always from 0 to 100%, so that rows can be compared. */
export function sparkline(rates: (number | null)[]): Content {
  if (rates.filter((rate) => rate !== null).length < FEWEST_DAYS) return false
  const x = scaleLinear([0, rates.length - 1], [4, 96])
  const y = scaleLinear([0, 1], [21, 3])
  const points = rates.map((rate, index): Point => (rate === null ? null : [x(index), y(rate)]))
  const latest = points.findLast((point) => point !== null) ?? null
  return markup`<svg class="spark" viewBox="0 0 100 24" preserveAspectRatio="none" aria-hidden="true">
    <path d="${pathThrough(points)}"/><path class="latest" d="${pathThrough([latest])}"/></svg>`
}

export const bar = (share: number) =>
  markup`<svg class="bar" aria-hidden="true"><rect width="${percent(100 * share)}" height="100%" rx="2"/></svg>`

interface Columns {
  label: string
  height: number
  amount: (day: Day) => number
  format: (amount: number) => string
  describe: (day: Day) => string
}

function columns(days: Day[], { label, height, amount, format, describe }: Columns): Content {
  const x = timeScale(days)
  const most = Math.max(...days.map(amount))
  const y = scaleLinear([0, most], [height, 10])
  const width = Math.min(6, 0.7 * (x(DAY_MS) - x(0)))
  const column = (day: Day) =>
    markup`<rect x="${percent(x(timeOf(day)) - width / 2)}" width="${percent(width)}" y="${y(amount(day))}"
      height="${height - y(amount(day))}" rx="1.5">${tooltip(day, describe)}</rect>`
  const dates = x
    .ticks(4)
    .filter((tick) => tick.getTime() % DAY_MS === 0)
    .map((tick) => markup`<text class="date" x="${percent(x(tick))}" y="${height + 17}">${formatDay(tick)}</text>`)
  return markup`<svg class="chart" height="${height + AXIS_HEIGHT}" role="img" aria-label="${label}">
    ${gridLine(y(most), format(most))}${gridLine(height, format(0))}${days.map(column)}${dates}</svg>`
}

function timeScale(days: Day[]) {
  const times = days.map(timeOf)
  return scaleUtc([Math.min(...times) - DAY_MS / 2, Math.max(...times) + DAY_MS / 2], [0, 100])
}

const gridLine = (y: number, label: string) =>
  markup`<line x2="100%" y1="${y}" y2="${y}"/><text x="-8" y="${y + 4}">${label}</text>`

const tooltip = (day: Day, describe: (day: Day) => string) =>
  markup`<title>${formatDay(timeOf(day))}: ${describe(day)}</title>`
