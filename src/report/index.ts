// The report: its model, and its views as lines, JSON and a page. It reads no store.
export { isFailing, isFailure, NEUTRAL_OUTCOMES } from "./failing.ts"
export { publicFields } from "./json.ts"
export { decisionLines, featureLines, reliabilityLines } from "./sections.ts"
export { type Line, line, section } from "./lines.ts"
export {
  History,
  type Overview,
  QuestionEntry,
  type Reliability,
  RepairEntry,
  type Report,
  type Tally,
  type Why,
} from "./model.ts"
export { renderHtml } from "./html/index.ts"
export { reportLines, toTerminal } from "./text.ts"
