// The report as one self-contained page, with open questions and failures first.
import type { Report } from "../model.ts"
import { formatTime } from "../words.ts"
import { handledForYou, leftToYou } from "./decisions.ts"
import { failures, figures } from "./headlines.ts"
import { heatMap } from "./heat-map.ts"
import { type Content, markup } from "./markup.ts"
import { counted } from "./parts.ts"
import { errorClasses, reliability, subagents, successOverTime, tokensAndCost } from "./statistics.ts"
import { STYLES } from "./styles.ts"

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

export function renderPage(report: Report): string {
  const { project, days, generatedAt } = report
  const sections = [
    sideBySide(leftToYou(report), failures(report)),
    successOverTime(report),
    reliability("Tool", report.tools),
    reliability("Model", report.models),
    heatMap(report),
    sideBySide(errorClasses(report), subagents(report)),
    tokensAndCost(report),
    handledForYou(report),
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
<h1>While you were away</h1>
<p><bdi>${project}</bdi> · ${days === null ? "all time" : `last ${counted(days, "day")}`} · as of ${formatTime(generatedAt)}</p>
</header>
<main>${sections.some(Boolean) ? [figures(report), sections] : howToGetData(report)}</main>
<footer>Denied and cancelled calls are left out, and a repeated call counts once. Days are UTC, and clock times are in the
${new Intl.DateTimeFormat().resolvedOptions().timeZone} time zone. Made by <code>companion report --html</code>.</footer>
</body>
</html>
`.source
}

const sideBySide = (...cards: Content[]) => cards.some(Boolean) && markup`<div class="pair">${cards}</div>`

const howToGetData = ({ days }: Report) =>
  markup`<section class="empty">
    <h2>${days === null ? "Nothing is recorded yet" : `Nothing was recorded in the last ${counted(days, "day")}`}</h2>
    <p>Run OpenCode in this project with the plugin installed and telemetry on, then make this report again.</p>
    <p>Expected something here? ${days !== null && markup`Leave out <code>--days</code> to see all time.`}
    <code>companion doctor</code> checks the setup, and <code>--db</code> names another store.</p>
  </section>`
