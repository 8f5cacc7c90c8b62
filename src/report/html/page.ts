// The report as one self-contained page, which opens with what needs the user.
import type { Report } from "../model.ts"
import { describeTotal, earlierNote } from "../session-words.ts"
import { describePeriod, formatTime } from "../words.ts"
import { handledForYou } from "./decisions.ts"
import { failures, figures } from "./headlines.ts"
import { heatMap } from "./heat-map.ts"
import { needsYou } from "./inbox.ts"
import { stepsTaken } from "./interventions.ts"
import { type Content, markup } from "./markup.ts"
import { calmQueues } from "./queues.ts"
import { loopsCard, timeline } from "./sessions.ts"
import { errorClasses, reliability, subagents, successOverTime, tokensAndCost } from "./statistics.ts"
import { STYLES } from "./styles.ts"

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

export function renderPage(report: Report): string {
  const { project, since, sessionsSince, generatedAt, warnings } = report
  const night = [
    needsYou(report),
    calmQueues(report),
    timeline(report),
    handledForYou(report),
    stepsTaken(report),
    loopsCard(report),
  ]
  const totals = [
    failures(report),
    successOverTime(report),
    reliability("Tool", report.tools),
    reliability("Model", report.models),
    heatMap(report),
    sideBySide(errorClasses(report), subagents(report)),
    tokensAndCost(report),
  ]
  const earlier = earlierNote(report)
  const statistics = markup`<details class="statistics"><summary>Tools, models and cost: ${describePeriod(since, generatedAt)}</summary>
    <div>${figures(report)}${totals}</div></details>`
  const content = [
    night.some(Boolean)
      ? night
      : markup`<section class="empty"><h2>No session is recorded for this period</h2></section>`,
    totals.some(Boolean) && statistics,
  ]

  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>While you were away: ${project}</title>
<style>${STYLES}</style>
</head>
<body>
<header>
<h1>${describeTotal(report)}</h1>
<p>While you were away: ${describePeriod(sessionsSince, generatedAt)} · <bdi>${project}</bdi> · as of ${formatTime(generatedAt)}</p>
${earlier && markup`<p>${earlier}</p>`}
</header>
<main>${warnings.map((warning) => markup`<p class="warning" role="alert">${warning}</p>`)}
${[...night, ...totals].some(Boolean) ? content : howToGetData(report)}</main>
<footer>Denied and cancelled calls are left out. Days are UTC, and clock times are in the
${new Intl.DateTimeFormat().resolvedOptions().timeZone} time zone. Made by <code>companion report --html</code>.</footer>
</body>
</html>
`.source
}

const sideBySide = (...cards: Content[]) => cards.some(Boolean) && markup`<div class="pair">${cards}</div>`

const howToGetData = ({ since, generatedAt }: Report) =>
  markup`<section class="empty">
    <h2>${since === null ? "Nothing is recorded yet" : `Nothing is recorded for this period: ${describePeriod(since, generatedAt)}`}</h2>
    <p>Run OpenCode in this project with the plugin installed and telemetry on, then make this report again.</p>
    <p>Expected something here? ${since !== null && markup`Leave out <code>--days</code> and <code>--since</code> to see all time.`}
    <code>companion doctor</code> checks the setup, and <code>--db</code> names another store.</p>
  </section>`
