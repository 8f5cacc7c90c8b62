// The page's style sheet. No information depends on hue alone: a word, a number or the lightness shows it too.
import { markup } from "./markup.ts"

export const STYLES = markup`
:root {
  color-scheme: light dark;
  --page: #f5f5f2; --card: #fff; --ink: #1c2026; --muted: #5b636e; --rule: #e3e4e3; --soft: #f3f4f4;
  --line: #2760c4; --column: #a9bfe4; --bad: #b3261e; --good: #19703f; --warn: #855000; --warn-fill: #fff3d9; --wait: #d9920f;
  --heat-1: #fde5d2; --heat-2: #f5a883; --heat-3: #a8281c; --on-heat-3: #fff;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111317; --card: #1a1d23; --ink: #e7e9ed; --muted: #9da5b1; --rule: #2d323b; --soft: #22262d;
    --line: #82b1ff; --column: #3e5883; --bad: #ff9686; --good: #72d49c; --warn: #f4c469; --warn-fill: #33290f; --wait: #e3a93a;
    --heat-1: #47302a; --heat-2: #8a402e; --heat-3: #ff9f87; --on-heat-3: #23100b;
  }
}
* { box-sizing: border-box; margin: 0; }
body {
  max-width: 1080px; margin: auto; padding: 32px 24px; background: var(--page); color: var(--ink);
  font: 14px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
  print-color-adjust: exact;
}
h1 { font-size: 26px; line-height: 1.25; letter-spacing: -0.02em; }
h2 { font-size: 17px; letter-spacing: -0.01em; }
h3 { font-size: 14px; font-weight: 600; }
header p, footer, small, .note, dt, thead, .entries p, .empty p { color: var(--muted); }
small, footer, .note, thead, .legend, .origin { font-size: 12px; }
code, .name { font-family: ui-monospace, Menlo, Consolas, monospace; }
code { color: var(--ink); white-space: nowrap; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; margin: 20px 0; }
section, .figures > div { padding: 16px 20px; border: 1px solid var(--rule); border-radius: 10px; background: var(--card); }
.note { margin-bottom: 12px; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); gap: inherit; }
.empty { display: grid; gap: 8px; padding: 56px 24px; text-align: center; text-wrap: balance; }
summary { padding: 10px 0 2px; color: var(--line); cursor: pointer; }

.figures { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: inherit; }
.figures b { display: block; font-size: 28px; line-height: 1.25; letter-spacing: -0.02em; }
.figures .urgent { border-color: var(--warn); background: var(--warn-fill); }
.urgent :is(dt, b, small) { color: var(--warn); }

.entries { display: grid; gap: 16px; padding: 0; list-style: none; }
details .entries { margin-top: 10px; }
.entries li { padding-left: 12px; border-left: 3px solid var(--accent, var(--rule)); }
.entries p:not(.origin) { font-size: 13px; }
.origin b { margin-right: 4px; color: var(--accent, var(--muted)); letter-spacing: 0.04em; text-transform: uppercase; }
.waiting, .deferred, .asked, .unfinished { --accent: var(--warn); }
.stalled, .failed, .interrupted { --accent: var(--bad); }
.running, .verified { --accent: var(--line); }
.answered { --accent: var(--line); }
.failing { --accent: var(--bad); }
.failing .name { color: var(--bad); }
.options bdi { display: inline-block; margin: 2px 0; padding: 0 7px; border: 1px solid var(--rule); border-radius: 5px; }
.options .picked { border-color: var(--line); color: var(--ink); font-weight: 600; }

.steps { margin-top: 2px; padding: 0; font-size: 13px; list-style: none; }
.entries .steps li { display: grid; grid-template-columns: 7.5em minmax(0, 1fr); gap: 8px; padding: 1px 0; border: 0; }
.steps time { color: var(--muted); }
.steps summary { padding: 0; color: inherit; }
.steps .left { color: var(--warn); }

.statistics > summary { padding: 6px 0; font-size: 15px; font-weight: 600; }
.statistics > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; margin-top: 8px; }
:is(summary, .scrolls):focus-visible, .copyable:focus-within .command { outline: 2px solid var(--line); outline-offset: 1px; }
.warning { padding: 10px 20px; border: 1px solid var(--warn); border-radius: 10px; background: var(--warn-fill); color: var(--warn); }
.state { margin-right: 4px; color: var(--accent, var(--muted)); font-size: 12px; letter-spacing: 0.04em; text-transform: uppercase; }
.needs { grid-template-columns: minmax(0, 1fr); }
.question { margin: 6px 0; padding: 6px 10px; border-radius: 6px; background: var(--soft); --accent: var(--warn); }
:is(.entries, .lanes) :is(p.asks, p.said q) { color: var(--ink); }
.asks { font-weight: 600; }
.files { padding: 0; font: 12px/1.6 ui-monospace, Menlo, Consolas, monospace; list-style: none; }
:is(.entries, .lanes) .files li { padding: 0; border: 0; }
.files small { white-space: nowrap; }
:is(.entries, .lanes) .files + details summary { display: list-item; padding: 0; color: var(--line); font-size: 12px; }
.copyable { position: relative; display: inline-block; max-width: 100%; margin-right: 6px; }
.copyable input { position: absolute; inset: 0; width: 100%; opacity: 0; pointer-events: none; }
:is(.entries, .lanes) p.why { color: var(--ink); }
:is(.entries, .lanes) p.loop { color: var(--bad); }
.command { display: inline-block; margin-top: 3px; padding: 2px 7px; border-radius: 5px; background: var(--soft); font-size: 12px; white-space: pre-wrap; user-select: all; }

.hours { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 8px 20px; margin-bottom: 14px; }
.hours dt { display: flex; align-items: center; gap: 6px; }
.hours b { font-size: 20px; letter-spacing: -0.02em; }
.hours small { display: block; }
.key { flex: none; width: 18px; height: 16px; }
.lanes { padding: 0; list-style: none; }
.lanes li { border-top: 1px solid var(--rule); }
.lanes summary, .axis { display: grid; grid-template-columns: 34% minmax(0, 1fr) 4.5em; align-items: center; gap: 2px 12px; }
.lanes summary { padding: 6px 0; color: var(--ink); }
.lanes summary::-webkit-details-marker { display: none; }
.lanes summary small { text-align: right; }
.lanes h3::before { content: ""; display: inline-block; margin-right: 6px; border: 5px solid transparent; border-left: 7px solid var(--line); border-right: 0; }
.lanes [open] > summary h3::before { transform: rotate(90deg); }
.lanes > li > details > summary:hover { background: var(--soft); }
.lanes h3 { overflow: hidden; font-weight: normal; text-overflow: ellipsis; white-space: nowrap; }
.lanes [open] h3 { white-space: normal; }
.lanes .state { display: inline-block; min-width: 7.8em; font-weight: 600; }
.lanes p { color: var(--muted); font-size: 13px; }
.lanes .command { margin-bottom: 10px; }
.lane, .axis svg { width: 100%; height: 16px; }
.lane line { stroke: var(--rule); }
.axis svg { grid-column: 2; }
.axis text { fill: var(--muted); font-size: 11px; text-anchor: middle; }
.span-working { fill: var(--line); }
.span-waiting { fill: var(--wait); }
.span-dead { fill: var(--bad); }

table { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: 13px; }
:is(table, details, svg) + table { margin-top: 16px; }
th, td { padding: 6px 0 6px 12px; font-weight: normal; text-align: right; }
th:first-child { padding-left: 0; text-align: left; }
thead th { vertical-align: bottom; }
thead th:first-child { width: 36%; }
tbody tr { border-top: 1px solid var(--rule); }
td small { display: inline-block; }
th small, .repairs small { display: block; }
.reliability td small { min-width: 5.5em; text-align: left; }
.reliability td small.errors { display: block; color: var(--bad); text-align: right; }
.repairs thead th:first-child { width: 28%; }
.repairs thead th:last-child { width: 4.5em; }
.repairs tr > :nth-child(2) { text-align: left; }
.trend { display: flex; align-items: center; justify-content: space-between; gap: 0 10px; color: var(--muted); white-space: nowrap; }
.trend.down { color: var(--bad); font-weight: 600; }
.trend.up { color: var(--good); }

.scrolls { overflow-x: auto; }
.heat { table-layout: auto; border-collapse: separate; border-spacing: 2px; }
.heat th:first-child { position: sticky; left: 0; width: 26%; min-width: 84px; background: var(--card); }
.heat :is(td, th + th) { min-width: 54px; padding: 6px 2px; border-radius: 4px; text-align: center; }
.heat td small { white-space: nowrap; }
.heat [class^="heat-"] small { color: inherit; }
.few b { color: var(--muted); font-weight: normal; }
.legend { margin-bottom: 8px; color: var(--muted); }
.legend span { display: inline-block; margin-bottom: 2px; padding: 1px 8px; border-radius: 4px; }
.heat-0 { background: var(--soft); color: var(--ink); }
.heat-1 { background: var(--heat-1); color: var(--ink); }
.heat-2 { background: var(--heat-2); color: var(--ink); }
.heat-3 { background: var(--heat-3); color: var(--on-heat-3); }

svg { display: block; overflow: visible; }
path { fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
rect { fill: var(--column); }
.chart { width: calc(100% - 52px); margin-left: 52px; color: var(--line); }
.chart circle { fill: currentColor; }
.chart line { stroke: var(--rule); }
.chart text { fill: var(--muted); font-size: 11px; text-anchor: end; }
.chart .date { text-anchor: middle; }
.spark { flex: none; width: calc(100% - 76px); height: 24px; border-radius: 3px; background: var(--soft); }
.spark path { stroke-width: 1.5; }
.spark .latest { stroke-width: 5; }
.bar { width: 100%; height: 5px; margin-top: 2px; transform: scaleX(-1); }

@media (min-width: 721px) {
  .reliability tr > :last-child { width: 28%; padding-left: 40px; text-align: left; }
  .reliability thead th:nth-child(2) { padding-right: 34px; }
}
@media (max-width: 720px) {
  body { padding: 20px 10px; }
  section, .figures > div { padding: 12px; }
  main { gap: 10px; }
  h1 { font-size: 21px; }
  .figures { grid-template-columns: minmax(0, 1fr); }
  .hours { grid-template-columns: minmax(0, 1fr); }
  .hours small { display: inline; }
  .entries .steps li { grid-template-columns: minmax(0, 1fr); gap: 0; padding: 3px 0; }
  .lanes summary { grid-template-columns: minmax(0, 1fr) auto; }
  .lanes summary small { grid-area: 1 / 2; }
  .lane { grid-column: 1 / -1; }
  .axis { display: block; }
  .axis text:nth-child(even) { display: none; }
  table { font-size: 12px; }
  th, td { padding-left: 6px; }
  .reliability thead th:first-child { width: 32%; }
  .reliability td small, td small { display: block; min-width: 0; text-align: right; }
  .repairs small, .heat td small { text-align: inherit; }
  .trend { flex-direction: column; align-items: end; }
  .spark { width: 100%; }
  .heat td small { font-size: 11px; }
}
`
