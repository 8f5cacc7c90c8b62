// The report: its model, how it is built from a store's facts, and its views as lines and as a page.
export { addStats, addTrends } from "./build/all-time.ts"
export { buildOverview, buildReport } from "./build/index.ts"
export { byUrgency, countSessions, needsUser } from "./build/sessions.ts"
export {
  type DecisionFacts,
  type Facts,
  type InterventionFacts,
  overviewRequest,
  type ReportRequest,
  reportRequest,
  type SessionFacts,
  SPARKLINE_DAYS,
  type Totals,
} from "./facts.ts"
export { isFailing, isFailure, LOOP_FAILURES, NEUTRAL_OUTCOMES } from "./failing.ts"
export { renderHtml } from "./html/index.ts"
export { type Line, line, section, type Target } from "./lines.ts"
export {
  History,
  InterventionEntry,
  type Overview,
  QuestionEntry,
  QueueEntry,
  RepairEntry,
  type Report,
  type SessionName,
  type Why,
} from "./model.ts"
export { describeCheck, describeOutcome } from "./outcome-words.ts"
export {
  type ChangedFiles,
  CHECK_STATUSES,
  type CheckFacts,
  FILE_DOUBTS,
  HOLD_REASONS,
  type Outcome,
  OUTCOMES,
} from "./outcomes.ts"
export { featureLines, reliabilityLines } from "./sections.ts"
export { queueLines } from "./queue-lines.ts"
export { describeHold, describeQueue, describeTask, withQueues } from "./queue-words.ts"
export { nightLines } from "./session-lines.ts"
export { describeFilesDoubt } from "./work-words.ts"
export { describeLostEvents } from "./session-words.ts"
export { toTerminal } from "./terminal.ts"
export { reportLines } from "./text.ts"
export { counted, describeFailure, formatCost, formatDuration } from "./words.ts"
export { describeLoopCause } from "./intervention-words.ts"
