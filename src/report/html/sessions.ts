// A timeline of all sessions, and their loops.
import { scaleTime } from "d3-scale"
import type { Hours, Report, SessionEntry, Span } from "../model.ts"
import * as words from "../session-words.ts"
import { formatCost, formatDuration, formatTime } from "../words.ts"
import { percent } from "./charts.ts"
import { type Content, markup } from "./markup.ts"
import { card, name, withShowMore } from "./parts.ts"
import { details, heading } from "./session-details.ts"

const LANES_SHOWN = 25
/** In percent of the lane, so that a span of seconds still shows in a night. */
const THINNEST_SPAN = 0.4
/** The kinds differ in thickness as well as in colour. */
const HEIGHTS = { working: markup`height="16"`, waiting: markup`y="3.5" height="9"`, dead: markup`y="6.5" height="3"` }
const KINDS = { working: "Worked", waiting: "Waited for you", dead: "Dead time" }

export function timeline(report: Report): Content {
  const { sessions, hours, generatedAt, loops } = report
  if (sessions.length === 0) return false
  const start = Math.min(generatedAt - 1, ...sessions.map(({ spans }) => spans[0]?.from ?? Infinity))
  const x = scaleTime([start, generatedAt], [0, 100])

  function bar({ kind, cause, from, to }: Span): Content {
    const width = Math.max(THINNEST_SPAN, x(to) - x(from))
    const label = `${KINDS[kind]}${cause ? ` (${cause})` : ""}: ${formatTime(from)}, ${formatDuration(to - from)}`
    return markup`<rect class="span-${kind}" x="${percent(Math.min(x(from), 100 - width))}" width="${percent(width)}" ${HEIGHTS[kind]}><title>${label}</title></rect>`
  }
  // A label at either end would be cut off.
  const ticks = x.ticks(6).filter((tick) => x(tick) > 5 && x(tick) < 95)
  const grid = ticks.map((tick) => markup`<line x1="${percent(x(tick))}" x2="${percent(x(tick))}" y2="100%"/>`)
  const axis = ticks.map((tick) => markup`<text x="${percent(x(tick))}" y="12">${tickLabel(tick)}</text>`)
  const lane = (session: SessionEntry) =>
    markup`<li class="${words.lookOf(session)}"><details${words.loopNote(session, loops) && !session.needsYou ? " open" : ""}>
      <summary>${heading(session)}<svg class="lane" role="img" aria-label="${describeSpans(session)}">${grid}${session.spans.map(bar)}</svg>
      <small>${formatCost(session.cost)}</small></summary>${details(session, report)}</details></li>`

  return card(
    "Timeline",
    `From ${formatTime(start)} to ${formatTime(generatedAt)}. Open a lane for its files, its check and its commands.`,
    [
      hourFigures(hours),
      markup`<div class="axis"><svg aria-hidden="true">${axis}</svg></div>`,
      withShowMore(sessions, (some) => markup`<ul class="lanes">${some.map(lane)}</ul>`, LANES_SHOWN),
    ],
  )
}

function tickLabel(tick: Date): string {
  const [day = "", time = ""] = formatTime(tick.getTime()).split(", ")
  if (tick.getSeconds() > 0) return `:${tick.getSeconds()}`
  return time === "00:00" ? day : time
}

const describeSpans = ({ spans }: SessionEntry) =>
  spans
    .slice(-5)
    .map(({ kind, from, to }) => `${KINDS[kind]} ${formatDuration(to - from)}`)
    .join(", ")

/** These double as the timeline's legend. */
function hourFigures({ workedMs, waitedMs, deadMs }: Hours): Content {
  const figure = (kind: Span["kind"], ms: number, causes = "") =>
    markup`<div><dt><svg class="key" aria-hidden="true"><rect class="span-${kind}" width="100%" ${HEIGHTS[kind]}/></svg>${KINDS[kind]}</dt>
      <dd><b>${formatDuration(ms)}</b> <small>${causes}</small></dd></div>`
  return markup`<dl class="hours">${figure("working", workedMs)}${figure("waiting", words.totalOf(waitedMs), words.describeCauses(waitedMs))}
    ${figure("dead", words.totalOf(deadMs), words.describeCauses(deadMs))}</dl>`
}

export function loopsCard({ loops }: Report): Content {
  if (loops.length === 0) return false
  const entries = loops.map(
    (loop) => markup`<li><h3>${words.describeLoop(loop)}</h3>
      <p>${formatTime(loop.at)}, with ${name(loop.model)}, in <bdi>${words.describeSession(loop.session)}</bdi></p></li>`,
  )
  return card(
    "Loops",
    "The same call, failing again and again. Longest first.",
    withShowMore(entries, (some) => markup`<ul class="entries failing">${some}</ul>`, 3),
  )
}
